// An explorer on the site: its frames were drawn when the book was built, and the controls choose one.

for (const data of document.querySelectorAll(".explorer > script")) {
  const explorer = data.parentNode;
  let exported;
  explorer.addEventListener("input", () => {
    exported ??= JSON.parse(data.textContent);
    let at = 0;
    explorer.querySelectorAll("input, select").forEach((input, index) => {
      const { settings } = exported.controls[index];
      at = at * settings.length + Number(input.value);
      if (input.type === "range") input.ariaValueText = input.nextElementSibling.textContent = settings[input.value];
    });
    explorer.querySelector(".frame").innerHTML = exported.frames[at];
  });
}
