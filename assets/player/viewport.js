// Pan and zoom for a diagram. A small one is shown whole; a large one stays legible and follows the step.

import { button, el, setAttribute } from "./dom.js";
import { ARROWS } from "./pointer.js";

const LEGIBLE = 0.72;
const FAR = 0.35; // below this scale nothing can be read, or aimed at
const LARGEST = 1.3;
const MANY = 150; // with more nodes, those out of sight are not drawn
const MARGIN = 200; // more than half of any node
const SLIP = 4; // pixels that the pointer may move during a click

export class Viewport {
  #zoom = null; // set by the user
  #centre = null;
  #focus = null;
  #grip = null; // where the pointer went down, and the centre then
  #dragged = false;
  #places = null; // of the nodes, if they are many

  constructor(body, svg) {
    this.body = body;
    this.svg = svg;
    // Panning moves this group. A new viewBox would have the browser lay out every text again.
    this.stage = svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    this.buttons = el(
      "div",
      { class: "zoom" },
      button("Zoom in", "+", () => this.#zoomBy(1.4)),
      button("Zoom out", "−", () => this.#zoomBy(1 / 1.4)),
      button("Show all", "All", () => this.#zoomBy(0)),
    );
    svg.addEventListener("pointerdown", (event) => {
      this.#grip = this.#centre && { at: [event.clientX, event.clientY], centre: [...this.#centre] };
      this.#dragged = false;
    });
    // The browser ends a drag with a click, which must not reach the shape under the pointer.
    svg.addEventListener("click", (event) => this.#dragged && event.stopPropagation(), { capture: true });
    svg.addEventListener("click", (event) => {
      if (!this.#dragged && this.#scale() < FAR) this.#zoomBy(LEGIBLE / this.#scale(), event);
    });
    svg.addEventListener("pointerup", () => {
      this.#grip = null;
    });
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    body.addEventListener("keydown", (event) => this.#pan(event));
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  load(width, height) {
    if (width !== this.width || height !== this.height) this.#zoom = this.#centre = this.#focus = null;
    Object.assign(this, { width, height });
  }

  follow(part) {
    const scale = this.#scale();
    this.#centre ??= [this.width / 2, 0];
    if (part && part !== this.#focus && scale > this.#fit()) {
      const [inner, outer] = this.#measure(part);
      const shift = (low, high, from, to) =>
        low < from + 30 || high > to - 30 ? (low + high - from - to) / 2 / scale : 0;
      this.#centre[0] += shift(inner.left, inner.right, outer.left, outer.right);
      this.#centre[1] += shift(inner.top, inner.bottom, outer.top, outer.bottom);
    }
    this.#focus = part;
    this.#show();
  }

  /** Bring a part to the middle, at a size at which it can be read. */
  centreOn(part) {
    if (this.#zoom !== null && this.#zoom < LEGIBLE) this.#zoom = null;
    const [inner, outer] = this.#measure(part);
    this.#centre[0] += (inner.left + inner.right - outer.left - outer.right) / 2 / this.#scale();
    this.#centre[1] += (inner.top + inner.bottom - outer.top - outer.bottom) / 2 / this.#scale();
    this.#show();
  }

  /** Python builds the drawing, and escapes the users' text in it. */
  replace(drawing) {
    this.stage.innerHTML = drawing;
    this.#places = null;
  }

  #measure(part) {
    this.#show();
    part.closest(".node")?.removeAttribute("display");
    return [part.getBoundingClientRect(), this.body.getBoundingClientRect()];
  }

  /** The browser lays out every text again for each zoom, which is slow with thousands of them. */
  #cull(seen) {
    if (!this.#places) {
      const [nodes, toDiagram] = [[...this.svg.querySelectorAll(".node")], this.stage.getScreenCTM().inverse()];
      this.#places = nodes.length > MANY ? nodes.map((node) => [node, toDiagram.multiply(node.getScreenCTM())]) : [];
    }
    for (const [node, { e: x, f: y }] of this.#places) {
      const inSight = [x, y].every((at, i) => Math.abs(at - this.#centre[i]) < seen[i] / 2 + MARGIN);
      setAttribute(node, "display", inSight ? null : "none");
    }
  }

  #fit() {
    return Math.min(this.body.clientWidth / this.width, this.body.clientHeight / this.height, LARGEST);
  }

  /** A diagram that nearly fits is better seen whole than cropped. */
  #scale() {
    const fit = this.#fit();
    return Math.max(fit, this.#zoom ?? (fit > 0.8 * LEGIBLE ? 0 : LEGIBLE));
  }

  #show() {
    const scale = this.#scale();
    if (!scale || !this.body.clientWidth) return;
    const seen = [this.body.clientWidth / scale, this.body.clientHeight / scale];
    this.#centre = [this.width, this.height].map((whole, i) =>
      seen[i] >= whole ? whole / 2 : Math.max(seen[i] / 2, Math.min(this.#centre[i], whole - seen[i] / 2)),
    );
    const shift = this.#centre.map((middle, i) => (seen[i] / 2 - middle).toFixed(1));
    setAttribute(this.svg, "viewBox", `0 0 ${seen.map((side) => side.toFixed(1)).join(" ")}`);
    setAttribute(this.stage, "transform", `translate(${shift})`);
    this.#cull(seen);
    this.body.classList.toggle("cropped", scale > this.#fit());
    this.body.classList.toggle("far", scale < FAR);
    this.body.classList.toggle("zoomable", scale > this.#fit() || this.#fit() < LEGIBLE);
  }

  /** What is under the pointer, if one is given, stays there. */
  #zoomBy(factor, pointer = null) {
    const before = this.#scale();
    this.#zoom = Math.min(before * factor, 4);
    if (pointer) {
      const { left, top, width, height } = this.body.getBoundingClientRect();
      const offset = [pointer.clientX - left - width / 2, pointer.clientY - top - height / 2];
      this.#centre = this.#centre.map((middle, i) => middle + offset[i] / before - offset[i] / this.#scale());
    }
    this.#show();
  }

  #drag(event) {
    if (event.buttons !== 1 || !this.#grip || this.#scale() <= this.#fit()) return;
    const moved = [event.clientX, event.clientY].map((now, i) => now - this.#grip.at[i]);
    if (!this.#dragged && Math.hypot(...moved) <= SLIP) return;
    this.#dragged = true;
    this.svg.setPointerCapture(event.pointerId);
    this.#centre = this.#grip.centre.map((middle, i) => middle - moved[i] / this.#scale());
    this.#show();
  }

  /** The arrow keys alone step the player. */
  #pan(event) {
    if (!event.shiftKey || !Object.hasOwn(ARROWS, event.key) || event.target.matches("input")) return;
    event.preventDefault();
    const [index, way] = ARROWS[event.key];
    this.#centre[index] += (way * 80) / this.#scale();
    this.#show();
  }

  /** A plain wheel scrolls the page; with Ctrl, which a pinch also sends, it zooms. */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomBy(Math.exp(-event.deltaY / 300), event);
  }
}
