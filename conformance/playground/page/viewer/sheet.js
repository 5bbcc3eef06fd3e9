// One tick of a run, read from a row of bits. `sheet.rs` writes these.

import { between, clamp, minus, plus, size } from "./vectors.js";

/** @import { Vector } from "./vectors.js" */

/**
 * @typedef {{name: string, kind: "float" | "int" | "name", names?: string[]}} Column
 *
 * @typedef {object} SheetHeader
 * @property {"quake3" | "goldsrc"} engine
 * @property {Vector[][]} hulls The low and high corner, standing and ducked.
 * @property {number[]} eyes Their height above the origin, standing and ducked.
 * @property {string[]} keys The bits of the column `input_keys`.
 * @property {number} absent The bits of a value that is not there.
 * @property {Column[]} columns
 *
 * @typedef {object} Happenings
 * @property {string} [text]
 * @property {[name: string, amount: number, vector: Vector][]} [events]
 * @property {string[]} [tricks]
 * @property {string[]} [controls]
 * @property {Vector[]} [projectiles]
 * @property {[corners: Vector[], eyes: number]} [hull] If a mod has changed it.
 * @property {number[]} [switched]
 */

/** GoldSrc's duck timer counts down from the first, and a duck is done after the second. */
const [DUCK_TIMER_MS, DUCK_TAKES_MS] = [1000, 400];
/** A move in one tick that its velocity misses by more units than this is a teleport. */
const TELEPORT_UNITS = 48;
/** The most digits that it takes to tell one `f32` from the next. */
const FLOAT_DIGITS = 9;

/**
 * The tricks of a tick, without the four types of landing, of which every landing is one.
 * @param {Happenings} happenings
 */
export const featsOf = ({ tricks = [] }) => tricks.filter((name) => !name.endsWith("_landing"));

export class Sheet {
  /** @param {SheetHeader} header */
  constructor(header) {
    this.header = header;
    this.positions = new Map(header.columns.map((column, at) => [column.name, at]));
  }
}

export class Frame {
  /**
   * @param {Sheet} sheet
   * @param {Int32Array} bits Of each column.
   * @param {Happenings} happenings
   */
  constructor(sheet, bits, happenings = {}) {
    this.sheet = sheet;
    this.bits = bits;
    this.floats = new Float32Array(bits.buffer);
    this.happenings = happenings;
    this.origin = this.vector("", ["x", "y", "z"]) ?? [0, 0, 0];
    this.velocity = this.vector("v", ["x", "y", "z"]) ?? [0, 0, 0];
    this.speed = Math.hypot(this.velocity[0], this.velocity[1]);
    this.isOnGround = this.number("on_ground") === 1;
    this.isDucked = this.number("ducked") === 1;
    this.msec = this.number("input_msec") ?? 0;
    this.hull = happenings.hull?.[0] ?? sheet.header.hulls[Number(this.isDucked)];
  }

  /** @param {string} name */
  number(name) {
    const at = this.sheet.positions.get(name);
    if (at === undefined || this.bits[at] === this.sheet.header.absent) return undefined;
    return this.sheet.header.columns[at].kind === "float" ? this.floats[at] : this.bits[at];
  }

  /**
   * @param {string} stem
   * @param {string[]} endings
   * @returns {Vector | undefined}
   */
  vector(stem, endings) {
    const parts = endings.map((ending) => this.number(stem + ending) ?? Number.NaN);
    return parts.every(Number.isFinite) ? parts : undefined;
  }

  /**
   * A column's value as a recording writes it, or nothing if it has none.
   * @param {string} name
   */
  text(name) {
    const value = this.number(name);
    const column = this.sheet.header.columns[this.sheet.positions.get(name) ?? -1];
    if (value === undefined) return "";
    if (column.kind !== "float") return column.names?.[value] ?? String(value);
    for (let digits = 1; digits <= FLOAT_DIGITS; digits++) {
      const short = Number(value.toPrecision(digits));
      if (Math.fround(short) === value) return String(short);
    }
    return String(value);
  }

  /** The names of the keys that are held. */
  keys() {
    const held = this.number("input_keys") ?? 0;
    return this.sheet.header.keys.filter((_, bit) => held & (1 << bit));
  }

  /** The pitch and yaw of the view. Before the first tick, those of the first command. */
  look() {
    const view = this.msec > 0 ? this.vector("view_", ["pitch", "yaw"]) : undefined;
    return view ?? this.vector("input_", ["pitch", "yaw"]) ?? [0, 0];
  }

  eyes() {
    const { eyes, hulls } = this.sheet.header;
    let height = this.happenings.hull?.[1] ?? eyes[Number(this.isDucked)];
    if (!this.isDucked && this.number("in_duck") === 1) {
      const done = clamp((DUCK_TIMER_MS - (this.number("duck_ms") ?? 0)) / DUCK_TAKES_MS, 0, 1);
      const lowest = eyes[1] + hulls[0][0][2] - hulls[1][0][2];
      height += (lowest - height) * done * done * (3 - 2 * done);
    }
    return plus(this.origin, [0, 0, height]);
  }

  /** A port or a library tells only where its oldest one is. */
  projectiles() {
    const oldest = this.vector("p", ["x", "y", "z"]);
    return this.happenings.projectiles ?? (oldest ? [oldest] : []);
  }

  feet() {
    return plus(this.origin, [0, 0, this.hull[0][2]]);
  }

  /** @param {string} name */
  events(name) {
    return this.happenings.events?.filter((event) => event[0] === name) ?? [];
  }

  /** @param {Frame} before Whether the player came from there without a teleport. */
  follows(before) {
    const reach = (Math.max(size(this.velocity), size(before.velocity)) * this.msec) / 1000;
    return size(minus(this.origin, before.origin)) <= reach + TELEPORT_UNITS;
  }
}

/**
 * A point of the player, part of the way through the tick from one frame to the next.
 * @param {Frame} before
 * @param {Frame} after
 * @param {number} share
 * @param {(frame: Frame) => Vector} pointOf
 */
export function during(before, after, share, pointOf) {
  return after.follows(before) ? between(pointOf(before), pointOf(after), share) : pointOf(after);
}
