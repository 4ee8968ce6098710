@tool
@icon("icons/level.svg")
class_name DusklineLevel
extends Node2D
## Plays a Duskline scene: draws it, or lights what Godot draws.
##
## It follows the camera of its viewport, and its own transform places the scene. Other [CanvasLayer]s
## are left alone. Points are global.

## The scene has been opened, or read again since its file has changed.
signal opened
## The hour has passed a named moment, such as [code]dawn[/code] or [code]dusk[/code].
signal moment_passed(moment: String)
## A cue has come to one of its events, or [code]lightning[/code] has struck.
signal event_passed(event: String)
## A sprite of the scene that was played once has come to its end.
signal animation_finished(sprite: Part)

enum Mode {
	DRAW_SCENE, ## Draws the scene's art in its light.
	LIGHT_ONLY, ## Lights all that Godot draws in this node's canvas.
}
enum Quality { LOW, MEDIUM, HIGH }

const Part := preload("duskline_object.gd")
const Scene := preload("duskline_scene.gd")
const Characters := preload("internal/characters.gd")
const Followers := preload("internal/followers.gd")
const LevelArt := preload("internal/level_art.gd")
const Native := preload("internal/native.gd")
const Painter := preload("internal/painter.gd")
const Screen := preload("internal/screen.gd")
const STATES := "states/"
const GROUP := &"_duskline_levels"

## To change it in play keeps the clock and the states.
@export var scene: Scene:
	set(value):
		scene = value
		if _world and scene and scene.is_project() and level_name not in scene.get_levels():
			level_name = ""
		_open_again()
## Which of a project's levels it is. Empty is the first.
@export var level_name := "":
	set(value):
		level_name = value
		_open_again()
@export var mode := Mode.DRAW_SCENE
## The time of day. Until it is set, it is the scene's own.
@export_range(0.0, 24.0, 0.01, "or_greater", "suffix:h") var hour := NAN:
	get:
		return _world.hour() if _world else _own_hour
	set(value):
		_own_hour = NAN if Engine.is_editor_hint() and is_equal_approx(value, _scene_hour) else value
		if _world:
			_world.set_hour(value)
## How long a whole day takes. 0 holds the hour.
@export_range(0.0, 1200.0, 1.0, "or_greater", "suffix:s") var day_length := 0.0:
	set(value):
		day_length = value
		_apply_settings()

@export_group("Picture")
## How finely light is worked out. The art is always sharp.
@export var quality := Quality.MEDIUM
## Sprites that Godot sorts by y stand in the level, as if each had a [DusklineStand].
@export var stand_sorted_sprites := true
## For a level of a world: draws the near parts of the levels round it too.
@export var neighbours := false
## How much of lightning and of strobes shows, for players who ask for less.
@export_range(0.0, 1.0, 0.01) var flashing := 1.0:
	set(value):
		flashing = value
		_apply_settings()

## Why nothing is drawn, or empty.
var problem := ""

var _world: RefCounted
var _is_stale := true
var _file_time := 0
var _own_hour := NAN
var _scene_hour := NAN
var _own_states: Dictionary[String, float] = {}
var _followers := Followers.new()
var _characters := Characters.new()
var _art := LevelArt.new()
var _screen := Screen.new(self)
# While the designer paints a layer that the scene was made from.
var _is_suspended := false


# Godot learns of the loader when its editor first opens the project.
static func _static_init() -> void:
	if not FileAccess.file_exists("res://.godot/global_script_class_cache.cfg") and "dusk" not in ResourceLoader.get_recognized_extensions_for_type("Resource"):
		ResourceLoader.add_resource_format_loader(preload("internal/scene_loader.gd").new())


func _init() -> void:
	add_to_group(GROUP)


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_paint)
	if Engine.is_editor_hint():
		RenderingServer.frame_post_draw.connect(_art.restore_modulates)
	_characters.watch(self)
	if _is_stale:
		_open_again()


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_paint)
	if Engine.is_editor_hint():
		RenderingServer.frame_post_draw.disconnect(_art.restore_modulates)
	_characters.stop_watching(get_tree())
	_release()


func _process(delta: float) -> void:
	if not _world:
		return
	if Engine.is_editor_hint():
		queue_redraw() # Or the editor would rest, and the flames with it.
	if DisplayServer.get_name() == "headless":
		_followers.follow(self, _world)
	var world := _world # A listener may change the scene.
	var moments: Array = world.advance(delta)
	var events: Array = world.events()
	var ended: Array = world.ended_animations()
	for moment: String in moments:
		moment_passed.emit(moment)
	for event: String in events:
		event_passed.emit(event)
	for sprite: int in ended:
		animation_finished.emit(Part.new(world, sprite))


## Fades a state, such as [code]rain[/code], to a weight from 0 to 1: in [param seconds], or else at
## its own pace. The property [code]states/rain[/code] sets it at once.
func fade_state(state: String, weight: float = 1.0, seconds: float = -1.0) -> void:
	if _world:
		_world.set_state(state, weight, seconds)


func play_cue(cue: String) -> void:
	if _world:
		_world.play_cue(cue)


## Moves the hour on, and emits the moments that it passes.
func skip_hours(hours: float) -> void:
	for moment: String in _world.skip_hours(hours) if _world else []:
		moment_passed.emit(moment)


## From 0 for pitch dark to 1, with shadows. It needs no window.
func brightness(point: Vector2) -> float:
	return _world.brightness(to_local(point)) if _world else 1.0


## The same for many points at once, which is far faster.
func brightness_at_each(points: PackedVector2Array) -> PackedFloat64Array:
	if _world:
		return _world.brightness_at_each(global_transform.affine_inverse() * points)
	return Array(points).map(brightness)


## The colour in which white art is drawn there.
func light_at(point: Vector2) -> Color:
	return _world.light_at(to_local(point)) if _world else Color.WHITE


## The scene itself, for keys such as [code]sky.night[/code]. Null if none is open.
func get_environment() -> Part:
	return _part_of(0)


## The first object of that name, or null.
func find_object(object_name: String) -> Part:
	return _part_of(_world.find(object_name) if _world else null)


func find_layer(layer_name: String) -> Part:
	return _part_of(_world.find_layer(layer_name) if _world else null)


## The objects of a type, such as [code]light[/code] or [code]marker[/code], or else all.
func find_objects(type: String = "") -> Array[Part]:
	var parts: Array[Part] = []
	parts.assign(_world.objects(type).map(_part_of) if _world else [])
	return parts


## The objects that have this among their tags, or as their class in the map.
func find_tagged(tag: String) -> Array[Part]:
	var parts: Array[Part] = []
	parts.assign(_world.tagged(tag).map(_part_of) if _world else [])
	return parts


## Puts out the nearest of the scene's lamps that burns within a distance, or lights the nearest that
## is out. It says whether there was one.
func put_out_lamp(point: Vector2, distance: float, is_out: bool = true) -> bool:
	return _world and _world.put_out_nearest(to_local(point), distance / absf(global_scale.x), is_out)


## The clock, the states and all that the game has changed in the scene, as text.
func save_game() -> String:
	_followers.release(_world) # Nodes are the game's own to save.
	return _world.save() if _world else ""


## Lays such a text on the scene. It gives a sentence for each change that has no place there now.
func restore_game(saved: String) -> PackedStringArray:
	if not _world:
		return []
	_release()
	var left_out: Array = _world.restore(saved)
	day_length = _world.day_length()
	_find_art()
	return left_out


## For a loading screen: builds the shaders that the day needs, with the states that are on.
func prepare() -> void:
	var painter := _aimed_painter()
	if painter:
		painter.native.prepare(_world, _screen.size)


func _part_of(handle: Variant) -> Part:
	return Part.new(_world, handle) if _world and handle != null else null


func _open_again() -> void:
	_is_stale = not is_inside_tree()
	if _is_stale:
		return
	_release()
	var previous := _world
	_world = null
	problem = ""
	_file_time = FileAccess.get_modified_time(scene.file) if scene and Native.is_on_disk(scene.file) else 0
	if scene and not Native.is_loaded():
		_fail(Native.why_not_loaded())
	elif scene:
		var world: RefCounted = ClassDB.instantiate(&"DusklineNativeWorld")
		_fail(scene._open_into(world, level_name))
		_world = world if problem.is_empty() else null
	if _world:
		_scene_hour = _world.hour()
		if previous and not Engine.is_editor_hint():
			_world.continue_from(previous)
		else:
			_apply_own_values()
		_apply_settings()
		_note_opened()
	notify_property_list_changed()
	update_configuration_warnings()


func _apply_own_values() -> void:
	if not is_nan(_own_hour):
		_world.set_hour(_own_hour)
	for state in _own_states:
		_world.set_state(state, _own_states[state], 0.0)


func _apply_settings() -> void:
	if _world:
		_world.set_day_length(0.0 if Engine.is_editor_hint() else day_length)
		_world.set_flashing(flashing)


func _note_opened() -> void:
	for warning: String in _world.warnings():
		push_warning("Duskline: " + warning)
	_find_art.call_deferred() # A node that is being added has no owner yet.
	_find_art()
	opened.emit.call_deferred()


func _find_art() -> void:
	if _world:
		_art.find(_world, owner if owner else self)


func _fail(cause: String) -> void:
	if not cause.is_empty() and problem.is_empty():
		problem = cause
		push_error("Duskline: " + cause)
		update_configuration_warnings()


func _release() -> void:
	_followers.release(_world)
	_art.release()
	_characters.release()


# Null unless there is something to draw.
func _aimed_painter() -> Painter:
	if not _world or not problem.is_empty() or _is_suspended or not is_visible_in_tree() or DisplayServer.get_name() == "headless":
		return null
	var painter: Painter = Painter.of(get_tree())
	_fail(painter.problem)
	if not problem.is_empty() or not _screen.aim(painter, self, quality, neighbours):
		return null
	painter.forget_idle_sheets()
	_art.follow(_world, self, mode == Mode.DRAW_SCENE)
	_followers.follow(self, _world)
	_characters.hand_over(painter, self, _art, mode == Mode.DRAW_SCENE, stand_sorted_sprites)
	return painter


func _paint() -> void:
	if OS.has_feature("editor") and scene:
		_follow_file()
	var painter := _aimed_painter()
	if painter:
		_fail(_screen.paint(painter, _world, mode == Mode.LIGHT_ONLY))
	if not painter or not problem.is_empty():
		_screen.clear()
		_release()


func _follow_file() -> void:
	if not Native.is_on_disk(scene.file):
		return
	if not _world:
		if _file_time != FileAccess.get_modified_time(scene.file):
			_open_again()
	elif _world.reload_if_changed():
		if Engine.is_editor_hint():
			_open_again() # For the scene's hour too.
			return
		problem = ""
		_release()
		_note_opened()


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = [{"name": "", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP}]
	for state: String in _world.states() if _world else _own_states.keys():
		if _world and state in _world.cues():
			continue
		var usage := PROPERTY_USAGE_DEFAULT if _own_states.has(state) else PROPERTY_USAGE_EDITOR
		list.append({"name": STATES + state, "type": TYPE_FLOAT, "hint": PROPERTY_HINT_RANGE, "hint_string": "0,1,0.01", "usage": usage})
	return list


func _get(property: StringName) -> Variant:
	if not property.begins_with(STATES):
		return null
	var state := property.trim_prefix(STATES)
	return _world.state(state) if _world and not Engine.is_editor_hint() else _own_states.get(state, 0.0)


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(STATES):
		return false
	var state := property.trim_prefix(STATES)
	_own_states[state] = clampf(value, 0.0, 1.0)
	fade_state(state, _own_states[state], 0.0)
	if value <= 0.0:
		_own_states.erase(state)
	return true


func _validate_property(property: Dictionary) -> void:
	if property.name == "hour" and is_nan(_own_hour):
		property.usage &= ~PROPERTY_USAGE_STORAGE
	elif property.name == "level_name" and scene and scene.is_project():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(scene.get_levels())
	elif property.name == "level_name":
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _property_can_revert(property: StringName) -> bool:
	return property == &"hour" or property.begins_with(STATES)


func _property_get_revert(property: StringName) -> Variant:
	if property == &"hour":
		return _scene_hour
	if property.begins_with(STATES):
		return 0.0
	return null


func _get_configuration_warnings() -> PackedStringArray:
	if not scene:
		return ["Give it a .dusk scene, or press Light in Duskline above the 2D view."]
	return [] if problem.is_empty() else [problem]
