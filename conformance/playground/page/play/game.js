// The first-person game. It turns the view itself at the screen's rate, sends a command for each
// tick of its own clock, and draws between the last two states that have come back.

import { cameraAt } from "../viewer/camera.js";
import { element } from "../viewer/dom.js";
import { BLAST_MS, drawBlasts, drawOthers } from "../viewer/figures.js";
import { Renderer } from "../viewer/renderer.js";
import { Shapes } from "../viewer/shapes.js";
import { during, Frame, Sheet } from "../viewer/sheet.js";
import { clamp, plus, wrapped } from "../viewer/vectors.js";
import { Display } from "./display.js";
import { drawShots } from "./shots.js";

/** @import { Input } from "./input.js" */
/** @import { Cvar, GameMessage, Send, Tick } from "./messages.js" */
/** @import { Preferences } from "./preferences.js" */

/** How far up or down each engine lets a player look, in degrees. */
const MOST_PITCH = { quake3: 87.8, goldsrc: 89 };
/** After a longer frame, or this far ahead of the answers, the game slows down instead. In milliseconds. */
const MOST_BEHIND_MS = 500;
/** A step up reaches the eyes over about this long, in milliseconds. */
const STEP_EASE_MS = 50;
/** Quake 3's view differs from the command's by rounding alone up to so many degrees. */
const ANGLE_ROUNDING = 0.02;
const TICKS_BETWEEN_ADVICE = 4;

export class Game {
  #canvas = element("canvas", { class: "game-canvas" });
  renderer = new Renderer(this.#canvas, () => this.redraw());
  display = new Display();
  root = element("div", { class: "game" }, this.#canvas, this.display.root);

  /** @type {{message: GameMessage, before: Frame, frame: Frame} | undefined} */
  #state;
  /** The pitch and yaw of the commands: now, and on the screen's last frame. */
  #look = [0, 0];
  /** What the game adds to those, as a Quake 3 teleporter makes it. */
  #lookOffset = [0, 0];
  /** The game's own length of a tick. */
  #usualTickMs = 8;
  /** The time that has passed and is not yet a whole tick. */
  #spareMs = 0;
  #unanswered = 0;
  #sinceAdvice = 0;
  /** The game's own clock, and the recent ticks that left something to see. */
  #clockMs = 0;
  /** @type {{atMs: number, frame: Frame}[]} */
  #flashes = [];
  /** How far the eyes lag below their place, after the last two ticks. */
  #eyeLag = [0, 0];
  /** When the last frame was, while it runs. @type {number | undefined} */
  #ranAt;
  #isStale = false;
  #isFrameDue = false;
  #input;
  #preferences;
  #send;

  /**
   * @param {Input} input
   * @param {Preferences} preferences
   * @param {Send} send
   */
  constructor(input, preferences, send) {
    this.#input = input;
    this.#preferences = preferences;
    this.#send = send;
  }

  /** @param {GameMessage} message A new game, or the same one at another moment. */
  load(message) {
    const seen = message.look ?? this.#view();
    const frame = new Frame(new Sheet(message.sheet), new Int32Array(message.sheet.columns.length));
    this.#state = { message, before: frame, frame };
    this.#lookOffset = [0, 0];
    this.#take({ ...message.frame, turnTo: null });
    this.#state.before = this.#state.frame;
    this.#look = seen.map((angle, at) => angle - this.#lookOffset[at]);
    this.#unanswered = 0;
    this.#flashes = [];
    this.#eyeLag = [0, 0];
    this.setCvars(message.cvars);
    this.display.begin(message, this.#state.frame);
    this.redraw();
  }

  /** @param {Cvar[]} cvars One of them may be the length of a tick. */
  setCvars(cvars) {
    const { tickCvar, tickMs = this.#usualTickMs } = this.#state?.message ?? {};
    this.#usualTickMs = Math.max(
      Number(cvars.find(({ name }) => name === tickCvar)?.value ?? tickMs),
      1,
    );
  }

  get #tickMs() {
    return Math.round(this.#preferences.number("tickMs")) || this.#usualTickMs;
  }

  /** @param {Tick[]} ticks */
  receive(ticks) {
    this.#unanswered = Math.max(this.#unanswered - ticks.length, 0);
    for (const tick of ticks) {
      const frame = this.#take(tick);
      if (frame) this.display.note(tick, frame);
    }
    this.#requestFrame();
  }

  run() {
    this.#ranAt = performance.now();
    this.#requestFrame();
  }

  stop() {
    this.#ranAt = undefined;
  }

  redraw() {
    this.#isStale = true;
    this.#requestFrame();
  }

  /** @param {Tick} tick */
  #take({ changed, happenings, turnTo, stopwatch }) {
    if (!this.#state) return undefined;
    const before = this.#state.frame;
    const bits = before.bits.slice();
    for (const [column, value] of changed) bits[column] = value;
    const frame = new Frame(before.sheet, bits, happenings);
    const isBusy = [before, frame].some((it) => Object.keys(it.happenings).length > 0);
    this.#isStale ||=
      isBusy || changed.length > 0 || this.#flashes.length > 0 || Math.abs(this.#eyeLag[0]) > 0.01;
    Object.assign(this.#state, { before, frame });
    this.display.showTime(stopwatch);

    this.#clockMs += frame.msec;
    this.#flashes = this.#flashes.filter(({ atMs }) => this.#clockMs - atMs < BLAST_MS);
    if (happenings.events?.some(([name]) => name === "explosion" || name === "shot")) {
      this.#flashes.push({ atMs: this.#clockMs, frame });
    }
    const lag = this.#eyeLag[1] * Math.exp(-frame.msec / STEP_EASE_MS) + suddenRise(before, frame);
    this.#eyeLag = [this.#eyeLag[1], clamp(lag, -32, 32)];

    const given = frame.vector("input_", ["pitch", "yaw"]) ?? [0, 0];
    frame.look().forEach((angle, at) => {
      const offset = wrapped(angle - given[at]);
      if (Math.abs(wrapped(offset - this.#lookOffset[at])) > ANGLE_ROUNDING)
        this.#lookOffset[at] = offset;
    });
    if (turnTo) this.#look = turnTo;
    return frame;
  }

  #view() {
    return this.#look.map((angle, at) => angle + this.#lookOffset[at]);
  }

  #requestFrame() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => {
      this.#isFrameDue = false;
      // The answers that have come are to the last frame's commands, so its spare time applies.
      const share = this.#unanswered === 0 ? Math.min(this.#spareMs / this.#tickMs, 1) : 1;
      if (this.#ranAt !== undefined) {
        this.#advance(clamp(now - this.#ranAt, 0, MOST_BEHIND_MS));
        this.#ranAt = now;
        this.#requestFrame();
      }
      if (this.#isStale) this.#draw(share);
    });
  }

  /** @param {number} ms The turn in that time is spread over its ticks, as a faster screen would. */
  #advance(ms) {
    if (!this.#state || ms === 0) return;
    const { epoch, sheet } = this.#state.message;
    const from = this.#look;
    const turn = this.#input.takeTurn(ms);
    const [most, offset] = [MOST_PITCH[sheet.engine], this.#lookOffset[0]];
    this.#look = [clamp(from[0] + turn[0], -most - offset, most - offset), from[1] + turn[1]];
    this.#isStale ||= this.#look.some((angle, at) => angle !== from[at]);
    if (this.#unanswered * this.#tickMs > MOST_BEHIND_MS) return;

    const inputs = [];
    this.#spareMs += ms;
    while (this.#spareMs >= this.#tickMs) {
      this.#spareMs -= this.#tickMs;
      const share = Math.max(1 - this.#spareMs / ms, 0);
      const [pitch, yaw] = from.map((angle, at) => {
        const exact = wrapped(angle + (this.#look[at] - angle) * share);
        return Math.round(exact * 1000) / 1000;
      });
      inputs.push({ msec: this.#tickMs, pitch, yaw, ...this.#input.takeTick() });
    }
    if (inputs.length > 0) this.#sendTicks(epoch, inputs);
  }

  /**
   * @param {number} epoch
   * @param {import("./messages.js").Input[]} inputs
   */
  #sendTicks(epoch, inputs) {
    this.#unanswered += inputs.length;
    this.#send({ do: "ticks", epoch, inputs });
    this.#sinceAdvice += inputs.length;
    if (this.#sinceAdvice >= TICKS_BETWEEN_ADVICE && !this.#preferences.isOn("hidesAdvice")) {
      this.#sinceAdvice = 0;
      this.#send({ do: "advise" });
    }
  }

  /** @param {number} share How far it is from the last tick but one to the last. */
  #draw(share) {
    if (!this.#state) return;
    const { before, frame } = this.#state;
    this.#isStale =
      this.#ranAt !== undefined && frame.origin.some((part, at) => part !== before.origin[at]);
    const lag = this.#eyeLag[0] + (this.#eyeLag[1] - this.#eyeLag[0]) * share;
    const eyes = plus(
      during(before, frame, share, (it) => it.eyes()),
      [0, 0, -lag],
    );
    const camera = cameraAt(eyes, this.#view(), this.#preferences.number("fov"));
    const shapes = new Shapes();
    drawOthers(shapes, before, frame, share);
    for (const flash of this.#flashes) {
      drawBlasts(shapes, flash.frame.happenings, this.#clockMs - flash.atMs);
      drawShots(shapes, flash.frame, this.#clockMs - flash.atMs);
    }
    this.renderer.draw({ camera, frame, shapes, isSubmerged: frame.number("water_level") === 3 });
    this.display.show(frame, this.#view()[1]);
  }
}

/**
 * How far a stair, or Quake 3's duck, has moved the eyes up at once.
 * @param {Frame} before
 * @param {Frame} frame
 */
function suddenRise(before, frame) {
  const { engine, eyes } = frame.sheet.header;
  const steps = frame.events("step").reduce((sum, [, height]) => sum + height, 0);
  const posture = eyes[Number(frame.isDucked)] - eyes[Number(before.isDucked)];
  return engine === "quake3" ? steps + posture : steps;
}
