extends "check.gd"
## Each saves pictures in the folder that is its second argument.

const VILLAGE := "res://duskline/village.dusk"


func save(name: String, viewport: Viewport = root) -> bool:
	return (await picture_of(viewport)).save_png(arguments[1].path_join(name + ".png")) == OK


## The other arguments are files, each with its width and its height.
func scenes() -> bool:
	for i in range(2, arguments.size(), 3):
		var viewport := viewport_of(Vector2i(int(arguments[i + 1]), int(arguments[i + 2])))
		level_of(arguments[i], viewport)
		await save(arguments[i].get_file().get_basename(), viewport)
		viewport.free()
	return true


## Each shows the village's 640 by 360 from (300, 200), at twice its size.
func cameras() -> bool:
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	var level := level_of(VILLAGE)
	var camera: Camera2D = add(Camera2D.new())
	camera.position = Vector2(620, 380)
	camera.zoom = Vector2(2, 2)
	await save("zoomed")
	camera.ignore_rotation = false
	camera.rotation = PI / 2.0
	level.rotation = PI / 2.0
	camera.position = level.to_global(camera.position)
	await save("turned")
	camera.rotation = 0.0
	level.transform = Transform2D(0.0, Vector2(4, 4), 0.0, Vector2(-64, 128))
	camera.position = level.to_global(Vector2(620, 380))
	camera.zoom = Vector2(0.25, 0.25)
	root.content_scale_size = Vector2i(640, 360)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	await save("stretched")
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	await save("small")
	var panel: ColorRect = add(ColorRect.new(), add(CanvasLayer.new()))
	panel.size = Vector2(20, 20)
	return check((await picture_of()).get_pixel(5, 5) == Color.WHITE, "a CanvasLayer is left alone")


func light_only() -> bool:
	var viewport := viewport_of(Vector2i(320, 200))
	var art: Sprite2D = add(Sprite2D.new(), viewport)
	art.texture = load("res://art.png")
	art.centered = false
	level_of("res://lit.dusk", viewport).mode = DusklineLevel.Mode.LIGHT_ONLY
	return await save("lit", viewport)


func baked() -> bool:
	var art: Sprite2D = add(Sprite2D.new())
	art.texture = load("res://unlit.png")
	art.centered = false
	var light: Node2D = add(load("res://addons/duskline_baked/duskline_baked_light.gd").new())
	light.bake = load("res://duskline/still.light.json")
	for hour: int in [22, 5]:
		light.hour = hour
		await save("baked%d" % hour)
	return true
