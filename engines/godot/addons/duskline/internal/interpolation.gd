@tool
extends RefCounted
## Where Godot draws a node, which under physics interpolation is between two ticks.

## A longer step is taken for a teleport, since nothing tells others of reset_physics_interpolation().
const LONGEST_STEP := 96.0

var _before: Vector2
var _latest := Vector2.INF
var _tick := 0


func transform_of(node: Node2D) -> Transform2D:
	var now := node.global_transform
	if not node.is_physics_interpolated_and_enabled():
		return now
	var ticks := Engine.get_physics_frames() - _tick
	_tick += ticks
	if _latest.distance_to(now.origin) > LONGEST_STEP * maxi(ticks, 1):
		_before = now.origin
	elif ticks > 0:
		_before = _latest.lerp(now.origin, 1.0 - 1.0 / ticks)
	_latest = now.origin
	return Transform2D(now.x, now.y, _before.lerp(_latest, Engine.get_physics_interpolation_fraction()))
