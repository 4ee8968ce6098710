@tool
@icon("icons/stand.svg")
class_name DusklineStand
extends Node2D
## Makes its parent, a [Sprite2D] or an [AnimatedSprite2D], stand in the level.
##
## The sprite is sorted among the level's houses and trees, is lit from its foot, and casts the shadow
## of its silhouette. This node's position is the foot. Left at (0, 0), the foot is under the lowest
## pixel of each frame. For a jump, move the sprite up and this node down.
##
## A sprite that Godot sorts by y stands without one. Hide this node to keep such a sprite Godot's.

const GROUP := &"_duskline_stands"


func _init() -> void:
	add_to_group(GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is Sprite2D or get_parent() is AnimatedSprite2D:
		return []
	return ["Make this a child of a Sprite2D or an AnimatedSprite2D."]
