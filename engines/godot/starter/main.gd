extends Node2D
## Shows the scene as it was exported. Space plays the day.

@onready var level: Node2D = $DusklineLevel


func _ready() -> void:
	level.day_length = 60.0
	level.set_process(false)
	get_window().title += ": Space plays the day"


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_select"):
		level.set_process(not level.is_processing())
