// Where the world is seen from.

import { clearDistance } from "./scenery.js";
import { axesOf, dot, minus, RADIANS, times, unit } from "./vectors.js";

/** @import { Scenery } from "./scenery.js" */
/** @import { Vector } from "./vectors.js" */

/**
 * @typedef {object} Camera
 * @property {Vector} place
 * @property {Vector[]} axes Forward, left and up.
 * @property {number} spread Half the view's height: in units if it is flat, or else at distance 1.
 * @property {boolean} isFlat It has no perspective.
 * @property {number[]} cut A plane's normal and distance. The world in front of it is left out.
 */

const [NEAR_UNITS, FAR_UNITS] = [4, 65536];
/** How far a flat view reaches before and behind what it looks at, in units. */
const FLAT_DEPTH = 8192;
const NO_CUT = [0, 0, 0, 1];
/** How far a camera that follows the player keeps from a wall, in units. */
const WALL_MARGIN = 10;

/**
 * @param {Vector} place
 * @param {number[]} look Pitch and yaw.
 * @param {number} fov As the games count it: across a screen of 4 by 3, in degrees.
 * @returns {Camera}
 */
export function cameraAt(place, look, fov = 90) {
  const spread = (Math.tan((fov / 2) * RADIANS) * 3) / 4;
  return { place, axes: axesOf(look), spread, isFlat: false, cut: NO_CUT };
}

/**
 * @param {Vector} focus
 * @param {number[]} look
 * @param {number} distance Unless a wall is nearer.
 * @param {Scenery} scenery
 */
export function cameraBehind(focus, look, distance, scenery) {
  const [forward] = axesOf(look);
  const clear = clearDistance(scenery, focus, times(forward, -1), distance + WALL_MARGIN);
  return cameraAt(minus(focus, times(forward, Math.max(clear - WALL_MARGIN, 0))), look, 80);
}

/**
 * A flat view of the world, which is cut open through the focus.
 * @param {Vector} focus
 * @param {number[]} look
 * @param {number} spread
 * @returns {Camera}
 */
export function cameraBeside(focus, look, spread) {
  const axes = axesOf(look);
  const toward = unit([-axes[0][0], -axes[0][1], 0]);
  // Off the grid, so that no face lies in the cut.
  const cut = [...toward, dot(toward, focus) + 0.3];
  return { place: focus, axes, spread, isFlat: true, cut };
}

/**
 * Half the view's width and height. A narrow window shows as much across as a square one.
 * @param {Camera} camera
 * @param {number} aspect
 */
export function spreadsOf({ spread }, aspect) {
  const height = spread / Math.min(aspect, 1);
  return [height * aspect, height];
}

/**
 * From a place relative to the camera's to clip space, column by column.
 * @param {Camera} camera
 * @param {number} aspect
 */
export function projectionOf(camera, aspect) {
  const [forward, left, up] = camera.axes;
  const [width, height] = spreadsOf(camera, aspect);
  const depth = (FAR_UNITS + NEAR_UNITS) / (FAR_UNITS - NEAR_UNITS);
  const rows = [
    [...times(left, -1 / width), 0],
    [...times(up, 1 / height), 0],
    camera.isFlat
      ? [...times(forward, 1 / FLAT_DEPTH), 0]
      : [...times(forward, depth), -NEAR_UNITS * (depth + 1)],
    camera.isFlat ? [0, 0, 0, 1] : [...forward, 0],
  ];
  return [0, 1, 2, 3].flatMap((column) => rows.map((row) => row[column]));
}
