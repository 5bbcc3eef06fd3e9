// A world as vertices, where its bodies are on a tick, and what a ray hits in it.

import { MATERIALS } from "./palette.js";
import { unpack } from "./unpack.js";
import { axesOf, cross, dot, minus, plus, unit } from "./vectors.js";

/** @import { Frame } from "./sheet.js" */
/** @import { Vector } from "./vectors.js" */

/**
 * @typedef {object} Body
 * @property {number | null} model
 * @property {number | null} mover The N of its `mN_` columns.
 * @property {Vector} origin
 * @property {Vector} angles
 * @property {boolean} isOff
 *
 * @typedef {object} Scenery Each vertex is a place, a normal, a material and a body.
 * @property {string[]} materials
 * @property {Body[]} bodies The world itself is the first.
 * @property {Float32Array} solids Triangles.
 * @property {Float32Array} veils Triangles that can be seen through.
 * @property {Float32Array} edges Lines.
 */

export const VERTEX_FLOATS = 8;
/** A body's three axes, and then its origin with 1 if it is there. */
export const PLACEMENT_FLOATS = 16;

/** @type {Body} */
const WORLD_BODY = { model: 0, mover: null, origin: [0, 0, 0], angles: [0, 0, 0], isOff: false };

/**
 * @param {string} packed
 * @returns {Promise<Scenery>}
 */
export async function readScenery(packed) {
  const { header, arrays } = await unpack(packed);
  const { stepsPerUnit, materials, bodies } =
    /** @type {{stepsPerUnit: number, materials: string[], bodies: Body[]}} */ (header);
  const [faceBodies, faceMaterials, cornerCounts] = arrays;
  /** @type {(first: number, at: number) => Vector} */
  const point = (first, at) => [0, 1, 2].map((axis) => arrays[first + axis][at] / stepsPerUnit);

  /** @type {number[][]} */
  const [solids, veils, edges] = [[], [], []];
  let next = 0;
  cornerCounts.forEach((count, face) => {
    const corners = Array.from({ length: count }, () => point(3, next++));
    const list = MATERIALS[materials[faceMaterials[face]]][3] < 1 ? veils : solids;
    const rest = [...normalOf(corners), faceMaterials[face], faceBodies[face]];
    for (let last = 2; last < count; last++) {
      for (const corner of [0, last - 1, last]) list.push(...corners[corner], ...rest);
    }
  });
  arrays[6].forEach((body, line) => {
    for (const end of [0, 1]) edges.push(...point(7, 2 * line + end), 0, 0, 1, 0, body);
  });
  return {
    materials,
    bodies: [WORLD_BODY, ...bodies],
    solids: new Float32Array(solids),
    veils: new Float32Array(veils),
    edges: new Float32Array(edges),
  };
}

/** @param {Vector[]} corners */
function normalOf([first, ...others]) {
  const spokes = others.map((corner) => minus(corner, first));
  return unit(
    spokes
      .slice(1)
      .map((spoke, at) => cross(spokes[at], spoke))
      .reduce(plus),
  );
}

/**
 * @param {Scenery} scenery
 * @param {Frame} frame
 */
export function placementsOf(scenery, frame) {
  const placements = new Float32Array(scenery.bodies.length * PLACEMENT_FLOATS);
  scenery.bodies.forEach((body, at) => {
    let { origin, angles } = body;
    if (body.mover !== null) {
      origin = frame.vector(`m${body.mover}_`, ["x", "y", "z"]) ?? origin;
      angles = frame.vector(`m${body.mover}_`, ["pitch", "yaw", "roll"]) ?? angles;
    }
    const isSwitched = frame.happenings.switched?.includes(body.model ?? -1) ?? false;
    const isThere = body.isOff === isSwitched;
    [...axesOf(angles), [...origin, Number(isThere)]].forEach((part, index) => {
      placements.set(part, at * PLACEMENT_FLOATS + 4 * index);
    });
  });
  return placements;
}

/**
 * How far a ray goes before it meets the front of a face of the world itself.
 * @param {Scenery} scenery
 * @param {Vector} from
 * @param {Vector} way Of length 1.
 * @param {number} farthest
 */
export function clearDistance({ solids }, from, way, farthest) {
  let nearest = farthest;
  for (let at = 0; at < solids.length; at += 3 * VERTEX_FLOATS) {
    const [x, y, z] = [solids[at + 3], solids[at + 4], solids[at + 5]];
    const closing = x * way[0] + y * way[1] + z * way[2];
    const gap =
      x * (solids[at] - from[0]) + y * (solids[at + 1] - from[1]) + z * (solids[at + 2] - from[2]);
    const distance = gap / closing;
    if (closing >= 0 || distance < 0 || distance >= nearest || solids[at + 7] !== 0) continue;
    const [a, b, c] = [0, 1, 2].map((corner) => {
      const first = at + corner * VERTEX_FLOATS;
      return minus([solids[first], solids[first + 1], solids[first + 2]], from);
    });
    const sides = [cross(a, b), cross(b, c), cross(c, a)];
    if (sides.every((side) => dot(side, way) <= 0)) nearest = distance;
  }
  return nearest;
}
