// The traces of Quake 3's weapons that launch nothing.

import { COLOURS, faded } from "../viewer/palette.js";
import { axesOf, plus, times } from "../viewer/vectors.js";

/** @import { Shapes } from "../viewer/shapes.js" */
/** @import { Frame } from "../viewer/sheet.js" */

/** @type {Record<string, {units: number, ms: number, width: number, colour: number[]}>} */
const TRACES = {
  machinegun: { units: 2048, ms: 40, width: 1.5, colour: COLOURS.projectile },
  shotgun: { units: 512, ms: 80, width: 6, colour: COLOURS.projectile },
  lightning: { units: 768, ms: 60, width: 4, colour: COLOURS.ghost },
  railgun: { units: 8192, ms: 400, width: 3, colour: COLOURS.ground },
};
/** A trace begins so far below the muzzle, since from the eyes it would be a dot. */
const HAND_UNITS = 8;

/**
 * @param {Shapes} shapes
 * @param {Frame} frame An earlier one.
 * @param {number} ageMs
 */
export function drawShots(shapes, frame, ageMs) {
  const trace = TRACES[frame.text("weapon")];
  if (!trace || ageMs >= trace.ms) return;
  const [forward, left, up] = axesOf(frame.look());
  for (const [, , muzzle] of frame.events("shot")) {
    const hand = plus(muzzle, times(plus(up, left), -HAND_UNITS));
    const end = plus(muzzle, times(forward, trace.units));
    shapes.line(hand, end, faded(trace.colour, 1 - ageMs / trace.ms), trace.width);
  }
}
