// A table is its spec and its actions, so the list of those actions brings it back. docs/tables.md has the laws.
import { leaveWaiting, loadOwn, loadText, parseJournal, saveOwn, saveText, takeWaiting } from "./stored-journals.js";
import { JOURNALS } from "./keys.js";
import { digest } from "./storage.js";

const MOST_STEPS = 400;
const MOST_CHARACTERS = 16_000;
const LONGEST_FIELD = 2000;
const HANDING_OVER = ["share", "download"];

// Work that the reader waits for. How many steps it takes depends on what Python remembers, so they are not noted.
const isAtWork = (frame) => Boolean(frame?.next?.[2]) && !frame.next[1];
const isWake = ([what]) => typeof what === "object";
const present = (entries) => Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== null));

// The same in every language, and different if a replay has led somewhere else.
function checkOf({ html, essentials = [] }) {
  const [screen] = html.split('data-part="onward"');
  return digest([screen.match(/data-(status|action)="[^"]*"/g), essentials].join());
}

// Each of the `steps` is an action or a wake, and whether it cut work short. `was` has the stored entries that have
// changed since the first step, as they were then. Only a host that gives its table's `origin` gets whole journals
// back. Any other gets the essentials, as does a table whose origin has changed.
export function journalOf(root, host, surroundings) {
  const wanted = host.origin || surroundings || root.dataset.tick;
  const name = `${root.dataset.table}/${root.id}`;
  const hasOwnCopy = host.origin && surroundings && root.dataset.table !== "puzzle"; // A puzzle's costs hold in every tab.
  let [steps, was, essentials] = [[], {}, []];
  let check, fields, frame, moment, text, owed;
  let begun = false; // Whether the steps hold more than the table's waking.

  function load() {
    text = loadText(name);
    const found = parseJournal((hasOwnCopy && text && loadOwn(name)) || text);
    // One with no steps fits any origin. Another table writes it to take this one back to its start.
    const whole = found.steps && host.origin && (found.origin === host.origin || !found.steps.length);
    if (whole || found.essentials.length) surroundings?.hasOpened(found.link ?? "");
    if (!(host.origin ? text : found.essentials.length)) return undefined;
    return { ...found, steps: whole ? found.steps : undefined, fields: host.origin && found.fields };
  }

  const fromEssentials = (actions, wake) => [...(surroundings ? [[{ ...wake, stored: {} }]] : []), ...actions.map((action) => [action])];

  function startOver() {
    [steps, was, check, begun] = [fromEssentials(essentials, moment), {}, undefined, essentials.length > 0];
  }

  // If Python has stopped, or has not come, the journal can be tried again. Any other fault is the journal's.
  const send = (action) => host.send(action).catch((error) => Promise.reject(Object.assign(error, { passing: error.lost || !host.running() })));

  async function finishWork() {
    while (isAtWork(frame)) frame = await send(frame.next[0]);
  }

  // Work that is under way at the end is left to the table, which shows its progress. Gives whether `expected` held.
  async function replay(some, before = {}, expected = undefined) {
    frame = host.restart?.();
    const start = surroundings && { ...surroundings.entries(), ...before };
    for (const step of some) {
      const [what, early] = step;
      if (!early) await finishWork();
      frame = await send(isWake(step) ? `wake ${JSON.stringify({ ...what, stored: present({ ...start, ...what.stored }) })}` : what);
    }
    if (expected) await finishWork();
    [steps, was, check, begun] = [[...some], { ...before }, expected, some.length > 0];
    essentials = frame?.essentials ?? [];
    return !expected || expected === checkOf(frame);
  }

  const attempt = (...journal) => replay(...journal).catch((error) => Boolean(error.passing) && Promise.reject(error));

  function editedFields() {
    const edited = fieldsOf(root).filter(([, field]) => valueOf(field) !== defaultOf(field) && field.value.length <= LONGEST_FIELD);
    return edited.length ? Object.fromEntries(edited.map(([key, field]) => [key, valueOf(field)])) : undefined;
  }

  if (wanted && host.fresh !== false) owed = load();
  return {
    key: JOURNALS + name,
    // Whether the table has yet to be brought to where its journal ends. One that is not personal follows other tabs.
    isBehind() {
      const newer = !owed && !surroundings && host.origin && loadText(name) !== text && load();
      if (newer?.steps) owed = newer;
      return Boolean(owed);
    },
    // Python has lost the table.
    again: () => (owed ??= { steps, was, check, essentials }),
    // Gives the last frame, whose effects are not to be carried out.
    async catchUp() {
      const journal = owed;
      const whole = journal.steps && (await attempt(journal.steps, journal.was, journal.check));
      if (!whole && !(await attempt(fromEssentials(journal.essentials, surroundings?.moment())))) await replay([]);
      [owed, fields] = [undefined, journal.fields];
      return frame;
    },
    takeWaiting: () => (host.origin ? takeWaiting(name) : []),
    leaveWaiting: (actions) => host.origin && actions.length && actions.join().length <= MOST_CHARACTERS && leaveWaiting(name, actions),
    restoreFields() {
      for (const [key, field] of fields ? fieldsOf(root) : []) {
        if (key in fields && valueOf(field) === defaultOf(field)) field[field.type === "checkbox" ? "checked" : "value"] = fields[key];
      }
      fields = undefined;
    },
    noteChange: (key, value) => key in was || (was[key] = value),
    noteWake({ stored, ...wake }) {
      const last = steps.at(-1);
      if (steps.length > 1 && isWake(last) && !last[0].fragment) steps.pop();
      moment = { today: wake.today, now: wake.now, chance: wake.chance, zone: wake.zone };
      const changed = Object.fromEntries(Object.keys(was).map((key) => [key, stored[key] ?? null]));
      steps.push([{ ...wake, stored: changed }, +isAtWork(frame)]);
      begun ||= Boolean(wake.fragment);
    },
    // One that only hands over a link or a file is left out, or its message would come back without them.
    noteAction(action, next) {
      if (next.effects.some(([what]) => HANDING_OVER.includes(what)) && checkOf(next) === checkOf(frame ?? next)) return;
      steps.push(isAtWork(frame) ? [action, 1] : [action]);
      begun = true;
    },
    // A frame that follows no step of ours starts the journal over, as a checkpoint does. Gives whether it did.
    noteFrame(next, { stepped, foreign }) {
      [frame, essentials] = [next, next.essentials ?? []];
      if (stepped) check = isAtWork(next) ? undefined : checkOf(next);
      const over = (foreign && begun) || next.effects.some(([what]) => what === "checkpoint");
      if (over) startOver();
      return over;
    },
    save() {
      if (!wanted || owed || "waking" in root.dataset) return;
      const more = { essentials, fields: host.origin && editedFields(), link: surroundings && location.hash.includes("=") ? location.hash : undefined };
      const written = () => JSON.stringify({ ...(host.origin && { origin: host.origin, steps, was, check }), ...more });
      if (steps.length > MOST_STEPS || written().length > MOST_CHARACTERS) startOver();
      const next = (host.origin ? begun || more.fields : essentials.length) ? written() : null;
      if (next !== loadText(name)) saveText(name, next);
      if (hasOwnCopy) saveOwn(name, essentials.length ? next : null);
      text = next;
    },
  };
}

const fieldsOf = (root) => [...root.querySelectorAll("[data-part] [name]")].map((field) => [`${field.closest("[data-part]").dataset.part} ${field.name}`, field]);
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

function defaultOf(field) {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0]).value;
  return field.type === "checkbox" ? field.defaultChecked : field.defaultValue;
}
