// One cell's output: what was published, and in its place what a run gives.
import { followControls } from "../../../table/web/explorer-controls.js";
import { element, parse } from "../../../table/web/paint.js";

const aside = (textContent) => element("p", { className: "aside", textContent });

export function outputOf(root, { ask, links, mount, place, signal, stop, messages }) {
  const shown = root.querySelector("[data-output]");
  const published = [...shown.childNodes];
  const frames = JSON.parse(shown.querySelector(".explorer > script")?.textContent ?? "{}").frames;
  const firstPlot = shown.querySelector(".bg-figure svg")?.cloneNode(true);
  const numbered = new Map(); // The tables and progress bars on show.
  const caution = aside(messages.notYours);
  let worker, stale;

  function clear(...nodes) {
    for (const one of numbered.values()) one.close?.();
    numbered.clear();
    shown.replaceChildren(...nodes);
    stale = false;
  }
  signal.addEventListener("abort", () => numbered.forEach((one) => one.close?.()));

  function keepPlot(holder, at) {
    const gap = holder.querySelector("svg[data-plot]");
    if (!gap) return;
    const plot = (frames?.[at] && parse(frames[at]).querySelector("svg")) || firstPlot?.cloneNode(true);
    const described = gap.ariaLabel ? [element("pre", { textContent: gap.ariaLabel })] : [];
    gap.replaceWith(...(plot ? [plot] : []), aside(plot ? messages.plotKept : messages.noPlot), ...described);
  }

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
    const own = worker;
    return async (request) => {
      const reply = await ask({ widget, ...request }, own).catch(() => Promise.reject(new Error(messages.runAgain)));
      shown.querySelector(":scope > .fault")?.remove();
      if (!reply.error) return reply;
      shown.append(fault(reply.error));
      throw new Error(reply.error.text.split("\n")[0]);
    };
  }

  const put = (node, text) => (Object.assign(shown.appendChild(node).dataset, text === undefined ? {} : { text }), node);
  const boxed = (innerHTML) => element("div", { innerHTML });
  const KINDS = {
    text({ text }) {
      const pre = shown.lastElementChild?.matches("pre") ? shown.lastElementChild : put(element("pre"), "");
      pre.dataset.text = pre.textContent += text;
    },
    note: ({ text }) => put(aside(text)),
    error: (error) => put(fault(error)),
    markup: ({ html, text }) => keepPlot(put(Object.assign(boxed(html), { className: "picture" }), text)),
    progress({ number, text, done }) {
      if (!numbered.has(number)) numbered.set(number, put(aside(text), text).appendChild(element("progress", { ariaLabel: text })));
      numbered.get(number).value = done;
    },
    explorer({ number, html, text }) {
      const explorer = put(parse(html), text);
      const [frame, use] = [explorer.querySelector(".frame"), asker(number)];
      let latest, asking;
      // A slider moves faster than Python answers, so only its last setting is asked for.
      async function show(choice, at) {
        latest = [choice, at];
        if (asking) return;
        asking = setTimeout(() => (root.querySelector("[data-stop]").hidden = false), 1000);
        await use({ choice }).then(({ html }) => ((frame.innerHTML = html), keepPlot(frame, at)), (error) => frame.replaceChildren(aside(error.message)));
        asking = clearTimeout(asking);
        root.querySelector("[data-stop]").hidden = !root.ariaBusy;
        if (latest[0] !== choice) show(...latest);
      }
      keepPlot(frame, followControls(explorer, show)());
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
    // What is there stays until there is something new, so that the page does not jump twice.
    begin: (own) => ((worker = own), (stale = true)),
    add(piece) {
      if (stale) clear();
      KINDS[piece.kind](piece);
    },
    end(state) {
      if (stale && state === "done") clear();
      stale = false;
      const { top, bottom } = root.querySelector(".run").getBoundingClientRect();
      const news = shown.querySelector(".fault") ?? shown;
      if (state !== "stopped" && bottom > 0 && top < innerHeight) news.scrollIntoView({ block: "nearest" });
    },
    restore: () => clear(...published),
    // What was published may no longer follow from the code above it.
    caution: (edited) => (edited && published.some((node) => node.tagName && node.isConnected) ? shown.prepend(caution) : caution.remove()),
  };
}
