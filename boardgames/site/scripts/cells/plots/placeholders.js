// A plot arrives as its record and an empty picture. What draws it is loaded at the first one.
import { element } from "../../../../table/web/paint.js";

let queue = Promise.resolve();

async function fill(plot, load) {
  const { draw } = await load("plots.js");
  if (!plot.isConnected) return;
  for (const record of plot.querySelectorAll("template")) {
    record.nextElementSibling.replaceWith(draw(JSON.parse(record.content.textContent)));
    record.remove();
  }
  plot.toggleAttribute("data-drawn", true);
  await new Promise((done) => setTimeout(done)); // The page answers the reader between one plot and the next.
}

export function drawPlots(root, load) {
  for (const plot of root.querySelectorAll(".plot")) {
    const tell = ({ message }) => plot.replaceWith(element("p", { className: "aside", role: "alert", textContent: message }));
    queue = queue.then(() => fill(plot, load)).catch(tell);
  }
}
