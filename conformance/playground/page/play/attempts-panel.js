// The latest attempts, to be watched or saved as a case.

import { button, element, fill } from "../viewer/dom.js";
import { featsOf } from "../viewer/sheet.js";
import { clockText } from "./display.js";

/** @import { Attempt, MenuMessage, Send } from "./messages.js" */

export class AttemptsPanel {
  #list = element("div");
  #name = element("input", {
    type: "text",
    value: "my-trick",
    spellcheck: "false",
    "aria-label": "Name of the case",
  });
  #result = element("p", { class: "result", role: "status" });
  #saving;
  #send;
  #chosen = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const save = () => {
      fill(this.#result, "Saving…");
      send({ do: "saveCase", attempt: this.#chosen, name: this.#name.value });
    };
    this.#name.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && !event.repeat && save(),
    );
    this.#saving = element(
      "div",
      { hidden: true },
      element(
        "div",
        { class: "saving" },
        this.#name,
        button("Save as case", save, { class: "sk-main" }),
      ),
      element(
        "p",
        { class: "help" },
        "It goes into the working folder, with its mods, cvars and snapshot.",
      ),
      this.#result,
    );
    this.root = element("div", {}, element("h2", {}, "Attempts"), this.#list, this.#saving);
  }

  /** @param {MenuMessage} menu */
  show({ attempts, canWatchCase }) {
    const none =
      "An attempt lasts from the start, or from a return to the saved position. There is none yet.";
    this.#chosen = attempts[0]?.number ?? 0;
    this.#saving.hidden = attempts.length === 0;
    fill(
      this.#list,
      ...attempts.map((attempt, at) => this.#row(attempt, at === 0)),
      attempts.length === 0 && element("p", { class: "help" }, none),
      canWatchCase &&
        button("Watch the opened run again", () => this.#send({ do: "watchCase" }), {
          class: "wide",
        }),
    );
  }

  /**
   * @param {string} file
   * @param {boolean} isFaithful It goes where the player went.
   */
  showSaved(file, isFaithful) {
    const port = "The port went another way than the original, whose result the case expects.";
    this.#result.className = "result good";
    fill(
      this.#result,
      `Saved ${file}. Replay it with `,
      element("code", {}, `strafekit conform ${file}`),
      !isFaithful && port,
    );
  }

  /** @param {string} why */
  showRefusal(why) {
    this.#result.className = "result bad";
    fill(this.#result, `Not saved: ${why}`);
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} isLatest
   */
  #row({ number, ms, topSpeed, tricks, ruleset }, isLatest) {
    const radio = element("input", { type: "radio", name: "attempt", checked: isLatest });
    radio.addEventListener("change", () => {
      this.#chosen = number;
    });
    const facts = [ruleset, `top speed ${topSpeed.toFixed(0)}`, ...featsOf({ tricks })];
    const words = element(
      "span",
      {},
      element("b", {}, clockText(ms), isLatest && " · the last"),
      element("span", { class: "help" }, facts.join(", ")),
    );
    const watch = button("Watch", () => this.#send({ do: "watchAttempt", attempt: number }));
    return element("div", { class: "attempt" }, element("label", {}, radio, words), watch);
  }
}
