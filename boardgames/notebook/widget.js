// The notebook's host: actions go to the kernel as widget messages. One widget may be on show several times.
import { followControls } from "../table/web/explorer-controls.js";
import { element, parse } from "../table/web/paint.js";
import { completeLinks, mount } from "../table/web/table.js";

const PATIENCE_MS = 4000;

// The address of a page: the reader's own notebook if this Jupyter has it, or else the published one.
function addresses(model) {
  const jupyter = JSON.parse(document.querySelector("#jupyter-config-data")?.textContent ?? "{}");
  const [book, site] = [model.get("book"), model.get("_site")];
  const published = (page) => site && `${site}${page}.html`;
  const tree = new URL(jupyter.notebookPage ? "notebooks/" : "lab/tree/", new URL(jupyter.baseUrl ?? "/", location.href));
  const own = (page) => book !== null && model.get("_pages").includes(page) && new URL(`${book}/${page}.ipynb`.split("/").map(encodeURIComponent).join("/"), tree).href;
  return {
    address: (page) => own(page) || published(page),
    share: (page, fragment) => `${published(page) || own(page) || location.origin + location.pathname}#${fragment}`,
  };
}

// A widget outlives its kernel when that is restarted, and when a saved notebook is opened again.
async function hasKernel(model) {
  try {
    return (await model.widget_manager.get_model(model.get("_own_id"))).comm_live !== false;
  } catch {
    return true; // Not every host has a manager to ask.
  }
}

// Gives a function that sends a message and resolves to the reply.
function asker(model, signal, onSlow) {
  const { noKernel } = model.get("messages");
  const waiting = new Map();
  const answered = (reply) => waiting.get(reply.id)?.(reply);
  model.on("msg:custom", answered);
  signal.addEventListener("abort", () => (model.off("msg:custom", answered), waiting.forEach((settle) => settle({ error: noKernel }))));
  return (message) =>
    new Promise((resolve, reject) => {
      const id = `${Math.random()}`;
      const check = () => hasKernel(model).then((live) => live || settle({ error: noKernel }));
      const slow = setInterval(() => (onSlow(), check()), PATIENCE_MS);
      function settle({ frame, error }) {
        clearInterval(slow);
        waiting.delete(id);
        return error ? reject(new Error(error)) : resolve(frame);
      }
      waiting.set(id, settle);
      try {
        model.send({ id, ...message });
      } catch {
        settle({ error: noKernel });
      }
      check();
    });
}

function hostExplorer(model, root, signal) {
  const ask = asker(model, signal, () => {});
  const shown = root.querySelector(".frame");
  const fail = (error) => shown.replaceChildren(element("p", { textContent: error.message }));
  followControls(root, (choice) => ask({ choice }).then((html) => (shown.innerHTML = html), fail));
}

async function hostTable(model, root, signal, views) {
  const view = `${Math.random()}`;
  const messages = model.get("messages");
  const ask = asker(model, signal, () => table.say(messages.waiting));
  let heard = false;
  let latest = model.get("frame");
  const note = (frame) => (frame.number < latest.number ? { ...latest, effects: frame.effects } : (latest = frame));
  async function send(action) {
    const frame = await ask({ action, view, ...(action === latest.next?.[0] && { after: latest.number }) });
    heard = true;
    return note(frame);
  }
  const live = await hasKernel(model);
  if (signal.aborted) return;
  if (!live) delete root.dataset.wake; // It stays as it was saved.
  const linkNote = model.get("_site") ? "" : messages.localLink;
  const waking = model.get("_waking");
  const table = mount(root, { send, ...addresses(model), linkNote, messages, waking, fresh: latest.number === 1, running: () => heard });

  // The view that asked gets its frame as a reply. What a program did is stored by the first view.
  function changed() {
    const frame = note(model.get("frame"));
    if (frame.asker !== view) table.show(frame.asker === null && views[0] === view ? frame : { ...frame, effects: [] });
  }
  views.push(view);
  model.on("change:frame", changed);
  signal.addEventListener("abort", () => (views.splice(views.indexOf(view), 1), model.off("change:frame", changed), table.close()));
  if (!live) return table.say(messages.noKernel);
  table.show({ ...latest, effects: latest.effects.filter(([what]) => what === "swap" && latest.asker === null) });
  table.wake();
}

export default () => {
  const views = [];
  function render({ model, el }) {
    const closing = new AbortController();
    el.lang = model.get("messages").language;
    const root = el.appendChild(parse(model.get("frame").html));
    el.append(element("style", { textContent: model.get("_game_css") }));
    el.addEventListener("click", ({ target }) => target.closest("a[data-page]")?.setAttribute("target", "_blank"));
    // Without this JupyterLab takes Enter and the letter keys for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    el.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && event.stopPropagation());
    if (root.dataset.table) hostTable(model, root, closing.signal, views);
    else if (root.matches(".explorer")) hostExplorer(model, root, closing.signal);
    else completeLinks(root, addresses(model).address);
    return () => closing.abort();
  }
  return { render };
};
