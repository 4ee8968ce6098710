@tool
extends RefCounted
## The tile layers and sprites that a level was made from. The runtime draws those, so Godot must not.

## A property of a layer or a sprite in the map: its node's path from the root of the scene.
const PATH := "godot_node"

var _parts: Array[Part] = []


class Part:
	var node: CanvasItem
	var handle: int
	var is_shown := true
	## Where it cannot be hidden behind Godot's back.
	var own_modulate: Variant

	func show_in_godot(shows: bool) -> void:
		var item := node.get_canvas_item()
		if node is not TileMapLayer:
			RenderingServer.canvas_item_set_self_modulate(item, node.self_modulate if shows else Color.TRANSPARENT)
			return
		# A layer's tiles are canvas items under it, and so are its children.
		var has_children := node.get_children().any(func(child: Node) -> bool: return child is CanvasItem)
		RenderingServer.canvas_item_set_visible(item, node.visible and (shows or has_children))
		if shows and own_modulate != null:
			node.self_modulate = own_modulate
			own_modulate = null
		elif not shows and has_children and own_modulate == null and not Engine.is_editor_hint():
			own_modulate = node.self_modulate
			node.self_modulate = Color.TRANSPARENT


func find(world: RefCounted, root: Node) -> void:
	release()
	_parts.clear()
	if not root or world.custom(0, PATH) == null:
		return
	for handle: int in world.layers() + world.objects("sprite"):
		var path: Variant = world.custom(handle, PATH)
		var part := Part.new()
		part.handle = handle
		part.node = root.get_node_or_null(path) as CanvasItem if path is String else null
		if part.node:
			_parts.append(part)


func has(node: Node) -> bool:
	return _parts.any(func(part: Part) -> bool: return part.node == node)


## What the game hides or frees leaves the runtime's picture too.
func follow(world: RefCounted, hides: bool) -> void:
	for part in _parts:
		var is_there := is_instance_valid(part.node) and part.node.is_inside_tree()
		var is_shown := is_there and part.node.is_visible_in_tree()
		if is_there:
			part.show_in_godot(not hides)
		if is_shown == part.is_shown or not world.has(part.handle):
			continue
		part.is_shown = is_shown
		if is_shown:
			world.reset(part.handle, "visible")
		else:
			world.set_value(part.handle, "visible", false)


func release() -> void:
	for part in _parts:
		if is_instance_valid(part.node):
			part.show_in_godot(true)
