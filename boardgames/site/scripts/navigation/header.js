// The header's controls: the contents, the theme and the search box.
import { THEME } from "../../../table/web/keys.js";
import { write } from "../../../table/web/storage.js";
import { onPage } from "./visit.js";

const page = document.documentElement;

function switchTheme() {
  const dark = page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  write([["store", THEME, (page.dataset.theme = dark ? "light" : "dark")]]);
}

// The link that opens the contents without a script becomes a button, which leaves the address alone.
function menuButton() {
  const link = document.querySelector("#menu");
  const button = Object.assign(document.createElement("button"), { id: link.id, type: "button" });
  button.setAttribute("aria-label", link.getAttribute("aria-label"));
  button.setAttribute("aria-controls", "contents");
  button.append(...link.childNodes);
  link.replaceWith(button);
  return button;
}

function runContents(signal) {
  const [menu, contents] = [menuButton(), document.querySelector("#contents")];
  const ownMap = contents.querySelector(":scope > .map"); // On any page of a game, the contents open at its map.
  const isOpen = () => menu.getAttribute("aria-expanded") === "true";
  function show(open) {
    if (!open && document.activeElement.closest("#contents, #shade")) menu.focus();
    menu.setAttribute("aria-expanded", open);
    const sought = ownMap ? (ownMap.querySelector(".current") ?? ownMap.querySelector("[data-next]")) : contents.querySelector(".current");
    if (sought) contents.scrollTop += sought.getBoundingClientRect().top - innerHeight / 2;
  }
  show(false);
  menu.addEventListener("click", () => show(!isOpen()));
  document.querySelector("#shade").addEventListener("click", (event) => (event.preventDefault(), show(false)));
  addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && show(false), { signal });
  addEventListener("focusin", ({ target }) => isOpen() && target.closest("main, footer") && show(false), { signal });
  addEventListener("pagehide", () => show(false), { signal });
}

// The stylesheet opens the box for as long as it has the focus.
function runSearch() {
  const form = document.querySelector("header form");
  const close = () => document.activeElement.blur();
  // Safari gives a button no focus, so the box would close before Cancel had its click.
  form.querySelector("button").addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("reset", close);
  form.addEventListener("keydown", ({ key }) => key === "Escape" && close());
}

onPage((signal) => {
  document.querySelector("#theme").addEventListener("click", switchTheme);
  runContents(signal);
  runSearch();
});
