// The chart. Only the cards in view are in the document, and they glide from one layout to the next.

const MOTION_MILLISECONDS = 280;
const MOST_MOVING_CARDS = 3000;

/**
 * The rows that a chart starts open: whole levels of those the outline does, while they fit.
 * @param {Tree} tree
 */
function chartOpenRows(tree) {
  const widths = [0];
  for (const depth of tree.depths) widths[depth] = (widths[depth] || 0) + 1;
  let level = 1;
  while (widths[level + 1] <= (isTurned ? 12 : 8)) level++;
  return tree.startsOpen.filter((row) => tree.depths[row] < level);
}

class ChartView {
  /** @param {Rows} rows */
  constructor(rows) {
    this.container = byID("chart");
    this.plane = byID("plane");
    this.rows = rows;
    /** @type {Entry | undefined} */
    this.chosen = undefined;
    /** @type {Map<number, HTMLElement>} */
    this.items = new Map();
    /**
     * Where the cards are going.
     * @type {Map<number, Place>}
     */
    this.places = new Map();
    /**
     * Where they were, and where those that leave are going.
     * @type {Map<number, Place>}
     */
    this.earlier = new Map();
    this.motionStart = -Infinity;
    /** The pan that is still to be made, in step with the cards. */
    this.glide = { x: 0, y: 0 };
    this.progress = 1;
    this.isScheduled = false;
    this.page = 10;
    this.camera = new Camera(this.container, () => this.schedule());
    new ResizeObserver(() => this.schedule()).observe(this.container);
    this.container.setAttribute("data-direction", data.direction);
  }

  /**
   * Starts again, with another tree or search.
   * @param {Rows} rows
   */
  reset(rows) {
    for (const item of this.items.values()) item.remove();
    this.items.clear();
    this.rows = rows;
    this.places = this.earlier = layOut(rows);
    [this.motionStart, this.progress] = [-Infinity, 1];
    this.camera.fit(this.places.values(), 0.75);
    const place = this.places.get(rows.cursor);
    const { x, y } = place ? this.camera.panTo(place, true) : { x: 0, y: 0 };
    this.camera.pan(x, y);
    this.draw();
  }

  /**
   * Shows another tree, with the cursor's card where it was.
   * @param {Rows} rows
   */
  replace(rows) {
    const was = this.nearestPlace(this.places, this.rows.cursor);
    const { x, y, scale } = this.camera;
    this.reset(rows);
    const is = this.nearestPlace(this.places, rows.cursor);
    Object.assign(this.camera, { x: x + (was.x - is.x) * scale, y: y + (was.y - is.y) * scale, scale });
    this.draw();
  }

  /** Follows the opening or closing of cards. The cursor's card stays where it is. */
  rearrange() {
    const [before, after, { cursor }] = [this.places, layOut(this.rows), this.rows];
    const [was, is] = [this.nearestPlace(before, cursor), this.nearestPlace(after, cursor)];
    const [x, y] = [was.x - is.x, was.y - is.y];
    for (const place of after.values()) Object.assign(place, { x: place.x + x, y: place.y + y });
    [this.earlier, this.places] = [before, after];
    this.startMotion();
  }

  /**
   * Pans to the cursor, and as far towards its children as keeps it in view.
   * @param {boolean} isCentered
   */
  showCursor(isCentered) {
    const place = this.places.get(this.rows.cursor);
    if (!place) return;
    if (this.progress === 1) {
      this.earlier = this.places;
      this.startMotion();
    }
    const beyond = turned({ x: 0, y: this.rows.isOpen(this.rows.cursor) ? LENGTH + LEVEL_GAP : 0 });
    const own = this.camera.panTo(place, isCentered);
    const children = this.camera.panTo({ x: place.x + beyond.x, y: place.y + beyond.y }, isCentered);
    this.glide = { x: own.x || Math.min(0, children.x), y: own.y || Math.min(0, children.y) };
    this.draw();
  }

  startMotion() {
    const isCrowded = Math.max(this.places.size, this.earlier.size) > MOST_MOVING_CARDS;
    const isStill = isCrowded || matchMedia("(prefers-reduced-motion: reduce)").matches;
    [this.motionStart, this.progress, this.glide] = [isStill ? -Infinity : performance.now(), 0, { x: 0, y: 0 }];
    this.schedule();
  }

  schedule() {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame(() => {
      this.isScheduled = false;
      this.draw();
    });
  }

  /**
   * A row's place, or that of the ancestor that it is folded into.
   * @param {Map<number, Place>} places
   * @param {number} row
   */
  nearestPlace(places, row) {
    let above = row;
    while (above >= 0 && !places.has(above)) above = this.rows.tree.parents[above];
    return places.get(above) || { x: 0, y: 0, isStacked: false };
  }

  /** Moves the motion on, and returns where the cards are now. */
  advance() {
    const progress = 1 - (1 - Math.min(1, (performance.now() - this.motionStart) / MOTION_MILLISECONDS)) ** 3;
    this.camera.x += this.glide.x * (progress - this.progress);
    this.camera.y += this.glide.y * (progress - this.progress);
    this.progress = progress;
    if (progress === 1) return this.places;
    this.schedule();
    return new Map([...this.earlier, ...this.places].map(([row, { isStacked }]) => {
      const [from, to] = [this.nearestPlace(this.earlier, row), this.nearestPlace(this.places, row)];
      return [row, { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress, isStacked }];
    }));
  }

  draw() {
    const places = this.advance();
    const { rows, camera, camera: { view }, rows: { tree } } = this;
    const spansView = (/** @type {Point} */ one, other = one) =>
      Math.max(one.x, other.x) > view.left && Math.min(one.x, other.x) < view.right
      && Math.max(one.y, other.y) > view.top && Math.min(one.y, other.y) < view.bottom;
    const wanted = new Set();
    let [lines, dotted] = ["", ""];
    for (const [row, place] of places) {
      const parent = places.get(tree.parents[row]);
      if (parent && spansView(place, parent)) lines += connector(parent, place);
      if (tree.by === "manager" || tree.nodes[row].kind === "department") {
        for (const target of tree.nodes[row].dotted) {
          const other = places.get(tree.firstRows[target]);
          if (other && spansView(place, other)) dotted += dottedConnector(other, place);
        }
      }
      if (row !== rows.cursor && !spansView(place)) continue;
      wanted.add(row);
      this.drawCard(row, place);
    }
    for (const [row, item] of this.items) {
      if (!wanted.has(row) && this.items.delete(row)) item.remove();
    }
    byID("lines").setAttribute("d", lines);
    byID("lines").setAttribute("stroke-width", String(1 / camera.scale));
    byID("dotted").setAttribute("d", dotted);
    this.plane.style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})`;
    this.container.setAttribute("aria-busy", String(this.progress < 1));
    pointAt(this.container, this.items.get(rows.cursor));
  }

  /** @param {number} row @param {Point} place */
  drawCard(row, { x, y }) {
    const item = this.items.get(row) || this.plane.appendChild(treeItem("card", this.rows, row));
    this.items.set(row, item);
    const opacity = !this.places.has(row) ? 1 - this.progress : this.earlier.has(row) ? 1 : this.progress;
    item.style.transform = `translate(${x - CARD.width / 2}px, ${y - CARD.height / 2}px)`;
    item.style.opacity = String(opacity);
    // Cards come out from under their parent.
    item.style.zIndex = String(2000 - this.rows.tree.depths[row]);
    markItem(item, this.rows, row, this.chosen);
  }
}
