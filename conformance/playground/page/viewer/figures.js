// What is drawn of a tick: the player, other players, projectiles and blasts.

import { COLOURS, faded } from "./palette.js";
import { axesOf, between, minus, plus, size, times } from "./vectors.js";

/** @import { Colour } from "./palette.js" */
/** @import { Shapes } from "./shapes.js" */
/** @import { Frame, Happenings } from "./sheet.js" */
/** @import { Vector } from "./vectors.js" */

/** How long a blast or a shot stays to be seen, in milliseconds. */
export const BLAST_MS = 400;
/** The arrow of the velocity ends where the player would be after so many seconds. */
const ARROW_SECONDS = 0.2;
const [NORMAL_UNITS, GAZE_UNITS, PROJECTILE_UNITS] = [24, 28, 9];

/**
 * @param {Shapes} shapes
 * @param {Frame} frame
 * @param {Vector} origin Which may lie between two ticks.
 * @param {Colour} colour
 */
export function drawPlayer(shapes, frame, origin, colour) {
  shapes.box(origin, frame.hull, colour);
  const eyes = plus(origin, minus(frame.eyes(), frame.origin));
  shapes.line(eyes, plus(eyes, times(axesOf(frame.look())[0], GAZE_UNITS)), colour, 1.5);
}

/**
 * The velocity, and the normal of each surface that was hit.
 * @param {Shapes} shapes
 * @param {Frame} frame
 * @param {Vector} origin
 */
export function drawMotion(shapes, frame, origin) {
  if (size(frame.velocity) > 0) {
    shapes.arrow(origin, plus(origin, times(frame.velocity, ARROW_SECONDS)), COLOURS.velocity);
  }
  const [low, high] = frame.hull;
  for (const [, , normal] of frame.events("contact")) {
    const nearest = normal.map((part, axis) => {
      if (part === 0) return (low[axis] + high[axis]) / 2;
      return part > 0 ? low[axis] : high[axis];
    });
    const foot = plus(origin, nearest);
    shapes.arrow(foot, plus(foot, times(normal, NORMAL_UNITS)), COLOURS.contact);
  }
}

/**
 * The further players and the projectiles.
 * @param {Shapes} shapes
 * @param {Frame} before
 * @param {Frame} frame
 * @param {number} share How far the tick from one to the other has got.
 */
export function drawOthers(shapes, before, frame, share) {
  for (let number = 1; frame.sheet.positions.has(`t${number}_x`); number++) {
    const origin = frame.vector(`t${number}_`, ["x", "y", "z"]);
    if (origin) shapes.box(origin, frame.sheet.header.hulls[0], COLOURS.target);
  }
  const [earlier, places] = [before, frame].map((it) => it.projectiles());
  places.forEach((end, at) => {
    const start = earlier.length === places.length ? earlier[at] : end;
    const place = between(start, end, share);
    shapes.glow(place, PROJECTILE_UNITS, COLOURS.projectile);
    shapes.line(place, plus(place, times(minus(start, end), 5)), faded(COLOURS.blast, 0.7), 3);
  });
}

/**
 * @param {Shapes} shapes
 * @param {Happenings | undefined} happenings Of an earlier tick.
 * @param {number} ageMs
 */
export function drawBlasts(shapes, happenings, ageMs) {
  const age = Math.min(ageMs / BLAST_MS, 1);
  for (const [name, radius, place] of happenings?.events ?? []) {
    if (name !== "explosion") continue;
    const grown = Math.max(radius, PROJECTILE_UNITS) * (0.4 + 0.6 * Math.sqrt(age));
    shapes.glow(place, grown, faded(COLOURS.blast, 0.8 * (1 - age)));
  }
}
