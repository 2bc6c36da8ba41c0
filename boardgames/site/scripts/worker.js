// The page's one Python. The build defines PYTHON, which says where Pyodide and the engine are, and their hashes.
// The worker's name lists the games to load. With no name it loads them all.
import { asFailure, checkWebAssembly, download, examine, failure, forbiddenByPolicy } from "./fetching.js";

const live = (path) => new URL(`../${path}`, location.href).href;
const names = ["engine", ...(self.name ? self.name.split(" ") : PYTHON.games)].map((name) => `${name}.zip`);
const archives = names.map((name) => `${PYTHON.engine}/${name}`);
const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => live(`${PYTHON.folder}/${name}`));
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
  const createPyodideModule = runtime.default;
  return loader.loadPyodide({ indexURL, createPyodideModule, lockFileContents: PYTHON.lock, packageBaseUrl: indexURL });
}

async function start() {
  const bytes = async (path) => new Uint8Array(await (await download(live(path))).arrayBuffer());
  const [pyodide, ...contents] = await Promise.all([loadPyodide(), ...archives.map(bytes)]);
  self.pythonMemory = () => pyodide._module.HEAP8.length; // Nothing outside the worker can measure it.
  names.forEach((name, at) => pyodide.FS.writeFile(`/${name}`, contents[at]));
  return pyodide.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
import boardgames
boardgames.__path__ += [f"/{name}/boardgames" for name in ${JSON.stringify(names.slice(1))}]
from boardgames.browser import receive
receive`);
}

const lastLine = (error) => (error.message ?? String(error)).trim().split("\n").at(-1);
const lacksMemory = (error) =>
  /^MemoryError|out of memory|\bOOM\b/i.test(lastLine(error)) || (error instanceof RangeError && /memory|alloc/i.test(error.message));

// Asking again also replaces a bad copy in the browser's cache.
async function findDamage() {
  for (const path of [...archives, ...Object.keys(PYTHON.hashes).filter((path) => path.startsWith(PYTHON.folder))]) {
    if (await fetch(live(path), { integrity: `sha256-${PYTHON.hashes[path]}` }).catch(() => false)) continue;
    const whole = (response) => response.blob().then(() => failure("damaged", path), () => failure("noConnection", path));
    return download(live(path), { cache: "reload" }).then(whole, asFailure);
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
    return { frame: JSON.parse(receive(JSON.stringify(message))) };
  } catch (error) {
    if (lacksMemory(error)) return { failed: failure("noMemory") };
    return error.pyodide_fatal_error ? { failed: asFailure(lastLine(error)) } : { error: lastLine(error) };
  }
}

new Promise((resolve, reject) => {
  checkWebAssembly();
  watchPyodide(reject);
  start().then(resolve, reject);
}).then(
  (receive) => {
    onmessage = ({ data }) => postMessage(answer(receive, data));
    postMessage({ started: true });
  },
  async (error) => postMessage({ failed: await causeOf(error) }),
);
