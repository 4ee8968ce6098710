@tool
class_name DusklineBakedLight
extends Node2D
## Lays a Duskline bake over whatever is drawn before it. It needs no library, so it runs on any platform.
##
## Nothing in a bake moves: it fades from one baked hour to the next.

const SHADERS := {"light": preload("light.gdshader"), "veil": preload("veil.gdshader")}

## The index of a bake, [code]NAME.light.json[/code].
@export var bake: JSON:
	set(value):
		bake = value
		_textures.clear()
		_show_hour()
@export_range(0.0, 24.0, 0.01, "or_greater", "suffix:h") var hour := 12.0:
	set(value):
		hour = fposmod(value, 24.0)
		_show_hour()
## How long a whole day takes. 0 holds the hour.
@export_range(0.0, 1200.0, 1.0, "or_greater", "suffix:s") var day_length := 0.0

var _textures: Dictionary[String, Texture2D] = {}
var _sprites: Array[Sprite2D] = []


func _process(delta: float) -> void:
	if day_length > 0.0 and not Engine.is_editor_hint():
		hour += 24.0 * delta / day_length


func _show_hour() -> void:
	var is_bake: bool = bake and bake.data is Dictionary and bake.data.get("format") == "duskline-bake"
	if bake and not is_bake:
		push_error("Duskline: %s is not the index of a bake" % bake.resource_path)
	var hours: Array = bake.data.hours if is_bake else [{"hour": 0.0, "tiles": []}]
	var next := 0
	while next < hours.size() and hours[next].hour <= hour:
		next += 1
	var from: Dictionary = hours[next - 1]
	var to: Dictionary = hours[next % hours.size()]
	var span := fposmod(to.hour - from.hour, 24.0)
	var count: int = from.tiles.size()
	_keep_sprites(2 * count)
	for i in _sprites.size():
		var kind := "light" if i < count else "veil"
		var area: Array = from.tiles[i % count].area
		var sprite := _sprites[i]
		sprite.texture = _texture_of(from.tiles[i % count].get(kind, ""))
		sprite.position = Vector2(area[0], area[1])
		sprite.scale = Vector2(area[2], area[3]) / sprite.texture.get_size()
		sprite.material.shader = SHADERS[kind]
		sprite.material.set_shader_parameter(&"later", _texture_of(to.tiles[i % count].get(kind, "")))
		sprite.material.set_shader_parameter(&"share", fposmod(hour - from.hour, 24.0) / span if span > 0.0 else 0.0)


func _keep_sprites(count: int) -> void:
	while _sprites.size() > count:
		_sprites.pop_back().free()
	while _sprites.size() < count:
		var sprite := Sprite2D.new()
		sprite.centered = false
		sprite.texture_filter = TEXTURE_FILTER_LINEAR
		sprite.material = ShaderMaterial.new()
		add_child(sprite, false, INTERNAL_MODE_FRONT)
		_sprites.append(sprite)


# A tile with no veil has a black one. Until Godot's editor has seen a map, it is only a file.
func _texture_of(map: String) -> Texture2D:
	if not _textures.has(map):
		var file := bake.resource_path.get_base_dir().path_join(map)
		if map and ResourceLoader.exists(file):
			_textures[map] = load(file)
		else:
			var image := Image.load_from_file(ProjectSettings.globalize_path(file)) if map else null
			_textures[map] = ImageTexture.create_from_image(image if image else Image.create_empty(1, 1, false, Image.FORMAT_RGB8))
	return _textures[map]
