// Lines, boxes and glows that are drawn over the world.

import { faded } from "./palette.js";
import { between, plus } from "./vectors.js";

/** @import { Colour } from "./palette.js" */
/** @import { Vector } from "./vectors.js" */

/** The corners of each side of a box. The bits of a corner say on which axes it is high. */
const BOX_SIDES = [
  [0, 2, 6, 4],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 3, 7, 6],
  [0, 1, 3, 2],
  [4, 5, 7, 6],
];
/** An arrow's head is this many steps of a line that gets thinner. */
const HEAD_STEPS = 6;

/** The floats of the renderer's batches. */
export class Shapes {
  /** @type {number[]} */ strokes = [];
  /** @type {number[]} */ fills = [];
  /** @type {number[]} */ glows = [];

  /**
   * @param {Vector} from
   * @param {Vector} to
   * @param {Colour} colour
   * @param {number} width In CSS pixels.
   * @param {number} tick Of a piece of a path.
   */
  line(from, to, colour, width = 2, tick = 0) {
    this.strokes.push(...from, ...to, ...colour, width, tick);
  }

  /**
   * @param {Vector} from
   * @param {Vector} to
   * @param {Colour} colour
   */
  arrow(from, to, colour) {
    const neck = between(from, to, 0.8);
    this.line(from, neck, colour, 2.5);
    for (let step = 0; step < HEAD_STEPS; step++) {
      const [start, end] = [step, step + 1].map((it) => between(neck, to, it / HEAD_STEPS));
      this.line(start, end, colour, 10 * (1 - step / HEAD_STEPS));
    }
  }

  /**
   * @param {Vector} origin
   * @param {Vector[]} corners The low and the high one, about the origin.
   * @param {Colour} colour
   */
  box(origin, corners, colour) {
    /** @type {(bits: number) => Vector} */
    const corner = (bits) =>
      plus(
        origin,
        [0, 1, 2].map((axis) => corners[(bits >> axis) & 1][axis]),
      );
    for (let bits = 0; bits < 8; bits++) {
      for (const axis of [1, 2, 4]) {
        if (!(bits & axis)) this.line(corner(bits), corner(bits | axis), colour);
      }
    }
    for (const [a, b, c, d] of BOX_SIDES) {
      for (const bits of [a, b, c, a, c, d])
        this.fills.push(...corner(bits), ...faded(colour, 0.11));
    }
  }

  /**
   * @param {Vector} middle
   * @param {number} radius In units.
   * @param {Colour} colour
   */
  glow(middle, radius, colour) {
    this.glows.push(...middle, radius, radius, ...colour, 0, 0, 0, 0);
  }
}
