// Plays the frames that Python made. It knows kinds of panel, and no topic.

import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { el, setAttribute } from "./dom.js";
import { Frames } from "./frames.js";
import { Theme } from "./theme.js";
import { Transport } from "./transport.js";
import { Working } from "./working.js";

const AHEAD_AT_REST = 24; // most edits are followed by another, so little is fetched until the user moves
const AHEAD = 180;
const OVERVIEW = 80;

export class Player {
  #run = null;
  #shown = null; // the frame on screen
  #loading = false;

  /**
   * `plotly()` resolves to Plotly. `onClick(details)` hears of clicks that may change the input.
   * With `pageKeys`, the keys work wherever the focus is, as long as the controls are in sight.
   */
  constructor(parent, { plotly, onClick = () => {}, pageKeys = false }) {
    this.parent = parent;
    this.transport = new Transport(
      (scrubbing) => this.#moved(scrubbing),
      () => this.#shown?.step === this.transport.cursor,
    );
    this.controls = new Controls(this.transport);
    this.working = new Working();
    this.board = new Board({
      plotly,
      theme: () => this.theme,
      click: (details) => onClick({ step: this.#shown?.step ?? 0, ...details }),
    });
    this.status = el("p", { class: "status", role: "status", hidden: true }, "Waiting for the server…");
    const parts = [this.controls.element, this.working.element, this.board.element, this.status];
    this.root = el("div", { class: "player", "data-player": "", tabindex: -1 }, ...parts);
    parent.append(this.root);

    this.listeners = new AbortController();
    const onKey = (event) => {
      const inSight = this.controls.element.getBoundingClientRect().bottom > 0;
      if (this.#run && (inSight || this.root.contains(event.target))) this.controls.onKey(event);
    };
    (pageKeys ? document : this.root).addEventListener("keydown", onKey, { signal: this.listeners.signal });
    const refit = () => this.working.fit();
    document.fonts.addEventListener("loadingdone", refit, { signal: this.listeners.signal });
    window.addEventListener("resize", refit, { signal: this.listeners.signal });
  }

  /**
   * Show a run: `{ key, scene, frames, getFrames }`. The last run stays on screen until this one can be drawn.
   * `goTo` is the step to open at; negative counts from the end.
   */
  load(run, goTo = null) {
    const dark = Theme.isDark(this.parent);
    if (run.key === this.#run?.key && dark === this.theme.dark && goTo === null) return;
    if (run.key !== this.#run?.key) {
      this.frames?.close();
      this.frames = new Frames(run.frames, run.getFrames, (arrived) => this.#arrived(arrived));
    }
    this.#run = run;
    this.#sceneDue = true;
    this.#shown = null;
    this.theme = new Theme(run.scene.palette, dark);
    this.theme.apply(this.root);
    this.transport.load(run.scene, goTo);
    this.controls.load(run.scene);
    this.frames.want(this.transport.ahead(AHEAD_AT_REST));
    this.#draw();
  }

  destroy() {
    this.transport.pause();
    this.frames?.close();
    this.listeners.abort();
    this.board.destroy();
    this.root.remove();
  }

  #sceneDue = false;
  #drags = 0;

  #moved(scrubbing = false) {
    const { transport, frames } = this;
    this.#drags = scrubbing ? this.#drags + 1 : 0;
    if (this.#drags > 2) {
      const overview = Array.from({ length: OVERVIEW }, (_, i) => Math.floor((i * transport.last) / OVERVIEW));
      frames.want([transport.cursor, ...overview, ...transport.ahead(4), ...transport.behind(4)]);
    } else if (!transport.playing || !frames.get(transport.ahead(AHEAD / 2).at(-1))) {
      // While playing, fetch in batches: a request for each step would cost more than its frame.
      frames.want([...transport.ahead(4), ...transport.behind(4), ...transport.ahead(scrubbing ? 12 : AHEAD)]);
    }
    this.#draw();
  }

  #arrived(arrived) {
    this.status.hidden = arrived;
    if (this.#shown?.step !== this.transport.cursor) this.#draw();
  }

  #frame() {
    const { cursor } = this.transport;
    // While a drag outruns the server, the nearest frame at hand keeps the pictures moving.
    const standIn = this.#drags > 2 || !this.frames.getFrames;
    return this.frames.get(cursor) ?? (standIn ? this.frames.nearest(cursor) : undefined);
  }

  async #draw() {
    if (this.#loading) return;
    if (this.#sceneDue && this.#frame()) {
      this.#sceneDue = false;
      this.#loading = true;
      this.board.load(this.#run.scene.columns);
      await this.board.ready();
      this.#loading = false;
      if (!this.listeners.signal.aborted) this.#draw();
      return;
    }
    const frame = this.#frame();
    if (frame && frame !== this.#shown) {
      this.#shown = frame;
      this.working.draw(frame, this.transport.playing);
      this.board.draw(frame);
      this.working.fit();
      this.board.settle();
      setAttribute(this.root, "data-run", this.#run.key);
      setAttribute(this.root, "data-steps", this.#run.scene.steps);
      setAttribute(this.root, "data-step", frame.step);
    }
    this.controls.update(this.#shown?.step ?? this.transport.cursor);
  }
}
