// Hosts give one page several addresses: `sum.html`, `sum` and `sum/`, or `game/index.html`, `game/` and `game`.

export function asFolder(address) {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).replace(/\/?$/, "/");
}

// The addresses of the files that an address may stand for.
export function filesAt(address) {
  const { origin, pathname } = new URL(asFolder(address));
  const name = pathname.slice(0, -1);
  return [...(name ? [name, `${name}.html`] : []), `${pathname}index.html`].map((path) => origin + path);
}

// Every link is relative, so the address must end in a slash exactly when it names a folder.
export function mendAddress(name) {
  const file = name.split("/").pop();
  const bare = location.pathname.replace(/\/$/, "");
  const last = bare.split("/").pop();
  let path = location.pathname;
  if (last === file || last.endsWith(".html")) path = bare;
  else if (file === "index") path = `${bare}/`;
  if (path !== location.pathname) history.replaceState(history.state, "", path + location.search + location.hash);
}
