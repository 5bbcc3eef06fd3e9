// The viewer, with what the playground adds to it: the verdict, the table's rows, and taking over.

import { button, dropdown, element, fill } from "../viewer/dom.js";
import { readReplay } from "../viewer/replay.js";
import { Viewer } from "../viewer/viewer.js";

/** @import { Scenery } from "../viewer/scenery.js" */
/** @import { Sign } from "../viewer/signs.js" */
/** @import { ReplayMessage, Send } from "./messages.js" */

export class Watch {
  root = element("div", { class: "watch" });
  /** It is made when it is first needed, since it has a context of its own. @type {Viewer | undefined} */
  #viewer;
  #shown = "";
  #send;
  #takeOver;

  /**
   * @param {Send} send
   * @param {(tick: number) => void} takeOver
   */
  constructor(send, takeOver) {
    this.#send = send;
    this.#takeOver = takeOver;
  }

  /**
   * @param {ReplayMessage} message
   * @param {Scenery} scenery
   * @param {Sign[]} signs
   */
  async show({ packed, name, title, verdict, reasons, notes, rows, row }, scenery, signs) {
    const replay = await readReplay(packed);
    this.#viewer ??= new Viewer(this.root);
    const viewer = this.#viewer;
    const { tick } = viewer;
    viewer.show(scenery, replay, signs);
    // A case that has been saved again is looked at where it was.
    if (this.#shown === `${name} ${row}`) viewer.seek(tick);
    else viewer.play();
    this.#shown = `${name} ${row}`;

    const choose = (/** @type {string} */ number) =>
      this.#send({ do: "watchCase", row: Number(number) });
    fill(
      viewer.caption,
      element("h1", {}, title || name),
      element(
        "p",
        { class: "help" },
        verdict && element("b", { class: `verdict ${verdict}` }, verdict),
        name,
      ),
      rows.length > 1 &&
        dropdown(
          rows.map((label, at) => [`${at + 1}`, label]),
          `${row}`,
          choose,
          "Row of the table",
        ),
      ...reasons.map((reason) => element("p", { class: "reason" }, reason)),
      ...notes.map((note) => element("p", { class: "help" }, note)),
    );
    const hasWorld = scenery.solids.length > 0;
    const takeOver = () => this.#takeOver(Math.min(viewer.tick, replay.run.ticks));
    fill(
      viewer.actions,
      hasWorld && button("To the game", () => this.#send({ do: "play" })),
      hasWorld &&
        button("Take over", takeOver, { class: "sk-main", title: "Play on from this tick" }),
    );
    document.title = `${name} · strafekit`;
  }

  leave() {
    this.#viewer?.pause();
    this.#shown = "";
  }
}
