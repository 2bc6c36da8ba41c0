// Saving an edition's newest release, as site/offline.py lists it. Every piece is stored as it comes, so the work
// can be cut off at any moment and taken up again.
import { addressesIn, anyWholeCopy, family, forget, LIST, wholeCopy } from "./caches.js";
import { download, failure } from "../shared/fetching.js";

const CACHE_MS = 3000; // A WebKit that has no cache on disk asks the host instead, for the whole file at once.
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
};

const unzip = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const hashOf = async (bytes) => btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));

async function receive(address, signal, onChunk = () => {}) {
  const chunks = [];
  const reader = (await download(address, { signal, cache: "no-store" })).body.getReader();
  const next = () => reader.read().catch(() => Promise.reject(failure("noConnection", address)));
  for (let chunk; (chunk = (await next()).value); onChunk()) chunks.push(chunk);
  return new Blob(chunks);
}

// A file that another copy holds, or that a table has already brought into the browser's cache.
async function atHand(address, hash) {
  const cached = () => fetch(address, { cache: "only-if-cached", mode: "same-origin", signal: AbortSignal.timeout(CACHE_MS) });
  for (const source of [() => caches.match(address), cached]) {
    const bytes = await source().then((response) => response?.arrayBuffer()).catch(() => {});
    if (bytes && (await hashOf(bytes)) === hash) return bytes;
  }
}

async function obtainPiece(cache, address, signal, onChunk) {
  const saved = await cache.match(address);
  const zipped = await (saved?.blob() ?? receive(address, signal, onChunk));
  const bytes = await unzip(zipped).catch(() => cache.delete(address).then(() => Promise.reject(failure("damaged", address))));
  if (!saved) await cache.put(address, new Response(zipped));
  return bytes;
}

async function fill(book, cache, downloads, signal, report) {
  const at = (path) => new URL(path, book).href;
  const held = await addressesIn(cache);
  const all = downloads.flatMap(({ pieces }) => pieces);
  for (const { holds, pieces, hash } of downloads) {
    if (holds.every(([path]) => held.has(at(path)))) continue;
    let bytes = holds.length === 1 && (await atHand(at(holds[0][0]), hash));
    if (!bytes) {
      const parts = [];
      for (const piece of pieces) parts.push(await obtainPiece(cache, at(piece), signal, () => report(all.indexOf(piece) / all.length)));
      bytes = await new Blob(parts).arrayBuffer();
    }
    const intact = (await hashOf(bytes)) === hash;
    let end = 0;
    for (const [path, size] of intact ? holds : []) {
      signal.throwIfAborted();
      const headers = { "Content-Type": TYPES[path.split(".").pop()] ?? "application/octet-stream" };
      await cache.put(at(path), new Response(bytes.slice(end, (end += size)), { headers }));
    }
    for (const piece of pieces) await cache.delete(at(piece));
    if (!intact) throw failure("damaged", pieces[0]);
  }
  await cache.put(book + LIST, new Response(JSON.stringify(downloads.flatMap(({ holds }) => holds.map(([path]) => path)))));
}

// A release replaces the last only when it is whole. `report(share)` is called whenever something has arrived.
export async function saveNewest(book, signal, report) {
  const address = `${book}offline.json?${Date.now()}`; // One that no cache has seen.
  const listed = await (await receive(address, signal)).text();
  const { release, downloads } = await Promise.resolve(listed).then(JSON.parse).catch(() => Promise.reject(failure("damaged", address)));
  const name = family(book) + release;
  try {
    if (!(await wholeCopy(book, name))) await fill(book, await caches.open(name), downloads, signal, report);
  } catch (error) {
    if (error.name !== "QuotaExceededError") throw error;
    // The reader's progress needs the room more, and the next page is not to fill it again.
    await ((await anyWholeCopy(book)) ? caches.delete(name) : forget(book));
    throw failure("noSpace");
  }
  await forget(book, name);
}
