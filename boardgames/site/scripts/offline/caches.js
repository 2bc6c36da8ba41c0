// What the page and the service worker agree on. Each release of an edition is kept in a cache of its own, and an
// edition that has any cache is one that the reader wants kept. `book` is an edition's address.

export const family = (book) => `boardgames ${book} `; // It also names the edition's channel and its lock.
export const LIST = "offline.js?files"; // A cache's last entry: the paths of all the others.

export const cachesOf = async (book) => (await caches.keys()).filter((name) => name.startsWith(family(book)));

export async function wanted(books) {
  const names = await caches.keys();
  return books.filter((book) => names.some((name) => name.startsWith(family(book))));
}

// Opening a cache that has just been deleted makes it anew, which would look like the wish to keep it.
const apartFromDeleting = (book, mode, work) => navigator.locks.request(`${family(book)}deleting`, { mode }, work);

export const forget = (book, butFor) =>
  apartFromDeleting(book, "exclusive", async () => {
    for (const name of await cachesOf(book)) if (name !== butFor) await caches.delete(name);
  });

export const addressesIn = async (cache) => new Set((await cache.keys()).map(({ url }) => url));

// The addresses in that cache, if it has all of its release. A browser may remove any part at any time.
export const wholeCopy = (book, cacheName) => apartFromDeleting(book, "shared", () => addressesIfWhole(book, cacheName));

async function addressesIfWhole(book, cacheName) {
  const paths = await (await caches.match(book + LIST, { cacheName }))?.json();
  if (!paths) return undefined;
  const held = await addressesIn(await caches.open(cacheName));
  if (!held.size) await caches.delete(cacheName); // The browser has removed it just now, and opening it has made it anew.
  return paths.every((path) => held.has(new URL(path, book).href)) ? held : undefined;
}

export const anyWholeCopy = async (book) => (await Promise.all((await cachesOf(book)).map((name) => wholeCopy(book, name)))).find(Boolean);
