// Saves a panel as it stands. It traces what the browser laid out, so it works for every kind of panel.

import { el } from "./dom.js";

const PNG_SCALE = 3;
const PAINT = ["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray"];
const TYPE = ["font-family", "font-size", "font-weight", "font-style", "text-decoration-line"];
const INHERITED = [...PAINT, ...TYPE, "stroke-linejoin", "paint-order", "text-anchor", "dominant-baseline"];

export async function savePicture(card, name, format) {
  const { x, y, width, height } = card.getBoundingClientRect();
  const svg = shape("svg", { width, height, viewBox: [x, y, width, height].join(" ") }, ...traced(card));
  let file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  if (format === "png") {
    const image = el("img", { src: URL.createObjectURL(file) });
    await image.decode();
    const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    URL.revokeObjectURL(image.src);
    file = await canvas.convertToBlob();
  }
  const link = el("a", { href: URL.createObjectURL(file), download: `${name}.${format}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The shapes that show a node. Those that CSS raises above their neighbours go to `raised`. */
function traced(node, raised = []) {
  if (node.nodeType === Node.TEXT_NODE) return lines(node);
  if (!node.checkVisibility() || node.matches("button, .tools")) return [];
  const style = getComputedStyle(node);
  const { x, y, width, height } = node.getBoundingClientRect();
  const box = { x, y, width, height };
  const shapes = [];
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)") {
    shapes.push(shape("rect", { ...box, rx: Number.parseFloat(style.borderRadius), fill: style.backgroundColor }));
  }
  if (node instanceof SVGSVGElement) shapes.push(drawing(node, box));
  else if (node instanceof HTMLCanvasElement) shapes.push(bitmap(node, box, style));
  else if (style.overflow === "visible") shapes.push(...children(node, raised));
  else {
    const above = [];
    const inside = children(node, above);
    shapes.push(shape("svg", { ...box, viewBox: [x, y, width, height].join(" ") }, ...inside, ...above));
  }
  if (style.outlineStyle !== "none" && !node.matches(":focus")) {
    const stroke = { stroke: style.outlineColor, "stroke-width": style.outlineWidth };
    shapes.push(shape("rect", { ...box, fill: "none", ...stroke }));
  }
  const whole = style.opacity === "1" ? shapes : [shape("g", { opacity: style.opacity }, ...shapes)];
  if (style.zIndex === "auto" || node.matches(".card")) return whole;
  raised.push(...whole);
  return [];
}

function children(node, raised) {
  return [...node.childNodes].flatMap((child) => traced(child, raised));
}

/** A text element for each line into which the browser broke this text. */
function lines(node) {
  const [found, range, style] = [[], new Range(), getComputedStyle(node.parentElement)];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const [y, line] = [(top + bottom) / 2, found.at(-1)];
    if (Math.abs(line?.y - y) < 3) Object.assign(line, { text: `${line.text} ${word}`, right });
    else found.push({ text: word, left, right, y });
  }
  const look = { ...properties(style, TYPE), fill: style.color, "dominant-baseline": "central" };
  // The reader may lack our font, so each line is held to the width that it has here.
  const fitted = (width) => ({ textLength: width, lengthAdjust: "spacingAndGlyphs" });
  return found.map(({ text, left, right, y }) => shape("text", { x: left, y, ...fitted(right - left), ...look }, text));
}

/** A copy of an SVG that needs no style sheet. */
function drawing(svg, box) {
  const copy = svg.cloneNode(true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [index, part] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(part);
    if (style.visibility === "hidden" || style.display === "none") copies[index].remove();
    for (const name of ["style", "class", "tabindex", "role"]) copies[index].removeAttribute(name);
    assign(copies[index], properties(style, [...INHERITED, "opacity"]));
  }
  return assign(copy, box);
}

/** Cells stay sharp in any viewer if they are enlarged here. */
function bitmap(canvas, box, { imageRendering }) {
  const large = el("canvas", { width: Math.ceil(box.width * PNG_SCALE), height: Math.ceil(box.height * PNG_SCALE) });
  const context = Object.assign(large.getContext("2d"), { imageSmoothingEnabled: imageRendering !== "pixelated" });
  context.drawImage(canvas, 0, 0, large.width, large.height);
  return shape("image", { ...box, href: large.toDataURL(), preserveAspectRatio: "none" });
}

function properties(style, names) {
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
}

function shape(tag, attributes, ...content) {
  const element = assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...content);
  return element;
}

function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
