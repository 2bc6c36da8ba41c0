// Output changes above the reader too, and Safari would let that move the page.
// Measuring is slow, so it is done once a frame, however many lines are printed.
let held;

// Call this before a change above the node. Until the next frame, the node then keeps its place on the screen.
export function hold(node) {
  if (held) return;
  const { top, bottom } = node.getBoundingClientRect();
  held = { node, top, inPage: top + scrollY, seen: bottom > 0 && top < innerHeight };
  requestAnimationFrame(release);
}

export function release() {
  const now = held?.seen && held.node.getBoundingClientRect().top;
  if (held?.seen && Math.abs(now + scrollY - held.inPage) >= 1) scrollBy({ top: now - held.top, behavior: "instant" });
  held = undefined;
}
