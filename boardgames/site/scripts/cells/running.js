// A page's cells, once the reader has touched one. `site` has the parts of the page's own script that they use.
import { editable } from "./source.js";
import { outputOf } from "./output.js";

const LONGEST = 50_000;
let python, hear; // One worker serves page after page, until Stop.

export function openNotebook({ cells: listed, messages: own }, site) {
  const messages = { ...site.messages, ...own };
  const cells = {};
  const waiting = new Set();
  let queue = Promise.resolve();
  let unanswered = 0;

  function start() {
    if (!python || python.ended()) python = site.startPython(["code"], (piece) => hear?.(piece));
    return python;
  }
  const ask = (worker, message) => (unanswered++, worker.ask(message).finally(() => unanswered--));

  function stop() {
    for (const cell of waiting) cell.finish("stopped", messages.codeStopped);
    python?.stop();
  }

  function place({ in: id, line }) {
    const cell = cells[id];
    return cell && { line, code: cell.code.text().split("\n")[line - 1] ?? "", root: cell.root, reveal: () => cell.code.reveal(line) };
  }

  function openCell(root, original) {
    const [run, halt] = ["[data-run]", "[data-stop]"].map((selector) => root.querySelector(selector));
    const status = root.querySelector(".run p");
    const say = (text = "") => (status.textContent = text);
    const output = outputOf(root, { ...site, messages, place, stop, ask: (message, worker) => ask(worker, message) });
    const code = editable(root, original, { ...site, messages, say, run: () => cell.run(), changed, restored: () => (output.restore(), changed()) });
    let turn; // The press of Run that is under way.

    async function execute(own) {
      if (turn !== own) return;
      const upTo = listed.slice(0, 1 + listed.findIndex(([id]) => id === root.dataset.cell));
      const sources = upTo.map(([id, source]) => [id, cells[id]?.code.text() ?? source]);
      if (sources.some(([, source]) => source.length > LONGEST)) return cell.finish("failed", messages.tooLong.replace("{most}", LONGEST.toLocaleString(document.documentElement.lang)));
      const worker = start();
      say(worker.running ? messages.running : messages.starting);
      output.begin(worker);
      try {
        const done = await ask(worker, { cells: sources });
        worker.running = true;
        if (turn === own) cell.finish(done ? "done" : "failed", done ? messages.done : "");
      } catch (error) {
        if (turn === own) cell.finish("failed", error.message);
      }
    }

    const cell = {
      ...{ root, code, output, say, edit: code.edit },
      run() {
        if (turn) return;
        const own = (turn = {});
        waiting.add(cell);
        Object.assign(root, { ariaBusy: "true" }).dataset.state = "running";
        halt.hidden = false;
        say(messages.queuedCell);
        queue = queue.then(() => execute(own));
      },
      finish(state, told) {
        turn = undefined;
        waiting.delete(cell);
        if (document.activeElement === halt) run.focus({ preventScroll: true });
        halt.hidden = true;
        Object.assign(root, { ariaBusy: null }).dataset.state = state;
        say(told);
        output.end(state);
      },
    };
    halt.addEventListener("click", stop);
    return cell;
  }

  const edits = () => Object.entries(cells).filter(([, { code }]) => code.isEdited()).map(([id, { code }]) => [id, code.text()]);
  function changed() {
    site.offerNotebook(edits().length && ((notebook) => withEdits(notebook, new Map(edits()))), messages);
    let edited = false;
    for (const { code, output } of Object.values(cells)) output.caution((edited ||= code.isEdited()));
  }

  if (site.signal.aborted) return new Promise(() => {});
  for (const [id, source] of listed) {
    const root = document.getElementById(`cell-${id}`);
    if (root) cells[id] = openCell(root, source);
  }
  changed();
  hear = ({ cell: id, ...piece }) => {
    if (piece.kind === "running") cells[id].say(piece.earlier ? messages.runningEarlier : messages.running);
    else if (piece.kind === "mended") cells[id]?.code.replace(piece.text);
    else cells[id].output.add(piece);
  };
  site.signal.addEventListener("abort", () => {
    hear = undefined;
    if (unanswered) stop();
    else if (python && !python.ended()) python.ask({ close: true }).catch(() => {});
  });
  return cells;
}

// The book's checks hold only for its own code, and would stop Run All.
function withEdits(notebook, edits) {
  const edited = (cell) => ({ ...cell, source: edits.get(cell.id), outputs: [], execution_count: null });
  const kept = notebook.cells.filter((cell) => !cell.metadata.tags?.includes("check"));
  return { ...notebook, cells: kept.map((cell) => (edits.has(cell.id) ? edited(cell) : cell)) };
}
