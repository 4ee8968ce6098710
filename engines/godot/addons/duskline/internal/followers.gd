@tool
extends RefCounted
## Keeps a world's lights and occluders in step with the nodes that stand for them.
## A level looks for those, so they need not know of it, and may come and go in any order.

const Interpolation := preload("interpolation.gd")
const GROUP := &"_duskline_objects"

var _links: Dictionary[int, Link] = {}
var _turn := 0


class Link:
	## What the node needs to know of its object. The node fills it in.
	var object := {}
	var revision := -1
	var placed := Transform2D(0.0, Vector2.INF)
	var motion := Interpolation.new()
	var turn := 0


func follow(level: Node2D, world: RefCounted) -> void:
	_turn += 1
	var to_level := level.global_transform.affine_inverse()
	var canvas := level.get_canvas()
	var seen := 0
	for node: Node2D in level.get_tree().get_nodes_in_group(GROUP):
		if not node.is_visible_in_tree() or node.get_canvas() != canvas:
			continue
		if not _links.has(node.get_instance_id()):
			_links[node.get_instance_id()] = Link.new()
		var link := _links[node.get_instance_id()]
		var placed := to_level * link.motion.transform_of(node)
		link.turn = _turn
		seen += 1
		if link.revision != node._revision or link.placed != placed:
			node._write(world, link.object, placed, link.revision != node._revision)
			link.revision = node._revision
			link.placed = placed
	if seen != _links.size():
		_drop_unseen(world)


func release(world: RefCounted) -> void:
	_turn += 1
	_drop_unseen(world)


func _drop_unseen(world: RefCounted) -> void:
	for id: int in _links.keys():
		var handle: int = _links[id].object.get("handle", 0)
		if _links[id].turn == _turn:
			continue
		if handle != 0 and world.has(handle):
			world.remove(handle)
		_links.erase(id)
