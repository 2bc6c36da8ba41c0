// One cell's output: what was published, and in its place what a run gives. It is marked once it is out of date.
import { followControls } from "../../../table/web/explorer-controls.js";
import { element, parse } from "../../../table/web/paint.js";
import { drawPlots } from "./plots/placeholders.js";

const aside = (textContent) => element("p", { className: "aside", textContent });
const COLOUR_CODES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*[A-Za-z]`, "g");

// As in a terminal, what follows a carriage return is written over the line.
const overwritten = (line) => line.split("\r").reduce((under, over) => over + under.slice(over.length));
const printed = (text) => text.replace(COLOUR_CODES, "").split("\n").map(overwritten).join("\n");

// `first` is the basis of what was published. Any other comes with `begin`.
export function outputOf(root, first, { ask, links, load, mount, place, signal, stop, update, messages }) {
  const shown = root.querySelector("[data-output]");
  const published = [...shown.childNodes];
  const numbered = new Map(); // The tables and progress bars on show.
  const warning = element("span");
  const mark = element("div", { className: "stale" });
  mark.append(warning, element("button", { type: "button", textContent: messages.update, onclick: update }));
  let made = { basis: first }; // The run whose output is on show.
  let coming; // The next, until it has given something. What is there stays meanwhile, so the page does not jump twice.
  let earlier; // The one that this replaced.
  let wanted = first; // The basis that the page's code now gives.
  let text = ""; // Since the last thing that was no text.

  const isStale = () => made.basis !== wanted || Boolean(made.outdated);
  function showMark() {
    const marked = isStale() && [...shown.children].some((child) => child !== mark);
    warning.textContent = made.worker ? messages.older : messages.notYours;
    if (!shown.toggleAttribute("data-stale", marked)) mark.remove();
    else if (!mark.isConnected) shown.prepend(mark);
  }

  function clear(...nodes) {
    for (const one of numbered.values()) one.close?.();
    numbered.clear();
    shown.replaceChildren(...nodes);
    if (coming && coming !== made) [earlier, made] = [made, coming];
    coming = undefined;
  }
  signal.addEventListener("abort", () => numbered.forEach((one) => one.close?.()));

  function fault(error) {
    const box = element("div", { className: "fault", role: "alert" });
    const where = place(error);
    if (where) {
      const told = where.root === root ? messages.atLine : messages.atEarlierLine;
      const textContent = told.replace("{line}", where.line);
      box.append(element("button", { type: "button", textContent, onclick: where.reveal }), element("pre", { textContent: where.code.trim() }));
    }
    box.append(element("pre", { textContent: error.text }));
    return box;
  }

  // A table or an explorer goes on asking the worker that made it.
  function asker(widget) {
    const { worker } = made;
    return async (request) => {
      const reply = await ask({ widget, ...request }, worker).catch(() => ({ gone: true }));
      if (reply.gone) throw new Error(messages.runAgain);
      shown.querySelector(":scope > .fault")?.remove();
      if (!reply.error) return reply;
      shown.append(fault(reply.error));
      throw new Error(reply.error.text.split("\n")[0]);
    };
  }

  const put = (node, text) => (Object.assign(shown.appendChild(node).dataset, text === undefined ? {} : { text }), node);
  const boxed = (innerHTML) => element("div", { innerHTML });
  const KINDS = {
    text(piece) {
      const goesOn = shown.lastElementChild?.matches("pre");
      const pre = goesOn ? shown.lastElementChild : put(element("pre"));
      pre.dataset.text = pre.textContent = printed((text = (goesOn ? text : "") + piece.text));
    },
    note: ({ text }) => put(aside(text)),
    error: (error) => put(fault(error)),
    clear: ({ wait }) => ((made.told = ""), wait ? (coming = made) : clear()),
    markup: ({ html, text }) => drawPlots(put(Object.assign(boxed(html), { className: "picture" }), text), load),
    // In a tree of its own, a reader's styles cannot reach the page.
    foreign: ({ html, text }) => (put(element("div", { className: "foreign" }), text).appendChild(element("div")).attachShadow({ mode: "open" }).innerHTML = html),
    question({ answer }) {
      const field = element("input", { autocapitalize: "off", autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
      const form = put(element("form", { className: "question", onsubmit: (event) => (event.preventDefault(), answer(field.value)) }));
      field.setAttribute("aria-label", text.split("\n").at(-1).trim() || messages.yourAnswer);
      form.append(field, element("button", { textContent: messages.answer }));
    },
    progress({ number, text, done }) {
      if (!numbered.has(number)) numbered.set(number, put(aside(text), text).appendChild(element("progress", { ariaLabel: text })));
      numbered.get(number).value = done;
    },
    explorer({ number, html, text }) {
      const explorer = put(parse(html), text);
      const [frame, use] = [explorer.querySelector(".frame"), asker(number)];
      let latest, asking;
      // A slider moves faster than Python answers, so only its last setting is asked for.
      async function show(choice) {
        latest = choice;
        if (asking) return;
        asking = setTimeout(() => (root.querySelector("[data-stop]").hidden = false), 1000);
        await use({ choice }).then(({ html }) => (frame.innerHTML = html), (error) => frame.replaceChildren(aside(error.message)));
        drawPlots(frame, load);
        asking = clearTimeout(asking);
        root.querySelector("[data-stop]").hidden = !root.ariaBusy;
        if (latest !== choice) show(latest);
      }
      drawPlots(frame, load);
      followControls(explorer, show)();
    },
    table({ number, frame, text, waking }) {
      const use = asker(number);
      const send = (action) => use({ action }).then((reply) => reply.frame);
      const table = mount(put(boxed(frame.html), text).firstElementChild, { ...links, send, stop, waking, messages, running: () => true });
      numbered.set(number, table);
      table.show({ ...frame, effects: [] });
      table.wake();
    },
    frame: ({ number, frame }) => numbered.get(number)?.show(frame),
  };

  return {
    isStale,
    isPublished: () => !made.worker,
    begin: (worker, basis) => (coming = { worker, basis, told: "" }),
    add(piece) {
      if (coming) clear();
      KINDS[piece.kind](piece);
      if (!made.ended && piece.kind !== "progress") made.told += piece.html ?? piece.text ?? "";
      showMark();
    },
    // Gives whether the same code has now given other output.
    end(whole) {
      if (coming && coming !== made && whole) clear();
      coming = undefined;
      showMark();
      made.ended = true;
      const differs = earlier?.worker && earlier.basis === made.basis && earlier.told !== made.told;
      earlier = undefined;
      return differs;
    },
    // An error or a question is worth a scroll. Anything else is shown only if the reader is still at the cell.
    reveal(always) {
      const { top, bottom } = root.querySelector(".run").getBoundingClientRect();
      const news = shown.querySelector(".fault, .question") ?? shown;
      if (!always && (bottom <= 0 || top >= innerHeight)) return;
      news.scrollIntoView({ block: "nearest" });
      news.querySelector(".question input")?.focus();
    },
    restore() {
      coming = { basis: first };
      clear(...published);
    },
    outdate: () => made.worker && ((made.outdated = true), showMark()),
    // Gives whether the output follows from that basis.
    follow(basis) {
      wanted = basis;
      showMark();
      return !isStale();
    },
  };
}
