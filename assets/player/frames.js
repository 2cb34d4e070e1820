// The frames of one run that the browser holds, and the fetching of more.

const MOST_HELD = 3000;

export class Frames {
  #held = new Map();
  #wanted = [];
  #fetching = false;

  /** `getFrames(steps)` resolves to frames for the first few of them. Without it, there are no more. */
  constructor(frames, getFrames, onArrival) {
    this.getFrames = getFrames;
    this.onArrival = onArrival;
    this.add(frames);
  }

  add(frames) {
    for (const frame of frames) this.#held.set(frame.step, frame);
    for (const step of this.#held.keys()) {
      if (!this.getFrames || this.#held.size <= MOST_HELD) break;
      this.#held.delete(step);
    }
  }

  get(step) {
    return this.#held.get(step);
  }

  nearest(step) {
    let best;
    for (const held of this.#held.keys()) {
      if (best === undefined || Math.abs(held - step) < Math.abs(best - step)) best = held;
    }
    return this.#held.get(best);
  }

  /** Replace the wish list, most urgent first. One request is under way at a time. */
  want(steps) {
    this.#wanted = steps;
    this.#fetch();
  }

  close() {
    this.getFrames = null;
  }

  async #fetch() {
    const missing = [...new Set(this.#wanted)].filter((step) => !this.#held.has(step));
    if (this.#fetching || !this.getFrames || !missing.length) return;
    this.#fetching = true;
    // The step that the user waits for travels alone.
    const urgent = missing[0] === this.#wanted[0];
    const frames = await this.getFrames(missing.slice(0, urgent ? 1 : 60)).catch(() => null);
    if (!this.getFrames) return;
    if (frames) this.add(frames);
    this.onArrival(Boolean(frames));
    if (!frames) await new Promise((resume) => setTimeout(resume, 1000));
    this.#fetching = false;
    this.#fetch();
  }
}
