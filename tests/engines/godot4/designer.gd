@tool
extends EditorPlugin
## In Godot's own editor: clicks Light in Duskline, saves, and then paints a tile and saves again.


func _enter_tree() -> void:
	_work.call_deferred()


func _work() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning() or not EditorInterface.get_edited_scene_root():
		await get_tree().process_frame
	EditorInterface.set_main_screen_editor("2D")
	await get_tree().create_timer(2.0).timeout
	var button: Button = get_tree().root.find_child("LightInDuskline", true, false)
	for is_down: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = is_down
		click.position = button.get_global_rect().get_center()
		get_tree().root.push_input(click)
	await get_tree().process_frame
	EditorInterface.save_scene()
	var lighting := EditorInterface.get_edited_scene_root().scene_file_path.get_basename() + ".dusk"
	DirAccess.copy_absolute(lighting, "res://first.dusk")
	var things: TileMapLayer = EditorInterface.get_edited_scene_root().get_node("Things")
	things.set_cell(Vector2i(11, 10), things.get_cell_source_id(Vector2i(2, 11)), Vector2i.ZERO)
	EditorInterface.save_scene()
	await get_tree().create_timer(1.0).timeout
	print("PASSED")
	get_tree().quit()
