// The page around the tables: the theme, the ticks in the contents and keeping the book offline.
import "./host.js";
import "./explorer.js";
import { words } from "./words.js";
import { stored, storageEffects } from "../../table/web/storage.js";
import { STORAGE_CHANGED } from "../../table/web/table.js";

const page = document.documentElement;
const bookRoot = new URL(page.dataset.content_root, location.href);

document.querySelector("#theme").addEventListener("click", () => {
  const dark = page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  storageEffects.store("boardgames/theme", (page.dataset.theme = dark ? "light" : "dark"));
});

const contents = document.querySelector("#contents");
const puzzles = JSON.parse(contents.querySelector("script").textContent);
function tickContents() {
  const solved = stored(contents.dataset.solved);
  for (const link of contents.querySelectorAll("li > a")) {
    const ids = puzzles[link.pathname.slice(bookRoot.pathname.length).replace(/\.html$/, "")] ?? [];
    const done = ids.filter((id) => contents.dataset.solved + id in solved).length;
    if (done) link.dataset.ticks = done === ids.length ? "✓" : `${done}/${ids.length}`;
    else delete link.dataset.ticks;
  }
}
tickContents();
for (const type of ["storage", STORAGE_CHANGED]) addEventListener(type, tickContents);

const showCurrent = () => {
  const current = contents.querySelector("a.current");
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
};
showCurrent();
contents.addEventListener("toggle", showCurrent);

const keep = document.querySelector("#keep-offline");
function tellOffline(state, text) {
  page.dataset.offline = state;
  keep.nextElementSibling.textContent = text;
}
const tellKept = () => tellOffline("kept", words.kept);
keep.addEventListener("click", async () => {
  tellOffline("saving", words.saving);
  try {
    const registration = await navigator.serviceWorker.register(new URL("offline.js", bookRoot), { updateViaCache: "none" });
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error(worker.state);
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    tellKept();
  } catch {
    tellOffline("failed", words.notKept);
  }
});
try {
  if (navigator.serviceWorker?.controller?.scriptURL === new URL("offline.js", bookRoot).href) tellKept();
} catch {
  // Storage is blocked, and service workers with it.
}
