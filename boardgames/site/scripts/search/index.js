// Pagefind's index of the book's passages, which site/search.py writes.
import { asFailure, checkWebAssembly, download, examine, failure } from "../shared/fetching.js";
import { folded } from "./question.js";

// Passages are short, so their length and a word's repeats say little. A word in a title says much.
const RANKING = { termSimilarity: 6, termSaturation: 0.8, pageLength: 0.3, metaWeights: { title: 1.2, topics: 0.8 } };
const PREFIX_SHARE = 0.5;

// Pagefind's own files are gzipped, unless the host has seen to that. Unpacking them here tests their checksums.
async function read(address) {
  const body = await (await download(address)).blob().catch(() => Promise.reject(failure("noConnection", address)));
  if (address.endsWith(".json") || (await body.slice(0, 8).text()) === "pagefind") return body;
  const unpacked = new Response(body.stream().pipeThrough(new DecompressionStream("gzip")));
  return unpacked.arrayBuffer().catch(() => Promise.reject(failure("damaged", address)));
}

async function load(script) {
  try {
    return await import(script);
  } catch (error) {
    throw (await examine(script)) ?? (error instanceof SyntaxError ? failure("tooOld") : failure("noConnection", script));
  }
}

// Gives the guide (the games, the passages and the vocabulary) and `find`. Both reject with a failure.
export async function openIndex(folder) {
  if (location.protocol === "file:") throw failure("needsServer");
  checkWebAssembly();
  const [library, guideFile] = await Promise.all([load(`${folder}pagefind.js`), read(`${folder}guide.json`)]);
  const guide = JSON.parse(await guideFile.text());

  let lost;
  library.fetchWith(async (address) => {
    const body = await read(address.split("?")[0]).catch((cause) => Promise.reject((lost = cause)));
    return new Response(body);
  });
  const checked = async (asked) => {
    const answer = await asked.catch((error) => void (lost ??= asFailure(error)));
    if (lost) throw lost;
    return answer;
  };
  const pagefind = library.createInstance({ basePath: folder, baseUrl: "/", noWorker: true, ranking: RANKING });
  const search = async (text) => (await checked(pagefind.search(text))).results;

  const passages = new Map();
  for (const { id, data } of await search(null)) {
    const { url, content, meta } = await checked(data());
    const passage = guide.passages[parseInt(url.slice(1))];
    passages.set(id, Object.assign(passage, { words: content.split(/\s+/), all: folded([content, meta.title, meta.topics].join(" ")) }));
  }

  // The passages that hold a word or a phrase in any inflection, each with its score and the places of the words.
  // Left to itself, Pagefind takes "5" for "50" and "xylophone" for "x". Only an `unfinished` word may be a beginning.
  async function find(text, unfinished = false) {
    const exact = new Map((await search(`"${text}"`)).map((result) => [result.id, result]));
    const found = new Map();
    if (!exact.size && !unfinished) return found;
    const beginning = new RegExp(`(^|[^\\p{L}\\d])${text.slice(0, Math.max(5, text.length - 3))}`, "u");
    for (const { id, score, words } of await search(text)) {
      const passage = passages.get(id);
      if (exact.has(id)) found.set(passage, { score, places: text.includes(" ") ? exact.get(id).words : words });
      else if (!exact.size && beginning.test(passage.all)) found.set(passage, { score: score * PREFIX_SHARE, places: words });
    }
    return found;
  }
  return { ...guide, find };
}
