// Starting the worker that runs Python, and asking it.
import { SCRIPT } from "../shared/book.js";
import { explain } from "../shared/explain.js";
import { asFailure, examine, failure } from "../shared/fetching.js";
import { reloadIfOutdated } from "../loading/new-release.js";
import { messages } from "../shared/messages.js";

const WORKER = new URL("worker.js", SCRIPT);

// If a file has gone with its release, the page is loaded anew, and this never answers.
async function notLoaded(cause) {
  if (["missing", "pageInstead"].includes(cause.why) && (await reloadIfOutdated(SCRIPT))) await new Promise(() => {});
  return new Error(explain(messages, "notLoaded", cause));
}

// `started` and `ask` reject with a sentence that names the cause. `ask` resolves to a frame. After `stop`, or once
// the worker has died, every question is rejected with an error that is `lost`, and Python must be started again.
// It starts with `games`, and `ask({ games })` loads more. `told` gets what Python says meanwhile.
export function startPython(games, told) {
  const waiting = new Map(); // By the question's number. That the worker has started is the answer to none.
  const reply = (number) =>
    ended ? Promise.reject(ended) : new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));
  let asked = 0;
  let worker, running, ended;
  const started = reply();
  started.catch(() => {}); // Whoever only asks hears of it there.

  function end(error) {
    ended ??= error;
    worker?.terminate();
    for (const { reject } of waiting.values()) reject(ended);
    waiting.clear();
  }
  const lose = (message, cause) => end(Object.assign(new Error(message), { lost: true, cause }));

  async function fail(cause) {
    if (running) return lose(explain(messages, "pythonLost", cause), cause);
    worker?.terminate();
    end(await notLoaded(cause));
  }

  function hear({ data }) {
    if (ended) return;
    if (data.told) return told(data.told);
    if (data.failed) return fail(data.failed);
    running = true;
    const { resolve, reject } = waiting.get(data.number);
    waiting.delete(data.number);
    if (data.lacking) notLoaded(data.lacking).then(reject);
    else if (data.error) reject(new Error(messages.fault.replace("{error}", () => data.error)));
    else resolve(data.frame);
  }

  // With no message, the worker's script never ran. If it arrives whole and still does not, it cannot be parsed.
  async function diagnose({ message }, isRetry) {
    const found = !running && (await examine(WORKER));
    if (ended) return;
    if (found || message) fail(found || (message.includes("SyntaxError") ? failure("tooOld") : asFailure(message)));
    else if (isRetry) fail(failure("tooOld"));
    else launch(true);
  }

  function launch(isRetry) {
    try {
      worker = new Worker(WORKER, { type: "module", name: JSON.stringify(games) });
      Object.assign(worker, { onmessage: hear, onerror: (event) => diagnose(event, isRetry) });
    } catch (error) {
      diagnose(error, isRetry);
    }
  }

  if (location.protocol === "file:") end(new Error(messages.fromFile));
  else launch(false);

  async function ask(message) {
    await started;
    worker.postMessage({ ...message, number: ++asked });
    return reply(asked);
  }
  return { started, ask, ended: () => Boolean(ended), stop: () => lose(messages.pythonStopped) };
}
