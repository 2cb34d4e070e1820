// The step's sentence and formulas.

import { el, sentence, setAttribute } from "./dom.js";

export class Working {
  sentence = el("p", { class: "sentence", "aria-live": "polite", "aria-atomic": "true" });
  formulas = el("div", { class: "formulas" });
  element = el("div", { class: "working" }, this.sentence, this.formulas);

  draw(frame, playing) {
    // A screen reader could not keep up with playback.
    setAttribute(this.sentence, "aria-live", playing ? "off" : "polite");
    this.sentence.replaceChildren(...sentence(frame.sentence));
    // Python builds this MathML, and escapes the users' text in it.
    this.formulas.innerHTML = frame.formulas.map((mathml) => `<math>${mathml}</math>`).join("");
  }

  /** Shrink what is too long for its place, so that the panels below never move. */
  fit() {
    for (const part of [this.sentence, this.formulas]) {
      part.style.removeProperty("--fit");
      const fit = Math.min(part.clientWidth / part.scrollWidth, part.clientHeight / (part.scrollHeight - 2));
      const least = part === this.sentence ? 0.8 : 0.62;
      if (fit < 1) part.style.setProperty("--fit", Math.max(fit * 0.97, least));
      setAttribute(part, "tabindex", fit * 0.97 < least && "0"); // what is still too long scrolls, by keys too
    }
  }
}
