// On a short screen the header scrolls with the page. If the table that a page opens on needs its room, it gets it.
import { onPage } from "../navigation/visit.js";

function makeRoom(opening, screen) {
  if (getComputedStyle(document.querySelector("header")).position === "sticky") return;
  const spare = (opening.querySelector("p") ?? screen).getBoundingClientRect().top; // A rule stays in sight.
  const lacking = Math.floor(screen.getBoundingClientRect().bottom - innerHeight);
  if (lacking > 0 && lacking <= spare + 1) scrollBy(0, lacking);
}

onPage((signal) => {
  const opening = document.querySelector("#watch");
  const screen = opening?.nextElementSibling.querySelector(".bg-screen");
  if (!screen) return;
  const watcher = new ResizeObserver(() => makeRoom(opening, screen));
  watcher.observe(screen);
  signal.addEventListener("abort", () => watcher.disconnect());
});
