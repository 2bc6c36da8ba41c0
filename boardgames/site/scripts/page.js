// The page around the tables: the theme, the size of the text, the contents and printing.
import "./host.js";
import "./explorer.js";
import "./keep.js";
import "./search.js";
import "./screens.js";
import "./ticks.js";
import { write } from "../../table/web/storage.js";

const page = document.documentElement;

document.querySelector("#theme").addEventListener("click", () => {
  const dark = page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  write([["store", "boardgames/theme", (page.dataset.theme = dark ? "light" : "dark")]]);
});

// Safari does not pass the system's text size on to rem. The stylesheet gives it to the head.
const USUAL_SYSTEM_PX = 17;
function followSystemText() {
  const scale = parseFloat(getComputedStyle(document.head).fontSize) / USUAL_SYSTEM_PX;
  page.style.fontSize = scale > 1 ? `${100 * scale}%` : "";
  page.toggleAttribute("data-large-text", scale > 1.3); // Media queries do not see this size.
}
if (CSS.supports("font", "-apple-system-body")) {
  followSystemText();
  document.addEventListener("visibilitychange", followSystemText);
}

// The link that opens the contents without a script becomes a button, which leaves the address alone.
const link = document.querySelector("#menu");
const menu = Object.assign(document.createElement("button"), { id: link.id, type: "button", textContent: link.textContent });
const contents = document.querySelector("#contents");
const isOpen = () => menu.getAttribute("aria-expanded") === "true";
function showContents(open) {
  if (!open && document.activeElement.closest("#contents, #shade")) menu.focus();
  menu.setAttribute("aria-expanded", open);
  const current = contents.querySelector("a.current");
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
}
menu.setAttribute("aria-controls", contents.id);
link.replaceWith(menu);
showContents(false);
menu.addEventListener("click", () => showContents(!isOpen()));
document.querySelector("#shade").addEventListener("click", (event) => (event.preventDefault(), showContents(false)));
addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && showContents(false));
addEventListener("focusin", ({ target }) => isOpen() && target.closest("main, footer") && showContents(false));
addEventListener("pagehide", () => showContents(false));

// A closed fold is not printed, so answers and a demo's steps are opened for the printer.
addEventListener("beforeprint", () => {
  const folds = document.querySelectorAll(':is(main details:not([class]), [data-part="captions"] details):not([open])');
  for (const fold of folds) fold.open = true;
  addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
});
