# Builds a plain .dusk scene from Godot 3's own nodes, and times it. ../games.cpp starts it.
# It reads sprites (image, position, NAME_n.png), point lights, polygon occluders and a constant ambient.
# Arguments (key=value): scene, frames, moving (share of lights that move), pan (pixels a frame).
extends SceneTree

const WARM_UP := 5

var options := {"scene": "", "frames": "20", "moving": "1", "pan": "0"}
var lights := []
var homes := []
var textures := {}
var times := []
var frame := 0
var last := 0


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func uploaded(image: Image, flags: int) -> ImageTexture:
	var texture := ImageTexture.new()
	texture.create_from_image(image, flags)
	return texture


func falloff() -> ImageTexture:
	var image := Image.new()
	image.create(256, 256, false, Image.FORMAT_RGBA8)
	image.lock()
	for y in 256:
		for x in 256:
			var t := Vector2(x - 127.5, y - 127.5).length() / 128
			var share := pow(max(0, 1 - t * t), 2)
			image.set_pixel(x, y, Color(share, share, share))
	image.unlock()
	return uploaded(image, Texture.FLAG_FILTER)


func texture_of(file: String, smooth: bool) -> ImageTexture:
	var path: String = options.scene.get_base_dir().plus_file(file)
	if not textures.has(file) and File.new().file_exists(path):
		var image := Image.new()
		image.load(path)
		textures[file] = uploaded(image, Texture.FLAG_FILTER if smooth else 0)
	return textures.get(file)


func node_for(object: Dictionary, shape: Texture) -> Node2D:
	if object.type == "sprite":
		var sprite := Sprite.new()
		sprite.texture = texture_of(object.image, object.get("filter") == "linear")
		sprite.normal_map = texture_of(object.image.get_basename() + "_n.png", object.get("filter") == "linear")
		sprite.position = vector(object.position)
		return sprite
	if object.type == "occluder":
		var points := PoolVector2Array()
		for pair in object.points:
			points.append(vector(pair))
		var occluder := LightOccluder2D.new()
		occluder.occluder = OccluderPolygon2D.new()
		occluder.occluder.polygon = points
		return occluder
	var light := Light2D.new()
	light.texture = shape
	light.texture_scale = (object.glare + object.fade) / 128
	light.color = Color(object.color)
	light.energy = object.get("intensity", 1)
	light.range_height = 32
	light.shadow_enabled = object.shadows
	light.shadow_filter = Light2D.SHADOW_FILTER_PCF5
	light.shadow_filter_smooth = 4
	light.position = vector(object.position)
	lights.append(light)
	homes.append(light.position)
	return light


func _initialize() -> void:
	for argument in OS.get_cmdline_args():
		var pair: PoolStringArray = argument.split("=", true, 1)
		if options.has(pair[0]):
			options[pair[0]] = pair[1]
	var file := File.new()
	file.open(options.scene, File.READ)
	var scene: Dictionary = parse_json(file.get_as_text())
	var night := CanvasModulate.new()
	night.color = Color(scene.sky.ambient)
	root.add_child(night)
	var shape := falloff()
	for layer in scene.layers:
		for object in layer.objects:
			root.add_child(node_for(object, shape))


# The time between two calls is one whole frame, its buffer swap included.
func _idle(_delta: float) -> bool:
	var now := OS.get_ticks_usec()
	if frame > WARM_UP:
		times.append((now - last) / 1000.0)
	last = now
	if times.size() == int(options.frames):
		times.sort()
		print("ms_per_frame=%.2f" % times[times.size() >> 1])
		quit()
	for i in int(ceil(lights.size() * float(options.moving))):
		lights[i].position = homes[i] + Vector2(16, 0).rotated(i + frame * 0.1)
	root.canvas_transform = Transform2D(0, Vector2(-frame * float(options.pan), 0))
	frame += 1
	return false
