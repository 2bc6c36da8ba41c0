// A page's cells, once the reader has touched one. `site` has the parts of the page's own script that they use.
import { hold, release } from "./anchor.js";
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
  let job; // The Run that Python is working on.

  const placeOf = (id) => listed.findIndex(([one]) => one === id);
  const shown = () => listed.flatMap(([id]) => cells[id] ?? []);
  const sources = () => listed.map(([id, source]) => cells[id]?.code.text() ?? source);
  // What an output follows from: the code of its cell and of all above.
  const basis = (texts, id) => JSON.stringify(texts.slice(0, placeOf(id) + 1));
  const published = listed.map(([, source]) => source);

  function start() {
    if (python?.bloated) python.stop();
    if (!python || python.ended()) python = site.startPython(["code"], (piece) => hear?.(piece));
    return python;
  }
  const ask = (worker, message) => (unanswered++, worker.ask(message).finally(() => unanswered--));

  function stop() {
    job?.cell.output.end();
    job?.at?.leave(messages.codeStopped);
    job = undefined;
    for (const cell of waiting) cell.finish("stopped", messages.codeStopped);
    python?.stop();
  }

  function place({ in: id, line }) {
    const cell = cells[id];
    return cell && { line, code: cell.code.text().split("\n")[line - 1] ?? "", root: cell.root, reveal: () => cell.code.reveal(line) };
  }

  function whyLost({ cause, message }) {
    if (!cause) return message;
    if (cause.why === "noMemory") return messages.tooBig;
    return /call stack|recursion/i.test(cause.detail) ? messages.tooDeep : messages.crashed;
  }

  // `cell` has the button that was pressed, and `last` is the one to run down to.
  async function execute(asked) {
    const { cell, last, answers, seed } = asked;
    if (cell.asked !== asked) return;
    const texts = sources().slice(0, placeOf(last.id) + 1);
    if (texts.some((text) => text.length > LONGEST)) return cell.finish("failed", messages.tooLong.replace("{most}", LONGEST.toLocaleString(document.documentElement.lang)));
    const worker = start();
    const from = placeOf(shown().find((one) => one === last || one.output.isStale()).id);
    cell.say(worker.running ? messages.running : messages.starting);
    const own = (job = { ...asked, texts, worker, news: cell });
    const sent = { cells: texts.map((text, at) => [listed[at][0], text]), from, answers, seed };
    const [state, told] = await ask(worker, sent).then(
      ({ state, bloated }) => (Object.assign(worker, { running: true, bloated }), [state, state === "done" ? messages.done : ""]),
      (error) => ["failed", whyLost(error)],
    );
    if (job !== own) return;
    leaveCell(state === "done", told);
    job = undefined;
    cell.finish(state, told);
    changed();
    release();
    own.news.output.reveal(own.news !== cell);
  }

  // With chance, the same code can give something else. What is below then follows from another run.
  function leaveCell(whole, told) {
    const { at } = job;
    if (at?.leave(told, whole)) for (const below of shown().slice(shown().indexOf(at) + 1)) below.output.outdate();
    job.at = undefined;
  }

  function enterCell(id, source) {
    const cell = cells[id];
    if (cell?.code.text() === job.texts[placeOf(id)] && source !== job.texts[placeOf(id)]) cell.code.replace(source);
    job.texts[placeOf(id)] = source;
    if (!cell) return;
    leaveCell(true, "");
    const count = shown().indexOf(job.last) + 1;
    job.cell.say(messages.runningOther.replace("{number}", shown().indexOf(cell) + 1).replace("{count}", count));
    cell.say(messages.running);
    cell.root.toggleAttribute("data-at", cell !== job.cell);
    // The published output of the book's own code stays as it is.
    const same = cell !== job.cell && cell.output.isPublished() && basis(job.texts, id) === basis(published, id);
    job.at = cell;
    job.unheard = same && cell;
    if (!same) cell.output.begin(job.worker, basis(job.texts, id));
  }

  // An error stops the cells below, so it is also told where Run was pressed.
  function tellError(id, error) {
    const { cell } = job;
    if (!cells[id]) leaveCell(true, "");
    else if (cells[id] !== job.unheard) cells[id].output.add(error);
    if (cells[id] && placeOf(id) >= placeOf(cell.id)) return (job.news = cells[id]);
    if (placeOf(id) < placeOf(cell.id)) cell.output.begin(job.worker, basis(job.texts, cell.id));
    cell.output.add(error);
  }

  function route(id, piece) {
    if ([id, job.at?.id ?? id].some((one) => placeOf(one) < placeOf(job.cell.id))) hold(job.cell.root);
    if (piece.kind === "running") return enterCell(id, piece.source);
    if (piece.kind === "error") return tellError(id, piece);
    if (piece.kind === "question") {
      const { cell, last, answers, seed } = job;
      const answer = (text) => cell.run({ last, seed, answers: { ...answers, [id]: [...(answers[id] ?? []), text] } });
      return (job.news = cells[id] ?? cell).output.add({ ...piece, answer });
    }
    if (cells[id] !== job.unheard) cells[id]?.output.add(piece);
  }

  function openCell(id, root, original) {
    const [run, halt] = ["[data-run]", "[data-stop]"].map((selector) => root.querySelector(selector));
    const status = root.querySelector(".run p");
    const say = (text = "") => (status.textContent = text);
    const update = () => cell.run({ last: shown().findLast(({ output }) => output.isStale()) });
    const output = outputOf(root, basis(published, id), { ...site, messages, place, stop, update, ask: (message, worker) => ask(worker, message) });
    const code = editable(root, original, { ...site, messages, say, run: () => cell.run(), changed, restored: () => (output.restore(), changed()) });

    const cell = {
      ...{ id, root, code, output, say, edit: code.edit },
      run(given) {
        if (cell.asked) return;
        const asked = (cell.asked = { cell, last: cell, answers: {}, seed: Math.random(), ...given });
        waiting.add(cell);
        Object.assign(root, { ariaBusy: "true" }).dataset.state = "running";
        halt.hidden = false;
        say(messages.queuedCell);
        queue = queue.then(() => execute(asked));
      },
      // Python has gone on to another cell. Gives whether this one's code gave something else than last time.
      leave(told, whole) {
        root.removeAttribute("data-at");
        say(told);
        return output.end(whole);
      },
      finish(state, told) {
        cell.asked = undefined;
        waiting.delete(cell);
        if (document.activeElement === halt) run.focus({ preventScroll: true });
        halt.hidden = true;
        Object.assign(root, { ariaBusy: null }).dataset.state = state;
        say(told);
      },
      follow(texts) {
        if (!output.follow(basis(texts, id)) && status.textContent === messages.done) say("");
      },
    };
    halt.addEventListener("click", stop);
    return cell;
  }

  const edits = () => shown().filter(({ code }) => code.isEdited()).map(({ id, code }) => [id, code.text()]);
  function changed() {
    site.offerNotebook(edits().length && ((notebook) => withEdits(notebook, new Map(edits()))), messages);
    const texts = sources();
    for (const cell of shown()) cell.follow(texts);
  }

  if (site.signal.aborted) return new Promise(() => {});
  for (const [id, source] of listed) {
    const root = document.getElementById(`cell-${id}`);
    if (root) cells[id] = openCell(id, root, source);
  }
  changed();
  // What a tap on a table prints may still arrive when a Run has been asked for.
  hear = ({ cell: id, ...piece }) => (job ? route(id, piece) : cells[id]?.output.add(piece));
  site.signal.addEventListener("abort", () => {
    hear = undefined;
    if (unanswered || python?.bloated) stop();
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
