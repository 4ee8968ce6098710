@tool
extends RefCounted
## Finds and runs Duskline's own programs. Where they are is each user's own editor setting.

const SETTING := "duskline/programs/folder"


static func add_setting() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.set_initial_value(SETTING, "", false)
	settings.add_property_info({"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_DIR})


static func path(file: String) -> String:
	return ProjectSettings.globalize_path(file)


## Empty if it is neither in the folder of the setting nor on the PATH.
static func find(program: String) -> String:
	var is_windows := OS.get_name() == "Windows"
	var folders := OS.get_environment("PATH").split(";" if is_windows else ":")
	folders.insert(0, EditorInterface.get_editor_settings().get_setting(SETTING))
	for folder in folders:
		var file := folder.path_join(program + (".exe" if is_windows else ""))
		if folder.is_absolute_path() and FileAccess.file_exists(file):
			return file
	return ""


static func ask_for_editor(then: Callable) -> void:
	var dialog := EditorFileDialog.new()
	dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	dialog.title = "Where is duskline-editor?"
	dialog.canceled.connect(dialog.queue_free)
	dialog.file_selected.connect(
		func(file: String) -> void:
			EditorInterface.get_editor_settings().set_setting(SETTING, file.get_base_dir())
			dialog.queue_free()
			then.call_deferred()
	)
	EditorInterface.popup_dialog_centered_ratio(dialog, 0.6)


## Runs the command line, and gives why it failed, or nothing.
static func run(arguments: PackedStringArray) -> String:
	if find("duskline").is_empty():
		return "duskline was not found. Set its folder in Editor Settings > Duskline > Programs."
	# OS.execute() would pass a file's name through a shell.
	var process := OS.execute_with_pipe(find("duskline"), arguments)
	if process.is_empty():
		return "%s cannot be started" % find("duskline")
	var errors: FileAccess = process.stderr
	var said := PackedStringArray()
	while errors.get_error() == OK:
		said.append(errors.get_line())
	while OS.is_process_running(process.pid):
		OS.delay_msec(2)
	var text := "\n".join(said).strip_edges()
	if OS.get_process_exit_code(process.pid) != 0:
		return text if text else "duskline has failed"
	if text:
		push_warning("Duskline: " + text)
	return ""


## In the editor's window that is open, if there is one.
static func open(file: String) -> String:
	if OS.create_process(find("duskline-editor"), ["--detach", "--", path(file)]) < 0:
		return "duskline-editor cannot be started. Set its folder in Editor Settings > Duskline > Programs."
	return ""
