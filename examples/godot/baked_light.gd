# Lays a Duskline bake over whatever is drawn before it: art * light + veil.
extends Node2D

const FADE := """
shader_type canvas_item;
render_mode %s, unshaded;
uniform sampler2D later;
uniform float share;
void fragment() {
	COLOR = vec4(mix(texture(TEXTURE, UV).rgb, texture(later, UV).rgb, share), 1.0);
}
"""
const BLENDS := {"light": "blend_mul", "veil": "blend_add"}

var _hours := []
var _sprites := []


func open(index_file: String) -> void:
	var file := File.new()
	if file.open(index_file, File.READ) != OK:
		push_error("cannot read " + index_file)
		return
	_hours = parse_json(file.get_as_text()).hours
	for entry in _hours:
		for tile in entry.tiles:
			for kind in BLENDS:
				tile[kind] = _texture(index_file.get_base_dir(), tile.get(kind, ""))
	for kind in BLENDS:
		var shader := Shader.new()
		shader.code = FADE % BLENDS[kind]
		for place in _hours[0].tiles.size():
			var sprite := Sprite.new()
			sprite.centered = false
			sprite.material = ShaderMaterial.new()
			sprite.material.shader = shader
			add_child(sprite)
			_sprites.append({"node": sprite, "kind": kind, "place": place})


func show_hour(hour: float) -> void:
	if _hours.empty():
		return
	var next := 0
	while next < _hours.size() and _hours[next].hour <= hour:
		next += 1
	var from: Dictionary = _hours[next - 1]
	var to: Dictionary = _hours[next % _hours.size()]
	var span := fposmod(to.hour - from.hour, 24.0)
	var share := fposmod(hour - from.hour, 24.0) / span if span > 0.0 else 0.0
	for entry in _sprites:
		var tile: Dictionary = from.tiles[entry.place]
		var sprite: Sprite = entry.node
		sprite.texture = tile[entry.kind]
		sprite.position = Vector2(tile.area[0], tile.area[1])
		sprite.scale = Vector2(tile.area[2], tile.area[3]) / sprite.texture.get_size()
		sprite.material.set_shader_param("later", to.tiles[entry.place][entry.kind])
		sprite.material.set_shader_param("share", share)


# A tile with no veil has a black one.
func _texture(folder: String, path: String) -> Texture:
	var image := Image.new()
	if path == "":
		image.create(1, 1, false, Image.FORMAT_RGB8)
	elif image.load(folder.plus_file(path)) != OK:
		push_error("cannot read " + path)
	var texture := ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	return texture
