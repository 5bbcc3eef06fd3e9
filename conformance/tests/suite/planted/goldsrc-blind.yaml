# Faults in the GoldSrc starter port, written and labelled by a model that had read only the manual.
starter: goldsrc.py
faults:
  gravity-827:
    constant: [sv_gravity, 827]
    edits:
      - ["cvars[\"sv_gravity\"]", "827"]
      - ["        \"sv_gravity\",\n", ""]
  accelerate-5.5:
    constant: [sv_accelerate, 5.5]
    edits:
      - ["cvars[\"sv_accelerate\"]", "5.5"]
      - ["        \"sv_accelerate\",\n", ""]
  airaccelerate-7.3:
    constant: [sv_airaccelerate, 7.3]
    edits:
      - ["cvars[\"sv_airaccelerate\"]", "7.3"]
      - ["        \"sv_airaccelerate\",\n", ""]
  friction-3.87:
    constant: [sv_friction, 3.87]
    edits:
      - ["cvars[\"sv_friction\"]", "3.87"]
      - ["        \"sv_friction\",\n", ""]
  friction-6:
    constant: [sv_friction, 6]
    edits:
      - ["cvars[\"sv_friction\"]", "6"]
      - ["        \"sv_friction\",\n", ""]
  edgefriction-1.55:
    constant: [edgefriction, 1.55]
    edits:
      - ["cvars[\"edgefriction\"]", "1.55"]
      - ["        \"edgefriction\",\n", ""]
  stopspeed-100:
    constant: [sv_stopspeed, 100]
    edits:
      - ["cvars[\"sv_stopspeed\"]", "100"]
      - ["        \"sv_stopspeed\",\n", ""]
  stepsize-15.5:
    constant: [sv_stepsize, 15.5]
    edits:
      - ["cvars[\"sv_stepsize\"]", "15.5"]
      - ["        \"sv_stepsize\",\n", ""]
  jump-281:
    constant: [phys_jump_speed, 281]
    edits:
      - ["math.sqrt(2 * 800 * 45)", "281"]
  air-cap-34:
    constant: [phys_air_cap, 34]
    edits:
      - ["AIR_CAP = 30", "AIR_CAP = 34"]
  duck-0.4:
    constant: [phys_duck_scale, 0.4]
    edits:
      - ["real(0.333)", "real(0.4)"]
  reach-3.2:
    constant: [phys_ground_reach, 3.2]
    edits:
      - ["GROUND_REACH = 2 ", "GROUND_REACH = 3.2 "]
  safe-fall-580:
    constant: [phys_safe_fall_speed, 580]
    edits:
      - ["SAFE_FALL_SPEED = 500", "SAFE_FALL_SPEED = 580"]
  damage-1.0:
    constant: [phys_fall_damage_scale, 1.0]
    edits:
      - ["FALL_DAMAGE_SCALE = 1.25", "FALL_DAMAGE_SCALE = 1.0"]
  stamina-1100:
    constant: [phys_stamina_ms, 1100]
    edits:
      - ["1315.7894287109375", "1100.0"]
  penalty-19.7:
    constant: [phys_stamina_penalty, 19.7]
    edits:
      - ["STAMINA_PENALTY = 19", "STAMINA_PENALTY = 19.7"]
  threshold-1.31:
    constant: [phys_overspeed_threshold, 1.31]
    edits:
      - ["real(1.2)", "real(1.31)"]
  factor-0.9:
    constant: [phys_overspeed_factor, 0.9]
    edits:
      - ["OVERSPEED_FACTOR = 0.8", "OVERSPEED_FACTOR = 0.9"]
  fixed-64hz:
    mistake: render-step
    edits:
      - ["real(msec * 0.001)", "1 / 64"]
  fixed-90hz:
    mistake: render-step
    edits:
      - ["        self.dt = real(msec * 0.001)\n", "        msec = 1000 / 90\n        self.dt = real(msec / 1000)\n"]
      - ["self.duck_ms - msec", "self.duck_ms - round(msec)"]
  one-gravity:
    mistake: gravity-once
    edits:
      - ["        self.apply_half_gravity()\n        # A jump comes before friction", "        # A jump comes before friction"]
      - ["        self.limit_velocity()\n        self.apply_half_gravity()\n", "        self.limit_velocity()\n"]
      - ["STAMINA_MS\n        self.apply_half_gravity()\n", "STAMINA_MS\n"]
      - - "            self.fly()\n"
        - "            self.velocity = self.velocity.raised(-self.gravity * self.dt)\n            self.limit_velocity()\n            self.fly()\n"
  keys-per-axis:
    mistake: diagonal-faster
    edits:
      - - "        if self.keys.length() > self.speed_cap:\n            self.keys *= real(self.speed_cap / self.keys.length())\n"
        - "        self.keys = Vector(max(-self.speed_cap, min(key, self.speed_cap)) for key in self.keys)\n"
      - ["min(wanted.length(), self.speed_cap)", "wanted.length()"]
  friction-first:
    mistake: friction-before-jump
    edits:
      - ["            self.apply_friction()\n", ""]
      - - "        # A jump comes before friction"
        - "        if self.on_ground:\n            self.velocity = self.velocity.with_z(0)\n            self.apply_friction()\n        # A jump comes before friction"
  capped-wish:
    mistake: air-cap-twice
    edits:
      - ["        gain = real(real(self.air_acc", "        speed = min(speed, AIR_CAP)\n        gain = real(real(self.air_acc"]
  no-edge:
    mistake: no-edge-friction
    also: [edgefriction]
    edits:
      - ["        if self.is_near_edge(speed):\n            friction = real(friction * self.edge_friction)\n", ""]
  stamina-by-dt:
    mistake: stamina-per-second
    edits:
      - ["self.velocity *= self.stamina_share()", "self.velocity *= self.stamina_share() ** (self.dt / 0.01)"]
  hop-cap-xy:
    mistake: flat-bhop-cap
    edits:
      - ["self.speed_cap), self.velocity.length()", "self.speed_cap), math.hypot(self.velocity.x, self.velocity.y)"]
  friction-after-keys:
    mistake: accelerate-before-friction
    edits:
      - ["            self.apply_friction()\n", ""]
      - - "        self.accelerate(direction, speed, real(real(self.ground_acceleration * self.dt) * speed))\n"
        - "        self.accelerate(direction, speed, real(real(self.ground_acceleration * self.dt) * speed))\n        self.apply_friction()\n"
  friction-after-walk:
    mistake: accelerate-before-friction
    edits:
      - ["            self.apply_friction()\n", ""]
      - ["            self.walk()\n", "            self.walk()\n            self.apply_friction()\n"]
  clamp-in-accelerate:
    mistake: speed-cap
    edits:
      - - "            self.velocity += direction * min(gain, room)\n"
        - "            self.velocity += direction * min(gain, room)\n            flat = math.hypot(self.velocity.x, self.velocity.y)\n            if flat > 345 * UNIT:\n                self.velocity = (self.velocity * (345 * UNIT / flat)).with_z(self.velocity.z)\n"
  clamp-magnitude:
    mistake: speed-cap
    edits:
      - - "\n    def read_input("
        - "        if self.velocity.length() > 640 * UNIT:\n            self.velocity = self.velocity.direction() * (640 * UNIT)\n\n    def read_input("
  hop-while-held:
    mistake: auto-hop
    edits:
      - [" and not self.jump_held and ", " and "]
  landing-rearms-jump:
    mistake: auto-hop
    edits:
      - ["                self.end_fall()\n", "                self.end_fall()\n                self.jump_held = False\n"]
  stick-2mps:
    mistake: stick-velocity
    edits:
      - - "\n    def read_input("
        - "        if self.on_ground:\n            self.velocity = self.velocity.with_z(-78.74 * UNIT)\n\n    def read_input("
  stick-after-walk:
    mistake: stick-velocity
    edits:
      - - "            self.walk()\n"
        - "            self.walk()\n            self.velocity = self.velocity.with_z(-12 * UNIT)  # Keeps contact.\n"
      - - "        if self.on_ground:\n            self.velocity = self.velocity.with_z(0)\n\n    def read_input("
        - "        if self.on_ground:\n            self.velocity = self.velocity.with_z(-12 * UNIT)\n\n    def read_input("
  grounded-from-last-move:
    mistake: stale-ground
    edits:
      - ["        self.find_ground()\n        # Standing up", "        # Standing up"]
  was-grounded:
    mistake: stale-ground
    edits:
      - ["        self.duck_ms = 0\n", "        self.duck_ms = 0\n        self.was_grounded = False\n"]
      - - "        # Standing up"
        - "        self.on_ground, self.was_grounded = self.was_grounded and self.on_ground, self.on_ground\n        # Standing up"
  spawn-frame:
    mistake: settling-tick
    edits:
      - ["        self.duck_ms = 0\n", "        self.duck_ms = 0\n        self.settled = False\n"]
      - - "        self.events = []\n"
        - "        self.events = []\n        if not self.settled:\n            self.settled = True\n            self.find_ground()\n            return\n"
  input-locked-first:
    mistake: settling-tick
    edits:
      - ["        self.duck_ms = 0\n", "        self.duck_ms = 0\n        self.frames = 0\n"]
      - - "        self.events = []\n"
        - "        self.events = []\n        self.frames += 1\n        if self.frames == 1:\n            command = {**command, \"forward\": 0, \"right\": 0, \"up\": 0, \"jump\": False, \"duck\": False}\n"
  gap-zero:
    mistake: no-trace-gap
    edits:
      - ["GAP = UNIT / 32", "GAP = 0.0"]
  feet-on-floor:
    mistake: no-trace-gap
    edits:
      - - "                self.origin = below.end\n"
        - "                floor = round(below.end.z / UNIT) * UNIT  # Floors are at whole units.\n                self.origin = below.end.with_z(floor if abs(floor - below.end.z) < 0.05 * UNIT else below.end.z)\n"
  duck-keeps-feet:
    mistake: duck-from-the-feet
    edits:
      - ["        if not self.on_ground:\n            return\n        self.origin = place =", "        self.origin = place ="]
      - - "self.origin.raised(DUCK_DROP) if self.on_ground else self.origin"
        - "self.origin.raised(DUCK_DROP) if self.ducked else self.origin"
  duck-after-jump:
    mistake: jump-before-unduck
    edits:
      - ["        self.duck(command[\"duck\"])\n", ""]
      - ["    self.jump()\n", "    self.jump()\n        self.duck(command[\"duck\"])\n"]
  slide-keeps-velocity:
    mistake: velocity-not-clipped
    edits:
      - - "        if not has_moved:\n            self.velocity = ZERO\n"
        - "        self.velocity = entry  # Only the position is corrected.\n"
  ground-on-touch:
    mistake: ground-by-contact
    also: [phys_ground_reach]
    edits:
      - ["self.origin.raised(-GROUND_REACH)", "self.origin.raised(-0.05 * UNIT)"]
  metres:
    slip: unit
    also: [wrong-precision]
    edits:
      - ["UNIT = 1.0\n", "UNIT = 0.0254\n"]
      - ["    \"unit\": UNIT,\n", ""]
  y-up:
    slip: axes
    edits:
      - - "class Player:\n"
        - "def inward(v):\n    x, y, z = v\n    return [z, x, y]\n\n\ndef outward(v):\n    x, y, z = v\n    return [y, z, x]\n\n\nclass Player:\n"
      - ["grown(brush, half_height) for", "grown({k: inward(brush[k]) for k in (\"min\", \"max\")}, half_height) for"]
      - ["Vector(value) if", "Vector(inward(value)) if"]
      - - "        return {name: getattr(self, name) for name in HELLO[\"fields\"]}\n"
        - "        state = {name: getattr(self, name) for name in HELLO[\"fields\"]}\n        return {**state, \"origin\": outward(self.origin), \"velocity\": outward(self.velocity)}\n"
      - ["\"vector\": self.velocity", "\"vector\": outward(self.velocity)"]
  radians:
    slip: radians
    edits:
      - ["real(degrees * (math.pi / 180))", "real(degrees)"]
      - ["real(yaw - 360) if yaw > 180 else yaw", "yaw"]
  turns-right:
    slip: yaw-sign
    also: [wrong-precision]
    edits:
      - ["        yaw = command[\"yaw\"]\n", "        yaw = command[\"yaw\"]\n        yaw = -yaw % 360\n"]
  strafes-left:
    slip: strafe-sign
    edits:
      - ["vector(sine, -cosine, 0)", "vector(-sine, cosine, 0)"]
  origin-at-feet:
    slip: origin
    also: [wrong-precision]
    edits:
      - - "\n    def state("
        - "        if \"origin\" in state:\n            self.origin = self.origin.raised(DUCKED_HALF_HEIGHT if self.ducked else STANDING_HALF_HEIGHT)\n\n    def state("
      - - "        return {name: getattr(self, name) for name in HELLO[\"fields\"]}\n"
        - "        state = {name: getattr(self, name) for name in HELLO[\"fields\"]}\n        return {**state, \"origin\": self.origin.raised(-(DUCKED_HALF_HEIGHT if self.ducked else STANDING_HALF_HEIGHT))}\n"
  air-drag:
    edits:
      - - "    def fly(self) -> None:\n"
        - "    def fly(self) -> None:\n        self.velocity = (self.velocity * (1 - 0.25 * self.dt)).with_z(self.velocity.z)\n"
  jump-cut:
    edits:
      - - "        # A jump comes before friction"
        - "        if self.jump_held and not command[\"jump\"] and self.velocity.z > 0:\n            self.velocity = self.velocity.with_z(self.velocity.z * 0.8)\n        # A jump comes before friction"
  slow-backpedal:
    edits:
      - - "        self.accelerate(direction, speed, real(real(self.ground_acceleration * self.dt) * speed))\n"
        - "        if self.keys.x < 0:\n            speed *= 0.75\n        self.accelerate(direction, speed, real(real(self.ground_acceleration * self.dt) * speed))\n"
  landing-slows:
    edits:
      - - "        if self.fall_speed > SAFE"
        - "        if self.fall_speed > 200 * UNIT:\n            self.velocity = (self.velocity * 0.85).with_z(self.velocity.z)\n        if self.fall_speed > SAFE"
ports:
  - [accelerate-5.5]
  - [friction-after-keys, origin-at-feet, stopspeed-100, penalty-19.7]
  - [gap-zero, airaccelerate-7.3, spawn-frame]
  - [slide-keeps-velocity, friction-6, fixed-64hz, clamp-magnitude, capped-wish]
  - [factor-0.9, duck-keeps-feet, y-up, stepsize-15.5, no-edge, radians]
  - [air-drag, turns-right, input-locked-first]
  - [landing-rearms-jump, was-grounded, friction-after-walk, stick-after-walk]
  - [stamina-by-dt, duck-0.4, edgefriction-1.55, safe-fall-580, keys-per-axis]
  - [metres, hop-while-held, clamp-in-accelerate, air-cap-34, ground-on-touch, stamina-1100]
  - [gravity-827, stick-2mps]
  - [friction-first, threshold-1.31, duck-after-jump, reach-3.2, fixed-90hz, damage-1.0]
  - [jump-cut, safe-fall-580, spawn-frame, feet-on-floor, duck-keeps-feet, no-edge]
  - [one-gravity, hop-cap-xy, strafes-left, clamp-magnitude, friction-3.87]
  - [jump-281, grounded-from-last-move, hop-cap-xy, strafes-left]
  - [stepsize-15.5, was-grounded, one-gravity, fixed-90hz, clamp-in-accelerate]
  - [edgefriction-1.55, air-cap-34, threshold-1.31, duck-0.4]
  - [keys-per-axis]
  - [slow-backpedal, friction-after-keys, stick-2mps]
  - [damage-1.0, friction-3.87, gravity-827, input-locked-first]
  - [ground-on-touch, friction-after-walk, hop-while-held]
  - [feet-on-floor, radians]
  - [capped-wish, factor-0.9, stick-after-walk, stamina-by-dt]
  - [jump-281, fixed-64hz, y-up]
  - [landing-slows, landing-rearms-jump]
  - [grounded-from-last-move, slide-keeps-velocity, friction-6, stopspeed-100, friction-first, turns-right]
  - [stamina-1100, penalty-19.7]
  - [origin-at-feet, duck-after-jump]
  - [accelerate-5.5, metres]
  - [reach-3.2, penalty-19.7, stick-after-walk, friction-3.87, hop-cap-xy]
  - [air-drag, gap-zero, stepsize-15.5, y-up]
  - [friction-first, airaccelerate-7.3, grounded-from-last-move, landing-rearms-jump, fixed-64hz]
  - [fixed-90hz, no-edge, radians, slide-keeps-velocity, stopspeed-100, hop-while-held]
  - [stamina-by-dt, duck-0.4]
  - [ground-on-touch]
  - [keys-per-axis, duck-keeps-feet, clamp-magnitude, friction-6, strafes-left]
  - [jump-cut, gap-zero, air-cap-34, threshold-1.31, stick-2mps, friction-after-walk]
  - [capped-wish, input-locked-first, metres]
  - [reach-3.2, feet-on-floor, spawn-frame, accelerate-5.5]
  - [was-grounded, origin-at-feet, friction-after-keys, one-gravity, clamp-in-accelerate]
  - [duck-after-jump, gravity-827, turns-right, damage-1.0, airaccelerate-7.3]
  - [safe-fall-580, factor-0.9]
  - [slow-backpedal, jump-281, spawn-frame, duck-keeps-feet]
  - [edgefriction-1.55]
  - [stamina-1100]
  - [metres, no-edge, grounded-from-last-move]
  - [strafes-left, stamina-1100, feet-on-floor, origin-at-feet, was-grounded, stepsize-15.5]
  - [one-gravity, safe-fall-580, landing-rearms-jump, reach-3.2]
  - [landing-slows, friction-after-keys, gap-zero]
  - [clamp-in-accelerate, slide-keeps-velocity, threshold-1.31]
  - [friction-3.87, friction-first, hop-while-held]
