# Faults in the Quake 3 starter port, written and labelled by a model that had read only the manual.
starter: quake3.py
faults:
  speed-300:
    constant: [g_speed, 300]
    edits:
      - ["int(cvars[\"g_speed\"])", "300"]
      - ["\"g_speed\", ", ""]
  speed-331:
    constant: [g_speed, 331]
    edits:
      - ["int(cvars[\"g_speed\"])", "331"]
      - ["\"g_speed\", ", ""]
  gravity-772:
    constant: [g_gravity, 772]
    edits:
      - ["int(cvars[\"g_gravity\"])", "772"]
      - ["\"g_gravity\", ", ""]
  gravity-981:
    constant: [g_gravity, 981]
    edits:
      - ["int(cvars[\"g_gravity\"])", "981"]
      - ["\"g_gravity\", ", ""]
  friction-4:
    constant: [phys_friction, 4]
    edits:
      - ["\nFRICTION = 6", "\nFRICTION = 4"]
  friction-6.2:
    constant: [phys_friction, 6.2]
    edits:
      - ["\nFRICTION = 6", "\nFRICTION = 6.2"]
  friction-7.65:
    constant: [phys_friction, 7.65]
    edits:
      - ["\nFRICTION = 6", "\nFRICTION = 7.65"]
  accel-9.6:
    constant: [phys_ground_accel, 9.6]
    edits:
      - ["\nGROUND_ACCELERATION = 10", "\nGROUND_ACCELERATION = 9.6"]
  accel-14:
    constant: [phys_ground_accel, 14]
    edits:
      - ["\nGROUND_ACCELERATION = 10", "\nGROUND_ACCELERATION = 14"]
  air-accel-0.83:
    constant: [phys_air_accel, 0.83]
    edits:
      - ["\nAIR_ACCELERATION = 1", "\nAIR_ACCELERATION = 0.83"]
  air-accel-2:
    constant: [phys_air_accel, 2]
    edits:
      - ["\nAIR_ACCELERATION = 1", "\nAIR_ACCELERATION = 2"]
  stop-75:
    constant: [phys_stop_speed, 75]
    edits:
      - ["\nSTOP_SPEED = 100", "\nSTOP_SPEED = 75"]
  stop-118.5:
    constant: [phys_stop_speed, 118.5]
    edits:
      - ["\nSTOP_SPEED = 100", "\nSTOP_SPEED = 118.5"]
  jump-261.5:
    constant: [phys_jump_speed, 261.5]
    edits:
      - ["\nJUMP_SPEED = 270", "\nJUMP_SPEED = 261.5"]
  jump-310:
    constant: [phys_jump_speed, 310]
    edits:
      - ["\nJUMP_SPEED = 270", "\nJUMP_SPEED = 310"]
  duck-0.29:
    constant: [phys_duck_factor, 0.29]
    edits:
      - ["\nDUCKED_SHARE = 0.25", "\nDUCKED_SHARE = 0.29"]
  duck-0.5:
    constant: [phys_duck_factor, 0.5]
    edits:
      - ["\nDUCKED_SHARE = 0.25", "\nDUCKED_SHARE = 0.5"]
  overclip-1.03:
    constant: [phys_overclip, 1.03]
    edits:
      - ["real(1.001)", "real(1.03)"]
  fixed-50hz:
    mistake: render-step
    edits:
      - ["real(command[\"msec\"] * real(0.001))", "0.02"]
  fixed-165hz:
    mistake: render-step
    edits:
      - ["real(command[\"msec\"] * real(0.001))", "real(1 / 165)"]
      - ["self.landing_ms - command[\"msec\"]", "self.landing_ms - 1000 / 165"]
  euler-gravity:
    mistake: gravity-once
    edits:
      - ["        self.move((self.velocity + after) * 0.5, after)\n", "        self.move(after, after)\n"]
  gravity-last:
    mistake: gravity-once
    edits:
      - - "        self.move((self.velocity + after) * 0.5, after)\n"
        - "        self.move(self.velocity, self.velocity)\n        self.velocity -= UP * real(self.gravity * self.dt)\n"
  no-snap:
    mistake: no-velocity-snap
    edits:
      - ["round(part / UNIT) * UNIT", "part"]
  snap-int:
    mistake: snap-truncates
    edits:
      - ["round(part / UNIT)", "int(part / UNIT)"]
  snap-half-up:
    mistake: snap-ties-away
    edits:
      - ["round(part / UNIT)", "int(part / UNIT + (0.5 if part > 0 else -0.5))"]
  float-angles:
    mistake: raw-angles
    edits:
      - ["round(degrees * TURN / 360)", "(degrees * TURN / 360)"]
  keys-unnormalised:
    mistake: diagonal-faster
    edits:
      - ["scale = real(self.run_speed * max(abs(forward), abs(right), abs(up)) / keys)", "scale = real(self.run_speed / FULL_KEY)"]
  friction-first:
    mistake: friction-before-jump
    edits:
      - ["        self.apply_friction()\n", ""]
      - ["        # A jump comes before friction", "        self.apply_friction()\n        # A jump comes before friction"]
  friction-after-keys:
    mistake: accelerate-before-friction
    edits:
      - ["        self.apply_friction()\n", "        if not self.on_ground:\n            self.apply_friction()\n"]
      - - "        self.accelerate(direction, speed, GROUND_ACCELERATION)\n"
        - "        self.accelerate(direction, speed, GROUND_ACCELERATION)\n        self.apply_friction()\n"
  friction-ends-walk:
    mistake: accelerate-before-friction
    edits:
      - ["        self.apply_friction()\n", ""]
      - ["        if any(level(self.velocity)):\n", "        self.apply_friction()\n        if any(level(self.velocity)):\n"]
  clamp-in-accelerate:
    mistake: speed-cap
    edits:
      - - "            self.velocity += direction * min(real(real(rate * self.dt) * speed), room)\n"
        - "            self.velocity += direction * min(real(real(rate * self.dt) * speed), room)\n        flat = level(self.velocity)\n        if flat.length() > 385 * UNIT:\n            self.velocity = flat.direction() * (385 * UNIT) + UP * height(self.velocity)\n"
  clamp-magnitude:
    mistake: speed-cap
    edits:
      - - "        self.snap_velocity()\n"
        - "        if self.velocity.length() > 560 * UNIT:\n            self.velocity = self.velocity.direction() * (560 * UNIT)\n        self.snap_velocity()\n"
  hop-while-held:
    mistake: auto-hop
    edits:
      - ["        if self.on_ground and self.jump_held:\n            up = 0\n        elif", "        if"]
  hop-rearms-in-air:
    mistake: auto-hop
    edits:
      - ["self.jump_held and up >= JUMP_KEY", "self.jump_held and up >= JUMP_KEY and height(self.velocity) > 0"]
  stick-2mps:
    mistake: stick-velocity
    also: [landing-clears-fall]
    edits:
      - - "        self.landing_ms = max("
        - "        if self.on_ground and height(self.velocity) < 0:\n            self.velocity = level(self.velocity)\n        self.landing_ms = max("
      - - "        self.snap_velocity()\n"
        - "        if self.on_ground:\n            self.velocity = level(self.velocity) - UP * (78.74 * UNIT)\n        self.snap_velocity()\n"
  stick-in-walk:
    mistake: stick-velocity
    also: [landing-clears-fall, slope-slows-walk]
    edits:
      - - "        self.velocity = clip(self.velocity).direction() * self.velocity.length()\n"
        - "        self.velocity = level(self.velocity)\n"
      - - "            self.move(self.velocity, self.velocity)\n"
        - "            self.move(self.velocity, self.velocity)\n        self.velocity = level(self.velocity) - UP * (20 * UNIT)  # Keeps contact.\n"
  grounded-from-last-move:
    mistake: stale-ground
    edits:
      - - "        self.fall_speed = -height(self.velocity)\n        self.find_ground()\n"
        - "        self.fall_speed = -height(self.velocity)\n"
  was-grounded:
    mistake: stale-ground
    edits:
      - ["        self.pitch_offset = 0\n", "        self.pitch_offset = 0\n        self.was_grounded = False\n"]
      - - "        self.landing_ms = max("
        - "        self.on_ground, self.was_grounded = self.was_grounded and self.on_ground, self.on_ground\n        self.landing_ms = max("
  spawn-frame:
    mistake: settling-tick
    edits:
      - ["        self.pitch_offset = 0\n", "        self.pitch_offset = 0\n        self.spawned = False\n"]
      - - "        self.events = []\n"
        - "        self.events = []\n        if not self.spawned:\n            self.spawned = True\n            return\n"
  input-locked-first:
    mistake: settling-tick
    edits:
      - ["        self.pitch_offset = 0\n", "        self.pitch_offset = 0\n        self.frames = 0\n"]
      - - "        forward, right, up = command[\"forward\"], command[\"right\"], command[\"up\"]\n"
        - "        forward, right, up = command[\"forward\"], command[\"right\"], command[\"up\"]\n        self.frames += 1\n        if self.frames == 1:\n            forward = right = up = 0\n"
  gap-zero:
    mistake: no-trace-gap
    edits:
      - ["GAP = 0.125 * UNIT", "GAP = 0.0"]
  feet-on-floor:
    mistake: no-trace-gap
    edits:
      - - "        self.snap_velocity()\n"
        - "        if self.on_ground:\n            self.origin = level(self.origin) + UP * (self.floor + FEET)\n        self.snap_velocity()\n"
  land-zeroes-vz:
    mistake: landing-clears-fall
    edits:
      - - "            self.landing_ms = LANDING_MS\n"
        - "            self.landing_ms = LANDING_MS\n        if self.on_ground and height(self.velocity) < 0:\n            self.velocity = level(self.velocity)\n"
  plain-projection:
    mistake: overclip-one
    also: [phys_overclip]
    edits:
      - ["real(along * OVERCLIP if along < 0 else along / OVERCLIP)", "along"]
  ground-on-touch:
    mistake: ground-by-contact
    edits:
      - ["self.is_floor_within(GROUND_REACH)", "self.is_floor_within(0.001 * UNIT)"]
  metres:
    slip: unit
    also: [wrong-precision]
    edits:
      - ["UNIT = 1.0 ", "UNIT = 0.0254 "]
      - ["    \"unit\": UNIT,\n", ""]
  y-up:
    slip: axes
    also: [wrong-precision]
    edits:
      - ["{\"forward\": \"+x\", \"right\": \"-y\", \"up\": \"+z\"}", "{\"forward\": \"-z\", \"right\": \"+x\", \"up\": \"+y\"}"]
      - ["    \"axes\": AXES,\n", ""]
  radians:
    slip: radians
    edits:
      - ["        pitch, yaw = (", "        pitch, yaw = math.degrees(pitch), math.degrees(yaw)\n        pitch, yaw = ("]
  turns-right:
    slip: yaw-sign
    edits:
      - ["sine_and_cosine(wrapped(yaw))", "sine_and_cosine(wrapped(-yaw))"]
  strafes-left:
    slip: strafe-sign
    edits:
      - ["self.ahead * forward + self.aside * right", "self.ahead * forward - self.aside * right"]
  origin-at-feet:
    slip: origin
    also: [wrong-precision]
    edits:
      - ["FEET = 24 * UNIT", "FEET = 0 * UNIT"]
  air-drag:
    edits:
      - - "        self.accelerate(*self.wish(forward, right, up), AIR_ACCELERATION)\n"
        - "        self.velocity -= level(self.velocity) * (0.7 * self.dt)\n        self.accelerate(*self.wish(forward, right, up), AIR_ACCELERATION)\n"
  heavy-fall:
    edits:
      - - "        # The move has half"
        - "        if height(self.velocity) < 0:\n            self.velocity -= UP * (0.6 * self.gravity * self.dt)\n        # The move has half"
  slow-backpedal:
    edits:
      - - "        self.accelerate(direction, speed, GROUND_ACCELERATION)\n"
        - "        if forward < 0:\n            speed *= 0.7\n        self.accelerate(direction, speed, GROUND_ACCELERATION)\n"
  air-jump:
    edits:
      - - "        if self.on_ground:\n            self.walk("
        - "        if self.on_ground:\n            self.air_jumps = 1\n        elif up >= JUMP_KEY and not self.jump_held and self.air_jumps and height(self.velocity) < 0:\n            self.air_jumps = 0\n            self.jump()\n        if self.on_ground:\n            self.walk("
      - ["        self.pitch_offset = 0\n", "        self.pitch_offset = 0\n        self.air_jumps = 0\n"]
ports:
  - [gap-zero, friction-first, stick-2mps, duck-0.5, clamp-magnitude, friction-7.65]
  - [jump-261.5, gravity-last, air-accel-2, metres]
  - [gravity-772, air-accel-0.83, feet-on-floor, fixed-50hz, grounded-from-last-move]
  - [strafes-left, ground-on-touch]
  - [friction-after-keys, friction-6.2, fixed-165hz, speed-300, input-locked-first]
  - [air-drag, jump-310, clamp-in-accelerate, radians, origin-at-feet]
  - [speed-331]
  - [friction-ends-walk]
  - [euler-gravity]
  - [hop-while-held, accel-14, keys-unnormalised, was-grounded, stick-in-walk]
  - [stop-118.5, gravity-981, snap-int]
  - [heavy-fall, hop-rearms-in-air]
  - [spawn-frame, friction-4, no-snap, turns-right]
  - [float-angles, duck-0.29, plain-projection]
  - [accel-9.6, overclip-1.03, stop-75, land-zeroes-vz, feet-on-floor, spawn-frame]
  - [friction-after-keys, keys-unnormalised, air-accel-2, gravity-981, accel-14]
  - [snap-half-up, y-up]
  - [slow-backpedal, fixed-165hz, strafes-left, ground-on-touch, air-accel-0.83, no-snap]
  - [metres, stop-75, hop-while-held, gap-zero, snap-int]
  - [stop-118.5]
  - [float-angles, origin-at-feet, jump-261.5, grounded-from-last-move]
  - [plain-projection, gravity-last, speed-331, jump-310, radians, fixed-50hz]
  - [overclip-1.03, duck-0.29, friction-first]
  - [air-jump, euler-gravity, clamp-in-accelerate, friction-6.2, y-up, accel-9.6]
  - [clamp-magnitude, friction-ends-walk, stick-2mps]
  - [hop-rearms-in-air, snap-half-up]
  - [stick-in-walk, speed-300, gap-zero]
  - [gravity-772, land-zeroes-vz, was-grounded, friction-4]
  - [input-locked-first, friction-7.65, turns-right, origin-at-feet]
  - [air-drag, duck-0.5, overclip-1.03]
  - [spawn-frame, hop-while-held, euler-gravity, stop-118.5]
  - [jump-310, friction-first]
  - [clamp-in-accelerate, metres, hop-rearms-in-air, fixed-165hz, keys-unnormalised]
  - [grounded-from-last-move, feet-on-floor, accel-9.6, gravity-last]
  - [strafes-left, gravity-981, friction-after-keys, jump-261.5]
  - [heavy-fall]
  - [turns-right, fixed-50hz, was-grounded]
  - [float-angles, input-locked-first, land-zeroes-vz, speed-331, snap-half-up]
  - [ground-on-touch, friction-7.65, snap-int]
  - [duck-0.29, stick-2mps, speed-300, friction-4, gravity-772, stop-75]
  - [y-up, stick-in-walk, friction-ends-walk, air-accel-0.83]
  - [slow-backpedal, radians]
  - [no-snap, friction-6.2]
  - [duck-0.5, accel-14]
  - [air-accel-2, land-zeroes-vz, euler-gravity, was-grounded]
  - [plain-projection, clamp-magnitude, friction-ends-walk]
  - [air-accel-0.83, hop-while-held, turns-right]
  - [air-jump, clamp-in-accelerate, friction-6.2, input-locked-first, gap-zero, strafes-left]
  - [stick-2mps, gravity-772, accel-9.6, friction-4, snap-half-up]
  - [ground-on-touch, radians, y-up, gravity-last, duck-0.29, spawn-frame]
