import { el } from "./dom.js";
import { Pointer, roundStep } from "./pointer.js";
import { paint } from "./raster.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
// Without a redraw Plotly moves only the named scatter traces, several times faster than `restyle`.
const AT_ONCE = { transition: { duration: 0 }, frame: { duration: 0, redraw: false }, mode: "immediate" };

export class Chart {
  backdrop = el("canvas", { class: "backdrop", hidden: true });
  plot = el("div", { class: "plot" });
  #change = {};
  #drawing; // Plotly finishes a figure later, and fails if it was purged meanwhile
  #drawn = null; // each series' change as last drawn, or null if the whole figure is due

  constructor(body, host) {
    this.body = body;
    this.host = host;
    body.append(this.backdrop, this.plot);
    this.plot.addEventListener("click", (event) => this.#click(event), true);
    this.pointer = new Pointer(body, {
      axes: () => ["xaxis", "yaxis"].map((name) => this.#axis(name)),
      describe: (x, y) => `(${x}, ${y})`,
      press: (x, y) => this.#press(x, y),
    });
    this.ready = host.plotly().then((Plotly) => {
      this.Plotly = Plotly;
    });
  }

  load(spec) {
    this.spec = spec;
    this.#drawn = null;
    this.body.classList.toggle("clickable", spec.clickable);
    this.pointer.offer(spec.title, spec.clickable && this.host.editable);
  }

  draw(change) {
    this.#change = change;
    const names = Object.keys(this.spec.series);
    const now = names.map((name) => JSON.stringify(change.series?.[name]));
    const series = (name) => this.host.theme().resolve({ ...this.spec.series[name], ...change.series?.[name] });
    const traces = names.map((_, i) => i).filter((i) => now[i] !== this.#drawn?.[i]);
    if (!this.#drawn || traces.some((i) => this.spec.series[names[i]].type !== "scatter")) {
      this.size = { width: this.body.clientWidth, height: this.body.clientHeight };
      const layout = { ...this.host.theme().resolve(this.spec.layout), ...this.size };
      layout.font.family = getComputedStyle(this.body).fontFamily;
      this.#drawing = this.Plotly.react(this.plot, names.map(series), layout, CONFIG);
    } else if (traces.length) {
      // Plotly rejects the promise when a later frame overtakes this one, which is no fault.
      this.Plotly.animate(this.plot, { data: traces.map((i) => series(names[i])), traces }, AT_ONCE).catch(() => {});
    }
    this.#drawn = now;
    this.#drawBackdrop(change.backdrop);
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = this.body;
    if (!this.#drawn || !width || (width === this.size.width && height === this.size.height)) return;
    this.#drawn = null;
    this.draw(this.#change);
  }

  destroy() {
    this.#drawing?.then(() => this.Plotly.purge(this.plot));
  }

  /** How one axis maps to pixels. Plotly widens a range to keep a square aspect, so ask it for the range. */
  #axis(name) {
    const { l, r, t, b } = this.spec.layout.margin;
    const [from, to] = name === "xaxis" ? [l, this.size.width - r] : [this.size.height - b, t];
    const [low, high] = this.plot.layout[name].range;
    const unit = (high - low) / (to - from);
    return {
      from,
      to,
      low,
      high,
      unit,
      step: roundStep(11 * Math.abs(unit)), // some stop is then near enough to hit any point
      value: (pixel) => low + (pixel - from) * unit,
      pixel: (value) => from + (value - low) / unit,
    };
  }

  #drawBackdrop(raster) {
    this.backdrop.hidden = !raster;
    if (!raster) return;
    paint(this.backdrop, raster, this.host.theme());
    const [[left, right], [bottom, top]] = ["xaxis", "yaxis"].map((name) =>
      this.spec.layout[name].range.map(this.#axis(name).pixel),
    );
    this.backdrop.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  }

  #click({ clientX, clientY }) {
    if (!this.spec.clickable || !this.#drawn) return;
    const { left, top } = this.plot.getBoundingClientRect();
    const [x, y, across, down] = [this.#axis("xaxis"), this.#axis("yaxis"), clientX - left, clientY - top];
    if (across < x.from || across > x.to || down > y.from || down < y.to) return;
    this.#press(x.value(across), y.value(down));
  }

  #press(x, y) {
    this.host.click({ x, y, pixel: ["xaxis", "yaxis"].map((name) => Math.abs(this.#axis(name).unit)) });
  }
}
