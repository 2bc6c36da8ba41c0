// One plot's record as SVG, laid out as matplotlib would under the book's style.
import { axisX, axisY, frame, gridX, gridY, plot, text } from "@observablehq/plot";
import { addLegend } from "./legend.js";
import { ANCHORS, UNSCALED, font, marksOf, stroke } from "./marks.js";
import { FAMILY, heightOf, widthOf, wrapped } from "./text.js";

const [EDGE, TICK, LEAST_FRAME] = [4, 3.5, 80];
const most = (lengths) => Math.max(0, ...lengths);

function roundTicks(low, high, count) {
  const rough = (high - low) / Math.min(Math.max(Math.floor(count), 2), 9);
  const step = [1, 2, 2.5, 5, 10].map((times) => times * 10 ** Math.floor(Math.log10(rough))).find((one) => one >= rough * (1 - 1e-9));
  return Array.from({ length: 11 }, (_, at) => (Math.floor(low / step) + at) * step);
}

// With as many decimals as the finest of them needs.
function numerals(ticks, span) {
  const exact = (digits) => ticks.every((tick) => Math.abs(tick.toFixed(digits) - tick) < span / 1e4);
  const digits = ticks.every((tick) => Math.abs(tick) < 1e9) ? [0, 1, 2, 3, 4, 5, 6].find(exact) : undefined;
  const written = (tick) => (digits === undefined ? Number(tick.toPrecision(12)).toExponential() : tick.toFixed(digits));
  return ticks.map((tick) => written(tick).replace(/^-(?=[0.]*$)/, "").replaceAll("-", "−"));
}

// Each tick that lies within the limits, with its label.
function ticksOf({ limits, ticks, labels, font }, count, room) {
  const [low, high] = [Math.min(...limits), Math.max(...limits)];
  const within = (tick) => tick !== null && Math.abs(tick - (low + high) / 2) <= (high - low) * (0.5 + 1e-9);
  const all = ticks ?? roundTicks(low, high, count);
  const shown = all.filter(within);
  const texts = labels ? all.flatMap((tick, at) => (within(tick) ? [labels[at] ?? ""] : [])) : numerals(shown, high - low);
  return shown.map((tick, at) => ({ tick, label: wrapped(texts[at], font, room) }));
}

function extent(ticks, look, degrees) {
  const [wide, tall] = [widthOf, heightOf].map((measure) => most(ticks.map(({ label }) => measure(label, look))));
  const [sin, cos] = [Math.sin, Math.cos].map((part) => Math.abs(part((degrees * Math.PI) / 180)));
  return { wide: wide * cos + tall * sin, tall: wide * sin + tall * cos };
}

// A phone is narrower than the figure that the code was written for, so labels that would collide are turned.
function turnOf(ticks, { limits, font }, length) {
  const apart = (at) => Math.abs(((ticks[at + 1].tick - ticks[at].tick) * length) / (limits[1] - limits[0]));
  const collides = ({ label }, at) => (widthOf(label, font) + widthOf(ticks[at].label, font)) / 2 + 1 > apart(at);
  return font.rotation ?? (ticks.slice(1).some(collides) ? 90 : 0);
}

// How far text may stand out on the left and on the right: a slanting first label, the last number, or a bar's label.
function overhang(x, marks, room) {
  const ticks = ticksOf(x, 9, room);
  const labels = marks.filter(({ kind, ha }) => kind === "text" && ha === "left").map((mark) => widthOf(mark.text, mark) + (mark.padding ?? 0));
  const last = x.labels ? 0 : extent(ticks.slice(-1), x.font, 0).wide / 2;
  return [x.font.rotation ? extent(ticks.slice(0, 1), x.font, x.font.rotation).wide : 0, most([last, ...labels])];
}

function axisMarks(name, { grid, font: look }, ticks, options) {
  const [axis, gridLines] = name === "x" ? [axisX, gridX] : [axisY, gridY];
  const places = ticks.map(({ tick }) => tick);
  const labels = { text: (_, at) => ticks[at].label, ...font(look), ...(look.ha && { textAnchor: ANCHORS[look.ha] }) };
  return [grid ? gridLines(places, stroke(grid)) : [], axis(places, { tickSize: TICK, tickPadding: TICK, strokeWidth: 0.8, label: null, ...labels, ...options })];
}

export function draw({ width, height: wanted, title, x, y, marks, legend }) {
  const yTitle = wrapped(y.title.text, y.title, wanted - 2 * EDGE);
  const yTicks = ticksOf(y, (wanted - 60) / (2 * y.font.fontsize), 0.4 * width);
  const yTurn = y.font.rotation ?? 0;
  const beside = EDGE + heightOf(yTitle, y.title) + EDGE + extent(yTicks, y.font, yTurn).wide + 2 * TICK;
  const [before, after] = overhang(x, marks, 0.3 * width);
  const [marginLeft, marginRight] = [Math.min(Math.max(beside, before), 0.55 * width), Math.min(Math.max(3 * EDGE, after), 0.2 * width)];
  const length = width - marginLeft - marginRight;
  const xTicks = ticksOf(x, length / (3 * x.font.fontsize), 0.3 * width);
  const xTurn = turnOf(xTicks, x, length);
  const [heading, xTitle] = [title, x.title].map((one) => wrapped(one.text, one, width - 2 * EDGE));
  const marginTop = 2 * EDGE + heightOf(heading, title);
  const marginBottom = 2 * TICK + extent(xTicks, x.font, xTurn).tall + heightOf(xTitle, x.title) + EDGE + (xTurn && EDGE);
  const height = Math.max(wanted, marginTop + LEAST_FRAME + marginBottom);

  // How far a title must move from the middle of the frame to stay within the picture.
  const inwards = (words, look, before, after, whole) => Math.sign(after - before) * Math.max(0, (widthOf(words, look) + Math.abs(after - before) - whole) / 2 + EDGE);
  const dx = (words, look) => inwards(words, look, marginLeft, marginRight, width);
  const dy = inwards(yTitle, y.title, marginTop, marginBottom, height);
  const svg = plot({
    ...{ width, height, marginLeft, marginRight, marginTop, marginBottom, ...UNSCALED },
    x: { type: "linear", domain: x.limits, axis: null },
    y: { type: "linear", domain: y.limits, axis: null },
    marks: [
      axisMarks("x", x, xTicks, { tickRotate: -xTurn }),
      axisMarks("y", y, yTicks, { tickRotate: -yTurn }),
      marksOf(marks),
      ["left", "bottom"].map((anchor) => frame({ anchor, strokeWidth: 0.8 })),
      text([heading], { ...font(title), frameAnchor: "top", dx: dx(heading, title), dy: EDGE - marginTop }),
      text([xTitle], { ...font(x.title), frameAnchor: "bottom", dx: dx(xTitle, x.title), dy: marginBottom - EDGE }),
      text([yTitle], { ...font(y.title), frameAnchor: "left", textAnchor: "middle", lineAnchor: "top", rotate: -90, dx: EDGE - marginLeft, dy }),
    ],
  });
  if (legend) addLegend(svg, legend, marks);
  svg.setAttribute("font-family", FAMILY);
  for (const style of svg.querySelectorAll("style")) style.remove();
  // The figure is one picture to a screen reader, and Plot's names for its parts are English.
  for (const part of svg.querySelectorAll("[aria-label]")) {
    part.dataset.mark = part.getAttribute("aria-label");
    part.removeAttribute("aria-label");
  }
  return svg;
}
