@tool
@icon("icons/occluder.svg")
class_name DusklineOccluder
extends LightOccluder2D
## A shape that follows this node, and casts shadows in every [DusklineLevel] of its canvas.
##
## With no [member LightOccluder2D.occluder], it takes the collision shape that is its parent or lies
## beside it.

const Nodes := preload("internal/nodes.gd")

## Sets the length of its shadow from the sun. 0 is a full wall, which blocks every lamp.
@export_range(0.0, 256.0, 1.0, "or_greater", "suffix:px") var height := 0.0

var _revision: int:
	get:
		return hash([occluder.polygon, occluder.closed, height]) if occluder else 0


func _init() -> void:
	add_to_group(&"_duskline_objects")


func _ready() -> void:
	if occluder:
		return
	occluder = OccluderPolygon2D.new()
	occluder.polygon = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	for other: Node in [get_parent()] + get_parent().get_children():
		if other is not LightOccluder2D and Nodes.outline_of(other).size() > 2:
			occluder.polygon = global_transform.affine_inverse() * other.global_transform * Nodes.outline_of(other)
			break


# `object` is this node's own record of its occluder in that world.
func _write(world: RefCounted, object: Dictionary, placed: Transform2D, has_changed: bool) -> void:
	var turn := placed.get_rotation()
	var shaped := Transform2D(placed.x, placed.y, Vector2.ZERO).rotated(-turn)
	if has_changed or not shaped.is_equal_approx(object.shaped):
		if object.get("handle", 0) != 0:
			world.remove(object.handle)
		object.handle = _add(world, shaped)
		object.shaped = shaped
	if object.handle != 0:
		world.set_position(object.handle, placed.origin)
		world.set_value(object.handle, "rotation", rad_to_deg(turn))


func _add(world: RefCounted, shaped: Transform2D) -> int:
	if not occluder or occluder.polygon.size() < (3 if occluder.closed else 2):
		return 0
	var added := {"type": "occluder", "shape": "polygon" if occluder.closed else "wall", "points": []}
	for point in shaped * occluder.polygon:
		added.points.append([point.x, point.y])
	if height > 0.0:
		added.height = height
	return world.add(JSON.stringify(added))
