// The switch between the editions, and the offer of another one.
import { LANGUAGE, LANGUAGE_OFFERED } from "../../../table/web/keys.js";
import { element } from "../../../table/web/paint.js";
import { stored, write } from "../../../table/web/storage.js";
import { BOOK } from "../shared/book.js";
import { onPage } from "./visit.js";

const codeOf = (tag) => tag.toLowerCase().split("-")[0];
const own = codeOf(document.documentElement.lang);
const remember = (key, value) => write([["store", key, value]]) === "saved";

// The table or the section that the reader is at. Both editions give them the same ids.
function place() {
  if (!scrollY) return location.hash;
  const middle = innerHeight / 2;
  const reached = (one) => one.offsetParent && one.getBoundingClientRect().top <= middle;
  const last = [...document.querySelectorAll("main :is([data-table], section section, dt)[id]")].findLast(reached);
  return last ? `#${last.id}` : location.hash;
}

function choose({ currentTarget: link }) {
  remember(LANGUAGE, link.hreflang);
  // A link to a match or a position that has not been opened yet goes along as it is.
  if ("twin" in link.dataset) Object.assign(link, { search: location.search, hash: location.hash.includes("=") ? location.hash : place() });
}

function offer(link) {
  const { href, lang, hreflang, target, dataset } = link;
  const accept = element("a", { href, hreflang, target, textContent: dataset.offer, onclick: choose });
  const bar = element("aside", { id: "offer", lang, ariaLabel: dataset.offer });
  const decline = () => (remember(LANGUAGE, own), bar.remove());
  Object.assign(accept.dataset, "twin" in dataset && { twin: "" });
  bar.append(accept, element("button", { type: "button", textContent: dataset.decline, onclick: decline }));
  document.querySelector("header").after(bar);
  // It lies over the page, so it goes as soon as the reader turns to that.
  document.querySelector("main").addEventListener("click", () => bar.remove(), { once: true });
}

let arriving = performance.getEntriesByType("navigation")[0]?.type === "navigate";
onPage(() => {
  const links = [...document.querySelectorAll("a[data-offer]")];
  for (const link of links) link.addEventListener("click", choose);
  const to = (code) => links.find(({ hreflang }) => hreflang === code);
  const { [LANGUAGE]: chosen, [LANGUAGE_OFFERED]: offered } = { ...stored(LANGUAGE), ...stored(LANGUAGE_OFFERED) };
  const liked = navigator.languages.map(codeOf).find((code) => code === own || to(code));
  const fromOutside = arriving && !document.referrer.startsWith(BOOK);
  arriving = false;
  if (to(chosen) && fromOutside) {
    // The book's own address has no language, so it leads to the chosen edition, if that can be reached.
    const twin = to(chosen);
    if (location.href === BOOK && twin.href.startsWith(BOOK)) fetch(twin.href).then(({ ok }) => ok && location.replace(twin.href), () => {});
    else if ("twin" in twin.dataset) offer(twin);
  } else if (!chosen && !offered && to(liked)?.href.startsWith(BOOK) && remember(LANGUAGE_OFFERED, liked)) offer(to(liked));
});
