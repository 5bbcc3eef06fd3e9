# Faults as edits to the text of the GoldSrc starter port. Each edit's first text must be there once.
starter: goldsrc.py
faults:
  gravity: { constant: [sv_gravity, 600], edits: [['cvars["sv_gravity"]', "600"]] }
  accel: { constant: [sv_accelerate, 10], edits: [['cvars["sv_accelerate"]', "10"]] }
  air-accel: { constant: [sv_airaccelerate, 100], edits: [['cvars["sv_airaccelerate"]', "100"]] }
  air-accel-low: { constant: [sv_airaccelerate, 7.3], edits: [['cvars["sv_airaccelerate"]', "7.3"]] }
  friction: { constant: [sv_friction, 6], edits: [['cvars["sv_friction"]', "6"]] }
  edge: { constant: [edgefriction, 3], edits: [['cvars["edgefriction"]', "3"]] }
  stop-speed: { constant: [sv_stopspeed, 100], edits: [['cvars["sv_stopspeed"]', "100"]] }
  step: { constant: [sv_stepsize, 12.5], edits: [['cvars["sv_stepsize"]', "12.5"]] }
  limit: { constant: [sv_maxvelocity, 3500], edits: [['cvars["sv_maxvelocity"]', "3500"]] }
  speed: { constant: [sv_maxspeed, 221], edits: [['cvars["sv_maxspeed"]', "221"]] }
  air-cap: { constant: [phys_air_cap, 45], edits: [["AIR_CAP = 30", "AIR_CAP = 45"]] }
  jump: { constant: [phys_jump_speed, 301.99], edits: [["2 * 800 * 45", "2 * 800 * 57"]] }
  duck: { constant: [phys_duck_scale, 0.5], edits: [["real(0.333)", "0.5"]] }
  reach: { constant: [phys_ground_reach, 4], edits: [["GROUND_REACH = 2", "GROUND_REACH = 4"]] }
  lift-off: { constant: [phys_lift_off_speed, 140], edits: [["LIFT_OFF_SPEED = 180", "LIFT_OFF_SPEED = 140"]] }
  hop-cap: { constant: [phys_overspeed_threshold, 1.45], edits: [["real(1.2)", "1.45"]] }
  hop-factor:
    constant: [phys_overspeed_factor, 0.9]
    edits: [["OVERSPEED_FACTOR = 0.8", "OVERSPEED_FACTOR = 0.9"]]
  stamina-time: { constant: [phys_stamina_ms, 1000], edits: [["1315.7894287109375", "1000.0"]] }
  penalty: { constant: [phys_stamina_penalty, 12], edits: [["PENALTY = 19", "PENALTY = 12"]] }
  safe-fall: { constant: [phys_safe_fall_speed, 580], edits: [["FALL_SPEED = 500", "FALL_SPEED = 580"]] }
  damage: { constant: [phys_fall_damage_scale, 1], edits: [["SCALE = 1.25", "SCALE = 1"]] }

  fixed-step: { mistake: render-step, edits: [["real(msec * 0.001)", "1 / 64"]] }
  gravity-first:
    mistake: gravity-once
    edits:
      - ["        self.limit_velocity()\n        self.apply_half_gravity()\n", "        self.limit_velocity()\n"]
      - ["self.dt) * 0.5)", "self.dt))"]
  diagonal:
    mistake: diagonal-faster
    edits:
      - ["if self.keys.length() > self.speed_cap:", "if max(map(abs, self.keys)) > self.speed_cap:"]
      - ["self.speed_cap / self.keys.length()", "self.speed_cap / max(map(abs, self.keys))"]
      - ["min(wanted.length(), self.speed_cap)", "wanted.length()"]
  cap-twice:
    mistake: air-cap-twice
    edits: [["self.air_acceleration * speed)", "self.air_acceleration * min(speed, AIR_CAP))"]]
  friction-first:
    mistake: friction-before-jump
    edits:
      - ["            self.velocity = self.velocity.with_z(0)\n            self.apply_friction()\n", ""]
      - - "        # A jump comes before friction"
        - "        if self.on_ground:\n            self.velocity = self.velocity.with_z(0)\n            self.apply_friction()\n        #"
  no-edge: { mistake: no-edge-friction, edits: [["if self.is_near_edge(speed):", "if False:"]] }
  no-stamina: { mistake: stamina-per-second, edits: [["False, STAMINA_MS", "False, 0.0"]] }
  full-jumps: { mistake: stamina-per-second, edits: [["real(JUMP_SPEED * self.stamina_share())", "JUMP_SPEED"]] }
  level-cap:
    mistake: flat-bhop-cap
    edits: [["self.speed_cap), self.velocity.length()", "self.speed_cap), self.velocity.with_z(0).length()"]]
  no-gap: { mistake: no-trace-gap, edits: [["GAP = UNIT / 32", "GAP = 0.0"]] }
  not-clipped:
    mistake: velocity-not-clipped
    edits: [["        if not has_moved:\n            self.velocity = ZERO\n", "        self.velocity = entry\n"]]
  feet-stay:
    mistake: duck-from-the-feet
    edits:
      - ["        if not self.on_ground:\n            return\n", "        if not self.on_ground:\n            self.origin = self.origin.raised(-DUCK_DROP)\n            return\n"]
      - ["(DUCK_DROP) if self.on_ground else", "(DUCK_DROP) if self.on_ground or self.ducked else"]
  no-lift:
    mistake: duck-from-the-feet
    edits: [["(DUCK_DROP) if self.on_ground else", "(DUCK_DROP) if self.on_ground and self.ducked else"]]
  no-look:
    mistake: jump-before-unduck
    edits: [["self.in_duck = False\n        self.find_ground()\n", "self.in_duck = False\n"]]
  accelerate-first:
    mistake: accelerate-before-friction
    edits:
      - ["            self.apply_friction()\n            self.limit", "            self.limit"]
      - ["        if self.velocity.length() < LEAST_WALKING", "        self.apply_friction()\n        if self.velocity.length() < LEAST_WALKING"]
  auto-hop: { mistake: auto-hop, edits: [[" and not self.jump_held", ""]] }
  cap:
    mistake: speed-cap
    edits:
      - - "\n    def read_input"
        - "        if self.velocity.length() > 1000 * UNIT:\n            self.velocity = self.velocity.direction() * (1000 * UNIT)\n\n    def read_input"
  stick:
    mistake: stick-velocity
    edits: [["with_z(0)\n\n    def read_input", "with_z(-self.gravity * self.dt)\n\n    def read_input"]]
  stale: { mistake: stale-ground, edits: [["        self.find_ground()\n        # Standing", "        # Standing"]] }

  undeclared-metres: { slip: unit, edits: [["UNIT = 1.0", "UNIT = 0.0254"], ['"unit": UNIT', '"unit": 1']] }
  radians: { slip: radians, edits: [["real(degrees * (math.pi / 180))", "degrees"]] }
  strafe-sign: { slip: strafe-sign, edits: [["vector(sine, -cosine, 0)", "vector(-sine, cosine, 0)"]] }

  edge-further: { edits: [["EDGE_AHEAD = 16", "EDGE_AHEAD = 8"]] }
  quick-duck: { edits: [["DUCK_DONE_MS = 600", "DUCK_DONE_MS = 800"]] }
  pitch-slows: { edits: [['(command["pitch"])[1]).direction()', '(command["pitch"])[1])']] }
ports:
  - [step]
  - [level-cap]
  - [no-look]
  - [pitch-slows]
  - [hop-cap, reach]
  - [stamina-time, penalty]
  - [safe-fall, damage]
  - [cap-twice, air-accel]
  - [quick-duck, edge-further, accel]
  - [no-edge, friction, lift-off]
  - [gravity-first, gravity, jump]
  - [fixed-step, stop-speed, no-stamina]
  - [undeclared-metres, air-cap, auto-hop]
  - [radians, diagonal, speed, duck]
  - [accelerate-first, accel, edge, no-lift]
  - [cap, air-accel-low, full-jumps, hop-factor]
  - [strafe-sign, no-gap, step, friction-first]
  - [stale, limit, feet-stay, friction, jump]
  - [stick, not-clipped, cap-twice, gravity, stop-speed]
  - [gravity, accel, friction, air-accel, air-cap, speed]
  - [gravity-first, diagonal, friction-first, no-edge, no-stamina, auto-hop]
