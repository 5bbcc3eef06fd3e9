// Chooses the ruleset and the mods.

import { button, element, fill } from "../viewer/dom.js";
import { CvarList } from "./cvars-panel.js";

/** @import { Cvar, MenuMessage, Offer, Send } from "./messages.js" */

export class RulesPanel {
  #rulesets = element("div");
  #settings = element("div", { hidden: true });
  #mods = element("div");
  #cvars;
  #send;
  root = element("div", {}, this.#rulesets, this.#mods, this.#settings);

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#cvars = new CvarList(send);
    const advice = element(
      "p",
      { class: "help" },
      "A mod that ships does nothing until its cvar is set.",
    );
    fill(this.#settings, element("h2", {}, "The mods’ cvars"), advice, this.#cvars.root);
    this.#settings.className = "mod-cvars";
  }

  /** @param {MenuMessage} menu */
  show({ offers, ruleset, mods }) {
    if (offers.rulesets.length === 0) {
      fill(
        this.#rulesets,
        element("h2", {}, "Ruleset"),
        element("p", { class: "help" }, `A port of ${ruleset} is playing. It takes no mods.`),
      );
      return;
    }
    const choice = (/** @type {Offer} */ { name, help }) =>
      button(name, () => this.#send({ do: "choose", ruleset: name, mods }), {
        "aria-pressed": String(name === ruleset),
        title: help,
      });
    const box = (/** @type {Offer} */ { name, help }) => {
      const check = element("input", { type: "checkbox", name, checked: mods.includes(name) });
      check.addEventListener("change", () => {
        const others = mods.filter((it) => it !== name);
        this.#send({ do: "choose", ruleset, mods: check.checked ? [...others, name] : others });
      });
      const summary = element("span", { class: "help", title: help }, help);
      return element("label", { class: "mod" }, check, element("b", {}, name), summary);
    };
    const focused = this.#mods.querySelector(":focus")?.getAttribute("name");
    const choices = element("div", { class: "sk-choice rulesets" }, ...offers.rulesets.map(choice));
    fill(this.#rulesets, element("h2", {}, "Ruleset"), choices);
    fill(this.#mods, element("h2", {}, "Mods"), ...offers.mods.map(box));
    [...this.#mods.querySelectorAll("input")].find((it) => it.name === focused)?.focus();
  }

  /** @param {Cvar[]} cvars */
  showCvars(cvars) {
    const own = cvars.filter((cvar) => cvar.isOfScript);
    this.#settings.hidden = own.length === 0;
    this.#cvars.show(own);
  }
}
