import { el, reveal, setAttribute } from "./dom.js";

export class Pseudocode {
  constructor(body) {
    this.body = body;
    body.tabIndex = 0;
  }

  load({ lines, stages }) {
    this.lines = lines;
    this.stages = el("ol", { class: "stages", "aria-label": "Stage" }, ...stages.map((name) => el("li", {}, name)));
    const item = ({ text }) => el("li", { style: `--indent: ${text.search(/\S|$/)}` }, text.trim());
    this.list = el("ol", { class: "lines" }, ...lines.map(item));
    this.body.replaceChildren(this.stages, this.list);
  }

  draw(_change, frame) {
    const current = this.lines.findIndex(({ tag }) => tag.split(" ").includes(frame.line));
    mark(this.list, current);
    mark(this.stages, this.lines[current]?.stage);
    this.current = this.list.children[current];
  }

  settle() {
    if (this.current) reveal(this.body, this.current);
  }
}

function mark(list, current) {
  for (const [index, item] of [...list.children].entries())
    setAttribute(item, "aria-current", index === current && "step");
}
