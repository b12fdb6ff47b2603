// Where the chart's cards and lines go.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {isStacked: boolean}} Place The centre of a card, and whether it is in a column of leaves.
 */

const CARD = { width: 216, height: 80 };
const isTurned = data.direction === "right";
/** A card's size across its level and along the way the chart grows. */
const [BREADTH, LENGTH] = isTurned ? [CARD.height, CARD.width] : [CARD.width, CARD.height];
const [SIBLING_GAP, LEVEL_GAP, COLUMN_GAP] = [isTurned ? 24 : 28, 56, 20];
const MOST_UNSTACKED = isTurned ? 16 : 3;

/**
 * Converts between the screen's axes and those of a top-down chart.
 * @param {Point} point
 */
function turned({ x, y }) {
  return isTurned ? { x: y, y: x } : { x, y };
}

/**
 * The place of each visible row. As in ChartPlan.swift, a column of leaves is laid out as a chain.
 * @param {Rows} rows
 */
function layOut(rows) {
  const top = new Slot(undefined);
  /** @type {Map<number, Slot>} */
  const slots = new Map([[-1, top]]);
  const stacked = new Set();
  /** The levels that need room in front of them for lines to branch. */
  const branching = new Set();
  for (const [parent, above] of slots) {
    if (parent >= 0 && !rows.isOpen(parent)) continue;
    branching.add(above.level + 1);
    const children = rows.tree.children(parent).filter((row) => rows.positions[row] >= 0);
    // Closed groups stay in line, so that opening one does not shuffle the others.
    const leaves = children.filter((row) => !rows.tree.isGroup(row));
    for (const child of children) {
      if (leaves.length <= MOST_UNSTACKED || rows.tree.isGroup(child)) {
        slots.set(child, new Slot(above));
      } else if (child === leaves[0]) {
        const columns = Math.round(Math.sqrt(leaves.length * (LENGTH + COLUMN_GAP) / (BREADTH + SIBLING_GAP)));
        const height = Math.ceil(leaves.length / Math.max(1, columns));
        leaves.forEach((leaf, index) => {
          slots.set(leaf, new Slot(index % height === 0 ? above : slots.get(leaves[index - 1])));
          stacked.add(leaf);
        });
      }
    }
  }
  tidy([...slots.values()]);
  slots.delete(-1);

  const levels = [0];
  /** @type {Map<number, Place>} */
  const places = new Map();
  for (const [row, { center, level }] of slots) {
    const gap = branching.has(level) ? LEVEL_GAP : COLUMN_GAP;
    if (level === levels.length) levels.push(levels[level - 1] + LENGTH + gap);
    const { x, y } = turned({ x: center * (BREADTH + SIBLING_GAP), y: levels[level] });
    places.set(row, { x, y, isStacked: stacked.has(row) });
  }
  return places;
}

/** @param {Point[]} points In the axes of a top-down chart. */
function pathThrough(points) {
  return "M" + points.map(turned).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");
}

/**
 * The SVG path from a parent's card to its child's.
 * @param {Point} parent
 * @param {Place} child
 */
function connector(parent, child) {
  const [from, to] = [turned(parent), turned(child)];
  const branch = Math.min(from.y + (LENGTH + LEVEL_GAP) / 2, Math.max(from.y, to.y));
  const x = child.isStacked ? to.x - (BREADTH + SIBLING_GAP) / 2 : to.x;
  return pathThrough([from, { x: from.x, y: branch }, { x, y: branch }, { x, y: to.y }, to]);
}

/**
 * The SVG path of a dotted line, which runs in the gaps beside its two cards.
 * @param {Point} one
 * @param {Point} other
 */
function dottedConnector(one, other) {
  const [from, to] = [turned(one), turned(other)];
  const lane = from.y + (to.y > from.y ? 1 : -1) * (LENGTH + COLUMN_GAP) / 2;
  const [start, x, y] = [from.x + BREADTH / 3, to.x + BREADTH / 2 + SIBLING_GAP / 4, to.y + LENGTH / 4];
  return pathThrough([{ x: start, y: from.y }, { x: start, y: lane }, { x, y: lane }, { x, y }, { x: to.x, y }]);
}
