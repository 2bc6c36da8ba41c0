// What the service worker gives for an address. `books` has each edition's address, the site's own first.
import { cachesOf, wholeCopy } from "./caches.js";
import { isPage } from "../shared/fetching.js";
import { asFolder, filesAt } from "../shared/paths.js";

async function find(books, address) {
  for (const book of books) {
    for (const cacheName of await cachesOf(book)) {
      for (const file of filesAt(address)) {
        const response = await caches.match(file, { cacheName });
        if (response) return { response, file, isWhole: () => wholeCopy(book, cacheName) };
      }
    }
  }
}

// In place of the browser's error page: a kept edition's 404.html, which is told where the reader can go on.
async function standIn(books, address) {
  const folder = asFolder(address);
  const asked = books.findLast((book) => folder.startsWith(book));
  for (const book of [asked, ...books]) {
    const notice = await find([book], `${book}404.html`);
    if (!notice) continue;
    if (book !== asked && folder === books[0]) return Response.redirect(book); // The site's address has no language.
    const twin = await find([book], book + folder.slice(asked.length));
    const told = `data-front="${book}index.html" data-twin="${twin?.file ?? ""}"${book === asked ? "" : " data-not-kept"}`;
    const html = (await notice.response.text()).replace("<main", () => `<main ${told}`);
    return new Response(html, { status: book === asked ? 404 : 503, headers: notice.response.headers });
  }
}

// A page from a copy with holes in it could name files that the host no longer has, so then the host comes first.
export async function answer(books, request) {
  const kept = await find(books, request.url);
  if (kept && (!isPage(kept.response) || (await kept.isWhole()))) return kept.response;
  const otherwise = async () => kept?.response ?? (request.mode === "navigate" && (await standIn(books, request.url)));
  return fetch(request).catch(async () => (await otherwise()) || Response.error());
}
