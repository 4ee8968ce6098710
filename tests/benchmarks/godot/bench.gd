# The work of ../workload.cpp in Godot 3.2. Arguments: lights=N boxes=N frames=N
extends SceneTree

const SCREEN := Vector2(1280, 720)
const RADIUS := 96
const BOX := Vector2(24, 24)
const COLORS := [Color(1, .6, .3), Color(.3, .6, 1), Color(.4, 1, .4), Color(1, .3, .7)]
const WARM_UP_FRAMES := 2

var _counts := {"lights": 100, "boxes": 0, "frames": 10}
var _sequence := 0
var _orbits := []
var _times := []
var _frame := 0
var _last_tick := 0


func _initialize() -> void:
	for argument in OS.get_cmdline_args():
		var parts: PoolStringArray = argument.split("=")
		if parts.size() == 2:
			_counts[parts[0]] = int(parts[1])
	var night := CanvasModulate.new()
	night.color = Color(.1, .1, .2)
	root.add_child(night)
	_add_floor()
	_add_boxes(_counts.boxes)
	_add_lights(_counts.lights)


# The time between two calls is a whole frame, with its buffer swap.
func _idle(_seconds: float) -> bool:
	var tick := OS.get_ticks_usec()
	if _frame > WARM_UP_FRAMES:
		_times.append((tick - _last_tick) / 1000.0)
	_last_tick = tick
	if _times.size() == _counts.frames:
		_times.sort()
		print("ms_per_frame=%.2f" % _times[_times.size() >> 1])
		quit()
	for orbit in _orbits:
		orbit.light.position = orbit.home + Vector2(16, 0).rotated(orbit.phase + _frame * .1)
	_frame += 1
	return false


func _next() -> float:
	_sequence = (_sequence * 1664525 + 1013904223) & 0xFFFFFFFF
	return _sequence / 4294967296.0


func _next_point() -> Vector2:
	var x := _next()
	return Vector2(x, _next())


func _texture(image: Image, flags: int) -> Texture:
	var texture := ImageTexture.new()
	texture.create_from_image(image, flags)
	return texture


func _add_floor() -> void:
	var checks := Image.new()
	checks.create(40, 23, false, Image.FORMAT_RGBA8)
	checks.lock()
	for y in 23:
		for x in 40:
			var level := 200 if (x + y) % 2 == 1 else 160
			checks.set_pixel(x, y, Color8(level, level, level))
	checks.unlock()
	checks.resize(40 * 32, 23 * 32, Image.INTERPOLATE_NEAREST)
	checks.crop(int(SCREEN.x), int(SCREEN.y))
	var sprite := Sprite.new()
	sprite.centered = false
	sprite.texture = _texture(checks, 0)
	root.add_child(sprite)


func _add_boxes(count: int) -> void:
	var outline := OccluderPolygon2D.new()
	outline.polygon = PoolVector2Array([Vector2(), Vector2(BOX.x, 0), BOX, Vector2(0, BOX.y)])
	_sequence = 67890
	for _i in count:
		var box := LightOccluder2D.new()
		box.occluder = outline
		box.position = _next_point() * (SCREEN - BOX)
		root.add_child(box)


func _falloff() -> Texture:
	var image := Image.new()
	image.create(2 * RADIUS, 2 * RADIUS, false, Image.FORMAT_RGBA8)
	image.lock()
	for y in 2 * RADIUS:
		for x in 2 * RADIUS:
			var away := Vector2(x + .5 - RADIUS, y + .5 - RADIUS) / RADIUS
			var share := pow(max(0, 1 - away.length_squared()), 2)
			image.set_pixel(x, y, Color(share, share, share))
	image.unlock()
	return _texture(image, Texture.FLAG_FILTER)


func _add_lights(count: int) -> void:
	var falloff := _falloff()
	_sequence = 12345
	for i in count:
		var light := Light2D.new()
		light.texture = falloff
		light.color = COLORS[i % COLORS.size()]
		light.energy = sqrt(50.0 / count) if count > 100 else 1.0
		if _counts.boxes > 0:
			light.shadow_enabled = true
			light.shadow_filter = Light2D.SHADOW_FILTER_PCF5
			light.shadow_filter_smooth = 4
		var home := _next_point() * SCREEN
		_orbits.append({"light": light, "home": home, "phase": _next() * TAU})
		root.add_child(light)
