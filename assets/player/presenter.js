// The player on a projector: the whole screen, large type, and the keys that a clicker sends.

import { button, setAttribute, setText } from "./dom.js";

const CLICKER = { PageDown: "next", ArrowDown: "next", PageUp: "previous", ArrowUp: "previous" };

export class Presenter {
  on = false;
  button = button("Present", "Present", () => this.#set(!this.on));

  constructor(root, transport, signal) {
    this.root = root;
    this.transport = transport;
    // In full screen the browser keeps Escape for itself.
    root.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#set(false), { signal });
    root.addEventListener("pointerdown", () => root.classList.remove("blank"), { signal });
  }

  /** Whether the key meant something here. */
  takes({ key }) {
    if (!this.on) return false;
    const blank = this.root.classList.contains("blank");
    if (key === "Escape") this.#set(false);
    else if (blank || ["b", "B", "."].includes(key)) this.root.classList.toggle("blank");
    else if (Object.hasOwn(CLICKER, key)) this.transport.press(CLICKER[key]);
    else if (/^[1-9]$/.test(key)) this.#enlarge(key - 1);
    else return key === "F5"; // a clicker's "start the show" would reload the page
    return true;
  }

  #enlarge(index) {
    for (const board of this.root.querySelectorAll(".board")) board.querySelectorAll(".enlarge")[index]?.click();
  }

  #set(on) {
    this.on = this.root.classList.toggle("presenting", on);
    this.root.classList.remove("blank");
    setText(this.button, on ? "Leave" : "Present");
    for (const name of ["aria-label", "title"])
      setAttribute(this.button, name, on ? "Leave the presentation" : "Present");
    // Where full screen is refused, the player still fills the window.
    if (on) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.root.focus({ preventScroll: true });
  }
}
