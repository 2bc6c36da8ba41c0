// The page's one Python. The build defines PYTHON, which says where Pyodide and the engine are.
// The worker's name lists the games to load. With no name it loads them all.

async function download(archive) {
  const response = await fetch(`../${PYTHON.engine}/${archive}`);
  if (!response.ok) throw new Error(`${archive}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const indexURL = new URL(`../${PYTHON.folder}/`, location.href).href;
  const loading = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL, lockFileContents: PYTHON.lock, packageBaseUrl: indexURL }),
  );
  const names = ["engine", ...(self.name ? self.name.split(" ") : PYTHON.games)].map((name) => `${name}.zip`);
  const [pyodide, ...archives] = await Promise.all([loading, ...names.map(download)]);
  self.pythonMemory = () => pyodide._module.HEAP8.length; // Nothing outside the worker can measure it.
  names.forEach((name, at) => pyodide.FS.writeFile(`/${name}`, archives[at]));
  return pyodide.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
import boardgames
boardgames.__path__ += [f"/{name}/boardgames" for name in ${JSON.stringify(names.slice(1))}]
from boardgames.browser import receive
receive`);
}

// Pyodide only warns if its WebAssembly or its library cannot be loaded, and would then wait for ever.
const fail = (reason) => postMessage({ failed: String(reason) });
const { warn } = console;
console.warn = (...said) => (/instantiation failed/i.test(said[0]) ? fail(said[0]) : warn(...said));

start().then((receive) => {
  onmessage = ({ data }) => {
    try {
      postMessage({ frame: JSON.parse(receive(JSON.stringify(data))) });
    } catch (error) {
      postMessage({ error: error.message.trim().split("\n").at(-1) });
    }
  };
  postMessage({ started: true });
}, fail);
