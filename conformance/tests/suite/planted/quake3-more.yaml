# The same kinds of fault as in quake3.yaml, written in other ways and with other values.
starter: quake3.py
faults:
  friction: { constant: [phys_friction, 5.2], edits: [["STOP_SPEED) * FRICTION", "STOP_SPEED) * 5.2"]] }
  stop-speed: { constant: [phys_stop_speed, 190], edits: [["STOP_SPEED = 100", "STOP_SPEED = 190"]] }
  ground-accel: { constant: [phys_ground_accel, 10.4], edits: [["speed, GROUND_ACCELERATION)", "speed, 10.4)"]] }
  air-accel: { constant: [phys_air_accel, 10], edits: [["up), AIR_ACCELERATION)", "up), GROUND_ACCELERATION)"]] }
  jump: { constant: [phys_jump_speed, 268.33], edits: [["JUMP_SPEED = 270", "JUMP_SPEED = 72000**0.5"]] }
  duck: { constant: [phys_duck_factor, 0.333], edits: [["DUCKED_SHARE = 0.25", "DUCKED_SHARE = 1 / 3"]] }
  gravity: { constant: [g_gravity, 1180], edits: [['int(cvars["g_gravity"])', '(cvars["g_gravity"] + 380)']] }
  speed: { constant: [g_speed, 190], edits: [['int(cvars["g_speed"])', "190"]] }
  overclip: { constant: [phys_overclip, 1.05], edits: [["real(1.001)", "1.05"]] }

  no-snap: { mistake: no-velocity-snap, edits: [["round(part / UNIT) * UNIT for", "part for"]] }
  fixed-step: { mistake: render-step, edits: [['command["msec"] * real(0.001)', "1 / 60"]] }
  gravity-first:
    mistake: gravity-once
    edits: [["self.move((self.velocity + after) * 0.5, after)", "self.velocity = after\n        self.move(after, after)"]]
  diagonal:
    mistake: diagonal-faster
    edits: [["math.sqrt(forward**2 + right**2 + up**2)", "max(abs(forward), abs(right), abs(up))"]]
  friction-first:
    mistake: friction-before-jump
    edits: [["            self.jump()\n", "            self.apply_friction()\n            self.jump()\n"]]
  clears-fall:
    mistake: landing-clears-fall
    edits:
      - ["        if self.on_ground and was_airborne and", "        if self.on_ground and was_airborne:\n            self.velocity = level(self.velocity)\n        if self.on_ground and was_airborne and"]
  no-restore:
    mistake: slope-slows-walk
    edits: [["clip(self.velocity).direction() * self.velocity.length()", "clip(self.velocity)"]]
  contact: { mistake: ground-by-contact, edits: [["GROUND_REACH = 0.25", "GROUND_REACH = 0.001"]] }
  auto-hop: { mistake: auto-hop, edits: [["if self.on_ground and self.jump_held:", "if False:"]] }
  cap:
    mistake: speed-cap
    edits:
      - ["        self.snap_velocity()\n", "        if self.velocity.length() > 640 * UNIT:\n            self.velocity = self.velocity.direction() * (640 * UNIT)\n        self.snap_velocity()\n"]
  stick:
    mistake: stick-velocity
    edits:
      - ["            self.move(self.velocity, self.velocity)\n", "            self.move(self.velocity, self.velocity)\n        self.velocity = level(self.velocity) - UP * (50 * UNIT)\n"]
      - ["        # The whole speed is kept", "        self.velocity = level(self.velocity)\n        # The whole speed is kept"]
  stale:
    mistake: stale-ground
    edits: [["right, up)\n        self.find_ground()\n", "right, up)\n"]]

  centimetres: { slip: unit, edits: [["UNIT = 1.0", "UNIT = 2.54"], ['"unit": UNIT', '"unit": 0.0254']] }
  mirrored: { slip: axes, edits: [['"axes": AXES', '"axes": {**AXES, "right": "+y"}']] }
  centred: { slip: origin, edits: [["FEET = 24", "FEET = 28"]] }

  squared-friction: { edits: [["max(speed, STOP_SPEED) * FRICTION", "max(speed * speed / 320, STOP_SPEED) * FRICTION"]] }
  heavy-fall: { edits: [["real(self.gravity * self.dt)", "real(self.gravity * self.dt * (1 if height(self.velocity) > -50 else 1.8))"]] }
ports:
  - [contact]
  - [no-restore, jump]
  - [overclip, ground-accel]
  - [squared-friction, duck]
  - [heavy-fall, no-snap, friction]
  - [stale, auto-hop, air-accel]
  - [centimetres, gravity, diagonal, speed]
  - [mirrored, cap, stop-speed, gravity-first]
  - [centred, stick, friction, friction-first, no-snap]
  - [fixed-step, clears-fall, gravity-first, speed, air-accel, duck]
