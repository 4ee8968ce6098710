extends SceneTree
## What the other scripts extend. The first argument of a run names the function to call.

var arguments := OS.get_cmdline_user_args()
var _has_failed := false


func _initialize() -> void:
	await process_frame
	var is_done: Variant = await call(arguments[0])
	# A function that a script error has cut short gives nothing.
	print("PASSED" if is_done == true and not _has_failed else "FAILED")
	quit()


func check(holds: bool, what: String) -> bool:
	if not holds:
		_has_failed = true
		print("Not so: ", what)
	return holds


func add(node: Node, parent: Node = root) -> Node:
	parent.add_child(node)
	return node


func level_of(file: String, parent: Node = root) -> DusklineLevel:
	var level := DusklineLevel.new()
	level.scene = load(file)
	level.process_mode = Node.PROCESS_MODE_DISABLED # The time stays at 0, as for a render.
	return add(level, parent)


func viewport_of(size: Vector2i) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = size
	viewport.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	return add(viewport)


func picture_of(viewport: Viewport = root) -> Image:
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	return viewport.get_texture().get_image()


func filled(size: Vector2i, color: Color) -> ImageTexture:
	var image := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(color)
	return ImageTexture.create_from_image(image)


func write(file: String, text: String) -> void:
	FileAccess.open(file, FileAccess.WRITE).store_string(text)
