// One table in a page. It knows no game: it sends actions to its host and shows the frames that come back.
import { stored, storageEffects } from "./storage.js";

const MOVE_MS = 320;
export const STORAGE_CHANGED = "boardgames-storage";
const chance = () => Math.floor(Math.random() * 1e9);
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// host.send(action) resolves to a frame, host.address(page) is a link's target, host.ready resolves once
// Python answers, and host.words has the few messages that do not come in a frame.
export function mount(root, host) {
  const drawn = new WeakMap(); // Each part's markup as it was sent, so that an unchanged part is left alone.
  const status = root.querySelector("[role=status]");
  const closing = new AbortController();
  let queue = Promise.resolve();
  let unanswered = 0;
  let timer, lostFocus;

  // An action that a timer sends is dropped if a click has got in before it.
  function act(action, byTimer) {
    if (!byTimer && !unanswered++) root.setAttribute("aria-busy", "true");
    queue = queue.then(async () => {
      if (byTimer && byTimer !== timer) return;
      clearTimeout(timer);
      timer = undefined;
      try {
        show(await host.send(action));
      } catch (error) {
        say(error.message, "bad");
      }
      if (!byTimer && !--unanswered) root.removeAttribute("aria-busy");
    });
  }

  function say(text, tone = "info") {
    status.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
    status.dataset.tone = tone;
    drawn.delete(status);
  }

  function show(frame) {
    const focus = root.contains(document.activeElement) && (describeFocus(root) ?? lostFocus);
    const places = measure(root);
    const fresh = swap(root, frame.html, drawn);
    finish();
    if (focus) lostFocus = restoreFocus(root, focus) ? undefined : focus;
    if (!calm()) animate(fresh, places);
    frame.effects.forEach(carryOut);
    clearTimeout(timer);
    if (frame.next) {
      const own = (timer = setTimeout(() => act(frame.next[0], own), frame.next[1]));
    }
  }

  function finish() {
    for (const link of root.querySelectorAll("a[data-page]")) link.href = host.address(link.dataset.page) + link.hash;
    const tick = root.dataset.tick;
    root.toggleAttribute("data-done", Boolean(tick) && tick in stored(tick));
  }

  function carryOut([what, key, value]) {
    if (what in storageEffects) {
      if (!storageEffects[what](key, value)) {
        remark(host.words.notSaving);
      }
      announceStorage();
    } else if (what === "download") {
      const href = URL.createObjectURL(new Blob([value], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: key }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
    } else if (what === "share") {
      share(host.share(key, value));
    } else if (what === "forget-link") {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  function remark(text) {
    if (status.textContent.includes(text)) return;
    status.append(Object.assign(document.createElement("p"), { textContent: text, className: "bg-detail" }));
  }

  async function share(address) {
    const field = Object.assign(document.createElement("input"), { value: address, readOnly: true, ariaLabel: host.words.link });
    const label = Object.assign(document.createElement("label"), { className: "bg-field" });
    label.append(field);
    status.querySelector("label")?.remove();
    status.append(label);
    try {
      await navigator.clipboard.writeText(address);
      remark(host.words.copied);
    } catch {
      field.select();
    }
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-action]");
    if (button && button.type !== "submit") act(button.dataset.action);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = { chance: chance() };
    for (const field of event.target.elements) {
      if (field.name) values[field.name] = field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value;
    }
    act(`${event.target.querySelector("[type=submit]").dataset.action} ${JSON.stringify(values)}`);
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const content = file.size > Number(target.dataset.limit) ? "" : await base64(file);
    target.value = "";
    act(`${target.dataset.file} ${JSON.stringify({ size: file.size, file: content })}`);
  });

  const greeting = () => {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const sent = { stored: stored(root.dataset.wake), fragment: location.hash.slice(1), today, chance: chance() };
    return `wake ${JSON.stringify(sent)}`;
  };
  const listen = (type, listener) => addEventListener(type, listener, { signal: closing.signal });
  if (root.dataset.wake) {
    // Read now: a click that comes before Python may write over what was stored.
    const first = greeting();
    host.ready.then(() => act(first), () => {});
    listen("hashchange", () => location.hash.includes("=") && act(greeting()));
  }
  for (const type of ["storage", STORAGE_CHANGED]) {
    listen(type, () => ("watch" in root.dataset ? act(greeting()) : finish()));
  }
  root.style.setProperty("--bg-solved", JSON.stringify(host.words.solved));
  for (const part of root.children) drawn.set(part, part.outerHTML);
  finish();
  return { act, say, show, close: () => (clearTimeout(timer), closing.abort()) };
}

let announcing;
function announceStorage() {
  clearTimeout(announcing);
  announcing = setTimeout(() => dispatchEvent(new Event(STORAGE_CHANGED)));
}

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
}

// Bring the table up to date part by part, and return the parts that are new.
function swap(root, html, drawn) {
  const next = parse(html);
  for (const { name, value } of next.attributes) if (name !== "id") root.setAttribute(name, value);
  const old = new Map([...root.children].map((part) => [part.dataset.part, part]));
  const fresh = [];
  let previous;
  for (const part of [...next.children]) {
    const markup = part.outerHTML;
    let kept = old.get(part.dataset.part);
    old.delete(part.dataset.part);
    if (kept && part.dataset.part === "status") {
      // The live region must stay the same element, or screen readers do not announce it.
      if (drawn.get(kept) !== markup) kept.replaceChildren(...part.childNodes);
      kept.dataset.tone = part.dataset.tone;
    } else if (!kept || drawn.get(kept) !== markup) {
      if (kept) keepEdits(kept, part);
      if (kept) kept.replaceWith(part);
      else previous.after(part);
      fresh.push((kept = part));
    }
    drawn.set((previous = kept), markup);
  }
  for (const part of old.values()) part.remove();
  return fresh;
}

// What the reader has opened or typed survives, unless the new frame has its own value for it.
function keepEdits(old, part) {
  const summaries = (within) => [...within.querySelectorAll("summary")];
  const open = summaries(old).filter((summary) => summary.parentNode.open).map((summary) => summary.textContent);
  for (const summary of summaries(part)) summary.parentNode.open ||= open.includes(summary.textContent);
  for (const field of part.querySelectorAll("[name]")) {
    const before = old.querySelector(`[name="${field.name}"]`);
    if (before?.outerHTML === field.outerHTML) Object.assign(field, { value: before.value, checked: before.checked });
  }
}

const CONTROLS = "button:enabled, input, select, summary";
const identity = (control) => control.dataset.key ?? control.dataset.action ?? control.name ?? control.textContent;

function describeFocus(root) {
  const control = document.activeElement;
  const part = control.closest("[data-part]");
  if (!part || control === root) return undefined;
  const index = [...part.querySelectorAll(CONTROLS)].indexOf(control);
  return { control, identity: identity(control), part: part.dataset.part, index };
}

// Focus the same control, or its nearest neighbour. With neither, the table holds the focus until there is one.
function restoreFocus(root, focus) {
  if (focus.control.isConnected) return true;
  const controls = [...root.querySelectorAll(`[data-part=${focus.part}] :is(${CONTROLS})`)];
  const same = controls.find((control) => identity(control) === focus.identity);
  const target = same ?? controls[Math.min(focus.index, controls.length - 1)];
  (target ?? root).focus({ preventScroll: true });
  return Boolean(target);
}

function centre(piece) {
  const { left, top, width, height } = piece.getBoundingClientRect();
  const board = piece.closest(".bg").getBoundingClientRect();
  return [left + width / 2 - board.left, top + height / 2 - board.top];
}

function measure(root) {
  return new Map([...root.querySelectorAll("[data-key]")].map((piece) => [piece.dataset.key, centre(piece)]));
}

// A piece travels from where its data-key was, or if it is new from its data-from, after its data-delay.
function animate(parts, places) {
  const pieces = parts.flatMap((part) => [...part.querySelectorAll("[data-key]")]);
  for (const [piece, [x, y]] of pieces.map((piece) => [piece, centre(piece)])) {
    const from = places.get(piece.dataset.key) ?? places.get(piece.dataset.from);
    if (!from || Math.hypot(from[0] - x, from[1] - y) < 8) continue;
    const timing = { duration: MOVE_MS, delay: Number(piece.dataset.delay ?? 0), easing: "ease-in-out", fill: "backwards" };
    piece.animate({ translate: [`${from[0] - x}px ${from[1] - y}px`, "0 0"] }, timing);
  }
}
