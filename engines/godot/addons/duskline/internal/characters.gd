@tool
extends RefCounted
## Hands the painter the sprites that stand: those with a DusklineStand, and those that Godot sorts by y.

const Interpolation := preload("interpolation.gd")
const LevelArt := preload("level_art.gd")
const Nodes := preload("nodes.gd")
const Painter := preload("painter.gd")
const Stand := preload("../duskline_stand.gd")
const LARGEST_FRAME := 2048

## All of the tree's.
var _sprites: Dictionary[int, Sprite] = {}


class Sprite:
	var node: Node2D
	var motion := Interpolation.new()
	var is_hidden := false
	# Of this frame.
	var frame: Nodes.Frame
	var sheet: Painter.Sheet
	var placed: Transform2D
	var foot: Vector2

	func hide_in_godot(hides: bool) -> void:
		if hides or is_hidden:
			RenderingServer.canvas_item_set_self_modulate(node.get_canvas_item(), Color.TRANSPARENT if hides else node.self_modulate)
		is_hidden = hides

	## False if the runtime cannot draw it.
	func measure(painter: Painter, to_level: Transform2D) -> bool:
		frame = Nodes.frame_of(node)
		sheet = painter.sheet_of(frame.texture) if frame else null
		if not sheet or not Rect2(Vector2.ZERO, sheet.image.get_size()).encloses(frame.region):
			return false
		placed = to_level * motion.transform_of(node) * frame.placed
		foot = placed * sheet.foot_of(frame.region)
		return maxf(frame.region.size.x, frame.region.size.y) <= LARGEST_FRAME and placed.determinant() != 0.0

	func add_to(painter: Painter) -> void:
		var normals := painter.sheet_of(frame.normal_map) if frame.normal_map else null
		var shape := Nodes.turn_and_scale_of(placed)
		var region := Rect2i(frame.region)
		painter.native.add_character(
			sheet.name, normals.name if normals else 0, Nodes.is_smooth(node), region.position, region.size, foot,
			placed.affine_inverse() * foot / Vector2(region.size), Vector2(shape.y, shape.z), shape.x,
			Nodes.tint_of(node, node.self_modulate).clamp()
		)


func watch(level: Node) -> void:
	var tree := level.get_tree()
	tree.node_added.connect(_note)
	tree.node_removed.connect(_forget)
	for node in level.get_viewport().find_children("*", "Node2D", true, false):
		_note(node)


func stop_watching(tree: SceneTree) -> void:
	tree.node_added.disconnect(_note)
	tree.node_removed.disconnect(_forget)
	release()
	_sprites.clear()


func hand_over(painter: Painter, level: Node2D, art: LevelArt, hides: bool, takes_sorted: bool) -> void:
	var to_level := level.global_transform.affine_inverse()
	var stands := {}
	for stand: Stand in level.get_tree().get_nodes_in_group(Stand.GROUP):
		stands[stand.get_parent()] = stand
	# A body's sprites share the lowest of their feet, so that they keep their order.
	var bodies := {}
	for sprite: Sprite in _sprites.values():
		var node := sprite.node
		if art.has(node):
			sprite.is_hidden = false
			continue
		var stand: Stand = stands.get(node)
		var body := Nodes.sorted_by(node)
		var is_chosen := stand.visible if stand else takes_sorted and body and not node.material and Nodes.z_of(node) >= Nodes.z_of(level)
		var is_taken := is_chosen and node.is_visible_in_tree() and node.get_canvas() == level.get_canvas() and sprite.measure(painter, to_level)
		sprite.hide_in_godot(is_taken and hides)
		if is_taken and stand and stand.position:
			sprite.foot = sprite.placed * (sprite.frame.placed.affine_inverse() * stand.position)
		if is_taken:
			bodies.get_or_add(body if body else node, []).append(sprite)
	var z_index := RenderingServer.CANVAS_ITEM_Z_MIN
	for parts: Array in bodies.values():
		parts.sort_custom(func(a: Sprite, b: Sprite) -> bool: return b.node.is_greater_than(a.node))
		var lowest: float = parts.map(func(part: Sprite) -> float: return part.foot.y).max()
		for part: Sprite in parts:
			part.foot.y = lowest
			part.add_to(painter)
			z_index = maxi(z_index, Nodes.z_of(part.node))
	painter.native.set_character_layer(art.layer_for(z_index))


func release() -> void:
	for sprite: Sprite in _sprites.values():
		sprite.hide_in_godot(false)


func _note(node: Node) -> void:
	if (node is Sprite2D or node is AnimatedSprite2D) and not _sprites.has(node.get_instance_id()):
		_sprites[node.get_instance_id()] = Sprite.new()
		_sprites[node.get_instance_id()].node = node


func _forget(node: Node) -> void:
	if _sprites.has(node.get_instance_id()):
		_sprites[node.get_instance_id()].hide_in_godot(false)
		_sprites.erase(node.get_instance_id())
