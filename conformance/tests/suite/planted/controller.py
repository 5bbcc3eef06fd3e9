"""A first-person controller as it is usually written for a game engine.

It is in doubles and metres with y up, has constants that were tuned by eye, and moves a box that
knows only whether it touched the floor. Each name in the arguments mends one fault.
"""

import json
import math
import sys

MENDED = set(sys.argv[1:])
METRES = 0.0254


def tuned(name, mine, original):
    return original if name in MENDED else mine


MOVE_SPEED = tuned("g_speed", 7.0, 320 * METRES)
GRAVITY = tuned("g_gravity", 20.0, 800 * METRES)
JUMP_SPEED = tuned("phys_jump_speed", 8.0, 270 * METRES)
FRICTION = tuned("phys_friction", 5.0, 6.0)
STOP_SPEED = tuned("phys_stop_speed", 1.5, 100 * METRES)
RUN_ACCELERATION = tuned("phys_ground_accel", 14.0, 10.0)
AIR_ACCELERATION = tuned("phys_air_accel", 2.0, 1.0)
TERMINAL_SPEED = tuned("speed-cap", 20.0, math.inf)


class Controller:
    def __init__(self, floor, start):
        self.floor = floor
        self.position = list(start["origin"])
        self.velocity = list(start["velocity"])
        self.grounded = False

    def update(self, command):
        dt = command["msec"] / 1000
        yaw = math.radians(command["yaw"])
        forward, side = command["forward"] / 127, command["right"] / 127
        x = forward * math.sin(yaw) + side * math.cos(yaw)
        z = forward * math.cos(yaw) - side * math.sin(yaw)
        length = math.hypot(x, z)
        wish = (x / length, z / length) if length else (0.0, 0.0)
        wish_speed = MOVE_SPEED * min(length, 1)
        if self.grounded:
            self.accelerate(wish, wish_speed, RUN_ACCELERATION * dt)
            self.brake(dt)
            self.velocity[1] = JUMP_SPEED if command["up"] > 0 else -2.0
        else:
            self.accelerate(wish, wish_speed, AIR_ACCELERATION * dt)
        if not self.grounded or command["up"] > 0:
            self.velocity[1] -= GRAVITY * dt
        speed = math.hypot(self.velocity[0], self.velocity[2])
        if speed > TERMINAL_SPEED:
            self.scale_level_speed(TERMINAL_SPEED / speed)
        self.move(dt)

    def accelerate(self, wish, wish_speed, share):
        missing = wish_speed - self.velocity[0] * wish[0] - self.velocity[2] * wish[1]
        if missing > 0:
            push = min(share * wish_speed, missing)
            self.velocity[0] += push * wish[0]
            self.velocity[2] += push * wish[1]

    def brake(self, dt):
        speed = math.hypot(self.velocity[0], self.velocity[2])
        if speed > 0:
            self.scale_level_speed(max(speed - max(speed, STOP_SPEED) * FRICTION * dt, 0) / speed)

    def scale_level_speed(self, factor):
        self.velocity[0] *= factor
        self.velocity[2] *= factor

    def move(self, dt):
        self.position = [at + speed * dt for at, speed in zip(self.position, self.velocity)]
        self.grounded = self.position[1] <= self.floor
        if self.grounded:
            self.position[1] = self.floor

    def state(self):
        return {"origin": self.position, "velocity": self.velocity, "on_ground": self.grounded}


HELLO = {
    "protocol": 1,
    "ruleset": "vq3",
    "cvars": ["g_gravity"],
    "fields": ["origin", "velocity", "on_ground"],
    "unit": METRES,
    "axes": {"forward": "+z", "right": "+x", "up": "+y"},
    "yaw": tuned("yaw-sign", "left", "right"),
}

for line in sys.stdin:
    request = json.loads(line)
    if request["do"] == "hello":
        reply = HELLO
    else:
        if request["do"] == "start":
            player = Controller(request["world"]["brushes"][0]["max"][1], request["start"])
        else:
            player.update(request["command"])
        reply = {"state": player.state()}
    print(json.dumps({"reply": request["id"], **reply}), flush=True)
