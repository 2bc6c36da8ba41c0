// Bundle scripts and stylesheets for the oldest supported browsers. The job comes as JSON, and so does the answer.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { modules, folder, bundles } = JSON.parse(readFileSync(0, "utf-8"));
const load = (name) => import(pathToFileURL(createRequire(join(modules, "any.js")).resolve(name)));
const [{ default: esbuild }, { default: targets }] = await Promise.all(["esbuild", "browserslist-to-esbuild"].map(load));
const shared = {
  ...{ bundle: true, minify: true, write: false, metafile: true, logLevel: "warning" },
  ...{ absWorkingDir: folder, nodePaths: [modules], target: targets(undefined, { path: folder }) },
};

async function bundle(options) {
  const { outputFiles, metafile } = await esbuild.build({ ...shared, ...options });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

await Promise.all(bundles.map(bundle)).then(
  (made) => process.stdout.write(JSON.stringify(made)),
  (error) => {
    if (!error.errors) throw error;
    process.exitCode = 1; // esbuild has said why.
  },
);
