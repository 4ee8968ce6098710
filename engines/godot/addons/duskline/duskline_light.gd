@tool
@icon("icons/light.svg")
class_name DusklineLight
extends Node2D
## A light that follows this node, in every [DusklineLevel] of its canvas. Hide it to put it out.

## One of the scene's presets or, failing that, of Duskline's own. Empty is a plain white light.
@export_custom(
	PROPERTY_HINT_ENUM_SUGGESTION,
	"Lantern,Torch,Candle,Campfire,Street lamp,Window,Neon,Crystal,Searchlight,Moonbeam,Alarm,Gloom,Fireflies,Dust,Smoke"
)
var preset := "Lantern":
	set(value):
		preset = value
		_revision += 1
## Multiplies the preset's colour.
@export_color_no_alpha var color := Color.WHITE:
	set(value):
		color = value
		_revision += 1
## Multiplies the preset's intensity.
@export_range(0.0, 4.0, 0.01, "or_greater") var energy := 1.0:
	set(value):
		energy = value
		_revision += 1
## Multiplies how far the preset reaches.
@export_range(0.0, 4.0, 0.01, "or_greater") var reach := 1.0:
	set(value):
		reach = value
		_revision += 1
## How far above the ground it is held. Where things stand, the ground under it is this far down the
## picture. 0 keeps the preset's.
@export_range(0.0, 256.0, 1.0, "or_greater", "suffix:px") var height := 0.0:
	set(value):
		height = value
		_revision += 1
## Any other of a light's properties, by its key in Duskline's manual, such as [code]shadows[/code].
## Assign a new dictionary to change them.
@export var properties: Dictionary[String, Variant] = {}:
	set(value):
		properties = value
		_revision += 1

var _revision := 0


func _init() -> void:
	add_to_group(&"_duskline_objects")


# `object` is this node's own record of its light in that world.
func _write(world: RefCounted, object: Dictionary, placed: Transform2D, has_changed: bool) -> void:
	if has_changed and (object.get("preset") != preset or object.properties != properties or (height == 0.0 and object.has_height)):
		_add(world, object, placed.origin)
	var handle: int = object.handle
	if handle == 0:
		return
	world.set_position(handle, placed.origin)
	var turn := rad_to_deg(placed.get_rotation())
	if turn != object.turn:
		world.set_value(handle, "rotation", object.rotation + turn)
		object.turn = turn
	if not has_changed:
		return
	var factors := {"color": color, "intensity": energy, "glare": reach, "fade": reach}
	for key: String in factors:
		# To set a property takes away its keys over the day, so one that is left alone is not set.
		if factors[key] != object.factors[key]:
			world.set_value(handle, key, object[key] * factors[key])
	object.factors = factors
	object.has_height = height > 0.0
	if object.has_height:
		world.set_value(handle, "height", height)


func _add(world: RefCounted, object: Dictionary, at: Vector2) -> void:
	if object.get("handle", 0) != 0:
		world.remove(object.handle)
	var handle: int = world.add_light(at, preset)
	if handle == 0: # The cause is in the log. A light with a wrong preset still shines.
		handle = world.add_light(at, "")
	object.assign({"handle": handle, "preset": preset, "properties": properties.duplicate(), "turn": 0.0, "has_height": false})
	if handle == 0:
		return
	object.factors = {"color": Color.WHITE, "intensity": 1.0, "glare": 1.0, "fade": 1.0}
	world.set_value(handle, "properties", '{"godot_follower": true}')
	for key in properties:
		world.set_value(handle, key, properties[key])
	for key: String in object.factors.keys() + ["rotation"]:
		object[key] = world.get_value(handle, key)
