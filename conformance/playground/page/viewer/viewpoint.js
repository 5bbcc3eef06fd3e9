// The watcher's camera: from the eyes, from behind or from the side. Dragging turns it, and the
// wheel zooms.

import { cameraAt, cameraBehind, cameraBeside } from "./camera.js";
import { button, element } from "./dom.js";
import { during } from "./sheet.js";
import { clamp, minus, plus, RADIANS, wrapped } from "./vectors.js";

/** @import { Track } from "./replay.js" */
/** @import { Scenery } from "./scenery.js" */
/** @import { Frame } from "./sheet.js" */

/** @typedef {"eyes" | "behind" | "side"} Mode */

/** @type {[Mode, string][]} */
export const MODES = [
  ["eyes", "Eyes"],
  ["behind", "Behind"],
  ["side", "Side"],
];
const DEGREES_PER_PIXEL = 0.3;
const [BEHIND_UNITS, SIDE_UNITS] = [190, 130];
/** The camera looks at a point so far above the feet, which ducking on the ground does not move. */
const FOCUS_LIFT = [0, 0, 32];

export class Viewpoint {
  /** @type {Mode} */
  mode = "behind";
  #zoom = 1;
  /** The pitch and yaw of each view that can be turned. */
  #looks = { behind: [0, 0], side: [0, 0] };
  #buttons = MODES.map(([mode, label], at) =>
    button(label, () => this.choose(mode), { title: `${label} (${at + 1})` }),
  );
  #changed;
  root = element(
    "div",
    { class: "sk-choice", role: "group", "aria-label": "View" },
    ...this.#buttons,
  );

  /**
   * @param {HTMLElement} stage
   * @param {() => void} changed
   */
  constructor(stage, changed) {
    this.#changed = changed;
    stage.addEventListener("pointerdown", (event) => stage.setPointerCapture(event.pointerId));
    stage.addEventListener("pointermove", (event) => {
      if (!stage.hasPointerCapture(event.pointerId) || this.mode === "eyes") return;
      const look = this.#looks[this.mode];
      look[0] = clamp(look[0] + event.movementY * DEGREES_PER_PIXEL, -85, 85);
      look[1] -= event.movementX * DEGREES_PER_PIXEL;
      changed();
    });
    const zoom = (/** @type {WheelEvent} */ event) => {
      // In a longer page the wheel scrolls, until the viewer is clicked.
      if (!stage.closest(".sk-viewer")?.contains(document.activeElement)) return;
      event.preventDefault();
      this.#zoom = clamp(this.#zoom * 1.15 ** Math.sign(event.deltaY), 0.05, 40);
      changed();
    };
    stage.addEventListener("wheel", zoom, { passive: false });
    this.choose(this.mode);
  }

  /** @param {Mode} mode */
  choose(mode) {
    this.mode = mode;
    this.#buttons.forEach((it, at) => {
      it.setAttribute("aria-pressed", String(MODES[at][0] === mode));
    });
    this.#changed();
  }

  /** @param {Track} run The views are set along and across the way that it first goes. */
  aimAt(run) {
    const start = run.frame(0);
    const ways = run.samples(200).map(([, frame]) => minus(frame.origin, start.origin));
    const reach = (/** @type {number[]} */ way) => Math.hypot(way[0], way[1]);
    const way = ways.find((it) => reach(it) > BEHIND_UNITS) ?? ways.findLast((it) => reach(it) > 1);
    const heading = way ? Math.atan2(way[1], way[0]) / RADIANS : start.look()[1];
    this.#looks = { behind: [20, heading + 28], side: [10, 90 * Math.round(heading / 90) + 90] };
  }

  /**
   * @param {Frame} before
   * @param {Frame} frame
   * @param {number} share How far the tick from one to the other has got.
   * @param {Scenery} scenery
   */
  camera(before, frame, share, scenery) {
    if (this.mode === "eyes") {
      const [from, to] = [before.look(), frame.look()];
      const look = from.map((angle, at) => angle + wrapped(to[at] - angle) * share);
      return cameraAt(
        during(before, frame, share, (it) => it.eyes()),
        look,
      );
    }
    const focus = during(before, frame, share, (it) => plus(it.feet(), FOCUS_LIFT));
    return this.mode === "side"
      ? cameraBeside(focus, this.#looks.side, SIDE_UNITS * this.#zoom)
      : cameraBehind(focus, this.#looks.behind, BEHIND_UNITS * this.#zoom, scenery);
  }
}
