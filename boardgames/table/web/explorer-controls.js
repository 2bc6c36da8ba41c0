// An explorer's controls, wherever its frames come from.

// Calls `show(indices, place)` when they change. `place` counts through all the settings, the last control fastest.
// Gives a function that looks at them now, and returns that place.
export function followControls(explorer, show) {
  const inputs = [...explorer.querySelectorAll(":scope > label > :is(input, select)")];
  const drawn = (input) => input.querySelector("[selected]")?.value ?? input.defaultValue;
  let shown = String(inputs.map(drawn));
  function follow() {
    const chosen = inputs.map((input) => Number(input.value));
    let place = 0;
    for (const input of inputs) {
      const settings = input.options ?? JSON.parse(input.dataset.settings);
      place = place * settings.length + Number(input.value);
      if (!input.options) input.ariaValueText = input.nextElementSibling.textContent = settings[input.value];
    }
    if (String(chosen) !== shown) show(chosen, place);
    shown = String(chosen);
    return place;
  }
  explorer.addEventListener("input", follow);
  return follow;
}
