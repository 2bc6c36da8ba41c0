// Compile the engine, and the part of the standard library that starts with it, in the very Python that
// will run them. Most of Pyodide's start is otherwise spent compiling.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(0, "utf-8"));
const { loadPyodide } = await import(pathToFileURL(job.pyodide));
const pyodide = await loadPyodide();
const read = (files) => Object.entries(files).map(([name, path]) => [name, readFileSync(path, "utf-8")]);
pyodide.globals.set("archives", JSON.stringify(Object.entries(job.archives).map(([path, files]) => [path, read(files)])));
pyodide.globals.set("with_stdlib", !existsSync(job.stdlib));

pyodide.runPython(`
import ast, gettext, importlib.util, json, marshal, random, sys, urllib.parse, zipfile

FOR_CELLS_ONLY = {
    "_pyrepl", "ctypes", "doctest", "email", "html", "http", "mailbox", "multiprocessing", "pdb", "pickletools",
    "pydoc", "sqlite3", "tarfile", "unittest", "urllib", "wsgiref", "xml", "xmlrpc",
}

def add(archive, name, content):
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)

def slimmed(source):
    """Without the types in signatures and the places for tracebacks, which only cost bytes and time."""
    nodes = [tree := ast.parse(source)]
    for node in nodes:  # ast.walk would take seconds longer.
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if hasattr(node, "col_offset"):
            node.col_offset = node.end_col_offset = 0
            node.lineno = node.end_lineno = 1
        for part in vars(node).values():
            if isinstance(part, list):
                nodes += [child for child in part if isinstance(child, ast.AST)]
            elif isinstance(part, ast.AST):
                nodes.append(part)
    return tree

def compiled(name, source, optimize=0):
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return name + "c", importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)

def entry(name, source, for_cells):
    """Another package may depend on its asserts, docstrings or annotations, and so does help() in a cell."""
    whole = for_cells or not name.startswith("boardgames/")
    return compiled(name, source) if whole else compiled(name, slimmed(source), optimize=2)

for number, (path, sources) in enumerate(json.loads(archives)):
    with zipfile.ZipFile(f"/{number}.zip", "w") as archive:
        for name, source in sources:
            add(archive, *entry(name, source, path.endswith("code.zip")))

if with_stdlib:
    original = next(path for path in sys.path if path.endswith(".zip"))
    started = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(original) as old, zipfile.ZipFile("/stdlib.zip", "w") as new, zipfile.ZipFile("/rest.zip", "w") as rest:
        for name in old.namelist():
            if f"{original}/{name}" in started:
                add(new, *compiled(name, old.read(name)))
            else:
                add(rest if name.split("/")[0].removesuffix(".py") in FOR_CELLS_ONLY else new, name, old.read(name))
`);

Object.keys(job.archives).forEach((path, number) => writeFileSync(path, pyodide.FS.readFile(`/${number}.zip`)));
if (!existsSync(job.stdlib)) {
  writeFileSync(job.rest, pyodide.FS.readFile("/rest.zip"));
  writeFileSync(job.stdlib, pyodide.FS.readFile("/stdlib.zip"));
}
