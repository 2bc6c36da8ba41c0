// Measuring a plot's text, so that there is room for it.

export const FAMILY = "sans-serif";
export const LINE_HEIGHT = 1.2;
const ruler = document.createElement("canvas").getContext("2d");

export function widthOf(text, { fontsize, fontweight = "normal" }) {
  ruler.font = `${fontweight} 100px ${FAMILY}`; // A browser's least font size would spoil a smaller one.
  return (Math.max(...text.split("\n").map((line) => ruler.measureText(line).width)) * fontsize) / 100;
}

export const heightOf = (text, { fontsize }) => (text ? text.split("\n").length * fontsize * LINE_HEIGHT : 0);

export function wrapped(text, font, width) {
  const words = new RegExp(`\\s*\\S{1,${Math.ceil(width / font.fontsize / 0.6)}}`, "gu");
  function wrap(line) {
    const lines = [""];
    for (const word of line.match(words) ?? []) {
      if (lines.at(-1) && widthOf(lines.at(-1) + word, font) > width) lines.push(word.trimStart());
      else lines[lines.length - 1] += word;
    }
    return lines;
  }
  return text.split("\n").flatMap(wrap).join("\n");
}
