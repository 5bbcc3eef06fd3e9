# The adapter protocol of strafekit, for any port in GDScript. It holds no physics.
#
# Copy this file into your project, and give your player these methods:
#
#     start(world, state, cvars)  Forgets the last case, and builds a new one.
#     tick(command) -> Array      Applies a command for its `msec`, and returns its events.
#     get_state() -> Dictionary   The value of each field that the port declares.
#     set_state(state)            Takes the values of some of those fields.
#
# A vector arrives as an array of three numbers, and may leave as a Vector3.
#
# Then call `serve`. Or, in a running game, start `strafekit conform --adapter tcp:7878`, call
# `open(7878)` in `_ready`, and call `poll` in `_process`. The link is always TCP, because Godot 3
# cannot read its standard input. The manual's page on the messages is docs/adapter-protocol.md.

const PORT_VARIABLE := "STRAFEKIT_TCP_PORT"
const SIGNIFICANT_DIGITS := 15
const IDLE_USEC := 50

var _hello: Dictionary
var _player: Object
var _link := StreamPeerTCP.new()
var _unread := ""


# `hello` declares the port.
func _init(hello: Dictionary, player: Object) -> void:
	_hello = hello
	_player = player


# Answers requests until they end. Returns whether the environment names a TCP port.
func serve() -> bool:
	if not OS.has_environment(PORT_VARIABLE):
		printerr('%s is not set: start this port with --adapter "tcp:0 COMMAND"' % PORT_VARIABLE)
		return false
	var is_open := open(int(OS.get_environment(PORT_VARIABLE)))
	while is_open:
		is_open = poll()
	return true


# Begins to connect to `--adapter tcp:NUMBER`. Returns whether it could.
func open(tcp_port: int) -> bool:
	return _link.connect_to_host("127.0.0.1", tcp_port) == OK


# Answers requests for about so long. Returns false once the connection has ended or failed.
func poll(milliseconds: int = 10) -> bool:
	var deadline := _now_ms() + milliseconds
	while _status() == StreamPeerTCP.STATUS_CONNECTED:
		_link.set_no_delay(true)
		_answer_what_has_come()
		if _now_ms() >= deadline:
			return true
	return _status() == StreamPeerTCP.STATUS_CONNECTING


func _answer_what_has_come() -> void:
	# Reading, even when nothing waits, is what notices that the other end has closed.
	var received: Array = _link.get_partial_data(int(max(_link.get_available_bytes(), 1)))
	if received[1].size() == 0:
		OS.delay_usec(IDLE_USEC)
		return
	var lines := Array((_unread + received[1].get_string_from_ascii()).split("\n"))
	_unread = lines.pop_back()
	for line in lines:
		var request := _parse(line)
		var reply := _answer(request)
		reply["reply"] = request["id"]
		if _link.put_data(_utf8(_json(reply) + "\n")) != OK:
			_link.disconnect_from_host()


func _answer(request: Dictionary) -> Dictionary:
	if request["do"] == "hello":
		return _hello.duplicate()
	if request["do"] == "start":
		_player.start(request["world"], request["start"], request["cvars"])
		return {"state": _player.get_state()}
	_player.set_state(request.get("set", {}))
	var events: Array = _player.tick(request["command"])
	return {"state": _player.get_state(), "events": events}


# Godot's own JSON writer drops digits that an exact comparison needs.
func _json(value) -> String:
	var parts := ""
	match typeof(value):
		TYPE_DICTIONARY:
			for key in value:
				parts += ",%s:%s" % [_json(key), _json(value[key])]
			return "{%s}" % parts.trim_prefix(",")
		TYPE_ARRAY:
			for item in value:
				parts += "," + _json(item)
			return "[%s]" % parts.trim_prefix(",")
		TYPE_VECTOR3:
			return _json([value.x, value.y, value.z])
		TYPE_BOOL:
			return "true" if value else "false"
	if value is float or value is int:
		return _number(value)
	return "null" if value == null else '"%s"' % str(value).json_escape()


func _number(number: float) -> String:
	if is_nan(number) or is_inf(number):
		return "null"
	if number == int(number):
		return str(int(number))
	var exponent := int(ceil(log(abs(number)) / log(10))) - SIGNIFICANT_DIGITS
	return "%se%s" % [int(round(number * pow(10, -exponent))), exponent]


# ==== GODOT 3 AND GODOT 4 DIFFER ONLY BELOW THIS LINE ====
# Tested with Godot 3.2. The branches for Godot 4 have NOT been run. Methods are called by name, or
# on untyped values, so that each version can compile the other's branch.


func _is_godot_4() -> bool:
	return Engine.get_version_info()["major"] >= 4


func _parse(line: String) -> Dictionary:
	if _is_godot_4():
		return ClassDB.call("instantiate", "JSON").parse_string(line)
	return Engine.get_singleton("JSON").call("parse", line).result


func _utf8(text):
	return text.to_utf8_buffer() if _is_godot_4() else text.to_utf8()


func _now_ms() -> int:
	if _is_godot_4():
		return Engine.get_singleton("Time").call("get_ticks_msec")
	return OS.call("get_ticks_msec")


func _status() -> int:
	if _is_godot_4():
		_link.call("poll")
	return _link.get_status()
