// Dragging a card or a row onto another, by mouse, pen or finger.

const LEAST_DRAG = 6;
/** How long a card hovers over a closed group before that opens. */
const OPENING_MILLISECONDS = 700;
/** So near to an edge of the view, a drag moves the view. */
const EDGE = 28;
const EDGE_SPEED = 12;

class Drag {
  /** @param {(node: Entry, target: Entry, hasShift: boolean) => void} onDrop */
  constructor(onDrop) {
    this.onDrop = onDrop;
    /** @type {{node: Entry, x: number, y: number} | undefined} */
    this.start = undefined;
    /** @type {HTMLElement | undefined} */
    this.over = undefined;
    this.point = { x: 0, y: 0 };
    this.opening = 0;
    this.label = byID("dragged");
    // It comes before the camera, which pans when the ground is dragged.
    byID("stage").addEventListener("pointerdown", (event) => this.press(event), true);
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.drop(event));
    addEventListener("pointercancel", () => this.end());
  }

  /** @param {Element | null} inner */
  static itemAround(inner) {
    const item = inner && inner.closest("[data-row]");
    return item instanceof HTMLElement && !item.classList.contains("removed") ? item : undefined;
  }

  /** @param {HTMLElement} item */
  static nodeOf(item) {
    return page.view.rows.tree.nodes[Number(item.dataset.row)];
  }

  /** @param {PointerEvent} event */
  press(event) {
    const item = Drag.itemAround(/** @type {Element} */ (event.target));
    if (!item || event.button !== 0 || !event.isPrimary) return;
    event.stopPropagation();
    page.chart.camera.travel = 0;
    this.start = { node: Drag.nodeOf(item), x: event.clientX, y: event.clientY };
  }

  /** @param {PointerEvent} event */
  move({ clientX: x, clientY: y }) {
    if (!this.start) return;
    this.point = { x, y };
    if (this.label.hidden) {
      if (Math.hypot(x - this.start.x, y - this.start.y) < LEAST_DRAG) return;
      this.label.replaceChildren(badge(this.start.node), element("bdi", "name", this.start.node.name));
      this.label.hidden = false;
      this.followEdge();
    }
    this.label.style.transform = `translate(${x + 12}px, ${y + 12}px)`;
    this.aim();
  }

  aim() {
    const under = Drag.itemAround(document.elementFromPoint(this.point.x, this.point.y));
    const item = under && Drag.nodeOf(under) !== this.start?.node ? under : undefined;
    if (item === this.over) return;
    this.over?.classList.remove("target");
    item?.classList.add("target");
    this.over = item;
    clearTimeout(this.opening);
    if (item?.getAttribute("aria-expanded") !== "false") return;
    this.opening = setTimeout(() => {
      page.view.rows.cursor = Number(item.dataset.row);
      page.view.rows.toggle(page.view.rows.cursor);
      page.view.rearrange();
    }, OPENING_MILLISECONDS);
  }

  followEdge() {
    if (this.label.hidden) return;
    const box = page.view.container.getBoundingClientRect();
    const push = (/** @type {number} */ at, /** @type {number} */ low, /** @type {number} */ high) =>
      EDGE_SPEED * (Number(at > high - EDGE) - Number(at < low + EDGE));
    const [x, y] = [push(this.point.x, box.left, box.right), push(this.point.y, box.top, box.bottom)];
    if (page.view === page.outline) page.outline.container.scrollTop += y;
    else if (x || y) page.chart.camera.pan(-x, -y);
    this.aim();
    requestAnimationFrame(() => this.followEdge());
  }

  /** @param {PointerEvent} event */
  drop(event) {
    const { start, over } = this;
    this.end();
    if (start && over) this.onDrop(start.node, Drag.nodeOf(over), event.shiftKey);
  }

  end() {
    clearTimeout(this.opening);
    this.over?.classList.remove("target");
    this.start = undefined;
    this.over = undefined;
    this.label.hidden = true;
  }
}
