// Which rows of a tree show, and how the keys move among them. The outline and the chart each have their own.

/** A search's matches in one tree. */
class Filter {
  /** @param {Search} search @param {Tree} tree */
  constructor(search, tree) {
    this.search = search;
    this.tree = tree;
    this.matches = search.matches(tree);
    this.leadsToMatch = new Uint8Array(tree.count);
    const found = new Set();
    for (let row = tree.count - 1; row >= 0; row--) {
      if (this.matches[row]) found.add(tree.nodes[row]);
      if ((this.matches[row] || this.leadsToMatch[row]) && tree.parents[row] >= 0) {
        this.leadsToMatch[tree.parents[row]] = 1;
      }
    }
    this.count = found.size;
  }

  /**
   * What is inside a match that holds no other match is not filtered.
   * @param {number} row
   */
  passes(row) {
    const parent = this.tree.parents[row];
    return Boolean(this.matches[row] || this.leadsToMatch[row]) || (parent >= 0 && !this.leadsToMatch[parent]);
  }

  /**
   * Whether the row shows once everything above it is open.
   * @param {number} row
   */
  reaches(row) {
    return this.passes(row) && this.tree.ancestors(row).every((above) => this.passes(above));
  }
}

class Rows {
  /** @param {Tree} tree @param {number[]} openRows */
  constructor(tree, openRows) {
    this.tree = tree;
    /** What is open with no search, which comes back when a search is cleared. */
    this.usuallyOpen = new Uint8Array(tree.count);
    for (const row of openRows) this.usuallyOpen[row] = 1;
    this.open = this.usuallyOpen;
    /** @type {Filter | undefined} */
    this.filter = undefined;
    /**
     * The rows that show, ascending.
     * @type {number[]}
     */
    this.visible = [];
    /** For each row, its index in `visible`, or -1. */
    this.positions = new Int32Array(tree.count);
    /** For each visible row, its number among its visible siblings, from 1. */
    this.ordinals = new Int32Array(tree.count);
    /** The number of visible children of each row, at `row + 1` so that the roots have a place. */
    this.childCounts = new Int32Array(tree.count + 1);
    /** The row that keys act on. */
    this.cursor = 0;
    this.update();
  }

  /**
   * Opens and closes what was so in an earlier tree, and puts the cursor on the same node.
   * @param {Rows} old @param {(old: Entry) => Entry | undefined} successor
   */
  takeOver(old, successor) {
    const rowNow = (/** @type {number} */ row) =>
      this.tree.firstRows[successor(old.tree.nodes[row])?.index ?? -1] ?? -1;
    for (let row = 0; row < old.tree.count; row++) {
      if (old.tree.isGroup(row) && rowNow(row) >= 0) this.usuallyOpen[rowNow(row)] = old.usuallyOpen[row];
    }
    const line = old.cursor < 0 ? none : [...old.tree.ancestors(old.cursor), old.cursor];
    this.reveal(line.map(rowNow).filter((row) => row >= 0).pop() ?? 0);
  }

  /** @param {Filter | undefined} filter */
  setFilter(filter) {
    if (filter === this.filter) return;
    this.filter = filter;
    this.open = filter ? filter.leadsToMatch.slice() : this.usuallyOpen;
    if (filter) this.cursor = Math.max(0, filter.matches.indexOf(1));
    this.update();
  }

  update() {
    const { tree, filter } = this;
    this.visible = [];
    this.positions.fill(-1);
    this.childCounts.fill(0);
    for (let row = 0; row < tree.count;) {
      const shows = !filter || filter.passes(row);
      if (shows) {
        this.positions[row] = this.visible.push(row) - 1;
        this.ordinals[row] = ++this.childCounts[tree.parents[row] + 1];
      }
      row = shows && this.open[row] ? row + 1 : tree.ends[row];
    }
    while (this.cursor >= 0 && !(this.positions[this.cursor] >= 0)) {
      this.cursor = this.cursor < tree.count ? tree.parents[this.cursor] : -1;
    }
    if (this.cursor < 0 && this.visible.length > 0) this.cursor = this.visible[0];
  }

  /** @param {number} row */
  isOpen(row) {
    return this.open[row] === 1 && this.tree.isGroup(row);
  }

  /** @param {number} row */
  toggle(row) {
    this.open[row] ^= 1;
    this.update();
  }

  /** @param {boolean} isOpen */
  setAllOpen(isOpen) {
    this.open.fill(Number(isOpen));
    this.update();
  }

  /**
   * Opens the path to a row, and puts the cursor on it.
   * @param {number} row
   */
  reveal(row) {
    for (const above of this.tree.ancestors(row)) this.open[above] = 1;
    this.cursor = row;
    this.update();
  }

  /**
   * Acts on a key of the ARIA tree pattern.
   * @param {string} key
   * @param {number} page The number of rows on a screen.
   * @returns {"moved" | "toggled" | undefined}
   */
  press(key, page) {
    const { tree, cursor } = this;
    if (cursor < 0) return undefined;
    const opens = key === "ArrowRight" && !this.isOpen(cursor);
    if (tree.isGroup(cursor) && (key === " " || opens || (key === "ArrowLeft" && this.isOpen(cursor)))) {
      this.toggle(cursor);
      return "toggled";
    }
    const position = this.positions[cursor];
    const target = new Map([
      ["ArrowDown", position + 1], ["ArrowUp", position - 1], ["PageDown", position + page],
      ["PageUp", position - page], ["Home", 0], ["End", Infinity], [" ", position],
      ["ArrowRight", position + Number(this.isOpen(cursor))],
      ["ArrowLeft", tree.parents[cursor] < 0 ? position : this.positions[tree.parents[cursor]]],
    ]).get(key);
    if (target === undefined) return undefined;
    this.cursor = this.visible[Math.max(0, Math.min(this.visible.length - 1, target))];
    return "moved";
  }
}
