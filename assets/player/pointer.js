// A pointer that the keyboard moves, for a picture in which the place of a click matters.

import { el, setAttribute, setText } from "./dom.js";

// Each key's axis, and its way on the screen.
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] };
const LEAP = 5; // steps, with Shift

export class Pointer {
  #words = el("output");
  #mark = el("div", { class: "pointer", hidden: true }, this.#words);
  #place = null;

  /**
   * `axes()` gives two of `{ low, high, step, pixel(value) }`, across and down the surface.
   * `describe(x, y)` names a place, and `press(x, y)` clicks on it.
   */
  constructor(surface, { axes, describe, press }) {
    Object.assign(this, { surface, axes, describe, press });
    surface.append(this.#mark);
    // After a click with the mouse, the arrow keys must go on stepping the player.
    surface.addEventListener("focus", () => this.#show(this.enabled && surface.matches(":focus-visible")));
    for (const type of ["blur", "pointerdown"]) surface.addEventListener(type, () => this.#show(false));
    surface.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Name the picture, and say whether a click on it does anything. */
  offer(name, enabled) {
    this.enabled = enabled;
    setAttribute(this.surface, "tabindex", enabled && "0");
    setAttribute(this.surface, "role", enabled ? "application" : "img");
    setAttribute(this.surface, "aria-label", enabled ? `${name}. Arrow keys move a pointer, and Enter clicks.` : name);
  }

  #key(event) {
    if (this.#mark.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, event.key)) {
      const [index, way] = ARROWS[event.key];
      const { step, pixel } = this.axes()[index];
      this.#place[index] += way * Math.sign(pixel(1) - pixel(0)) * step * (event.shiftKey ? LEAP : 1);
      this.#show(true);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#show(true);
      this.press(...this.#place);
    } else return;
    event.preventDefault();
  }

  #show(shown) {
    this.#mark.hidden = !shown;
    if (!shown) return;
    const axes = this.axes();
    this.#place = axes.map(({ low, high, step }, index) => {
      const steps = Math.round((this.#place?.[index] ?? (low + high) / 2) / step);
      const inside = Math.max(Math.ceil(low / step), Math.min(steps, Math.floor(high / step)));
      return Number((inside * step).toPrecision(12));
    });
    const [left, top] = axes.map(({ pixel }, index) => pixel(this.#place[index]));
    this.#mark.style.cssText = `left: ${left}px; top: ${top}px; --along: ${left / this.surface.clientWidth}`;
    this.#mark.classList.toggle("high", top < this.surface.clientHeight / 2);
    setText(this.#words, this.describe(...this.#place));
  }
}

/** The largest of 1, 2 and 5 times a power of ten that is no more than `most`. */
export function roundStep(most) {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
}
