// The state of the page, and what its controls do to it.

class Page {
  constructor() {
    this.query = /** @type {HTMLInputElement} */ (byID("query"));
    this.details = byID("details");
    this.hierarchies = Page.hierarchies();
    this.hierarchy = this.hierarchies[0];
    this.outline = new OutlineView(this.hierarchy.outline);
    this.chart = new ChartView(this.hierarchy.chart);
    /** @type {OutlineView | ChartView} */
    this.view = this.outline;
    /** @type {Filter | undefined} */
    this.filter = undefined;
    /**
     * The node whose details show.
     * @type {Entry | undefined}
     */
    this.chosen = undefined;
    /** The timer of a search that is waiting, or 0. */
    this.pendingSearch = 0;
    /**
     * What a node has become, since the directory last changed.
     * @type {(old: Entry) => Entry | undefined}
     */
    this.successor = (old) => old;
    this.onFollow = () => {};
    if (data.legend) byID("legend").append(element("b", "", data.legend.title), ...data.legend.entries.map(swatch));
    byID("legend").hidden = !data.legend;
    byID("basis").textContent = data.basis;
    byID("basis").hidden = !data.basis;
  }

  static hierarchies() {
    byID("hierarchies").hidden = trees.length < 2;
    return trees.map((tree) => ({
      tree, outline: new Rows(tree, tree.startsOpen), chart: new Rows(tree, chartOpenRows(tree)),
    }));
  }

  /**
   * Shows the directory that has been set, in the same place as the one before.
   * @param {(old: Entry) => Entry | undefined} successor
   */
  follow(successor) {
    const [earlier, { tree: { by } }] = [this.hierarchies, this.hierarchy];
    this.successor = successor;
    this.hierarchies = Page.hierarchies();
    for (const { tree, outline, chart } of this.hierarchies) {
      const old = earlier.find((hierarchy) => hierarchy.tree.by === tree.by);
      if (old) outline.takeOver(old.outline, successor);
      if (old) chart.takeOver(old.chart, successor);
    }
    this.hierarchy = this.hierarchies.find(({ tree }) => tree.by === by) || this.hierarchies[0];
    const rows = this.view === this.chart ? this.hierarchy.chart : this.hierarchy.outline;
    const cursor = rows.cursor;
    this.filter = this.filter && new Filter(this.filter.search, this.hierarchy.tree);
    rows.setFilter(this.filter);
    if (this.filter && cursor >= 0 && this.filter.reaches(cursor)) rows.reveal(cursor);
    this.view.replace(rows);
    this.showStatus();
    this.choose(this.chosen && successor(this.chosen));
    this.onFollow();
  }

  /** In a large directory, a search for each letter would hold up the typing. */
  searchSoon() {
    clearTimeout(this.pendingSearch);
    if (nodes.length > 20000) this.pendingSearch = setTimeout(() => this.search(), 150);
    else this.search();
  }

  /** Runs the query on the current hierarchy. */
  search() {
    clearTimeout(this.pendingSearch);
    this.pendingSearch = 0;
    const search = new Search(this.query.value);
    this.filter = search.terms.length > 0 ? new Filter(search, this.hierarchy.tree) : undefined;
    this.show(this.view);
  }

  /** @param {OutlineView | ChartView} view */
  show(view) {
    const { filter, chosen, hierarchy: { tree } } = this;
    const rows = view === this.chart ? this.hierarchy.chart : this.hierarchy.outline;
    this.view = view;
    byID("outline").hidden = view !== this.outline;
    byID("chart-frame").hidden = view !== this.chart;
    for (const [id, isPressed] of Object.entries({
      "as-outline": view === this.outline, "as-chart": view === this.chart,
      "by-department": tree === departmentTree, "by-manager": tree === managerTree,
    })) byID(id).setAttribute("aria-pressed", String(isPressed));
    this.showStatus();
    rows.setFilter(filter);
    const row = chosen && !filter ? tree.firstRows[chosen.index] : -1;
    if (row >= 0) rows.reveal(row);
    view.reset(rows);
    if (row >= 0) view.showCursor(true);
  }

  showStatus() {
    const { filter } = this;
    byID("status").textContent = !filter ? this.summary()
      : filter.search.problem || (filter.count > 0 ? counted(filter.count, "match", "matches") : "Nothing matches");
  }

  summary() {
    const counting = nodes.filter((node) => !node.isAbsent);
    const count = (/** @type {string} */ kind) => counting.reduce((sum, node) => sum + Number(node.kind === kind), 0);
    const people = counted(count("person") + count("inactive") + count("starting"), "person", "people");
    if (this.hierarchy.tree !== departmentTree) return people;
    return `${people} · ${counted(count("department"), "department", "departments")}`;
  }

  /**
   * Shows a node's details, or none, and keeps the address in step.
   * @param {Entry | undefined} node
   */
  choose(node) {
    this.chosen = this.outline.chosen = this.chart.chosen = node;
    if (nodeAt(location.hash) !== node) history.pushState(null, "", node ? addressOf(node) : "#");
    const hadFocus = this.details.contains(document.activeElement);
    this.details.hidden = !node;
    this.details.replaceChildren(...(node ? detailsOf(node) : []));
    this.details.scrollTop = 0;
    if (hadFocus) (node ? this.details : this.view.container).focus();
    this.view.draw();
  }

  /**
   * Chooses a node and brings it into view, changing hierarchy or ending a search if it must.
   * @param {Entry | undefined} node
   */
  goTo(node) {
    this.choose(node);
    const hierarchy = node && [this.hierarchy, ...this.hierarchies].find(({ tree }) => tree.firstRows[node.index] >= 0);
    if (!node || !hierarchy) return;
    const row = hierarchy.tree.rowsOf(node).find((candidate) => !this.filter || this.filter.reaches(candidate));
    if (hierarchy === this.hierarchy && row !== undefined) {
      this.view.rows.reveal(row);
      this.view.rearrange();
      this.view.showCursor(true);
    } else {
      [this.hierarchy, this.query.value] = [hierarchy, ""];
      this.search();
    }
  }

  /**
   * A click opens or closes a group. An open row closes only from its toggle, or once its details show.
   * @param {MouseEvent} event
   */
  click(event) {
    const target = /** @type {Element} */ (event.target);
    const item = target.closest("[data-row]");
    if (!(item instanceof HTMLElement)) return;
    const [{ view, view: { rows } }, row] = [this, Number(item.dataset.row)];
    const isToggle = rows.tree.isGroup(row) && target.matches(".toggle, .count");
    rows.cursor = row;
    const mayClose = isToggle || view === this.chart || rows.tree.nodes[row] === this.chosen;
    if (rows.tree.isGroup(row) && (mayClose || !rows.isOpen(row))) {
      rows.toggle(row);
      view.rearrange();
    }
    if (!isToggle) this.choose(rows.tree.nodes[row]);
    view.showCursor(false);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (this.pendingSearch && ["Enter", "ArrowDown"].includes(event.key)) this.search();
    const [{ view, view: { rows } }, { key, target }] = [this, event];
    const zoom = view === this.chart && target === view.container && chartKeys.get(key);
    if (key === "Escape" && target !== this.query) {
      this.choose(undefined);
    } else if (key === "Enter" && (target === view.container || (target === this.query && this.filter))) {
      if (rows.cursor >= 0) this.choose(rows.tree.nodes[rows.cursor]);
      view.showCursor(false);
    } else if (target === this.query) {
      if (key !== "ArrowDown") return;
      view.container.focus();
      view.showCursor(false);
    } else if (key === "/") {
      this.query.focus();
      this.query.select();
    } else if (zoom) {
      zoom();
    } else if (target === view.container) {
      const effect = rows.press(key, view.page);
      // Any other letter goes on into the search field.
      if (!effect && /^.$/u.test(key)) this.query.focus();
      if (!effect) return;
      if (effect === "toggled") view.rearrange();
      view.showCursor(false);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {boolean} isOpen */
  setAllOpen(isOpen) {
    this.view.rows.setAllOpen(isOpen);
    this.view.rearrange();
    this.view.showCursor(true);
  }
}
