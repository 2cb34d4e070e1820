// The position in a run, and how it moves: by button, by slider, or by playing.

import { EVERY_STEP, nextStop, previousStop } from "./stops.js";

const EVERY = "Every step";
const MOMENTS = "Key moments";

export class Transport {
  cursor = 0;
  last = 0;
  speed = 1;
  level = EVERY;
  playing = false;
  arriving = false; // the cursor has stepped forward, so a quiz may ask before its step is shown
  asking = false;
  #tick = null;

  /** `onMove(scrubbing)` hears of every change. Playing waits until `ready()` says that the step is on screen. */
  constructor(onMove, ready) {
    this.onMove = onMove;
    this.ready = ready;
  }

  /**
   * After an edit, stay at the same step, or at the end if that is where the user was.
   * `held` are the only steps that can be shown, as in a file that holds part of a long run.
   */
  load(scene, goTo, held = EVERY_STEP) {
    this.held = held;
    this.arriving = false;
    if (this.asking) this.cursor -= 1; // an edit must not reveal the step
    const atEnd = this.last > 0 && this.cursor === this.last;
    this.last = scene.steps - 1;
    const named = Object.entries(scene.levels).map(([name, level]) => [`Each ${name}`, level]);
    this.levels = {
      [EVERY]: EVERY_STEP,
      ...Object.fromEntries(named),
      [MOMENTS]: scene.moments.map((m) => m.step),
    };
    if (!this.levels[this.level]) this.level = EVERY;
    const step = goTo ?? (atEnd ? -1 : this.cursor);
    this.cursor = this.#clamp(step < 0 ? scene.steps + step : step);
    if (goTo !== null && goTo !== undefined) this.pause();
  }

  press(action) {
    const forward = action === "next" || action === "nextMoment";
    if (forward && this.asking) return this.reveal();
    const moments = this.levels[MOMENTS];
    const targets = {
      first: () => 0,
      last: () => this.last,
      next: () => this.#next(this.cursor),
      previous: () => this.#previous(this.cursor),
      nextMoment: () => this.#next(this.cursor, moments),
      previousMoment: () => this.#previous(this.cursor, moments),
    };
    const step = targets[action]();
    this.jump(step, { arriving: forward && step > this.cursor });
  }

  /** Show the step that a question holds back. */
  reveal() {
    this.jump(this.cursor);
  }

  jump(step, { scrubbing = false, arriving = false } = {}) {
    this.pause();
    this.arriving = arriving;
    this.cursor = this.#clamp(step);
    this.onMove(scrubbing);
  }

  scrub(step) {
    this.jump(step, { scrubbing: true });
  }

  setLevel(level) {
    this.level = level;
    this.onMove();
  }

  setSpeed(speed) {
    this.speed = speed;
  }

  toggle() {
    if (this.asking) return this.reveal();
    if (this.playing) this.pause();
    else this.#play();
    this.onMove();
  }

  pause() {
    this.playing = false;
    cancelAnimationFrame(this.#tick);
  }

  /** The next stops from the cursor, so that their frames can be fetched ahead of need. */
  ahead(count) {
    const steps = [this.cursor];
    while (steps.length <= count && steps.at(-1) < this.last) steps.push(this.#next(steps.at(-1)));
    return steps;
  }

  behind(count) {
    const steps = [this.cursor];
    while (steps.length <= count && steps.at(-1) > 0) steps.push(this.#previous(steps.at(-1)));
    return steps;
  }

  #play() {
    if (this.cursor === this.last) this.cursor = 0;
    this.playing = true;
    this.arriving = false;
    let moved = performance.now() - 600 / this.speed;
    const tick = (now) => {
      this.#tick = requestAnimationFrame(tick);
      if (now - moved < 1000 / this.speed - 8 || !this.ready()) return;
      moved = now;
      this.cursor = this.#next(this.cursor);
      this.arriving = true;
      if (this.cursor === this.last) this.pause();
      this.onMove();
    };
    this.#tick = requestAnimationFrame(tick);
  }

  #next(step, level = this.levels[this.level]) {
    return this.#clamp(nextStop(level, step, this.last));
  }

  #previous(step, level = this.levels[this.level]) {
    return previousStop(this.held, previousStop(level, step) + 1);
  }

  /** The first step from this one on that can be shown. */
  #clamp(step) {
    return nextStop(this.held, Math.max(0, Math.min(step, this.last)) - 1, this.last);
  }
}
