// In the worker: Restart and Run All, down to one cell. The cells above are skipped only by going back to the
// checkpoint that they left, with the very code that they now have.
import { checkpoints } from "./checkpoints.js";

export function cellRunner(pyodide, begin, tell) {
  for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name); // A checkpoint cannot hold their objects.
  const receive = begin((told) => hear(JSON.parse(told)));
  const ask = (request) => JSON.parse(receive(JSON.stringify(request)));
  const memory = checkpoints(pyodide);
  const restarted = { pages: memory.save() };
  let ran = []; // The cells that have run, in order.
  // A tap on a table is no part of a Run, so each cell's tables and explorers go on in a branch of its checkpoint.
  const branches = new Map(); // By the widget's number.
  let loaded = restarted; // The cell or the branch whose Python is in memory.
  let turn = 0;

  function hear(piece) {
    if (["table", "explorer", "frame"].includes(piece.kind)) branches.set(piece.number, { cell: piece.cell, branch: loaded.branch ?? loaded });
    if (piece.kind === "frame") loaded.changed?.add(piece.cell);
    tell(piece);
  }

  function load(state) {
    if (state === loaded) return;
    if (loaded.tapped) loaded.pages = memory.save(loaded.pages);
    memory.restore(state.pages);
    loaded = state;
  }

  // How many cells need not run. One that has changed an earlier cell's table takes that cell along.
  function standing(cells, from) {
    const stands = ([id, source], at) => at < from && ran[at]?.reusable && ran[at].id === id && ran[at].source === source;
    let count = cells.findIndex((cell, at) => !stands(cell, at));
    for (let at = ran.length - 1; at >= count; at--) {
      count = Math.min(count, ...[...ran[at].changed].map((cell) => ran.findIndex(({ id }) => id === cell)));
    }
    return count;
  }

  function execute([id, typed], { answers, seed }) {
    for (const [number, { cell }] of branches) if (cell === id) branches.delete(number);
    const before = loaded;
    ran.push((loaded = { id, changed: new Set(), branch: {} }));
    const { state, source } = ask({ cell: id, source: typed, answers: answers[id] ?? [], seed, turn: ++turn });
    const pages = (loaded.branch.pages = memory.save(before.pages));
    Object.assign(loaded, { source, pages, reusable: state === "done" && pages && !memory.hasFiles() });
    return state;
  }

  // `from` is the place of the first cell that has to run in any case.
  function run({ cells, from, ...given }) {
    ran = ran.slice(0, standing(cells, from));
    load(ran.at(-1) ?? restarted);
    memory.removeFiles();
    let state = "done";
    while (state === "done" && ran.length < cells.length) state = execute(cells[ran.length], given);
    return { state, bloated: memory.isBloated() };
  }

  function use(request) {
    const { branch } = branches.get(request.widget) ?? {};
    if (branch && branch === loaded.branch) loaded = branch;
    if (branch !== loaded && !branch?.pages) return { gone: true };
    load(Object.assign(branch, { tapped: true }));
    return ask(request);
  }

  function close() {
    [ran, loaded] = [[], {}];
    branches.clear();
    return true;
  }

  return (message) => (message.cells ? run(message) : message.widget ? use(message) : close());
}
