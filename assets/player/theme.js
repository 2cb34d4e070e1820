// Python names the colours; this picks their light or dark values.

export class Theme {
  /** The page's own text colour tells whether it is dark, in any host. */
  static isDark(host) {
    const [red, green, blue] = getComputedStyle(host)
      .color.match(/[\d.]+/g)
      .map(Number);
    return red + green + blue > 384;
  }

  constructor(palette, dark) {
    this.palette = palette;
    this.dark = dark;
  }

  apply(root) {
    for (const name of Object.keys(this.palette.colours)) root.style.setProperty(`--${name}`, this.colour(name));
  }

  rgb(name) {
    const hex = this.palette.colours[name][Number(this.dark)];
    return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  }

  /** "accent" or "accent/0.2" as a CSS colour. Any other colour passes through. */
  colour(text) {
    const [name, opacity = 1] = text.split("/");
    return Object.hasOwn(this.palette.colours, name) ? `rgba(${this.rgb(name)},${opacity})` : text;
  }

  /** A copy of a Plotly specification with its colours looked up. */
  resolve(value, key = "") {
    if (typeof value === "string") return /color/.test(key) ? this.colour(value) : value;
    if (Array.isArray(value)) return value.map((item) => this.resolve(item, key));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, this.resolve(item, name)]));
  }
}
