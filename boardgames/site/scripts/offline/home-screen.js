// Apple gives an app on the home screen storage of its own. Only its browsers have `navigator.standalone`.
import { EVERYTHING, SETTINGS } from "../../../table/web/keys.js";
import { element } from "../../../table/web/paint.js";
import { stored } from "../../../table/web/storage.js";
import { onPage } from "../navigation/visit.js";
import { messages } from "../shared/messages.js";

// Found at the launch, before any table has written.
let startsEmpty = navigator.standalone && Object.keys(stored(EVERYTHING)).every((key) => SETTINGS.includes(key));

function notice(textContent, ...controls) {
  const made = element("div", { id: "own-storage", className: "admonition" });
  made.setAttribute("role", "note");
  made.append(element("p", { textContent }), ...controls);
  return made;
}

onPage(() => {
  const [table, link] = ["#progress[data-table]", "#to-progress"].map((selector) => document.querySelector(selector));
  if (table && "standalone" in navigator) table.before(notice(navigator.standalone ? messages.inApp : messages.beforeApp));
  else if (link && startsEmpty) {
    const close = element("button", { type: "button", textContent: messages.understood, onclick: () => close.parentNode.remove() });
    document.querySelector("main").prepend(notice(messages.inApp, element("a", { href: link.href, textContent: messages.toImport }), close));
  }
  startsEmpty = false;
});
