// A legend is a small plot of its own, laid over the large one.
import { frame, plot, text } from "@observablehq/plot";
import { UNSCALED, font, marksOf, svgElement } from "./marks.js";
import { heightOf, widthOf, wrapped } from "./text.js";

// How far right and how far down each place is, in the order in which matplotlib tries them.
const PLACES = {
  ...{ "upper right": [1, 0], "upper left": [0, 0], "lower left": [0, 1], "lower right": [1, 1], right: [1, 0.5] },
  ...{ "center left": [0, 0.5], "center right": [1, 0.5], "lower center": [0.5, 1], "upper center": [0.5, 0], center: [0.5, 0.5] },
};
const GAP = 5;

function sample(entry, x, y, em) {
  if (entry.kind === "bars") return [{ ...entry, x: [x], x2: [x + 2 * em], y: [y - 0.35 * em], y2: [y + 0.35 * em] }];
  if (entry.kind === "points") return [{ ...entry, x: [x + em], y: [y], size: [6] }];
  const line = { ...entry, kind: "line" };
  return [{ ...line, marker: "", x: [x, x + 2 * em], y: [y, y] }, { ...line, linestyle: "", x: [x + em], y: [y] }];
}

function box({ entries, ncols, columnspacing, title, frameon, fontsize: em }, room) {
  const look = { fontsize: em };
  const labels = entries.map(({ label }) => wrapped(label, look, Math.max(room - 4 * em, 4 * em)));
  const [rows, edge] = [Math.ceil(entries.length / ncols), 0.4 * em];
  const [samples, texts] = [[], [[edge, edge + heightOf(title, look) / 2, title]]];
  let [left, height] = [edge, 0];
  for (let first = 0; first < entries.length; first += rows) {
    const column = labels.slice(first, first + rows);
    let top = edge + heightOf(title, look);
    column.forEach((label, at) => {
      const tall = heightOf(label || " ", look) + 0.25 * em;
      samples.push(...sample(entries[first + at], left, top + tall / 2, em));
      texts.push([left + 2.8 * em, top + tall / 2, label]);
      height = Math.max(height, (top += tall) + edge);
    });
    left += (2.8 + columnspacing) * em + Math.max(...column.map((label) => widthOf(label, look)));
  }
  const width = Math.max(left - columnspacing * em, edge + widthOf(title, look)) + edge;
  const marks = [
    frameon ? frame({ fill: "var(--bg-surface)", stroke: "var(--bg-line)", opacity: 0.8, rx: 2, inset: 0.5 }) : [],
    marksOf(samples),
    text(texts, { text: (one) => one[2], ...font(look), textAnchor: "start" }),
  ];
  const svg = plot({ width, height, margin: 0, axis: null, x: { domain: [0, width] }, y: { domain: [height, 0] }, ...UNSCALED, marks });
  return { svg, width, height };
}

// The boxes that the data take up. A line counts at its points and between them.
function taken(marks, across, down) {
  const boxes = ({ kind, x, y, x2 = x, y2 = y }) =>
    x.flatMap((_, at) => {
      const between = kind === "line" && at ? [0.25, 0.5, 0.75].map((share) => [x, x, y, y].map((all) => all[at] + share * (all[at - 1] - all[at]))) : [];
      return [[x[at], x2[at], y[at], y2[at]], ...between];
    });
  return marks.filter(({ kind }) => kind !== "rule").flatMap(boxes).map(([x, x2, y, y2]) => [across(x), across(x2), down(y), down(y2)]);
}

export function addLegend(svg, legend, marks) {
  const [across, down] = [svg.scale("x"), svg.scale("y")];
  const [[left, right], [bottom, top]] = [across.range, down.range];
  const room = [right - left - 2 * GAP, bottom - top - 2 * GAP];
  const made = box(legend, room[0]);
  const shrunk = Math.min(1, room[0] / made.width, room[1] / made.height);
  const [width, height] = [made.width * shrunk, made.height * shrunk];
  const corner = ([right, low]) => [left + GAP + right * (room[0] - width), top + GAP + low * (room[1] - height)];
  const data = legend.loc === "best" ? taken(marks, across.apply, down.apply) : [];
  const meets = (one, other, start, length) => Math.max(one, other) > start && Math.min(one, other) < start + length;
  const hidden = ([x, y]) => data.filter(([x1, x2, y1, y2]) => meets(x1, x2, x, width) && meets(y1, y2, y, height)).length;
  const corners = (legend.loc === "best" ? Object.values(PLACES) : [PLACES[legend.loc]]).map(corner);
  const counts = corners.map(hidden);
  const [x, y] = corners[counts.indexOf(Math.min(...counts))];
  const group = svgElement("g", { "aria-label": "legend", transform: `translate(${x} ${y}) scale(${shrunk})` }, ...made.svg.children);
  svg.append(group);
}
