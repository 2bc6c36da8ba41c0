// CodeMirror, in place of a cell's listing. It is a file of its own, which only a reader who edits loads.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../../../table/web/paint.js";

const SYMBOLS = `():="_[].,+-*/<>{}#%'!\\`;
// The classes are Pygments', so the page's colours serve both.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.number], class: "s" },
  { tag: tags.comment, class: "c1" },
]);
const LOOK = EditorView.theme({
  "&.cm-focused": { outline: "3px solid var(--accent)" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { border: "0", color: "var(--quiet)", background: "none" },
});

// On a phone most lines wrap. Each goes on to the right of its start, so that its indentation still shows.
const HANGING = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, at) => {
      const { from, text } = doc.line(at + 1);
      const depth = Math.min(text.search(/\S|$/), 16) + 2;
      return Decoration.line({ attributes: { style: `text-indent: -${depth}ch; margin-left: ${depth}ch` } }).range(from);
    }),
  ),
);

// A phone's keyboard has no Tab and no Undo, and hides the symbols.
function keys(view, messages) {
  const onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
  const key = (textContent, command, more) => element("button", { type: "button", textContent, onmousedown, onclick: () => command(view), ...more });
  const named = [["⇥", indentMore, messages.indent], ["⇤", indentLess, messages.outdent], ["↶", undo, messages.undoTyping]];
  const typing = (symbol) => () => (view.dispatch(view.state.replaceSelection(symbol), { scrollIntoView: true, userEvent: "input.type" }), view.focus());
  const row = element("div", { className: "symbols", translate: false });
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", messages.symbols);
  for (const [face, command, title] of named) row.appendChild(key(face, command, { title })).setAttribute("aria-label", title);
  row.append(...[...SYMBOLS].map((symbol) => key(symbol, typing(symbol), { className: "symbol" })));
  return row;
}

// The keyboard covers the foot of the window, and the bar with Run stays above it.
function followKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  const covered = scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop);
  document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
}
for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, followKeyboard);
followKeyboard();

export function editor(pre, doc, selected, { messages, changed, run }) {
  const [anchor, head] = selected.map((at) => Math.min(at, doc.length));
  const bar = pre.closest("[data-cell]").querySelector(".run");
  const running = ["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (run(), true) }));
  const view = new EditorView({
    doc,
    selection: { anchor, head },
    extensions: [
      ...[pythonLanguage, syntaxHighlighting(COLOURS), indentUnit.of("    "), indentOnInput(), bracketMatching()],
      ...[history(), lineNumbers(), EditorView.lineWrapping, HANGING, LOOK],
      EditorView.scrollMargins.of(() => ({ bottom: bar.offsetHeight })),
      keymap.of([...running, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": pre.ariaLabel, "aria-description": messages.editorKeys }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ],
  });
  const focused = document.activeElement === pre;
  pre.after(view.dom);
  bar.prepend(keys(view, messages));
  if (focused) view.focus();
  pre.remove();
  return {
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    reveal(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
  };
}
