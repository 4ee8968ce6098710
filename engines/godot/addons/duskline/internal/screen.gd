@tool
extends RefCounted
## A canvas item that covers a node's viewport, pixel for pixel, with what the runtime draws.

const Painter := preload("painter.gd")
const GREY := 128.0 / 255.0

var size: Vector2i
var _item := RenderingServer.canvas_item_create()
var _material := ShaderMaterial.new()
var _images: Array[Image] = []
var _textures: Array[ImageTexture] = []


func _init(node: CanvasItem) -> void:
	RenderingServer.canvas_item_set_parent(_item, node.get_canvas_item())
	RenderingServer.canvas_item_set_draw_behind_parent(_item, true)
	RenderingServer.canvas_item_set_interpolated(_item, false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)


## Gives the painter the camera that `node` is seen by. False if nothing can be seen.
func aim(painter: Painter, node: CanvasItem, quality: int, neighbours: bool) -> bool:
	var viewport := node.get_viewport()
	var stretch := viewport.get_stretch_transform()
	var on_canvas := node.get_global_transform_with_canvas()
	if viewport.snap_2d_transforms_to_pixel:
		on_canvas.origin = (on_canvas.origin + Vector2(0.5, 0.5)).floor()
	var to_pixels := stretch * viewport.global_canvas_transform * on_canvas
	size = (viewport.get_visible_rect().size * stretch.get_scale()).round()
	if size.x < 1 or size.y < 1 or to_pixels.determinant() == 0.0:
		return false
	var to_scene := to_pixels.affine_inverse()
	RenderingServer.canvas_item_set_transform(_item, to_scene)
	var zoom := to_pixels.x.length() if to_pixels.x.y == 0.0 else 1.0 / to_scene.x.length()
	var height := to_scene.x.length() / to_scene.y.length()
	# What differs by less than a pixel across the screen is not worth a second filtering.
	var reach := size.length() / 2.0
	var turn := to_scene.x.angle() if absf(to_scene.x.angle()) * reach > 0.25 else 0.0
	height = height if absf(height - 1.0) * reach > 0.5 else 1.0
	var degrees := snappedf(rad_to_deg(turn), 0.0001)
	painter.native.begin(to_scene * (Vector2(size) / 2.0), zoom, degrees, height, quality, neighbours)
	return true


## Gives why it could not, or nothing.
func paint(painter: Painter, world: RefCounted, only_light: bool) -> String:
	var greys: Array[float] = [-1.0]
	if only_light:
		greys = [0.0, GREY]
	if _images.size() != greys.size() or _images[0].get_size() != size:
		_rebuild(only_light)
	for i in greys.size():
		var target := 0
		if painter.shares_context:
			target = RenderingServer.texture_get_native_handle(_textures[i].get_rid())
		var problem: String = painter.native.paint(world, greys[i], _images[i], target)
		if not problem.is_empty():
			return problem
		if not painter.shares_context:
			_textures[i].update(_images[i])
	return ""


func clear() -> void:
	RenderingServer.canvas_item_clear(_item)
	_images.clear()
	_textures.clear()


func _rebuild(only_light: bool) -> void:
	clear()
	_material = ShaderMaterial.new()
	_material.shader = preload("light.gdshader") if only_light else preload("picture.gdshader")
	_material.set_shader_parameter(&"grey", Color(GREY, GREY, GREY))
	for uniform: StringName in [&"on_black", &"on_grey"] if only_light else [&"picture"]:
		_images.append(Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8))
		_textures.append(ImageTexture.create_from_image(_images[-1]))
		_material.set_shader_parameter(uniform, _textures[-1])
	RenderingServer.canvas_item_set_material(_item, _material.get_rid())
	RenderingServer.canvas_item_set_z_as_relative_to_parent(_item, not only_light)
	RenderingServer.canvas_item_set_z_index(_item, RenderingServer.CANVAS_ITEM_Z_MAX if only_light else 0)
	RenderingServer.canvas_item_set_copy_to_backbuffer(_item, only_light, Rect2())
	RenderingServer.canvas_item_add_rect(_item, Rect2(Vector2.ZERO, size).grow(4.0), Color.WHITE)
