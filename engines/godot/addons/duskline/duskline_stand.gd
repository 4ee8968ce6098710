@tool
@icon("icons/stand.svg")
class_name DusklineStand
extends Node2D
## Makes its parent, a [Sprite2D] or an [AnimatedSprite2D], stand in the level.
##
## The sprite is sorted among the level's houses and trees, is lit from its foot, and casts the shadow
## of its silhouette. This node's position is the foot. Left at (0, 0), the foot is under the lowest
## pixel of each frame. For a jump, move the sprite up and this node down.

const Nodes := preload("internal/nodes.gd")
const Painter := preload("internal/painter.gd")
const GROUP := &"_duskline_stands"


func _init() -> void:
	add_to_group(GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is Sprite2D or get_parent() is AnimatedSprite2D:
		return []
	return ["Make this a child of a Sprite2D or an AnimatedSprite2D."]


# `to_level` is the sprite's transform. False if Godot has to draw the sprite itself.
func _add_to(painter: Painter, to_level: Transform2D) -> bool:
	const LARGEST := 2048
	var sprite: CanvasItem = get_parent()
	var frame := Nodes.frame_of(sprite)
	var sheet := painter.sheet_of(frame.texture) if frame else null
	if not sheet or not Rect2(Vector2.ZERO, sheet.image.get_size()).encloses(frame.region):
		return false
	var region := Rect2i(frame.region)
	var foot := frame.placed.affine_inverse() * position if position else sheet.foot_of(region)
	var placed := to_level * frame.placed
	if maxi(region.size.x, region.size.y) > LARGEST or placed.determinant() == 0.0:
		return false
	var normals := painter.sheet_of(frame.normal_map) if frame.normal_map else null
	var shape := Nodes.turn_and_scale_of(placed)
	painter.native.add_character(
		sheet.name, normals.name if normals else 0, Nodes.is_smooth(sprite), region.position, region.size,
		placed * foot, foot / Vector2(region.size), Vector2(shape.y, shape.z), shape.x, Nodes.tint_of(sprite).clamp()
	)
	return true
