// The values of one tick, beside the ghost's.

import { element, fill, setText } from "./dom.js";

/** @import { Replay, Track } from "./replay.js" */
/** @import { Frame } from "./sheet.js" */

/** A map can have hundreds of movers, so their columns are listed only if they change. */
const MOVER_COLUMN = /^m\d+_/;
const MOST_VALUE_ROWS = 120;

export class Values {
  #speed = element("strong");
  #events = element("p", { class: "sk-events" });
  #table = element("table");
  /** @type {{name: string, row: HTMLElement, cells: HTMLElement[]}[]} */
  #rows = [];
  root = element(
    "div",
    { class: "sk-values" },
    element("p", { class: "sk-speed" }, this.#speed, " units a second"),
    this.#events,
    this.#table,
  );

  /** @param {Replay} replay */
  load({ run, ghost }) {
    const tracks = ghost ? [run, ghost] : [run];
    this.#rows = namesToList(run).map((name) => {
      const cells = tracks.map(() => element("td"));
      const label = element("th", { scope: "row" }, name.replace(/^input_/, ""));
      return { name, cells, row: element("tr", { "data-column": name }, label, ...cells) };
    });
    const names = tracks.map((track, at) =>
      element("th", { scope: "col", class: at === 0 ? "sk-run" : "sk-ghost" }, track.name),
    );
    const head = ghost && element("thead", {}, element("tr", {}, element("td"), ...names));
    fill(this.#table, head, element("tbody", {}, ...this.#rows.map(({ row }) => row)));
  }

  /** @param {Frame[]} frames The run's, and any ghost's. */
  show(frames) {
    setText(this.#speed, frames[0].speed.toFixed(1));
    setText(this.#events, frames[0].happenings.text ?? "");
    for (const { name, row, cells } of this.#rows) {
      const texts = frames.map((frame) => frame.text(name));
      texts.forEach((text, at) => {
        setText(cells[at], text);
      });
      row.classList.toggle(
        "sk-differs",
        texts.length > 1 && texts[1] !== "" && texts[0] !== texts[1],
      );
    }
  }
}

/** @param {Track} run */
function namesToList(run) {
  const columns = run.sheet.header.columns.filter(({ name }, at) => {
    const changes = () => run.columns[at].some((bits) => bits !== run.columns[at][0]);
    return name !== "input_keys" && (!MOVER_COLUMN.test(name) || changes());
  });
  const names = columns.map(({ name }) => name);
  const isLate = (/** @type {string} */ name) => Number(MOVER_COLUMN.test(name));
  return names.sort((a, b) => isLate(a) - isLate(b)).slice(0, MOST_VALUE_ROWS);
}
