// The visit's one Python, lent to one page at a time.
import { startPython } from "./python.js";

const OVERSTAY_MS = 4000;
const never = () => new Promise(() => {});
let python, returned;

// Closes a page's tables. If Python is still at that page's work after a while, the next page gets a new one.
async function takeBack(lent) {
  const overstay = setTimeout(lent.stop, OVERSTAY_MS);
  await lent.ask({ close: true }).catch(() => {});
  clearTimeout(overstay);
}

// As startPython, with the games loaded once it has `started`. After the signal, nothing is asked or answered.
export function borrowPython(games, signal) {
  const meanwhile = (promise) => promise.finally(() => signal.aborted && never());
  let lent;
  async function start() {
    await meanwhile(Promise.resolve(returned));
    if (!python || python.ended()) python = startPython(games);
    lent = python;
    await meanwhile(lent.ask({ games }));
    signal.addEventListener("abort", () => lent.ended() || (returned = takeBack(lent)));
    loan.running = true;
  }
  const loan = {
    started: start(),
    ask: (message) => (signal.aborted ? never() : meanwhile(lent.ask(message))),
    stop: () => ((loan.lost = true), lent.stop()),
  };
  return loan;
}
