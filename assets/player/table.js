import { el, reveal, setAttribute, setText, sync } from "./dom.js";

const MARKS = new Set(["lit", "dim", "strong", "struck", "wrap"]);

export class Table {
  head = el("tr");
  rows = el("tbody");
  table = el("table", {}, el("thead", {}, this.head), this.rows);

  constructor(body) {
    this.body = body;
    body.tabIndex = 0;
    body.append(this.table);
  }

  load({ pin_last: pinLast }) {
    this.pinned = this.table.classList.toggle("pin-last", pinLast);
  }

  draw({ header = [], rows = [], styles = [], clicks = [], focus = null }) {
    sync(this.head, header, () => el("th", { scope: "col" }), fill);
    sync(
      this.rows,
      rows,
      () => el("tr"),
      (row, cells, index) => {
        restyle(row, styles[index] ?? "");
        clickable(row, clicks[index]);
        sync(row, cells, () => el("td"), fill);
      },
    );
    this.focus = focus && this.rows.children[focus[0]]?.children[focus[1]];
  }

  settle() {
    if (!this.focus) return;
    const right = this.pinned ? this.head.lastChild.offsetWidth : 0;
    reveal(this.body, this.focus, { top: this.head.offsetHeight, right });
  }
}

function fill(cell, content) {
  const [text, style, click] = Array.isArray(content) ? content : [content, ""];
  setText(cell, text);
  restyle(cell, style);
  clickable(cell, click);
}

function clickable(element, target) {
  setAttribute(element, "data-click", target);
  setAttribute(element, "tabindex", target ? 0 : null);
}

function restyle(element, style) {
  const words = style.split(" ").filter(Boolean);
  const colour = words.find((word) => !MARKS.has(word));
  setAttribute(element, "class", words.filter((word) => MARKS.has(word)).join(" ") || null);
  const rules = [colour && `--colour: var(--${colour})`, words.includes("wrap") && "white-space: normal"];
  setAttribute(element, "style", rules.filter(Boolean).join("; ") || null);
}
