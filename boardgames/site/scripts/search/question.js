// What a reader asks, in the book's words. The vocabulary is book/_search.toml.

const MOST_WORDS = 24;

export const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ß", "ss");

export function wordsOf(text) {
  const plain = folded(text).replace(/['’]s\b|['’]/g, "").replace(/(?:×|(\d)x)(?=\d)/g, "$1 x");
  const signed = plain.replace(/\+\d\b/g, " plus card ").replace(/(^|[^\p{L}\d])[-−–]\d\b/gu, "$1 minus card ");
  return signed.replaceAll("&", " and ").match(/[\p{L}\d]+/gu) ?? [];
}

// Takes the games' names out of the words, and gives their ids.
function takeGames(words, games) {
  return Object.keys(games).filter((id) =>
    [games[id], id].map(wordsOf).flatMap((name) => [name, [name[0], name.at(-1)], [name.join("")]]).some((name) => {
      const at = words.findIndex((_, from) => name.every((word, step) => words[from + step] === word));
      return at >= 0 && words.splice(at, name.length);
    }),
  );
}

export const typedWords = (text) => wordsOf(text).slice(0, MOST_WORDS);

export const respelt = (word, { spellings = {} }) =>
  Object.entries(spellings).reduce((spelt, [theirs, ours]) => spelt.replace(new RegExp(theirs, "g"), ours), word);

// Each of the `terms` lists the ways to say one thing that was asked for. The `pairs` are neighbouring words.
// `raises(topic)` gives the terms that speak of a topic and the share of its words that were said, if all that matter were.
export function readQuestion(asked, { games, fillers = [], synonyms = {}, endings = [] }) {
  function isForm(word = "", of) {
    const stem = of.replace(/e$/, "");
    return word === of || (of.length > 2 && word.startsWith(stem) && endings.includes(word.slice(stem.length)));
  }
  const startsWith = (words, phrase) => phrase.every((word, at) => isForm(words[at], word));
  const words = [...asked];
  const named = takeGames(words, games);
  const idle = new Set(fillers.map(folded));
  const says = (word) => !idle.has(word);
  const meanings = Object.entries(synonyms).flatMap(([ours, theirs]) => theirs.map((said) => [wordsOf(said), folded(ours)]));

  const terms = new Map();
  for (let at = 0, length; at < words.length; at += length) {
    const meant = meanings.filter(([said]) => startsWith(words.slice(at), said));
    length = Math.max(1, ...meant.map(([said]) => said.length));
    const ours = meant.filter(([said]) => said.length === length).map(([, word]) => word);
    const typed = words.slice(at, at + length).join(" ");
    if (ours.length || says(typed) || !(named.length || words.some(says))) terms.set(typed, [typed, ...ours]);
  }
  const pairs = words.slice(1).flatMap((word, at) => (says(word) || says(words[at]) ? `${words[at]} ${word}` : []));
  const isSaid = (word, among) => among.some((said) => isForm(said, word) || isForm(word, said));
  const spoken = [...terms.values()].map((term) => [term, term.flatMap((way) => way.split(" "))]);
  const heard = [...words, ...spoken.flatMap(([, said]) => said)];
  function raises(topic) {
    const needed = wordsOf(topic); // The API has a name without any: `_`.
    const unsaid = needed.filter((word) => !isSaid(word, heard));
    const used = unsaid.some(says) ? [] : spoken.filter(([, said]) => needed.some((word) => says(word) && isSaid(word, said)));
    return { used: used.map(([term]) => term), share: 1 - unsaid.length / (needed.length || 1) };
  }
  return { named, terms: [...terms.values()], pairs, raises };
}
