// How far the reader has come in a game, as the store tells it.
import { OLD_LATEST, OLD_MATCHES, PLACES, SHELVES, SOLVED, STARS } from "../../../table/web/keys.js";
import { read, stored } from "../../../table/web/storage.js";

export const MOST_STARS = 3;

const openOn = (table) => `${SHELVES}${table}/open`;
const placeIn = (game, what) => `${PLACES}${what}/${game}`;
const solved = (id) => read(SOLVED + id) === "yes";
export const stars = (id) => [3, 2, 1].find((n) => read(`${STARS}${n}/${id}`) === "yes") ?? 0;

// The keys of the matches that are stored. Finding them is a look at every key, so it is done once a page.
export function matchKeys() {
  const keys = Object.keys(stored(SHELVES, OLD_MATCHES));
  return keys.filter((key) => /-play-\w+\/(\d|match$|earlier$)/.test(key));
}

// The keys that `progressIn` reads, by how they begin.
export function progressKeys(game) {
  const marks = ["match", "guided"].map((table) => openOn(`${game}-play-${table}`));
  return [SOLVED, STARS, placeIn(game, "latest"), placeIn(game, "trainer"), ...marks];
}

// `stops` are the ids of the puzzles at each stop of the game's map. The first stop is its lesson.
// `matches` are the `matchKeys` of a while ago.
export function progressIn(game, stops, matches) {
  const isOpen = (table) => read(`${SHELVES}${table}/${read(openOn(table))}`);
  const shelved = (table) => Boolean(isOpen(table)) || matches.some((key) => key.includes(`/${table}/`) && read(key));
  const standings = stops.map((ids) => ({
    puzzles: ids.length,
    solved: ids.filter(solved).length,
    stars: ids.reduce((sum, id) => sum + stars(id), 0),
    unsolved: ids.find((id) => !solved(id)),
  }));
  const [lesson, ...chapters] = standings;
  const reading = chapters.some((chapter) => chapter.solved);
  // From the chapter of the last puzzle solved, and round again. Who has begun the chapters is not sent back to the lesson.
  const latest = read(placeIn(game, "latest")) ?? read(OLD_LATEST);
  const from = Math.max(0, stops.slice(1).findIndex((ids) => ids.includes(latest)));
  const ahead = [...(reading ? [] : [lesson]), ...chapters.slice(from), ...chapters.slice(0, from)];
  return {
    standings,
    next: standings.indexOf(ahead.find((stop) => stop.unsolved)),
    reading,
    hasMatch: shelved(`${game}-play-match`),
    hasGuided: shelved(`${game}-play-guided`),
    wasGuided: solved(`${game}-play-guided`),
    hasTrained: Boolean(read(placeIn(game, "trainer"))),
  };
}
