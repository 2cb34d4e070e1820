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
    if (getComputedStyle(this.formulas).flexWrap === "wrap") {
      const wide = [...this.formulas.querySelectorAll(":scope > math")].filter(
        (math) => math.clientWidth > this.formulas.clientWidth,
      );
      for (const math of wide) math.replaceWith(broken(math));
    }
    for (const part of [this.sentence, this.formulas]) {
      part.style.removeProperty("--fit");
      const fit = Math.min(part.clientWidth / part.scrollWidth, part.clientHeight / (part.scrollHeight - 2));
      const least = part === this.sentence ? 0.8 : 0.62;
      if (fit < 1) part.style.setProperty("--fit", Math.max(fit * 0.97, least));
      setAttribute(part, "tabindex", fit * 0.97 < least && "0"); // what is still too long scrolls, by keys too
    }
  }
}

/** Browsers do not break a formula. This makes a piece of each term, so that the pieces can wrap. */
function broken(math) {
  const flat = (node) => (node.matches("math, mrow:not([class])") ? [...node.children].flatMap(flat) : [node]);
  const pieces = [math.cloneNode()];
  let depth = 0;
  for (const token of flat(math)) {
    const sign = token.matches("mo") ? token.textContent : "";
    depth += (sign === "(") - (sign === ")");
    if (!depth && /^[=≈←+∧]$/.test(sign)) {
      token.setAttribute("form", "infix"); // keeps its spacing at the head of a piece
      pieces.push(math.cloneNode());
    }
    pieces.at(-1).append(token);
  }
  return el("span", { class: "broken" }, ...pieces);
}
