// Panning and zooming the chart, by mouse, wheel and touch.

const [LEAST_SCALE, MOST_SCALE] = [0.15, 2.5];

class Camera {
  /** @param {HTMLElement} frame @param {() => void} onMove */
  constructor(frame, onMove) {
    this.frame = frame;
    this.onMove = onMove;
    /** Where the chart's origin is in the frame. */
    this.x = 0;
    this.y = 0;
    this.scale = 1;
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    /** How far the pointers have moved since the first went down. */
    this.travel = 0;

    frame.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (this.pointers.size === 0) this.travel = 0;
      this.pointers.set(event.pointerId, this.pointOf(event));
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => {
      if (this.isDragging && event.detail > 0) event.stopImmediatePropagation();
    }, true);
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A pinch on a touchpad arrives as a wheel with Control held.
      if (!event.ctrlKey && !event.metaKey) return this.pan(-event.deltaX * unit, -event.deltaY * unit);
      return this.zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY * unit)) / 100), this.pointOf(event));
    }, { passive: false });
  }

  get isDragging() {
    return this.travel > 6;
  }

  /** The part of the chart that is in view, and a card's size more. */
  get view() {
    const { x, y, scale, frame } = this;
    return {
      left: -x / scale - CARD.width, right: (frame.clientWidth - x) / scale + CARD.width,
      top: -y / scale - CARD.height, bottom: (frame.clientHeight - y) / scale + CARD.height,
    };
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const now = this.pointOf(event);
    const other = [...this.pointers.values()].find((point) => point !== before);
    this.pointers.set(event.pointerId, now);
    this.travel += Math.hypot(now.x - before.x, now.y - before.y);
    if (!this.isDragging) return;
    this.pan((now.x - before.x) / this.pointers.size, (now.y - before.y) / this.pointers.size);
    if (!other) return;
    const spread = (/** @type {Point} */ { x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    this.zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  /** @param {number} x @param {number} y */
  pan(x, y) {
    this.x += x;
    this.y += y;
    this.onMove();
  }

  /** @param {number} factor @param {Point} fixed The point of the frame that stays where it is. */
  zoom(factor, fixed = { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 }) {
    const ratio = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, this.scale * factor)) / this.scale;
    this.scale *= ratio;
    this.pan((fixed.x - this.x) * (1 - ratio), (fixed.y - this.y) * (1 - ratio));
  }

  /**
   * Shows all these cards, or their middle if that would take less than `least` scale.
   * @param {Iterable<Point>} cards
   */
  fit(cards, least = LEAST_SCALE) {
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const { x, y } of cards) {
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    }
    if (left > right) return;
    const { clientWidth: width, clientHeight: height } = this.frame;
    const fitting = Math.min(width / (right - left + CARD.width + 64), height / (bottom - top + CARD.height + 64));
    this.scale = Math.max(least, Math.min(1, fitting));
    this.x = isTurned ? (CARD.width / 2 + 32 - left) * this.scale : (width - (left + right) * this.scale) / 2;
    this.y = isTurned ? (height - (top + bottom) * this.scale) / 2 : (CARD.height / 2 + 32 - top) * this.scale;
    this.onMove();
  }

  /**
   * The pan that would bring a card into view.
   * @param {Point} card
   * @param {boolean} isCentered
   */
  panTo(card, isCentered) {
    const along = (/** @type {number} */ at, /** @type {number} */ size, /** @type {number} */ room) => {
      const margin = Math.min(room / 2, size * this.scale / 2 + 20);
      const nearest = Math.max(margin, Math.min(room - margin, at));
      return (isCentered && nearest !== at ? room / 2 : nearest) - at;
    };
    return {
      x: along(card.x * this.scale + this.x, CARD.width, this.frame.clientWidth),
      y: along(card.y * this.scale + this.y, CARD.height, this.frame.clientHeight),
    };
  }
}
