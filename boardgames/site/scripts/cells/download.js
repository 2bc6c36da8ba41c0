// The page's notebook, as a download.
import { element } from "../../../table/web/paint.js";
import { saveFile } from "../../../table/web/export.js";
import { explain } from "../shared/explain.js";
import { asFailure, download } from "../shared/fetching.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

let link, original, change;

// Chromium sends a link's download past the service worker, so a kept book's notebook is fetched here too.
async function save(event) {
  const changing = event.target === link && change;
  if (!changing && !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  try {
    const response = await download(link.href);
    const content = changing ? JSON.stringify(changing(await response.json()), null, 1) : await response.blob();
    saveFile(link.href.split("/").pop(), new Blob([content], { type: "application/octet-stream" })); // Safari would add .txt to text.
  } catch (error) {
    link.parentNode.querySelector("[aria-live]").textContent = explain(messages, "notDownloaded", asFailure(error));
  }
}

// With a function that changes the notebook, the link gives that, and the original gets a link of its own.
export function offerNotebook(changing, { withEdits, withoutEdits }) {
  if (!link || Boolean(changing) === Boolean(change)) return;
  change = changing;
  original ??= element("a", { href: link.href, download: "", textContent: withoutEdits, title: link.textContent, onclick: save });
  link.textContent = change ? withEdits : original.title;
  if (change) link.after(original);
  else original.remove();
}

onPage(() => {
  [link, original, change] = [document.querySelector("footer a[download]")];
  link?.addEventListener("click", save);
});
