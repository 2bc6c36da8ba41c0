// What of a table's screen a reader cannot see or tap, and where its controls are.
(root) => {
  const faults = [], controls = {}, pieces = {};
  const box = (element) => element.getBoundingClientRect();
  const header = root.dataset.look === "projector" ? 0 : Math.max(0, box(document.querySelector("header")).bottom); // It covers that.
  const within = (inner, left, top, right, bottom) =>
    inner.left >= left - 1 && inner.top >= top - 1 && inner.right <= right + 1 && inner.bottom <= bottom + 1;
  const name = (element) => element.dataset.action ?? element.dataset.part ?? element.className;
  const shown = (selector) => [...root.querySelectorAll(`.bg-screen ${selector}`)].filter((element) => box(element).height);

  for (const part of shown(":is([data-part], .bg-title, .bg-prompt, button, a)")) {
    const { top, bottom, left, right } = box(part);
    if (!within(box(part), 0, header, innerWidth, innerHeight)) {
      faults.push(`${name(part)} is ${Math.ceil(Math.max(header - top, bottom - innerHeight, -left, right - innerWidth))} px off the screen`);
      break;
    }
  }
  const board = box(root.querySelector('[data-part="board"]'));
  for (const thing of shown('[data-part="board"] :is(button, [role="img"], p:not(.bg-described), .bg-felt)')) {
    if (!within(box(thing), board.left, board.top, board.right, board.bottom)) faults.push(`${name(thing)} is off the board`);
  }
  for (const control of shown(":is(button, a)")) {
    const { left, top, width, height } = box(control);
    const isPiece = control.closest('[data-part="board"]') && !control.matches(".bg-button");
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${Math.round(width)} by ${Math.round(height)} px`);
    if (!isPiece && control.scrollWidth > control.clientWidth + 1) faults.push(`${name(control)} is too small for its label`);
    if (!control.dataset.action) continue;
    (isPiece ? pieces : controls)[control.dataset.action] = [left, top, width, height];
    // A fanned card has to show a strip of 24 px.
    if (!isPiece || control.closest("[data-shielded]") || !within(box(control), 0, header, innerWidth, innerHeight)) continue;
    const hit = (x, y) => document.elementFromPoint(left + x, top + y)?.closest("button") === control;
    const shows = (x, y) => hit(x, y) && hit(x + 22, y) && hit(x, y + 22) && hit(x + 22, y + 22);
    const steps = (length) => [(length - 22) / 2, 1, length - 23, ...Array.from({ length: (length - 22) / 2 }, (_, at) => 1 + 2 * at)];
    if (!steps(height).some((y) => steps(width).some((x) => shows(x, y)))) faults.push(`${name(control)} shows less than 24 px`);
  }
  const texts = document.createTreeWalker(root.querySelector(".bg-screen"), NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (box(text.parentElement).width <= 1 || text.parentElement.closest(".bg-described")) continue;
    if ((range.selectNode(text), range.getClientRects().length < 2)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`“${word}” is broken`);
    }
  }
  return { faults, controls, pieces };
}
