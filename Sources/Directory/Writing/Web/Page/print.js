// The directory on paper: each large unit on a page of its own, under its path.

/** A unit with more rows than this below it is large. */
const LARGE_UNIT = 24;
const MOST_PRINTED_ROWS = 20000;

/**
 * The pages for a tree or a part of one, whatever is open on the screen.
 * @param {Tree} tree
 * @param {number} top The row to print, or -1 for all.
 * @param {Filter | undefined} filter
 */
function printedPages(tree, top, filter) {
  const prints = (/** @type {number} */ row) => !filter || filter.matches[row] || filter.leadsToMatch[row];
  /** How many rows are printed before each. */
  const before = new Int32Array(tree.count + 1);
  for (let row = 0; row < tree.count; row++) before[row + 1] = before[row] + Number(prints(row));
  const [start, end] = top < 0 ? [0, tree.count] : [top, tree.ends[top]];
  if (before[end] - before[start] > MOST_PRINTED_ROWS) {
    const size = counted(before[end] - before[start], "row", "rows");
    return [element("p", "", `${size} are too many to print at once. Search first, or print a unit from its card.`)];
  }

  const roots = tree.children(-1).filter(prints);
  const pending = [top < 0 && roots.length === 1 ? roots[0] : top];
  const pages = [];
  let basis = data.basis ? [element("p", "path", data.basis)] : [];
  for (let unit = pending.pop(); unit !== undefined; unit = pending.pop()) {
    const body = element("tbody", "");
    const large = [];
    for (let row = unit + 1; row < (unit < 0 ? tree.count : tree.ends[unit]);) {
      const isLarge = before[tree.ends[row]] - before[row + 1] > LARGE_UNIT;
      const depth = tree.depths[row] - (unit < 0 ? 0 : tree.depths[unit] + 1);
      if (prints(row)) body.append(printedRow(tree, row, depth, isLarge));
      if (isLarge) large.push(row);
      row = isLarge ? tree.ends[row] : row + 1;
    }
    pending.push(...large.reverse());
    pages.push(element("section", "", ...printedHeading(tree, unit), ...basis, element("table", "", body)));
    basis = [];
  }
  return pages;
}

/** @param {Tree} tree @param {number} unit */
function printedHeading(tree, unit) {
  if (unit < 0) return [element("h2", "", document.title)];
  const node = tree.nodes[unit];
  const size = tree.isGroup(unit) ? counted(tree.people[unit], "person", "people") : "";
  return [
    element("p", "path", tree.ancestors(unit).map((above) => tree.nodes[above].name).join(" / ")),
    element("h2", "", node.name),
    element("p", "", [longDetailOf(tree, unit), node.email, size].filter(Boolean).join(" · ")),
  ];
}

/** @param {Tree} tree @param {number} row @param {number} depth @param {boolean} hasOwnPage */
function printedRow(tree, row, depth, hasOwnPage) {
  const node = tree.nodes[row];
  const name = element("td", tree.isGroup(row) || node.kind === "department" ? "group" : "", node.name);
  name.style.setProperty("--depth", String(Math.min(depth, 10)));
  const size = hasOwnPage ? `${counted(tree.people[row], "person", "people")}, on a later page` : "";
  const detail = [longDetailOf(tree, row), size].filter(Boolean).join(" · ");
  const added = data.fields.map(({ heading }, index) => {
    const value = node.values[index];
    return value && value !== node.email ? element("div", "", `${heading}: ${value}`) : "";
  });
  return element("tr", "", name, element("td", "", detail), element("td", "", node.email, ...added));
}
