# Times a scene in the add-on, as game.gd does in Godot's own nodes. Its project is an export.
# Arguments (key=value): scene, frames, moving (share of lights that move), pan (pixels a frame).
extends SceneTree

const WARM_UP := 5

var options := {}
var lights := []
var homes := []
var times: Array[float] = []
var frame := 0
var last := 0


func _initialize() -> void:
	for argument in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0)] = argument.get_slice("=", 1)
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED


func _open() -> void:
	var level: Node2D = load("res://addons/duskline/duskline_level.gd").new()
	root.add_child(level)
	if options.scene:
		level.scene = load(options.scene)
	lights = level.find_objects("light")
	homes = lights.map(func(light: RefCounted) -> Vector2: return light.get_value("position"))


# The time between two calls is one whole frame, its buffer swap included.
func _process(_delta: float) -> bool:
	if frame == 0:
		_open()
	var now := Time.get_ticks_usec()
	if frame > WARM_UP:
		times.append((now - last) / 1000.0)
	last = now
	if times.size() >= int(options.frames):
		times.sort()
		print("ms_per_frame=%.2f" % times[times.size() >> 1])
		return true
	for i in ceili(lights.size() * float(options.moving)):
		lights[i].set_value("position", homes[i] + Vector2.from_angle(i + frame * 0.1) * 16)
	root.canvas_transform = Transform2D(0, Vector2(-frame * float(options.pan), 0))
	frame += 1
	return false
