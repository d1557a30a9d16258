extends "trial.gd"


func play() -> void:
	var demo := add(root, load("res://pantry.tscn").instantiate())
	await wait(20)
	seen.players = demo.world.get_actors("player").map(func(actor: Dictionary) -> String: return actor.id)
	seen.escaped_before = demo.escaped
	var key := InputEventKey.new()
	key.physical_keycode = KEY_E
	key.pressed = true
	Input.parse_input_event(key)
	await wait(20)
	seen.escaped = demo.escaped
	seen.door_turn = absf(rad_to_deg(demo.door.rotation.y - demo.shut_yaw))
