// A run to be watched, and another as its ghost. `replay.rs` writes these.

import { Frame, Sheet } from "./sheet.js";
import { unpack } from "./unpack.js";
import { clamp } from "./vectors.js";

/** @import { Happenings, SheetHeader } from "./sheet.js" */

/**
 * @typedef {{name: string, sheet: SheetHeader, happenings: [number, Happenings][]}} TrackHeader
 * @typedef {{tick: number, text: string}} Parting
 * @typedef {{run: Track, ghost: Track | undefined, parting: Parting | null}} Replay
 */

export class Track {
  /**
   * @param {TrackHeader} header
   * @param {Int32Array[]} columns Each from tick 0, which is the start.
   */
  constructor(header, columns) {
    this.name = header.name;
    this.sheet = new Sheet(header.sheet);
    this.happenings = new Map(header.happenings);
    this.columns = columns;
    this.ticks = columns[0].length - 1;
    let ms = 0;
    /** The time at the end of each tick, in milliseconds. */
    this.times = Float64Array.from(columns[this.sheet.positions.get("input_msec") ?? 0], (msec) => {
      ms += msec;
      return ms;
    });
  }

  /** @param {number} tick Past its end, the run stays where it ended. */
  frame(tick) {
    const at = clamp(tick, 0, this.ticks);
    const bits = new Int32Array(this.columns.length);
    for (let column = 0; column < bits.length; column++) bits[column] = this.columns[column][at];
    return new Frame(this.sheet, bits, this.happenings.get(tick));
  }

  /**
   * Frames spread evenly over the whole run, each with its tick.
   * @param {number} most About how many.
   * @returns {[number, Frame][]}
   */
  samples(most) {
    const stride = Math.ceil(this.ticks / most) || 1;
    return Array.from({ length: Math.ceil(this.ticks / stride) + 1 }, (_, at) => {
      const tick = Math.min(at * stride, this.ticks);
      return [tick, this.frame(tick)];
    });
  }
}

/**
 * @param {string} packed
 * @returns {Promise<Replay>}
 */
export async function readReplay(packed) {
  const { header, arrays } = await unpack(packed);
  const { runs, parting } = /** @type {{runs: TrackHeader[], parting: Parting | null}} */ (header);
  const [run, ghost] = runs.map((it) => new Track(it, arrays.splice(0, it.sheet.columns.length)));
  return { run, ghost, parting };
}
