// What is shown over the game: speed, keys, the best strafe angle, tricks, the last jump and the time.

import { element, fill, setText } from "../viewer/dom.js";
import { KeyDisplay } from "../viewer/keys.js";
import { featsOf } from "../viewer/sheet.js";
import { clamp, RADIANS, wrapped } from "../viewer/vectors.js";

/** @import { Frame } from "../viewer/sheet.js" */
/** @import { GameMessage, Jump, Tick } from "./messages.js" */

/** The strafe bar reaches so many degrees each way. */
const BAR_DEGREES = 30;
/** A view this near to the best angle is on it, in degrees. */
const ON_TARGET_DEGREES = 2;
const JITTER_DEGREES = 8;
const MOST_TRICKS = 4;
/** The game's events that are worth a line. Those of mods always are. */
const TOLD_EVENTS = ["fall_damage", "pickup", "timer_checkpoint", "death"];

/** @param {number} ms */
export function clockText(ms) {
  const seconds = ((ms % 60000) / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(ms / 60000)}:${seconds}`;
}

export class Display {
  #speed = element("output", { class: "speed", "aria-label": "Speed", "aria-live": "off" });
  #mark = element("i");
  #bar = element("div", { class: "strafe-bar idle" }, this.#mark);
  #time = element("div", { class: "chip time", hidden: true });
  #rules = element("div", { class: "chip rules" });
  #status = element("div", { class: "chip status" });
  #jump = element("div", { class: "chip jump", hidden: true });
  #tricks = element("div", { class: "tricks" });
  #keys = new KeyDisplay();
  /** The best angle from the velocity to the view, in degrees. @type {number | null} */
  #bestAngle = null;
  /** @type {string[]} */
  #modEvents = [];
  #lastSpeed = 0;
  root = element(
    "div",
    { class: "display" },
    element("div", { class: "crosshair" }),
    element("div", { class: "gauges" }, this.#bar, this.#speed),
    ...[this.#tricks, this.#time, this.#rules, this.#status, this.#jump, this.#keys.root],
  );

  /**
   * @param {GameMessage} game
   * @param {Frame} frame
   */
  begin({ ruleset, mods, modEvents }, frame) {
    fill(this.#rules, element("b", {}, ruleset), ...mods.map((name) => element("span", {}, name)));
    this.#bestAngle = null;
    this.#modEvents = modEvents;
    this.#lastSpeed = frame.speed;
    this.#speed.dataset.trend = "0";
  }

  /**
   * Takes in every tick, whether it is drawn or not.
   * @param {Tick} tick
   * @param {Frame} frame
   */
  note({ happenings, jump }, frame) {
    const trend = String(Math.sign(Math.round(100 * (frame.speed - this.#lastSpeed))));
    if (this.#speed.dataset.trend !== trend) this.#speed.dataset.trend = trend;
    this.#lastSpeed = frame.speed;
    for (const name of featsOf(happenings)) this.#tell(name, "trick");
    for (const [name, amount] of happenings.events ?? []) {
      if (TOLD_EVENTS.includes(name))
        this.#tell(name, "event", amount ? ` ${Math.round(amount)}` : "");
      else if (this.#modEvents.includes(name)) this.#tell(name, "event");
    }
    if (jump) this.#showJump(jump);
  }

  /** @param {Tick["stopwatch"]} stopwatch */
  showTime({ ms, isRunning }) {
    this.#time.hidden = ms === null;
    this.#time.classList.toggle("finished", !isRunning);
    setText(this.#time, clockText(ms ?? 0));
  }

  /**
   * @param {Frame} frame
   * @param {number} yaw Of the view.
   */
  show(frame, yaw) {
    setText(this.#speed, frame.speed.toFixed(0));
    this.#keys.show(frame);
    const health = frame.text("health");
    setText(
      this.#status,
      [health && `health ${health}`, frame.text("weapon")].filter(Boolean).join(" · "),
    );
    this.#status.hidden = this.#status.textContent === "";
    this.#bar.classList.toggle("idle", this.#bestAngle === null);
    const heading = Math.atan2(frame.velocity[1], frame.velocity[0]) / RADIANS;
    const off = wrapped(heading + (this.#bestAngle ?? 0) - yaw);
    const share = clamp(off / BAR_DEGREES, -1, 1);
    this.#mark.style.left = `${50 - 50 * share}%`;
    this.#mark.classList.toggle("hit", Math.abs(off) <= ON_TARGET_DEGREES);
    this.#mark.classList.toggle("beyond", Math.abs(share) === 1);
  }

  /** @param {number | null} angle Quake 3's rounding makes it jitter, so small changes are eased. */
  advise(angle) {
    const last = this.#bestAngle;
    const isNear = angle !== null && last !== null && Math.abs(angle - last) < JITTER_DEGREES;
    this.#bestAngle = isNear ? (2 * last + angle) / 3 : angle;
  }

  /**
   * One that comes again and again keeps its line.
   * @param {string} name
   * @param {string} kind
   */
  #tell(name, kind, detail = "") {
    const lines = [...this.#tricks.children].filter((it) => it.getAttribute("data-name") !== name);
    const line = element(
      "p",
      { class: kind, "data-name": name },
      name.replaceAll("_", " ") + detail,
    );
    line.addEventListener("animationend", () => line.remove());
    for (const old of [...this.#tricks.children]) {
      if (!lines.slice(1 - MOST_TRICKS).includes(old)) old.remove();
    }
    this.#tricks.append(line);
  }

  /** @param {Jump} jump */
  #showJump({ title, distance, figures }) {
    const rows = figures.flatMap(([name, value]) => [
      element("dt", {}, name),
      element("dd", {}, value),
    ]);
    const heading = element(
      "h2",
      {},
      element("span", {}, title.endsWith("bhop") ? title : `${title} jump`),
      element("b", {}, distance.toFixed(1)),
    );
    fill(this.#jump, heading, element("dl", {}, ...rows));
    this.#jump.hidden = false;
  }
}
