// A double tap never does two different things. Its second half falls on nothing.

const DOUBLE_TAP_MS = 450;
const CONTROL = "button, a, summary";
let last;

// Pieces that come to stand in each other's place, as in a stack of equal cards, share a data-same.
const meaning = (control) => control.dataset.same ?? control.dataset.action ?? control.getAttribute("href") ?? control.textContent;
// A second tap on one of these would be a second move, or would answer a question that the reader has not seen.
const once = (control) => control.matches('[data-guarded], [data-part="actions"] button:not([data-same]), [data-new-question] ~ * button');

export function guard(control, ms = DOUBLE_TAP_MS) {
  control.toggleAttribute("data-shielded", true);
  setTimeout(() => control.removeAttribute("data-shielded"), ms);
}

// Call it when the page has changed. Whatever has come under the finger is guarded for the rest of the double tap.
export function shield() {
  const left = last ? last.at + DOUBLE_TAP_MS - performance.now() : 0;
  if (left <= 0) return;
  const controls = document.elementsFromPoint(last.x, last.y).map((under) => under.closest(CONTROL)).filter(Boolean);
  for (const control of controls) {
    if (meaning(control) === last.meaning && !once(control)) return;
    guard(control, left);
  }
}

function note({ target, detail, clientX: x, clientY: y }) {
  const control = detail && target.closest?.(CONTROL); // A key makes a click with no detail.
  last = control && { x, y, at: performance.now(), meaning: meaning(control) };
  if (control && once(control)) guard(control);
}
addEventListener("click", note, true);
addEventListener("scroll", shield, { passive: true });
