@tool
extends EditorExportPlugin
## Puts all that a scene reads into an exported game's pack, as the files are. Godot by itself would
## pack only its own conversions of images, and leave out effects, colour tables and sheets.

const Loader := preload("../internal/scene_loader.gd")
const Native := preload("../internal/native.gd")
## Where Duskline's export puts its copies, of which Godot needs no conversion.
const EXPORTED := "res://duskline/"

var _packed := {}


func _get_name() -> String:
	return "Duskline"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_packed.clear()


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	if path.begins_with("res://addons/duskline/editor/") or (path.get_base_dir() + "/" == EXPORTED and type == "CompressedTexture2D"):
		skip()
	if path.get_extension() not in Loader.EXTENSIONS:
		return
	skip() # It is read below.
	for problem in _open(path):
		get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Duskline", problem)
		push_error("Duskline: " + problem)


func _open(path: String) -> Array[String]:
	var problems: Array[String] = []
	var world: RefCounted = ClassDB.instantiate(&"DusklineNativeWorld")
	if path.get_extension() == "dusk":
		problems.append(world.open(path, _read_and_pack))
	else:
		var project: RefCounted = ClassDB.instantiate(&"DusklineNativeProject")
		problems.append(project.open(path, _read_and_pack))
		for level: String in project.levels() if problems[0].is_empty() else []:
			problems.append(world.open_level(project, level))
	return problems.filter(func(problem: String) -> bool: return not problem.is_empty())


func _read_and_pack(path: String) -> Variant:
	var file := Native.resource_path_of(path)
	var bytes: Variant = Native.read(file) if file.begins_with("res://") else null
	if bytes != null and not _packed.has(file):
		_packed[file] = true
		add_file(file, bytes, false)
	return bytes
