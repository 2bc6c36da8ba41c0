// The site's host. Stored frames answer until Python is ready; then it replays those actions and takes over.
import { element } from "../../../table/web/paint.js";
import { mount } from "../../../table/web/table.js";
import { SCRIPT } from "../shared/book.js";
import { addressOf } from "../shared/pages.js";
import { pythonSession } from "../python/session.js";
import { onPage, TURNING } from "../navigation/visit.js";
import { addAmendments } from "./our-rules.js";
import { messages } from "../shared/messages.js";

const page = document.documentElement;
// If the book lacks the usual page for a table, the one that made the link is on this page.
const share = (name, fragment) => (addressOf(name) || location.origin + location.pathname) + (fragment && `#${fragment}`);
const qrCode = async (name, fragment) => (await import(new URL("qr.js", SCRIPT))).qrCode(share(name, fragment));
export const links = { address: addressOf, share, qrCode };
let python; // The session of the page on show.

// An archive that only some readers need, such as the library that turns a file into text, is fetched on demand.
async function ask(own, message) {
  const answer = await own.ask(message);
  return answer?.needs ? own.ask({ games: [answer.needs] }).then(() => ask(own, message)) : answer;
}

function host(root, newSession, signal) {
  const data = root.nextElementSibling;
  const { spec, origin, waking, ...graph } = JSON.parse(data.textContent);
  const later = "later" in data.dataset; // Python hears of it only once stored frames cannot answer.
  data.remove();
  const frame = ({ html, ...rest }) => ({ ...rest, html: html.map((piece) => graph.pieces[piece]).join("") });
  let at = graph.frames[0];
  let log = []; // The actions that stored frames have answered.
  let used, told, opened; // The Python that has been given those, and its answer.

  function open() {
    if (python.lost) python = newSession();
    if (told === python) return opened;
    const own = (told = python);
    const loaded = later ? own.started.then(() => own.ask({ games: data.dataset.game.split(" ") })) : own.started;
    return (opened = loaded.then(() => ((at = undefined), ask(own, { id: root.id, spec, actions: log }))));
  }

  const forgot = () => Boolean(told) && (told !== python || Boolean(python.lost));

  function restart() {
    if (used || forgot()) [at, log, used, told] = [graph.frames[0], [], false, undefined];
    return frame(graph.frames[0]);
  }

  async function send(action, blank) {
    if (signal.aborted) return new Promise(() => {});
    const edge = blank ? "wake" : action;
    used = true;
    if (at && Object.hasOwn(at.edges, edge)) return log.push(action), frame((at = graph.frames[at.edges[edge]]));
    const opening = open();
    const own = told;
    if (!own.running && root.ariaBusy) table.say(messages.waking, "info", element("progress", { ariaLabel: messages.waking }));
    try {
      await opening;
      return await ask(own, { id: root.id, actions: [action] });
    } catch (error) {
      own.lost ||= error.lost;
      root.querySelector("progress")?.remove();
      throw error;
    }
  }

  const table = mount(root, {
    ...{ ...links, forgot, origin, restart, send, messages, waking },
    started: new Promise((resolve) => python.started.then(resolve, () => {})),
    running: () => Boolean(python.running) && !python.lost,
    stop: () => python.stop(),
  });
  signal.addEventListener("abort", table.close);
  const first = later ? python.started : open();
  if (at.next) table.show(frame(at));
  const woken = table.wake();
  return first.then(
    () => woken,
    (error) => {
      table.say(error.message, "bad");
      root.querySelector("progress")?.remove();
      throw error;
    },
  );
}

onPage((signal) => {
  addAmendments();
  const roots = [...document.querySelectorAll("[data-table]")];
  delete page.dataset.python;
  if (!roots.length) return;
  const games = [...new Set(roots.map((root) => root.nextElementSibling.dataset).flatMap((data) => ("later" in data ? [] : data.game.split(" "))))];
  const newSession = () => pythonSession(games, signal);
  let state = "loading";
  const report = () => (page.dataset.python = "turning" in page.dataset ? "loading" : state);
  const settle = (reached) => () => signal.aborted || ((state = reached), report());
  addEventListener(TURNING, report, { signal });
  report();
  python = newSession();
  const hosted = roots.map((root) => host(root, newSession, signal));
  Promise.all(hosted).then(settle("ready"), settle("failed"));
});
