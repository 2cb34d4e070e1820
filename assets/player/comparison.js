// What stands above two runs side by side: how they differ, and which of their columns of panels to show.

import { el, sentence } from "./dom.js";

export class Comparison {
  #differences = el("div", { class: "differences", tabindex: 0 });
  #choice = el("select", { "aria-label": "Pictures to compare" });
  element = el("div", { class: "comparison", hidden: true }, this.#differences, this.#choice);

  constructor(onChoice) {
    this.#choice.addEventListener("change", onChoice);
  }

  load({ scene, pinned }) {
    const chosen = this.element.hidden ? undefined : this.#choice.selectedIndex;
    this.element.hidden = !pinned;
    if (!pinned) return;
    this.#differences.replaceChildren(...pinned.differences.map((pieces) => el("p", {}, ...sentence(pieces))));
    const names = scene.columns.map(({ panels }) => panels.map(({ title }) => title).join(", "));
    this.#choice.replaceChildren(...names.map((name) => new Option(name)));
    this.#choice.selectedIndex = chosen < names.length ? chosen : widest(scene.columns);
  }

  /** Half the player has room for one column. */
  columns({ columns }) {
    return this.element.hidden ? columns : [columns[this.#choice.selectedIndex] ?? columns[widest(columns)]];
  }
}

function widest(columns) {
  const widths = columns.map(({ width }) => width);
  return widths.indexOf(Math.max(...widths));
}
