/* global axe */
// What is wrong with a page as it stands: accessibility in both themes, overflow and small targets.
async () => {
  const page = document.documentElement, faults = [];
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  for (const [theme, only] of [["light", {}], ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
    page.dataset.theme = theme;
    for (const { id, impact, nodes } of (await axe.run({ resultTypes: ["violations"], ...only })).violations) {
      if (["serious", "critical"].includes(impact)) faults.push(`${theme}: ${id}: ${nodes[0].html}`);
    }
  }
  if (page.scrollWidth > innerWidth) faults.push(`${page.scrollWidth} px wide`);
  const targets = "button, select, summary, input:not([type=checkbox]), .bg-check, a.bg-button, .bg-rule-link";
  for (const target of document.querySelectorAll(targets)) {
    const { left, right, width, height } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`${width} by ${height} px: ${target.outerHTML}`);
    if (left < 0 || right > innerWidth) faults.push(`clipped: ${target.outerHTML}`);
  }
  return faults.map((fault) => fault.slice(0, 250));
}
