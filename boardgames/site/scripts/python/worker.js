// The visit's one Python. The build defines PYTHON, which says where Pyodide and the engine are, and their hashes.
// The worker's name lists the archives for the first page's tables. Any other is loaded when a page asks for it.
// A second worker, named for the archive `code`, runs the reader's cells.
import { cellRunner } from "../cells/runner.js";
import { asFailure, checkWebAssembly, download, examine, failure, forbiddenByPolicy } from "../shared/fetching.js";

const live = (path) => new URL(`../${path}`, location.href).href;
const archiveOf = (name) => `${PYTHON.engine}/${name}.zip`;
const named = (games) => games.flatMap((name) => name || Object.keys(PYTHON.games)); // A table of no one game may use any.
const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => live(`${PYTHON.folder}/${name}`));
const first = JSON.parse(self.name);
const runsCells = first[0] === "code";
const { fetch } = self;

// Pyodide only logs that it lacks its WebAssembly or its library, and would then wait for ever.
function watchPyodide(fail) {
  const watched = (promise) => (promise.catch(fail), promise);
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  // A browser keeps the compiled code only for the host's own response, so that is used if its type allows.
  const typed = (response) =>
    response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers });
  self.fetch = (address) => watched(download(address));
  WebAssembly.instantiateStreaming = (response, imports) => watched(instantiateStreaming(response.then(typed), imports));
}

async function loadPyodide() {
  const [loader, runtime] = await Promise.all(scripts.map((script) => import(script)));
  const indexURL = live(`${PYTHON.folder}/`);
  const env = { BOARDGAMES_GAMES: JSON.stringify(PYTHON.games) };
  const createPyodideModule = runtime.default;
  return loader.loadPyodide({ indexURL, createPyodideModule, lockFileContents: PYTHON.lock, packageBaseUrl: indexURL, env });
}

const intact = (path, cache) =>
  fetch(live(path), { cache, integrity: `sha256-${PYTHON.hashes[path]}` }).catch(() => undefined);

// Asking again also replaces a bad copy in the browser's cache.
function whyNotIntact(path) {
  const whole = (response) => response.blob().then(() => failure("damaged", path), () => failure("noConnection", path));
  return download(live(path), { cache: "reload" }).then(whole, asFailure);
}

async function fetchBytes(path) {
  const response = (await intact(path)) ?? (await intact(path, "reload"));
  if (!response) throw await whyNotIntact(path);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const loading = loadPyodide();
  const installed = new Set();
  let learnt = 0; // How many of those have had their messages read.
  async function install(name) {
    if (installed.has(name)) return;
    const wording = PYTHON.language && fetchBytes(`${PYTHON.language.folder}/${name}.bin`);
    const [pyodide, archive, messages] = await Promise.all([loading, fetchBytes(archiveOf(name)), wording]);
    if (installed.has(name)) return;
    pyodide.FS.writeFile(`/${name}.zip`, archive);
    if (messages) pyodide.unpackArchive(messages, "zip", { extractDir: "/locales" });
    installed.add(name);
  }
  const archives = (runsCells ? first : ["engine", ...named(first)]).map(install);
  const [restOfLibrary] = await Promise.all([runsCells && fetchBytes(`${PYTHON.folder}/rest_of_stdlib.zip`), ...archives]);
  const pyodide = await loading;
  // Nothing outside the worker can measure these.
  self.pythonMemory = () => pyodide._module.HEAP8.length;
  self.pythonObjects = () => pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  function readMessages() {
    if (!PYTHON.language || learnt === installed.size) return;
    learnt = installed.size;
    pyodide.runPython(`from boardgames.core.languages import use_fetched; use_fetched("${PYTHON.language.code}", "/locales")`);
  }
  if (runsCells) {
    pyodide.FS.writeFile("/rest.zip", restOfLibrary);
    const begin = pyodide.runPython(`
import sys, urllib
sys.path += ["/code.zip", "/rest.zip"]
urllib.__path__.append("/rest.zip/urllib")
from boardgames.site.workers.cells.worker import start
start`);
    readMessages();
    return { receive: cellRunner(pyodide, begin, (told) => postMessage({ told })) };
  }
  const receive = pyodide.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
import boardgames.table
from boardgames.site.workers.tables import receive
receive`);
  async function add(games) {
    await Promise.all(named(games).map(install));
    pyodide.runPython(`
archives = ${JSON.stringify([...installed].map((name) => `/${name}.zip`))}
sys.path += [archive for archive in archives if archive not in sys.path]
for package in boardgames, boardgames.table, boardgames.table.storage, boardgames.table.web:
    package.__path__[:] = [f"{archive}/{package.__name__.replace('.', '/')}" for archive in archives]`);
    readMessages();
  }
  await add([]);
  return { receive: (message) => JSON.parse(receive(JSON.stringify(message))), add };
}

const lastLine = (error) => (error.message ?? String(error)).trim().split("\n").at(-1);
const lacksMemory = (error) =>
  /^MemoryError|out of memory|\bOOM\b/i.test(lastLine(error)) || (error instanceof RangeError && /memory|alloc/i.test(error.message));

async function findDamage() {
  for (const path of Object.keys(PYTHON.hashes).filter((path) => path.startsWith(PYTHON.folder))) {
    if (!(await intact(path))) return whyNotIntact(path);
  }
}

async function causeOf(error) {
  if (error.why) return (await forbiddenByPolicy()) ?? error;
  if (lacksMemory(error)) return failure("noMemory");
  const found = (await Promise.all(scripts.map(examine))).find(Boolean) ?? (await findDamage());
  const unsupported = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  return found ?? (unsupported ? failure("tooOld") : asFailure(lastLine(error)));
}

function answer(receive, message) {
  try {
    return { frame: receive(message) };
  } catch (error) {
    if (lacksMemory(error)) return { failed: failure("noMemory") };
    return error.pyodide_fatal_error || runsCells ? { failed: asFailure(lastLine(error)) } : { error: lastLine(error) };
  }
}

new Promise((resolve, reject) => {
  checkWebAssembly();
  watchPyodide(reject);
  start().then(resolve, reject);
}).then(
  ({ receive, add }) => {
    const load = (games) => add(games).then(() => ({}), async (error) => ({ lacking: await causeOf(error) }));
    onmessage = async ({ data: { number, games, ...message } }) =>
      postMessage({ number, ...(games ? await load(games) : answer(receive, message)) });
    postMessage({ started: true });
  },
  async (error) => postMessage({ failed: await causeOf(error) }),
);
