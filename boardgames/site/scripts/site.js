// The page around the tables: the size of the text, and printing.
import "./offline/home-screen.js";
import "./tables/host.js";
import "./tables/explorer.js";
import "./cells/loader.js";
import "./offline/controls.js";
import "./offline/other-sites.js";
import "./search/form.js";
import "./tables/screens.js";
import "./tables/first-screen.js";
import "./progress/map.js";
import "./navigation/header.js";
import "./navigation/language.js";

const page = document.documentElement;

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

addEventListener("click", ({ target }) => target.closest(".bg-rules-card [data-action=print]") && print());

// A closed fold is not printed, so answers and a demo's steps are opened for the printer.
addEventListener("beforeprint", () => {
  const folds = document.querySelectorAll(':is(main details:not([class]), [data-part="captions"] details):not([open])');
  for (const fold of folds) fold.open = true;
  addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
});
