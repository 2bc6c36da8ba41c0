// What large text has pushed off the page, cut off, or spilt out of its card or button.
() => {
  const page = document.documentElement, faults = new Set();
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  if (page.scrollWidth > page.clientWidth) faults.add(`the page is ${page.scrollWidth} px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!text.data.trim() || holder.closest(".bg-described, .skip, svg") || !holder.checkVisibility()) continue;
    if (getComputedStyle(holder).clipPath === "inset(50%)") continue; // It is for screen readers.
    range.selectNode(text);
    // A line's box is taller than its letters, so only its middle need be inside.
    const { left, right, top, bottom } = range.getBoundingClientRect(), spare = parseFloat(getComputedStyle(holder).fontSize) / 3;
    const fault = (what) => faults.add(`${what}: ${text.data.slice(0, 30)} in ${holder.closest("[class]")?.className}`);
    let scrolls = false;
    for (let box = holder; box !== page && !scrolls; box = box.parentElement) {
      const edge = box.getBoundingClientRect(), { overflowX } = getComputedStyle(box);
      const before = left < edge.left - 1.5 || top + spare < edge.top;
      const after = right > edge.right + 1.5 || bottom - spare > edge.bottom;
      scrolls = overflowX === "auto";
      if (scrolls ? before : overflowX !== "visible" && (before || after)) fault("cut off");
      else if (box.matches("header, .bg, .bg-button, .ud-card, .aa-card, .aa-card > b") && (before || after)) fault("spilt");
    }
    if (!scrolls && (left < 0 || right > page.clientWidth)) fault("off the page");
  }
  return [...faults];
}
