import { el, setAttribute, setText } from "./dom.js";
import { Viewport } from "./viewport.js";

export class Diagram {
  #changed = {};

  constructor(body) {
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.viewport = new Viewport(body, this.svg);
    body.append(el("div", { class: "canvas" }, this.svg), this.viewport.buttons);
  }

  load({ svg, width, height, title }) {
    // Python builds this SVG, and escapes the users' text in it.
    this.svg.innerHTML = svg;
    setAttribute(this.svg, "aria-label", title);
    this.parts = new Map([...this.svg.querySelectorAll("[data-id]")].map((part) => [part.dataset.id, part]));
    this.timed = [...this.svg.querySelectorAll("[data-since], [data-until]")].map((part) => ({
      part,
      since: Number(part.dataset.since ?? 0),
      until: Number(part.dataset.until ?? Infinity),
    }));
    for (const part of this.svg.querySelectorAll("[data-click]")) {
      part.setAttribute("tabindex", 0);
      part.setAttribute("role", "button");
    }
    this.original = new Map();
    this.#changed = {};
    this.viewport.load(width, height);
  }

  draw({ parts = {}, focus = null }, { step }) {
    for (const [id, values] of Object.entries(this.#changed)) {
      for (const name of Object.keys(values)) {
        if (parts[id]?.[name] === undefined) this.#set(id, name, this.original.get(`${id} ${name}`));
      }
    }
    for (const [id, values] of Object.entries(parts)) {
      for (const [name, value] of Object.entries(values)) {
        if (this.#changed[id]?.[name] !== value) this.#set(id, name, value);
      }
    }
    this.#changed = parts;
    for (const { part, since, until } of this.timed) part.classList.toggle("unborn", step < since || step >= until);
    this.focus = this.parts.get(focus);
  }

  settle() {
    this.viewport.follow(this.focus);
  }

  resize() {
    this.settle();
  }

  #set(id, name, value) {
    const part = this.parts.get(id);
    const attribute = name === "state" ? "data-state" : name;
    if (!this.original.has(`${id} ${name}`)) {
      this.original.set(`${id} ${name}`, name === "text" ? part.textContent : part.getAttribute(attribute));
    }
    if (name === "text") setText(part, value);
    else setAttribute(part, attribute, value);
  }
}
