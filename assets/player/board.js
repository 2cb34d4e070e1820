// The columns of panels. Each panel is a card around one of the kinds below.

import { Bars } from "./bars.js";
import { Chart } from "./chart.js";
import { Diagram } from "./diagram.js";
import { button, el, setAttribute, setText, sync } from "./dom.js";
import { magnified } from "./magnify.js";
import { savePicture } from "./picture.js";
import { Pixels } from "./pixels.js";
import { Pseudocode } from "./pseudocode.js";
import { Table } from "./table.js";

// A kind has `constructor(body, host)`, `load(spec)` and `draw(change, frame)`. It may have `settle()`, which
// runs after all panels are drawn and may measure, `resize()`, `destroy()` and a `control` for the card's header.
const KINDS = {
  bars: Bars,
  chart: Chart,
  diagram: Diagram,
  pixels: Pixels,
  pseudocode: Pseudocode,
  table: Table,
};

const USUAL_TYPE = 13; // pixels
const INVITATION = /\bClick\b.*?(\.(\s|$)|$)/g; // a caption's sentence that holds only where the run can be edited

export class Board {
  element = el("div", { class: "board" });
  #cards = new Map();
  #shape = "";

  /** `host` has `theme()`, `plotly()` and `click(details)`, which is null if the run cannot be edited. */
  constructor(host) {
    this.host = host;
  }

  /** Cards that the new scene also has are kept, so that an edit does not blank them. */
  load(columns) {
    const shape = JSON.stringify(columns.map(({ panels }) => panels.map(({ id, kind }) => [id, kind])));
    if (shape !== this.#shape) {
      this.destroy();
      this.#shape = shape;
      const card = (spec) => this.#cards.set(spec.id, new Card(spec, this.host)).get(spec.id).element;
      this.element.replaceChildren(...columns.map(({ panels }) => el("div", { class: "column" }, ...panels.map(card))));
    }
    columns.forEach(({ width, panels }, index) => {
      this.element.children[index].style.flexGrow = width;
      const whole = panels.reduce((sum, { grow }) => sum + grow, 0) || 1;
      for (const spec of panels) this.#cards.get(spec.id).load(spec, spec.grow / whole);
    });
  }

  /** Resolves when every panel can draw at once. */
  ready() {
    return Promise.all([...this.#cards.values()].map((card) => card.panel.ready));
  }

  draw(frame) {
    for (const [id, card] of this.#cards) card.draw(frame.panels[id] ?? {}, frame);
  }

  settle() {
    for (const card of this.#cards.values()) card.panel.settle?.();
  }

  destroy() {
    for (const card of this.#cards.values()) card.destroy();
    this.#cards.clear();
  }
}

class Card {
  title = el("h2");
  tools = el("div", { class: "tools" });
  legend = el("div", { class: "legend" });
  body = el("div", { class: "body" });
  caption = el("p", { class: "caption" });
  tool = 0;
  #factor = 1;
  #focused = null; // the click target that had the keyboard's focus when the panel was last loaded
  #drawn = null; // the arguments of the last `draw` since `load`

  constructor({ id, kind }, host) {
    this.enlarge = button("Enlarge", "⤢", () => this.#toggleLarge(), {
      class: "quiet enlarge",
      "aria-pressed": "false",
    });
    const saveAs = (format) => button(`Save as ${format}`, format, () => this.#save(format.toLowerCase()));
    this.formats = el("div", { class: "tools saving", hidden: true }, saveAs("SVG"), saveAs("PNG"));
    this.save = button("Save the picture", "⤓", () => this.formats.toggleAttribute("hidden"), { class: "quiet save" });
    this.header = el("header", {}, this.title, this.tools, this.save, this.formats, this.enlarge);
    this.element = el(
      "section",
      { class: `card ${kind}`, "data-panel": id },
      this.header,
      this.legend,
      this.body,
      this.caption,
    );
    this.fixed = this.element.classList.toggle("fixed", !host.click);
    const click = (details) => host.click?.({ panel: id, tool: this.tool, ...details });
    this.panel = new KINDS[kind](this.body, { ...host, click, editable: !this.fixed });
    if (this.panel.control) this.tools.after(this.panel.control);
    this.body.addEventListener("click", (event) => {
      const target = event.target.closest("[data-click]");
      if (target) click({ target: target.dataset.click });
    });
    this.body.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(event.key) || !event.target.matches("[data-click]")) return;
      event.preventDefault();
      click({ target: event.target.dataset.click });
    });
    this.observer = new ResizeObserver(() => this.#resized());
    this.observer.observe(this.body);
  }

  /** `share` is its part of the column's height. */
  load(spec, share) {
    this.spec = spec;
    this.element.style.setProperty("--share", share);
    this.element.classList.toggle("snug", !spec.grow);
    setAttribute(this.element, "aria-label", spec.title);
    this.tools.hidden = this.fixed;
    const tool = () => el("button", { type: "button" });
    sync(this.tools, spec.tools, tool, (control, name, index) => {
      setText(control, name);
      control.onclick = () => this.#pick(index);
    });
    this.#pick(this.tool < spec.tools.length ? this.tool : 0);
    const key = ({ label, colour, mark }) => el("span", {}, el("b", { style: `color: var(--${colour})` }, mark), label);
    this.legend.replaceChildren(...spec.legend.map(key));
    this.#label({});
    this.#drawn = null;
    this.#focused ??= this.body.querySelector("[data-click]:focus-visible")?.dataset.click;
    this.#loadPanel();
  }

  draw(change, frame) {
    this.#drawn = [change, frame];
    this.#label(change);
    this.panel.draw(change, frame);
    if (this.#focused) this.body.querySelector(`[data-click="${CSS.escape(this.#focused)}"]`)?.focus();
    this.#focused = null;
  }

  destroy() {
    this.observer.disconnect();
    this.panel.destroy?.();
  }

  #loadPanel() {
    this.#factor = this.#typeFactor();
    this.panel.load(magnified(this.spec, this.#factor));
  }

  #typeFactor() {
    return Number.parseFloat(getComputedStyle(this.body).fontSize) / USUAL_TYPE || 1;
  }

  #resized() {
    if (this.#typeFactor() !== this.#factor) {
      this.#loadPanel();
      if (!this.#drawn) return;
      this.panel.draw(...this.#drawn);
      this.panel.settle?.();
    }
    this.panel.resize?.();
  }

  #save(format) {
    this.formats.hidden = true;
    this.save.focus();
    const [change, { step }] = this.#drawn;
    // Nobody can click on a saved picture. The caption keeps its room, so that the panel stays as it is.
    this.caption.style.height = `${this.caption.offsetHeight}px`;
    this.#label(change, true);
    savePicture(this.element, `${this.spec.id}-step-${step + 1}`, format);
    this.#label(change);
    this.caption.style.height = "";
  }

  #label(change, fixed = this.fixed) {
    setText(this.title, change.title ?? this.spec.title);
    const caption = change.caption ?? this.spec.caption;
    setText(this.caption, fixed ? caption.replace(INVITATION, "") : caption);
  }

  #pick(tool) {
    this.tool = tool;
    for (const [index, control] of [...this.tools.children].entries()) {
      setAttribute(control, "aria-pressed", String(index === tool));
    }
  }

  #toggleLarge() {
    const other = this.element.closest(".board").querySelector(".large .enlarge");
    if (other !== this.enlarge) other?.click();
    setAttribute(this.enlarge, "aria-pressed", String(this.element.classList.toggle("large")));
    this.element.scrollIntoView({ block: "nearest" });
  }
}
