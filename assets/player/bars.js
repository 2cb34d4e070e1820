import { el, reveal, setAttribute, setText, sync } from "./dom.js";

export class Bars {
  list = el("div", { class: "bar-list" });

  constructor(body) {
    this.body = body;
    body.tabIndex = 0;
    body.append(this.list);
  }

  load() {}

  draw({ bars = [], focus = null }) {
    const create = () => el("div", {}, el("span"), el("span", { class: "rail" }, el("i")), el("span"));
    sync(this.list, bars, create, (row, bar) => {
      const [label, rail, value] = row.children;
      setText(label, bar.label);
      setText(value, bar.text);
      const width = bar.share === null ? "0" : `max(3px, ${100 * bar.share}%)`;
      setAttribute(rail.firstChild, "style", `width: ${width}; background: var(--${bar.colour})`);
      setAttribute(row, "class", bar.strong && "strong");
      setAttribute(row, "title", bar.hint || bar.label);
      setAttribute(row, "data-click", bar.click);
      setAttribute(row, "role", bar.click !== null && "button");
      setAttribute(row, "tabindex", bar.click === null ? null : 0);
    });
    this.focus = this.list.children[focus];
  }

  settle() {
    if (this.focus) reveal(this.body, this.focus);
  }
}
