// What a page or a template uses that the oldest supported browsers lack, in its markup and its inline styles.
import { parse } from "parse5";
import { complaints, find } from "./floor.mjs";
import { styleFaults } from "./styles.mjs";

// Hints. A browser that does not know one ignores it, and the page works all the same.
const HINTS = ["autocapitalize", "autocorrect", "blocking", "name=theme-color", "name=viewport", "rel=expect", "rel=icon", "rel=manifest"];

function* elements(parent) {
  for (const node of (parent.content ?? parent).childNodes ?? []) {
    if (node.tagName) yield node;
    yield* elements(node);
  }
}

function* features({ tagName, attrs }) {
  const element = find("html", "elements", tagName) ?? find("svg", "elements", tagName);
  yield [`<${tagName}>`, element];
  for (const { name, value } of attrs) {
    const attribute = element?.[name] ?? find("html", "global_attributes", name);
    yield [name, attribute];
    for (const word of value.split(" ")) yield [`${name}=${word}`, attribute?.[word] ?? element?.[`${name}_${word}`]];
  }
}

// Jinja's holes become a plain value and its other tags go, line for line.
const withoutJinja = (text) => text.replace(/\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs, (tag) => (tag[1] === "{" ? "0" : "") + tag.replace(/[^\n]/g, ""));

// Gives the faults, and the inline scripts, each on the lines where it stood.
export function readMarkup(text, isTemplate) {
  const faults = [];
  const scripts = [];
  const page = parse(isTemplate ? withoutJinja(text) : text, { sourceCodeLocationInfo: true, scriptingEnabled: false });
  for (const element of elements(page)) {
    const line = element.sourceCodeLocation?.startLine ?? 1;
    const inPlace = (code = "") => "\n".repeat(line - 1) + code;
    const { type = "module", style, ...others } = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
    for (const [name, feature] of features(element)) {
      if (!HINTS.includes(name)) faults.push(...complaints(name, feature).map((message) => ({ message, line })));
    }
    if (style) faults.push(...styleFaults(inPlace(style), "declarationList"));
    if (element.tagName === "style") faults.push(...styleFaults(inPlace(element.childNodes[0]?.value)));
    if (element.tagName === "script" && /module|javascript/.test(type)) scripts.push(inPlace(element.childNodes[0]?.value));
    for (const [name, code] of Object.entries(others)) if (name.startsWith("on")) scripts.push(inPlace(`() => { ${code} }`));
  }
  return { faults, scripts };
}
