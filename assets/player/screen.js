// One run on screen: its frames, its working and its panels. The player has one, or two to compare.

import { Board } from "./board.js";
import { el, setAttribute } from "./dom.js";
import { Frames } from "./frames.js";
import { Working } from "./working.js";

export class Screen {
  run = null;
  shown = null; // the frame on screen
  #due = null; // columns that wait for their first frame
  #loading = false;

  /** `host` is the board's. `onReady(arrived)` asks for another `draw`; `arrived` is false if a fetch failed. */
  constructor(name, host, onReady) {
    this.onReady = onReady;
    this.working = new Working();
    const click = (details) => host.click({ step: this.shown?.step ?? 0, ...details });
    this.board = new Board({ ...host, click: host.click && click });
    this.name = name;
    this.label = el("p", { class: "name" });
    const parts = [this.label, this.working.element, this.board.element];
    this.element = el("div", { class: "screen", "data-screen": name.toLowerCase() }, ...parts);
  }

  /** The last run stays on screen until this one can be drawn. */
  load(run, columns) {
    if (run.key !== this.run?.key) {
      this.frames?.close();
      this.frames = new Frames(run.frames, run.getFrames, this.onReady);
    }
    this.run = run;
    this.#due = columns;
    this.shown = null;
  }

  /** Beside a longer run, this one rests on its last step. */
  stepAt(cursor) {
    return Math.min(cursor, this.run.scene.steps - 1);
  }

  shows(cursor) {
    return this.shown?.step === this.stepAt(cursor);
  }

  holds(cursor) {
    return Boolean(this.frames.get(this.stepAt(cursor)));
  }

  want(cursors) {
    this.frames.want(cursors.map((cursor) => this.stepAt(cursor)));
  }

  /** With `standIn`, the nearest frame at hand will do. */
  draw({ cursor, playing }, standIn) {
    const step = this.stepAt(cursor);
    const frame = this.frames.get(step) ?? (standIn ? this.frames.nearest(step) : undefined);
    if (this.#loading || !frame) return;
    if (this.#due) this.#loadBoard();
    else if (frame !== this.shown) this.#show(frame, playing);
  }

  destroy() {
    this.onReady = () => {};
    this.frames?.close();
    this.board.destroy();
    this.element.remove();
  }

  async #loadBoard() {
    this.#loading = true;
    this.board.load(this.#due);
    this.#due = null;
    await this.board.ready();
    this.#loading = false;
    this.onReady(true);
  }

  #show(frame, playing) {
    this.shown = frame;
    const [step, steps] = [frame.step + 1, this.run.scene.steps].map(COUNT.format);
    this.label.textContent = `${this.name}: step ${step} of ${steps}`;
    this.working.draw(frame, playing);
    this.board.draw(frame);
    this.working.fit();
    this.board.settle();
    setAttribute(this.element, "data-shown", frame.step);
  }
}

const COUNT = new Intl.NumberFormat("en");
