// Whether the book has been removed from its host. An error, or no answer at all, says nothing about that.
import { isMissing, isPage } from "../shared/fetching.js";

// A static host that answers for a missing file with some page tags it, as it does any file. A network's sign-in
// page has no such tag, or comes by a redirect.
const lacks = (response) => isMissing(response) || (response.ok && isPage(response) && response.headers.has("ETag"));

export async function removedFromHost(book, signal) {
  const ask = (path, redirect) => fetch(book + path, { cache: "no-store", mode: "same-origin", redirect, signal });
  try {
    if (!lacks(await ask("offline.js", "error"))) return false;
    const front = await ask("index.html", "follow");
    return lacks(front) && !(await front.text()).includes("keep-offline");
  } catch {
    return false;
  }
}
