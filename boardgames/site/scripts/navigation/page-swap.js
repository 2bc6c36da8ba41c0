// What loading a page would do, and swapping its body in does not.
import { element } from "../../../table/web/paint.js";
import { mendAddress } from "../shared/paths.js";

const OWN_HEAD = 'meta:is([name="description"], [name^="twitter:"], [property]), link[rel="canonical"]';
const ANNOUNCE_MS = 150; // A live region that has only just come is not yet listened to.

// A browser reads these links again whenever it needs them, against whatever the address then is.
export function pinIcons() {
  for (const link of document.querySelectorAll('link:is([rel*="icon"], [rel="manifest"])')) link.setAttribute("href", link.href);
}

export function prepare(incoming) {
  mendAddress(incoming.querySelector("script[data-name]").dataset.name);
  delete document.documentElement.dataset.renewed;
  for (const part of [...document.head.querySelectorAll(OWN_HEAD), ...incoming.querySelectorAll("noscript")]) part.remove();
  document.head.append(...incoming.head.querySelectorAll(OWN_HEAD));
}

// The focus goes to the top of the page, and a screen reader says its title.
export function announce(signal) {
  const { body } = document;
  body.tabIndex = -1;
  body.focus({ preventScroll: true });
  body.removeAttribute("tabindex");
  const voice = body.appendChild(element("p", { id: "spoken-title" }));
  voice.setAttribute("aria-live", "assertive");
  setTimeout(() => signal.aborted || (voice.textContent = document.title), ANNOUNCE_MS);
}
