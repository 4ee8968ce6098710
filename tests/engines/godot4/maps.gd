extends "check.gd"
## Writes seeded levels as maps, each beside the picture that Godot draws of it.

const MapWriter := preload("res://addons/duskline/editor/map_writer.gd")

var _dice := RandomNumberGenerator.new()


## The pictures are of 480 by 320, from (-160, -120).
func write_levels() -> bool:
	var shapes := [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC, TileSet.TILE_SHAPE_HEXAGON]
	for number in int(arguments[1]):
		_dice.seed = number
		var viewport := viewport_of(Vector2i(480, 320))
		viewport.canvas_transform.origin = Vector2(160, 120)
		var level: Node2D = add(Node2D.new(), viewport)
		var tiles := _tile_set(shapes[number % 3])
		for layer in 2:
			_paint(add(TileMapLayer.new(), level), tiles)
		for sprite in 4:
			_place(add(Sprite2D.new(), level))
		for node in level.get_children():
			node.owner = level
			node.z_index = _dice.randi_range(0, 1)
		var problem := MapWriter.new().write(level, Transform2D.IDENTITY, "res://maps/%d.tmj" % number)
		check(problem.is_empty(), problem)
		(await picture_of(viewport)).save_png("res://maps/%d.png" % number)
		viewport.free()
	return true


func _step(most: int) -> Vector2i:
	return Vector2i(_dice.randi_range(-most, most), _dice.randi_range(-most, most))


func _tile_set(shape: int) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_shape = shape as TileSet.TileShape
	tiles.tile_layout = _dice.randi_range(0, 5) as TileSet.TileLayout
	tiles.tile_size = Vector2i(16, 16) if shape == TileSet.TILE_SHAPE_SQUARE else Vector2i(32, 16)
	var source := TileSetAtlasSource.new()
	source.texture = load("res://noise.png")
	if _dice.randf() < 0.3: # One that is no file.
		source.texture = ImageTexture.create_from_image(source.texture.get_image())
	source.texture_region_size = Vector2i(16, 12)
	source.margins = Vector2i(2, _dice.randi_range(1, 2))
	source.separation = Vector2i(2, 2) * _dice.randi_range(0, 1)
	tiles.add_source(source, 3)
	for x in 3:
		source.create_tile(Vector2i(x, 0))
	source.create_tile(Vector2i(0, 1), Vector2i(1, 2))
	for i in source.get_tiles_count():
		var at := source.get_tile_id(i)
		source.get_tile_data(at, 0).texture_origin = _step(3) * (i % 2)
		var other := source.get_tile_data(at, source.create_alternative_tile(at))
		other.texture_origin = _step(3)
		for flag: String in ["flip_h", "flip_v", "transpose"]:
			other.set(flag, _dice.randf() < 0.5)
	return tiles


# Far enough apart that the order within a layer does not count.
func _paint(layer: TileMapLayer, tiles: TileSet) -> void:
	layer.tile_set = tiles
	layer.position = _step(20)
	var source: TileSetAtlasSource = tiles.get_source(3)
	for i in 30:
		var cell := layer.local_to_map(Vector2(i % 6 - 2, floorf(i / 6.0) - 2.0) * 64.0)
		layer.set_cell(cell, 3, source.get_tile_id(_dice.randi() % 4), _dice.randi() % 2 + (_dice.randi() % 8) * TileSetAtlasSource.TRANSFORM_FLIP_H)


func _place(sprite: Sprite2D) -> void:
	sprite.texture = load("res://noise.png")
	sprite.region_enabled = true
	sprite.region_rect = Rect2(_step(4) + Vector2i(8, 8), Vector2(20, 30))
	sprite.position = _step(100)
	sprite.rotation = _dice.randi_range(0, 3) * PI / 2.0
	sprite.scale = Vector2([-1, 1, 2][_dice.randi() % 3], [-1, 1][_dice.randi() % 2])
	sprite.flip_h = _dice.randf() < 0.5
	sprite.centered = _dice.randf() < 0.5
