// What the scripts themselves say in a table's live region.
import { element } from "./paint.js";

export const button = (textContent, onclick) => element("button", { type: "button", className: "bg-button", textContent, onclick });

export function row(...controls) {
  const made = element("div", { className: "bg-row" });
  made.append(...controls.filter(Boolean));
  return made;
}

export function speaker(root) {
  const status = root.querySelector("[role=status]");
  return {
    status,
    // An answer that is out of sight looks like none.
    bringIntoView() {
      const { top, bottom } = status.getBoundingClientRect();
      const header = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
      if (top >= header && bottom <= innerHeight) return;
      status.closest(".bg-screen")?.scrollIntoView({ block: "nearest" });
      status.scrollIntoView({ block: "nearest" });
    },
    // In place of the table's message, until its next frame.
    say(text, tone = "info", ...more) {
      status.replaceChildren(element("p", { textContent: text }), ...more);
      Object.assign(status.dataset, { tone, said: "" });
    },
    // Below the table's message, until that changes. Gives a function that takes it back.
    remark(text, ...more) {
      const added = status.textContent.includes(text) ? [] : [element("p", { textContent: text, className: "bg-detail" }), ...more];
      status.append(...added);
      return () => added.forEach((part) => part.remove());
    },
  };
}
