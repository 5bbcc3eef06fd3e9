// The colours of what is drawn.

/** @typedef {number[]} Colour Red, green, blue and opacity, each from 0 to 1. */

/** @type {(hex: number, opacity?: number) => Colour} */
const rgba = (hex, opacity = 1) =>
  [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255).concat(opacity);

/** @type {(colour: Colour, opacity: number) => Colour} */
export const faded = (colour, opacity) => [...colour.slice(0, 3), colour[3] * opacity];

/** @type {(colour: Colour) => string} */
export const cssOf = ([red, green, blue, opacity]) =>
  `rgb(${red * 255} ${green * 255} ${blue * 255} / ${opacity})`;

/**
 * By the names in `scenery.rs`. A plain solid takes its colour from its slope, in the shader.
 * @type {Record<string, Colour>}
 */
export const MATERIALS = {
  solid: rgba(0xffffff),
  slick: rgba(0x8fe3f5),
  cushion: rgba(0x93c98a),
  mover: rgba(0xf0b13e),
  sky: rgba(0x000000),
  clip: rgba(0xe86bd0, 0.16),
  water: rgba(0x2b8fe8, 0.5),
  slime: rgba(0x63c72e, 0.6),
  lava: rgba(0xff5a1a, 0.8),
  ladder: rgba(0xf5d442, 0.6),
  push: rgba(0x38e89b, 0.3),
  teleporter: rgba(0xa97bff, 0.2),
  hurt: rgba(0xff4545, 0.24),
  trigger: rgba(0xffc85c, 0.06),
  item: rgba(0xffffff, 0.16),
};

export const COLOURS = {
  run: rgba(0xffb224),
  ghost: rgba(0x4fd6ff),
  velocity: rgba(0xffffff),
  contact: rgba(0xff5470),
  ground: rgba(0x3ddc97),
  trick: rgba(0xd08bff),
  event: rgba(0x9aa8bd),
  target: rgba(0xff7a66),
  projectile: rgba(0xffe9a8),
  blast: rgba(0xff8a30),
};
