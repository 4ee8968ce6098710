@tool
@icon("icons/level.svg")
class_name DusklineScene
extends Resource
## A [code].dusk[/code] scene or a [code].duskproject[/code], for a [DusklineLevel] to play.

const Native := preload("internal/native.gd")

var file: String
var _project: RefCounted
var _project_time: int


func is_project() -> bool:
	return file.get_extension() == "duskproject"


## The names of a project's levels.
func get_levels() -> PackedStringArray:
	return _project.levels() if _open_project().is_empty() else []


## Where a project's level lies in its world.
func get_level_position(level_name: String) -> Vector2:
	return _project.position_of(level_name) if _open_project().is_empty() else Vector2.ZERO


## Loads a project's level on another thread, so that changing to it does not stall a frame.
func start_loading(level_name: String) -> void:
	if _open_project().is_empty():
		_project.start_loading(level_name)


# Gives why it could not, or nothing.
func _open_into(world: RefCounted, level_name: String) -> String:
	if not is_project():
		return world.open(Native.path_of(file), Native.reader_for(file))
	var problem := _open_project()
	if not problem.is_empty():
		return problem
	if level_name.is_empty() and not get_levels().is_empty():
		level_name = get_levels()[0]
	return world.open_level(_project, level_name)


# Its levels share their pictures, so it is kept for as long as its file is the same.
func _open_project() -> String:
	if not is_project() or not Native.is_loaded():
		return "%s is not a project that can be opened here" % file
	var time := FileAccess.get_modified_time(file) if Native.is_on_disk(file) else 0
	if _project and time == _project_time:
		return ""
	var project: RefCounted = ClassDB.instantiate(&"DusklineNativeProject")
	var problem: String = project.open(Native.path_of(file), Native.reader_for(file))
	_project = project if problem.is_empty() else null
	_project_time = time
	return problem
