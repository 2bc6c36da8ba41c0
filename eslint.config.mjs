import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const SHIPPED = ["{boardgames,book}/**/*.js"];
// Only compat reads .browserslistrc. The others take a year: the last whose features those browsers have.
const ECMASCRIPT = 2023;
const BASELINE = 2022;

// Of a later year or of none, but in all of those browsers.
const SUPPORTED = {
  allowAtRules: ["container"],
  allowFunctions: ["color-mix"],
  allowProperties: ["accent-color", "container", "container-type", "outline", "overscroll-behavior"],
  allowSelectors: ["has"],
  allowUnits: ["cqw"],
};
// Each is written with its -webkit- twin.
const PREFIXED = ["print-color-adjust", "user-select"];
// A browser that does not know one of these has no such setting to honour.
const SETTINGS = ["inverted-colors", "prefers-reduced-transparency"];

const running = (files, known) => ({ files, languageOptions: { globals: known } });
const allowed = { ...SUPPORTED, allowProperties: [...SUPPORTED.allowProperties, ...PREFIXED], allowMediaConditions: SETTINGS };

export default [
  { ignores: [".venv*", "book/_build", "my-notebooks", "boardgames/notebook/built"] },
  {
    files: ["**/*.{js,mjs}"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  { ...running(["**/*.js"], globals.browser), ignores: ["**/worker.js", "**/service-worker.js"] },
  running(["**/worker.js"], { ...globals.worker, PYTHON: "readonly" }),
  running(["**/service-worker.js"], { ...globals.serviceworker, EDITIONS: "readonly" }),
  running(["**/shared/pages.js"], { PAGES: "readonly" }),
  running(["**/*.mjs"], globals.node),
  { ...compat.configs["flat/recommended"], files: SHIPPED },
  { ...es.configs[`flat/restrict-to-es${ECMASCRIPT}`], files: SHIPPED },
  { files: ["**/*.css"], language: "css/css", plugins: { css }, rules: { "css/use-baseline": ["error", { available: BASELINE, ...allowed }] } },
  { files: ["**/*.html"], language: "html/html", plugins: { html }, rules: { "html/use-baseline": ["error", { available: BASELINE }] } },
];
