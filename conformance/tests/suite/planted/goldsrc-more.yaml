# The same kinds of fault as in goldsrc.yaml, written in other ways and with other values.
starter: goldsrc.py
faults:
  gravity: { constant: [sv_gravity, 832], edits: [['cvars["sv_gravity"]', 'cvars["sv_gravity"] * 1.04']] }
  accel: { constant: [sv_accelerate, 5.5], edits: [["real(self.ground_acceleration * self.dt)", "real(5.5 * self.dt)"]] }
  air-accel: { constant: [sv_airaccelerate, 5], edits: [['cvars["sv_airaccelerate"]', 'cvars["sv_accelerate"]']] }
  friction: { constant: [sv_friction, 2.5], edits: [["friction = self.friction", "friction = 2.5"]] }
  edge: { constant: [edgefriction, 1.5], edits: [["friction * self.edge_friction", "friction * 1.5"]] }
  step: { constant: [sv_stepsize, 24], edits: [['cvars["sv_stepsize"]', "24"]] }
  speed: { constant: [sv_maxspeed, 280], edits: [['min(start["max_speed"] or math.inf, cvars["sv_maxspeed"])', "280"]] }
  air-cap: { constant: [phys_air_cap, 20], edits: [["min(speed, AIR_CAP), gain", "min(speed, 20 * UNIT), gain"]] }
  jump: { constant: [phys_jump_speed, 250], edits: [["math.sqrt(2 * 800 * 45)", "250"]] }
  no-hop-cap: { constant: [phys_overspeed_threshold, 0], edits: [["if 0 < limit < speed:", "if False:"]] }
  reach: { constant: [phys_ground_reach, 1], edits: [["raised(-GROUND_REACH)", "raised(-UNIT)"]] }

  fixed-step: { mistake: render-step, edits: [["real(msec * 0.001)", "real(0.01)"]] }
  gravity-last:
    mistake: gravity-once
    edits:
      - ["        self.apply_half_gravity()\n        # A jump comes", "        # A jump comes"]
      - ["STAMINA_MS\n        self.apply_half_gravity()\n", "STAMINA_MS\n"]
      - ["self.dt) * 0.5)", "self.dt))"]
  cap-twice: { mistake: air-cap-twice, edits: [["        # The cap limits the speed", "        speed = min(speed, AIR_CAP)\n        # The cap limits the speed"]] }
  friction-first:
    mistake: friction-before-jump
    edits: [["            self.jump()\n", "            self.velocity = self.velocity.with_z(0)\n            self.apply_friction()\n            self.jump()\n"]]
  stamina-by-time:
    mistake: stamina-per-second
    edits: [["self.velocity *= self.stamina_share()", "self.velocity *= self.stamina_share() ** (self.dt * 100)"]]
  half-life-cap:
    mistake: flat-bhop-cap
    edits: [["real(1.2)", "1.7"], ["OVERSPEED_FACTOR = 0.8", "OVERSPEED_FACTOR = 0.65"]]
  jump-first:
    mistake: jump-before-unduck
    edits:
      - ['        self.duck(command["duck"])', "        stood = self.on_ground\n        self.duck(command[\"duck\"])"]
      - ["not self.jump_held and self.on_ground", "not self.jump_held and stood"]
  hurts-on-touch:
    mistake: damage-on-touch
    edits: [["            normals.append(trace.normal)\n", "            normals.append(trace.normal)\n            if trace.normal.z >= WALKABLE:\n                self.end_fall()\n"]]
  auto-hop: { mistake: auto-hop, edits: [['= bool(command["jump"]), ', "= False, "]] }
  cap:
    mistake: speed-cap
    edits:
      - ["min(speed, AIR_CAP), gain)\n", "min(speed, AIR_CAP), gain)\n        if self.velocity.with_z(0).length() > 400:\n            self.velocity = (self.velocity.with_z(0).direction() * 400).with_z(self.velocity.z)\n"]
  settling:
    mistake: settling-tick
    edits:
      - ["        self.duck_ms = 0\n        self.stamina", "        self.ticks = self.duck_ms = 0\n        self.stamina"]
      - ["        # A long command", "        self.ticks += 1\n        if self.ticks == 1:\n            command = {**command, \"forward\": 0, \"right\": 0, \"jump\": 0, \"duck\": 0}\n        # A long command"]

  yaw-sign: { slip: yaw-sign, edits: [['yaw = command["yaw"]', 'yaw = -command["yaw"]']] }

  lower-duck: { edits: [["DUCKED_HALF_HEIGHT = 18", "DUCKED_HALF_HEIGHT = 24"]] }
  air-friction: { edits: [["        self.slide()\n\n    def walk", "        self.velocity *= 0.998\n        self.slide()\n\n    def walk"]] }
ports:
  - [hurts-on-touch]
  - [half-life-cap, edge]
  - [no-hop-cap, jump-first]
  - [lower-duck, accel]
  - [air-friction, friction, step]
  - [speed, stamina-by-time, reach]
  - [fixed-step, gravity, air-cap, auto-hop]
  - [cap, settling, jump, air-accel]
  - [yaw-sign, gravity-last, friction-first, accel, edge]
  - [cap-twice, auto-hop, gravity, friction, jump, step]
