// Which passages answer a question, in what order, and with which sentences. docs/search.md explains it.
import { readQuestion } from "./question.js";

const WEIGHTS = { rule: 1, entry: 0.6, prose: 0.55 };
const PAIR_SHARE = 0.25;
const TOPIC_WEIGHT = 1.2;
const FAVOUR = 2.5;
const LEAST_SHARE = 0.3;
const MOST_ENTRIES = 3;
const MOST_RESULTS = 20;
const EXCERPT_WORDS = 32;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// For each passage, the best of its hits for any of the ways to say one thing.
async function findTerm(index, [typed, ...ours]) {
  const best = await index.find(typed, /^\D{2,}$/.test(typed) && !typed.includes(" ") && !ours.length);
  for (const word of ours) {
    for (const [passage, hit] of await index.find(word)) {
      const { score = 0, places = [] } = best.get(passage) ?? {};
      best.set(passage, { score: Math.max(score, hit.score), places: [...places, ...hit.places] });
    }
  }
  return best;
}

// Each passage that holds some of the question, with its score. A rare word counts for more than a common one.
async function gather(index, { terms, pairs, raises }) {
  const found = await Promise.all(terms.map((term) => findTerm(index, term)));
  const rarities = new Map(terms.map((term, at) => [term, found[at].size && Math.log(1 + index.passages.length / found[at].size)]));
  const rarityOf = (some) => sum(some.map((term) => rarities.get(term)));
  const neighbours = await Promise.all(pairs.map((pair) => index.find(pair)));
  const scoreIn = (all, passage) => sum(all.map((hits) => hits.get(passage)?.score ?? 0));

  return index.passages.flatMap((passage) => {
    const held = terms.filter((_, at) => found[at].has(passage));
    if (!held.length) return [];
    const text = WEIGHTS[passage.kind] * (scoreIn(found, passage) + PAIR_SHARE * scoreIn(neighbours, passage));
    const topics = passage.topics.map(raises).map(({ used, share }) => rarityOf(used) * share ** 2);
    const topic = Math.max(0, ...topics) * (passage.kind === "entry" ? WEIGHTS.entry : TOPIC_WEIGHT);
    const marks = held.map((term) => ({ places: found[terms.indexOf(term)].get(passage).places, worth: rarities.get(term) }));
    return { passage, marks, score: ((text + topic) * rarityOf(held)) / rarityOf(terms) };
  });
}

// The sentence that holds most of the question, and as many of the next as fit. Each word says if it was asked for.
function excerpt({ passage: { words, kind, text }, marks }) {
  if (!text) return [];
  const starts = [0, ...words.flatMap((word, at) => (/[.?!]$/.test(word) || at === words.length - 1 ? at + 1 : []))];
  const worth = (from, to) => sum(marks.map((mark) => mark.worth * mark.places.some((at) => at >= from && at < to)));
  const worths = starts.slice(1).map((to, sentence) => worth(starts[sentence], to));
  const [from, ...ends] = starts.slice(kind === "entry" ? 0 : worths.indexOf(Math.max(...worths)));
  const to = ends.findLast((end) => end - from <= EXCERPT_WORDS) ?? ends[0];
  return words.slice(from, to).map((word, at) => ({ word, asked: worth(from + at, from + at + 1) > 0 }));
}

// A page is listed once, by its best passage, but a few of its definitions may stand side by side.
function thinOut(results) {
  const listed = [];
  for (const result of results) {
    const { page, kind } = result.passage;
    const same = listed.filter(({ passage }) => passage.page === page);
    if (same.length < (kind === "entry" ? MOST_ENTRIES : 1)) listed.push(result);
  }
  return listed;
}

export async function rank(index, words, favoured) {
  const question = readQuestion(words, index);
  const { named, terms } = question;
  const belongs = ({ passage }) => !named.length || named.includes(passage.game);
  const everything = () => index.passages.map((passage) => ({ passage, score: 1, marks: [] }));
  const results = (named.length && !terms.length ? everything() : await gather(index, question)).filter(belongs);
  for (const result of results) if (favoured && result.passage.game === favoured) result.score *= FAVOUR;
  const least = LEAST_SHARE * Math.max(...results.map(({ score }) => score));
  const good = results.filter(({ score }) => score >= least);
  good.sort((one, other) => one.passage.tier - other.passage.tier || other.score - one.score);
  return thinOut(good).slice(0, MOST_RESULTS).map((result) => ({ ...result.passage, excerpt: excerpt(result) }));
}
