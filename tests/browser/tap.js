// Tap buttons where a finger would hit them, and wait for each answer. Driving the mouse costs five times as much.
async (root, actions) => {
  const until = async (holds, fault) => {
    for (const start = Date.now(); !holds(); await new Promise((done) => setTimeout(done, 2))) {
      if (Date.now() - start > 60_000) throw new Error(fault);
    }
  };
  for (const action of actions) {
    let hit;
    await until(() => {
      const button = root.querySelector(`button[data-action="${action}"]:enabled`);
      if (!button) return false;
      button.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = button.getBoundingClientRect();
      return button.contains((hit = document.elementFromPoint(left + width / 2, top + height / 2)));
    }, `${action} cannot be tapped.`);
    hit.closest("button").focus({ preventScroll: true });
    hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await until(() => !root.ariaBusy, `${action} got no answer.`);
  }
}
