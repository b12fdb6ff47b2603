// Connects the page's controls, and starts it.

const page = new Page();
const paper = byID("paper");

/** @param {Tree} tree @param {number} row */
function printUnit(tree, row) {
  paper.replaceChildren(...printedPages(tree, row, undefined));
  print();
}

const chartKeys = new Map([
  ["+", () => page.chart.camera.zoom(1.25)], ["=", () => page.chart.camera.zoom(1.25)],
  ["-", () => page.chart.camera.zoom(0.8)], ["0", () => page.chart.camera.fit(page.chart.places.values())],
]);

for (const [id, action] of Object.entries({
  "as-outline": () => page.show(page.outline), "as-chart": () => page.show(page.chart),
  "expand": () => page.setAllOpen(true), "collapse": () => page.setAllOpen(false), "print": () => print(),
  "zoom-in": chartKeys.get("+"), "zoom-out": chartKeys.get("-"), "fit": chartKeys.get("0"),
})) {
  if (action) byID(id).addEventListener("click", action);
}
for (const by of ["department", "manager"]) {
  byID(`by-${by}`).addEventListener("click", () => {
    page.hierarchy = page.hierarchies.find(({ tree }) => tree.by === by) || page.hierarchy;
    page.search();
  });
}
for (const view of [page.outline, page.chart]) view.container.addEventListener("click", (event) => page.click(event));
addEventListener("keydown", (event) => page.press(event));
addEventListener("hashchange", () => page.goTo(nodeAt(location.hash)));
page.query.addEventListener("input", () => page.searchSoon());
addEventListener("beforeprint", () => {
  if (!paper.hasChildNodes()) paper.replaceChildren(...printedPages(page.hierarchy.tree, -1, page.filter));
});
addEventListener("afterprint", () => paper.replaceChildren());

page.search();
if (nodeAt(location.hash)) page.goTo(nodeAt(location.hash));
