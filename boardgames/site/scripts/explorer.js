// An explorer on the site: its frames were drawn when the book was built, and the controls choose one.
import { onPage } from "./visit.js";

function explore(data, signal) {
  const explorer = data.parentNode;
  const inputs = [...explorer.querySelectorAll("input, select")];
  const drawn = (input) => input.querySelector("[selected]")?.value ?? input.defaultValue;
  let shown = String(inputs.map(drawn));
  let exported;

  const follow = () => {
    const chosen = String(inputs.map((input) => input.value));
    if (chosen === shown) return;
    shown = chosen;
    exported ??= JSON.parse(data.textContent);
    let at = 0;
    inputs.forEach((input, index) => {
      const { settings } = exported.controls[index];
      at = at * settings.length + Number(input.value);
      if (input.type === "range") input.ariaValueText = input.nextElementSibling.textContent = settings[input.value];
    });
    explorer.querySelector(".frame").innerHTML = exported.frames[at];
  };

  explorer.addEventListener("input", follow);
  // A control can change with no event: before this script has run, and when Back or a reload restores it.
  follow();
  addEventListener("pageshow", () => setTimeout(follow), { signal });
}

onPage((signal) => document.querySelectorAll(".explorer > script").forEach((data) => explore(data, signal)));
