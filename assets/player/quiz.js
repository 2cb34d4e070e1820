// Asks a step's question before the step is shown.

import { button, el, setAttribute, setText } from "./dom.js";
import { QuestionForm } from "./question.js";

const INVITATION = "Press Next. Where a step can be worked out by hand, you are asked before it is shown.";
let wanted = false; // the switch stays on from page to page

export class Quiz {
  switch = button("Quiz me", "Quiz me", () => this.#flip(), { role: "switch" });
  #tally = el("p", { class: "tally" });
  #frame = null; // the one whose question is open
  #sent = Date.now(); // numbers the replies, beyond any that the server has marked before
  #tried = new Map(); // by step: whether the first try was right
  #said = null; // the step that the feedback is about

  /** `root` is the player's. `send(reply)` asks Python for a mark. */
  constructor(root, transport, send) {
    this.root = root;
    this.transport = transport;
    this.form = new QuestionForm({
      onCheck: () => send({ number: ++this.#sent, run: this.key, step: this.#frame.step, answers: this.form.answers }),
      onShown: () => this.#count(false),
      buttons: [button("Skip", "Skip", () => transport.reveal(), { title: "Show the step without answering" })],
    });
    this.strip = el("div", { class: "feedback" }, this.form.feedback, this.#tally);
    this.#showSwitch();
  }

  get on() {
    return wanted;
  }

  load(key) {
    if (key === this.key) return;
    this.key = key;
    this.#said = null;
    this.#tried.clear();
    setText(this.#tally, "");
  }

  /** Open this frame's question, or with null close the one that is open. */
  show(frame) {
    const { root, form } = this;
    if (frame !== this.#frame) {
      const focused = form.element.matches(":focus-within");
      this.#frame = frame;
      this.#sent += 1; // a mark that is still on its way belongs to another question
      form.open(frame?.question);
      // In a lecture the keys stay with the clicker.
      if (frame && !root.classList.contains("presenting")) form.focus();
      else if (focused) root.focus({ preventScroll: true });
      if (frame || form.feedback.dataset.mark !== "right") form.say("");
      root.classList.toggle("asking", Boolean(frame));
      for (const card of root.querySelectorAll("[data-panel]")) {
        card.classList.toggle("covered", Boolean(frame?.question.hides.includes(card.dataset.panel)));
      }
    }
    if (this.#said !== this.transport.cursor) form.say(frame ? "" : INVITATION);
    this.#said = this.transport.cursor;
  }

  /** Python's verdict on a reply. */
  mark(mark) {
    if (mark.number !== this.#sent || !this.#frame) return;
    this.#sent += 1;
    if (mark.verdict !== "open") this.#count(mark.verdict === "right");
    this.form.mark(mark);
    if (mark.verdict === "right") this.transport.reveal();
    else this.form.focus(mark.place);
  }

  #count(right) {
    if (!this.#tried.has(this.#frame.step)) this.#tried.set(this.#frame.step, right);
    setText(this.#tally, `${[...this.#tried.values()].filter(Boolean).length} of ${this.#tried.size} right first time`);
  }

  #flip() {
    wanted = !wanted;
    this.#said = null;
    this.#showSwitch();
    this.transport.reveal();
  }

  #showSwitch() {
    setAttribute(this.switch, "aria-checked", String(wanted));
    this.root.classList.toggle("quizzing", wanted);
    this.strip.hidden = !wanted;
  }
}
