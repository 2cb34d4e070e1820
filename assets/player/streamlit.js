// Joins the player to a Streamlit component: runs come in as data, and clicks go back as state.

import { el } from "./dom.js";
import { Player } from "./player.js";

const mounted = new WeakMap();
const loading = new Map();

/** Load a script or a style sheet, once. */
function include(tag, attributes) {
  const key = JSON.stringify(attributes);
  if (!loading.has(key)) {
    const started = (onload, onerror) => document.head.append(el(tag, { ...attributes, onload, onerror }));
    loading.set(key, new Promise(started));
  }
  return loading.get(key);
}

const styles = () => include("link", { rel: "stylesheet", href: new URL("player.css", import.meta.url).href });
const plotly = (src) => include("script", { src }).then(() => window.Plotly);

/** Load what the player will need, while Streamlit is still starting. */
export function prepare(plotlyUrl) {
  styles();
  if (plotlyUrl) plotly(plotlyUrl);
}

class Mount {
  // Streamlit drops triggers that come quickly, so clicks are sent again until Python has counted them.
  #clicks = [];
  #clicked = 0;
  #jumped = null;

  constructor(component) {
    this.component = component;
    const { fixed } = component.data;
    this.player = new Player(component.parentElement, {
      onClick: fixed ? null : (click) => this.#click(click),
      onReply: fixed ? null : (reply) => this.component.setStateValue("reply", reply),
      plotly: () => plotly(this.component.data.plotly),
      pageKeys: true,
    });
  }

  update(component) {
    this.component = component;
    const { run, pinned, jump, mark, counted = 0 } = component.data;
    this.#clicks = this.#clicks.filter(({ number }) => number > counted);
    this.#clicked = Math.max(this.#clicked, counted);
    const goTo = jump.number === this.#jumped ? null : jump.step;
    this.#jumped = jump.number;
    this.player.load({ ...this.#opened(run), pinned: pinned && this.#opened(pinned) }, goTo);
    if (mark) this.player.quiz.mark(mark);
  }

  destroy() {
    this.player.destroy();
  }

  #opened(run) {
    const getFrames = (steps) => this.#getFrames(run.key, steps);
    return { ...run, scene: JSON.parse(run.scene), frames: JSON.parse(run.frames), getFrames };
  }

  #click(click) {
    this.#clicked += 1;
    this.#clicks.push({ ...click, number: this.#clicked });
    this.component.setStateValue("clicks", [...this.#clicks]);
  }

  async #getFrames(key, steps) {
    const response = await fetch(`frames/${key}?steps=${steps}`);
    // The server has dropped this run from its cache, and a rerun of the page brings it back.
    if (response.status === 404) this.component.setTriggerValue("lost", true);
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }
}

/** `Kind` is made once for an element, and then has `update(component)` and `destroy()` called. */
export async function mount(component, Kind = Mount) {
  await styles();
  const { parentElement } = component;
  if (!mounted.has(parentElement)) mounted.set(parentElement, new Kind(component));
  mounted.get(parentElement).update(component);
  return () => {
    mounted.get(parentElement)?.destroy();
    mounted.delete(parentElement);
  };
}
