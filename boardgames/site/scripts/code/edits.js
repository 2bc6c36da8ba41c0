// One cell's code: the field that it is typed in, and its place in the browser's storage.
import { element } from "../../../table/web/paint.js";

// Until CodeMirror has come, the browser edits the page's own listing.
function listing(pre) {
  function offset(node, at) {
    const before = new Range();
    before.setStart(pre, 0);
    before.setEnd(node, at);
    return before.toString().length + before.cloneContents().querySelectorAll("br, div").length;
  }
  const hasBreaks = () => pre.offsetParent && pre.querySelector("br, div"); // Enter makes these, and no text.
  return {
    text: () => (hasBreaks() ? pre.innerText : pre.textContent).replaceAll("\u00a0", " "),
    replace: (text) => (pre.textContent = text),
    selection() {
      const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
      const inside = pre.contains(anchorNode) && pre.contains(focusNode);
      return inside ? [offset(anchorNode, anchorOffset), offset(focusNode, focusOffset)] : [0, 0];
    },
  };
}

export function editable(root, original, { load, prefix, stored, write, signal, words, say, run, changed, restored }) {
  const key = prefix + root.dataset.cell;
  const [pre, reset] = ["pre[contenteditable]", "[data-reset]"].map((selector) => root.querySelector(selector));
  const regret = element("button", { type: "button", textContent: words.bringBack, hidden: true });
  const kept = () => stored(key)[key] ?? null;
  const unfold = () => root.querySelector("details.code")?.setAttribute("open", "");
  const early = listing(pre);
  let field = early;
  let known = null; // What was stored when this page last looked.
  let upgrading, givenUp;

  const isEdited = () => field.text() !== original;
  const mark = () => (reset.hidden = !root.toggleAttribute("data-edited", isEdited()));

  // If another tab has written meanwhile, its code is not written over, but can be brought back.
  function save() {
    const value = isEdited() ? field.text() : null;
    mark();
    changed();
    if (value === known) return;
    if (kept() !== known && kept() !== null) offer(kept());
    const outcome = write([["swap", key, value, kept()]]);
    known = value;
    if (outcome !== "saved") say(words[outcome]);
  }

  function offer(text) {
    givenUp = text;
    regret.hidden = false;
  }

  const replace = (text) => (field.replace(text), save());

  function follow() {
    if (kept() === known) return;
    if (isEdited() && kept() === null) offer(field.text());
    known = kept();
    field.replace(known ?? original);
    mark();
    if (isEdited()) unfold();
  }

  const edit = () =>
    (upgrading ??= load("editor.js").then(
      ({ editor }) => (field = editor(pre, early.text(), early.selection(), { words, changed: save, run })),
      (error) => ((upgrading = undefined), Promise.reject(error)),
    ));

  reset.after(regret);
  reset.addEventListener("click", () => {
    offer(field.text());
    replace(original);
    restored();
    say(words.startedOver);
    regret.focus();
  });
  regret.addEventListener("click", () => {
    const [text, now] = [givenUp, isEdited() && field.text()];
    regret.hidden = true;
    replace(text);
    if (now) offer(now);
    say();
    root.querySelector("[data-run]").focus();
  });
  pre.addEventListener("input", save);
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => (follow(), changed()), { signal });
  // What was typed before this script came is newer than what is stored.
  if (isEdited()) queueMicrotask(save);
  else follow();
  return { text: () => field.text(), isEdited, edit, replace, reveal: (line) => (unfold(), edit().then(() => field.reveal(line))) };
}
