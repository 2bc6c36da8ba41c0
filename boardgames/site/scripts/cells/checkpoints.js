// All of Python's state is in its WebAssembly memory, so a copy of that is a Python to go back to.
// Only the files lie outside it. Python must be idle, and must not have gained a JavaScript object since its first copy.

const PAGE = 4096; // Words of four bytes. Copies share the pages that are alike.
const MOST_BYTES = 200e6;
const FOLDERS = ["/home/pyodide", "/tmp"];

function same(one, other) {
  for (let at = 0; at < PAGE; at++) if (one[at] !== other[at]) return false;
  return true;
}

export function checkpoints({ _module: wasm, FS }) {
  const pagesInUse = () => Math.ceil((wasm._sbrk(0) >>> 2) / PAGE);
  const inside = (folder) => FS.readdir(folder).filter((name) => name !== "." && name !== "..").map((name) => `${folder}/${name}`);
  const remove = (path) => (FS.isDir(FS.lstat(path).mode) ? (inside(path).forEach(remove), FS.rmdir(path)) : FS.unlink(path));

  return {
    // Gives nothing if Python has grown too large to copy.
    save(like = []) {
      if (pagesInUse() * PAGE * 4 > MOST_BYTES) return undefined;
      return Array.from({ length: pagesInUse() }, (_, at) => {
        const page = wasm.HEAP32.subarray(at * PAGE, (at + 1) * PAGE);
        return like[at] && same(like[at], page) ? like[at] : page.slice();
      });
    },
    restore(pages) {
      wasm.HEAP32.fill(0, pages.length * PAGE, pagesInUse() * PAGE);
      pages.forEach((page, at) => wasm.HEAP32.set(page, at * PAGE));
    },
    // WebAssembly never gives memory back, so only a new worker can.
    isBloated: () => wasm.HEAP8.length > 2 * MOST_BYTES,
    hasFiles: () => FS.cwd() !== FOLDERS[0] || FOLDERS.flatMap(inside).length > 0,
    removeFiles() {
      FS.chdir(FOLDERS[0]);
      FOLDERS.flatMap(inside).forEach(remove);
    },
  };
}
