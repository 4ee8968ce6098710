@tool
extends RefCounted
## The runtime's renderer, with the textures that it has been given for characters.
## A tree has one, so that its shaders outlive a change of scene.

const KEY := &"_duskline_painter"
const IDLE_FRAMES := 600

var native: RefCounted = ClassDB.instantiate(&"DusklineNativePainter")
## Under Compatibility it draws straight into Godot's textures.
var shares_context := (
	RenderingServer.get_current_rendering_driver_name() in ["opengl3", "opengl3_es"]
	and RenderingServer.is_on_render_thread()
)
var problem: String = native.start(shares_context)
var _sheets: Dictionary[int, Sheet] = {}


class Sheet:
	var image: Image
	var name: int
	var last_frame: int
	var _feet: Dictionary[Rect2i, Vector2] = {}

	## The middle of the bottom of a frame's visible pixels.
	func foot_of(frame: Rect2i) -> Vector2:
		if not _feet.has(frame):
			_feet[frame] = Vector2(frame.size.x / 2.0, image.get_region(frame).get_used_rect().end.y)
		return _feet[frame]


static func of(tree: SceneTree) -> RefCounted:
	if not tree.root.has_meta(KEY):
		tree.root.set_meta(KEY, new())
	return tree.root.get_meta(KEY)


## Null for a texture that has no pixels.
func sheet_of(texture: Texture2D) -> Sheet:
	var id := texture.get_instance_id()
	if not _sheets.has(id):
		var image := texture.get_image()
		if image == null or image.is_empty():
			return null
		var sheet := Sheet.new()
		sheet.image = image.duplicate()
		sheet.image.decompress()
		sheet.image.convert(Image.FORMAT_RGBA8)
		sheet.name = native.add_texture(sheet.image)
		_sheets[id] = sheet
		if not texture.changed.is_connected(_forget.bind(id)):
			texture.changed.connect(_forget.bind(id))
	_sheets[id].last_frame = Engine.get_frames_drawn()
	return _sheets[id]


func forget_idle_sheets() -> void:
	for id: int in _sheets.keys():
		if not is_instance_id_valid(id) or _sheets[id].last_frame + IDLE_FRAMES < Engine.get_frames_drawn():
			_forget(id)


func _forget(id: int) -> void:
	if _sheets.has(id):
		native.remove_texture(_sheets[id].name)
		_sheets.erase(id)
