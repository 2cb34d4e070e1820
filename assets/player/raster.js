// Paints the matrices of pixels.py, one canvas pixel for each cell.

const tables = new WeakMap();

export function paint(canvas, { rows, cols, ramp, data }, theme) {
  const levels = atob(data);
  const image = new ImageData(cols, rows);
  const table = ramp === "rgb" ? null : colourTable(ramp, theme);
  for (let cell = 0; cell < rows * cols; cell++) {
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * cell + channel] = table
        ? table[levels.charCodeAt(cell)][channel]
        : levels.charCodeAt(3 * cell + channel);
    }
    image.data[4 * cell + 3] = 255;
  }
  if (canvas.width !== cols || canvas.height !== rows) Object.assign(canvas, { width: cols, height: rows });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return image;
}

function colourTable(ramp, theme) {
  if (!tables.has(theme)) tables.set(theme, {});
  tables.get(theme)[ramp] ??= Array.from({ length: 256 }, (_, level) => colourAt(level, ramp, theme));
  return tables.get(theme)[ramp];
}

function colourAt(level, ramp, theme) {
  const { classes, ramps } = theme.palette;
  if (ramp === "classes") return theme.rgb(level === 255 ? "paper" : classes[level % classes.length]);
  const stops = ramps[ramp].map((name) => theme.rgb(name));
  const place = (level / 255) * (stops.length - 1);
  const below = Math.min(Math.floor(place), stops.length - 2);
  return stops[below].map((low, channel) => low + (stops[below + 1][channel] - low) * (place - below));
}
