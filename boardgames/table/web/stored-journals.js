// The stored journals, within their bounds. One that has to go leaves its essentials behind.
import { JOURNALS, RECENT_JOURNALS } from "./keys.js";
import { inThisTab, read, trySave, whenFull } from "./storage.js";

const WAITING = `${JOURNALS}waiting`;
const WAITING_MS = 600_000;
const MOST = 60;
const unsaved = new Map(); // By name, those for which the store has no room, each with what it has instead.

function parsed(text, otherwise) {
  try {
    return JSON.parse(text) ?? otherwise;
  } catch {
    return otherwise;
  }
}

const recent = () => (read(RECENT_JOURNALS) ?? "").split("\n").filter(Boolean);

export function loadText(name) {
  const [held, saved] = [unsaved.get(name), read(JOURNALS + name)];
  return held && held.over === saved ? held.text : saved;
}

// Two tabs may each have something half entered. Each keeps a copy of its own journal, in case the other writes last.
export const loadOwn = (name) => inThisTab((tab) => tab.getItem(JOURNALS + name));
export const saveOwn = (name, text) => inThisTab((tab) => (text === null ? tab.removeItem(JOURNALS + name) : tab.setItem(JOURNALS + name, text)));

// Actions that were waiting for Python when their page was left. They are answered if the reader comes back soon.
export const leaveWaiting = (name, actions) => trySave(WAITING, JSON.stringify({ ...waiting(), [name]: actions, at: Date.now() }));

function waiting() {
  const left = parsed(read(WAITING), {});
  return Date.now() - left.at < WAITING_MS ? left : {};
}

export function takeWaiting(name) {
  const { [name]: actions, ...others } = waiting();
  if (actions) trySave(WAITING, Object.keys(others).length > 1 ? JSON.stringify(others) : null);
  return actions ?? [];
}

export function parseJournal(text) {
  const { steps, essentials, ...rest } = parsed(text, {});
  return { ...rest, steps: Array.isArray(steps) ? steps : undefined, essentials: Array.isArray(essentials) ? essentials : [] };
}

function shrunk(text) {
  const { essentials, fields, link } = parseJournal(text);
  return essentials.length || fields ? JSON.stringify({ essentials, fields, link }) : null;
}

const shrink = (name) => trySave(JOURNALS + name, shrunk(read(JOURNALS + name)));

function shrinkAll() {
  const names = recent();
  names.forEach(shrink);
  trySave(RECENT_JOURNALS, null);
  return names.length > 0;
}
whenFull(shrinkAll);

// Null deletes it.
export function saveText(name, text) {
  unsaved.delete(name);
  const names = recent().filter((other) => other !== name);
  if (text !== null) names.push(name);
  names.splice(0, names.length - MOST).forEach(shrink);
  const list = names.join("\n") || null;
  if ((list === read(RECENT_JOURNALS) || trySave(RECENT_JOURNALS, list)) && trySave(JOURNALS + name, text)) return;
  shrinkAll();
  trySave(JOURNALS + name, shrunk(text));
  unsaved.set(name, { text, over: read(JOURNALS + name) });
}
