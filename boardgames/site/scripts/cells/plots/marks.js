// Observable Plot's marks for each kind that `workers/plots/drawing.py` records. Lengths are matplotlib's, in points.
import { dot, line, link, rect, ruleX, ruleY, text } from "@observablehq/plot";
import { LINE_HEIGHT } from "./text.js";

const THEMED = { black: "var(--bg-ink)", white: "var(--bg-surface)", none: "none" };
const DASHES = { "--": [3.7, 1.6], "-.": [6.4, 1.6, 1, 1.6], ":": [1, 1.65] };
export const ANCHORS = { left: "start", center: "middle", right: "end" };

// A colour of the reader's own is made lighter on a dark page.
export function paint(colour) {
  if (/^C\d/.test(colour)) return `var(--bg-series-${(colour.slice(1) % 5) + 1})`;
  return THEMED[colour] ?? `color-mix(in srgb, ${colour}, white calc(var(--bg-dark, 0%) * 0.3))`;
}

export const font = ({ color = "black", fontsize, fontweight }) => ({ fill: paint(color), fontSize: fontsize, fontWeight: fontweight, lineHeight: LINE_HEIGHT });

export const stroke = ({ color, linestyle, linewidth, alpha }) => ({
  stroke: color ? paint(color) : "var(--bg-line)",
  strokeWidth: linestyle === "" ? 0 : linewidth,
  strokeOpacity: alpha,
  strokeLinecap: "butt",
  strokeDasharray: DASHES[linestyle]?.map((length) => length * linewidth).join(" "),
});

export function svgElement(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

// Corners go clockwise, from `turn` degrees past the top. Plot gives a symbol the area of its circle.
const polygon = (corners, turn, reach = () => 1, narrow = 1) => ({
  draw(path, area) {
    for (let at = 0; at < corners; at++) {
      const [angle, radius] = [(turn / 180 + (2 * at) / corners) * Math.PI, reach(at) * Math.sqrt(area / Math.PI)];
      path[at ? "lineTo" : "moveTo"](narrow * radius * Math.sin(angle), -radius * Math.cos(angle));
    }
    path.closePath();
  },
});
const wide = () => Math.SQRT2;
const SYMBOLS = {
  ...{ o: "circle", ".": "circle", s: polygon(4, 45, wide), D: polygon(4, 0, wide), d: polygon(4, 0, wide, 0.6), p: polygon(5, 0), h: polygon(6, 0) },
  ...Object.fromEntries([..."^>v<"].map((marker, at) => [marker, polygon(3, 90 * at, () => 1.2)])),
  "*": polygon(10, 0, (at) => (at % 2 ? 0.38 : 1)),
  "+": polygon(8, 0, (at) => (at % 2 ? 0 : 1)),
  x: polygon(8, 45, (at) => (at % 2 ? 0 : Math.SQRT2)),
};

const HATCHES = { "/": "M-1 1l2-2M0 12L12 0M11 13l2-2", "\\": "M-1 11l2 2M0 0l12 12M11-1l2 2", "|": "M6 0v12", "-": "M0 6h12", ".": "M3 3h0M9 9h0" };
let patterns = 0;
function hatched({ hatch, fill }, rectangles) {
  const ink = ["none", "white"].includes(fill[0]) ? THEMED.black : "#20282a"; // A dark page has light bars.
  const signs = hatch.replaceAll("x", "/\\").replaceAll("+", "|-");
  return [...new Set(signs)].map((sign) => {
    const [id, times] = [`hatch-${++patterns}`, signs.split(sign).length - 1];
    const scale = ("|-".includes(sign) ? 1 : 2) / times;
    const lines = svgElement("path", { d: HATCHES[sign], stroke: ink, "stroke-width": (sign === "." ? 2.2 : 1) / scale, "stroke-linecap": "round" });
    const pattern = svgElement("pattern", { id, width: 12, height: 12, patternUnits: "userSpaceOnUse", patternTransform: `scale(${scale})` }, lines);
    return [() => svgElement("defs", {}, pattern), rectangles({ fill: `url(#${id})` })];
  });
}

const inTurn = (colours) => (_, at) => paint(colours[at % colours.length]);
const ends = ({ x, x2, y, y2 }) => ({ x1: x, x2, y1: y, y2, clip: true });

function points({ x, y, size, marker, fill, edgecolor, linewidth, alpha }) {
  if (!marker) return [];
  const r = size.map((across) => across / (marker === "." ? 4 : 2));
  const colours = { fill: inTurn(fill), stroke: inTurn(edgecolor ? [edgecolor] : fill), strokeWidth: linewidth };
  return dot(x, { x, y, r, symbol: SYMBOLS[marker], ...colours, opacity: alpha, sort: null, clip: true });
}

// In the order in which they lie on each other.
const KINDS = {
  bars(mark) {
    const rectangles = (look) => rect(mark.x, { ...ends(mark), opacity: mark.alpha, ...look });
    return [rectangles({ fill: inTurn(mark.fill), stroke: paint(mark.edgecolor), strokeWidth: mark.linewidth }), hatched(mark, rectangles)];
  },
  points,
  rule: (mark) => (mark.x ? ruleX : ruleY)(mark.x ?? mark.y, { ...stroke(mark), clip: true }),
  errors(mark) {
    const symbol = polygon(2, mark.along === "y" ? 90 : 0);
    const cap = (x, y) => dot(x, { x, y, r: mark.capsize, symbol, ...stroke(mark), strokeWidth: 1, clip: true });
    return [link(mark.x, { ...ends(mark), ...stroke(mark) }), mark.capsize ? [cap(mark.x, mark.y), cap(mark.x2, mark.y2)] : []];
  },
  line: ({ x, y, ...look }) => [
    look.linestyle ? line(x, { x, y, ...stroke(look), clip: true }) : [],
    points({ ...look, x, y, size: x.map(() => look.markersize), fill: [look.color], linewidth: 1 }),
  ],
  text({ x, y, ha, va, padding = 0, rotation = 0, ...look }) {
    const away = { dx: { left: 1, right: -1 }[ha] * (padding + 1) || 0, dy: { top: 1, bottom: -1 }[va] * (padding + 2) || 0 };
    return text([look.text], { x, y, ...font(look), ...away, rotate: -rotation, textAnchor: ANCHORS[ha], lineAnchor: va === "center" ? "middle" : va });
  },
};

export const marksOf = (recorded) => Object.entries(KINDS).map(([kind, make]) => recorded.filter((mark) => mark.kind === kind).map(make));

// Colours and radii are given as they are to be drawn.
export const UNSCALED = { color: { type: "identity" }, r: { type: "identity" }, opacity: { type: "identity" } };
