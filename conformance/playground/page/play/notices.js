// Messages: those that pass, a fault that lasts, and those that stop everything.

import { button, element, fill } from "../viewer/dom.js";

/** @import { Tone } from "./messages.js" */

/** @type {Record<Tone, number>} */
const SHOWN_MS = { plain: 2500, warning: 8000, error: 8000 };
const MOST_NOTICES = 3;

export class Notices {
  #fault = element("pre", { class: "fault", role: "alert", hidden: true });
  #halt = element("pre", { class: "fault", role: "alert", hidden: true });
  #passing = element("div", { class: "notices", role: "status" });
  #curtain = element("div", { class: "curtain", role: "alert", hidden: true });
  /** It lies over the page. */
  root = element("div", {}, this.#passing, this.#curtain);
  /** It stands above the page, so that what lasts hides nothing. */
  banner = element("header", { class: "faults" }, this.#fault, this.#halt);

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  tell(text, tone = "plain") {
    const notice = element("p", { class: tone }, text);
    const others = [...this.#passing.children].filter((it) => it.textContent !== text);
    fill(this.#passing, ...others.slice(1 - MOST_NOTICES), notice);
    setTimeout(() => notice.remove(), SHOWN_MS[tone]);
  }

  /** @param {string | null} text What is wrong with a file, until that is mended. */
  setFault(text) {
    Object.assign(this.#fault, { hidden: text === null, textContent: text });
  }

  get isHalted() {
    return !this.#halt.hidden;
  }

  /** @param {string | null} text Why the game has stopped, until it goes on. */
  setHalt(text) {
    Object.assign(this.#halt, { hidden: text === null, textContent: text });
  }

  /**
   * @param {string} heading
   * @param {string} text
   * @param {[label: string, action: () => void]} [way] Out of it.
   */
  cover(heading, text, way) {
    const action = way && button(way[0], way[1], { class: "sk-main" });
    fill(
      this.#curtain,
      element("div", {}, element("h1", {}, heading), element("p", {}, text), action),
    );
    this.#curtain.hidden = false;
  }

  uncover() {
    this.#curtain.hidden = true;
  }
}
