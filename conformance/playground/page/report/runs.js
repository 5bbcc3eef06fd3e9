// The viewer with the runs of one case, of which a list chooses the row of the table.

import { dropdown, element, fill } from "../viewer/dom.js";
import { readReplay } from "../viewer/replay.js";
import { readScenery } from "../viewer/scenery.js";
import { Viewer } from "../viewer/viewer.js";

/** @import { Scenery } from "../viewer/scenery.js" */

/**
 * @typedef {object} PackedRun
 * @property {string} row Its values in words, or nothing without a table.
 * @property {boolean} hasFailed
 * @property {string} scenery The name of its world.
 * @property {string} packed
 */

export class RunViewer {
  /** It is made once, since a page can have only a few WebGL contexts. @type {Viewer | undefined} */
  #viewer;
  #frame = element("div");
  #excuse = element("p", { class: "sk-excuse", hidden: true });
  /** @type {PackedRun[]} */
  #runs = [];
  /** The one that was last asked for. @type {PackedRun | undefined} */
  #wanted;
  /** @type {PackedRun | undefined} */
  #shown;
  /** The latest, which the next run often shares. @type {{name: string, read: Scenery} | undefined} */
  #scenery;
  #fetchScenery;
  #failure;

  /**
   * @param {HTMLElement} root
   * @param {(name: string) => Promise<string | undefined>} fetchScenery Gives a packed world.
   * @param {string} failure The word that marks a row which has failed.
   */
  constructor(root, fetchScenery, failure) {
    this.#fetchScenery = fetchScenery;
    this.#failure = failure;
    fill(root, this.#frame, this.#excuse);
  }

  /** @param {PackedRun[]} runs It begins with the first that has failed. */
  show(runs) {
    this.#runs = runs;
    return this.#open(runs.find((run) => run.hasFailed) ?? runs.at(0));
  }

  /**
   * @param {string} row
   * @param {number} tick
   */
  async goTo(row, tick) {
    const run = this.#runs.find((it) => it.row === row);
    if (run && run !== this.#shown) await this.#open(run);
    if (run && run === this.#shown) this.#viewer?.seek(tick);
  }

  /** Gives the viewer the keyboard. */
  focus() {
    this.#frame.focus({ preventScroll: true });
  }

  /** @param {PackedRun | undefined} run */
  async #open(run) {
    this.#wanted = run;
    try {
      if (!run) throw new Error("There is no run to show.");
      const [scenery, replay] = await Promise.all([
        this.#sceneryNamed(run.scenery),
        readReplay(run.packed),
      ]);
      if (run !== this.#wanted) return;
      this.#excuseWith("");
      this.#viewer ??= new Viewer(this.#frame);
      this.#viewer.show(scenery, replay);
      fill(this.#viewer.caption, this.#rowChoice(run));
      this.#shown = run;
    } catch (error) {
      if (run !== this.#wanted) return;
      this.#shown = undefined;
      this.#viewer?.pause();
      this.#excuseWith(error instanceof Error ? error.message : String(error));
    }
  }

  /** @param {string} why With nothing, the viewer is shown. */
  #excuseWith(why) {
    fill(this.#excuse, why);
    this.#excuse.hidden = !why;
    this.#frame.hidden = Boolean(why);
  }

  /** @param {string} name */
  async #sceneryNamed(name) {
    if (this.#scenery?.name === name) return this.#scenery.read;
    const packed = await this.#fetchScenery(name);
    if (!packed) throw new Error("The world of this run is missing.");
    const read = await readScenery(packed);
    this.#scenery = { name, read };
    return read;
  }

  /** @param {PackedRun} chosen */
  #rowChoice(chosen) {
    const runs = this.#runs;
    if (runs.length === 1) return chosen.row && element("p", {}, chosen.row);
    return dropdown(
      runs.map(({ row, hasFailed }, at) => [`${at}`, hasFailed ? `${this.#failure}: ${row}` : row]),
      `${runs.indexOf(chosen)}`,
      (at) => this.#open(runs[Number(at)]).then(() => this.focus()),
      "Row of the table",
    );
  }
}
