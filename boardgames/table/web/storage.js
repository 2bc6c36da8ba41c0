// The browser's storage, behind the few effects that tables ask for. It never throws: what cannot be
// stored is kept in memory until the page is closed.

const KEEP = 300; // Entries kept under one prefix by "append".
const unsaved = new Map();
let lastStamp = 0;

export function stored(prefix) {
  const found = {};
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) found[key] = localStorage.getItem(key);
  } catch {
    // Storage is blocked.
  }
  for (const [key, value] of unsaved) if (key.startsWith(prefix)) found[key] = value;
  return found;
}

function store(key, value) {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked.
  }
  return true;
}

// Sorts by time, and differs between tabs.
function stamp() {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${lastStamp}-${Math.random().toString(36).slice(2, 6).padEnd(4, "0")}`;
}

// Each answers whether the change will outlive the page.
export const storageEffects = {
  store,
  clear: (prefix) => Object.keys(stored(prefix)).every(remove),
  append(prefix, value) {
    Object.keys(stored(prefix)).sort().slice(0, 1 - KEEP).forEach(remove);
    return store(prefix + stamp(), value);
  },
  move(key, prefix) {
    const value = stored(key)[key];
    return value === undefined || (store(prefix + stamp(), value) && remove(key));
  },
};
