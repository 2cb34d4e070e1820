// The exercises page's form. The browser keeps what was typed, so that it outlasts a page change or a reload,
// and Python works out from the last sheet of answers how far the student has come.

import { button, el, setText } from "./dom.js";
import { QuestionForm } from "./question.js";
import { mount as mountAs } from "./streamlit.js";

const untouched = () => ({ typed: [], sheet: null, mistakes: [], shown: 0 });

class Exercise {
  #score = el("p", { tabindex: -1 });
  #end = el(
    "div",
    { class: "end", hidden: true },
    this.#score,
    button("Start again", "Start again", () => this.#startAgain()),
  );
  #record = untouched();
  #sent = null; // the number of the sheet that Python was last given
  #opened = null; // the question in the form
  #checking = false;

  constructor({ parentElement }) {
    this.form = new QuestionForm({
      onCheck: () => this.#check([...(this.#record.sheet?.answers.slice(0, this.data.done) ?? []), this.form.answers]),
      onShown: () => this.#record.shown++,
      onInput: () => {
        this.#record.typed[this.data.done] = this.form.answers;
        this.#keep();
      },
    });
    this.root = el("div", { class: "player exercise" }, this.form.element, this.#end, this.form.feedback);
    parentElement.append(this.root);
  }

  update(component) {
    const { data } = component;
    if (data.problem !== this.data?.problem) this.#take(data.problem);
    [this.component, this.data] = [component, data];
    const { sheet } = this.#record;
    if (!sheet || sheet.number === data.marked) this.#show(data);
    else if (sheet.number !== this.#sent) this.#send();
  }

  destroy() {
    this.root.remove();
  }

  #show({ done, question, mark }) {
    const { form } = this;
    const asked = JSON.stringify([done, question]);
    if (asked !== this.#opened) form.open(question, this.#record.typed[done]);
    this.#opened = asked;
    if (mark) form.mark(mark);
    else form.say("");
    const { mistakes, shown } = this.#record;
    this.#end.hidden = Boolean(question);
    setText(this.#score, `Solved. Mistakes: ${mistakes.length}. Answers shown: ${shown}.`);
    if (!this.#checking) return;
    this.#checking = false;
    if (question) form.focus(mark?.place);
    else this.#score.focus();
    if (mark?.verdict === "wrong") this.#countMistake(done, mark.place);
  }

  /** The same wrong answer counts once, however often it is checked. */
  #countMistake(part, place) {
    const mistake = JSON.stringify([part, place, this.#record.sheet.answers[part][place]]);
    this.#record.mistakes = [...new Set([...this.#record.mistakes, mistake])];
    this.#keep();
  }

  #startAgain() {
    this.#record = untouched();
    this.#check([]);
  }

  #check(answers) {
    this.#record.sheet = { problem: this.data.problem, number: Math.max(Date.now(), this.#sent + 1), answers };
    this.#checking = true;
    this.#keep();
    this.#send();
  }

  #send() {
    this.#sent = this.#record.sheet.number;
    this.component.setStateValue("sheet", this.#record.sheet);
  }

  #take(problem) {
    [this.#record, this.#sent, this.#opened, this.#checking] = [untouched(), null, null, false];
    this.form.open(null);
    try {
      Object.assign(this.#record, JSON.parse(sessionStorage.getItem(`exercise ${problem}`)));
    } catch {} // storage is switched off
  }

  #keep() {
    try {
      sessionStorage.setItem(`exercise ${this.data.problem}`, JSON.stringify(this.#record));
    } catch {}
  }
}

export const mount = (component) => mountAs(component, Exercise);
