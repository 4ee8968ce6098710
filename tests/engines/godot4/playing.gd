extends "check.gd"

const NIGHT := '{"format": "duskline", "version": 2, "size": [320, 200], "background": "#ffffff", "sky": {"ambient": "#000000"}, "layers": [{"objects": [%s]}]}'


func night(objects: String = "") -> DusklineLevel:
	write("user://night.dusk", NIGHT % objects)
	return level_of("user://night.dusk")


func luma_at(point: Vector2) -> float:
	return (await picture_of()).get_pixelv(point).get_luminance()


func an_animation_keys_the_hour_and_a_state() -> bool:
	var level := level_of("res://duskline/village.dusk")
	var animation := Animation.new()
	for property: String in ["hour", "states/rain"]:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, "%s:%s" % [level.name, property])
		animation.track_insert_key(track, 0.0, 0.0)
		animation.track_insert_key(track, 1.0, 12.0 if property == "hour" else 1.0)
	var player: AnimationPlayer = add(AnimationPlayer.new())
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("day", animation)
	player.play("day")
	player.seek(0.75, true)
	check(is_equal_approx(level.hour, 9.0), "the hour follows")
	return check(level.get_environment().get_value("weather.rain") > 0.3, "it rains")


func moments_and_cues_are_signals() -> bool:
	var level := level_of("res://duskline/village.dusk")
	var heard := []
	level.moment_passed.connect(heard.append)
	level.event_passed.connect(heard.append)
	level.hour = 17.0
	level.day_length = 96.0
	level.fade_state("storm", 1.0, 0.0)
	for step in 160:
		level._process(0.25)
	return check(heard.count("dusk") == 1 and "lightning" in heard, "dusk and lightning are in %s" % [heard])


func nodes_are_lights_and_occluders() -> bool:
	var level := night()
	var holder: Node2D = add(Node2D.new())
	var light: DusklineLight = add(DusklineLight.new(), holder)
	light.preset = ""
	holder.position = Vector2(100, 100)
	check(await luma_at(Vector2(140, 100)) > 0.5 and level.brightness(Vector2(140, 100)) > 0.5, "it shines")
	light.color = Color.RED
	check((await picture_of()).get_pixel(100, 100) == Color.RED, "it has its colour")
	light.color = Color.WHITE

	var body: Node2D = add(StaticBody2D.new())
	add(CollisionShape2D.new(), body).shape = CircleShape2D.new()
	add(DusklineOccluder.new(), body)
	body.position = Vector2(125, 100)
	check(await luma_at(Vector2(160, 100)) < 0.02 and await luma_at(Vector2(40, 100)) > 0.3, "it casts a shadow")
	body.free()
	check(await luma_at(Vector2(160, 100)) > 0.3, "the shadow goes with it")

	var saved := level.save_game()
	check(level.restore_game(saved).is_empty(), "the game is restored")
	holder.position.x = 300.0
	check(await luma_at(Vector2(100, 100)) < 0.02 and await luma_at(Vector2(300, 100)) > 0.9, "no copy stays behind")
	holder.hide()
	return check(await luma_at(Vector2(300, 100)) < 0.02, "hidden, it is out")


## By day with no sun, so that the runtime's sprites must be Godot's own.
func a_standing_sprite_is_drawn_as_godot_would() -> bool:
	write("user://day.dusk", '{"format": "duskline", "version": 2, "layers": [{}]}')
	var viewport := viewport_of(Vector2i(200, 200))
	var level := level_of("user://day.dusk", viewport)
	var dice := RandomNumberGenerator.new()
	dice.seed = 5
	var sheet := Image.create_empty(64, 48, false, Image.FORMAT_RGBA8)
	for i in 64 * 48:
		sheet.set_pixel(i % 64, i >> 6, Color(dice.randf(), dice.randf(), dice.randf()))
	var cut := AtlasTexture.new()
	cut.atlas = ImageTexture.create_from_image(sheet)
	cut.region = Rect2(8, 8, 32, 24)
	cut.margin = Rect2(2, 4, 8, 8)
	for turn in 24:
		var sprite: Node2D = add(ClassDB.instantiate("Sprite2D" if turn % 2 else "AnimatedSprite2D"), viewport)
		if sprite is Sprite2D:
			sprite.texture = cut.atlas
			sprite.hframes = 4
			sprite.vframes = 2
			sprite.frame = dice.randi() % 8
		else:
			sprite.sprite_frames = SpriteFrames.new()
			sprite.sprite_frames.add_frame(&"default", cut)
		sprite.position = Vector2(100, 100)
		sprite.rotation = dice.randi_range(0, 3) * PI / 2.0
		sprite.scale = Vector2([-2, -1, 1, 2][dice.randi() % 4], [-1, 1, 2][dice.randi() % 3])
		sprite.offset = Vector2(dice.randi_range(-9, 9), dice.randi_range(-9, 9))
		for flag: String in ["flip_h", "flip_v", "centered"]:
			sprite.set(flag, dice.randf() < 0.5)
		var own := await picture_of(viewport)
		add(DusklineStand.new(), sprite).position.y = dice.randi_range(0, 1) * 9
		check(own.compute_image_metrics(await picture_of(viewport), false).max <= 1, "sprite %d is the same" % turn)
		level.get_environment().set_value("sky.ambient", Color.BLACK)
		check(own.compute_image_metrics(await picture_of(viewport), false).max > 200, "it is in the level's light")
		level.hide()
		check(own.compute_image_metrics(await picture_of(viewport), false).max == 0, "with no level, Godot draws it")
		level.show()
		level.get_environment().reset("sky.ambient")
		sprite.free()
	return true


func a_saved_file_shows_and_a_bad_one_is_an_error() -> bool:
	var level := night()
	check(await luma_at(Vector2(50, 50)) < 0.02, "it is dark")
	write("user://night.dusk", NIGHT % '{"type": "light", "name": "Lamp", "position": [50, 50]}')
	check(await luma_at(Vector2(50, 50)) > 0.9, "the new lamp shines")
	write("user://night.dusk", NIGHT.left(40))
	check(await luma_at(Vector2(50, 50)) > 0.9, "half a file changes nothing")
	level.find_object("Lamp").set_value("colour", Color.RED)
	level.find_object("Lamp").set_value("color", self)
	level.hour = INF
	level.play_cue("none")
	level.restore_game("[")

	for text: String in ["", "[1]", NIGHT % '{"type": "sprite", "image": "gone.png"}']:
		write("user://bad.dusk", text)
		var bad := level_of("user://bad.dusk")
		check("bad.dusk" in bad.problem and bad.brightness(Vector2.ZERO) == 1.0, "the cause is told: " + bad.problem)
		check(bad.find_object("Lamp") == null and bad.find_tagged("a").is_empty(), "it has nothing")
		await picture_of()
		bad.free()
	return true


func levels_of_a_project_share_the_clock() -> bool:
	var level := level_of("res://duskline/game.duskproject")
	check(level.scene.get_levels().size() == 2 and level.scene.get_level_position("east") == Vector2(384, 0), "it knows its levels")
	level.hour = 3.0
	level.fade_state("fog", 0.5, 0.0)
	level.scene.start_loading("east")
	level.level_name = "east"
	await picture_of()
	return check(level.problem.is_empty() and level.hour == 3.0 and level.get("states/fog") == 0.5, "the clock goes on")


func loading_leaks_nothing() -> bool:
	var counts := []
	for turn in 230:
		var viewport := viewport_of(Vector2i(96, 64))
		level_of("res://duskline/west.dusk", viewport)
		var sprite: Sprite2D = add(Sprite2D.new(), viewport)
		sprite.texture = filled(Vector2i(256, 256), Color.RED)
		add(DusklineStand.new(), sprite)
		add(DusklineLight.new(), sprite)
		await picture_of(viewport)
		viewport.free()
		if turn in [29, 229]:
			var resident := int(FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")[1]) * 4096
			counts.append([Performance.get_monitor(Performance.OBJECT_COUNT), Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED), resident])
	print(counts)
	check(counts[1][0] <= counts[0][0] and counts[1][1] <= counts[0][1], "Godot holds no more")
	return check(counts[1][2] - counts[0][2] < 8 << 20, "the process has not grown")


func with_no_library_the_game_goes_on() -> bool:
	var level := level_of("res://duskline/village.dusk")
	var sprite: Sprite2D = add(Sprite2D.new())
	sprite.texture = filled(Vector2i(20, 20), Color.WHITE)
	add(DusklineStand.new(), sprite)
	level.fade_state("rain")
	return check("library" in level.problem and await luma_at(Vector2(2, 2)) > 0.99, "it says why: " + level.problem)


func the_demos_hero_walks_behind_a_tree_at_dusk() -> bool:
	var game: Node2D = add(load("res://harbour.tscn").instantiate())
	var hero: CharacterBody2D = game.get_node("Hero")
	var level: DusklineLevel = game.get_node("DusklineLevel")
	var sprite: Sprite2D = hero.get_node("Sprite2D")
	var tree: Vector2 = game.get_node("Things").to_global(game.get_node("Things").map_to_local(Vector2i(2, 17)))
	sprite.texture = filled(Vector2i(40, 54), Color.MAGENTA)
	hero.get_node("Camera2D").position_smoothing_enabled = false
	hero.collision_mask = 0
	level.hour = 12.0 # A sunset would dye the magenta.
	var is_seen := func() -> bool:
		var picture := await picture_of()
		var seen := picture.get_pixelv(sprite.get_global_transform_with_canvas() * Vector2(0, -44))
		return seen.b > seen.g + 0.15
	hero.position = tree + Vector2(0, 12)
	check(await is_seen.call(), "in front of the tree, the hero shows")
	Input.action_press(&"ui_up")
	while hero.position.y > tree.y - 20.0:
		await physics_frame
	Input.action_release(&"ui_up")
	check(not await is_seen.call(), "behind it, the hero is hidden")

	level.skip_hours(10.0)
	await picture_of()
	var lit := level.brightness(hero.position + Vector2(30, 0))
	sprite.get_node("Lantern").hide()
	await picture_of()
	return check(lit > level.brightness(hero.position + Vector2(30, 0)) + 0.15, "the lantern is lit")


## By day with no sun, so that the picture must be Godot's own whatever the game does.
func a_sorted_level_follows_its_nodes() -> bool:
	var viewport := viewport_of(Vector2i(200, 160))
	var scene: Node2D = add(Node2D.new(), viewport)
	scene.y_sort_enabled = true
	var tiles := TileSet.new()
	var source := TileSetAtlasSource.new()
	source.texture = filled(Vector2i(32, 48), Color.GREEN)
	source.create_tile(Vector2i.ZERO, Vector2i(2, 3))
	source.get_tile_data(Vector2i.ZERO, 0).texture_origin.y = 24
	tiles.add_source(source, 0)
	var trees: TileMapLayer = add(TileMapLayer.new(), scene)
	trees.tile_set = tiles
	trees.y_sort_enabled = true
	trees.set_cell(Vector2i(3, 5), 0, Vector2i.ZERO)
	var prop := func(color: Color, at: Vector2, parent: Node) -> Sprite2D:
		var sprite: Sprite2D = add(Sprite2D.new(), parent)
		sprite.texture = filled(Vector2i(30, 40), color)
		sprite.offset.y = -20.0
		sprite.position = at
		return sprite
	prop.call(Color.RED, Vector2(44, 70), scene)
	var barrel: Sprite2D = prop.call(Color.BLUE, Vector2(70, 100), trees)
	var secret: Sprite2D = prop.call(Color.YELLOW, Vector2(150, 60), scene)
	secret.hide()
	for node in scene.find_children("*", "", true, false):
		node.owner = scene
	var writer: RefCounted = load("res://addons/duskline/editor/map_writer.gd").new()
	writer.write(scene, Transform2D.IDENTITY, "res://sorted.godot.tmj")
	var file := ProjectSettings.globalize_path("res://sorted")
	DirAccess.remove_absolute(file + ".dusk")
	OS.execute("duskline", ["import", file + ".godot.tmj", "-o", file + ".dusk"])
	var level := level_of("res://sorted.dusk", scene)
	level.owner = scene
	level.z_index = -1
	check(level.find_objects("sprite").all(func(sprite: DusklineObject) -> bool: return sprite.get_value("stands")), "props stand")
	var steps: Array[Callable] = [
		func() -> void: pass,
		secret.show,
		func() -> void: secret.modulate = Color(1, 0, 1, 0.5),
		func() -> void: barrel.position.y = 80.0,
		func() -> void: prop.call(Color.WHITE, Vector2(60, 60), scene),
		barrel.free,
	]
	for i in steps.size():
		steps[i].call()
		var ours := await picture_of(viewport)
		level.hide()
		check(ours.compute_image_metrics(await picture_of(viewport), false).max <= 2, "step %d is drawn as by Godot" % i)
		level.show()
	level.get_environment().set_value("sky.ambient", Color.BLACK)
	var dark := await picture_of(viewport)
	dark.convert(Image.FORMAT_RGB8)
	return check(Array(dark.get_data()).max() <= 1, "nothing is left unlit")


## The second argument is a script of the guide, for the root of the demo.
func guide() -> bool:
	var game: Node2D = load("res://harbour.tscn").instantiate()
	game.set_script(load(arguments[1]))
	add(game)
	await picture_of()
	game.get_node("DusklineLevel").skip_hours(24.0)
	for method: String in ["douse", "save", "restore"]:
		game.call(method)
	await picture_of()
	return true
