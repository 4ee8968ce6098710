# Shows a level's art under its baked light while the day passes.
# Arguments: art=PNG bake=INDEX [hour=H] [shot=PNG, which saves one frame and quits]
extends Node2D

const BakedLight := preload("res://baked_light.gd")
const HOURS_PER_SECOND := 1.0

var _arguments := {"art": "", "bake": "", "hour": "12", "shot": ""}
var _light := BakedLight.new()
var _hour := 0.0


func _ready() -> void:
	for argument in OS.get_cmdline_args():
		var parts: PoolStringArray = argument.split("=", true, 1)
		if parts.size() == 2:
			_arguments[parts[0]] = parts[1]
	_hour = float(_arguments.hour)

	var image := Image.new()
	if image.load(_arguments.art) != OK or not File.new().file_exists(_arguments.bake):
		printerr("Give the whole paths of two files: art=PNG bake=INDEX")
		get_tree().quit()
		return
	if _arguments.shot == "":
		get_tree().set_screen_stretch(
			SceneTree.STRETCH_MODE_2D, SceneTree.STRETCH_ASPECT_KEEP, image.get_size()
		)
	var art := Sprite.new()
	art.centered = false
	art.texture = ImageTexture.new()
	art.texture.create_from_image(image, 0)
	add_child(art)
	add_child(_light)
	_light.open(_arguments.bake)

	if _arguments.shot != "":
		set_process(false)
		_light.show_hour(_hour)
		_save_shot()


func _process(seconds: float) -> void:
	_hour = fposmod(_hour + seconds * HOURS_PER_SECOND, 24.0)
	_light.show_hour(_hour)


func _save_shot() -> void:
	for _frame in 3:
		yield(VisualServer, "frame_post_draw")
	var shot := get_viewport().get_texture().get_data()
	shot.flip_y()
	shot.convert(Image.FORMAT_RGB8)
	if shot.save_png(_arguments.shot) != OK:
		push_error("cannot write " + _arguments.shot)
	get_tree().quit()
