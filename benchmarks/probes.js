/* global times */
// Stopwatches that the benchmarks put into a page before the page's own scripts.

const pause = setTimeout.bind(window);
const painted = () => new Promise((done) => requestAnimationFrame(() => pause(done)));
const match = () => document.querySelector("[id$=play-match]");

function answer(table, button) {
  button.click();
  return new Promise((done) => {
    const watcher = new MutationObserver(() => table.ariaBusy || done(watcher.disconnect()));
    watcher.observe(table, { attributeFilter: ["aria-busy"] });
  });
}

// The first click is made the moment that the page can hear it, and counts once its answer is painted.
new MutationObserver(async () => {
  const state = document.documentElement.dataset.python;
  window.times ??= {};
  if (state === "ready") times.ready = performance.now();
  if (state === "loading" && location.search === "?click") {
    const table = document.querySelector("[data-table=puzzle]");
    await answer(table, table.querySelector("[data-part=board] button"));
    await painted();
    times.answered = performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-python"] });

// From a tap on a link until its page has been painted and has its Python.
window.turnTime = async (href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  const start = performance.now();
  link.click();
  do await painted();
  while (times.ready < start);
  return performance.now() - start;
};

window.clickTimes = async (clicks, paint) => {
  const cards = () => match().querySelectorAll('[data-action^="card "]');
  while (cards().length < 10) await painted();
  match().scrollIntoView();
  const taken = [];
  for (let click = 0; click < clicks; click++) {
    const start = performance.now();
    await answer(match(), cards()[click % 10]);
    if (paint) await painted();
    taken.push(performance.now() - start);
  }
  return taken;
};

// From asking the worker for a bot's move to its reply.
const thought = [];
const { postMessage: ask } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const start = performance.now();
  if (message.actions?.[0] === "bot") this.addEventListener("message", () => thought.push(performance.now() - start), { once: true });
  ask.call(this, message);
};

window.botTimes = async (moves) => {
  window.setTimeout = (then) => pause(then);
  while (thought.length < moves) {
    const onward = match().querySelector("[data-action=continue], [data-action=again]");
    await (onward ? answer(match(), onward) : new Promise((done) => pause(done, 100)));
  }
  return thought;
};

// From a tap on Hint to its answer.
window.hintTime = async () => {
  const start = performance.now();
  await answer(match(), match().querySelector("[data-action=hint]"));
  return performance.now() - start;
};

window.tapAll = async (actions) => {
  window.setTimeout = (then) => pause(then);
  for (const action of actions) {
    const button = () => !match().ariaBusy && match().querySelector(`[data-action="${action}"]:enabled`);
    while (!button()) await painted();
    await answer(match(), button());
  }
  while (!match().querySelector(":is([data-action=hint], [data-action=review]):enabled")) await painted();
};
