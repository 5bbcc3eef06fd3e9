# Faults as edits to the text of the Quake 3 starter port. Each edit's first text must be there once.
starter: quake3.py
faults:
  friction: { constant: [phys_friction, 4], edits: [["\nFRICTION = 6", "\nFRICTION = 4"]] }
  friction-high: { constant: [phys_friction, 8.3], edits: [["\nFRICTION = 6", "\nFRICTION = 8.3"]] }
  stop-speed: { constant: [phys_stop_speed, 75], edits: [["STOP_SPEED = 100", "STOP_SPEED = 75"]] }
  no-stop-speed: { constant: [phys_stop_speed, 0], edits: [["max(speed, STOP_SPEED)", "speed"]] }
  ground-accel:
    constant: [phys_ground_accel, 14]
    edits: [["GROUND_ACCELERATION = 10", "GROUND_ACCELERATION = 14"]]
  ground-accel-low:
    constant: [phys_ground_accel, 5.5]
    edits: [["GROUND_ACCELERATION = 10", "GROUND_ACCELERATION = 5.5"]]
  air-accel: { constant: [phys_air_accel, 2], edits: [["AIR_ACCELERATION = 1", "AIR_ACCELERATION = 2"]] }
  air-accel-near:
    constant: [phys_air_accel, 1.03]
    edits: [["AIR_ACCELERATION = 1", "AIR_ACCELERATION = 1.03"]]
  jump: { constant: [phys_jump_speed, 301.5], edits: [["JUMP_SPEED = 270", "JUMP_SPEED = 301.5"]] }
  duck: { constant: [phys_duck_factor, 0.4], edits: [["DUCKED_SHARE = 0.25", "DUCKED_SHARE = 0.4"]] }
  gravity: { constant: [g_gravity, 750], edits: [['int(cvars["g_gravity"])', "750"]] }
  gravity-scaled:
    constant: [g_gravity, 386.2]
    edits: [['int(cvars["g_gravity"])', 'cvars["g_gravity"] * 0.48275']]
  speed: { constant: [g_speed, 275.6], edits: [['int(cvars["g_speed"])', "275.6"]] }
  speed-high: { constant: [g_speed, 400], edits: [['int(cvars["g_speed"])', "400"]] }

  no-snap: { mistake: no-velocity-snap, edits: [["        self.snap_velocity()\n", ""]] }
  truncate: { mistake: snap-truncates, edits: [["round(part / UNIT)", "int(part / UNIT)"]] }
  floor-snap: { mistake: snap-floors, edits: [["round(part / UNIT)", "math.floor(part / UNIT)"]] }
  ties-away:
    mistake: snap-ties-away
    edits: [["round(part / UNIT)", "math.copysign(math.floor(abs(part / UNIT) + 0.5), part)"]]
  raw-angles: { mistake: raw-angles, edits: [["round(degrees * TURN / 360)", "degrees * TURN / 360"]] }
  fixed-step: { mistake: render-step, edits: [['real(command["msec"] * real(0.001))', "0.02"]] }
  gravity-first: { mistake: gravity-once, edits: [["(self.velocity + after) * 0.5, after", "after, after"]] }
  gravity-last:
    mistake: gravity-once
    edits: [["(self.velocity + after) * 0.5, after", "self.velocity, after"]]
  diagonal:
    mistake: diagonal-faster
    edits: [["return direction, real(size * scale)", "return direction, real(size * self.run_speed / FULL_KEY)"]]
  jump-uncounted:
    mistake: diagonal-faster
    edits: [["self.fly(forward, right, up)", "self.fly(forward, right, 0)"]]
  friction-first:
    mistake: friction-before-jump
    edits:
      - ["        self.apply_friction()\n", ""]
      - ["        # A jump comes before friction", "        self.apply_friction()\n        # A jump comes before friction"]
  accelerate-first:
    mistake: accelerate-before-friction
    edits:
      - ["        self.apply_friction()\n", "        if not self.on_ground:\n            self.apply_friction()\n"]
      - ["speed, GROUND_ACCELERATION)\n", "speed, GROUND_ACCELERATION)\n        self.apply_friction()\n"]
  clears-fall:
    mistake: landing-clears-fall
    edits:
      - ["\n    def jump(self)", "        if self.on_ground:\n            self.velocity = level(self.velocity)\n\n    def jump(self)"]
  overclip: { mistake: overclip-one, edits: [["OVERCLIP = real(1.001)", "OVERCLIP = 1.0"]] }
  no-gap: { mistake: no-trace-gap, edits: [["GAP = 0.125 * UNIT", "GAP = 0.0"]] }
  auto-hop: { mistake: auto-hop, edits: [["self.jump_held = False, True", "self.jump_held = False, False"]] }
  cap:
    mistake: speed-cap
    edits:
      - - "\n    def walk(self"
        - |2
                  speed = level(self.velocity).length()
                  if speed > 500 * UNIT:
                      self.velocity -= level(self.velocity) * (1 - 500 * UNIT / speed)

              def walk(self
      - ["def walk(self\n", "def walk(self"]
  stick:
    mistake: stick-velocity
    edits:
      - ["        self.ducked = up < 0\n", "        self.ducked = up < 0\n        if self.on_ground:\n            self.velocity = level(self.velocity)\n"]
      - ["\n    def look(self", "        if self.on_ground:\n            self.velocity = level(self.velocity) - UP * (20 * UNIT)\n\n    def look(self"]
  stale: { mistake: stale-ground, edits: [["        self.find_ground()\n        self.landing_ms", "        self.landing_ms"]] }
  settling:
    mistake: settling-tick
    edits:
      - ["        self.pitch_offset = 0\n", "        self.pitch_offset = 0\n        self.is_ready = False\n"]
      - ["        self.events = []\n", "        self.events = []\n        if not self.is_ready:\n            self.is_ready = True\n            return\n"]

  undeclared-metres: { slip: unit, edits: [["UNIT = 1.0", "UNIT = 0.0254"], ['"unit": UNIT', '"unit": 1']] }
  other-unit: { slip: unit, edits: [["UNIT = 1.0", "UNIT = 1 / 32"], ['"unit": UNIT', '"unit": 0.0254']] }
  undeclared-axes:
    slip: axes
    edits:
      - ['"+x", "right": "-y", "up": "+z"', '"-z", "right": "+x", "up": "+y"']
      - ['    "axes": AXES,', ""]
  yaw-sign: { slip: yaw-sign, edits: [['command["yaw"])', '-command["yaw"])']] }
  strafe-sign: { slip: strafe-sign, edits: [['command["right"], ', '-command["right"], ']] }
  feet: { slip: origin, edits: [["FEET = 24 * UNIT", "FEET = 0"]] }

  air-drag:
    edits: [["        # The move has half", "        self.velocity -= level(self.velocity) * 0.003\n        # The move has half"]]
  ceiling-snap: { edits: [["round(part / UNIT)", "math.ceil(part / UNIT)"]] }
  slow-back: { edits: [['= command["forward"], ', '= max(command["forward"], -90), ']] }
  running-jumps-higher:
    edits: [["UP * JUMP_SPEED\n", "UP * (JUMP_SPEED + level(self.velocity).length() / 9)\n"]]
ports:
  - [friction]
  - [air-accel-near]
  - [raw-angles]
  - [floor-snap]
  - [ceiling-snap]
  - [gravity, no-snap]
  - [ties-away, no-stop-speed]
  - [overclip, duck]
  - [air-drag, friction-high]
  - [gravity-last, gravity, jump]
  - [accelerate-first, speed, ground-accel]
  - [fixed-step, friction, truncate]
  - [undeclared-metres, stop-speed, auto-hop]
  - [slow-back, running-jumps-higher, stale]
  - [other-unit, friction-first, air-accel]
  - [undeclared-axes, yaw-sign, speed-high, no-gap]
  - [feet, strafe-sign, gravity-first, ground-accel-low]
  - [cap, jump-uncounted, friction-high, clears-fall]
  - [settling, diagonal, gravity-scaled, duck]
  - [stick, no-snap, jump, air-accel, friction-first]
  - [stale, truncate, speed, stop-speed, gravity-first]
  - [friction, ground-accel, air-accel, jump, gravity, speed]
  - [no-snap, gravity-first, no-gap, clears-fall, auto-hop, accelerate-first]
  - [fixed-step, diagonal, friction-first, gravity-scaled, ground-accel, feet]
