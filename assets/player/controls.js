// The row of buttons, the slider and the keys. It shows a position and asks the transport to move.

import { button, el, setAttribute, setText } from "./dom.js";
import { ARROWS } from "./pointer.js";

// Steps a second. "Max" is one for each refresh of the display.
const SPEEDS = { "½×": 0.5, "1×": 1, "2×": 2, "4×": 4, "16×": 16, Max: Infinity };

export class Controls {
  constructor(transport, presenter, quiz) {
    this.presenter = presenter;
    this.transport = transport;
    const move = (action) => () => transport.press(action);
    this.back = [button("First step", "|‹", move("first")), button("Previous step", "‹", move("previous"))];
    this.forward = [
      button("Next step", "Next ›", move("next"), { class: "primary" }),
      button("Last step", "›|", move("last")),
    ];
    this.play = button("Play", "Play", () => transport.toggle(), { class: "play" });
    this.slider = el("input", {
      type: "range",
      "aria-label": "Step",
      min: 0,
      oninput: () => transport.scrub(Number(this.slider.value)),
    });
    this.marks = el("div", { class: "marks" });
    this.number = el("input", {
      type: "text",
      inputmode: "numeric",
      "aria-label": "Go to",
      title: "Type a step's number and press Enter",
      onchange: () => this.#goToTyped(),
    });
    this.total = el("span");
    this.size = el("select", {
      "aria-label": "Step size",
      onchange: () => transport.setLevel(this.size.value),
    });
    this.speed = el(
      "select",
      { "aria-label": "Speed", onchange: () => transport.setSpeed(SPEEDS[this.speed.value]) },
      ...Object.keys(SPEEDS).map((name) => new Option(name, name, false, SPEEDS[name] === transport.speed)),
    );
    this.element = el(
      "div",
      { class: "controls" },
      el("div", { class: "group" }, ...this.back, ...this.forward, this.play),
      el("div", { class: "track" }, this.slider, this.marks),
      el(
        "div",
        { class: "group" },
        el("span", { class: "count" }, "Step", this.number, this.total),
        this.size,
        this.speed,
        ...(quiz ? [quiz.switch] : []),
        presenter.button,
      ),
    );
  }

  load(scene) {
    const { transport } = this;
    this.slider.max = transport.last;
    this.slider.disabled = !transport.last;
    setText(this.total, `of ${scene.steps.toLocaleString("en")}`);
    this.number.style.width = `${scene.steps.toLocaleString("en").length + 1.5}ch`;
    const sizes = Object.keys(transport.levels);
    this.size.replaceChildren(...sizes.map((name) => new Option(name, name, false, name === transport.level)));
    this.marks.replaceChildren(
      ...scene.moments.map(({ step, label }) =>
        el("i", { title: label, style: `left: ${(100 * step) / (transport.last || 1)}%` }),
      ),
    );
    this.moments = new Map(scene.moments.map(({ step, label }) => [step, label]));
  }

  /** The slider follows the user at once; the number says which step is on screen. */
  update(shown) {
    const { cursor, last, playing, asking } = this.transport;
    this.slider.value = cursor;
    this.slider.style.setProperty("--done", `${(100 * cursor) / (last || 1)}%`);
    const moment = !asking && this.moments.get(cursor);
    setAttribute(this.slider, "aria-valuetext", `${cursor + 1} of ${last + 1}${moment ? `: ${moment}` : ""}`);
    this.number.value = (shown + 1).toLocaleString("en");
    // A disabled button would drop the focus, and with it the keys.
    for (const control of this.back) control.classList.toggle("spent", cursor === 0);
    for (const control of this.forward) control.classList.toggle("spent", cursor === last && !asking);
    const label = playing ? "Pause" : "Play";
    setText(this.play, label);
    for (const name of ["aria-label", "title"]) setAttribute(this.play, name, label);
  }

  onKey(event) {
    const target = event.composedPath()[0];
    const typing = target !== this.slider && target.closest?.(TAKES_KEYS);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A clicker must still work after a choice in one of the lists.
    if ((!typing || event.key.startsWith("Page")) && this.presenter.takes(event)) return event.preventDefault();
    if (typing) return;
    if (event.shiftKey && Object.hasOwn(ARROWS, event.key)) return scroll(target.closest?.(SCROLLS), event.key);
    if (event.key === " " && !target.closest?.("button, summary, a, [role=button]")) this.transport.toggle();
    else if (Object.hasOwn(KEYS, event.key)) this.transport.press(KEYS[event.key]);
    else return;
    event.preventDefault();
  }

  #goToTyped() {
    const typed = Number.parseInt(this.number.value.replace(/\D/g, ""), 10);
    this.transport.jump(Number.isNaN(typed) ? this.transport.cursor : typed - 1);
  }
}

/** The arrows alone step the player, so a table or a formula that is too wide scrolls with Shift. */
function scroll(box, key) {
  const [index, way] = ARROWS[key];
  box?.scrollBy({ [index ? "top" : "left"]: way * 80 });
}

const SCROLLS = ".player :is(.body, .formulas)";
const TAKES_KEYS =
  "input, select, textarea, canvas, [contenteditable], [role=tab], [role=slider], [role=dialog], [role=menu]";
const KEYS = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  Home: "first",
  End: "last",
  PageDown: "nextMoment",
  PageUp: "previousMoment",
};
