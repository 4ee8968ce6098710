@tool
extends EditorPlugin
## The "Light in Duskline" button, and what keeps a scene's map in step. The library starts it.

const Level := preload("../duskline_level.gd")
const MapWriter := preload("map_writer.gd")
const Nodes := preload("../internal/nodes.gd")
const PackPlugin := preload("pack_plugin.gd")
const Programs := preload("programs.gd")

var _button: Button
var _packer := PackPlugin.new()


func _enter_tree() -> void:
	Programs.add_setting()
	add_export_plugin(_packer)
	_button = Button.new()
	_button.name = "LightInDuskline"
	_button.text = "Light in Duskline"
	_button.tooltip_text = "Open this scene's tile layers, sprites and shapes in Duskline.\nFrom then on, each save keeps them in step."
	_button.theme_type_variation = &"FlatButton"
	_button.pressed.connect(light_scene)
	add_control_to_container(CONTAINER_CANVAS_EDITOR_MENU, _button)
	scene_saved.connect(_follow_save)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	_find_scenes()


func _exit_tree() -> void:
	remove_export_plugin(_packer)
	remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, _button)
	_button.queue_free()


# Godot looks through a new project before it knows of the loader for Duskline's files.
func _find_scenes() -> void:
	var settings := EditorInterface.get_editor_settings()
	if DisplayServer.get_name() == "headless" or settings.get_project_metadata("duskline", "has_scanned", false):
		return
	await get_tree().create_timer(1.0).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	settings.set_project_metadata("duskline", "has_scanned", true)
	EditorInterface.get_resource_filesystem().scan()


func light_scene() -> void:
	var root := EditorInterface.get_edited_scene_root()
	if not root or root.scene_file_path.is_empty():
		_tell("Save the scene first. Its lighting is kept beside it.")
		return
	if Programs.find("duskline").is_empty():
		Programs.ask_for_editor(light_scene)
		return
	var level := _level_in(root)
	for other: Node in get_tree().get_nodes_in_group(Level.GROUP):
		if not level and root.is_ancestor_of(other):
			_tell("This scene shows %s, which is lit already. Open that one to change its light." % other.owner.scene_file_path)
			return
	var file := _lighting_of(root)
	var problem := ""
	if level and level.scene and not FileAccess.file_exists(_map_of(level.scene.file)):
		file = level.scene.file # It was made elsewhere.
	else:
		problem = _light_with(file, root, level)
	if problem.is_empty():
		problem = Programs.open(file)
	if not problem.is_empty():
		_tell(problem)


func _light_with(file: String, root: Node, level: Level) -> String:
	# A scene that has been renamed or duplicated starts from the lighting that it shows.
	if level and level.scene and level.scene.file.get_base_dir() == file.get_base_dir() and not FileAccess.file_exists(file):
		DirAccess.copy_absolute(level.scene.file, file)
	var space := level.global_transform if level else MapWriter.space_of(root)
	var problem := _write_map(root, space, file)
	if problem.is_empty():
		problem = Programs.run(["import", Programs.path(_map_of(file)), "-o", Programs.path(file)])
	if not problem.is_empty() or (level and level.scene and level.scene.file == file):
		return problem
	EditorInterface.get_resource_filesystem().update_file(file)
	var history := get_undo_redo()
	history.create_action("Light in Duskline", UndoRedo.MERGE_DISABLE, root)
	if not level:
		level = Level.new()
		level.name = "DusklineLevel"
		level.transform = root.global_transform.affine_inverse() * space if root is Node2D else space
		history.add_do_method(root, &"add_child", level, true)
		history.add_do_method(root, &"move_child", level, _take_rearmost_place(level, root))
		history.add_do_property(level, &"owner", root)
		history.add_do_reference(level)
		history.add_undo_method(root, &"remove_child", level)
		level.scene = load(file)
	else:
		history.add_do_property(level, &"scene", load(file))
		history.add_undo_property(level, &"scene", level.scene)
	history.commit_action()
	return ""


# Backdrops stay behind it, and all else that Godot draws in front. Gives its place among the root's children.
static func _take_rearmost_place(level: Level, root: Node) -> int:
	var branch: Node = MapWriter.rearmost_of(root)
	var sorts: bool = root is CanvasItem and root.y_sort_enabled
	level.z_index = Nodes.z_of(branch) - Nodes.z_of(root) - int(sorts)
	while branch and branch != root and branch.get_parent() != root:
		branch = branch.get_parent()
	return branch.get_index() if branch and branch != root else 0


func _follow_save(saved: String) -> void:
	for root in EditorInterface.get_open_scene_roots():
		var level := _level_in(root) if root and root.scene_file_path == saved else null
		if not level or not level.scene or not FileAccess.file_exists(_map_of(level.scene.file)):
			continue
		var file := level.scene.file
		if file != _lighting_of(root):
			push_warning("Duskline: %s shows the map of another scene. Press Light in Duskline to give it its own." % saved)
			continue
		var before := FileAccess.get_md5(_map_of(file))
		var problem := _write_map(root, MapWriter.transform_of(level), file)
		if problem.is_empty() and before != FileAccess.get_md5(_map_of(file)):
			problem = Programs.run(["sync", Programs.path(file)])
		if not problem.is_empty():
			push_error("Duskline: " + problem)


func _write_map(root: Node, space: Transform2D, file: String) -> String:
	var writer := MapWriter.new()
	var before := FileAccess.get_md5(_map_of(file)) if FileAccess.file_exists(_map_of(file)) else ""
	var problem := writer.write(root, space, _map_of(file))
	for note in writer.notes if problem.is_empty() and before != FileAccess.get_md5(_map_of(file)) else PackedStringArray():
		push_warning("Duskline: " + note)
	return problem


# The designer must see the tiles that are being painted, which Duskline has not been given yet.
func _follow_selection() -> void:
	var selected := EditorInterface.get_selection().get_selected_nodes()
	for level: Level in get_tree().get_nodes_in_group(Level.GROUP):
		level._is_suspended = selected.any(func(node: Node) -> bool: return node is TileMapLayer and level._art.has(node))


func _tell(text: String) -> void:
	var dialog := AcceptDialog.new()
	dialog.title = "Duskline"
	dialog.dialog_text = text
	dialog.dialog_autowrap = true
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered(dialog, Vector2i(480, 0) * EditorInterface.get_editor_scale())


static func _level_in(root: Node) -> Level:
	for node: Node in [root] + root.find_children("*", "Node2D"):
		if node is Level and (node == root or node.owner == root):
			return node
	return null


static func _lighting_of(root: Node) -> String:
	return root.scene_file_path.get_basename() + ".dusk"


static func _map_of(lighting: String) -> String:
	return lighting.get_basename() + ".godot.tmj"
