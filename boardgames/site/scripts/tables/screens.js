// A chapter's puzzles in one frame: which is on show, and which are solved.
import { shield } from "../../../table/web/double-tap.js";
import { SOLVED, STARS } from "../../../table/web/keys.js";
import { afterStored, read } from "../../../table/web/storage.js";
import { MOST_STARS, stars } from "../progress/stored.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isSolved = ({ dataset: { tick } }) => Boolean(tick && read(tick));

// Gives whether the table was hidden until now.
function show(table) {
  const slide = table?.closest(".slide:not([data-shown])");
  if (slide) for (const other of all(".slide", slide.parentNode)) other.toggleAttribute("data-shown", other === slide);
  return Boolean(slide);
}

function follow() {
  const table = document.getElementById(location.hash.slice(1));
  if (!show(table)) return;
  table.scrollIntoView();
  table.focus({ preventScroll: true });
}

// A link to a match opens on its table, and stays there while the tables above it wake and change their height.
function holdOnMatch(signal) {
  const table = location.hash.startsWith("#match=") && document.querySelector('[id$="-play-match"]');
  if (!table) return;
  const watcher = new ResizeObserver(() => table.scrollIntoView());
  watcher.observe(document.querySelector("main"));
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => watcher.disconnect(), { signal });
  signal.addEventListener("abort", () => watcher.disconnect());
}

// The referee's two tables share a page, and its row of links marks the one that is in sight.
function markReferee() {
  const [first, second] = all('.either a[href^="referee.html"]');
  const ruling = second && document.getElementById(second.hash.slice(1));
  if (!ruling) return;
  const reached = ruling.getBoundingClientRect().top < innerHeight / 2;
  (reached ? second : first).setAttribute("aria-current", "page");
  (reached ? first : second).removeAttribute("aria-current");
}

function tick() {
  for (const mark of all(".deck [data-for]")) {
    const earned = stars(mark.dataset.for);
    for (const name of ["solved", "stars"]) delete mark.dataset[name];
    if (!isSolved(document.getElementById(mark.dataset.for))) continue;
    mark.dataset.solved = earned ? `${messages.solved} ${"★".repeat(earned).padEnd(MOST_STARS, "☆")}` : messages.solved;
    if (earned) mark.dataset.stars = earned;
  }
}

function list(opener) {
  for (const dots of all(".dots")) dots.setAttribute("aria-expanded", dots === opener);
  for (const nav of all(".deck > nav")) nav.hidden = !nav.parentNode.contains(opener);
  opener?.closest(".deck").querySelector(`nav [data-for="${opener.closest(".bg").id}"]`).focus({ preventScroll: true });
}

function tapped({ target }) {
  list(target.closest('.dots[aria-expanded="false"]'));
  // The browser then follows the link as it would any other.
  const anchor = target.closest('a[href^="#"]');
  if (anchor && show(document.getElementById(anchor.getAttribute("href").slice(1)))) shield();
}

function close({ key }) {
  const opener = key === "Escape" && document.querySelector('.dots[aria-expanded="true"]');
  if (opener) (list(null), opener.focus());
}

onPage((signal) => {
  for (const deck of all(".deck")) show(all("[data-table]", deck).find((table) => !isSolved(table)));
  follow();
  holdOnMatch(signal);
  tick();
  shield();
  markReferee();
  addEventListener("scroll", markReferee, { signal, passive: true });
  const listeners = { click: tapped, keydown: close, hashchange: follow };
  afterStored([SOLVED, STARS], tick, signal);
  for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, { signal });
});
