// Getting the reader's things out of the browser, none of which needs Python.
import { EVERYTHING, WARNED } from "./keys.js";
import { element } from "./paint.js";
import { button, row } from "./status.js";
import { isNearlyFull, read, stored, write } from "./storage.js";

const FILE = "boardgames-progress.json";
let asker, measured;

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Safari adds the ending of a file's type to its name, if the two disagree.
const TYPES = { json: "application/json", csv: "text/csv" };
export const download = (name, text) => saveFile(name, new Blob([text], { type: TYPES[name.split(".").at(-1)] ?? "text/plain" }));

// Gives the sentence that says what was done. storage/importing.py reads the file.
export function exportAll(messages) {
  const kept = Object.entries(stored(EVERYTHING)).filter(([key]) => key !== WARNED);
  const entries = Object.fromEntries(kept.sort().map(([key, value]) => [key.slice(EVERYTHING.length), value]));
  download(FILE, `${JSON.stringify({ format: "boardgames progress", version: 2, entries }, null, 1)}\n`);
  return (kept.length ? messages.exported : messages.exportedNothing).replace("{file}", FILE);
}

// At the foot of the table, with the offer of an export. Gives its paragraph.
function notice(root, text, messages) {
  const box = element("div", { className: "bg-notice", role: "note" });
  const told = element("p", { textContent: text });
  const exporting = button(messages.export, () => (told.textContent = exportAll(messages)));
  box.append(told, row(exporting, button(messages.understood, () => box.remove())));
  root.append(box);
  return told;
}

// After something has been stored. The room that is left is measured once a visit.
export function tellOfRisks(root, messages) {
  if (!measured && isNearlyFull()) {
    notice(root, messages.nearlyFull, messages);
    root.querySelector("[role=status]").append(element("p", { textContent: messages.seeNotice, className: "bg-detail" }));
  }
  measured = true;
  askToKeep(root, messages);
}

// Ask the browser to keep what is stored. If it will not, say so until that has been seen.
async function askToKeep(root, messages) {
  if (asker?.isConnected || read(WARNED)) return;
  asker = root;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  const told = notice(root, messages.mayForget, messages);
  const watcher = new IntersectionObserver(
    (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      write([["store", WARNED, "yes"]]);
      watcher.disconnect();
    },
    { threshold: 0.9 },
  );
  watcher.observe(told);
}
