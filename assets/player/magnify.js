// Charts and diagrams are specified in pixels, so they do not grow with the type by themselves.

const SIZES = new Set(["size", "width", "l", "r", "t", "b"]); // of Plotly's fonts, markers, lines and margins

/** A panel's specification, for type that is `factor` times the usual size. */
export function magnified(spec, factor) {
  if (factor === 1) return spec;
  if (spec.kind === "chart")
    return { ...spec, layout: scaled(spec.layout, factor), series: scaled(spec.series, factor) };
  if (spec.kind !== "diagram") return spec;
  const svg = `<g transform="scale(${factor})">${spec.svg}</g>`;
  return { ...spec, svg, width: spec.width * factor, height: spec.height * factor };
}

function scaled(value, factor) {
  if (value?.constructor !== Object || value.type === "bar") return value;
  const entry = ([name, item]) => [
    name,
    SIZES.has(name) && Number.isFinite(item) ? item * factor : scaled(item, factor),
  ];
  return Object.fromEntries(Object.entries(value).map(entry));
}
