// Hosts give one page several addresses: `sum.html`, `sum` and `sum/`, or `game/index.html`, `game/` and `game`.

// The path, within the book, of the file that an address stands for. `exists` says which paths there are.
export function fileAt(address, book, exists) {
  const { origin, pathname } = new URL(address);
  const asFolder = (origin + pathname).replace(/\/?$/, "/");
  if (!asFolder.startsWith(book)) return undefined;
  const folder = asFolder.slice(book.length);
  const name = folder.slice(0, -1);
  return [name, `${name}.html`, `${folder}index.html`].find(exists);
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
