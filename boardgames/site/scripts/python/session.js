// One page's use of the visit's Python, which serves a single page at a time.
import { startPython } from "./start.js";

const OVERSTAY_MS = 4000;
const never = () => new Promise(() => {});
let python, closed;

// Closes a page's tables. If Python is still at that page's work after a while, the next page gets a new one.
async function closeTables(used) {
  const overstay = setTimeout(used.stop, OVERSTAY_MS);
  await used.ask({ close: true }).catch(() => {});
  clearTimeout(overstay);
}

// As startPython, with the games loaded once it has `started`. After the signal, nothing is asked or answered.
export function pythonSession(games, signal) {
  const meanwhile = (promise) => promise.finally(() => signal.aborted && never());
  let used;
  async function start() {
    await meanwhile(Promise.resolve(closed));
    if (!python || python.ended()) python = startPython(games);
    used = python;
    await meanwhile(used.ask({ games }));
    signal.addEventListener("abort", () => used.ended() || (closed = closeTables(used)));
    session.running = true;
  }
  const session = {
    started: start(),
    ask: (message) => (signal.aborted ? never() : meanwhile(used.ask(message))),
    stop: () => ((session.lost = true), used.stop()),
  };
  return session;
}
