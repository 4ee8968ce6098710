@tool
extends RefCounted
## Keeps a world's lights, occluders and characters in step with the nodes that stand for them.
## A level looks for those, so they need not know of it, and may come and go in any order.

const Painter := preload("painter.gd")
const Stand := preload("../duskline_stand.gd")
const OBJECTS := &"_duskline_objects"

var _links: Dictionary[int, Link] = {}
var _turn := 0


class Link:
	## What the node needs to know of its object. The node fills it in.
	var object := {}
	var revision := -1
	var placed := Transform2D(0.0, Vector2.INF)
	var turn := 0
	## A sprite that the runtime draws in Godot's place.
	var hidden: CanvasItem
	var _before: Vector2
	var _latest: Transform2D
	var _tick := -2

	## Where Godot draws it, which under physics interpolation is between two ticks.
	func transform_of(node: Node2D) -> Transform2D:
		if not node.is_physics_interpolated_and_enabled():
			return node.global_transform
		var ticks := Engine.get_physics_frames() - _tick
		if ticks > 0:
			_before = _latest.origin.lerp(node.global_position, 1.0 if _tick < 0 else 1.0 - 1.0 / ticks)
		_tick += ticks
		_latest = node.global_transform
		var between := _before.lerp(_latest.origin, Engine.get_physics_interpolation_fraction())
		return Transform2D(_latest.x, _latest.y, between)

	func hide(sprite: CanvasItem) -> void:
		if is_instance_valid(hidden) and hidden != sprite:
			RenderingServer.canvas_item_set_self_modulate(hidden.get_canvas_item(), hidden.self_modulate)
		hidden = sprite
		if sprite:
			RenderingServer.canvas_item_set_self_modulate(sprite.get_canvas_item(), Color.TRANSPARENT)


## With no painter, it leaves out the characters.
func follow(level: Node2D, world: RefCounted, painter: Painter, hides_sprites: bool) -> void:
	_turn += 1
	var to_level := level.global_transform.affine_inverse()
	var canvas := level.get_canvas()
	var seen := 0
	for node: Node2D in level.get_tree().get_nodes_in_group(OBJECTS):
		if not node.is_visible_in_tree() or node.get_canvas() != canvas:
			continue
		var link := _link_of(node)
		var placed := to_level * link.transform_of(node)
		seen += 1
		if link.revision != node._revision or link.placed != placed:
			node._write(world, link.object, placed, link.revision != node._revision)
			link.revision = node._revision
			link.placed = placed
	for stand: Stand in level.get_tree().get_nodes_in_group(Stand.GROUP) if painter else []:
		var sprite := stand.get_parent() as Node2D
		if not sprite or not stand.is_visible_in_tree() or stand.get_canvas() != canvas:
			continue
		var link := _link_of(stand)
		seen += 1
		var is_added := stand._add_to(painter, to_level * link.transform_of(sprite))
		link.hide(sprite if is_added and hides_sprites else null)
	if seen != _links.size():
		_drop_unseen(world)


## Gives everything back, as if there had been no level.
func release(world: RefCounted) -> void:
	_turn += 1
	_drop_unseen(world)


func _link_of(node: Node) -> Link:
	var id := node.get_instance_id()
	if not _links.has(id):
		_links[id] = Link.new()
	var link := _links[id]
	link.turn = _turn
	return link


func _drop_unseen(world: RefCounted) -> void:
	for id: int in _links.keys():
		var link := _links[id]
		if link.turn == _turn:
			continue
		link.hide(null)
		if link.object.get("handle", 0) != 0 and world.has(link.object.handle):
			world.remove(link.object.handle)
		_links.erase(id)
