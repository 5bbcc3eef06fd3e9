// Quake 3 movement on one level floor, as a port that strafekit can judge.
//
//     strafekit conform --adapter "node THIS_FILE"
//
// strafekit_adapter.mjs, beside this file, is the whole protocol. Put your own movement in place of
// `Player`, then add to HELLO what it can do, and more cases will run. The manual's pages on this
// are docs/porting.md and docs/adapter-protocol.md.

import { serve } from "./strafekit_adapter.mjs";

/** @typedef {import("./strafekit_adapter.mjs").Json} Json */
/** @typedef {{ forward: number, right: number, up: number }} Keys */

// How this port measures space. strafekit converts every position, velocity and angle to suit.
const UNIT = 1.0; // The length of one map unit: 0.0254 for a port in metres.
const AXES = { forward: "+x", right: "-y", up: "+z" }; // Of a player whose yaw is 0.

const HELLO = {
  protocol: 1,
  ruleset: "vq3",
  has: ["ducking"],
  cvars: ["g_speed", "g_gravity", "pmove_msec"],
  fields: ["origin", "velocity", "on_ground", "ducked", "jump_held"],
  events: ["jump"],
  unit: UNIT,
  axes: AXES,
};

// Rounds to a 32-bit float, as the original does after every operation.
// Use `Number` instead for a port in doubles, and judge it with --tolerance.
const real = Math.fround;

const FEET = 24 * UNIT; // How far the feet are below the origin.
const CENTRE = 4 * UNIT; // How far the middle of the box is above the origin, or below if ducked.
const GAP = 0.125 * UNIT; // A move stops this far short of a surface.
const GROUND_REACH = 0.25 * UNIT;
const STEP_HEIGHT = 18 * UNIT;
const STOP_SPEED = 100 * UNIT;
const JUMP_SPEED = 270 * UNIT;
const LIFT_OFF_SPEED = 10 * UNIT; // One who rises faster than this is not on the ground.
const HARD_LANDING_SPEED = 200 * UNIT;
const LANDING_MS = 250; // For so long after a hard landing, the floor takes no speed from a move.
const FRICTION = 6;
const GROUND_ACCELERATION = 10;
const AIR_ACCELERATION = 1;
const DUCKED_SHARE = 0.25; // Of the running speed.
const OVERCLIP = real(1.001); // A surface takes away a little more than the speed into it.
const FULL_KEY = 127;
const JUMP_KEY = 10; // The least `up` that jumps.
const TURN = 65536; // An angle is a whole number of these parts of a turn.
const PITCH_LIMIT = 16000;

class Vector {
  /** @param {number[]} parts */
  constructor([x, y, z]) {
    this.x = real(x);
    this.y = real(y);
    this.z = real(z);
  }

  toJSON() {
    return [this.x, this.y, this.z];
  }

  /** @param {Vector} other */
  plus(other) {
    return new Vector([this.x + other.x, this.y + other.y, this.z + other.z]);
  }

  /** @param {Vector} other */
  minus(other) {
    return this.plus(other.times(-1));
  }

  /** @param {number} factor */
  times(factor) {
    return new Vector([this.x * factor, this.y * factor, this.z * factor]);
  }

  /** @param {Vector} other */
  dot(other) {
    return real(real(real(this.x * other.x) + real(this.y * other.y)) + real(this.z * other.z));
  }

  length() {
    return real(Math.sqrt(this.dot(this)));
  }

  /** Its direction, and its length as normalising finds it, which differs in the last bit. */
  normalised() {
    if (this.dot(this) === 0) return { direction: this, size: 0 };
    const inverse = real(1 / this.length());
    return { direction: this.times(inverse), size: real(this.dot(this) * inverse) };
  }

  /** @returns {Vector} */
  direction() {
    return this.normalised().direction;
  }
}

/** @param {string} name */
function axis([sign, letter]) {
  return new Vector([..."xyz"].map((each) => (each === letter ? Number(`${sign}1`) : 0)));
}

const ZERO = new Vector([0, 0, 0]);
const [FORWARD, RIGHT, UP] = [AXES.forward, AXES.right, AXES.up].map(axis);

/** @param {Vector} vector */
function height(vector) {
  return vector.dot(UP);
}

/** @param {Vector} vector */
function level(vector) {
  return vector.minus(UP.times(height(vector)));
}

/**
 * What a surface leaves of a velocity.
 * @param {Vector} velocity
 */
function clip(velocity, normal = UP) {
  const along = velocity.dot(normal);
  return velocity.minus(normal.times(real(along < 0 ? along * OVERCLIP : along / OVERCLIP)));
}

/**
 * What a landing leaves of the velocity that moves the player, and of the one that it keeps.
 * @param {Vector} velocity
 * @param {Vector} final
 */
function deflect(velocity, final) {
  const heading = velocity.direction();
  let [moving, kept] = [clip(velocity), clip(final)];
  // The move's own direction counts as a second surface. That shows in a steep fall.
  if (moving.dot(heading) < 0.1 * UNIT) {
    [moving, kept] = [clip(moving, heading), clip(kept, heading)];
    if (height(moving) < 0) {
      // Only what runs along both is left, which is a rounding error.
      const across = FORWARD.times(heading.dot(RIGHT)).minus(RIGHT.times(heading.dot(FORWARD)));
      const crease = across.direction();
      return { moving: crease.times(crease.dot(velocity)), kept: ZERO };
    }
  }
  return { moving, kept };
}

/**
 * Rounds halves to even, which `Math.round` does not.
 * @param {number} number
 */
function round(number) {
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

/**
 * The same angle, within half a turn of 0.
 * @param {number} parts
 */
function wrapped(parts) {
  return ((parts + TURN / 2) & (TURN - 1)) - TURN / 2;
}

/** @param {number} parts */
function sineAndCosine(parts) {
  const radians = real(((parts * 360) / TURN) * real(Math.PI / 180));
  return { sine: real(Math.sin(radians)), cosine: real(Math.cos(radians)) };
}

class Player {
  origin = ZERO;
  velocity = ZERO;
  onGround = false;
  ducked = false;
  jumpHeld = false;
  pitchOffset = 0;
  landingMs = 0;

  // These last for one tick.
  /** @type {Json[]} */
  events = [];
  dt = 0;
  fallSpeed = 0;
  ahead = FORWARD;
  aside = RIGHT;

  /**
   * @param {Json} world
   * @param {Json} start
   * @param {Json} cvars
   */
  constructor(world, start, cvars) {
    this.floor = height(new Vector(world.brushes[0].max));
    this.runSpeed = Math.trunc(cvars.g_speed) * UNIT;
    this.gravity = Math.trunc(cvars.g_gravity) * UNIT;
    this.set(start);
  }

  /** @param {Json} state */
  set(state) {
    if (state.origin) this.origin = new Vector(state.origin);
    if (state.velocity) this.velocity = new Vector(state.velocity);
    this.onGround = state.on_ground ?? this.onGround;
    this.ducked = state.ducked ?? this.ducked;
    this.jumpHeld = state.jump_held ?? this.jumpHeld;
  }

  state() {
    const { origin, velocity, onGround, ducked, jumpHeld } = this;
    return { origin, velocity, on_ground: onGround, ducked, jump_held: jumpHeld };
  }

  /** @param {Json} command */
  tick(command) {
    this.events = [];
    this.dt = real(command.msec * real(0.001));
    this.look(command.pitch, command.yaw);
    const keys = { forward: command.forward, right: command.right, up: command.up };
    this.jumpHeld &&= keys.up >= JUMP_KEY;
    this.ducked = keys.up < 0;
    this.fallSpeed = -height(this.velocity);
    this.findGround();
    this.landingMs = Math.max(this.landingMs - command.msec, 0);
    // A jump comes before friction, so a hop on the tick after landing loses no speed.
    if (this.onGround && this.jumpHeld) keys.up = 0;
    else if (this.onGround && keys.up >= JUMP_KEY) this.jump();
    this.applyFriction();
    if (this.onGround) this.walk(keys);
    else this.fly(keys);
    this.findGround();
    this.snapVelocity();
  }

  /**
   * @param {number} pitch
   * @param {number} yaw
   */
  look(pitch, yaw) {
    const wanted = wrapped(round((pitch * TURN) / 360) + this.pitchOffset);
    const allowed = Math.max(-PITCH_LIMIT, Math.min(wanted, PITCH_LIMIT));
    this.pitchOffset += allowed - wanted;
    const { sine, cosine } = sineAndCosine(wrapped(round((yaw * TURN) / 360)));
    const facing = FORWARD.times(cosine).minus(RIGHT.times(sine));
    // The pitch cancels out, but for what it does to the last bit.
    this.ahead = facing.times(sineAndCosine(allowed).cosine).direction();
    this.aside = FORWARD.times(sine).plus(RIGHT.times(cosine)).direction();
  }

  /**
   * Where a move stops, and how much of it is made before the floor stops it.
   * @param {Vector} start
   * @param {Vector} end
   */
  sweep(start, end) {
    // Measuring from the middle of the box changes only the last bit.
    const centre = this.ducked ? -CENTRE : CENTRE;
    const touching = real(this.floor + FEET + centre);
    const [before, after] = [start, end].map((at) => real(real(height(at) + centre) - touching));
    if (after >= GAP || after >= before) return { end, share: 1 };
    const share = real(Math.max(0, (before - GAP) / real(before - after)));
    if (share >= 1) return { end, share: 1 };
    return { end: start.plus(end.minus(start).times(share)), share };
  }

  /** @param {number} reach */
  isFloorWithin(reach) {
    return this.sweep(this.origin, this.origin.minus(UP.times(reach))).share < 1;
  }

  findGround() {
    const wasAirborne = !this.onGround;
    this.onGround = this.isFloorWithin(GROUND_REACH) && height(this.velocity) <= LIFT_OFF_SPEED;
    if (this.onGround && wasAirborne && this.fallSpeed > HARD_LANDING_SPEED) {
      this.landingMs = LANDING_MS;
    }
  }

  jump() {
    this.events.push({ event: "jump", amount: JUMP_SPEED, vector: this.velocity });
    this.velocity = level(this.velocity).plus(UP.times(JUMP_SPEED));
    this.onGround = false;
    this.jumpHeld = true;
  }

  applyFriction() {
    const speed = (this.onGround ? level(this.velocity) : this.velocity).length();
    if (speed < UNIT) {
      this.velocity = this.velocity.minus(level(this.velocity));
    } else if (this.onGround) {
      const loss = real(real(Math.max(speed, STOP_SPEED) * FRICTION) * this.dt);
      this.velocity = this.velocity.times(real(Math.max(real(speed - loss), 0) / speed));
    }
  }

  /**
   * The direction and the speed that the keys ask for. Two keys are no faster than one.
   * @param {Keys} keys
   */
  wish({ forward, right, up }) {
    const wanted = this.ahead.times(forward).plus(this.aside.times(right));
    const { direction, size } = wanted.normalised();
    if (size === 0) return { direction, speed: 0 };
    const strongest = Math.max(Math.abs(forward), Math.abs(right), Math.abs(up));
    const total = real(FULL_KEY * real(Math.sqrt(forward ** 2 + right ** 2 + up ** 2)));
    const scale = real((this.runSpeed * strongest) / total);
    return { direction, speed: real(size * scale) };
  }

  /**
   * @param {Vector} direction
   * @param {number} speed
   * @param {number} rate
   */
  accelerate(direction, speed, rate) {
    const room = real(speed - this.velocity.dot(direction));
    if (room <= 0) return;
    const gain = Math.min(real(real(rate * this.dt) * speed), room);
    this.velocity = this.velocity.plus(direction.times(gain));
  }

  /** @param {Keys} keys */
  walk(keys) {
    const { direction, speed } = this.wish(keys);
    const limit = this.ducked ? this.runSpeed * DUCKED_SHARE : Infinity;
    this.accelerate(direction, Math.min(speed, limit), GROUND_ACCELERATION);
    // The whole speed is kept, even what is left of a fall. That is the overbounce.
    this.velocity = clip(this.velocity).direction().times(this.velocity.length());
    const { x, y, z } = level(this.velocity);
    if (x || y || z) this.move(this.velocity, this.velocity);
  }

  /** @param {Keys} keys */
  fly(keys) {
    const { direction, speed } = this.wish(keys);
    this.accelerate(direction, speed, AIR_ACCELERATION);
    // The move has half of the tick's gravity, and the velocity all of it.
    const after = this.velocity.minus(UP.times(real(this.gravity * this.dt)));
    this.move(this.velocity.plus(after).times(0.5), after);
  }

  /**
   * Moves from `start`, takes the velocity that is left, and says whether it met the floor.
   * @param {Vector} start
   * @param {Vector} velocity
   * @param {Vector} final
   */
  slide(start, velocity, final) {
    const { end, share } = this.sweep(start, start.plus(velocity.times(this.dt)));
    this.velocity = final;
    if (share === 1) return { end, hit: false };
    const { moving, kept } = deflect(velocity, final);
    if (this.landingMs === 0) this.velocity = kept;
    return { end: end.plus(moving.times(real(this.dt - real(this.dt * share)))), hit: true };
  }

  /**
   * @param {Vector} velocity
   * @param {Vector} final
   */
  move(velocity, final) {
    let { end, hit } = this.slide(this.origin, velocity, final);
    if (hit && (height(this.velocity) <= 0 || this.isFloorWithin(STEP_HEIGHT))) {
      // A move that is stopped is tried again as a step: up, along and back down.
      const raised = this.origin.plus(UP.times(STEP_HEIGHT));
      const along = this.slide(raised, velocity, final).end;
      const down = this.sweep(along, along.minus(UP.times(height(raised.minus(this.origin)))));
      if (down.share < 1) this.velocity = clip(this.velocity);
      end = down.end;
    }
    this.origin = end;
  }

  /** Rounds to whole units a second, halves to even. It is why jumps are higher at 125 fps. */
  snapVelocity() {
    const { x, y, z } = this.velocity;
    this.velocity = new Vector([x, y, z].map((part) => round(part / UNIT) * UNIT));
  }
}

serve(HELLO, (world, start, cvars) => new Player(world, start, cvars));
