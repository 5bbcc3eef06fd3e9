#!/usr/bin/env python3
"""Quake 3 movement on one level floor, as a port that strafekit can judge.

    strafekit conform --adapter "python3 THIS_FILE"

strafekit_adapter.py, beside this file, is the whole protocol. Put your own movement in place of
`Player`, then add to HELLO what it can do, and more cases will run. The manual's pages on this are
docs/porting.md and docs/adapter-protocol.md.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Iterator

from strafekit_adapter import Json, serve

# How this port measures space. strafekit converts every position, velocity and angle to suit.
UNIT = 1.0  # The length of one map unit: 0.0254 for a port in metres.
AXES = {"forward": "+x", "right": "-y", "up": "+z"}  # Of a player whose yaw is 0.

HELLO: Json = {
    "protocol": 1,
    "ruleset": "vq3",
    "has": ["ducking"],
    "cvars": ["g_speed", "g_gravity", "pmove_msec"],
    "fields": ["origin", "velocity", "on_ground", "ducked", "jump_held"],
    "events": ["jump"],
    "unit": UNIT,
    "axes": AXES,
}


def real(number: float) -> float:
    """Rounds to a 32-bit float, as the original does after every operation.

    Return `number` instead for a port in doubles, and judge it with --tolerance.
    """
    return float(struct.unpack("f", struct.pack("f", number))[0])


FEET = 24 * UNIT  # How far the feet are below the origin.
CENTRE = 4 * UNIT  # How far the middle of the box is above the origin, or below it if ducked.
GAP = 0.125 * UNIT  # A move stops this far short of a surface.
GROUND_REACH = 0.25 * UNIT
STEP_HEIGHT = 18 * UNIT
STOP_SPEED = 100 * UNIT
JUMP_SPEED = 270 * UNIT
HARD_LANDING_SPEED = 200 * UNIT
LANDING_MS = 250  # For so long after a hard landing, the floor takes no speed from a move.
FRICTION = 6
GROUND_ACCELERATION = 10
AIR_ACCELERATION = 1
DUCKED_SHARE = 0.25  # Of the running speed.
OVERCLIP = real(1.001)  # A surface takes away a little more than the speed into it.
FULL_KEY = 127
JUMP_KEY = 10  # The least `up` that jumps.
TURN = 65536  # An angle is a whole number of these parts of a turn.
PITCH_LIMIT = 16000


class Vector:
    def __init__(self, parts: Iterable[float]) -> None:
        self.parts = tuple(parts)

    def __iter__(self) -> Iterator[float]:
        return iter(self.parts)

    def __add__(self, other: Vector) -> Vector:
        return Vector(real(a + b) for a, b in zip(self, other))

    def __sub__(self, other: Vector) -> Vector:
        return self + other * -1

    def __mul__(self, factor: float) -> Vector:
        return Vector(real(a * factor) for a in self)

    def dot(self, other: Vector) -> float:
        x, y, z = (real(a * b) for a, b in zip(self, other))
        return real(real(x + y) + z)

    def length(self) -> float:
        return real(math.sqrt(self.dot(self)))

    def normalised(self) -> tuple[Vector, float]:
        """Its direction, and its length as normalising finds it, which differs in the last bit."""
        if self.dot(self) == 0:
            return self, 0.0
        inverse = real(1 / self.length())
        return self * inverse, real(self.dot(self) * inverse)

    def direction(self) -> Vector:
        return self.normalised()[0]


def axis(name: str) -> Vector:
    return Vector(float(name[0] + "1") if letter == name[1] else 0.0 for letter in "xyz")


FORWARD, RIGHT, UP = (axis(AXES[name]) for name in ("forward", "right", "up"))


def height(vector: Vector) -> float:
    return vector.dot(UP)


def level(vector: Vector) -> Vector:
    return vector - UP * height(vector)


def clip(velocity: Vector, normal: Vector = UP) -> Vector:
    """What a surface leaves of a velocity."""
    along = velocity.dot(normal)
    return velocity - normal * real(along * OVERCLIP if along < 0 else along / OVERCLIP)


def deflect(velocity: Vector, final: Vector) -> tuple[Vector, Vector]:
    """What a landing leaves of the velocity that moves the player, and of the one that it keeps."""
    heading, undeflected = velocity.direction(), velocity
    velocity, final = clip(velocity), clip(final)
    # The move's own direction counts as a second surface. That shows in a steep fall.
    if velocity.dot(heading) < 0.1 * UNIT:
        velocity, final = clip(velocity, heading), clip(final, heading)
        if height(velocity) < 0:
            # Only what runs along both is left, which is a rounding error.
            crease = (FORWARD * heading.dot(RIGHT) - RIGHT * heading.dot(FORWARD)).direction()
            return crease * crease.dot(undeflected), final * 0
    return velocity, final


def wrapped(parts: int) -> int:
    return (parts + TURN // 2) % TURN - TURN // 2


def sine_and_cosine(parts: int) -> tuple[float, float]:
    radians = real(parts * 360 / TURN * real(math.pi / 180))
    return real(math.sin(radians)), real(math.cos(radians))


class Player:
    origin: Vector
    velocity: Vector

    def __init__(self, world: Json, start: Json, cvars: Json) -> None:
        self.floor = height(Vector(world["brushes"][0]["max"]))
        self.run_speed = int(cvars["g_speed"]) * UNIT
        self.gravity = int(cvars["g_gravity"]) * UNIT
        self.on_ground = self.jump_held = False
        self.pitch_offset = 0
        self.landing_ms = 0
        self.events: list[Json] = []
        self.set(start)

    def set(self, state: Json) -> None:
        for name in HELLO["fields"]:
            if name in state:
                value = state[name]
                setattr(self, name, Vector(value) if isinstance(value, list) else value)

    def state(self) -> Json:
        return {name: getattr(self, name) for name in HELLO["fields"]}

    def tick(self, command: Json) -> None:
        self.events = []
        self.dt = real(command["msec"] * real(0.001))
        self.look(command["pitch"], command["yaw"])
        forward, right, up = command["forward"], command["right"], command["up"]
        self.jump_held = self.jump_held and up >= JUMP_KEY
        self.ducked = up < 0
        self.fall_speed = -height(self.velocity)
        self.find_ground()
        self.landing_ms = max(self.landing_ms - command["msec"], 0)
        # A jump comes before friction, so a hop on the tick after landing loses no speed.
        if self.on_ground and self.jump_held:
            up = 0
        elif self.on_ground and up >= JUMP_KEY:
            self.jump()
        self.apply_friction()
        if self.on_ground:
            self.walk(forward, right, up)
        else:
            self.fly(forward, right, up)
        self.find_ground()
        self.snap_velocity()

    def look(self, pitch: float, yaw: float) -> None:
        pitch, yaw = (round(degrees * TURN / 360) for degrees in (pitch, yaw))
        wanted = wrapped(pitch + self.pitch_offset)
        allowed = max(-PITCH_LIMIT, min(wanted, PITCH_LIMIT))
        self.pitch_offset += allowed - wanted
        sine, cosine = sine_and_cosine(wrapped(yaw))
        # The pitch cancels out, but for what it does to the last bit.
        self.ahead = ((FORWARD * cosine - RIGHT * sine) * sine_and_cosine(allowed)[1]).direction()
        self.aside = (FORWARD * sine + RIGHT * cosine).direction()

    def sweep(self, start: Vector, end: Vector) -> tuple[Vector, float]:
        """Where a move stops, and how much of it is made before the floor stops it."""
        # Measuring from the middle of the box changes only the last bit.
        centre = -CENTRE if self.ducked else CENTRE
        touching = real(self.floor + FEET + centre)
        before, after = (real(real(height(point) + centre) - touching) for point in (start, end))
        if after >= GAP or after >= before:
            return end, 1
        share = real(max(0, (before - GAP) / real(before - after)))
        return (start + (end - start) * share, share) if share < 1 else (end, 1)

    def is_floor_within(self, reach: float) -> bool:
        return self.sweep(self.origin, self.origin - UP * reach)[1] < 1

    def find_ground(self) -> None:
        was_airborne = not self.on_ground
        self.on_ground = self.is_floor_within(GROUND_REACH) and height(self.velocity) <= 10 * UNIT
        if self.on_ground and was_airborne and self.fall_speed > HARD_LANDING_SPEED:
            self.landing_ms = LANDING_MS

    def jump(self) -> None:
        self.events.append({"event": "jump", "amount": JUMP_SPEED, "vector": self.velocity})
        self.velocity = level(self.velocity) + UP * JUMP_SPEED
        self.on_ground, self.jump_held = False, True

    def apply_friction(self) -> None:
        speed = (level(self.velocity) if self.on_ground else self.velocity).length()
        if speed < UNIT:
            self.velocity -= level(self.velocity)
        elif self.on_ground:
            loss = real(real(max(speed, STOP_SPEED) * FRICTION) * self.dt)
            self.velocity *= real(max(real(speed - loss), 0) / speed)

    def wish(self, forward: float, right: float, up: float) -> tuple[Vector, float]:
        """The direction and the speed that the keys ask for. Two keys are no faster than one."""
        direction, size = (self.ahead * forward + self.aside * right).normalised()
        if size == 0:
            return direction, 0.0
        keys = real(FULL_KEY * real(math.sqrt(forward**2 + right**2 + up**2)))
        scale = real(self.run_speed * max(abs(forward), abs(right), abs(up)) / keys)
        return direction, real(size * scale)

    def accelerate(self, direction: Vector, speed: float, rate: float) -> None:
        room = real(speed - self.velocity.dot(direction))
        if room > 0:
            self.velocity += direction * min(real(real(rate * self.dt) * speed), room)

    def walk(self, forward: float, right: float, up: float) -> None:
        direction, speed = self.wish(forward, right, up)
        if self.ducked:
            speed = min(speed, self.run_speed * DUCKED_SHARE)
        self.accelerate(direction, speed, GROUND_ACCELERATION)
        # The whole speed is kept, even what is left of a fall. That is the overbounce.
        self.velocity = clip(self.velocity).direction() * self.velocity.length()
        if any(level(self.velocity)):
            self.move(self.velocity, self.velocity)

    def fly(self, forward: float, right: float, up: float) -> None:
        self.accelerate(*self.wish(forward, right, up), AIR_ACCELERATION)
        # The move has half of the tick's gravity, and the velocity all of it.
        after = self.velocity - UP * real(self.gravity * self.dt)
        self.move((self.velocity + after) * 0.5, after)

    def slide(self, start: Vector, velocity: Vector, final: Vector) -> tuple[Vector, Vector, bool]:
        """Where a move ends, the velocity that it leaves, and whether it met the floor."""
        end, share = self.sweep(start, start + velocity * self.dt)
        if share == 1:
            return end, final, False
        velocity, deflected = deflect(velocity, final)
        final = final if self.landing_ms else deflected
        return end + velocity * real(self.dt - real(self.dt * share)), final, True

    def move(self, velocity: Vector, final: Vector) -> None:
        end, self.velocity, hit = self.slide(self.origin, velocity, final)
        if hit and (height(self.velocity) <= 0 or self.is_floor_within(STEP_HEIGHT)):
            # A move that is stopped is tried again as a step: up, along and back down.
            raised = self.origin + UP * STEP_HEIGHT
            end, self.velocity, _ = self.slide(raised, velocity, final)
            end, share = self.sweep(end, end - UP * height(raised - self.origin))
            if share < 1:
                self.velocity = clip(self.velocity)
        self.origin = end

    def snap_velocity(self) -> None:
        """Rounds to whole units a second, halves to even. It is why jumps are higher at 125 fps."""
        self.velocity = Vector(round(part / UNIT) * UNIT for part in self.velocity)


if __name__ == "__main__":
    serve(HELLO, Player)
