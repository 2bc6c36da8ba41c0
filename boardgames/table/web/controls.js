// Turning taps, forms and chosen files into actions.
import { chance } from "./surroundings.js";

const REPEAT_MS = 600;

// tap(action) is for a button. enter(action, empty) is for what was typed or chosen, and resolves once it has been
// answered. Calling `empty` empties the form, unless the reader has gone on typing.
export function listenTo(root, tap, enter) {
  let edits = 0;
  let last;
  root.addEventListener("input", () => edits++);
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-action]");
    if (!button || button.type === "submit") return;
    tap(button.dataset.action);
  });
  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { action, sets } = (event.submitter ?? event.target.querySelector("[type=submit]")).dataset;
    const repeated = last?.action === action && last.edits === edits;
    if (repeated && (!last.answered || event.timeStamp - last.at < REPEAT_MS)) return;
    const values = { chance: chance(), ...valuesOf(event.target) };
    if (sets) values[sets] = "yes";
    const sent = (last = { action, edits, at: event.timeStamp });
    const empty = () => sent.edits === edits && root.querySelector(`[data-action="${action}"]`)?.form.reset();
    await enter(`${action} ${JSON.stringify(values)}`, empty);
    sent.answered = true;
  });
  root.addEventListener("change", async ({ target }) => {
    if (target.form && "live" in target.form.dataset) enter(`typing ${JSON.stringify(valuesOf(target.form))}`);
    if (!target.files?.length) return;
    const read = async (file) => ({ name: file.name, size: file.size, file: file.size > Number(target.dataset.limit) ? "" : await base64(file) });
    const files = await Promise.all([...target.files].map(read));
    target.value = "";
    enter(`${target.dataset.file} ${JSON.stringify(target.multiple ? { files } : files[0])}`);
  });
}

function valuesOf(form) {
  const value = (field) => (field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value);
  return Object.fromEntries([...form.elements].filter((field) => field.name).map((field) => [field.name, value(field)]));
}

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
