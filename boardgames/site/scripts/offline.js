// The service worker. The build defines RELEASE, and in FILES its downloads: each has a path, a size and a
// hash, and the pack also lists the files that it `holds`. A release is saved whole, and only then replaces the last.
import { cachesOf, family, forget, LIST, wholeCopy } from "./copies.js";
import { droppedByHost } from "./dropped.js";
import { asFailure, download, failure } from "./fetching.js";
import { fileAt } from "./paths.js";

const BOOK = registration.scope;
const CACHE = family(BOOK) + RELEASE;
const DOWNLOADS = FILES.downloads;
const PATHS = DOWNLOADS.flatMap(({ path, holds }) => holds?.map(([held]) => held) ?? path);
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
const news = new BroadcastChannel(family(BOOK));

async function hashOf(blob) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()))));
}

async function read(response, path, report) {
  const chunks = [];
  const reader = response.body.getReader();
  const next = () => reader.read().catch(() => Promise.reject(failure("noConnection", path)));
  for (let size = 0, chunk; (chunk = (await next()).value); report((size += chunk.length))) chunks.push(chunk);
  return new Blob(chunks);
}

// From an earlier release if it has not changed, or else from the browser's cache, or else from the host.
async function obtain({ path, hash }, signal, report) {
  const sources = [
    () => caches.match(BOOK + path),
    () => download(BOOK + path, { signal }),
    () => download(BOOK + path, { signal, cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const blob = response && (await read(response, path, report));
    if (blob && (await hashOf(blob)) === hash) return blob;
  }
  throw failure("damaged", path);
}

async function unpack(pack, holds) {
  const bytes = await new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let end = 0;
  return holds.map(([path, size]) => [path, bytes.slice(end, (end += size))]);
}

async function fill(signal) {
  const cache = await caches.open(CACHE);
  const total = DOWNLOADS.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let told = 0;
  const report = (size) => {
    if (Date.now() - told < 100) return;
    told = Date.now();
    news.postMessage({ share: (done + size) / total });
  };
  for (const file of DOWNLOADS) {
    const blob = await obtain(file, signal, report);
    for (const [path, body] of file.holds ? await unpack(blob, file.holds) : [[file.path, blob]]) {
      signal.throwIfAborted();
      const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
      await cache.put(BOOK + path, new Response(body, { headers: { "Content-Type": type } }));
    }
    done += file.size;
  }
  await cache.put(BOOK + LIST, new Response(JSON.stringify(PATHS)));
}

async function save() {
  const stopping = new AbortController();
  news.onmessage = ({ data }) => data.stop && stopping.abort();
  try {
    if (!(await wholeCopy(BOOK, CACHE))) await fill(stopping.signal);
  } catch (error) {
    await caches.delete(CACHE);
    const failed = error.name === "QuotaExceededError" ? failure("noSpace") : asFailure(error);
    if (!stopping.signal.aborted) news.postMessage({ failed });
    throw error;
  }
}

const announce = () => clients.claim().then(() => news.postMessage({ saved: true }));

async function activate() {
  for (const name of await cachesOf(BOOK)) if (name !== CACHE) await caches.delete(name);
  await announce();
}

// A page from a copy with holes in it could name files that the host no longer has, so then the host comes first.
async function answer(request, path) {
  const kept = await caches.match(BOOK + path, { cacheName: CACHE });
  if (kept && (!path.endsWith(".html") || (await wholeCopy(BOOK, CACHE)))) return kept;
  return fetch(request).catch(() => kept ?? Response.error());
}

async function obeyHost(page) {
  const dropped = await droppedByHost(BOOK);
  if (dropped) {
    await forget(BOOK, registration);
    news.postMessage({ forgotten: true });
  }
  page.postMessage({ dropped });
}

let mending;
const mend = () => (mending ??= save().then(announce).finally(() => (mending = undefined)));

addEventListener("install", (event) => event.waitUntil(save().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "mend" ? mend() : obeyHost(event.source)));
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  // An edition's Python lies in the folder above its own.
  const above = () => fileAt(url, new URL("..", BOOK).href, (path) => PATHS.includes(`../${path}`))?.replace(/^/, "../");
  const path = method === "GET" && (fileAt(url, BOOK, (path) => PATHS.includes(path)) ?? above());
  if (path) event.respondWith(answer(event.request, path));
});
