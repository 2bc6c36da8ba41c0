// Handing a link to the reader: on the clipboard, on the screen, and to the share sheet where there is one.
import { element } from "./paint.js";
import { button, row } from "./status.js";

// Safari lets a page write to the clipboard only during a tap, so the write starts then and is given its text
// later. This gives the function that completes it, which resolves to whether the text was copied.
export function startCopy() {
  let supply, writing;
  const text = new Promise((resolve, reject) => (supply = (given) => (given ? resolve(given) : reject(new Error()))));
  const blob = text.then((given) => new Blob([given], { type: "text/plain" }));
  blob.catch(() => {});
  if (navigator.clipboard?.write && typeof ClipboardItem === "function") {
    writing = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]).then(() => true, () => false);
  }
  return async (given) => (supply(given), Boolean(given) && ((await writing) || copyNow(given)));
}

export async function copyNow(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function offerLink(url, copy, status, messages) {
  const field = element("input", { value: url, readOnly: true, ariaLabel: messages.link });
  const label = element("label", { className: "bg-field" });
  const offer = element("div", { className: "bg-form" });
  const told = element("p", { className: "bg-detail" });
  const tell = (copied) => (copied ? (told.textContent = messages.copied) : field.select(), copied);
  // The sheet needs a tap of its own. Unless the reader has closed it, or it is open already, the link is copied instead.
  const refused = ({ name }) => ["AbortError", "InvalidStateError"].includes(name) || copyNow(url).then(tell);
  const controls = row(navigator.share && url.startsWith("http") && button(messages.share, () => navigator.share({ url }).catch(refused)));
  label.append(field);
  offer.append(label, told, controls);
  status.querySelector(".bg-form")?.remove();
  status.append(offer);
  if (!tell(await copy(url)) && navigator.clipboard) controls.prepend(button(messages.copy, () => copyNow(url).then(tell)));
  offer.scrollIntoView({ block: "nearest" });
}
