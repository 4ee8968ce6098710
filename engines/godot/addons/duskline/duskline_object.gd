@tool
class_name DusklineObject
extends RefCounted
## A light, a sprite, a layer or any other part of a level's scene, or that scene itself.
##
## Properties have the keys of Duskline's manual, such as [code]intensity[/code] or [code]sky.night[/code].
## Positions are in the level's own coordinates. A mistake is an error in the log.

var _world: RefCounted
var _handle: int


func _init(world: RefCounted = null, handle: int = 0) -> void:
	_world = world
	_handle = handle


## False once it has been removed, or has left the file.
func exists() -> bool:
	return _handle == 0 or _world.has(_handle)


## At the present hour, and with the states that are on.
func get_value(key: String) -> Variant:
	return _world.get_value(_handle, key)


## Takes a [bool], a number, a [String], a [Vector2] or a [Color]. A list is JSON text.
func set_value(key: String, value: Variant) -> void:
	_world.set_value(_handle, key, value)


## Gives a property the value, or the keys, that it has in the file.
func reset(key: String) -> void:
	_world.reset(_handle, key)


## One of the properties that the designer has added for the game, or null.
func get_custom(key: String) -> Variant:
	return _world.custom(_handle, key)


## Starts one of a sprite's animations from its first frame.
func play(animation: String, once: bool = false) -> void:
	_world.play(_handle, animation, once)


## For a tile layer: fills the cell that holds a point, or empties it if there is no sheet.
func set_tile(point: Vector2, sheet: String = "", number: int = 0) -> void:
	_world.set_tile(_handle, point, sheet, number)


func remove() -> void:
	_world.remove(_handle)
