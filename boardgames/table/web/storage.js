// The browser's storage, behind the few writes that tables ask for. It never throws. To make room it gives up only
// journals: what still cannot be stored is kept in memory, and tried again with every later write.
import { EVERYTHING, JOURNALS } from "./keys.js";

const CHANGED = "boardgames-storage";
const SHELVED = /^(boardgames\/shelf\/.*\/\d+-)[a-z0-9]+$/;
// Says what the latest write to a shelf went over. There is no lock, so this is how two tabs learn that they crossed.
const RECEIPT = `${JOURNALS}receipt`;
const CROSSING_MS = 5000;
const BURST_MS = 30;
const PROBE = `${JOURNALS}probe`;
const ROOM = 400_000; // Characters: about a year of daily use.
const unsaved = new Map(); // By key: the value, and the saved one that it is to go over.
const lately = new Map(); // By key: this tab's last few writes to a shelf.
const touched = new Set(); // The keys whose change has not been announced yet.
let lastStamp = 0;
let trouble, heardReceipt, makeRoom;

const mark = () => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

export function digest(text) {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.codePointAt(0)) >>> 0;
  return hash.toString(36);
}

function inStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch (error) {
    trouble = error.name === "QuotaExceededError" ? "full" : "blocked";
    return otherwise;
  }
}

// For what only this tab keeps. It gives null if that is blocked or full.
export function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const saved = (key) => inStorage((storage) => storage.getItem(key), null);
export const read = (key) => unsaved.get(key)?.value ?? saved(key);
export const size = () => inStorage((storage) => storage.length, 0);
const set = (key, value) => inStorage((storage) => !(value === null ? storage.removeItem(key) : storage.setItem(key, value)), false);
export const isNearlyFull = () => !(set(PROBE, "x".repeat(ROOM)) && set(PROBE, null)) && trouble === "full";
export const whenFull = (shrink) => (makeRoom = shrink);

// Journals belong to this browser, so they are no part of everything.
const isUnder = (key, prefixes) => prefixes.some((prefix) => key.startsWith(prefix) && !(prefix === EVERYTHING && key.startsWith(JOURNALS)));

// This looks at every key there is, so a tap must not lead here.
export function stored(...prefixes) {
  giveWay();
  const keys = [...inStorage(Object.keys, []), ...unsaved.keys()].filter((key) => isUnder(key, prefixes));
  return Object.fromEntries(keys.map((key) => [key, read(key)]));
}

// Calls `listener(keys, writer)` when entries under the prefixes have changed. With no keys, any may have.
export function onStored(prefixes, listener, signal) {
  function hear(keys, writer) {
    const own = keys.filter((key) => isUnder(key, prefixes));
    if (own.length) listener(own, writer);
  }
  addEventListener(CHANGED, ({ detail }) => hear(detail.keys, detail.writer), { signal });
  addEventListener("storage", ({ key }) => (key === null ? listener() : hear([key])), { signal });
  addEventListener("pageshow", () => listener(), { signal });
}

// The same for a listener that takes some time: once for a burst of changes.
export function afterStored(prefixes, listener, signal) {
  let timer;
  onStored(prefixes, () => (timer ??= setTimeout(() => ((timer = undefined), signal.aborted || listener()), BURST_MS)), signal);
}

function announce(writer) {
  const keys = [...touched];
  touched.clear();
  if (keys.length) dispatchEvent(new CustomEvent(CHANGED, { detail: { keys, writer } }));
}

// For what can be done without. Gives whether it worked, and if not it is not tried again.
export function trySave(key, value) {
  const worked = set(key, value);
  dispatchEvent(new CustomEvent(CHANGED, { detail: { keys: [key] } }));
  return worked;
}

function put(key, value) {
  const save = () => set(key, value);
  if (read(key) !== value) touched.add(key);
  unsaved.delete(key);
  if (!(save() || value === null || (trouble === "full" && makeRoom?.() && save()))) unsaved.set(key, { value, over: saved(key) });
}

// Beside the entry that it could not go over. docs/formats.md says how a branch is told from its stamp.
const branch = (key, value) => SHELVED.test(key) && put(`${key.replace(SHELVED, "$1")}z${mark()}`, value);
const receipt = (key, was) => `${key} ${digest(was)} `;

// Where another tab has written without having seen what this one wrote, its value stands, and ours is a branch.
function giveWay() {
  for (const [key, { value, over }] of [...unsaved]) {
    if (saved(key) === over) continue;
    unsaved.delete(key);
    if (saved(key) !== value) branch(key, value);
  }
  for (const [key, writes] of [...lately]) {
    const last = writes.at(-1);
    const recent = performance.now() - last.at < CROSSING_MS;
    if (recent && read(key) === last.value) continue;
    lately.delete(key);
    const theirs = [heardReceipt, saved(RECEIPT)].filter((one) => one && !writes.some(({ value }) => one.endsWith(` ${digest(value)}`)));
    const crossed = ({ was, byReader }) => byReader && theirs.some((one) => one.startsWith(receipt(key, was)));
    if (recent && read(key) !== null && writes.some(crossed)) branch(key, last.value);
  }
  announce();
}

addEventListener("storage", ({ key, newValue }) => (key === RECEIPT ? (heardReceipt = newValue) : giveWay()));

function swap(key, value, was, byReader) {
  if (value !== null && was !== null && SHELVED.test(key)) {
    set(RECEIPT, receipt(key, was) + digest(value));
    const earlier = (lately.get(key) ?? []).filter((one) => performance.now() - one.at < CROSSING_MS && one.was !== value);
    lately.set(key, [...earlier, { was, value, byReader, at: performance.now() }]);
  }
  put(key, value);
}

const WRITES = {
  store: put,
  swap,
  append: (prefix, value) => put(`${prefix}${(lastStamp = Math.max(Date.now(), lastStamp + 1))}-${mark()}`, value),
  clear: (prefix) => [...inStorage(Object.keys, []), ...unsaved.keys()].forEach((key) => key.startsWith(prefix) && put(key, null)),
  move(key, to) {
    if (read(to) === null) put(to, read(key));
    if (saved(to) !== null) put(key, null);
  },
};

export const isWrite = ([what]) => Object.hasOwn(WRITES, what);

// Gives "saved", or why not: "full", "blocked", or "clash" if a value is no longer the one that a swap names.
// After a clash nothing has been written but, for a change that was made `byReader`, a branch.
export function write(effects, { writer, byReader } = {}) {
  giveWay();
  const clashing = effects.filter(([what, key, value, was]) => what === "swap" && ![was, value].includes(read(key)));
  if (clashing.length) {
    for (const [, key, value, was] of clashing) if (byReader && value !== null && was !== null) branch(key, value);
    announce();
    return "clash";
  }
  for (const [what, key, value, was = null] of effects) WRITES[what](key, value, was, byReader);
  for (const [key, { value }] of [...unsaved]) put(key, value);
  announce(writer);
  return unsaved.size ? trouble : "saved";
}
