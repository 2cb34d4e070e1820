// Starts the player in an exported page or a notebook's frame. The run lies packed in the page.

import { el } from "./dom.js";
import { Player } from "./player.js";
import { Theme } from "./theme.js";

function unpack(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function loadPlotly() {
  if (!window.Plotly) document.head.append(el("script", {}, await unpack("plotly")));
  return window.Plotly;
}

/** In a notebook, take its theme, and only as much height as the player needs. */
function fitInto(frame) {
  document.documentElement.className = "framed";
  document.documentElement.style.colorScheme = Theme.isDark(frame) ? "dark" : "light";
  new ResizeObserver(() => {
    if (document.querySelector(".presenting") || !document.body.offsetHeight) return;
    frame.style.height = `${document.body.offsetHeight + 1}px`;
  }).observe(document.body);
}

if (window.frameElement?.srcdoc) fitInto(window.frameElement);
const run = JSON.parse(await unpack("run"));
run.held = run.frames.map(({ step }) => step);
let plotly;
const player = new Player(document.querySelector("main"), { plotly: () => (plotly ??= loadPlotly()), pageKeys: true });
player.load(run);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.load(run));
