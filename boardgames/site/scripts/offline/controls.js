// The controls for keeping the book offline. The service worker does the saving, and tells every open page.
import { BOOK } from "../shared/book.js";
import { family, forget, wanted } from "./caches.js";
import { explain } from "../shared/explain.js";
import { asFailure, examine, failure } from "../shared/fetching.js";
import { BOOKS, dismissIdleWorkers, newest, registered, offlineStatus, WORKER } from "./status.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

const SILENCE_MS = 60_000;
const NUDGE_MS = 1000;
const page = document.documentElement;
let keepButton, stopButton, progress, status; // Those of the page on show.
let turn = 0; // A look at the copy takes time, and must not speak over what has happened since.
let news, silence, nudging, pressed, registration, unanswered;

export const seemsOffline = () => !navigator.onLine || Boolean(unanswered);

function tell(state, text = "", stoppable = false) {
  turn++;
  if (state) page.dataset.offline = state;
  else delete page.dataset.offline;
  const changed = status.textContent !== text;
  if (changed) status.textContent = text;
  if (!stoppable && document.activeElement === stopButton) keepButton.focus();
  stopButton.hidden = !stoppable;
  progress.hidden = state !== "saving";
  // The line grows at the foot of the page. A reader who has moved on is left alone.
  if (pressed && changed && keepButton.getBoundingClientRect().top < innerHeight) keepButton.parentNode.scrollIntoView({ block: "nearest" });
}

// A message keeps the service worker at its work, and starts it again if the browser has ended it.
const nudge = (about) => registration && newest(registration)?.postMessage(about);

function awaitNews() {
  clearTimeout(silence);
  silence = setTimeout(() => (news.postMessage({ stop: true }), ended({ failed: failure("stalled") })), SILENCE_MS);
  nudging ??= setInterval(nudge, NUDGE_MS, BOOK);
}

function rest() {
  clearTimeout(silence);
  nudging = clearInterval(nudging);
}

function tellSaving(share = progress.value) {
  tell("saving", messages.saving, true);
  progress.value = share;
  awaitNews();
}

// Says what is kept, or if this page is not, why the saving failed.
async function review(failed, otherwise) {
  const own = ++turn;
  const { kept, asked, unfinished, told = otherwise } = await offlineStatus();
  if (own !== turn) return;
  if (failed && !kept) tell("failed", explain(messages, "notKept", failed), asked);
  else if (unfinished) tellSaving();
  else tell(kept && "kept", told, asked);
}

function ended({ failed, removed }) {
  rest();
  unanswered = failed?.why === "noConnection";
  if (removed) dismissIdleWorkers().then(() => location.reload());
  else review(failed);
}

// An update is saved in silence, since the book stays kept meanwhile.
function hear({ data }) {
  if (data.stop) return;
  if (!("share" in data)) ended(data);
  else if (page.dataset.offline === "kept") awaitNews();
  else tellSaving(data.share);
}
const listen = () => (news ??= Object.assign(new BroadcastChannel(family(BOOK)), { onmessage: hear }));
const register = async () => (registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" }));

async function save() {
  if (!isSecureContext || location.protocol === "file:") throw failure("insecure");
  try {
    listen();
    if (!(await register()).installing) await registration.update();
  } catch (error) {
    const allowed = navigator.serviceWorker && error instanceof TypeError;
    throw (await examine(WORKER)) ?? (allowed ? error : failure("notAllowed"));
  }
  await caches.open(family(BOOK)); // It stays empty, and stands for the wish until a release is whole.
  nudge(BOOK);
  navigator.storage?.persist?.();
}

// Stopping waits for a start that is under way, and the other way about, or the earlier could undo the later.
let pending = Promise.resolve();
const inTurn = (step) => (pending = pending.then(step).catch((error) => ended({ failed: asFailure(error) })));

function startKeeping() {
  pressed = true;
  if (page.dataset.offline === "saving") return;
  tellSaving(0);
  inTurn(save);
}

async function discard() {
  const call = () => listen().postMessage({ stop: true });
  const calling = setInterval(call, 100); // A service worker that has only just started may miss the first.
  call();
  await navigator.locks.request(family(BOOK), () => forget(BOOK)).finally(() => clearInterval(calling));
  await dismissIdleWorkers();
  rest();
  news.postMessage({ forgotten: true });
  await review(undefined, messages.forgotten);
}

function stopKeeping() {
  pressed = true;
  inTurn(discard);
}

function lookAgain() {
  if (!document.hidden && !["saving", "failed"].includes(page.dataset.offline)) review();
}
document.addEventListener("visibilitychange", lookAgain);
addEventListener("focus", lookAgain);

// It looks for a new release, and goes on with any saving that was cut off.
async function checkCopies() {
  if (!(await registered())) return;
  listen();
  await review();
  if ((await wanted(BOOKS)).length) await register();
  nudge("all");
}
addEventListener("online", () => inTurn(checkCopies));

onPage(() => {
  const share = progress?.value;
  [keepButton, stopButton, progress] = ["#keep-offline", "#stop-offline", "#saving"].map((id) => document.querySelector(id));
  status = keepButton.nextElementSibling;
  pressed = false;
  keepButton.addEventListener("click", startKeeping);
  stopButton.addEventListener("click", stopKeeping);
  if (page.dataset.offline === "saving") return tellSaving(share);
  if (page.dataset.offline === "failed") tell(undefined);
  inTurn(checkCopies);
});
