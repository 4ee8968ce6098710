@tool
extends RefCounted
## The tile layers and sprites that a level was made from. The runtime draws those, so Godot must not.
## They follow their nodes' visibility and tint. A sprite that differs in more is given back to Godot.

const Nodes := preload("nodes.gd")
# Properties in the map.
const PATH := "godot_node" ## From the root of the scene.
const LOOK := "godot_look"
const Z_INDEX := "godot_z"
## Nothing tells when a node moves, so a large level's are looked at in turn.
const SPRITES_A_FRAME := 128

var _layers: Array[Part] = []
var _sprites: Array[Part] = []
var _by_node: Dictionary[int, Part] = {}
var _depths: Array[Array] = []
var _turn := 0
var _hides: Variant


class Part:
	var node: CanvasItem
	var handle: int
	var look: Array
	var is_ours := true
	var is_shown: Variant
	var tint: Variant
	## Of a layer that cannot be hidden behind Godot's back, while that is made transparent.
	var own_modulate: Variant

	func follow(world: RefCounted, to_level: Transform2D, hides: bool) -> void:
		var is_there := is_instance_valid(node) and node.is_inside_tree()
		if is_there and node is Sprite2D:
			var was_ours := is_ours
			is_ours = _is_alike(Nodes.look_of(node, to_level * node.global_transform))
			if is_ours or was_ours:
				show_in_godot(not (hides and is_ours))
		elif is_there:
			show_in_godot(not hides)
		if not world.has(handle):
			return
		var shows: bool = is_there and is_ours and node.is_visible_in_tree() and node.get(&"enabled") != false
		if shows != (world.get_value(handle, "visible") if is_shown == null else is_shown):
			world.set_value(handle, "visible", shows)
		is_shown = shows
		if shows:
			_follow_tint(world)

	func show_in_godot(shows: bool) -> void:
		var item := node.get_canvas_item()
		if node is not TileMapLayer:
			RenderingServer.canvas_item_set_self_modulate(item, node.self_modulate if shows else Color.TRANSPARENT)
			return
		# A layer's tiles are canvas items under it, and so are its children.
		var has_children := node.get_children().any(func(child: Node) -> bool: return child is CanvasItem)
		RenderingServer.canvas_item_set_visible(item, node.visible and (shows or has_children))
		if shows:
			restore_modulate()
		elif has_children and node.self_modulate != Color.TRANSPARENT:
			own_modulate = node.self_modulate
			node.self_modulate = Color.TRANSPARENT
			node.update_internals()

	func restore_modulate() -> void:
		if own_modulate != null and is_instance_valid(node):
			node.self_modulate = own_modulate
		own_modulate = null

	func _is_alike(other: Array) -> bool:
		for i in other.size() if other.size() == look.size() else 0:
			if absf(other[i] - look[i]) > 0.05:
				return false
		return other.size() == look.size()

	# Until it changes, the scene's own stands, which the designer may have set or keyed.
	func _follow_tint(world: RefCounted) -> void:
		var now := Nodes.tint_of(node, node.self_modulate if own_modulate == null else own_modulate).clamp()
		if tint == null:
			tint = now if node is TileMapLayer else Color(Color.WHITE, now.a)
		if now != tint:
			world.set_value(handle, "tint", Color(now, 1.0))
			world.set_value(handle, "opacity", now.a)
		tint = now


func find(world: RefCounted, root: Node) -> void:
	release()
	for list: Variant in [_layers, _sprites, _by_node, _depths]:
		list.clear()
	if world.custom(0, PATH) == null:
		return
	for handle: int in world.layers() + world.objects("sprite"):
		if world.custom(handle, Z_INDEX) is float and world.get_value(handle, "visible"):
			_depths.append([world.custom(handle, Z_INDEX), handle])
		var path: Variant = world.custom(handle, PATH)
		var part := Part.new()
		part.handle = handle
		part.node = root.get_node_or_null(path) as CanvasItem if path is String else null
		var look: Variant = world.custom(handle, LOOK)
		if part.node is Sprite2D and look is String:
			part.look = Array(look.split_floats(" "))
			_sprites.append(part)
		elif part.node is TileMapLayer:
			_layers.append(part)
		else:
			continue
		_by_node[part.node.get_instance_id()] = part


## Whether the runtime draws it as part of the level.
func has(node: Node) -> bool:
	return _by_node.has(node.get_instance_id()) and _by_node[node.get_instance_id()].is_ours


## The layer to which a character of that Z index belongs, so that roofs cover it. 0 is in front of all.
func layer_for(z_index: int) -> int:
	for i in range(1, _depths.size()):
		if _depths[i][0] > z_index:
			return _depths[i - 1][1]
	return 0


func follow(world: RefCounted, level: Node2D, hides: bool) -> void:
	var to_level := level.global_transform.affine_inverse()
	for part in _layers:
		part.follow(world, to_level, hides)
	for i in _sprites.size() if _hides != hides else mini(SPRITES_A_FRAME, _sprites.size()):
		_turn = (_turn + 1) % _sprites.size()
		_sprites[_turn].follow(world, to_level, hides)
	_hides = hides


## For the editor, after each frame, so that it never saves or copies a layer as transparent.
func restore_modulates() -> void:
	for part in _layers:
		part.restore_modulate()


func release() -> void:
	for part: Part in _layers + _sprites if _hides != null else []:
		if is_instance_valid(part.node):
			part.show_in_godot(true)
	_hides = null
