// The kept copies of the book, as a page can find them.
import { BOOK, SCRIPT } from "../shared/book.js";
import { anyWholeCopy, wanted } from "./caches.js";
import { filesAt } from "../shared/paths.js";
import { messages } from "../shared/messages.js";

const { lang } = document.documentElement;
const FOLDERS = JSON.parse(document.querySelector("#keep-offline").dataset.folders); // The editions', by language.
const SITE = BOOK.slice(0, BOOK.length - FOLDERS[lang.split("-")[0]].length);
export const BOOKS = Object.values(FOLDERS).map((folder) => SITE + folder);
export const WORKER = `${SITE}offline.js`;

export const newest = (registration) => registration.installing ?? registration.waiting ?? registration.active;
const isOurs = (worker) => BOOKS.some((book) => worker?.scriptURL === `${book}offline.js`);

// This book's own, and not that of another site at or above its address.
export async function registered() {
  try {
    const found = await navigator.serviceWorker.getRegistration(BOOK);
    return isOurs(newest(found)) ? found : undefined;
  } catch {
    return undefined; // There is none, or this browser allows none.
  }
}

export async function dismissIdleWorkers() {
  const books = await wanted(BOOKS);
  for (const found of await navigator.serviceWorker.getRegistrations()) {
    if (isOurs(newest(found)) && !books.some((book) => book.startsWith(found.scope))) await found.unregister();
  }
}

// `copies` has each edition's whole copy, if there is one.
function inWhichLanguages(copies) {
  if (copies.every(Boolean)) return messages.kept;
  const names = Object.keys(FOLDERS).map((code) => new Intl.DisplayNames(lang, { type: "language" }).of(code));
  const those = (kept, type) => new Intl.ListFormat(lang, { type }).format(names.filter((_, at) => Boolean(copies[at]) === kept));
  return messages.keptIn.replace("{kept}", those(true, "conjunction")).replace("{others}", those(false, "disjunction"));
}

// Whether this edition is `asked` for and `unfinished`, whether this page is `kept`, and the sentence for it all.
export async function offlineStatus() {
  if (!(await registered())) return {};
  const [books, ...copies] = await Promise.all([wanted(BOOKS), ...BOOKS.map(anyWholeCopy)]);
  const own = copies[BOOKS.indexOf(BOOK)];
  if (!books.length) return { asked: true, told: messages.partlyKept };
  if (!books.includes(BOOK)) return { told: copies.some(Boolean) ? inWhichLanguages(copies) : undefined };
  if (!own) return { asked: true, unfinished: true };
  const has = (address) => filesAt(address).some((file) => own.has(file));
  if (has(SCRIPT) && has(location.href)) return { asked: true, kept: true, told: inWhichLanguages(copies) };
  const reloads = isOurs(navigator.serviceWorker.controller) && has(location.href);
  return { asked: true, kept: reloads, told: reloads ? messages.keptDiffers : messages.otherKept };
}
