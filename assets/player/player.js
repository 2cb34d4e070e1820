// Plays the frames that Python made. It knows kinds of panel, and no topic.

import { Comparison } from "./comparison.js";
import { Controls } from "./controls.js";
import { el, setAttribute } from "./dom.js";
import { Presenter } from "./presenter.js";
import { Quiz } from "./quiz.js";
import { Screen } from "./screen.js";
import { Theme } from "./theme.js";
import { Transport } from "./transport.js";

const AHEAD_AT_REST = 24; // most edits are followed by another, so little is fetched until the user moves
const AHEAD = 180;
const OVERVIEW = 80;

export class Player {
  #run = null;
  #pinned = null; // the second screen, while two runs are compared
  #drags = 0;

  /**
   * `plotly()` resolves to Plotly. `onClick(details)` hears of clicks that may change the input, if any can.
   * `onReply(reply)` has a quiz answer marked; without it there is no quiz.
   * With `pageKeys`, the keys work wherever the focus is, as long as the controls are in sight.
   */
  constructor(parent, { plotly, onClick = null, onReply = null, pageKeys = false }) {
    this.parent = parent;
    this.host = { plotly, theme: () => this.theme, click: null };
    this.transport = new Transport(
      (scrubbing) => this.#moved(scrubbing),
      () => this.#screens.every((screen) => screen.shows(this.transport.cursor)),
    );
    this.root = el("div", { class: "player", "data-player": "", tabindex: -1 });
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    this.presenter = new Presenter(this.root, this.transport, signal);
    this.quiz = onReply && new Quiz(this.root, this.transport, onReply);
    this.controls = new Controls(this.transport, this.presenter, this.quiz);
    this.comparison = new Comparison(() => this.#loadScreens());
    this.screen = new Screen("Now", { ...this.host, click: onClick }, (arrived) => this.#ready(arrived));
    this.status = el("p", { class: "status", role: "status", hidden: true }, "Waiting for the server…");
    const screens = el("div", { class: "screens" }, this.screen.element);
    const quiz = this.quiz ? [this.quiz.strip, this.quiz.form.element] : [];
    this.root.append(this.controls.element, this.comparison.element, ...quiz, screens, this.status);
    parent.append(this.root);

    const onKey = (event) => {
      const inSight = this.controls.element.getBoundingClientRect().bottom > 0;
      if (this.#run && (inSight || this.root.contains(event.target))) this.controls.onKey(event);
    };
    (pageKeys ? document : this.root).addEventListener("keydown", onKey, { signal });
    const refit = () => {
      for (const screen of this.#screens) screen.working.fit();
    };
    document.fonts.addEventListener("loadingdone", refit, { signal });
    this.observer = new ResizeObserver(refit);
    this.observer.observe(this.root);
  }

  /**
   * Show a run: `{ key, scene, frames, getFrames }`. Without `getFrames` it has `held`, the steps of its frames.
   * It may have `pinned`: another run, with `differences`, to play beside it.
   * `goTo` is the step to open at; negative counts from the end.
   */
  load(run, goTo = null) {
    const dark = Theme.isDark(this.parent);
    const same = run.key === this.#run?.key && run.pinned?.key === this.#run.pinned?.key;
    if (same && dark === this.theme.dark && goTo === null) return;
    this.#run = run;
    this.theme = new Theme(run.scene.palette, dark);
    this.theme.apply(this.root);
    const longer = run.pinned?.scene.steps > run.scene.steps ? run.pinned : run;
    this.transport.load(longer.scene, goTo, run.held);
    this.controls.load(longer.scene);
    this.comparison.load(run);
    this.quiz?.load(run.key);
    this.#loadScreens();
  }

  destroy() {
    this.transport.pause();
    this.listeners.abort();
    this.observer.disconnect();
    for (const screen of this.#screens) screen.destroy();
    this.root.remove();
  }

  get #screens() {
    return this.#pinned ? [this.#pinned, this.screen] : [this.screen];
  }

  #loadScreens() {
    const { pinned } = this.#run;
    if (this.root.classList.toggle("comparing", Boolean(pinned))) {
      this.#pinned ??= new Screen("Pinned", this.host, (arrived) => this.#ready(arrived));
      this.screen.element.before(this.#pinned.element);
      this.#pinned.load(pinned, this.comparison.columns(pinned.scene));
    } else {
      this.#pinned?.destroy();
      this.#pinned = null;
    }
    this.screen.load(this.#run, this.comparison.columns(this.#run.scene));
    this.#want(this.transport.ahead(AHEAD_AT_REST));
    this.#draw();
  }

  #moved(scrubbing = false) {
    const { transport } = this;
    const stocked = () => this.#screens.every((screen) => screen.holds(transport.ahead(AHEAD / 2).at(-1)));
    this.#drags = scrubbing ? this.#drags + 1 : 0;
    if (this.#drags > 2) {
      const overview = Array.from({ length: OVERVIEW }, (_, i) => Math.floor((i * transport.last) / OVERVIEW));
      this.#want([transport.cursor, ...overview, ...transport.ahead(4), ...transport.behind(4)]);
    } else if (!transport.playing || !stocked()) {
      // While playing, fetch in batches: a request for each step would cost more than its frame.
      this.#want([...transport.ahead(4), ...transport.behind(4), ...transport.ahead(scrubbing ? 12 : AHEAD)]);
    }
    this.#draw();
  }

  #want(steps) {
    const { cursor, arriving } = this.transport;
    const asked = this.quiz?.on && arriving ? [cursor, cursor - 1] : [];
    for (const screen of this.#screens) screen.want([...asked, ...steps]);
  }

  #ready(arrived) {
    this.status.hidden = arrived;
    if (!this.transport.ready()) this.#draw();
  }

  /** The frame whose question holds its step back, if any. */
  #questioned() {
    const frame = this.quiz?.on && this.transport.arriving && this.screen.frames.get(this.transport.cursor);
    return frame?.question ? frame : null;
  }

  #draw() {
    const { transport } = this;
    const questioned = this.#questioned();
    transport.asking = Boolean(questioned);
    if (questioned && transport.playing) {
      transport.pause();
      this.#want(transport.ahead(4));
    }
    this.quiz?.show(questioned);
    const position = { cursor: transport.cursor - (questioned ? 1 : 0), playing: transport.playing };
    // While a drag outruns the server, the nearest frame at hand keeps the pictures moving.
    for (const screen of this.#screens) screen.draw(position, this.#drags > 2);
    const shown = this.#screens.map((screen) => screen.shown?.step);
    if (shown.includes(undefined)) return this.controls.update(this.transport.cursor);
    const step = Math.max(...shown);
    setAttribute(this.root, "data-run", this.#run.key);
    setAttribute(this.root, "data-steps", this.transport.last + 1);
    setAttribute(this.root, "data-step", step);
    this.controls.update(step);
  }
}
