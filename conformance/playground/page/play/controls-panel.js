// Sets the mouse and the view, and rebinds keys.

import { button, element, fill } from "../viewer/dom.js";
import { keyName } from "./bindings.js";
import { codeOf } from "./input.js";
import { NUMBERS } from "./preferences.js";

/** @import { Action, Bindings } from "./bindings.js" */
/** @import { Preferences } from "./preferences.js" */

/** @type {[keyof NUMBERS, string, string][]} */
const SETTINGS = [
  ["sensitivity", "Sensitivity", "As in both games: 0.022 degrees a count, times this."],
  ["fov", "Field of view", "In degrees, across a screen of 4 by 3."],
  ["turnSpeed", "Turning by keys", "In degrees a second."],
  [
    "tickMs",
    "Length of a tick",
    "In milliseconds: 4 is 250 fps. With 0 it is the game’s usual one.",
  ],
];
const SLOTS = [0, 1];

export class ControlsPanel {
  root = element("div");
  #bindings;
  #preferences;
  #changed;

  /**
   * @param {Bindings} bindings
   * @param {Preferences} preferences
   * @param {() => void} changed
   */
  constructor(bindings, preferences, changed) {
    this.#bindings = bindings;
    this.#preferences = preferences;
    this.#changed = changed;
  }

  show() {
    const { actions } = this.#bindings;
    const groups = [...new Set(actions.map(({ group }) => group))].flatMap((group) => [
      element("h2", {}, group),
      ...actions.filter((action) => action.group === group).map((action) => this.#binding(action)),
    ]);
    fill(
      this.root,
      element("h2", {}, "Mouse and view"),
      ...SETTINGS.map((setting) => this.#number(...setting)),
      this.#switch("invertsMouse", "Invert the mouse"),
      this.#switch("hidesAdvice", "Hide the best strafe angle"),
      ...groups,
      element(
        "p",
        { class: "help" },
        "Click a slot, and press a key or button or turn the wheel. Esc empties it.",
      ),
      button("Reset the keys", () => {
        this.#store((stored) => Object.assign(stored, { keys: {} }));
        this.show();
      }),
    );
  }

  /** @param {Parameters<Preferences["change"]>[0]} edit */
  #store(edit) {
    this.#preferences.change(edit);
    this.#changed();
  }

  /**
   * @param {Parameters<Preferences["isOn"]>[0]} name
   * @param {string} label
   */
  #switch(name, label) {
    const field = element("input", { type: "checkbox", checked: this.#preferences.isOn(name) });
    field.addEventListener("change", () =>
      this.#store(({ switches }) => Object.assign(switches, { [name]: field.checked })),
    );
    return element("label", { class: "cvar" }, element("span", {}, label), field);
  }

  /**
   * @param {keyof NUMBERS} name
   * @param {string} label
   * @param {string} help
   */
  #number(name, label, help) {
    const [, min, max] = NUMBERS[name];
    const field = element("input", {
      type: "number",
      min,
      max,
      step: "any",
      value: this.#preferences.number(name),
    });
    field.addEventListener("change", () => {
      if (field.value === "" || !field.reportValidity()) return;
      this.#store(({ numbers }) => Object.assign(numbers, { [name]: field.valueAsNumber }));
    });
    return element(
      "label",
      { class: "cvar" },
      element("span", {}, label),
      field,
      element("p", { class: "help" }, help),
    );
  }

  /** @param {Action} action */
  #binding(action) {
    const keys = this.#bindings.keysOf(action);
    const slots = SLOTS.map((slot) => {
      const made = button(
        keys[slot] ? keyName(keys[slot]) : "–",
        () => this.#capture(made, action, slot),
        {
          "aria-label": `${action.label}, key ${slot + 1}`,
        },
      );
      return made;
    });
    const label = element(
      "span",
      { title: action.control?.help },
      action.label,
      this.#arguments(action),
    );
    return element("div", { class: "binding" }, label, ...slots);
  }

  /** @param {Action} action */
  #arguments({ name, control }) {
    if (!control?.arguments.length) return undefined;
    const title = control.arguments.map((it) => it.name).join(" ");
    const value = this.#bindings.typed.get(name);
    const field = element("input", {
      type: "text",
      value,
      title,
      "aria-label": `${name}: ${title}`,
    });
    field.addEventListener("input", () => this.#bindings.typed.set(name, field.value));
    return field;
  }

  /**
   * Binds whatever is pressed next, and keeps that press from doing anything else.
   * @param {HTMLElement} slotButton
   * @param {Action} action
   * @param {number} slot
   */
  #capture(slotButton, action, slot) {
    const cover = element("div", { class: "capture" });
    const waiting = new AbortController();
    const options = { capture: true, passive: false, signal: waiting.signal };
    const take = (/** @type {KeyboardEvent | MouseEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      waiting.abort();
      // The menu of a right click comes after the press, and must find the cover still there.
      if (event.type === "mousedown")
        addEventListener("mouseup", () => setTimeout(() => cover.remove()), { once: true });
      else cover.remove();
      const code = codeOf(event);
      this.#bindings.bind(action, slot, code === "Escape" ? undefined : code);
      this.show();
      this.#changed();
    };
    cover.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", take, options);
    addEventListener("mousedown", take, options);
    addEventListener("wheel", take, options);
    Object.assign(slotButton, { textContent: "Press…", className: "sk-main" });
    document.body.append(cover);
  }
}
