// The search page: its form, its address and its results.
import { BOOK } from "../shared/book.js";
import { explain } from "../shared/explain.js";
import { asFailure } from "../shared/fetching.js";
import { rank } from "./ranking.js";
import { reloadIfOutdated } from "../loading/new-release.js";
import { openIndex } from "./index.js";
import { withoutTypos } from "./typos.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

const TYPING_MS = 150;
let opened; // The index outlives the page, for the next search of the visit.

function indexAt(folder) {
  if (opened?.folder !== folder) opened = { folder, index: openIndex(folder) };
  return opened.index;
}

function element(name, ...contents) {
  const made = document.createElement(name);
  made.append(...contents);
  return made;
}

function draw({ page, anchor, title, section, kind, game, part, excerpt }, games) {
  const place = new Set([games[game], kind !== "entry" && part, kind === "rule" ? messages.theRule : section].filter(Boolean));
  const text = excerpt.flatMap(({ word, asked }) => [asked ? element("mark", word) : word, " "]);
  const link = element("a", element("small", [...place].join(" · ")), " ", element("strong", title), " ", element("span", ...text));
  link.href = `${page}.html${anchor && "#"}${anchor}`;
  return element("li", link);
}

onPage((signal, memory) => {
  const form = document.querySelector("#search[data-index]");
  if (!form) return;
  const { q, game } = form.elements;
  const [status, list] = ["#search-status", "#search-results"].map((id) => document.querySelector(id));
  const folder = BOOK + form.dataset.index;
  let latest = 0;
  let typing;

  async function answer(text) {
    if (!text) return { told: messages.searchHelp };
    if (!opened) status.textContent = messages.searching;
    try {
      const index = await indexAt(folder);
      const { meant, mended } = await withoutTypos(text, index);
      const items = (await rank(index, meant, game.value)).map((result) => draw(result, index.games));
      const found = mended ? messages.foundFor.replace("{words}", () => mended) : messages.found;
      return { items, told: items.length ? found.replace("{count}", items.length) : messages.nothingFound };
    } catch (error) {
      opened = undefined;
      const renewing = !signal.aborted && ["missing", "pageInstead"].includes(error.why) && (await reloadIfOutdated(folder, /_live\/search-\w+\//));
      return { told: renewing ? messages.searching : explain(messages, "notSearched", asFailure(error)) };
    }
  }

  function paint({ items = [], told }) {
    list.replaceChildren(...items);
    list.removeAttribute("aria-busy");
    status.textContent = told;
  }

  async function show() {
    const turn = ++latest;
    memory.searched = undefined;
    list.setAttribute("aria-busy", true);
    const answered = await answer(q.value.trim());
    if (turn === latest) paint((memory.searched = answered));
  }

  function ask() {
    clearTimeout(typing);
    const address = new URL(location.href);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(history.state, "", address);
    show();
  }

  form.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(ask, TYPING_MS);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (matchMedia("(pointer: coarse)").matches) q.blur(); // The keyboard covers the results.
    ask();
  });
  signal.addEventListener("abort", () => clearTimeout(typing));

  const asked = new URLSearchParams(location.search);
  q.value ||= asked.get("q") ?? "";
  game.value = asked.get("game") ?? "";
  if (!q.value) q.focus();
  // After Back the results are there at once, so that the page can be scrolled to where it was.
  if (memory.searched?.items) paint(memory.searched);
  else show();
});
