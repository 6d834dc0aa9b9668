extends Node2D
## Walk with the arrows, take the keys, open the doors and go downstairs.

const SIGHT := 9
const STEPS := {
	&"ui_up": Vector2i.UP,
	&"ui_right": Vector2i.RIGHT,
	&"ui_down": Vector2i.DOWN,
	&"ui_left": Vector2i.LEFT,
}
const ROCK := Color("2b2833")

var player: Vector2i
## Null while the next floor is being made.
var play: UndercroftNavigator

var _seen: Dictionary[Vector2i, bool] = {}
var _lying_keys: Array[Dictionary] = []
var _tags: Array[String] = []

@onready var level: UndercroftLevel2D = $Level
@onready var _camera: Camera2D = $Camera
@onready var _status: Label = $Overlay/Status


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	level.built.connect(_begin_floor)


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in STEPS:
		if play and event.is_action_pressed(action, true):
			_walk(player + STEPS[action])


func _draw() -> void:
	if play == null:
		return
	var tile := Vector2(level.tile_size())
	for key in _lying_keys:
		var color := Color.from_string(key["tag"], Color.GOLD)
		draw_circle(level.cell_to_local(key["cells"].position), tile.x / 3, Color.BLACK)
		draw_circle(level.cell_to_local(key["cells"].position), tile.x / 4, color)
	for door in level.map.doors:
		if play.at(door["cells"].position)["door_state"] & play.HIDDEN:
			draw_rect(Rect2(Vector2(door["cells"].position) * tile, tile), ROCK)
	for y in level.map.size.y:
		for x in level.map.size.x:
			if not play.is_visible(Vector2i(x, y)):
				var darkness := 0.55 if Vector2i(x, y) in _seen else 1.0
				draw_rect(Rect2(Vector2(x, y) * tile, tile), Color(Color.BLACK, darkness))
	draw_circle(level.cell_to_local(player), tile.x * 0.4, Color.ROYAL_BLUE)


func _begin_floor(map: UndercroftMap) -> void:
	play = map.navigator()
	player = map.entrance
	_seen.clear()
	_tags.clear()
	_lying_keys = map.markers.filter(func(one: Dictionary) -> bool: return one["kind"] == "key")
	_look("Find the stairs down.")
	_camera.reset_smoothing()


func _walk(to: Vector2i) -> void:
	var there := play.at(to)
	if there["door_state"] & play.HIDDEN:
		play.set_door(to, there["door_state"] & ~play.HIDDEN)
		_look("You find a secret door.")
	elif not play.step(player, to):
		_look(_hindrance(there))
	elif to == level.map.exit:
		play = null
		level.depth += 1
	else:
		player = to
		level.open_door(to)
		_look(_take_keys(there["markers"]))


func _hindrance(there: Dictionary) -> String:
	if there["door_state"] & play.LOCKED and play.key_count(there["door"]["key"]) == 0:
		return "It needs the %s key." % there["door"]["key"]
	if there["door"]:
		return "It does not open from this side."
	if there["terrain"] and there["terrain"]["needs"]:
		return "The %s needs the %s." % [there["terrain"]["name"], there["terrain"]["needs"]]
	return ""


func _take_keys(markers: Array) -> String:
	var news := ""
	for marker: Dictionary in markers:
		if marker in _lying_keys:
			_lying_keys.erase(marker)
			_tags.append(marker["tag"])
			play.add_key(marker["tag"])
			news = "You take a key: %s." % marker["tag"]
	return news


func _look(news: String) -> void:
	for cell in play.field_of_view(player, SIGHT):
		_seen[cell] = true
	var held := _tags.filter(func(tag: String) -> bool: return play.key_count(tag) > 0)
	_status.text = "Floor %d   Keys: %s\n%s" % [level.depth + 1, ", ".join(held), news]
	_camera.position = level.cell_to_local(player)
	queue_redraw()
