import { el, setAttribute, setText, sync } from "./dom.js";
import { Pointer } from "./pointer.js";
import { paint } from "./raster.js";

const GAP = 10;
const LABEL = 1.4; // em

export class Pixels {
  list = el("div", { class: "grid-list" });
  #grids = [];

  constructor(body, host) {
    this.body = body;
    this.host = host;
    body.tabIndex = 0;
    body.append(this.list);
  }

  load({ rasters }) {
    this.rasters = rasters;
    // The figures stay, since one may have the keyboard's focus, but the theme may be another.
    for (const figure of this.list.children) figure.image = null;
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
    const label = LABEL * Number.parseFloat(getComputedStyle(this.body).fontSize);
    const cellWith = (across) =>
      Math.min((clientWidth / across - GAP) / cols, (clientHeight / Math.ceil(count / across) - GAP - label) / rows);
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
    const picture = el("div", { class: "picture" }, el("canvas"), el("div"), el("div"));
    const figure = el("figure", {}, picture, el("figcaption"));
    const press = (x, y) => figure.grid.click === null || this.host.click({ target: figure.grid.click, x, y });
    const axis = (cells, size) => ({ low: 0, high: cells - 1, step: 1, pixel: (at) => ((at + 0.5) * size) / cells });
    figure.pointer = new Pointer(picture, {
      axes: () => [axis(figure.image.width, picture.clientWidth), axis(figure.image.height, picture.clientHeight)],
      describe: (x, y) => `row ${y + 1}, column ${x + 1}`,
      press,
    });
    picture.addEventListener("click", ({ clientX, clientY }) => {
      const { rows, cols } = figure.grid.raster;
      const { left, top, width, height } = picture.getBoundingClientRect();
      const cell = (offset, size, cells) => Math.max(0, Math.min(Math.floor((offset / size) * cells), cells - 1));
      press(cell(clientX - left, width, cols), cell(clientY - top, height, rows));
    });
    return figure;
  }

  #fill(figure, grid) {
    const [picture, caption] = figure.children;
    const [canvas, texts, marks] = picture.children;
    const { rows, cols, data } = grid.raster;
    const place = (cell) => `--row: ${Math.floor(cell / cols)}; --col: ${cell % cols}`;
    if (!figure.image || figure.grid.raster.data !== data || figure.grid.raster.cols !== cols) {
      figure.image = paint(canvas, grid.raster, this.host.theme());
    }
    figure.grid = grid;
    setAttribute(figure, "class", `${grid.style} ${grid.click === null ? "" : "clickable"}`);
    setAttribute(figure, "style", `--rows: ${rows}; --cols: ${cols}`);
    figure.pointer.offer(grid.label || "A grid", grid.click !== null && this.host.editable);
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
