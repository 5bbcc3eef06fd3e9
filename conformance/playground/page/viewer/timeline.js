// The whole run at a glance: its speed, its events, and a slider that goes to any tick.

import { element } from "./dom.js";
import { COLOURS, cssOf, faded } from "./palette.js";
import { featsOf } from "./sheet.js";

/** @import { Replay, Track } from "./replay.js" */
/** @import { Happenings } from "./sheet.js" */

/** These come on tick after tick, and would hide the others. */
const ROUTINE_EVENTS = ["contact", "crease", "step", "leave_ground"];
/** The height of the row of events above the graph, in CSS pixels. */
const MARK_ROW = 12;

/** @param {Happenings | undefined} happenings */
export function isNotable({ events = [], tricks = [] } = {}) {
  return tricks.length > 0 || events.some(([name]) => !ROUTINE_EVENTS.includes(name));
}

export class Timeline {
  #graph = element("canvas");
  #slider = element("input", { type: "range", min: 0, value: 0, "aria-label": "Tick" });
  #cursor = element("div", { class: "sk-cursor" });
  /** @type {Replay | undefined} */
  #replay;
  #ticks = 0;
  root = element("div", { class: "sk-timeline" }, this.#graph, this.#cursor, this.#slider);

  /** @param {(tick: number) => void} seek */
  constructor(seek) {
    this.#slider.addEventListener("input", () => seek(this.#slider.valueAsNumber));
    this.#slider.addEventListener("pointermove", (event) => this.#explain(event.offsetX));
    new ResizeObserver(() => this.#paint()).observe(this.#graph);
  }

  /**
   * @param {Replay} replay
   * @param {number} ticks
   */
  load(replay, ticks) {
    this.#replay = replay;
    this.#ticks = ticks;
    this.#slider.max = String(ticks);
    this.#paint();
  }

  /** @param {number} tick */
  show(tick) {
    this.#slider.value = String(tick);
    this.#cursor.style.left = `${(100 * tick) / (this.#ticks || 1)}%`;
  }

  /** @param {number} x Names the event that is marked there. */
  #explain(x) {
    const perPixel = this.#ticks / this.#graph.clientWidth;
    const all = [...(this.#replay?.run.happenings ?? [])];
    const near = all.find(([tick, it]) => Math.abs(tick / perPixel - x) <= 4 && isNotable(it));
    this.#slider.title = near ? `tick ${near[0]}: ${near[1].text}` : "";
  }

  #paint() {
    const { clientWidth: width, clientHeight: height } = this.#graph;
    const pen = this.#graph.getContext("2d");
    if (!this.#replay || !pen || width === 0) return;
    const { run, ghost, parting } = this.#replay;
    this.#graph.width = width * devicePixelRatio;
    this.#graph.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const across = (/** @type {number} */ tick) => (width * tick) / (this.#ticks || 1);

    if (parting) {
      pen.fillStyle = cssOf(faded(COLOURS.contact, 0.14));
      pen.fillRect(across(parting.tick), 0, width, height);
    }
    const tracks = ghost ? [ghost, run] : [run];
    const speeds = tracks.map((track) =>
      track.samples(width).map(([tick, it]) => [tick, it.speed]),
    );
    const fastest = Math.max(1, ...speeds.flat().map(([, speed]) => speed));
    speeds.forEach((points, at) => {
      const colour = tracks[at] === run ? COLOURS.run : COLOURS.ghost;
      pen.beginPath();
      for (const [tick, speed] of points) {
        pen.lineTo(across(tick), height - 2 - ((height - MARK_ROW - 6) * speed) / fastest);
      }
      Object.assign(pen, {
        lineWidth: 1.5,
        strokeStyle: cssOf(colour),
        fillStyle: cssOf(faded(colour, 0.12)),
      });
      pen.stroke();
      pen.lineTo(across(tracks[at].ticks), height);
      pen.lineTo(0, height);
      pen.fill();
    });
    paintMarks(pen, run, across);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Track} run
 * @param {(tick: number) => number} across
 */
function paintMarks(pen, run, across) {
  for (const [tick, happenings] of run.happenings) {
    const isTrick = featsOf(happenings).length > 0;
    const isHit = happenings.events?.some(([name]) => name === "contact");
    if (isNotable(happenings)) {
      pen.fillStyle = cssOf(isTrick ? COLOURS.trick : COLOURS.event);
      pen.fillRect(across(tick) - (isTrick ? 2 : 1), 2, isTrick ? 4 : 2, MARK_ROW - 2);
    } else if (isHit) {
      pen.fillStyle = cssOf(COLOURS.contact);
      pen.fillRect(across(tick) - 1, MARK_ROW - 3, 2, 3);
    }
  }
}
