// Showing a frame: only the parts that differ change, and what the reader has opened, typed or focused stays.

const MOVE_MS = 320;

export const element = (name, properties) => Object.assign(document.createElement(name), properties);

export function parse(html) {
  return element("template", { innerHTML: html }).content.firstElementChild;
}

const partsOf = (table) => [...table.querySelectorAll("[data-part]")];

// Gives a function that shows new markup in the table, and returns the names of the parts that it changed.
// If it is `still`, nothing moves.
export function painter(root) {
  const drawn = new WeakMap(); // Each part's markup as it was sent, so that an unchanged part is left alone.
  let lostFocus;
  for (const part of partsOf(root)) drawn.set(part, part.outerHTML);
  return (html, still) => {
    const focus = root.contains(document.activeElement) && (describeFocus(root) ?? lostFocus);
    const places = measure(root);
    const hadWon = "won" in root.dataset;
    const fresh = swap(root, html, drawn);
    if (focus) lostFocus = restoreFocus(root, focus) ? undefined : focus;
    if (!still && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      animate(fresh, places);
      if (!hadWon && "won" in root.dataset) celebrate(root);
    }
    return fresh.map((part) => part.dataset.part);
  };
}

// Bring the table up to date part by part, and return the parts that are new.
function swap(root, html, drawn) {
  const next = parse(html);
  for (const name in root.dataset) if (!(name in next.dataset)) delete root.dataset[name];
  for (const { name, value } of next.attributes) if (name !== "id") root.setAttribute(name, value);
  const old = new Map(partsOf(root).map((part) => [part.dataset.part, part]));
  const fresh = [];
  let previous;
  for (const part of partsOf(next)) {
    const markup = part.outerHTML;
    let shown = old.get(part.dataset.part);
    old.delete(part.dataset.part);
    if (shown && part.dataset.part === "status") {
      // The live region must stay the same element, or screen readers do not announce it.
      if (drawn.get(shown) !== markup || "said" in shown.dataset) shown.replaceChildren(...part.childNodes);
      delete shown.dataset.said;
      shown.dataset.tone = part.dataset.tone;
    } else if (!shown || drawn.get(shown) !== markup) {
      if (shown) keepEdits(shown, part);
      if (shown) shown.replaceWith(part);
      else (previous.closest(".bg-screen") ?? previous).after(part);
      fresh.push((shown = part));
    }
    drawn.set((previous = shown), markup);
  }
  for (const part of old.values()) part.remove();
  return fresh;
}

// What the reader has opened or typed survives, unless the new frame has its own value for it.
function keepEdits(old, part) {
  const open = [...old.querySelectorAll("details[open]")].map((fold) => fold.dataset.fold); // Its text may be translated.
  for (const fold of part.querySelectorAll("details")) fold.open ||= open.includes(fold.dataset.fold);
  const given = (field) => (field.type === "text" ? field.defaultValue : field.outerHTML);
  for (const field of part.querySelectorAll("[name]")) {
    const before = old.querySelector(`[name="${field.name}"]`);
    if (before && given(before) === given(field)) Object.assign(field, { value: before.value, checked: before.checked });
  }
}

const CONTROLS = "button:enabled, a.bg-button[href], input, select, summary";
const identity = (control) => control.dataset.key ?? control.dataset.action ?? control.name ?? control.parentNode.dataset.fold;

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

// Once the pieces have come to rest, a hop runs through them.
function celebrate(root) {
  const pieces = [...root.querySelectorAll('[data-part="board"] :is([data-key], [role="img"]):not(:has([data-key]))')];
  const rest = Math.max(0, ...pieces.map((piece) => Number(piece.dataset.delay ?? 0))) + MOVE_MS;
  pieces.forEach((piece, at) => {
    const timing = { duration: 420, delay: rest + (400 * at) / pieces.length, easing: "ease-out", id: "celebration" };
    piece.animate({ translate: ["0 0", "0 -14px", "0 0", "0 -4px", "0 0"] }, timing);
  });
}
