// Vectors in the games' space: z is up, and angles are in degrees.

/** @typedef {number[]} Vector Its x, y and z. */

export const RADIANS = Math.PI / 180;

/** @type {(a: Vector, b: Vector) => Vector} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** @type {(a: Vector) => number} */
export const size = (a) => Math.sqrt(dot(a, a));

/** @type {(a: Vector) => Vector} */
export const unit = (a) => times(a, 1 / (size(a) || 1));

/** @type {(from: Vector, to: Vector, share: number) => Vector} */
export const between = (from, to, share) => plus(from, times(minus(to, from), share));

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(degrees: number) => number} The same angle, from -180 to 180. */
export const wrapped = (degrees) => degrees - 360 * Math.round(degrees / 360);

/**
 * @param {Vector} angles Pitch, which is downward, then yaw and roll.
 * @returns {Vector[]} Forward, left and up.
 */
export function axesOf([pitch, yaw, roll = 0]) {
  const [down, round, over] = [pitch * RADIANS, yaw * RADIANS, roll * RADIANS];
  const level = Math.cos(down);
  const forward = [level * Math.cos(round), level * Math.sin(round), -Math.sin(down)];
  const unrolled = [-Math.sin(round), Math.cos(round), 0];
  const left = plus(
    times(unrolled, Math.cos(over)),
    times(cross(forward, unrolled), Math.sin(over)),
  );
  return [forward, left, cross(forward, left)];
}
