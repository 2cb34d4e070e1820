// The form in which a question is answered, in the quiz and on the exercises page. Python marks the answers.

import { button, el, setAttribute, setText } from "./dom.js";

export class QuestionForm {
  feedback = el("p", { class: "verdict", role: "status" }); // its owner gives it a place
  #lead = el("p", { class: "lead", "aria-live": "polite" });
  #row = el("div", { class: "fields" });
  #help = el("button", { type: "button", onclick: () => this.#helped() });
  #boxes = [];
  #mark = null;
  #hinted = null; // the place of the field whose hint is shown
  #hinting = false;

  /** `onCheck()` has the answers marked. `onShown()` hears that one was given away. */
  constructor({ onCheck, onShown, onInput = () => {}, buttons = [] }) {
    Object.assign(this, { onCheck, onShown, onInput });
    const check = button("Check", "Check", () => {}, { type: "submit", class: "check" });
    this.buttons = el("div", { class: "group" }, check, this.#help, ...buttons);
    const onsubmit = (event) => {
      event.preventDefault();
      onCheck();
    };
    const oninput = ({ target }) => {
      target.closest(".field").removeAttribute("data-mark");
      onInput();
    };
    this.element = el("form", { class: "question", hidden: true, onsubmit, oninput }, this.#lead, this.#row);
  }

  /** Ask this question, with any answers that were typed before. Null closes the form. */
  open(question, answers = []) {
    this.question = question;
    this.element.hidden = !question;
    this.#hinting = false;
    this.#setHinted(null);
    this.#boxes = question?.fields.map(box) ?? [];
    for (const [place, each] of this.#boxes.entries()) fill(each, answers[place] ?? []);
    this.#row.replaceChildren(...this.#boxes, this.buttons);
    if (question) this.#lead.replaceChildren(el("strong", {}, `${question.title}. `), question.lead);
  }

  /** For each field, its text or the options that are picked. */
  get answers() {
    const picked = (each) => [...each.querySelectorAll(":checked")].map(({ value }) => value);
    return this.#boxes.map((each) => each.querySelector("[type=text]")?.value ?? picked(each));
  }

  /** Show a `Mark` of marking.py. */
  mark(mark) {
    const { verdict, place, message } = mark;
    this.#mark = mark;
    this.#setHinted(this.#hinting || place === this.#hinted ? place : null);
    this.#hinting = false;
    for (const [index, each] of this.#boxes.entries()) {
      setAttribute(each, "data-mark", index < place ? "right" : index === place && verdict);
    }
    const hint = this.#hinted === null ? "" : ` Hint: ${this.question.fields[place].hint}`;
    this.say(message + hint, verdict);
  }

  say(text, verdict = null) {
    setText(this.feedback, text);
    setAttribute(this.feedback, "data-mark", verdict);
  }

  focus(place) {
    const each = this.#boxes[place ?? 0];
    const input = each?.querySelector(":checked") ?? each?.querySelector("input");
    input?.focus({ preventScroll: true });
    input?.select();
  }

  /** Help is for the first answer that is not right, which only Python can tell. A hint comes before the answer. */
  #helped() {
    const place = this.#hinted;
    if (place === null) {
      this.#hinting = true;
      return this.onCheck();
    }
    fill(this.#boxes[place], this.#mark.answer);
    this.#boxes[place].removeAttribute("data-mark");
    this.#setHinted(null);
    this.say(this.#mark.solution);
    this.focus(place);
    this.onShown();
    this.onInput();
  }

  #setHinted(place) {
    this.#hinted = place;
    setText(this.#help, place === null ? "Hint" : "Show the answer");
  }
}

function box({ label, options, several }, place) {
  if (!options) {
    const input = el("input", { type: "text", autocomplete: "off", maxlength: 40, "aria-label": label });
    return el("label", { class: "field" }, label, input);
  }
  const type = several ? "checkbox" : "radio";
  const choices = options.map((value) => el("label", {}, el("input", { type, name: `field-${place}`, value }), value));
  return el("div", { class: "field", role: "group", "aria-label": label }, label, ...choices);
}

function fill(box, answer) {
  for (const input of box.querySelectorAll("input")) {
    if (input.type === "text") input.value = answer;
    else input.checked = [answer].flat().includes(input.value);
  }
}
