extends Node2D

@onready var level: DusklineLevel = $DusklineLevel
@onready var hero: Node2D = $Hero
@onready var label: Label = $Hud/Label


func _ready() -> void:
	level.moment_passed.connect(func(moment: String) -> void: print("It is ", moment))


func _process(_delta: float) -> void:
	var minutes := int(level.hour * 60.0)
	@warning_ignore("integer_division")
	label.text = "%02d:%02d    Light %d%%" % [minutes / 60, minutes % 60, 100.0 * level.brightness(hero.global_position)]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.keycode == KEY_R:
		level.fade_state("rain", 1.0 if level.get(&"states/rain") < 0.5 else 0.0)
