// What the page shows of the reader's progress: the marks on the maps, and where Play and Continue lead.
import { afterStored } from "../../../table/web/storage.js";
import { addressOf } from "../shared/pages.js";
import { progressIn, progressKeys, matchKeys, MOST_STARS } from "./stored.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

const fill = (message, holes) => message.replace(/{(\w+)}/g, (_hole, name) => holes[name]);

function badge(tag, textContent, label) {
  const made = Object.assign(document.createElement(tag), { textContent });
  if (label) for (const [name, value] of [["role", "img"], ["aria-label", label]]) made.setAttribute(name, value);
  return made;
}

function markStop(link, { puzzles, solved, stars }, isNext) {
  const done = solved === puzzles;
  const ticks = done ? "✓" : `${solved}/${puzzles}`;
  const most = MOST_STARS * puzzles;
  if (solved) link.dataset.ticks = ticks;
  else delete link.dataset.ticks;
  link.toggleAttribute("data-done", done);
  link.toggleAttribute("data-next", isNext);
  link.style.setProperty("--share", solved / puzzles);
  const badges = [
    isNext && badge("b", messages.upNext),
    solved && badge("span", done ? messages.solved : ticks, !done && fill(messages.solvedOf, { solved, puzzles })),
    stars && badge("span", `★ ${stars}/${most}`, fill(messages.starsOf, { stars, most })),
  ];
  link.querySelector("small").replaceChildren(...badges.filter(Boolean));
}

function markGame(map, matches) {
  const game = map.dataset.map;
  const links = [...map.querySelectorAll("a")];
  const { standings, next, ...reader } = progressIn(game, links.map((link) => link.dataset.puzzles.split(" ")), matches);
  links.forEach((link, at) => markStop(link, standings[at], at === next));

  const [playPage, train] = [addressOf(`${game}/play`), addressOf(`${game}/train`)];
  const play = playPage && playPage + (reader.hasMatch || reader.wasGuided ? `#${game}-play-match` : "");
  document.querySelector(`header[data-game="${game}"] [data-tab="play"]`)?.setAttribute("href", play);

  function leftOff() {
    const stop = standings[next];
    if (!stop) return train;
    if (reader.reading) return links[next].href + (stop.solved ? `#${stop.unsolved}` : "");
    if (reader.hasMatch || reader.hasGuided) return play;
    if (reader.hasTrained) return train;
    return next > 0 && links[next].href;
  }
  const card = document.querySelector(`[data-card="${game}"]`);
  if (!card) return;
  card.dataset.start ??= card.href;
  card.href = leftOff() || card.dataset.start;
  card.querySelector("b").textContent = leftOff() ? messages.continue : messages.start;
}

onPage((signal) => {
  const matches = matchKeys();
  for (const map of document.querySelectorAll("[data-map]")) {
    markGame(map, matches);
    afterStored(progressKeys(map.dataset.map), () => markGame(map, matches), signal);
  }
});
