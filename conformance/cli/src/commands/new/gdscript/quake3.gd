# Quake 3 movement on one level floor, as a port that strafekit can judge.
#
#     strafekit conform --adapter "tcp:0 godot3-server -s THIS_FILE"
#
# For Godot 4, type `godot --headless` in place of `godot3-server`. This file is written in what
# the two versions share, but it has been run only with Godot 3.
#
# strafekit_adapter.gd, beside this file, is the whole protocol. Put your own movement in place of
# this, then add to HELLO what it can do, and more cases will run. The manual's pages on this are
# docs/porting.md and docs/adapter-protocol.md.
extends SceneTree

const Adapter = preload("strafekit_adapter.gd")

# How this port measures space. strafekit converts every position, velocity and angle to suit.
const UNIT := 1.0  # The length of one map unit: 0.0254 for a port in metres.
const AXES := {"forward": "-z", "right": "+x", "up": "+y"}  # Of a player whose yaw is 0.
const FORWARD := Vector3(0, 0, -1)
const RIGHT := Vector3(1, 0, 0)
const UP := Vector3(0, 1, 0)

const HELLO := {
	"protocol": 1,
	"ruleset": "vq3",
	"has": ["ducking"],
	"cvars": ["g_speed", "g_gravity", "pmove_msec"],
	"fields": ["origin", "velocity", "on_ground", "ducked", "jump_held"],
	"events": ["jump"],
	"unit": UNIT,
	"axes": AXES,
}

const FEET := 24 * UNIT  # How far the feet are below the origin.
const CENTRE := 4 * UNIT  # How far the middle of the box is above the origin, or below if ducked.
const GAP := 0.125 * UNIT  # A move stops this far short of a surface.
const GROUND_REACH := 0.25 * UNIT
const STEP_HEIGHT := 18 * UNIT
const STOP_SPEED := 100 * UNIT
const JUMP_SPEED := 270 * UNIT
const LIFT_OFF_SPEED := 10 * UNIT  # One who rises faster than this is not on the ground.
const HARD_LANDING_SPEED := 200 * UNIT
const LANDING_MS := 250  # For so long after a hard landing, the floor takes no speed from a move.
const FRICTION := 6.0
const GROUND_ACCELERATION := 10.0
const AIR_ACCELERATION := 1.0
const DUCKED_SHARE := 0.25  # Of the running speed.
const OVERCLIP := 1.001  # A surface takes away a little more than the speed into it.
const FULL_KEY := 127
const JUMP_KEY := 10  # The least `up` that jumps.
const TURN := 65536  # An angle is a whole number of these parts of a turn.
const HALF_TURN := 32768
const PITCH_LIMIT := 16000

var floor_height: float
var run_speed: float
var gravity: float

var origin: Vector3
var velocity: Vector3
var on_ground: bool
var ducked: bool
var jump_held: bool
var pitch_offset: int
var landing_ms: int

# These last for one tick.
var events: Array
var dt: float
var fall_speed: float
var ahead: Vector3
var aside: Vector3
var forward_key: float
var right_key: float
var up_key: float


func _initialize() -> void:
	quit(0 if Adapter.new(HELLO, self).serve() else 1)


func start(world: Dictionary, state: Dictionary, cvars: Dictionary) -> void:
	floor_height = height(to_vector(world["brushes"][0]["max"]))
	run_speed = int(cvars["g_speed"]) * UNIT
	gravity = int(cvars["g_gravity"]) * UNIT
	on_ground = false
	jump_held = false
	pitch_offset = 0
	landing_ms = 0
	set_state(state)


func set_state(state: Dictionary) -> void:
	for field in HELLO["fields"]:
		if field in state:
			set(field, to_vector(state[field]) if state[field] is Array else state[field])


func get_state() -> Dictionary:
	var state := {}
	for field in HELLO["fields"]:
		state[field] = get(field)
	return state


func tick(command: Dictionary) -> Array:
	events = []
	dt = real(command["msec"] * real(0.001))
	_look(real(command["pitch"]), real(command["yaw"]))
	forward_key = command["forward"]
	right_key = command["right"]
	up_key = command["up"]
	jump_held = jump_held and up_key >= JUMP_KEY
	ducked = up_key < 0
	fall_speed = -height(velocity)
	_find_ground()
	landing_ms = int(max(landing_ms - command["msec"], 0))
	# A jump comes before friction, so a hop on the tick after landing loses no speed.
	if on_ground and jump_held:
		up_key = 0.0
	elif on_ground and up_key >= JUMP_KEY:
		_jump()
	_apply_friction()
	if on_ground:
		_walk()
	else:
		_fly()
	_find_ground()
	_snap_velocity()
	return events


func _look(pitch: float, yaw: float) -> void:
	var wanted := wrapped(to_parts(pitch) + pitch_offset)
	var allowed := int(clamp(wanted, -PITCH_LIMIT, PITCH_LIMIT))
	pitch_offset += allowed - wanted
	var turned := to_radians(wrapped(to_parts(yaw)))
	var facing := FORWARD * real(cos(turned)) - RIGHT * real(sin(turned))
	# The pitch cancels out, but for what it does to the last bit.
	ahead = direction(facing * real(cos(to_radians(allowed))))
	aside = direction(FORWARD * real(sin(turned)) + RIGHT * real(cos(turned)))


# How much of a move is made before the floor stops it.
func _sweep(from: Vector3, to: Vector3) -> float:
	# Measuring from the middle of the box changes only the last bit.
	var centre: float = -CENTRE if ducked else CENTRE
	var touching := real(floor_height + FEET + centre)
	var before := real(real(height(from) + centre) - touching)
	var after := real(real(height(to) + centre) - touching)
	if after >= GAP or after >= before:
		return 1.0
	return real(clamp((before - GAP) / real(before - after), 0.0, 1.0))


func _is_floor_within(reach: float) -> bool:
	return _sweep(origin, origin - UP * reach) < 1


func _find_ground() -> void:
	var was_airborne := not on_ground
	on_ground = _is_floor_within(GROUND_REACH) and height(velocity) <= LIFT_OFF_SPEED
	if on_ground and was_airborne and fall_speed > HARD_LANDING_SPEED:
		landing_ms = LANDING_MS


func _jump() -> void:
	events.append({"event": "jump", "amount": JUMP_SPEED, "vector": velocity})
	velocity = level(velocity) + UP * JUMP_SPEED
	on_ground = false
	jump_held = true


func _apply_friction() -> void:
	var speed := magnitude(level(velocity) if on_ground else velocity)
	if speed < UNIT:
		velocity -= level(velocity)
	elif on_ground:
		var loss := real(real(max(speed, STOP_SPEED) * FRICTION) * dt)
		velocity *= real(max(real(speed - loss), 0.0) / speed)


# Where the keys point. Its length depends on how far they are pressed.
func _wish() -> Vector3:
	return ahead * forward_key + aside * right_key


# The speed that the keys ask for. Two keys are no faster than one.
func _wish_speed() -> float:
	var squared := dot(_wish(), _wish())
	if squared == 0:
		return 0.0
	# This is the length as normalising finds it, which differs in the last bit.
	var size := real(squared * real(1 / magnitude(_wish())))
	var strongest: float = max(max(abs(forward_key), abs(right_key)), abs(up_key))
	var total := real(FULL_KEY * magnitude(Vector3(forward_key, right_key, up_key)))
	return real(size * real(run_speed * strongest / total))


func _accelerate(speed: float, rate: float) -> void:
	var towards := direction(_wish())
	var room := real(speed - dot(velocity, towards))
	if room > 0:
		velocity += towards * min(real(real(rate * dt) * speed), room)


func _walk() -> void:
	var limit: float = run_speed * DUCKED_SHARE if ducked else INF
	_accelerate(min(_wish_speed(), limit), GROUND_ACCELERATION)
	# The whole speed is kept, even what is left of a fall. That is the overbounce.
	velocity = direction(clip(velocity, UP)) * magnitude(velocity)
	if level(velocity) != Vector3.ZERO:
		_move(velocity, velocity)


func _fly() -> void:
	_accelerate(_wish_speed(), AIR_ACCELERATION)
	# The move has half of the tick's gravity, and the velocity all of it.
	var after := velocity - UP * real(gravity * dt)
	_move((velocity + after) * 0.5, after)


func _move(moving: Vector3, final: Vector3) -> void:
	var end := _slide(origin, moving, final)
	var is_stopped := _sweep(origin, origin + moving * dt) < 1
	if is_stopped and (height(velocity) <= 0 or _is_floor_within(STEP_HEIGHT)):
		# A move that is stopped is tried again as a step: up, along and back down.
		var raised := origin + UP * STEP_HEIGHT
		var along := _slide(raised, moving, final)
		end = along - UP * height(raised - origin)
		var share := _sweep(along, end)
		if share < 1:
			end = along + (end - along) * share
			velocity = clip(velocity, UP)
	origin = end


# Returns where a move ends, and sets `velocity` to what the floor leaves of `final`.
func _slide(from: Vector3, moving: Vector3, final: Vector3) -> Vector3:
	var to := from + moving * dt
	var share := _sweep(from, to)
	velocity = final
	if share == 1:
		return to
	var deflected := _deflect(moving)
	if landing_ms > 0:
		velocity = final
	return from + (to - from) * share + deflected * real(dt - real(dt * share))


# Returns what a landing leaves of the velocity that moves the player, and clips the one it keeps.
func _deflect(moving: Vector3) -> Vector3:
	var heading := direction(moving)
	var deflected := clip(moving, UP)
	velocity = clip(velocity, UP)
	# The move's own direction counts as a second surface. That shows in a steep fall.
	if dot(deflected, heading) < 0.1 * UNIT:
		deflected = clip(deflected, heading)
		velocity = clip(velocity, heading)
		if height(deflected) < 0:
			# Only what runs along both is left, which is a rounding error.
			var crease := direction(FORWARD * dot(heading, RIGHT) - RIGHT * dot(heading, FORWARD))
			velocity = Vector3.ZERO
			return crease * dot(crease, moving)
	return deflected


# Rounds to whole units a second, halves to even. It is why jumps are higher at 125 fps.
func _snap_velocity() -> void:
	for axis in 3:
		velocity[axis] = round_to_even(velocity[axis] / UNIT) * UNIT


# What a surface leaves of a velocity.
func clip(vector: Vector3, normal: Vector3) -> Vector3:
	var along := dot(vector, normal)
	return vector - normal * real(along * real(OVERCLIP) if along < 0 else along / real(OVERCLIP))


# Rounds to a 32-bit float, as the original does after every operation. A Vector3 does so itself.
func real(number: float) -> float:
	return Vector3(number, 0, 0).x


# The original adds the upward part, here y, last. `Vector3.dot` would differ in the last bit.
func dot(a: Vector3, b: Vector3) -> float:
	var products := a * b
	return real(real(products.z + products.x) + products.y)


func magnitude(vector: Vector3) -> float:
	return real(sqrt(dot(vector, vector)))


# The original multiplies by the inverse, where `Vector3.normalized` divides.
func direction(vector: Vector3) -> Vector3:
	return vector if dot(vector, vector) == 0 else vector * real(1 / magnitude(vector))


func height(vector: Vector3) -> float:
	return vector.dot(UP)


func level(vector: Vector3) -> Vector3:
	return vector - UP * height(vector)


func to_vector(parts: Array) -> Vector3:
	return Vector3(parts[0], parts[1], parts[2])


func round_to_even(number: float) -> float:
	return 2 * round(number / 2) if abs(fmod(number, 1.0)) == 0.5 else round(number)


func to_parts(degrees: float) -> int:
	return int(round_to_even(degrees * TURN / 360))


func to_radians(parts: int) -> float:
	return real(parts * 360.0 / TURN * real(PI / 180))


func wrapped(parts: int) -> int:
	return posmod(parts + HALF_TURN, TURN) - HALF_TURN
