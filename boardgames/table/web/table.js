// One table in a page. It knows no game: it sends actions to its host and shows the frames that come back.
import { keepScreenOn } from "./screen-lock.js";
import { listenTo } from "./controls.js";
import { guard, shield } from "./double-tap.js";
import { watchSurroundings } from "./surroundings.js";
import { journalOf } from "./journal.js";
import { SOLVED } from "./keys.js";
import { element, painter } from "./paint.js";
import { copyNow, offerLink, startCopy } from "./share.js";
import { button, row, speaker } from "./status.js";
import { isWrite, onStored, read, write } from "./storage.js";
import { download, exportAll, tellOfRisks } from "./export.js";

const PATIENCE_MS = 1000;
const POSITION = ["head", "board", "sheet"];

// A link to a page that the host has no address for becomes plain words, and a control that needs that page goes.
export function completeLinks(root, address) {
  for (const link of root.querySelectorAll("a[data-page]")) {
    const page = address(link.dataset.page);
    if (page) link.href = page + link.hash;
    else link.removeAttribute("href");
  }
  for (const control of root.querySelectorAll("[data-needs]")) if (!address(control.dataset.needs)) control.remove();
}

// host.send(action, blank) resolves to a frame; `blank` says that the action is a wake with nothing to tell.
// host.running() is whether Python is there, host.started resolves when it first is, and host.waking is the markup
// for a table that waits for it.
// host.stop() ends Python's work, if it can; host.forgot() is then true until host.restart(), which gives the first frame.
// host.origin names the table's spec in any language, and host.fresh is false if the table has already been used.
// host.address(page) and host.share(page, fragment) are addresses, and host.linkNote is any caution about them.
// host.messages has the scripts' messages.
// host.qrCode(page, fragment) resolves to an SVG of such an address, if the host has one that others can open.
export function mount(root, host) {
  const { messages } = host;
  const paint = painter(root);
  const voice = speaker(root);
  const closing = new AbortController();
  const { signal } = closing;
  const changed = (key, was) => journal.noteChange(key, was);
  const surroundings = root.dataset.wake ? watchSurroundings(root.dataset.wake.split(" "), { signal, changed, follow }) : undefined;
  const journal = journalOf(root, host, surroundings);
  let queue = Promise.resolve();
  let unanswered = 0;
  const early = []; // The reader's actions that are waiting for Python to start.
  let position = 0; // Counts the times that a wake has changed the board.
  let timer, unsay, unsaved;

  // One job at a time. The reader is waiting for one that is `loud`.
  function enqueue(job, loud = true, again = job) {
    if (loud && !unanswered++) root.setAttribute("aria-busy", "true");
    const done = loud ? showPatience() : () => {};
    const fail = (error) => voice.say(error.message, "bad", row(error.lost && button(messages.goOn, () => enqueue(again))));
    queue = queue.then(job).catch(fail).then(() => {
      done();
      if (loud && !--unanswered) root.removeAttribute("aria-busy");
    });
    return queue;
  }

  function showPatience() {
    let takeBack;
    const slow = setTimeout(() => {
      if (!host.running()) return;
      const stop = host.stop && button(messages.stop, host.stop);
      takeBack = voice.remark(messages.working, element("progress", { ariaLabel: messages.working }), row(stop));
    }, PATIENCE_MS);
    return () => (clearTimeout(slow), takeBack?.());
  }

  // Read before acting: no action reaches a table that is behind its journal, or has not been told what is stored now.
  async function refresh(ahead = false) {
    const returning = journal.isBehind();
    const waiting = returning || (surroundings?.stale() && !host.running() && !surroundings.blank());
    if (waiting && host.waking) draw(host.waking);
    if (host.forgot?.()) journal.again();
    let parts = [];
    if (journal.isBehind()) {
      const frame = await journal.catchUp();
      if (surroundings) surroundings.forget();
      else parts = show({ ...frame, effects: [] }, { still: true });
    }
    while (surroundings?.stale()) parts = [...parts, ...((await wake(ahead, returning)) ?? [])];
    if (parts.some((part) => POSITION.includes(part))) position++;
    journal.restoreFields();
  }

  async function wake(ahead, still) {
    const sent = surroundings.wake(ahead);
    const blank = !sent.fragment && !Object.keys(sent.stored).length;
    const frame = await host.send(`wake ${JSON.stringify(sent)}`, blank).catch((error) => (surroundings.forget(), Promise.reject(error)));
    journal.noteWake(sent);
    const parts = show(frame, { still });
    journal.noteFrame(frame, { stepped: true });
    if (sent.fragment) journal.save();
    return parts;
  }

  // What was typed means the same on any board. A tap is dropped if the board that it was meant for has gone.
  function act(action, { typed, timed, quiet, unasked, ...helpers } = {}) {
    const [meantFor, set] = [position, timer];
    const job = async () => {
      const why = surroundings?.isNewDay() ? messages.newDay : messages.changed;
      await refresh();
      if (timed && set !== timer) return; // Something else has got in before it.
      if (!timed) unsay?.();
      if (meantFor === position || typed) {
        timer = clearTimeout(timer);
        const frame = await host.send(action);
        const said = voice.status.textContent;
        const parts = show(frame, { ...helpers, byReader: !timed });
        if (!quiet) journal.noteAction(action, frame);
        const startedOver = journal.noteFrame(frame, { stepped: !quiet });
        if (parts && (startedOver || !quiet)) journal.save();
        if (parts && !timed && !unasked && (voice.status.textContent !== said || (typed && parts.includes("board")))) voice.bringIntoView();
        if (parts) return;
        await refresh();
      }
      if (!timed) unsay = voice.remark(why);
    };
    if ("waking" in root.dataset && !unasked) voice.remark(messages.queued);
    if (!timed) return host.running() ? enqueue(job) : (early.push(action), enqueue(job).then(() => early.shift()));
    return enqueue(() => job().finally(quiet ? undefined : showPatience()), false, () => ((timer = set), job()));
  }

  // Write first, and show only what was written. Gives the parts that changed, or nothing after a clash.
  function show(frame, { byReader, still, ...helpers } = {}) {
    const writes = frame.effects.filter(isWrite);
    const outcome = writes.length ? (surroundings ? surroundings.write(writes, byReader) : write(writes)) : "saved";
    if (outcome === "clash") return undefined;
    const parts = draw(frame.html, still);
    for (const [what, key, value] of frame.effects) chores[what]?.(key, value, { ...helpers, saved: outcome === "saved" });
    if (writes.length) tellSaving(outcome);
    if (outcome === "saved" && writes.some(([what, , value]) => what !== "clear" && value !== null)) tellOfRisks(root, messages);
    clearTimeout(timer);
    const [action, delay, quiet] = frame.next ?? [];
    const own = (timer = action && setTimeout(async () => {
      if (quiet) await host.started; // Until then it would hold up the taps that stored frames can answer.
      if (own === timer) act(action, { timed: true, quiet });
    }, delay));
    return parts;
  }

  // The first time that things go unsaved, the warning is brought into view.
  function tellSaving(outcome) {
    const offer = row(button(messages.export, chores.export));
    if (outcome !== "saved") voice.remark(messages[outcome], offer);
    if (outcome !== "saved" && !unsaved) offer.scrollIntoView({ block: "center" });
    unsaved = outcome !== "saved";
  }

  const chores = {
    download,
    export: () => voice.say(exportAll(messages), "good"),
    share: (page, fragment, { copy = copyNow }) => {
      if (host.linkNote) voice.remark(host.linkNote);
      offerLink(host.share(page, fragment), copy, voice.status, messages);
    },
    "forget-link": (key, value, { saved }) => saved && history.replaceState(null, "", location.pathname + location.search),
    "empty-form": (key, value, { empty }) => empty?.(),
    "in-step": () => root.querySelectorAll("[data-live] input[type=text]").forEach((field) => (field.value = field.defaultValue)),
    "if-unsaved": (text, value, { saved }) => saved || voice.say(text, "bad"),
    scroll: (part) => (root.querySelector(`[data-part="${part}"]`) ?? root).scrollIntoView(),
  };

  function draw(html, still) {
    const parts = paint(html, still);
    for (const part of parts) root.querySelectorAll(`[data-part="${part}"] [data-guarded]`).forEach((control) => guard(control));
    finish();
    shield();
    return parts;
  }

  function finish() {
    completeLinks(root, host.address);
    for (const time of root.querySelectorAll("time")) {
      time.textContent = new Date(time.dateTime).toLocaleDateString(root.closest("[lang]")?.lang || [], { dateStyle: "medium" });
    }
    for (const place of root.querySelectorAll("[data-qr]:empty")) {
      const drawing = host.qrCode?.(place.dataset.qr, place.dataset.fragment) ?? Promise.reject();
      drawing.then((svg) => (place.innerHTML = svg), () => place.replaceWith(element("p", { textContent: messages.noCode })));
    }
    markDone();
  }

  const markDone = () => root.toggleAttribute("data-done", Boolean(root.dataset.tick && read(root.dataset.tick)));

  function tap(action) {
    if (action === "print") return print();
    if (surroundings && action === "export") return chores.export();
    if (!/^share\b/.test(action)) return act(action);
    const copy = startCopy();
    return act(action, { copy }).then(() => copy());
  }

  const leave = () => journal.leaveWaiting(early.splice(0));

  function goOn() {
    for (const action of journal.takeWaiting()) act(action, { typed: true, unasked: true });
  }

  function follow() {
    if (!signal.aborted && (journal.isBehind() || surroundings?.stale())) enqueue(() => refresh(), host.running());
  }

  listenTo(root, tap, (action, empty) => act(action, { typed: true, unasked: action.startsWith("typing "), empty }));
  if ("awake" in root.dataset) keepScreenOn(root, signal);
  root.addEventListener("input", journal.save);
  addEventListener("pagehide", ({ persisted }) => persisted || leave(), { signal });
  onStored([SOLVED], markDone, signal);
  onStored([journal.key], () => queueMicrotask(follow), signal);
  // A table that waits for Python is not busy, or its message would not be read out. From then on it is.
  if (surroundings || journal.isBehind()) host.started?.then(() => enqueue(() => {}));
  root.style.setProperty("--bg-solved", JSON.stringify(messages.solved));
  finish();
  return {
    say: voice.say,
    wake: () => (follow(), goOn(), queue),
    // A frame that no action asked for.
    show(frame) {
      journal.noteFrame(frame, { foreign: true });
      return show(frame) ?? enqueue(() => refresh(true));
    },
    close: () => (leave(), clearTimeout(timer), closing.abort()),
  };
}
