// A rule's box and the rules card carry a table in a template. Only a reader whose own rules change them gets it.
import { RULES } from "../../../table/web/keys.js";
import { element } from "../../../table/web/paint.js";
import { read } from "../../../table/web/storage.js";

export function addAmendments() {
  for (const template of document.querySelectorAll("template[data-amends]")) {
    const { amends, options, flag } = template.dataset;
    if (!new RegExp(`\\b(${options})=`).test(read(RULES + amends))) continue;
    template.replaceWith(template.content);
    for (const screen of document.querySelectorAll(".bg-screen")) screen.append(element("p", { className: "bg-flag", textContent: flag }));
  }
}
