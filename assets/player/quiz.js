// Asks a step's question before the step is shown. Python sets the questions and marks the answers.

import { button, el, setAttribute, setText } from "./dom.js";

const INVITATION = "Press Next. Before a step is worked out for you, you are asked for it.";
let wanted = false; // the switch stays on from page to page

export class Quiz {
  frame = null; // the one whose question is open
  #sent = Date.now(); // numbers the replies, beyond any that the server has marked before
  #tried = new Map(); // by step: whether the first try was right
  #said = null; // the step that the feedback is about

  /** `send(reply)` asks Python for a mark. `onChange()` hears of the switch. */
  constructor(transport, send, onChange) {
    this.transport = transport;
    this.send = send;
    const flip = () => {
      wanted = !wanted;
      this.#showSwitch();
      onChange();
    };
    this.switch = button("Quiz me", "Quiz me", flip, { role: "switch" });
    this.lead = el("p", { class: "lead", "aria-live": "polite" });
    this.fields = el("div", { class: "fields" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#check();
    };
    this.card = el("form", { class: "question", hidden: true, onsubmit }, this.lead, this.fields);
    this.buttons = el(
      "div",
      { class: "group" },
      el("button", { class: "check" }, "Check"),
      button("Hint", "Hint", () => this.#hint()),
      button("Show me", "Show me", () => transport.reveal()),
    );
    this.feedback = el("p", { role: "status" }, INVITATION);
    this.tally = el("p", { class: "tally" });
    this.strip = el("div", { class: "feedback" }, this.feedback, this.tally);
    this.#showSwitch();
  }

  get on() {
    return wanted;
  }

  load(key) {
    if (key === this.key) return;
    this.key = key;
    this.#tried.clear();
    setText(this.tally, "");
  }

  /** Open this frame's question, or with null close the one that is open. */
  show(frame, root) {
    if (frame !== this.frame) {
      const focused = this.card.contains(document.activeElement);
      this.frame = frame;
      this.#sent += 1; // a mark that is still on its way belongs to another question
      this.card.hidden = !frame;
      if (frame) this.#open(frame, root);
      else if (focused) root.focus({ preventScroll: true });
    }
    if (this.#said !== this.transport.cursor) this.#say(frame ? "" : INVITATION);
    root.classList.toggle("asking", Boolean(frame));
    for (const card of root.querySelectorAll("[data-panel]")) {
      card.classList.toggle("covered", Boolean(frame?.question.hides.includes(card.dataset.panel)));
    }
  }

  /** Python's verdict on a reply. */
  mark({ number, wrong, message, attempted }) {
    if (number !== this.#sent || !this.frame) return;
    this.#sent += 1;
    if (attempted && !this.#tried.has(this.frame.step)) this.#tried.set(this.frame.step, wrong === null);
    const right = [...this.#tried.values()].filter(Boolean).length;
    setText(this.tally, this.#tried.size ? `${right} of ${this.#tried.size} right first time` : "");
    this.#say(message, wrong === null ? "right" : "wrong");
    if (wrong === null) return this.transport.reveal();
    this.wrong = wrong;
    this.boxes.forEach((box, place) => {
      setAttribute(box, "data-mark", place < wrong ? "right" : place === wrong && "wrong");
    });
    this.boxes[wrong].querySelector("input").focus({ preventScroll: true });
  }

  #open({ question }, root) {
    this.wrong = 0;
    this.#say("");
    this.lead.replaceChildren(el("strong", {}, `${question.title}. `), question.lead);
    this.boxes = question.fields.map(field);
    this.fields.replaceChildren(...this.boxes, this.buttons);
    // In a lecture the keys stay with the clicker.
    if (!root.classList.contains("presenting")) this.fields.querySelector("input").focus({ preventScroll: true });
  }

  #answers() {
    return this.boxes.map(
      (box) => box.querySelector("[type=text]")?.value ?? [...box.querySelectorAll(":checked")].map((i) => i.value),
    );
  }

  #check() {
    this.#sent += 1;
    this.send({ number: this.#sent, run: this.key, step: this.frame.step, answers: this.#answers() });
  }

  #hint() {
    const blank = this.#answers().findIndex((answer) => !answer.length);
    const marked = this.boxes[this.wrong].dataset.mark;
    this.#say(`Hint: ${this.frame.question.fields[marked || blank < 0 ? this.wrong : blank].hint}`);
  }

  #say(text, mark = null) {
    this.#said = this.transport.cursor;
    setText(this.feedback, text);
    setAttribute(this.feedback, "data-mark", mark);
  }

  #showSwitch() {
    setAttribute(this.switch, "aria-checked", String(wanted));
    this.strip.hidden = !wanted;
  }
}

function field({ label, options, several }, place) {
  if (!options) return el("label", { class: "field" }, label, el("input", { type: "text", autocomplete: "off" }));
  const type = several ? "checkbox" : "radio";
  const choices = options.map((value) => el("label", {}, el("input", { type, name: `field-${place}`, value }), value));
  return el("div", { class: "field", role: "group", "aria-label": label }, label, ...choices);
}
