import { el, setAttribute, setText } from "./dom.js";
import { Viewport } from "./viewport.js";

let finders = 0;

export class Diagram {
  #changed = {};
  #original = new Map();

  constructor(body) {
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.viewport = new Viewport(body, this.svg);
    this.suggestions = el("datalist", { id: `node-names-${finders++}` });
    this.finder = el("input", {
      type: "text",
      class: "finder",
      size: 12,
      list: this.suggestions.id,
      "aria-label": "Find a node",
      placeholder: "Find a node",
      oninput: () => this.#find(),
    });
    this.control = el("div", { class: "tools" }, this.finder, this.suggestions);
    body.append(el("div", { class: "canvas" }, this.svg), this.viewport.buttons);
  }

  load({ svg, width, height, title, parts = {}, names = {} }) {
    // An unchanged drawing is kept: a large one is slow to build, and the keyboard's focus may be in it.
    if (svg !== this.drawing) this.#build(svg, names);
    setAttribute(this.svg, "aria-label", title);
    this.lasting = parts;
    this.viewport.load(width, height);
  }

  draw({ parts: own = {}, focus = null }, { step }) {
    const parts = { ...this.lasting };
    for (const [id, values] of Object.entries(own)) parts[id] = parts[id] ? { ...parts[id], ...values } : values;
    for (const [id, values] of Object.entries(this.#changed)) {
      for (const name of Object.keys(values)) {
        if (parts[id]?.[name] === undefined) this.#set(id, name, this.#original.get(`${id} ${name}`));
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

  #build(svg, names) {
    this.drawing = svg;
    this.viewport.replace(svg);
    this.parts = new Map([...this.svg.querySelectorAll("[data-id]")].map((part) => [part.dataset.id, part]));
    this.timed = [...this.svg.querySelectorAll("[data-since], [data-until]")].map((part) => ({
      part,
      since: Number(part.dataset.since ?? 0),
      until: Number(part.dataset.until ?? Infinity),
    }));
    for (const part of this.svg.querySelectorAll("[data-click]")) {
      part.setAttribute("tabindex", 0);
      part.setAttribute("role", "button");
      part.onfocus = () => part.matches(":focus-visible") && this.viewport.centreOn(part);
    }
    this.#original.clear();
    this.#changed = {};
    this.names = Object.entries(names);
    this.suggestions.replaceChildren(...this.names.map(([name]) => new Option(name)));
    this.control.hidden = !this.names.length;
    this.finder.value = "";
  }

  /** Go to the node with the typed name, or else to the first whose name holds the text. */
  #find() {
    const typed = this.finder.value.trim().toLowerCase();
    const matches = typed ? this.names.filter(([name]) => name.toLowerCase().includes(typed)) : [];
    const [, id] = matches.find(([name]) => name.length === typed.length) ?? matches[0] ?? [];
    this.found?.style.removeProperty("filter");
    this.found = this.parts.get(id);
    if (!this.found) return;
    this.found.style.filter = "drop-shadow(0 0 3px var(--accent)) drop-shadow(0 0 6px var(--accent))";
    this.viewport.centreOn(this.found);
  }

  #set(id, name, value) {
    const part = this.parts.get(id);
    const attribute = name === "state" ? "data-state" : name;
    if (!this.#original.has(`${id} ${name}`)) {
      this.#original.set(`${id} ${name}`, name === "text" ? part.textContent : part.getAttribute(attribute));
    }
    if (name === "text") setText(part, value);
    else setAttribute(part, attribute, value);
  }
}
