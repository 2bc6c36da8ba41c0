// The screen stays on while a table that is in use asks for it. A browser lets go whenever the page is hidden.

export function keepScreenOn(root, signal) {
  let lock, used;
  async function hold() {
    if (!used || lock || document.hidden || !navigator.wakeLock) return;
    // eslint-disable-next-line compat/compat -- The line above asks for it.
    const asked = (lock = navigator.wakeLock.request("screen").catch(() => undefined));
    const held = await asked;
    if (held) held.addEventListener("release", () => (lock = undefined));
    else lock = undefined;
  }
  for (const type of ["click", "input"]) root.addEventListener(type, () => ((used = true), hold()));
  document.addEventListener("visibilitychange", hold, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
}
