// A picture viewport with zoom and pan by pinch, drag, wheel and double tap.

import { clampValue } from "./dom.js";

const MAX_ZOOM = 16;
const DOUBLE_TAP_ZOOM = 3;
const DOUBLE_TAP_MILLISECONDS = 350;
const TAP_TOLERANCE_PIXELS = 24;

export class PictureViewer {
  #viewport;
  #image = null;
  #zoom = 1;
  #offset = { x: 0, y: 0 };
  /** The position of each active pointer, relative to the viewport's centre. */
  #pointers = new Map();
  #dragDistance = 0;
  #lastTap = null;

  constructor(viewport) {
    this.#viewport = viewport;
    viewport.addEventListener("pointerdown", (event) => this.#handlePointerDown(event));
    viewport.addEventListener("pointermove", (event) => this.#handlePointerMove(event));
    viewport.addEventListener("pointerup", (event) => this.#handlePointerUp(event));
    viewport.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    viewport.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
    new ResizeObserver(() => this.panBy(0, 0)).observe(viewport);
  }

  /** Display the decoded `image` unzoomed, or nothing if it is null. */
  showImage(image) {
    if (image === this.#image) return;
    this.#image = image;
    this.#viewport.replaceChildren(...(image ? [image] : []));
    this.resetZoom();
  }

  resetZoom() {
    this.zoomBy(0);
  }

  /** Multiply the zoom by `factor`, keeping the point `anchor` fixed. */
  zoomBy(factor, anchor = { x: 0, y: 0 }) {
    const zoom = clampValue(this.#zoom * factor, 1, MAX_ZOOM);
    const growth = zoom / this.#zoom - 1;
    this.#zoom = zoom;
    this.panBy((this.#offset.x - anchor.x) * growth, (this.#offset.y - anchor.y) * growth);
  }

  panBy(deltaX, deltaY) {
    const image = this.#image;
    if (!image) return;
    const { clientWidth: width, clientHeight: height } = this.#viewport;
    const scale = Math.min(width / image.naturalWidth, height / image.naturalHeight) * this.#zoom;
    const maxX = Math.max(0, image.naturalWidth * scale - width) / 2;
    const maxY = Math.max(0, image.naturalHeight * scale - height) / 2;
    const x = clampValue(this.#offset.x + deltaX, -maxX, maxX);
    const y = clampValue(this.#offset.y + deltaY, -maxY, maxY);
    this.#offset = { x, y };
    image.style.transform = `translate(${x}px, ${y}px) scale(${this.#zoom})`;
    this.#viewport.classList.toggle("zoomed", this.#zoom > 1);
  }

  #getPosition(event) {
    const { left, top, width, height } = this.#viewport.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  }

  #handlePointerDown(event) {
    if (event.button !== 0) return;
    this.#viewport.setPointerCapture(event.pointerId);
    this.#dragDistance = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#getPosition(event));
  }

  #handlePointerMove(event) {
    const previous = this.#pointers.get(event.pointerId);
    if (!previous) return;
    const current = this.#getPosition(event);
    this.#pointers.set(event.pointerId, current);
    this.#dragDistance += computeDistance(previous, current);
    const other = [...this.#pointers.values()].find((position) => position !== current);
    if (other) {
      const midpoint = { x: (previous.x + other.x) / 2, y: (previous.y + other.y) / 2 };
      this.zoomBy(computeDistance(current, other) / (computeDistance(previous, other) || 1), midpoint);
    }
    this.panBy((current.x - previous.x) / this.#pointers.size, (current.y - previous.y) / this.#pointers.size);
  }

  #handlePointerUp(event) {
    if (!this.#pointers.delete(event.pointerId) || this.#dragDistance > TAP_TOLERANCE_PIXELS) return;
    const tap = { ...this.#getPosition(event), time: event.timeStamp };
    const isDoubleTap =
      this.#lastTap &&
      tap.time - this.#lastTap.time < DOUBLE_TAP_MILLISECONDS &&
      computeDistance(tap, this.#lastTap) < TAP_TOLERANCE_PIXELS;
    this.#lastTap = isDoubleTap ? null : tap;
    if (isDoubleTap) this.zoomBy(this.#zoom === 1 ? DOUBLE_TAP_ZOOM : 0, tap);
  }

  #handleWheel(event) {
    event.preventDefault();
    const notchCount = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    this.zoomBy(1.25 ** -notchCount, this.#getPosition(event));
  }
}

function computeDistance(first, second) {
  return Math.hypot(first.x - second.x, first.y - second.y);
}
