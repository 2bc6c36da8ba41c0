// The versions of a cell's code that Start over, another tab or an import has set aside. Only the reader deletes one.
import { element } from "../../../table/web/paint.js";

export function otherVersions(prefix, { onStored, signal, stored, store, messages, swap, done }) {
  const list = element("div");
  let found; // So that typing does not go through the whole store.
  const entries = () => (found ??= Object.entries(stored(prefix)).sort());
  onStored([prefix], () => (found = undefined), signal);
  const keysOf = (text) => entries().filter(([, value]) => value === text).map(([key]) => key);
  const button = (textContent, onclick) => element("button", { type: "button", textContent, onclick });
  const rows = new Map();
  let standing, edited;

  function drop(text) {
    store(keysOf(text).map((key) => ["swap", key, null, text]));
    show(standing, edited);
    done();
  }

  function row(text) {
    const [whole, fold, code] = [element("div", { className: "keys" }), element("details"), element("div", { className: "highlight" })];
    const use = button("", () => (swap(text), drop(text)));
    const remove = button(messages.deleteVersion, () => (offer(question, yes, keep), keep.focus()));
    const question = element("span", { textContent: messages.reallyDelete });
    const keep = button(messages.keepVersion, () => (offer(use, remove), remove.focus()));
    const yes = button(messages.yesDelete, () => drop(text));
    const offer = (...controls) => whole.replaceChildren(fold, ...controls);
    question.setAttribute("role", "alert");
    fold.style.width = question.style.width = "100%";
    code.append(element("pre", { textContent: text, translate: false }));
    fold.append(element("summary", { textContent: messages.otherVersion }), code);
    offer(use, remove);
    return { whole, use };
  }

  function show(...now) {
    [standing, edited] = now;
    const texts = new Set(entries().map(([, text]) => text));
    texts.delete(standing);
    for (const [text, { whole }] of rows) if (!texts.has(text)) (whole.remove(), rows.delete(text));
    for (const text of texts) {
      if (!rows.has(text)) list.prepend(rows.set(text, row(text)).get(text).whole);
      rows.get(text).use.textContent = edited ? messages.swapVersion : messages.bringBack;
    }
  }

  const add = (text) => keysOf(text).length || store([["append", prefix, text]]);
  return { list, show, add, focus: (text) => rows.get(text).use.focus() };
}
