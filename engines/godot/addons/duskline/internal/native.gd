@tool
extends RefCounted
## The way to the runtime's library, and from there back to Godot's files.

const EXTENSION := "res://addons/duskline/duskline.gdextension"


## A project that Godot's editor has never opened does not load the library by itself.
static func is_loaded() -> bool:
	if not ClassDB.class_exists(&"DusklineNativeWorld") and FileAccess.file_exists(EXTENSION):
		GDExtensionManager.load_extension(EXTENSION)
	return ClassDB.class_exists(&"DusklineNativeWorld")


static func why_not_loaded() -> String:
	return (
		"its library cannot be loaded on %s (%s) in Godot %s. It needs Godot 4.4 and a build in addons/duskline/bin; elsewhere, use a bake."
		% [OS.get_name(), Engine.get_architecture_name(), Engine.get_version_info().string]
	)


## From the disk, the runtime notices changes. An exported game's files are in its pack.
static func is_on_disk(file: String) -> bool:
	var is_packed := file.begins_with("res://") and ProjectSettings.globalize_path("res://").is_empty()
	return not is_packed and FileAccess.file_exists(ProjectSettings.globalize_path(file))


static func path_of(file: String) -> String:
	return ProjectSettings.globalize_path(file) if is_on_disk(file) else file


static func reader_for(file: String) -> Variant:
	if is_on_disk(file):
		return null
	return read


## The runtime tidies "res://" to "res:/".
static func resource_path_of(path: String) -> String:
	return "res://" + path.trim_prefix("res:").lstrip("/") if path.begins_with("res:") else path


static func read(path: String) -> Variant:
	if not FileAccess.file_exists(resource_path_of(path)):
		return null
	return FileAccess.get_file_as_bytes(resource_path_of(path))
