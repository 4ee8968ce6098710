@tool
extends RefCounted
## Reads Godot's sprites and shapes, for the characters and for the map alike.


## The part of a texture that a sprite shows, and where.
class Frame:
	var texture: Texture2D
	var normal_map: Texture2D
	var region: Rect2
	## From a pixel of the region to the node.
	var placed: Transform2D


## Null unless it is a sprite that shows something.
static func frame_of(node: Node) -> Frame:
	var frame := Frame.new()
	if node is Sprite2D and node.texture:
		frame.texture = node.texture
		frame.region = node.region_rect if node.region_enabled else Rect2(Vector2.ZERO, node.texture.get_size())
		frame.region.size /= Vector2(node.hframes, node.vframes)
		frame.region.position += Vector2(node.frame_coords) * frame.region.size
	elif node is AnimatedSprite2D and node.sprite_frames and node.sprite_frames.has_animation(node.animation):
		frame.texture = node.sprite_frames.get_frame_texture(node.animation, node.frame)
		frame.region.size = frame.texture.get_size() if frame.texture else Vector2.ZERO
	if not frame.texture:
		return null
	var half := frame.region.size / 2.0
	var flips := Vector2(-1.0 if node.flip_h else 1.0, -1.0 if node.flip_v else 1.0)
	var centre: Vector2 = node.offset + (Vector2.ZERO if node.centered else half)
	frame.placed = Transform2D(Vector2(flips.x, 0.0), Vector2(0.0, flips.y), centre - half * flips)
	while frame.texture is AtlasTexture:
		var atlas: AtlasTexture = frame.texture
		var wanted := Rect2(frame.region.position + atlas.region.position - atlas.margin.position, frame.region.size)
		frame.region = wanted.intersection(atlas.region) if atlas.region.has_area() else wanted
		frame.placed = frame.placed.translated_local(frame.region.position - wanted.position)
		frame.texture = atlas.atlas
	if frame.texture is CanvasTexture:
		frame.normal_map = frame.texture.normal_texture
		frame.texture = frame.texture.diffuse_texture
	return frame if frame.texture and frame.region.size.x >= 1.0 and frame.region.size.y >= 1.0 else null


## What tells a sprite that has been moved or changed from the one in the map. `to_map` is its transform there.
static func look_of(node: Node, to_map: Transform2D) -> Array:
	var frame := frame_of(node)
	if not frame or node.material:
		return []
	var placed := to_map * frame.placed
	var look := []
	for pair: Vector2 in [frame.region.position, frame.region.size, placed.x * 64.0, placed.y * 64.0, placed.origin]:
		look.append_array([snappedf(pair.x, 0.001), snappedf(pair.y, 0.001)])
	look.append(hash(frame.texture.resource_path.get_file().get_slice("::", 0)) % 100000)
	return look


## The node by whose y Godot sorts it: itself, or the prop or the body that it is part of. Null if it is not sorted.
static func sorted_by(node: Node) -> Node2D:
	while node is Node2D and node.get_parent() is CanvasItem:
		if node.get_parent().y_sort_enabled:
			return node
		node = node.get_parent()
	return null


static func z_of(node: Node) -> int:
	if node is not CanvasItem:
		return 0
	return node.z_index + (z_of(node.get_parent()) if node.z_as_relative else 0)


## A transform as a turn in degrees and a scale, in which any mirroring is sideways.
static func turn_and_scale_of(transform: Transform2D) -> Vector3:
	var side := signf(transform.determinant())
	var turn := snappedf(rad_to_deg((transform.x * side).angle()), 0.001)
	return Vector3(turn, transform.x.length() * side, transform.y.length())


static func tint_of(item: CanvasItem, own: Color) -> Color:
	var tint := own
	while item:
		tint *= item.modulate
		item = item.get_parent() as CanvasItem
	return tint


static func is_smooth(item: CanvasItem) -> bool:
	while item.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		if item.get_parent() is not CanvasItem:
			if Engine.is_editor_hint():
				return ProjectSettings.get_setting("rendering/textures/canvas_textures/default_texture_filter") in [1, 2]
			return item.get_viewport().canvas_item_default_texture_filter in [1, 2]
		item = item.get_parent()
	return item.texture_filter % 2 == 0


## The closed outline of a collision shape or an occluder, in its own coordinates. Empty for any other node.
static func outline_of(node: Node) -> PackedVector2Array:
	if node is CollisionPolygon2D:
		return node.polygon
	if node is LightOccluder2D and node.occluder:
		return node.occluder.polygon
	var shape: Shape2D = node.shape if node is CollisionShape2D else null
	if shape is ConvexPolygonShape2D:
		return shape.points
	if shape is RectangleShape2D:
		var box := shape.get_rect()
		return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
	var points := PackedVector2Array()
	if shape is CircleShape2D or shape is CapsuleShape2D:
		var stem: float = shape.get_rect().size.y / 2.0 - shape.radius
		for i in 16:
			var way := Vector2.from_angle((i + 0.5) * TAU / 16.0)
			points.append(way * shape.radius + Vector2(0.0, stem * signf(way.y)))
	return points
