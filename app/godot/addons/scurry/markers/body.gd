@tool
class_name ScurryBody
extends ScurryMarker
## A body that the game moves, and that animals see, hear and fear. Put it at the feet, facing -z.
##
## With the id of a person or a player of the level, it takes that one's place. A player with no id takes the place of
## the level's own, if no other body has.

## [param harm] is a share of its health, which the game keeps.
signal bitten(animal: String, harm: float, poisons: bool)

## Animals bite only a player.
@export_enum("player", "person", "zombie") var kind := "player"
## How frightening it is: 0 is harmless, and 1 a person.
@export_range(0, 4, 0.05) var menace := 1.0:
	set(value):
		menace = value
		_tell_presence()
@export_range(0.3, 3, 0.01, "suffix:m") var height := 1.72:
	set(value):
		height = value
		_tell_presence()
@export_range(0.05, 1, 0.01, "suffix:m") var radius := 0.25:
	set(value):
		radius = value
		_tell_presence()

var _told := Transform3D()
var _is_told := false


func join(joined: ScurryWorld) -> void:
	if id.is_empty() and kind == "player" and joined.level:
		var taken := get_tree().get_nodes_in_group(GROUP).map(func(marker: ScurryMarker) -> String: return marker.id)
		for actor: Dictionary in joined.get_actors(kind):
			if actor.id not in taken:
				id = actor.id
				break
	super(joined)


func _arrive() -> void:
	world.native.spawn(id, kind, global_position, yaw_toward(-global_basis.z), 0)
	_tell_presence()
	_is_told = false


func _follow() -> void:
	if _is_told and _told == global_transform:
		return
	_told = global_transform
	_is_told = true
	world.native.drive(id, global_position, yaw_toward(-global_basis.z))


func _restored() -> void:
	_is_told = false
	if world.get_actors(kind).any(func(actor: Dictionary) -> bool: return actor.id == id):
		_tell_presence()
	else:
		_arrive()


func _tell_presence() -> void:
	if is_instance_valid(world):
		world.native.set_presence(id, menace, height, radius)
