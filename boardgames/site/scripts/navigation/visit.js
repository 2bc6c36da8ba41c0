// One visit to the book. A link's page is swapped in for the one on show, so that Python goes on running.
import Swup, { getCurrentUrl, Location } from "swup";
import { announce, prepare, pinIcons } from "./page-swap.js";
import { BOOK, SCRIPT } from "../shared/book.js";
import { goToAnchor, noteControls, noteScroll, restoreControls, restoreScroll, stayAtTop } from "./back-and-forward.js";

export const TURNING = "boardgames-turning"; // Told when html[data-turning] may have changed.
const RELEASE = new URL(".", SCRIPT).href.slice(BOOK.length); // This folder's name changes with the engine too.
const PAGES_REMEMBERED = 5;
const page = document.documentElement;
const entering = new EventTarget();
const left = new Map(); // The last few pages, by address, which Back and Forward show as they were.
let shown = { html: page.outerHTML, memory: {} };
let staying = new AbortController();
let fetching;

// Calls `enter(signal, memory)` for this page and every later one, before it is painted or scrolled to its anchor.
// The signal is aborted when the reader leaves. `memory` is empty, or after Back or Forward as the page left it.
export function onPage(enter) {
  const run = () => enter(staying.signal, shown.memory);
  entering.addEventListener("page", run);
  run();
}

// Go to an address as a tap on a link would.
export async function go(address) {
  const target = new URL(address, location.href);
  if (!swup || !isAnotherPage(target)) return location.assign(target);
  const found = await fetchPage(target, "default");
  if (!found) return location.assign(target);
  noteScroll();
  noteAddress();
  swup.navigate(found.url + target.hash, { animate: false, meta: { found } });
}

function isAnotherPage({ href, pathname, search }) {
  const isAnchor = href.includes("#") && pathname + search === getCurrentUrl();
  return href.startsWith(BOOK) && !isAnchor && !/\.(?!html$)\w+$/.test(pathname);
}

function setTurning(turning) {
  fetching?.abort();
  fetching = turning ? new AbortController() : undefined;
  page.toggleAttribute("data-turning", turning);
  dispatchEvent(new Event(TURNING));
}

// Gives nothing unless it is a page of this release. If the reader goes elsewhere meanwhile, it never answers.
async function fetchPage(address, cache) {
  setTurning(true);
  const { signal } = fetching;
  const read = async (response) => response.ok && { url: response.url, html: await response.text(), memory: {} };
  const found = await fetch(address, { mode: "same-origin", cache, signal }).then(read).catch(() => {});
  if (signal.aborted) return new Promise(() => {});
  return found && found.html.includes(RELEASE) ? found : undefined;
}

// Other scripts change the address too, and swup does not see that.
const noteAddress = () => (swup.location = Location.fromUrl(location.href));

function leave(visit) {
  if (staying.signal.aborted) return;
  left.delete(visit.from.url);
  left.set(visit.from.url, { ...shown, controls: noteControls() });
  if (left.size > PAGES_REMEMBERED) left.delete(left.keys().next().value);
  staying.abort();
  document.body.inert = true; // It may have to stand for a moment under another page's address.
}

// After Back or Forward the address has already changed, so a plain load is a reload.
async function load(visit) {
  const found = visit.meta.found ?? left.get(getCurrentUrl()) ?? (await fetchPage(location.href, "force-cache"));
  if (!found) return new Promise(() => location.reload());
  return { ...found, url: getCurrentUrl() };
}

function show(visit, { page: found }, replaceBody) {
  leave(visit);
  prepare(visit.to.document);
  const old = scrollY;
  scrollTo({ top: 0, left: 0, behavior: "instant" });
  replaceBody(visit, { page: found });
  noteAddress();
  [shown, staying] = [found, new AbortController()];
  setTurning(false);
  announce(staying.signal);
  entering.dispatchEvent(new Event("page"));
  restoreControls(found.controls);
  if (!visit.history.popstate || !restoreScroll(staying.signal)) goToAnchor();
  if (!visit.history.popstate) stayAtTop(old, staying.signal);
}

// A form that no script has answered, such as the search box, asks for a page as a link does.
function submit(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const target = new URL(event.target.action);
  target.search = new URLSearchParams(new FormData(event.target));
  go(target);
}

function startSwapping() {
  pinIcons();
  addEventListener("submit", submit);
  onPage((signal) => addEventListener("scroll", noteScroll, { signal }));
  for (const type of ["popstate", "pagehide"]) addEventListener(type, () => staying.signal.aborted || setTurning(false));
  return new Swup({
    containers: ["body"],
    cache: false,
    linkSelector: "a[href]:not([target])",
    ignoreVisit: (address, { el, event }) =>
      el && (event.defaultPrevented || !isAnotherPage(Location.fromElement(el))),
    // An anchor's new entry has no state, and is the browser's own affair.
    skipPopStateHandling: ({ state }) => !state && location.pathname === swup.location.pathname,
    hooks: {
      // Swup would change the address first, under a page that is still in use and reads its links against it.
      "link:click.replace": (visit, { event }) => void (event.preventDefault(), go(visit.to.url + visit.to.hash)),
      "history:popstate.before": leave,
      "page:load.replace": load,
      "content:replace.replace": show,
      "content:scroll.replace": () => {},
    },
  });
}

// A page that was opened as a file may fetch no other.
const swup = location.protocol === "file:" ? undefined : startSwapping();
