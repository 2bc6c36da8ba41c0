// The start of every page's head. It is written into the page, because it must run when no other file can be found.
import { RECENT_JOURNALS, THEME } from "../../../table/web/keys.js";
import { explain } from "../shared/explain.js";
import { examine, failure } from "../shared/fetching.js";
import { mendAddress } from "../shared/paths.js";
import { noteReload, reloadIfOutdated } from "./new-release.js";

async function recover(address, unparsed) {
  if (await reloadIfOutdated(address)) return;
  const cause = (await examine(address)) ?? failure(unparsed ? "tooOld" : "noConnection", address);
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const messages = JSON.parse(document.querySelector("#script-messages").textContent);
  const notice = Object.assign(document.createElement("p"), { textContent: explain(messages, "pageBroken", cause) });
  notice.setAttribute("role", "alert");
  notice.className = "admonition";
  document.querySelector("main").prepend(notice);
  notice.scrollIntoView({ block: "center" });
}

mendAddress(document.currentScript.dataset.name);
noteReload();

try {
  const theme = localStorage.getItem(THEME);
  if (theme) document.documentElement.dataset.theme = theme;
  // A table that has a journal must not show its start while the book's script is on its way.
  const ids = localStorage.getItem(RECENT_JOURNALS)?.split("\n").map((name) => `[id="${CSS.escape(name.split("/")[1])}"]`);
  const textContent = `html:not([data-python]) :is(${ids}) > * { visibility: hidden; }`;
  if (ids) document.head.append(Object.assign(document.createElement("style"), { textContent }));
} catch {
  // Storage is blocked, so there is no theme and no journal.
}

let recovering;
function onError({ target, filename, error }) {
  // A page that is sent in place of the script cannot be parsed, and nor can the script by an old browser.
  const unparsed = error instanceof SyntaxError && !error.message.includes("JSON");
  const address = unparsed ? filename : (target.src ?? target.href);
  if (/_live\/page-\w+\/site\./.test(address)) recovering ??= recover(address, unparsed);
}
addEventListener("error", onError, true);
