@tool
class_name DusklineSceneLoader
extends ResourceFormatLoader
## Makes Duskline's files resources. Godot finds it by its class name.

const Scene := preload("../duskline_scene.gd")
const EXTENSIONS: PackedStringArray = ["dusk", "duskproject"]


func _get_recognized_extensions() -> PackedStringArray:
	return EXTENSIONS


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension() in EXTENSIONS else ""


func _get_resource_script_class(path: String) -> String:
	return "DusklineScene" if path.get_extension() in EXTENSIONS else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	var scene := Scene.new()
	scene.file = path
	return scene
