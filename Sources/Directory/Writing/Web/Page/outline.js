// The collapsible outline. Only the rows in view are in the document.

class OutlineView {
  /** @param {Rows} rows */
  constructor(rows) {
    this.container = byID("outline");
    this.list = byID("rows");
    this.rows = rows;
    /** @type {Entry | undefined} */
    this.chosen = undefined;
    /** @type {Map<number, HTMLElement>} */
    this.items = new Map();
    this.container.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.container);
  }

  get rowHeight() {
    return parseFloat(getComputedStyle(this.container).getPropertyValue("--row-height"));
  }

  /** The number of rows on a screen. */
  get page() {
    return Math.max(1, Math.floor(this.container.clientHeight / this.rowHeight));
  }

  /**
   * Starts again from the top, with another tree or search.
   * @param {Rows} rows
   */
  reset(rows) {
    this.rows = rows;
    this.items.clear();
    this.list.replaceChildren();
    this.container.scrollTop = 0;
    this.draw();
  }

  /**
   * Shows another tree, as far down as this one was.
   * @param {Rows} rows
   */
  replace(rows) {
    const { scrollTop } = this.container;
    this.reset(rows);
    this.container.scrollTop = scrollTop;
    this.draw();
  }

  /** Follows the opening or closing of rows. */
  rearrange() {
    this.draw();
  }

  /**
   * Scrolls the cursor into view.
   * @param {boolean} isCentered Whether, if it has to move, it goes to the middle.
   */
  showCursor(isCentered) {
    this.draw();
    const { container, rowHeight } = this;
    const top = (this.rows.positions[this.rows.cursor] || 0) * rowHeight;
    const lowest = top + rowHeight - container.clientHeight;
    if (container.scrollTop <= top && container.scrollTop >= lowest) return;
    container.scrollTop = isCentered ? (top + lowest) / 2 : Math.min(top, Math.max(lowest, container.scrollTop));
    this.draw();
  }

  draw() {
    const { rows, rowHeight } = this;
    this.list.style.height = `${rows.visible.length * rowHeight}px`;
    const first = Math.floor(this.container.scrollTop / rowHeight);
    const wanted = new Set(rows.visible.slice(Math.max(0, first - 10), first + this.page + 10));
    // A screen reader loses its place if the cursor's row goes.
    if (rows.cursor >= 0) wanted.add(rows.cursor);
    for (const [row, item] of this.items) {
      if (!wanted.has(row) && this.items.delete(row)) item.remove();
    }
    /** @type {HTMLElement | null} */
    let next = null;
    for (const row of [...wanted].sort((one, other) => other - one)) {
      /** @type {HTMLElement} */
      const item = this.items.get(row) || this.list.insertBefore(this.makeItem(row), next);
      item.style.top = `${rows.positions[row] * rowHeight}px`;
      markItem(item, rows, row, this.chosen);
      next = item;
    }
    pointAt(this.container, this.items.get(rows.cursor));
  }

  /** @param {number} row */
  makeItem(row) {
    const item = treeItem("row", this.rows, row);
    item.prepend(element("span", "toggle"));
    // Steps taper past the sixth level, so that a deep tree still fits.
    const depth = this.rows.tree.depths[row];
    item.style.setProperty("--depth", String(depth <= 6 ? depth : 12 - 6 * (5 / 6) ** (depth - 6)));
    this.items.set(row, item);
    return item;
  }
}
