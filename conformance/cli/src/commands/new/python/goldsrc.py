#!/usr/bin/env python3
"""Counter-Strike 1.6 movement among boxes, as a port that strafekit can judge.

    strafekit conform --adapter "python3 THIS_FILE"

strafekit_adapter.py, beside this file, is the whole protocol. Put your own movement in place of
`Player`, then add to HELLO what it can do, and more cases will run. The manual's pages on this are
docs/porting.md and docs/adapter-protocol.md.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from strafekit_adapter import Json, serve

# The length of one map unit: 0.0254 for a port in metres. strafekit converts every position and
# velocity to suit. Cvars, move values and `max_speed` come in map units.
UNIT = 1.0

HELLO: Json = {
    "protocol": 1,
    "ruleset": "goldsrc-kz",
    "has": ["ducking", "walls"],
    "cvars": [
        "sv_gravity",
        "sv_accelerate",
        "sv_airaccelerate",
        "sv_friction",
        "edgefriction",
        "sv_stopspeed",
        "sv_stepsize",
        "sv_maxvelocity",
        "sv_maxspeed",
    ],
    "fields": [
        "origin",
        "velocity",
        "on_ground",
        "ducked",
        "health",
        "in_duck",
        "duck_ms",
        "stamina",
        "fall_speed",
    ],
    "events": ["jump"],
    "unit": UNIT,
}


def real(number: float) -> float:
    """Rounds to a 32-bit float, as the original does after every operation.

    Return `number` instead for a port in doubles, and judge it with --tolerance.
    """
    return float(struct.unpack("f", struct.pack("f", number))[0])


HALF_WIDTH = 16 * UNIT  # The origin is the centre of the player's box.
STANDING_HALF_HEIGHT = 36 * UNIT
DUCKED_HALF_HEIGHT = 18 * UNIT
DUCK_DROP = STANDING_HALF_HEIGHT - DUCKED_HALF_HEIGHT
GAP = UNIT / 32  # A move stops this far short of a surface.
BACK_OFF = 0.05  # The share of a path by which a hit inside a solid is moved back at a time.
GROUND_REACH = 2 * UNIT
WALKABLE = real(0.7)  # The least z of a floor's normal.
LIFT_OFF_SPEED = 180 * UNIT  # Rising faster than this, the player is never on the ground.
LEAST_SPEED = real(0.1 * UNIT)  # Friction leaves less than this alone, and a surface zeroes it.
LEAST_WALKING_SPEED = 1 * UNIT
EDGE_AHEAD = 16 * UNIT  # Where friction looks for a drop, and how deep.
EDGE_DEPTH = 34 * UNIT
AIR_CAP = 30 * UNIT  # The speed along the wish at which gains in the air end.
JUMP_SPEED = real(math.sqrt(2 * 800 * 45) * UNIT)  # Rises 45 units under the usual gravity.
OVERSPEED_THRESHOLD = real(1.2)  # A jump at more than this many times the speed cap is slowed,
OVERSPEED_FACTOR = 0.8  # to this share of that.
STAMINA_MS = 1315.7894287109375  # How long a jump tires the player: a 32-bit float, in full.
STAMINA_PENALTY = 19  # The percent of speed that each second of that costs.
DUCKED_SHARE = real(0.333)  # Of the keys.
DUCK_TIMER_MS = 1000
DUCK_DONE_MS = 600  # On the ground, a duck is complete when its timer has fallen to this.
DUCK_NUDGES = 36  # How many times a duck that ends in a solid is raised by a unit.
SAFE_FALL_SPEED = 500 * UNIT
DAMAGE_PER_SPEED = real(100 / 600 / UNIT)
FALL_DAMAGE_SCALE = 1.25
LONGEST_TICK_MS = 50
SLIDE_SWEEPS = 4


class Vector:
    def __init__(self, parts: Iterable[float]) -> None:
        self.x, self.y, self.z = self.parts = tuple(parts)

    def __iter__(self) -> Iterator[float]:
        return iter(self.parts)

    def __add__(self, other: Vector) -> Vector:
        return vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vector) -> Vector:
        return vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vector:
        return vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vector) -> float:
        x, y, z = vector(self.x * other.x, self.y * other.y, self.z * other.z)
        return real(real(x + y) + z)

    def cross(self, other: Vector) -> Vector:
        first = vector(self.y * other.z, self.z * other.x, self.x * other.y)
        return first - vector(self.z * other.y, self.x * other.z, self.y * other.x)

    def length(self) -> float:
        return real(math.sqrt(self.dot(self)))

    def direction(self) -> Vector:
        length = self.length()
        return self * real(1 / length) if length else self

    def with_z(self, z: float) -> Vector:
        return Vector((self.x, self.y, real(z)))

    def raised(self, height: float) -> Vector:
        return self.with_z(self.z + height)


def vector(x: float, y: float, z: float) -> Vector:
    return Vector((real(x), real(y), real(z)))


ZERO = vector(0, 0, 0)


# Collision. The original sweeps no box. It grows every solid by the player's size, sorts the faces
# into a tree, which it calls a hull, and moves the player's origin through that as a point.


class Face(NamedTuple):
    axis: int
    place: float
    is_upper: bool  # The solid lies below `place`.


class Leaf(Enum):
    EMPTY = 0
    SOLID = 1


class Node(NamedTuple):
    """A plane square to an axis, and what lies on each side. A point on it counts as above."""

    axis: int
    place: float
    above: Node | Leaf
    below: Node | Leaf


def grown(brush: Json, half_height: float) -> list[Face]:
    faces = []
    for axis, half in enumerate((HALF_WIDTH, HALF_WIDTH, half_height)):
        faces.append(Face(axis, real(brush["min"][axis] - half), is_upper=False))
        faces.append(Face(axis, real(brush["max"][axis] + half), is_upper=True))
    return faces


def build_hull(boxes: list[list[Face]]) -> Node | Leaf:
    """One tree for all the boxes. Sweeping them one by one would snag on every seam in a wall."""
    if not boxes:
        return Leaf.EMPTY
    if not all(boxes):
        return Leaf.SOLID
    axis, place, _ = boxes[0][0]
    above, below = (cut(boxes, Face(axis, place, is_upper)) for is_upper in (False, True))
    return Node(axis, place, build_hull(above), build_hull(below))


def cut(boxes: list[list[Face]], limit: Face) -> list[list[Face]]:
    """The boxes that reach inside a face, each without the faces that are settled there."""

    def is_beyond(face: Face) -> bool:
        is_further = face.place >= limit.place if limit.is_upper else face.place <= limit.place
        return face.axis == limit.axis and is_further

    def misses(box: list[Face]) -> bool:
        return any(is_beyond(face) and face.is_upper != limit.is_upper for face in box)

    return [[face for face in box if not is_beyond(face)] for box in boxes if not misses(box)]


def is_solid(tree: Node | Leaf, point: Vector) -> bool:
    while isinstance(tree, Node):
        tree = tree.above if point.parts[tree.axis] >= tree.place else tree.below
    return tree is Leaf.SOLID


class Waypoint(NamedTuple):
    point: Vector
    fraction: float  # Of the whole path.

    def toward(self, end: Waypoint, share: float) -> Waypoint:
        fraction = real(real(real(end.fraction - self.fraction) * share) + self.fraction)
        return Waypoint((end.point - self.point) * share + self.point, fraction)


@dataclass
class Trace:
    """How far a point gets through a hull, and the normal of the face that stops it."""

    end: Vector
    fraction: float = 1.0
    normal: Vector = ZERO
    start_solid: bool = False
    all_solid: bool = True


def sweep(hull: Node | Leaf, start: Vector, end: Vector) -> Trace:
    trace = Trace(end)

    def passes(tree: Node | Leaf, first: Waypoint, last: Waypoint) -> bool:
        """Follows a piece of the path through a part of the hull, the near side first."""
        if isinstance(tree, Leaf):
            trace.start_solid |= tree is Leaf.SOLID
            trace.all_solid &= tree is Leaf.SOLID
            return True
        before = real(first.point.parts[tree.axis] - tree.place)
        after = real(last.point.parts[tree.axis] - tree.place)
        near, far = (tree.above, tree.below) if before >= 0 else (tree.below, tree.above)
        # The gap counts only if the plane is crossed, so a move may end closer to a wall than it.
        if (before >= 0) == (after >= 0):
            return passes(near, first, last)
        facing = 1 if before >= 0 else -1
        share = max(0.0, min(real(real(before - facing * GAP) / real(before - after)), 1.0))
        middle = first.toward(last, share)
        if not passes(near, first, middle):
            return False
        if not is_solid(far, middle.point):
            return passes(far, middle, last)
        if not trace.all_solid:
            while is_solid(hull, middle.point) and share - BACK_OFF >= 0:
                share = real(share - BACK_OFF)
                middle = first.toward(last, share)
            trace.fraction = middle.fraction
            trace.normal = Vector(facing if axis == tree.axis else 0 for axis in range(3))
        return False

    passes(hull, Waypoint(start, 0), Waypoint(end, 1))
    if trace.start_solid:
        trace.fraction = 0
    if trace.fraction >= 1:
        return Trace(end, all_solid=False)
    trace.end = (end - start) * trace.fraction + start
    return trace


# Movement.


def clip(velocity: Vector, normal: Vector) -> Vector:
    """What a surface leaves of a velocity."""
    left = velocity - normal * velocity.dot(normal)
    return Vector(0.0 if abs(part) < LEAST_SPEED else part for part in left)


def deflect(velocity: Vector, normals: list[Vector]) -> Vector:
    """A velocity that runs along one of the surfaces and into none, or else along their crease."""
    for index, normal in enumerate(normals):
        along = clip(velocity, normal)
        if all(along.dot(other) >= 0 for other in normals[:index] + normals[index + 1 :]):
            return along
    if len(normals) != 2:
        return ZERO
    crease = normals[0].cross(normals[1])
    return crease * crease.dot(along)


def sine_and_cosine(degrees: float) -> tuple[float, float]:
    radians = real(degrees * (math.pi / 180))
    return real(math.sin(radians)), real(math.cos(radians))


class Player:
    origin: Vector
    velocity: Vector
    ducked: bool
    health: int

    def __init__(self, world: Json, start: Json, cvars: Json) -> None:
        self.standing_hull, self.ducked_hull = (
            build_hull([grown(brush, half_height) for brush in world["brushes"]])
            for half_height in (STANDING_HALF_HEIGHT, DUCKED_HALF_HEIGHT)
        )
        self.gravity: float = cvars["sv_gravity"] * UNIT
        self.ground_acceleration: float = cvars["sv_accelerate"]
        self.air_acceleration: float = cvars["sv_airaccelerate"]
        self.friction: float = cvars["sv_friction"]
        self.edge_friction: float = cvars["edgefriction"]
        self.stop_speed: float = cvars["sv_stopspeed"] * UNIT
        self.step_height: float = cvars["sv_stepsize"] * UNIT
        self.velocity_limit: float = cvars["sv_maxvelocity"] * UNIT
        self.speed_cap: float = min(start["max_speed"] or math.inf, cvars["sv_maxspeed"]) * UNIT
        self.god: bool = start["god"]
        self.on_ground = self.in_duck = self.jump_held = False
        self.duck_held: bool = start["ducked"]
        self.duck_ms = 0
        self.stamina = self.fall_speed = 0.0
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
        # A long command is halved until it is short enough, and loses its odd milliseconds.
        msec, parts = command["msec"], 1
        while msec > LONGEST_TICK_MS:
            msec, parts = msec // 2, parts * 2
        for _ in range(parts):
            if not self.on_ground:
                self.fall_speed = -self.velocity.z
            self.run(command, msec)
            self.jump_held, self.duck_held = bool(command["jump"]), bool(command["duck"])
            # Only a move that ends on the ground hurts. An edgebug touches it in the middle of one.
            if self.on_ground:
                self.end_fall()

    def run(self, command: Json, msec: int) -> None:
        self.dt = real(msec * 0.001)
        self.read_input(command)
        self.duck_ms = max(self.duck_ms - msec, 0)
        self.stamina = max(real(self.stamina - msec), 0.0)
        # The original tries to nudge a stuck player free, by the wall clock. This port does not.
        if is_solid(self.hull(), self.origin):
            return
        self.find_ground()
        # Standing up looks for the ground again. Doing so before the jump is the jumpbug.
        self.duck(command["duck"])
        self.apply_half_gravity()
        # A jump comes before friction, so a hop on the tick after landing loses no speed to it.
        if command["jump"] and not self.jump_held and self.on_ground:
            self.jump()
        if self.on_ground:
            self.velocity = self.velocity.with_z(0)
            self.apply_friction()
            self.limit_velocity()
            self.walk()
        else:
            self.fly()
        self.find_ground()
        self.limit_velocity()
        self.apply_half_gravity()
        if self.on_ground:
            self.velocity = self.velocity.with_z(0)

    def read_input(self, command: Json) -> None:
        # Two keys together are no faster than one.
        self.keys = Vector((command["forward"], command["right"], command["up"])) * UNIT
        if self.keys.length() > self.speed_cap:
            self.keys *= real(self.speed_cap / self.keys.length())
        yaw = command["yaw"]
        sine, cosine = sine_and_cosine(real(yaw - 360) if yaw > 180 else yaw)
        # The pitch cancels out, but for what it does to the last bit.
        self.ahead = (vector(cosine, sine, 0) * sine_and_cosine(command["pitch"])[1]).direction()
        self.aside = vector(sine, -cosine, 0).direction()

    def hull(self) -> Node | Leaf:
        return self.ducked_hull if self.ducked else self.standing_hull

    def sweep_to(self, end: Vector) -> Trace:
        return sweep(self.hull(), self.origin, end)

    def find_ground(self) -> None:
        """A floor within reach counts as ground, and the player is pulled down onto it."""
        self.on_ground = False
        if self.velocity.z <= LIFT_OFF_SPEED:
            below = self.sweep_to(self.origin.raised(-GROUND_REACH))
            self.on_ground = below.normal.z >= WALKABLE
            if self.on_ground and not below.start_solid:
                self.origin = below.end

    def duck(self, is_down: bool) -> None:
        if not (is_down or self.ducked or self.in_duck):
            return
        self.keys *= DUCKED_SHARE
        if not is_down:
            self.stand_up()
            return
        if not self.duck_held and not self.ducked:
            self.duck_ms, self.in_duck = DUCK_TIMER_MS, True
        if self.in_duck and (self.duck_ms <= DUCK_DONE_MS or not self.on_ground):
            self.finish_duck()

    def finish_duck(self) -> None:
        """On the ground the head comes down. In the air the origin stays, so the feet come up."""
        self.ducked, self.in_duck = True, False
        if not self.on_ground:
            return
        self.origin = place = self.origin.raised(-DUCK_DROP)
        for _ in range(DUCK_NUDGES):
            if not is_solid(self.ducked_hull, place):
                self.origin = place
                break
            place = place.raised(UNIT)
        self.find_ground()

    def stand_up(self) -> None:
        # The origin rises even if the duck never lowered it. That is the double duck.
        place = self.origin.raised(DUCK_DROP) if self.on_ground else self.origin
        if is_solid(self.hull(), place) or is_solid(self.standing_hull, place):
            return
        self.origin, self.duck_ms = place, 0
        self.ducked = self.in_duck = False
        self.find_ground()

    def apply_half_gravity(self) -> None:
        self.velocity = self.velocity.raised(-real(self.gravity * self.dt) * 0.5)
        self.limit_velocity()

    def limit_velocity(self) -> None:
        """Each axis has the limit by itself, so a diagonal can be faster."""
        limit = self.velocity_limit
        self.velocity = Vector(max(-limit, min(part, limit)) for part in self.velocity)

    def stamina_share(self) -> float:
        return real((100 - self.stamina * 0.001 * STAMINA_PENALTY) * 0.01)

    def jump(self) -> None:
        launch = real(JUMP_SPEED * self.stamina_share())
        self.events.append({"event": "jump", "amount": launch, "vector": self.velocity})
        limit, speed = real(OVERSPEED_THRESHOLD * self.speed_cap), self.velocity.length()
        if 0 < limit < speed:
            self.velocity *= real(real(limit / speed) * OVERSPEED_FACTOR)
        self.velocity = self.velocity.with_z(launch)
        self.on_ground, self.stamina = False, STAMINA_MS
        self.apply_half_gravity()

    def is_near_edge(self, speed: float) -> bool:
        """Whether the whole box, a little ahead and centred on the feet, could drop freely."""
        heading = Vector(real(part / speed) for part in self.velocity)
        feet = DUCKED_HALF_HEIGHT if self.ducked else STANDING_HALF_HEIGHT
        start = (self.origin + heading * EDGE_AHEAD).raised(-feet)
        return sweep(self.hull(), start, start.raised(-EDGE_DEPTH)).fraction == 1

    def apply_friction(self) -> None:
        speed = self.velocity.length()
        if speed < LEAST_SPEED:
            return
        friction = self.friction
        if self.is_near_edge(speed):
            friction = real(friction * self.edge_friction)
        loss = real(friction * real(max(speed, self.stop_speed) * self.dt))
        self.velocity *= real(max(real(speed - loss), 0) / speed)

    def wish(self) -> tuple[Vector, float]:
        """The direction and the speed that the keys ask for."""
        wanted = self.ahead * self.keys.x + self.aside * self.keys.y
        return wanted.direction(), min(wanted.length(), self.speed_cap)

    def accelerate(self, direction: Vector, speed: float, gain: float) -> None:
        room = real(speed - self.velocity.dot(direction))
        if room > 0:
            self.velocity += direction * min(gain, room)

    def fly(self) -> None:
        direction, speed = self.wish()
        # The cap limits the speed along the wish, and not the gain. That is why strafing works.
        gain = real(real(self.air_acceleration * speed) * self.dt)
        self.accelerate(direction, min(speed, AIR_CAP), gain)
        self.slide()

    def walk(self) -> None:
        self.velocity *= self.stamina_share()
        direction, speed = self.wish()
        self.accelerate(direction, speed, real(real(self.ground_acceleration * self.dt) * speed))
        if self.velocity.length() < LEAST_WALKING_SPEED:
            self.velocity = ZERO
            return
        straight = self.sweep_to(self.origin + self.velocity * self.dt)
        if straight.fraction == 1:
            self.origin = straight.end
        else:
            self.slide_or_step()

    def slide_or_step(self) -> None:
        """A walk that is stopped is also tried as a step: up, along and down. The further wins."""
        start, velocity = self.origin, self.velocity
        self.slide()
        low_end, low_velocity = self.origin, self.velocity
        self.origin, self.velocity = start, velocity
        self.origin = self.sweep_to(start.raised(self.step_height)).end
        self.slide()
        down = self.sweep_to(self.origin.raised(-self.step_height))
        low, high = ((end - start).with_z(0) for end in (low_end, down.end))
        if down.normal.z < WALKABLE or low.dot(low) > high.dot(high):
            self.origin, self.velocity = low_end, low_velocity
        else:
            self.origin, self.velocity = down.end, self.velocity.with_z(low_velocity.z)

    def slide(self) -> None:
        """Spends the tick moving, and turns along each surface that is met."""
        entry = unclipped = self.velocity
        normals: list[Vector] = []  # Of the surfaces met since the player last advanced.
        time_left, has_moved = self.dt, False
        for _ in range(SLIDE_SWEEPS):
            if not any(self.velocity):
                break
            trace = self.sweep_to(self.origin + self.velocity * time_left)
            if trace.all_solid:
                self.velocity = ZERO
                break
            if trace.fraction > 0:
                self.origin, unclipped, normals, has_moved = trace.end, self.velocity, [], True
            if trace.fraction == 1:
                break
            time_left = real(time_left - real(time_left * trace.fraction))
            normals.append(trace.normal)
            if len(normals) == 1 and not self.on_ground:
                self.velocity = unclipped = clip(unclipped, trace.normal)
                continue
            self.velocity = deflect(unclipped, normals)
            # Stopping dead keeps a player from shaking in a corner.
            if self.velocity.dot(entry) <= 0:
                self.velocity = ZERO
        if not has_moved:
            self.velocity = ZERO

    def end_fall(self) -> None:
        if self.fall_speed > SAFE_FALL_SPEED and not self.god:
            excess = real(self.fall_speed - SAFE_FALL_SPEED)
            self.health -= int(real(real(excess * DAMAGE_PER_SPEED) * FALL_DAMAGE_SCALE))
        self.fall_speed = 0.0


if __name__ == "__main__":
    serve(HELLO, Player)
