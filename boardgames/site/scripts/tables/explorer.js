// An explorer on the site: its frames were drawn when the book was built, and the controls choose one.
import { followControls } from "../../../table/web/explorer-controls.js";
import { onPage } from "../navigation/visit.js";

function explore(data, signal) {
  const explorer = data.parentNode;
  let frames;
  const follow = followControls(explorer, (indices, place) => {
    frames ??= JSON.parse(data.textContent).frames;
    explorer.querySelector(".frame").innerHTML = frames[place];
  });
  // A control can change with no event: before this script has run, and when Back or a reload restores it.
  follow();
  addEventListener("pageshow", () => setTimeout(follow), { signal });
}

onPage((signal) => document.querySelectorAll(".explorer > script").forEach((data) => explore(data, signal)));
