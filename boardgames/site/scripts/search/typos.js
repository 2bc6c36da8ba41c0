// Forgiving one slip in a word: a letter too many, too few or wrong, or two that have changed places.
import { folded, respelt, typedWords, wordsOf } from "./question.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SHORTEST = 4; // Nearly any shorter word is one letter away from another.
const lexicons = new WeakMap();

// Each word that the search knows, with how often the book uses it and how it first writes it.
function lexiconOf({ passages, games, fillers = [], synonyms = {} }) {
  const lexicon = new Map();
  const texts = [...passages.flatMap(({ words, title, topics }) => [...words, title, ...topics]), ...fillers];
  for (const written of [...texts, ...Object.entries({ ...games, ...synonyms }).flat(2)].join(" ").match(/\p{L}+/gu)) {
    const word = folded(written);
    if (!lexicon.has(word)) lexicon.set(word, { uses: 0, written });
    lexicon.get(word).uses++;
  }
  return lexicon;
}

function neighbours(word) {
  const cuts = Array.from({ length: word.length + 1 }, (_, at) => [word.slice(0, at), word.slice(at)]);
  const swapped = cuts.map(([head, tail]) => head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2));
  const others = cuts.flatMap(([head, tail]) => ["", ...LETTERS].flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]));
  return [...swapped, ...others.filter((other) => Math.max(word.length, other.length) >= SHORTEST)];
}

// The book's commonest word that is one slip away. None is sought for a word that the book has, or the start of one.
async function mend(typed, index, lexicon) {
  const word = respelt(typed, index);
  const stems = (index.endings ?? []).filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, -ending.length));
  if (!/^\p{L}{3,30}$/u.test(word) || [...lexicon.keys()].some((known) => known.startsWith(word))) return undefined;
  if (stems.some((stem) => lexicon.has(stem) || lexicon.has(`${stem}e`)) || (await index.find(word)).size) return undefined;
  const near = neighbours(typed).map((other) => respelt(other, index));
  const [best] = near.filter((other) => lexicon.has(other)).sort((one, other) => lexicon.get(other).uses - lexicon.get(one).uses);
  return best;
}

// The words that were `meant`, in the book's spelling. If any had a slip, `mended` is the question to show.
export async function withoutTypos(text, index) {
  if (!lexicons.has(index)) lexicons.set(index, lexiconOf(index));
  const [typed, lexicon] = [typedWords(text), lexicons.get(index)];
  const found = await Promise.all(typed.map((word) => mend(word, index, lexicon)));
  function shown(word) {
    const { written = word } = lexicon.get(found[typed.indexOf(wordsOf(word)[0])]) ?? {};
    return word === word.toLowerCase() ? written.toLowerCase() : written[0].toUpperCase() + written.slice(1);
  }
  return {
    meant: typed.map((word, at) => found[at] ?? respelt(word, index)),
    mended: found.some(Boolean) && text.replace(/[\p{L}\p{M}]+/gu, shown),
  };
}
