// Plays a run back in its world. It needs no server.

import { button, dropdown, element, fill, icon, setText } from "./dom.js";
import { BLAST_MS, drawBlasts, drawMotion, drawOthers, drawPlayer } from "./figures.js";
import { KeyDisplay } from "./keys.js";
import { COLOURS } from "./palette.js";
import { drawFootholds, drawPath } from "./paths.js";
import { Renderer } from "./renderer.js";
import { Shapes } from "./shapes.js";
import { during } from "./sheet.js";
import { isNotable, Timeline } from "./timeline.js";
import { Values } from "./values.js";
import { clamp, plus } from "./vectors.js";
import { MODES, Viewpoint } from "./viewpoint.js";

/** @import { Replay } from "./replay.js" */
/** @import { Scenery } from "./scenery.js" */
/** @import { Sign } from "./signs.js" */

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  on: "M11 3h2v10h-2zM3 3v10l7-5z",
};
/** @type {[string, string][]} */
const RATES = ["2", "1", "0.5", "0.25", "0.1", "0.02"].map((rate) => [rate, `${rate}×`]);
/** A frame that takes longer does not skip more of the run, in milliseconds. */
const LONGEST_FRAME_MS = 250;

export class Viewer {
  /** @type {{scenery: Scenery, replay: Replay} | undefined} */
  #content;
  /** In ticks. Between two whole numbers, the later tick is under way. */
  #position = 0;
  #ticks = 0;
  #rate = 1;
  /** When the position last moved on, while it plays. @type {number | undefined} */
  #playedAt;
  #isDrawDue = false;

  #canvas = element("canvas", { class: "sk-canvas" });
  #renderer = new Renderer(this.#canvas, () => this.#redraw());
  #viewpoint = new Viewpoint(this.#canvas, () => this.#redraw());
  #timeline = new Timeline((tick) => this.seek(tick));
  #values = new Values();
  #keys = new KeyDisplay();
  #playButton = button(null, () => this.toggle(), { class: "sk-play" });
  #clock = element("output", { class: "sk-clock", "aria-live": "off" });
  #parting = element("div", { class: "sk-parting" });
  /** For the page's own words, above the values. */
  caption = element("div", { class: "sk-caption" });
  /** For the page's own buttons. */
  actions = element("div", { class: "sk-actions" });

  /** @param {HTMLElement} root It is filled, and keeps its own size. */
  constructor(root) {
    this.root = root;
    /** @type {(outline: string, title: string, ticks: number) => HTMLElement} */
    const stepper = (outline, title, ticks) =>
      button(icon(outline), () => this.seek(this.tick + ticks), { title, "aria-label": title });
    const setRate = (/** @type {string} */ rate) => {
      this.#rate = Number(rate);
    };
    const controls = element(
      "div",
      { class: "sk-controls" },
      stepper(ICONS.back, "One tick back (←)", -1),
      this.#playButton,
      stepper(ICONS.on, "One tick on (→)", 1),
      dropdown(RATES, "1", setRate, "Speed of playback"),
      this.#clock,
      this.#viewpoint.root,
      this.actions,
    );
    const parts = [
      element("div", { class: "sk-stage" }, this.#canvas, this.#keys.root),
      element("div", { class: "sk-side" }, this.caption, this.#parting, this.#values.root),
      element("div", { class: "sk-bar" }, this.#timeline.root, controls),
    ];
    root.classList.add("sk-viewer");
    root.tabIndex = 0;
    fill(root, element("div", { class: "sk-layout" }, ...parts));
    root.addEventListener("keydown", (event) => this.#press(event));
    this.pause();
  }

  /** The tick whose values are shown. 0 is the start. */
  get tick() {
    return Math.ceil(this.#position);
  }

  /**
   * @param {Scenery} scenery
   * @param {Replay} replay
   * @param {Sign[]} signs
   */
  show(scenery, replay, signs = []) {
    const { run, ghost, parting } = replay;
    const paths = new Shapes();
    if (scenery.solids.length === 0) drawFootholds(paths, run);
    if (ghost) drawPath(paths, ghost, COLOURS.ghost);
    drawPath(paths, run, COLOURS.run);
    this.#renderer.load(scenery, signs, new Float32Array(paths.strokes));
    this.#content = { scenery, replay };
    this.#ticks = Math.max(run.ticks, ghost?.ticks ?? 0);
    this.#timeline.load(replay, this.#ticks);
    this.#values.load(replay);
    this.#viewpoint.aimAt(run);
    fill(
      this.#parting,
      parting && button(`They part on tick ${parting.tick}`, () => this.seek(parting.tick)),
      ghost && element("p", {}, parting?.text ?? "The two runs agree on every tick."),
    );
    this.seek(0);
  }

  /** @param {number} tick It pauses there. */
  seek(tick) {
    this.#position = clamp(tick, 0, this.#ticks);
    this.pause();
  }

  play() {
    if (this.#position >= this.#ticks) this.#position = 0;
    this.#playedAt = performance.now();
    this.#label(ICONS.pause, "Pause (Space)");
  }

  pause() {
    this.#playedAt = undefined;
    this.#position = this.tick;
    this.#label(ICONS.play, "Play (Space)");
  }

  toggle() {
    if (this.#playedAt === undefined) this.play();
    else this.pause();
  }

  /**
   * @param {string} outline
   * @param {string} title
   */
  #label(outline, title) {
    fill(this.#playButton, icon(outline));
    Object.assign(this.#playButton, { title, ariaLabel: title });
    this.#redraw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const stride = event.shiftKey ? 10 : 1;
    const notable = () =>
      [...(this.#content?.replay.run.happenings ?? [])].filter(([, it]) => isNotable(it));
    /** @type {Record<string, () => void>} */
    const actions = {
      Space: () => this.toggle(),
      ArrowLeft: () => this.seek(this.tick - stride),
      ArrowRight: () => this.seek(this.tick + stride),
      ArrowUp: () => this.seek(notable().findLast(([tick]) => tick < this.tick)?.[0] ?? 0),
      ArrowDown: () => this.seek(notable().find(([tick]) => tick > this.tick)?.[0] ?? this.#ticks),
      Home: () => this.seek(0),
      End: () => this.seek(this.#ticks),
    };
    MODES.forEach(([mode], at) => {
      actions[`Digit${at + 1}`] = () => this.#viewpoint.choose(mode);
    });
    const { target, code } = event;
    const isTaken =
      target instanceof HTMLSelectElement ||
      (code === "Space" && target instanceof HTMLElement && target.matches("button:focus-visible"));
    if (isTaken || event.ctrlKey || event.altKey || event.metaKey || !actions[code]) return;
    event.preventDefault();
    actions[code]();
  }

  #redraw() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#advance();
      this.#draw();
    });
  }

  #advance() {
    if (this.#playedAt === undefined || !this.#content) return;
    const { run, ghost } = this.#content.replay;
    const { times } = run.ticks === this.#ticks ? run : (ghost ?? run);
    const now = performance.now();
    let ms = Math.min(now - this.#playedAt, LONGEST_FRAME_MS) * this.#rate;
    this.#playedAt = now;
    while (ms > 0 && this.#position < this.#ticks) {
      const next = Math.floor(this.#position) + 1;
      const length = times[next] - times[next - 1];
      const left = (next - this.#position) * length;
      this.#position = ms >= left ? next : this.#position + ms / length;
      ms -= left;
    }
    if (this.#position >= this.#ticks) this.pause();
    this.#redraw();
  }

  #draw() {
    if (!this.#content) return;
    const { scenery, replay } = this.#content;
    const { run, ghost } = replay;
    const { tick } = this;
    const share = 1 - (tick - this.#position);
    const [before, frame] = [run.frame(tick - 1), run.frame(tick)];
    const origin = during(before, frame, share, (it) => it.origin);
    const isInside = this.#viewpoint.mode === "eyes";

    const shapes = new Shapes();
    const ghostFrame = ghost?.frame(tick);
    if (ghost && ghostFrame && tick >= (replay.parting?.tick ?? Number.POSITIVE_INFINITY)) {
      const place = during(ghost.frame(tick - 1), ghostFrame, share, (it) => it.origin);
      drawPlayer(shapes, ghostFrame, place, COLOURS.ghost);
    }
    if (!isInside) {
      drawPlayer(shapes, frame, origin, COLOURS.run);
      drawMotion(shapes, frame, origin);
    }
    drawOthers(shapes, before, frame, share);
    const ms = run.times[Math.min(tick, run.ticks)];
    for (let earlier = tick; ms - run.times[earlier] < BLAST_MS; earlier--) {
      drawBlasts(shapes, run.happenings.get(earlier), ms - run.times[earlier]);
    }
    this.#renderer.draw({
      camera: this.#viewpoint.camera(before, frame, share, scenery),
      frame,
      shapes,
      tick,
      hull: isInside ? undefined : frame.hull.map((corner) => plus(origin, corner)),
      isSubmerged: isInside && frame.number("water_level") === 3,
    });

    this.#timeline.show(tick);
    this.#keys.show(frame);
    this.#values.show(ghostFrame ? [frame, ghostFrame] : [frame]);
    setText(this.#clock, `tick ${tick} of ${this.#ticks} · ${(ms / 1000).toFixed(3)} s`);
  }
}
