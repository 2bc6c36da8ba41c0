// What a personal table has been told of its surroundings, and whether that is still so.
import { EVERYTHING, JOURNALS } from "./keys.js";
import { onStored, read, size, stored, write } from "./storage.js";

export const chance = () => Math.floor(Math.random() * 1e9);

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const differing = (one, other) => [...Object.keys(one).filter((key) => one[key] !== other[key]), ...Object.keys(other).filter((key) => !(key in one))];

// `changed(key, was)` is called for each entry that the table sees change. `follow` is called when any may have.
export function watchSurroundings(prefixes, { signal, changed, follow }) {
  let told, toldDay, outdated;
  let toldLink = "";
  let sureAt; // How many keys there were when `told` was last known to be right. The store is read only in doubt.
  const entries = () => stored(...prefixes);
  // A chat program may have escaped the link's "=".
  const link = () => (/=|%(25)*3d/i.test(location.hash) && location.hash !== toldLink ? location.hash.slice(1) : "");
  const doubt = () => ((sureAt = undefined), queueMicrotask(follow));
  const recount = () => (sureAt &&= { keys: size() });

  function current() {
    if (!told || outdated) return false;
    if (sureAt?.keys !== size()) sureAt = differing(told, entries()).length ? undefined : { keys: size() };
    return Boolean(sureAt);
  }

  // An import in another tab comes as thousands of events, so each costs only a look at its own key.
  function compare(keys) {
    if (outdated || keys.every((key) => read(key) === (told[key] ?? null))) return;
    outdated = true;
    queueMicrotask(follow);
  }

  // The table knows of its own writes, so they leave it as fresh as it was.
  function hear(keys, writer) {
    if (!told) return;
    if (!keys) return doubt();
    if (writer !== surroundings) return compare(keys);
    for (const key of keys) {
      changed(key, told[key] ?? null);
      if ((told[key] = read(key)) === null) delete told[key];
    }
  }

  const surroundings = {
    entries,
    stale: () => !current() || toldDay !== today() || Boolean(link()),
    isNewDay: () => Boolean(toldDay) && toldDay !== today(),
    blank: () => !link() && !Object.keys(entries()).length,
    forget: () => (outdated = true),
    hasOpened: (fragment) => (toldLink = fragment),
    moment: () => ({ today: today(), now: Date.now(), chance: chance(), zone: -new Date().getTimezoneOffset() }),
    wake(ahead) {
      const sent = { ...surroundings.moment(), stored: entries(), fragment: link(), ahead };
      for (const key of told ? differing(told, sent.stored) : []) changed(key, told[key] ?? null);
      [told, toldDay, toldLink, sureAt, outdated] = [{ ...sent.stored }, sent.today, location.hash, { keys: size() }, false];
      return sent;
    },
    write(effects, byReader) {
      const outcome = write(effects, { writer: surroundings, byReader });
      outdated ||= outcome === "clash";
      return outcome;
    },
  };
  onStored(prefixes, hear, signal);
  onStored([EVERYTHING, JOURNALS], recount, signal);
  addEventListener("hashchange", () => ((toldLink = ""), follow()), { signal });
  for (const type of ["focus", "visibilitychange"]) addEventListener(type, doubt, { signal });
  return surroundings;
}
