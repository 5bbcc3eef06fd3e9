// What is drawn of a whole run, whichever tick is shown.

import { COLOURS, faded } from "./palette.js";
import { plus } from "./vectors.js";

/** @import { Colour } from "./palette.js" */
/** @import { Track } from "./replay.js" */
/** @import { Shapes } from "./shapes.js" */

const FOOTHOLD_UNITS = 64;
const MOST_PATH_POINTS = 10000;
/** A path is drawn so far above the feet, to stay clear of the floor. */
const PATH_LIFT = [0, 0, 0.5];

/**
 * The way that the feet go.
 * @param {Shapes} shapes
 * @param {Track} track
 * @param {Colour} colour
 */
export function drawPath(shapes, track, colour) {
  const samples = track.samples(MOST_PATH_POINTS);
  samples.slice(1).forEach(([tick, frame], at) => {
    const [earlier, before] = samples[at];
    const isLeap = tick === earlier + 1 && !frame.follows(before);
    const [from, to] = [before, frame].map((it) => plus(it.feet(), PATH_LIFT));
    shapes.line(from, to, isLeap ? faded(colour, 0.3) : colour, isLeap ? 1 : 2.5, tick);
  });
}

/**
 * A square wherever the player has stood, for a run whose world is unknown.
 * @param {Shapes} shapes
 * @param {Track} track
 */
export function drawFootholds(shapes, track) {
  const drawn = new Set();
  for (const [, frame] of track.samples(MOST_PATH_POINTS)) {
    const [x, y, z] = frame.feet();
    const cell = [...[x, y].map((part) => Math.floor(part / FOOTHOLD_UNITS)), Math.round(z / 8)];
    if (!frame.isOnGround || drawn.has(cell.join())) continue;
    drawn.add(cell.join());
    const corners = [0, 1, 3, 2, 0].map((bits) => [
      (cell[0] + (bits & 1)) * FOOTHOLD_UNITS,
      (cell[1] + (bits >> 1)) * FOOTHOLD_UNITS,
      z,
    ]);
    for (let at = 1; at < corners.length; at++) {
      shapes.line(corners[at - 1], corners[at], faded(COLOURS.event, 0.7), 1);
    }
  }
}
