// What is shown while the game is paused: how to play, and a panel with a tab for each subject.

import { button, element, fill, setText } from "../viewer/dom.js";
import { keyName } from "./bindings.js";

/** @import { Bindings } from "./bindings.js" */

/** The actions that a newcomer is told of, besides moving and those of mods. */
const FIRST_ACTIONS = [
  "jump",
  "duck",
  "attack",
  "use",
  "savePosition",
  "returnToPosition",
  "restart",
  "saveCase",
];
const MOVES = ["forward", "left", "back", "right"];

export class Menu {
  #venue = element("h1");
  #keys = element("dl", { class: "first-keys" });
  #body = element("div", { class: "panel-body", role: "tabpanel" });
  #tabs;
  #panels;

  /**
   * @param {Record<string, HTMLElement>} panels By the name on each one's tab.
   * @param {() => void} play
   */
  constructor(panels, play) {
    this.#panels = panels;
    this.#tabs = Object.keys(panels).map((name) =>
      button(name, () => this.open(name), { role: "tab" }),
    );
    const card = element(
      "div",
      { class: "card" },
      element(
        "p",
        { class: "brand" },
        element("img", { src: "play/icon.svg", alt: "" }),
        "strafekit",
      ),
      this.#venue,
      element("button", { type: "button", class: "sk-main" }, "Click to play"),
      this.#keys,
    );
    const invitation = element("div", { class: "invitation" }, card);
    invitation.addEventListener("click", play);
    const tabs = element("div", { class: "tabs", role: "tablist" }, ...this.#tabs);
    this.root = element(
      "div",
      { class: "menu" },
      invitation,
      element("aside", { class: "panel" }, tabs, this.#body),
    );
    this.open(Object.keys(panels)[0]);
  }

  /** @param {string} name */
  open(name) {
    for (const tab of this.#tabs) tab.ariaSelected = String(tab.textContent === name);
    fill(this.#body, this.#panels[name]);
    this.#body.scrollTop = 0;
  }

  /** @param {string} name */
  showVenue(name) {
    setText(this.#venue, name);
    document.title = `${name} · strafekit`;
  }

  /** @param {Bindings} bindings */
  showKeys(bindings) {
    /** @type {(label: string, keys: string[]) => HTMLElement[]} */
    const row = (label, keys) => [
      element("dt", {}, label),
      element("dd", {}, ...keys.map((key) => element("kbd", {}, keyName(key)))),
    ];
    const named = (/** @type {string} */ name) =>
      bindings.actions.filter((it) => it.name === name && !it.control);
    const moves = MOVES.flatMap(named).flatMap((action) => bindings.keysOf(action).slice(0, 1));
    const others = [
      ...bindings.actions.filter((it) => it.control),
      ...FIRST_ACTIONS.flatMap(named),
    ];
    fill(
      this.#keys,
      ...row("Move", moves),
      ...others.flatMap((action) => row(action.label, bindings.keysOf(action))),
      ...row("Pause", ["Esc"]),
    );
  }
}
