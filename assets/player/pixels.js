import { el, setAttribute, setText, sync } from "./dom.js";
import { paint } from "./raster.js";

const GAP = 10;
const LABEL = 18;

export class Pixels {
  list = el("div", { class: "grid-list" });
  #grids = [];

  constructor(body, host) {
    this.body = body;
    this.host = host;
    body.append(this.list);
  }

  load({ rasters }) {
    this.rasters = rasters;
    this.list.replaceChildren();
  }

  draw({ grids = [] }) {
    this.#grids = grids.map((grid) =>
      typeof grid.raster === "string" ? { ...grid, raster: this.rasters[grid.raster] } : grid,
    );
    sync(
      this.list,
      this.#grids,
      () => this.#create(),
      (figure, grid) => this.#fill(figure, grid),
    );
  }

  /** The largest cells with which all the grids fit, over every number of grids in a row. */
  settle() {
    const count = this.#grids.length;
    if (!count) return;
    const [rows, cols] = ["rows", "cols"].map((side) => Math.max(...this.#grids.map((grid) => grid.raster[side])));
    const { clientWidth, clientHeight } = this.body;
    const cellWith = (across) =>
      Math.min((clientWidth / across - GAP) / cols, (clientHeight / Math.ceil(count / across) - GAP - LABEL) / rows);
    const fitting = Math.max(...this.#grids.map((_, index) => cellWith(index + 1)));
    const cell = Math.min(Math.max(fitting, 24 / Math.max(rows, cols)), 56);
    setAttribute(this.list, "style", `--cell: ${cell > 4 ? Math.floor(cell) : cell}px`);
    this.list.classList.toggle("ruled", cell >= 8);
    this.list.classList.toggle("roomy", cell >= 18);
  }

  resize() {
    this.settle();
  }

  #create() {
    const picture = el("div", { class: "picture", role: "img" }, el("canvas"), el("div"), el("div"));
    const figure = el("figure", {}, picture, el("figcaption"));
    picture.addEventListener("click", ({ clientX, clientY }) => {
      const { click, raster } = figure.grid;
      const { left, top, width, height } = picture.getBoundingClientRect();
      const cell = (offset, size, cells) => Math.max(0, Math.min(Math.floor((offset / size) * cells), cells - 1));
      if (click === null) return;
      this.host.click({
        target: click,
        x: cell(clientX - left, width, raster.cols),
        y: cell(clientY - top, height, raster.rows),
      });
    });
    return figure;
  }

  #fill(figure, grid) {
    const [picture, caption] = figure.children;
    const [canvas, texts, marks] = picture.children;
    const { rows, cols, data } = grid.raster;
    const place = (cell) => `--row: ${Math.floor(cell / cols)}; --col: ${cell % cols}`;
    if (figure.grid?.raster.data !== data || figure.grid.raster.cols !== cols) {
      figure.image = paint(canvas, grid.raster, this.host.theme());
    }
    figure.grid = grid;
    setAttribute(figure, "class", `${grid.style} ${grid.click === null ? "" : "clickable"}`);
    setAttribute(figure, "style", `--rows: ${rows}; --cols: ${cols}`);
    setAttribute(picture, "aria-label", grid.label || "A grid");
    setText(caption, grid.label);
    sync(
      marks,
      [...grid.marks.map(place), ...(grid.row === null ? [] : [`${place(grid.row * cols)}; width: 100%`])],
      () => el("i"),
      (mark, style) => setAttribute(mark, "style", style),
    );
    sync(
      texts,
      grid.texts,
      () => el("span"),
      (span, text, cell) => {
        const [red, green, blue] = figure.image.data.subarray(4 * cell);
        setAttribute(span, "style", `${place(cell)}; color: ${red + 2 * green + blue > 520 ? "#000" : "#fff"}`);
        setText(span, text);
      },
    );
  }
}
