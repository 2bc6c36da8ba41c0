// The controls for keeping the book offline. The service worker does the saving, and tells every open page.
import { BOOK } from "./book.js";
import { family, forget } from "./copies.js";
import { explain } from "./explain.js";
import { asFailure, examine, failure } from "./fetching.js";
import { registered, standing, WORKER } from "./kept.js";
import { onPage } from "./visit.js";
import { words } from "./words.js";

const SILENCE_MS = 60_000;
const page = document.documentElement;
let keep, stop, progress, status; // Those of the page on show.
let turn = 0; // A look at the copy takes time, and must not speak over what has happened since.
let news, silence, pressed;

function tell(state, text = "", stoppable = false) {
  turn++;
  clearTimeout(silence);
  if (state) page.dataset.offline = state;
  else delete page.dataset.offline;
  const changed = status.textContent !== text;
  if (changed) status.textContent = text;
  if (!stoppable && document.activeElement === stop) keep.focus();
  stop.hidden = !stoppable;
  progress.hidden = state !== "saving";
  // The line grows at the foot of the page. A reader who has moved on is left alone.
  if (pressed && changed && keep.getBoundingClientRect().top < innerHeight) keep.parentNode.scrollIntoView({ block: "nearest" });
}

function tellSaving(share) {
  tell("saving", words.saving, true);
  progress.value = share;
  silence = setTimeout(() => review(failure("stalled")), SILENCE_MS);
}

// Says what is kept, or if this page is not, why the saving failed.
async function review(failed) {
  const own = ++turn;
  const { kept, told } = await standing();
  if (own !== turn) return;
  if (failed && !kept) tell("failed", explain(words, "notKept", failed), Boolean(told) || failed.why === "stalled");
  else tell(kept && "kept", words[told], Boolean(told));
}

// An update is saved in silence, since the book stays kept meanwhile.
function hear({ data }) {
  if (data.stop) return;
  if (!("share" in data)) review(data.failed);
  else if (page.dataset.offline !== "kept") tellSaving(data.share);
}
const listen = () => (news ??= Object.assign(new BroadcastChannel(family(BOOK)), { onmessage: hear }));

async function save() {
  if (!isSecureContext || location.protocol === "file:") throw failure("insecure");
  let registration;
  try {
    listen();
    registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
    if (!registration.installing) await registration.update();
  } catch (error) {
    const allowed = navigator.serviceWorker && error instanceof TypeError;
    throw (await examine(WORKER)) ?? (allowed ? error : failure("notAllowed"));
  }
  if (!registration.installing) (registration.waiting ?? registration.active)?.postMessage("mend");
  navigator.storage?.persist?.();
}

// Stopping waits for a start that is under way, and the other way about, or the earlier could undo the later.
let pending = Promise.resolve();
const inTurn = (step) => (pending = pending.then(step).catch((error) => review(asFailure(error))));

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
  await forget(BOOK, await registered()).finally(() => clearInterval(calling));
  news.postMessage({ forgotten: true });
}

function stopKeeping() {
  pressed = true;
  inTurn(() => discard().then(() => tell(undefined, words.forgotten)));
}

function lookAgain() {
  if (!document.hidden && !["saving", "failed"].includes(page.dataset.offline)) review();
}
document.addEventListener("visibilitychange", lookAgain);
addEventListener("focus", lookAgain);

async function checkCopy() {
  const registration = await registered();
  if (!registration) return;
  listen();
  if (!registration.active) return tellSaving(0);
  await review();
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.dropped) location.reload();
    else registration.update().catch(() => {}); // With no connection, the kept release goes on.
  };
  registration.active.postMessage("ask the host");
}

onPage(() => {
  const share = progress?.value;
  [keep, stop, progress] = ["#keep-offline", "#stop-offline", "#saving"].map((id) => document.querySelector(id));
  status = keep.nextElementSibling;
  pressed = false;
  keep.addEventListener("click", startKeeping);
  stop.addEventListener("click", stopKeeping);
  if (page.dataset.offline === "saving") return tellSaving(share);
  if (page.dataset.offline === "failed") tell(undefined);
  checkCopy();
});
