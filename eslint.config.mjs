import js from "@eslint/js";
import globals from "globals";

const running = (files, known) => ({ files, languageOptions: { globals: known } });

export default [
  { ignores: [".venv", "book/_build", "my-notebooks", "boardgames/notebook/built"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { ...running(["**/*.js"], globals.browser), ignores: ["**/worker.js", "**/offline.js"] },
  running(["**/worker.js"], { ...globals.worker, PYTHON: "readonly" }),
  running(["**/offline.js"], { ...globals.serviceworker, RELEASE: "readonly", FILES: "readonly" }),
  running(["**/*.mjs"], globals.node),
];
