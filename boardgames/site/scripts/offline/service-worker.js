// The service worker, which serves every edition and knows no release. The build defines EDITIONS: their folders,
// and the way from this script to the site.
import { answer } from "./responses.js";
import { family, forget, wanted } from "./caches.js";
import { removedFromHost } from "./book-removed.js";
import { asFailure } from "../shared/fetching.js";
import { saveNewest } from "./saving.js";

const SITE = new URL(EDITIONS.site, location.href).href;
const BOOKS = EDITIONS.folders.map((folder) => SITE + folder);
// Browsers end a worker whose event lasts long: Firefox after a minute. So a page keeps sending short ones.
const EVENT_MS = 20_000;
const REPORT_MS = 100;
const jobs = new Map();

// Gives the news of how it has ended.
async function renew(book, signal, report) {
  try {
    await saveNewest(book, signal, report);
    return { saved: true };
  } catch (error) {
    if (!(await removedFromHost(book, signal))) return { failed: asFailure(error) };
    await forget(book);
    return { removed: true };
  }
}

async function work(book) {
  if (!(await wanted([book])).length) return;
  const [news, stopping] = [new BroadcastChannel(family(book)), new AbortController()];
  news.onmessage = ({ data }) => data.stop && stopping.abort();
  let told = { at: 0 };
  function report(share) {
    if (share === told.share && Date.now() - told.at < REPORT_MS) return;
    told = { share, at: Date.now() };
    news.postMessage({ share });
  }
  const ending = await renew(book, stopping.signal, report);
  if (!stopping.signal.aborted) news.postMessage(ending);
  news.close();
}

function goOn(book) {
  if (!jobs.has(book)) jobs.set(book, navigator.locks.request(family(book), () => work(book)).finally(() => jobs.delete(book)));
  return jobs.get(book);
}

// A message that is an edition's address is about that one, and any other about them all.
function onMessage(event) {
  const books = BOOKS.includes(event.data) ? [event.data] : BOOKS;
  event.waitUntil(Promise.race([Promise.all(books.map(goOn)), new Promise((resolve) => setTimeout(resolve, EVENT_MS))]));
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => (event.waitUntil(clients.claim()), BOOKS.forEach(goOn)));
addEventListener("message", onMessage);
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(answer(BOOKS, event.request));
});
