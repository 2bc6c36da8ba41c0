// The reader's place on a page, which Back and Forward return to. The browser itself restores it after a reload and
// between anchors, but for a swapped page it may do so before the page is there.
import { SCROLLED } from "../../../table/web/keys.js";
import { inThisTab } from "../../../table/web/storage.js";

const ENTRIES = 100; // No browser's history is longer.
const SETTLING_MS = 3000;
const scrolled = new Map(inThisTab((storage) => JSON.parse(storage.getItem(SCROLLED))));
addEventListener("pagehide", () => inThisTab((storage) => storage.setItem(SCROLLED, JSON.stringify([...scrolled]))));

export function noteScroll() {
  if (!history.state?.entry) history.replaceState({ ...history.state, entry: Math.random() }, "");
  scrolled.set(history.state.entry, scrollY);
  if (scrolled.size > ENTRIES) scrolled.delete(scrolled.keys().next().value);
}

// A signal that ends when the reader stirs or leaves, or the page has settled.
function whileSettling(signal) {
  const settling = new AbortController();
  const release = () => settling.abort();
  for (const type of ["pointerdown", "wheel", "keydown", "popstate"]) addEventListener(type, release, { signal });
  signal.addEventListener("abort", release);
  AbortSignal.timeout(SETTLING_MS).addEventListener("abort", release);
  return settling.signal;
}

// Firefox scrolls in another thread, which now and then puts back the `old` offset of the page that was left.
export function stayAtTop(old, signal) {
  const undo = () => scrollY === old && scrollTo({ top: 0, behavior: "instant" });
  if (old && !location.hash) addEventListener("scroll", undo, { signal: whileSettling(signal) });
}

// Says whether there was a place to return to. It is held while the tables wake and grow.
export function restoreScroll(signal) {
  const top = scrolled.get(history.state?.entry);
  if (top === undefined) return false;
  const hold = () => scrollTo({ top, behavior: "instant" });
  const growth = new ResizeObserver(hold);
  hold();
  growth.observe(document.body);
  whileSettling(signal).addEventListener("abort", () => growth.disconnect());
  return true;
}

// Going to the anchor that the address already has adds no entry, and gives it the scroll, the focus and `:target`.
export function goToAnchor() {
  if (location.hash) location.replace(location.href);
}

// Each with a name that it also has in a fresh copy of the page.
function controls() {
  const counts = {};
  return [...document.body.querySelectorAll('a, main :is(details, select, textarea, input:not([type="file"]))')].map((control) => {
    const kind = [control.closest("[id]")?.id, control.localName, control.name].join();
    return [`${kind} ${(counts[kind] = (counts[kind] ?? 0) + 1)}`, control];
  });
}

const settingOf = ({ localName, type }) => (localName === "details" ? "open" : /checkbox|radio/.test(type) ? "checked" : "value");

// What is typed, chosen, unfolded and focused.
export function noteControls() {
  const note = (control) => ({ setting: control[settingOf(control)], focused: control === document.activeElement });
  return new Map(controls().map(([name, control]) => [name, note(control)]));
}

export function restoreControls(noted) {
  for (const [name, control] of noted ? controls() : []) {
    const { setting, focused } = noted.get(name) ?? {};
    if (focused) control.focus({ preventScroll: true });
    if (setting === undefined || setting === control[settingOf(control)]) continue;
    control[settingOf(control)] = setting;
    if (control.localName !== "details") control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
