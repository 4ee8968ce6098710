# Builds a plain .dusk scene from Godot 4's own nodes, and times it. ../games.cpp starts it.
# It reads sprites (image, position, NAME_n.png), point lights, polygon occluders and a constant ambient.
# Arguments (key=value): scene, frames, moving (share of lights that move), pan (pixels a frame).
extends SceneTree

const VIEW := Vector2(1280, 720)
const LIGHTS_PER_ITEM := 15 # Godot drops the rest without a word.
const WARM_UP := 5

var options := {"scene": "", "frames": "20", "moving": "1", "pan": "0"}
var lights: Array[PointLight2D] = []
var homes: Array[Vector2] = []
var reaches: Array[Rect2] = []
var textures := {}
var times: Array[float] = []
var frame := 0
var last := 0


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func falloff() -> Texture2D:
	var image := Image.create(256, 256, false, Image.FORMAT_RGBA8)
	for y in 256:
		for x in 256:
			var t := Vector2(x - 127.5, y - 127.5).length() / 128
			var share := pow(maxf(0, 1 - t * t), 2)
			image.set_pixel(x, y, Color(share, share, share))
	return ImageTexture.create_from_image(image)


func texture_of(file: String) -> CanvasTexture:
	if not textures.has(file):
		var path: String = options.scene.get_base_dir().path_join(file)
		var texture := CanvasTexture.new()
		texture.diffuse_texture = ImageTexture.create_from_image(Image.load_from_file(path))
		var normals := path.get_basename() + "_n.png"
		if FileAccess.file_exists(normals):
			texture.normal_texture = ImageTexture.create_from_image(Image.load_from_file(normals))
		textures[file] = texture
	return textures[file]


func add_light(object: Dictionary, shape: Texture2D) -> void:
	var light := PointLight2D.new()
	var radius: float = object.glare + object.fade
	light.texture = shape
	light.texture_scale = radius / 128
	light.color = Color(object.color)
	light.energy = object.get("intensity", 1)
	light.height = 32
	light.shadow_enabled = object.shadows
	light.shadow_filter = Light2D.SHADOW_FILTER_PCF5
	light.position = vector(object.position)
	lights.append(light)
	homes.append(light.position)
	reaches.append(Rect2(light.position, Vector2.ZERO).grow(radius + 16))
	root.add_child(light)


# Cuts a large sprite up until each piece is within the cap, which also makes Godot much faster.
func add_piece(object: Dictionary, texture: CanvasTexture, corner: Vector2, area: Rect2, near: Array) -> void:
	var placed := Rect2(corner + area.position, area.size)
	near = near.filter(func(reach: Rect2) -> bool: return reach.intersects(placed))
	var longest := maxf(area.size.x, area.size.y)
	if longest > 160 or (near.size() > LIGHTS_PER_ITEM and longest > 40):
		var step := Vector2(floorf(longest / 2), 0) if area.size.x >= area.size.y else Vector2(0, floorf(longest / 2))
		var first := Vector2(step.x if step.x else area.size.x, step.y if step.y else area.size.y)
		add_piece(object, texture, corner, Rect2(area.position, first), near)
		add_piece(object, texture, corner, Rect2(area.position + step, area.size - step), near)
		return
	var sprite := Sprite2D.new()
	sprite.texture = texture
	sprite.centered = false
	sprite.region_enabled = true
	sprite.region_rect = area
	sprite.position = placed.position
	var smooth: bool = object.get("filter") == "linear"
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR if smooth else CanvasItem.TEXTURE_FILTER_NEAREST
	root.add_child(sprite)


func _initialize() -> void:
	for argument in OS.get_cmdline_user_args():
		var pair := argument.split("=", true, 1)
		options[pair[0]] = pair[1]
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	var scene: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(options.scene))
	var night := CanvasModulate.new()
	night.color = Color(scene.sky.ambient)
	root.add_child(night)
	var objects := []
	for layer: Dictionary in scene.layers:
		objects.append_array(layer.objects)
	var shape := falloff()
	for object: Dictionary in objects:
		if object.type == "light":
			add_light(object, shape)
	for object: Dictionary in objects:
		if object.type == "sprite":
			var texture := texture_of(object.image)
			var size := texture.diffuse_texture.get_size()
			add_piece(object, texture, vector(object.position) - size / 2, Rect2(Vector2.ZERO, size), reaches)
		elif object.type == "occluder":
			var occluder := LightOccluder2D.new()
			occluder.sdf_collision = false
			occluder.occluder = OccluderPolygon2D.new()
			occluder.occluder.polygon = PackedVector2Array(object.points.map(vector))
			root.add_child(occluder)


# The time between two calls is one whole frame, its buffer swap included.
func _process(_delta: float) -> bool:
	var now := Time.get_ticks_usec()
	if frame > WARM_UP:
		times.append((now - last) / 1000.0)
	last = now
	if times.size() >= int(options.frames):
		times.sort()
		print("ms_per_frame=%.2f" % times[times.size() >> 1])
		return true
	for i in ceili(lights.size() * float(options.moving)):
		lights[i].position = homes[i] + Vector2.from_angle(i + frame * 0.1) * 16
	root.canvas_transform = Transform2D(0, Vector2(-frame * float(options.pan), 0))
	frame += 1
	return false
