@tool
extends RefCounted
## Godot's tiles and sprites as the tilesets of a Tiled map.
##
## Tiled has one offset for a whole tileset, where Godot has one for each tile, so an atlas may become
## several. Names and numbers hang only on the art, so that Duskline knows a tile again after a save.

const Nodes := preload("../internal/nodes.gd")
const FLIP_H := 1 << 31
const FLIP_V := 1 << 30
const DIAGONAL := 1 << 29

var _map_file: String
var _sets: Dictionary[String, Dictionary] = {}
var _next_gid := 1
var _images: Dictionary[Texture2D, String] = {}


## A tile as it is shown in a cell.
class Stamp:
	## With Tiled's flags.
	var gid: int
	var size: Vector2
	## From the centre of the cell.
	var centre: Vector2


func _init(map_file: String) -> void:
	_map_file = map_file


func to_list() -> Array:
	var list := _sets.values()
	for tileset: Dictionary in list:
		tileset.tiles = tileset.tiles.values()
	return list


## Null for a scene tile, and for one that has left its atlas. `cell` is the size of the map's, or
## zero for a tile that is to be an object.
func stamp_of(tile_set: TileSet, source_id: int, at: Vector2i, alternative: int, cell: Vector2) -> Stamp:
	var source := tile_set.get_source(source_id) as TileSetAtlasSource if tile_set.has_source(source_id) else null
	if not source or not source.texture or not source.has_tile(at) or not source.has_alternative_tile(at, alternative):
		return null
	var data := source.get_tile_data(at, alternative)
	var turns := [
		bool(alternative & TileSetAtlasSource.TRANSFORM_FLIP_H),
		bool(alternative & TileSetAtlasSource.TRANSFORM_FLIP_V),
		bool(alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE),
	]
	var stamp := Stamp.new()
	stamp.size = source.get_tile_texture_region(at).size
	stamp.centre = -data.texture_origin
	stamp.centre = Vector2(stamp.centre.y, stamp.centre.x) if turns[2] else stamp.centre
	stamp.centre *= Vector2(-1 if turns[0] else 1, -1 if turns[1] else 1)
	# The tile's own turn comes first, so the cell's transposition swaps its flips.
	var own := [data.flip_v, data.flip_h] if turns[2] else [data.flip_h, data.flip_v]
	var flags := (FLIP_H * int(turns[0] != own[0])) | (FLIP_V * int(turns[1] != own[1])) | (DIAGONAL * int(turns[2] != data.transpose))
	# Tiled stands a tile on the bottom left corner of its cell.
	var shown := Vector2(stamp.size.y, stamp.size.x) if flags & DIAGONAL else stamp.size
	var offset := stamp.centre + (cell - shown) * Vector2(0.5, -0.5) if cell else Vector2.ZERO
	var tileset := _set_of(source, source.get_tile_size_in_atlas(at) == Vector2i.ONE, offset)
	stamp.gid = (tileset.firstgid + _describe(tileset, tile_set, source, at)) | flags
	return stamp


## 0 if its texture has no pixels.
func gid_of(frame: Nodes.Frame) -> int:
	var image := _image_of(frame.texture)
	if image.is_empty():
		return 0
	var region := Rect2i(frame.region)
	var name := image.get_file().get_basename()
	if region != Rect2i(Vector2i.ZERO, frame.texture.get_size()):
		name += " %d,%d %dx%d" % [region.position.x, region.position.y, region.size.x, region.size.y]
	var tileset := _set_called(name, image, 1)
	tileset.tiles[0] = _cut(0, image, region)
	return tileset.firstgid


func _set_called(name: String, image: String, count: int) -> Dictionary:
	var key := image + "\n" + name
	if not _sets.has(key):
		if _sets.values().any(func(other: Dictionary) -> bool: return other.name == name):
			name += " (%s)" % key.md5_text().left(6)
		_sets[key] = {"name": name, "firstgid": _next_gid, "objectalignment": "bottomleft", "tilewidth": 1, "tileheight": 1, "tiles": {}}
		_next_gid += count
	return _sets[key]


func _set_of(source: TileSetAtlasSource, is_one_cell: bool, offset: Vector2) -> Dictionary:
	var image := _image_of(source.texture)
	var grid := source.get_atlas_grid_size()
	# On a grid, Duskline knows which tiles were drawn as one tree.
	var is_grid := is_one_cell and source.margins.x == source.margins.y and source.separation.x == source.separation.y
	var name := "%s %dx%d" % [image.get_file().get_basename(), source.texture_region_size.x, source.texture_region_size.y]
	name += ("" if is_grid else " large") + (" at %s,%s" % [offset.x, offset.y] if offset else "")
	var tileset := _set_called(name, image, grid.x * grid.y)
	tileset.tileoffset = {"x": offset.x, "y": offset.y}
	if is_grid:
		tileset.merge({"image": image, "columns": grid.x, "margin": source.margins.x, "spacing": source.separation.x})
		tileset.merge({"tilewidth": source.texture_region_size.x, "tileheight": source.texture_region_size.y}, true)
	return tileset


# Gives the tile's number.
func _describe(tileset: Dictionary, tile_set: TileSet, source: TileSetAtlasSource, at: Vector2i) -> int:
	var steps := []
	for step in source.get_tile_animation_frames_count(at):
		var region := source.get_tile_texture_region(at, step)
		@warning_ignore("integer_division")
		var place := (region.position - source.margins) / (source.texture_region_size + source.separation)
		var id := place.y * source.get_atlas_grid_size().x + place.x
		if not tileset.tiles.has(id):
			tileset.tiles[id] = {"id": id} if tileset.has("image") else _cut(id, _image_of(source.texture), region)
		var seconds := source.get_tile_animation_frame_duration(at, step) / source.get_tile_animation_speed(at)
		steps.append({"tileid": id, "duration": roundi(1000.0 * seconds)})
	var tile: Dictionary = tileset.tiles[steps[0].tileid]
	if steps.size() > 1:
		tile.animation = steps
	var data := source.get_tile_data(at, 0)
	tile.properties = _properties_of(tile_set, data)
	for property: Dictionary in tile.properties:
		if property.name.to_lower() in ["class", "type"] and property.value is String:
			tile.type = property.value
	var shapes := []
	var centre := Vector2(source.get_tile_texture_region(at).size) / 2.0 + Vector2(data.texture_origin)
	for outline in _outlines_of(tile_set, data):
		shapes.append({"x": centre.x, "y": centre.y, "polygon": points_of(outline)})
	if shapes:
		tile.objectgroup = {"type": "objectgroup", "objects": shapes}
	return tile.id


static func points_of(outline: PackedVector2Array) -> Array:
	return Array(outline).map(func(point: Vector2) -> Dictionary: return {"x": snappedf(point.x, 0.001), "y": snappedf(point.y, 0.001)})


# What the designer has drawn for light, or else for collisions.
static func _outlines_of(tile_set: TileSet, data: TileData) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	for layer in tile_set.get_occlusion_layers_count():
		for i in data.get_occluder_polygons_count(layer):
			if data.get_occluder_polygon(layer, i):
				outlines.append(data.get_occluder_polygon(layer, i).polygon)
	for layer in tile_set.get_physics_layers_count() if outlines.is_empty() else 0:
		for i in data.get_collision_polygons_count(layer):
			outlines.append(data.get_collision_polygon_points(layer, i))
	return outlines.filter(func(outline: PackedVector2Array) -> bool: return outline.size() > 2)


static func _properties_of(tile_set: TileSet, data: TileData) -> Array:
	const TYPES := {TYPE_BOOL: "bool", TYPE_INT: "int", TYPE_FLOAT: "float", TYPE_STRING: "string", TYPE_COLOR: "color"}
	var properties := []
	for layer in tile_set.get_custom_data_layers_count():
		var value: Variant = data.get_custom_data_by_layer_id(layer)
		if value and TYPES.has(typeof(value)):
			var written: Variant = "#%08x" % value.to_argb32() if value is Color else value
			properties.append({"name": tile_set.get_custom_data_layer_name(layer), "type": TYPES[typeof(value)], "value": written})
	return properties


static func _cut(id: int, image: String, region: Rect2i) -> Dictionary:
	return {"id": id, "image": image, "x": region.position.x, "y": region.position.y, "width": region.size.x, "height": region.size.y}


# From the map's folder. A texture that is no PNG or JPEG file is written out as one.
func _image_of(texture: Texture2D) -> String:
	if texture is CanvasTexture:
		texture = texture.diffuse_texture
	if not _images.has(texture):
		var file := texture.resource_path
		if file.get_extension().to_lower() not in ["png", "jpg", "jpeg"] or "::" in file:
			file = _write_out(texture)
		_images[texture] = _relative(file) if file else ""
	return _images[texture]


func _write_out(texture: Texture2D) -> String:
	var image := texture.get_image()
	if not image:
		return ""
	var folder := _map_file.get_basename() + ".art"
	var is_own_file := texture.resource_path and "::" not in texture.resource_path
	var name := texture.resource_path.get_file().get_basename() if is_own_file else "texture"
	var file := folder.path_join("%s-%08x.png" % [name, hash(texture.resource_path) if is_own_file else hash(image.get_data())])
	DirAccess.make_dir_recursive_absolute(folder)
	FileAccess.open(folder.path_join(".gdignore"), FileAccess.WRITE)
	image.decompress()
	return file if image.save_png(file) == OK else ""


func _relative(file: String) -> String:
	var from := _map_file.get_base_dir().trim_prefix("res://").split("/", false)
	var to := file.trim_prefix("res://").split("/", false)
	var shared := 0
	while shared < mini(from.size(), to.size() - 1) and from[shared] == to[shared]:
		shared += 1
	return "../".repeat(from.size() - shared) + "/".join(to.slice(shared))
