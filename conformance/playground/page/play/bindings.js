// What each key, mouse button and turn of the wheel does.

/** @import { Control } from "./messages.js" */
/** @import { Preferences } from "./preferences.js" */

/**
 * @typedef {object} Action
 * @property {"hold" | "turn" | "select" | "command" | "page"} kind
 * @property {string} name What is held, selected or given.
 * @property {string} label
 * @property {string} group
 * @property {string[]} usual Its keys, unless it has been rebound.
 * @property {string} [engine] The only one that has it.
 * @property {Control} [control]
 */

/** @type {(kind: Action["kind"], group: string, rows: string[][], engine?: string) => Action[]} */
const actionsOf = (kind, group, rows, engine) =>
  rows.map(([name, label, ...usual]) => ({ kind, group, name, label, usual, engine }));

const WEAPONS = "gauntlet machinegun shotgun grenade rocket lightning railgun plasma bfg grapple";

// Ctrl ducks in the games, but with W it closes a browser's tab.
const BUILT_IN = [
  ...actionsOf("hold", "Moving", [
    ["forward", "Forward", "KeyW"],
    ["back", "Back", "KeyS"],
    ["left", "Left", "KeyA"],
    ["right", "Right", "KeyD"],
    ["jump", "Jump", "Space", "WheelDown"],
    ["duck", "Duck", "ShiftLeft", "WheelUp"],
  ]),
  ...actionsOf("hold", "Moving", [["use", "Use", "KeyE"]], "goldsrc"),
  ...actionsOf("page", "Practice", [
    ["savePosition", "Save the position", "KeyF"],
    ["returnToPosition", "Return to it", "KeyR"],
    ["restart", "Back to the start", "Backspace"],
    ["saveCase", "Save as case", "KeyK"],
  ]),
  ...actionsOf("turn", "Turning", [
    ["turnLeft", "Turn left", "ArrowLeft"],
    ["turnRight", "Turn right", "ArrowRight"],
    ["lookUp", "Look up", "ArrowUp"],
    ["lookDown", "Look down", "ArrowDown"],
  ]),
  ...actionsOf("hold", "Weapons", [["attack", "Fire", "Mouse0"]], "quake3"),
  ...actionsOf(
    "select",
    "Weapons",
    WEAPONS.split(" ").map((name, at) => [name, name, `Digit${(at + 1) % 10}`]),
    "quake3",
  ),
];

/** They go to the mods' buttons and commands, in order. */
const SPARE_KEYS = [..."QCVXZGTBHYNJUMILOP"].map((letter) => `Key${letter}`);

/** @type {Record<string, string>} */
const KEY_NAMES = {
  Mouse0: "Left click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  Mouse3: "Mouse 4",
  Mouse4: "Mouse 5",
  WheelUp: "Wheel up",
  WheelDown: "Wheel down",
  ShiftLeft: "Shift",
  ControlLeft: "Ctrl",
  AltLeft: "Alt",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** @param {string} code */
export const keyName = (code) => KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "");

/** @param {Action} action A mod's may have the name of one that is built in. */
const idOf = (action) => (action.control ? `mod ${action.name}` : action.name);

export class Bindings {
  /** @type {Action[]} */
  actions = [];
  /** What is typed after each of the mods' commands. @type {Map<string, string>} */
  typed = new Map();
  #preferences;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
  }

  /**
   * @param {string} engine
   * @param {Control[]} controls
   */
  load(engine, controls) {
    const builtIn = BUILT_IN.filter((action) => (action.engine ?? engine) === engine);
    const chosen = controls.flatMap(({ name }) => this.#preferences.keys(`mod ${name}`) ?? []);
    const taken = [...chosen, ...builtIn.flatMap((action) => this.keysOf(action))];
    const spare = SPARE_KEYS.filter((key) => !taken.includes(key));
    const ofMods = controls.map((control) => {
      const { name, isButton } = control;
      const kind = /** @type {Action["kind"]} */ (isButton ? "hold" : "command");
      const least = control.arguments.map((it) => it.range?.[0] ?? it.default);
      if (!this.typed.has(name)) this.typed.set(name, least.join(" "));
      return { kind, name, label: name, group: "Mods", usual: spare.splice(0, 1), control };
    });
    this.actions = [...ofMods, ...builtIn];
  }

  /** @param {Action} action */
  keysOf(action) {
    return this.#preferences.keys(idOf(action)) ?? action.usual;
  }

  /** @param {string} key */
  actionOf(key) {
    return this.actions.find((action) => this.keysOf(action).includes(key));
  }

  /**
   * Gives an action a key, which any other action loses.
   * @param {Action} action
   * @param {number} slot Which of its keys is replaced.
   * @param {string | undefined} key Without one, the slot is emptied.
   */
  bind(action, slot, key) {
    const owner = key === undefined ? undefined : this.actionOf(key);
    const own = this.keysOf(action).toSpliced(slot, 1, ...(key === undefined ? [] : [key]));
    this.#preferences.change(({ keys }) => {
      if (owner) keys[idOf(owner)] = this.keysOf(owner).filter((it) => it !== key);
      keys[idOf(action)] = [...new Set(own)];
    });
  }
}
