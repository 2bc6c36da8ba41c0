// Getting the reader's things out of the browser, none of which needs Python.
import { element } from "./paint.js";
import { button, row } from "./status.js";
import { EVERYTHING, stored, write } from "./storage.js";

const FILE = "boardgames-progress.json";
const WARNED = "boardgames/warned";
let asker;

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const download = (name, text) => saveFile(name, new Blob([text], { type: "text/plain" }));

// Gives the sentence that says what was done. train/merging.py reads the file.
export function exportAll(words) {
  const kept = Object.entries(stored(EVERYTHING)).filter(([key]) => key !== WARNED);
  const entries = Object.fromEntries(kept.sort().map(([key, value]) => [key.slice(EVERYTHING.length), value]));
  download(FILE, `${JSON.stringify({ format: "boardgames progress", version: 2, entries }, null, 1)}\n`);
  return (kept.length ? words.exported : words.exportedNothing).replace("{file}", FILE);
}

// Ask the browser to keep what is stored. If it will not, say so at the foot of the table until that has been seen.
export async function askToKeep(root, words) {
  if (asker?.isConnected || WARNED in stored(WARNED)) return;
  asker = root;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  const notice = element("div", { className: "bg-notice", role: "note" });
  const told = element("p", { textContent: words.mayForget });
  const exporting = button(words.export, () => (told.textContent = exportAll(words)));
  notice.append(told, row(exporting, button(words.understood, () => notice.remove())));
  root.append(notice);
  const watcher = new IntersectionObserver(
    (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      write([["store", WARNED, "yes"]]);
      watcher.disconnect();
    },
    { threshold: 0.9 },
  );
  watcher.observe(told);
}
