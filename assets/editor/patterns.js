// Grids to paint on. Python makes every change; strokes show here at once, until it has counted them.

import { button, el, setAttribute, sync } from "../player/dom.js";
import { Theme } from "../player/theme.js";

const SIDE = 170; // pixels for a grid's longer side, where its cells allow
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const mounted = new WeakMap();
const styled = new Promise((onload) => {
  document.head.append(el("link", { rel: "stylesheet", href: new URL("patterns.css", import.meta.url).href, onload }));
});

class Editor {
  cards = el("div", { class: "cards" });
  root = el(
    "div",
    { class: "pattern-editor" },
    this.cards,
    el("p", {}, "Click or drag to paint; start on a filled pixel to erase. Arrow keys and Enter work too."),
  );
  #pending = [];
  #sent = 0;
  #stroke = null;

  update(component) {
    this.component = component;
    const { counted, palette } = component.data;
    this.#pending = this.#pending.filter(({ number }) => number > counted);
    this.#sent = Math.max(this.#sent, counted);
    this.theme = new Theme(palette, Theme.isDark(component.parentElement));
    this.theme.apply(this.root);
    this.#draw();
  }

  #send(action) {
    this.#sent += 1;
    this.#pending.push({ ...action, number: this.#sent });
    this.component.setStateValue("actions", [...this.#pending]);
    this.#draw();
  }

  /** The grids as they will be once Python has caught up, so that the next action means the right one. */
  #grids() {
    const { patterns, probe, first } = this.component.data;
    const [stored, extra] = [patterns, probe ? [probe] : []].map((list) =>
      list.map(({ name, bits }) => ({ name, bits: [...bits].map(Number) })),
    );
    for (const { kind, pattern, cells, on, name } of [...this.#pending, this.#stroke ?? {}]) {
      const grid = pattern === null ? extra[0] : stored[pattern - first];
      if (!grid) continue;
      if (kind === "paint") for (const cell of cells) grid.bits[cell] = Number(on);
      if (kind === "rename") grid.name = name;
      if (kind === "delete") stored.splice(pattern - first, 1);
    }
    return [
      ...extra.map((grid) => ({ ...grid, pattern: null })),
      ...stored.map((grid, index) => ({ ...grid, pattern: first + index })),
    ];
  }

  #draw() {
    sync(
      this.cards,
      this.#grids(),
      () => this.#create(),
      (card, grid) => this.#fill(card, grid),
    );
  }

  #create() {
    const send = (kind, more) => this.#send({ kind, pattern: card.grid.pattern, ...more });
    const tool = (kind, text, label) => button(label, text, () => send(kind), { "data-kind": kind });
    const name = el("input", {
      type: "text",
      "aria-label": "Name",
      onchange: () => send("rename", { name: name.value }),
    });
    const canvas = el("canvas", { tabindex: 0, role: "application" });
    const card = el(
      "div",
      { class: "pattern" },
      el("header", {}, name, tool("present", "Try", "Try it on the net"), tool("delete", "✕", "Delete")),
      canvas,
      el(
        "footer",
        {},
        tool("noise", "Noise", "Add noise"),
        tool("half", "Erase half", "Erase half"),
        tool("clear", "Clear", "Clear"),
        tool("copy", "Copy", "Copy to a new pattern"),
      ),
    );
    Object.assign(card, { name, canvas, cursor: 0 });
    canvas.addEventListener("pointerdown", (event) => this.#begin(card, event));
    canvas.addEventListener("pointermove", (event) => this.#stroke && this.#extend(card, event));
    canvas.addEventListener("lostpointercapture", () => this.#end());
    canvas.addEventListener("keydown", (event) => this.#key(card, event));
    canvas.addEventListener("blur", () => this.#paint(card));
    return card;
  }

  #fill(card, grid) {
    const isProbe = grid.pattern === null;
    if (document.activeElement !== card.name || card.grid?.name !== grid.name) card.name.value = grid.name;
    card.grid = grid;
    card.name.disabled = isProbe;
    card.classList.toggle("probe", isProbe);
    card.querySelector('[data-kind="delete"]').hidden = isProbe;
    card.querySelector('[data-kind="present"]').hidden = isProbe || !this.component.data.probe;
    setAttribute(card, "data-bits", grid.bits.join(""));
    setAttribute(card.canvas, "aria-label", `Pixels of ${grid.name}`);
    this.#paint(card);
  }

  #paint({ canvas, grid, cursor }) {
    const [rows, cols] = this.component.data.shape;
    const cell = Math.max(4, Math.min(28, Math.floor(SIDE / Math.max(rows, cols / 2))));
    const rule = Number(cell > 6);
    Object.assign(canvas, { width: cols * cell + rule, height: rows * cell + rule });
    const pen = canvas.getContext("2d");
    const square = (at) => [(at % cols) * cell + rule, Math.floor(at / cols) * cell + rule, cell - rule, cell - rule];
    const colours = ["paper", "ink"].map((name) => this.theme.colour(name));
    grid.bits.forEach((bit, at) => {
      pen.fillStyle = colours[bit];
      pen.fillRect(...square(at));
    });
    Object.assign(pen, { strokeStyle: this.theme.colour("accent"), lineWidth: 3 });
    if (canvas.matches(":focus-visible")) pen.strokeRect(...square(cursor));
  }

  /** Where the pointer is, in rows and columns. */
  #place({ canvas }, { clientX, clientY }) {
    const [rows, cols] = this.component.data.shape;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientY - top) / height) * rows, ((clientX - left) / width) * cols];
  }

  #cell([row, col]) {
    const [rows, cols] = this.component.data.shape;
    return row >= 0 && row < rows && col >= 0 && col < cols ? Math.floor(row) * cols + Math.floor(col) : null;
  }

  #begin(card, event) {
    if (event.button) return;
    card.canvas.setPointerCapture(event.pointerId);
    const from = this.#place(card, event);
    const on = !card.grid.bits[this.#cell(from)];
    this.#stroke = { kind: "paint", pattern: card.grid.pattern, cells: new Set(), on, from };
    this.#extend(card, event);
  }

  /** A quick drag skips cells, so the stroke takes in all those on the way. */
  #extend(card, event) {
    const [from, to] = [this.#stroke.from, this.#place(card, event)];
    const steps = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
    for (let step = 0; step <= steps; step++) {
      const cell = this.#cell(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
      if (cell === null) continue;
      this.#stroke.cells.add(cell);
      card.grid.bits[cell] = Number(this.#stroke.on);
    }
    this.#stroke.from = to;
    this.#paint(card);
  }

  #end() {
    if (!this.#stroke) return;
    const { kind, pattern, cells, on } = this.#stroke;
    this.#stroke = null;
    this.#send({ kind, pattern, cells: [...cells], on });
  }

  #key(card, event) {
    const [move, cols] = [ARROWS[event.key], this.component.data.shape[1]];
    if (!move && event.key !== "Enter" && event.key !== " ") return;
    // These keys would also step the player.
    event.preventDefault();
    event.stopPropagation();
    const { cursor, grid } = card;
    if (move) card.cursor = this.#cell([Math.floor(cursor / cols) + move[0], (cursor % cols) + move[1]]) ?? cursor;
    else this.#send({ kind: "paint", pattern: grid.pattern, cells: [cursor], on: !grid.bits[cursor] });
    this.#paint(card);
  }
}

export async function mount(component) {
  await styled;
  const { parentElement } = component;
  if (!mounted.has(parentElement)) {
    mounted.set(parentElement, new Editor());
    parentElement.append(mounted.get(parentElement).root);
  }
  mounted.get(parentElement).update(component);
}
