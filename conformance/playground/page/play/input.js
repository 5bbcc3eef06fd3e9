// Turns keys, buttons, the wheel and the mouse into what is done on each tick.

/** @import { Action, Bindings } from "./bindings.js" */
/** @import { Preferences } from "./preferences.js" */

/** Both games turn by so many degrees for each count of the mouse, times the sensitivity. */
const DEGREES_PER_COUNT = 0.022;
/** A wheel that spins on does not save up more presses than this. */
const MOST_WAITING_TAPS = 2;

/**
 * The name of a key, a mouse button or a turn of the wheel.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function codeOf(event) {
  if (event instanceof KeyboardEvent) return event.code;
  // With Shift held, a browser scrolls sideways.
  if (event instanceof WheelEvent)
    return (event.deltaY || event.deltaX) < 0 ? "WheelUp" : "WheelDown";
  return `Mouse${event.button}`;
}

export class Input {
  /** Only then are events taken from the browser. */
  isActive = false;
  /** @type {Map<string, Action>} By the key that holds each. */
  #down = new Map();
  /** Presses that no tick has seen yet, however short they were. @type {Action[]} */
  #taps = [];
  /** @type {string[]} */
  #lastHeld = [];
  /** The pitch and yaw that the mouse has turned by. */
  #turned = [0, 0];
  #bindings;
  #preferences;
  #act;

  /**
   * @param {Bindings} bindings
   * @param {Preferences} preferences
   * @param {(name: string) => void} act Carries out an action of the page's own.
   */
  constructor(bindings, preferences, act) {
    this.#bindings = bindings;
    this.#preferences = preferences;
    this.#act = act;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("mousedown", (event) => this.#press(event));
    addEventListener("wheel", (event) => this.#press(event), { passive: false });
    addEventListener("keyup", (event) => this.#release(event));
    addEventListener("mouseup", (event) => this.#release(event));
    addEventListener("mousemove", (event) => this.#move(event));
    addEventListener("contextmenu", (event) => this.isActive && event.preventDefault());
    // Whoever ducks with Ctrl and walks with W is asked before the tab closes.
    addEventListener("beforeunload", (event) => {
      if (this.#down.has("ControlLeft") || this.#down.has("ControlRight")) event.preventDefault();
    });
  }

  releaseAll() {
    this.#down.clear();
    this.#taps = [];
    this.#turned = [0, 0];
  }

  /**
   * How far the view has turned since the last call, in pitch and yaw.
   * @param {number} ms How long ago that was.
   */
  takeTurn(ms) {
    const names = [...this.#down.values()].filter((it) => it.kind === "turn").map((it) => it.name);
    const step = (this.#preferences.number("turnSpeed") * ms) / 1000;
    /** @type {(more: string, less: string) => number} */
    const byKeys = (more, less) =>
      step * (Number(names.includes(more)) - Number(names.includes(less)));
    const [pitch, yaw] = this.#turned;
    this.#turned = [0, 0];
    return [pitch + byKeys("lookDown", "lookUp"), yaw + byKeys("turnLeft", "turnRight")];
  }

  /** What is done on the next tick. A tap waits until its key has been up for a tick. */
  takeTick() {
    const hold = new Set(
      [...this.#down.values()].filter((it) => it.kind === "hold").map((it) => it.name),
    );
    /** @type {{select?: string, command?: string}} */
    const given = {};
    const tapped = new Set();
    this.#taps = this.#taps.filter(({ kind, name }) => {
      if (kind === "select") given.select = name;
      if (kind === "command") {
        if (given.command) return true;
        given.command = `${name} ${this.#bindings.typed.get(name) ?? ""}`.trim();
      }
      if (kind !== "hold") return false;
      if (tapped.has(name) || (!hold.has(name) && this.#lastHeld.includes(name))) return true;
      tapped.add(name);
      return false;
    });
    this.#lastHeld = [...new Set([...hold, ...tapped])].sort();
    return { hold: this.#lastHeld, ...given };
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  #press(event) {
    const code = codeOf(event);
    const action = this.isActive ? this.#bindings.actionOf(code) : undefined;
    if (!action || event.metaKey) return;
    event.preventDefault();
    if (
      event instanceof KeyboardEvent &&
      event.repeat &&
      (this.#down.has(code) || action.kind !== "hold")
    )
      return;
    if (action.kind === "page") return this.#act(action.name);
    if (!(event instanceof WheelEvent)) this.#down.set(code, action);
    if (this.#taps.filter((tap) => tap === action).length < MOST_WAITING_TAPS)
      this.#taps.push(action);
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  #release(event) {
    // A mouse's side buttons would go back and forth in the history.
    if (this.#down.delete(codeOf(event))) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  #move({ movementX, movementY }) {
    if (!this.isActive || !document.pointerLockElement) return;
    const scale = DEGREES_PER_COUNT * this.#preferences.number("sensitivity");
    this.#turned[0] += movementY * (this.#preferences.isOn("invertsMouse") ? -scale : scale);
    this.#turned[1] -= movementX * scale;
  }
}
