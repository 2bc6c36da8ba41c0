// The cells that a reader can edit and run. All that they need is loaded at the first touch, or if edits are stored.
import { CODE, CODE_SET_ASIDE } from "../../../table/web/keys.js";
import * as storage from "../../../table/web/storage.js";
import { mount } from "../../../table/web/table.js";
import { SCRIPT } from "../shared/book.js";
import { explain } from "../shared/explain.js";
import { asFailure, examine } from "../shared/fetching.js";
import { links } from "../tables/host.js";
import { offerNotebook } from "./download.js";
import { startPython } from "../python/start.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

let failures = 0; // A browser remembers an address that it could not import, so the next try has another.
function load(name) {
  const address = new URL(name, SCRIPT);
  return import(address + (failures ? `#${failures}` : "")).catch(async (error) => {
    failures++;
    throw new Error(explain(messages, "pageBroken", (await examine(address)) ?? asFailure(error)));
  });
}

onPage((signal) => {
  const data = document.querySelector("#cells");
  if (!data) return;
  const notebook = JSON.parse(data.textContent);
  const [prefix, aside] = [CODE, CODE_SET_ASIDE].map((start) => `${start}${notebook.page}/`);
  const site = { ...storage, aside, links, load, mount, offerNotebook, prefix, signal, startPython, messages };
  let opening;
  const open = () =>
    (opening ??= load("code.js").then(
      ({ openNotebook }) => openNotebook(notebook, site),
      (error) => ((opening = undefined), Promise.reject(error)),
    ));
  for (const cell of document.querySelectorAll("[data-cell]")) {
    const tell = (error) => ((cell.querySelector(".run p").textContent = error.message), (cell.ariaBusy = null));
    const on = (type, selector, what) =>
      cell.addEventListener(type, ({ target }) => target.closest(selector) && open().then((cells) => cells[cell.dataset.cell][what]()).catch(tell));
    on("focusin", "[contenteditable]", "edit");
    on("click", "[data-run]", "run");
    cell.querySelector("[data-run]").addEventListener("click", () => (cell.ariaBusy = "true"));
  }
  const follow = () => Object.keys(storage.stored(prefix, aside)).length && open().catch(() => {});
  storage.afterStored([prefix, aside], () => opening || follow(), signal);
  follow();
});
