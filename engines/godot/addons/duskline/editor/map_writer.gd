@tool
extends RefCounted
## Writes what stands still in a scene as a Tiled map, so that Duskline's importer and its sync do the rest.

const LevelArt := preload("../internal/level_art.gd")
const Nodes := preload("../internal/nodes.gd")
const Stand := preload("../duskline_stand.gd")
const Tilesets := preload("tilesets.gd")
const CHUNK := 16

var _root: Node
var _to_map: Transform2D
var _tilesets: Tilesets
var _cell := Vector2(16, 16)
var _is_isometric := false
## From the map's pixels to the space in which Tiled keeps objects.
var _to_objects := Transform2D.IDENTITY
var _bounds := Rect2(0, 0, 1, 1)
var _layers: Array[Dictionary] = []
## By the node under which Godot sorts them and by Z index: the layer of what is sorted together.
var _sorted: Dictionary[Array, Dictionary] = {}
## What the map cannot hold.
var notes := PackedStringArray()


## Pixel art is often scaled up as a whole. The map is then in the art's own pixels.
static func space_of(root: Node) -> Transform2D:
	for node in _parts_of(root, root):
		if node is TileMapLayer:
			return Transform2D(0.0, transform_of(node).get_scale().abs(), 0.0, Vector2.ZERO)
	return Transform2D.IDENTITY


## The tile layer or the sprite that is drawn first, or null. The level's picture takes its place.
static func rearmost_of(root: Node) -> Node2D:
	for node in _in_drawing_order(_parts_of(root, root)):
		if (node is TileMapLayer or node is Sprite2D) and _is_shown(node):
			return node
	return null


## Its global transform, also in a scene whose tab is not the open one.
static func transform_of(node: Node) -> Transform2D:
	if node is not CanvasItem:
		return Transform2D.IDENTITY
	return node.get_transform() if node.top_level else transform_of(node.get_parent()) * node.get_transform()


## Gives why it could not, or nothing. A map that is the same is left alone.
func write(root: Node, space: Transform2D, file: String) -> String:
	_root = root
	_to_map = space.affine_inverse()
	_tilesets = Tilesets.new(file)
	var parts := _in_drawing_order(_parts_of(root, root))
	_choose_grid(parts)
	for node in parts:
		if node is TileMapLayer:
			_add_tiles(node)
		elif node is Sprite2D:
			_add_sprite(node)
	if _layers.is_empty():
		return "This scene has no TileMapLayer with tiles in it, and no Sprite2D that stands still."
	_add_shapes("Collision", parts.filter(func(node: Node) -> bool: return node is CollisionShape2D or node is CollisionPolygon2D))
	_add_shapes("Occluders", parts.filter(func(node: Node) -> bool: return node is LightOccluder2D))
	var text := JSON.stringify(_map()) + "\n"
	if FileAccess.file_exists(file) and FileAccess.get_file_as_string(file) == text:
		return ""
	# Duskline may be watching, and must not find half of it.
	var draft := FileAccess.open(file + ".tmp", FileAccess.WRITE)
	var is_written := draft and draft.store_string(text)
	draft = null
	return "" if is_written and DirAccess.rename_absolute(file + ".tmp", file) == OK else "%s cannot be written" % file


# What has a script, a body that moves or a parallax of its own stays Godot's to draw.
static func _parts_of(node: Node, root: Node) -> Array[Node]:
	var parts: Array[Node] = []
	var moves := (node is CollisionObject2D and node is not StaticBody2D) or node is AnimatableBody2D or node is PathFollow2D
	var is_apart := node is CanvasLayer or node is Viewport or node is Control or node is Parallax2D
	var is_scripted := node.get_script() != null and node is not TileMapLayer and node.find_children("*", "TileMapLayer").is_empty()
	var is_animated := node.get_children().any(func(child: Node) -> bool: return child is Stand or child is AnimationPlayer)
	if node != root and (moves or is_apart or is_scripted or (is_animated and node is not TileMapLayer)):
		return parts
	if node is Node2D and not (node is Sprite2D and node.material):
		parts.append(node)
	for child in node.get_children():
		if child.owner:
			parts.append_array(_parts_of(child, root))
	return parts


static func _in_drawing_order(parts: Array[Node]) -> Array[Node]:
	var ranks := {}
	for node in parts:
		ranks[node] = Vector2i(Nodes.z_of(node), ranks.size())
	parts.sort_custom(func(a: Node, b: Node) -> bool: return ranks[a] < ranks[b])
	return parts


func _choose_grid(parts: Array[Node]) -> void:
	for node in parts:
		if node is TileMapLayer and node.tile_set and node.get_used_rect().has_area():
			_cell = node.tile_set.tile_size
			_is_isometric = node.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
			break
	if _is_isometric:
		var step := _cell / (2.0 * _cell.y)
		_to_objects = Transform2D(step, Vector2(-step.x, step.y), Vector2.ZERO).affine_inverse()


func _map() -> Dictionary:
	for layer in _layers:
		layer.erase("parent")
	for layer: Dictionary in _sorted.values():
		_finish_sorted(layer)
	var properties := _path_of(_root)
	var edges := {"left": floorf(_bounds.position.x), "top": floorf(_bounds.position.y), "right": ceilf(_bounds.end.x), "bottom": ceilf(_bounds.end.y)}
	for edge: String in edges:
		properties.append({"name": "duskline_" + edge, "type": "float", "value": edges[edge]})
	var background := {}
	if not _has_backdrop():
		var clear: Color = ProjectSettings.get_setting("rendering/environment/defaults/default_clear_color")
		background.backgroundcolor = "#" + clear.to_html(false)
	return background.merged({
		"type": "map", "version": "1.10", "orientation": "isometric" if _is_isometric else "orthogonal", "infinite": true,
		"width": 0, "height": 0, "tilewidth": int(_cell.x), "tileheight": int(_cell.y),
		"properties": properties, "tilesets": _tilesets.to_list(), "layers": _layers,
	})


# Whether Godot draws anything behind the level. If not, its clear colour can be lit with the rest.
func _has_backdrop() -> bool:
	var rearmost := rearmost_of(_root)
	var is_earlier := rearmost != _root
	for node: Node in _root.find_children("*") if rearmost else []:
		is_earlier = is_earlier and node != rearmost
		if node is CanvasLayer and node.layer < 0:
			return true
		var draws := node is Control or node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D or node is TileMapLayer
		var is_behind := Nodes.z_of(node) < Nodes.z_of(rearmost) or (Nodes.z_of(node) == Nodes.z_of(rearmost) and is_earlier)
		if draws and is_behind and _is_shown(node) and not _is_in_canvas_layer(node):
			return true
	return false


func _is_in_canvas_layer(node: Node) -> bool:
	return node != _root and (node is CanvasLayer or _is_in_canvas_layer(node.get_parent()))


static func _block_of(cells: Dictionary, area: Rect2i) -> Dictionary:
	var gids := PackedByteArray()
	gids.resize(4 * area.get_area())
	for cell: Vector2i in cells:
		gids.encode_u32(4 * ((cell.y - area.position.y) * area.size.x + cell.x - area.position.x), cells[cell])
	var data := Marshalls.raw_to_base64(gids.compress(FileAccess.COMPRESSION_DEFLATE))
	return {"x": area.position.x, "y": area.position.y, "width": area.size.x, "height": area.size.y, "data": data}


static func _chunks_of(cells: Dictionary) -> Array:
	var chunks := {}
	for cell: Vector2i in cells:
		chunks.get_or_add(cell - Vector2i(posmod(cell.x, CHUNK), posmod(cell.y, CHUNK)), {})[cell] = cells[cell]
	var corners := chunks.keys()
	corners.sort()
	return corners.map(func(corner: Vector2i) -> Dictionary: return _block_of(chunks[corner], Rect2i(corner, Vector2i.ONE * CHUNK)))


func _path_of(node: Node) -> Array:
	return [{"name": LevelArt.PATH, "type": "string", "value": str(_root.get_path_to(node))}]


func _id_of(node: Node, cell: Vector2i = Vector2i.ZERO) -> int:
	return 1 + hash([str(_root.get_path_to(node)), cell]) % 0xfffffff


static func _is_shown(node: Node) -> bool:
	return node is not CanvasItem or (node.visible and _is_shown(node.get_parent()))


func _add_tiles(node: TileMapLayer) -> void:
	if not node.tile_set:
		return
	var placed := _to_map * transform_of(node)
	var shape := TileSet.TILE_SHAPE_ISOMETRIC if _is_isometric else TileSet.TILE_SHAPE_SQUARE
	var is_upright := placed.x.is_equal_approx(Vector2.RIGHT) and placed.y.is_equal_approx(Vector2.DOWN)
	var is_on_grid := is_upright and node.tile_set.tile_shape == shape and Vector2(node.tile_set.tile_size) == _cell
	var tint := Nodes.tint_of(node, node.self_modulate).clamp()
	var is_sorted := node.y_sort_enabled and node != _root and Nodes.sorted_by(node) == node and _is_shown(node) and node.enabled
	if node.material:
		notes.append("%s is drawn without its material." % node.name)
	var layer := {"name": node.name, "visible": _is_shown(node) and node.enabled, "opacity": tint.a, "tintcolor": "#" + tint.to_html(false), "properties": _path_of(node) + _depth_of(node)}
	var cells := {}
	var objects := []
	var stamps := {}
	var props := []
	var used := node.get_used_cells()
	used.sort()
	for cell in used:
		var key := [node.get_cell_source_id(cell), node.get_cell_atlas_coords(cell), node.get_cell_alternative_tile(cell)]
		# A tree that is one tile must be sorted among other layers' trees and props, so it leaves its grid.
		var is_prop := is_sorted and _is_tall(node, cell)
		if not stamps.has(key):
			stamps[key] = _tilesets.stamp_of(node.tile_set, key[0], key[1], key[2], _cell if is_on_grid and not is_prop else Vector2.ZERO)
		var stamp: Tilesets.Stamp = stamps[key]
		var centre := node.map_to_local(cell)
		if stamp and is_prop:
			var y := (placed * centre).y + node.y_sort_origin + node.get_cell_tile_data(cell).y_sort_origin
			props.append([y, _tile_object(stamp, placed.translated_local(centre + stamp.centre)).merged({"id": _id_of(node, cell), "properties": []})])
		elif stamp and is_on_grid:
			var place := _to_objects * (centre - _cell / 2.0) / _cell.y if _is_isometric else Vector2(cell)
			cells[Vector2i(place.round())] = stamp.gid
			_bounds = _bounds.merge(placed * Rect2(centre + stamp.centre - stamp.size / 2.0, stamp.size))
		elif stamp:
			objects.append(_tile_object(stamp, placed.translated_local(centre + stamp.centre)).merged({"id": _id_of(node, cell)}))
	if cells:
		var offset := placed.origin + Vector2(_cell.x / 2.0 if _is_isometric else 0.0, 0.0)
		_layers.append(layer.merged({"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": _chunks_of(cells), "offsetx": offset.x, "offsety": offset.y}))
	elif objects or props:
		_layers.append(layer.merged({"type": "objectgroup", "objects": objects}))
	for prop: Array in props:
		_add_sorted(node, prop[1].id, prop[0], prop[1])


static func _is_tall(node: TileMapLayer, cell: Vector2i) -> bool:
	if not node.get_cell_tile_data(cell):
		return false
	var source: TileSetAtlasSource = node.tile_set.get_source(node.get_cell_source_id(cell))
	return source.get_tile_texture_region(node.get_cell_atlas_coords(cell)).size.y > 1.25 * node.tile_set.tile_size.x


func _depth_of(node: Node) -> Array:
	return [{"name": LevelArt.Z_INDEX, "type": "int", "value": Nodes.z_of(node)}]


# `prop` is the same for the sprites of one prop.
func _add_sorted(node: Node, prop: int, y: float, object: Dictionary) -> void:
	var top: Node = Nodes.sorted_by(node).get_parent()
	while top != _root and top.get_parent() is CanvasItem and top.get_parent().y_sort_enabled:
		top = top.get_parent()
	var key := [top, Nodes.z_of(node)]
	if not _sorted.has(key):
		var name := "Props" if top == _root else str(top.name)
		_sorted[key] = {"type": "objectgroup", "name": name + (" %d" % key[1] if key[1] else ""), "properties": _depth_of(node), "objects": []}
	var layer := _sorted[key]
	if _layers.is_empty() or not is_same(_layers[-1], layer): # In front of the tiles that it is sorted with.
		_layers = _layers.filter(func(other: Dictionary) -> bool: return not is_same(other, layer))
		_layers.append(layer)
	layer.objects.append({"rank": Vector2(y, layer.objects.size()), "prop": prop, "object": object})


# What Godot sorts by y stands on the ground. Of a prop's sprites that is the largest, and the rest are painted on it.
static func _finish_sorted(layer: Dictionary) -> void:
	var largest := {}
	for entry: Dictionary in layer.objects:
		var other: Dictionary = largest.get_or_add(entry.prop, entry.object)
		if entry.object.width * entry.object.height > other.width * other.height:
			largest[entry.prop] = entry.object
	for object: Dictionary in largest.values():
		object.properties.append({"name": "duskline_stands", "type": "bool", "value": true})
	# Duskline sorts by each sprite's own foot, which would take a prop apart.
	layer.draworder = "topdown" if largest.size() == layer.objects.size() else "index"
	layer.objects.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.rank < b.rank)
	layer.objects = layer.objects.map(func(entry: Dictionary) -> Dictionary: return entry.object)


# For hexagons, and for a layer that is turned or has cells of another size.
func _tile_object(stamp: Tilesets.Stamp, centred: Transform2D) -> Dictionary:
	var flips := Vector2(-1 if stamp.gid & Tilesets.FLIP_H else 1, -1 if stamp.gid & Tilesets.FLIP_V else 1)
	centred = centred.scaled_local(flips)
	if stamp.gid & Tilesets.DIAGONAL:
		centred = Transform2D(centred.y, centred.x, centred.origin)
	return _object(stamp.gid % Tilesets.DIAGONAL, centred.translated_local(stamp.size / -2.0), stamp.size)


# `placed` is from the picture's pixels to the map's.
func _object(gid: int, placed: Transform2D, size: Vector2) -> Dictionary:
	var shape := Nodes.turn_and_scale_of(placed)
	var corner := _to_objects * (placed * Vector2(size.x if shape.y < 0.0 else 0.0, size.y))
	_bounds = _bounds.merge(placed * Rect2(Vector2.ZERO, size))
	return {
		"gid": gid | (Tilesets.FLIP_H if shape.y < 0.0 else 0), "x": snappedf(corner.x, 0.001), "y": snappedf(corner.y, 0.001),
		"width": snappedf(size.x * absf(shape.y), 0.001), "height": snappedf(size.y * shape.z, 0.001), "rotation": snappedf(shape.x, 0.001),
	}


func _add_sprite(node: Sprite2D) -> void:
	var frame := Nodes.frame_of(node)
	# A map cannot repeat a sprite.
	if not frame or not Rect2(Vector2.ZERO, frame.texture.get_size()).encloses(frame.region):
		return
	var gid := _tilesets.gid_of(frame)
	if gid == 0:
		return
	# A prop is often a scene of its own, and its copies belong in one layer.
	var prop := node if node.scene_file_path or node.owner == _root or node == _root else node.owner
	var placed := _to_map * transform_of(node)
	var look := {"name": LevelArt.LOOK, "type": "string", "value": " ".join(Nodes.look_of(node, placed))}
	var object := _object(gid, placed * frame.placed, frame.region.size)
	var opacity := Nodes.tint_of(node, node.self_modulate).clamp().a
	object.merge({"id": _id_of(node), "name": prop.name, "visible": _is_shown(node), "opacity": opacity, "properties": _path_of(node) + [look]})
	if prop != _root and prop.scene_file_path:
		object.type = prop.scene_file_path.get_file().get_basename()
	var body := Nodes.sorted_by(node)
	if body and _root.is_ancestor_of(body):
		_add_sorted(node, body.get_instance_id(), (_to_map * transform_of(body)).origin.y, object)
		return
	var group := prop.get_parent() if prop != _root else _root
	while group is StaticBody2D and group != _root:
		group = group.get_parent()
	if _layers.is_empty() or _layers[-1].get("parent") != [group, Nodes.z_of(node)]:
		var name := "Sprites" if group == _root else str(group.name)
		_layers.append({"type": "objectgroup", "name": name, "draworder": "index", "parent": [group, Nodes.z_of(node)], "properties": _depth_of(node), "objects": []})
	_layers[-1].objects.append(object)


func _add_shapes(name: String, nodes: Array[Node]) -> void:
	var objects := []
	for node in nodes:
		var outline := _to_objects * _to_map * transform_of(node) * Nodes.outline_of(node)
		var is_open: bool = node is LightOccluder2D and node.occluder and not node.occluder.closed
		if outline.size() > 1 and not node.get("disabled"):
			objects.append({"id": _id_of(node), "name": node.name, "x": 0, "y": 0, "polyline" if is_open else "polygon": Tilesets.points_of(outline)})
	if objects:
		_layers.append({"type": "objectgroup", "name": name, "visible": false, "objects": objects})
