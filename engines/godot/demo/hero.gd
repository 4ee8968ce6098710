extends CharacterBody2D

const SPEED := Vector2(110, 55) # Isometric ground is half as deep as it is wide.

@onready var sprite: Sprite2D = $Sprite2D


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down") * SPEED
	if velocity.x != 0.0:
		sprite.scale.x = signf(velocity.x) * absf(sprite.scale.x)
	move_and_slide()
