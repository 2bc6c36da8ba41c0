// One cell's code: the field that it is typed in, and its place in the browser's storage.
import { otherVersions } from "./versions.js";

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

export function editable(root, original, { aside, load, onStored, prefix, read, stored, write, signal, messages, say, run, changed, restored }) {
  const key = prefix + root.dataset.cell;
  const [pre, reset] = ["pre[contenteditable]", "[data-reset]"].map((selector) => root.querySelector(selector));
  const kept = () => read(key);
  const unfold = () => root.querySelector("details.code")?.setAttribute("open", "");
  const early = listing(pre);
  let field = early;
  let known = null; // What was stored when this page last looked.
  let upgrading, unsaved;

  const isEdited = () => field.text() !== original;
  const done = () => root.querySelector("[data-run]").focus();
  const versions = otherVersions(`${aside}${root.dataset.cell}/`, { onStored, signal, stored, store, messages, swap, done });

  function mark() {
    reset.hidden = !root.toggleAttribute("data-edited", isEdited());
    versions.show(field.text(), isEdited());
  }

  function store(effects) {
    const outcome = write(effects);
    unsaved = outcome !== "saved";
    if (unsaved) say(messages[outcome]);
  }

  // If another tab has written meanwhile, its code is not written over, but set aside.
  function save() {
    const value = isEdited() ? field.text() : null;
    if (value !== known) {
      if (![known, value, null].includes(kept())) versions.add(kept());
      store([["swap", key, value, kept()]]);
      known = value;
    }
    mark();
    changed();
  }

  const replace = (text) => (field.replace(text), save());

  function swap(text, told) {
    say(told);
    if (isEdited()) versions.add(field.text());
    replace(text);
    if (isEdited()) unfold();
    else restored();
  }

  // Another tab's code goes on from this one's, unless it has started over or this one's never reached it.
  function follow() {
    if (kept() !== known) {
      if (isEdited() && (kept() === null || unsaved)) versions.add(field.text());
      known = kept();
      field.replace(known ?? original);
      if (isEdited()) unfold();
    }
    mark();
  }

  const edit = () =>
    (upgrading ??= load("editor.js").then(
      ({ editor }) => (field = editor(pre, early.text(), early.selection(), { messages, changed: save, run })),
      (error) => ((upgrading = undefined), Promise.reject(error)),
    ));

  root.querySelector(".run").after(versions.list);
  reset.addEventListener("click", () => {
    const text = field.text();
    swap(original, messages.startedOver);
    versions.focus(text);
  });
  pre.addEventListener("input", save);
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => (follow(), changed()), { signal });
  // What was typed before this script came is newer than what is stored.
  if (isEdited()) queueMicrotask(save);
  else follow();
  return { text: () => field.text(), isEdited, edit, replace, reveal: (line) => (unfold(), edit().then(() => field.reveal(line))) };
}
