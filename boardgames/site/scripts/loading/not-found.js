// The page for a missing address can be shown at any depth, so it has to look for the book's front page.
// With no connection the service worker shows it, and says where to go and whether the page is only not kept.
const { front, twin, notKept } = document.querySelector("main").dataset;
const show = (id, href) => Object.assign(document.getElementById(id), { href, hidden: false });

async function findFront() {
  for (let up = location.pathname.split("/").length - 2, folder = "./"; up >= 0; up--, folder += "../") {
    if ((await fetch(`${folder}manifest.json`, { method: "HEAD" })).ok) return show("front", `${folder}index.html`);
  }
}

if (notKept !== undefined) {
  document.querySelector("section").replaceWith(document.querySelector("template").content);
  document.title = document.querySelector("h1").textContent;
}
if (twin) show("twin", twin + location.search + location.hash);
if (front) show("front", front);
else findFront();
