// Joins the player to a Streamlit component: runs come in as data, and clicks go back as state.

import { el } from "./dom.js";
import { Player } from "./player.js";

const mounted = new WeakMap();

const styled = new Promise((onload, onerror) => {
  document.head.append(
    el("link", { rel: "stylesheet", href: new URL("player.css", import.meta.url), onload, onerror }),
  );
});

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
      plotly: () => import(new URL(this.component.data.plotly, document.baseURI)).then(() => window.Plotly),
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
  await styled;
  const { parentElement } = component;
  if (!mounted.has(parentElement)) mounted.set(parentElement, new Kind(component));
  mounted.get(parentElement).update(component);
  return () => {
    // Streamlit also cleans up after a call that a newer one has overtaken, while the element is still in use.
    if (parentElement.isConnected) return;
    mounted.get(parentElement)?.destroy();
    mounted.delete(parentElement);
  };
}
