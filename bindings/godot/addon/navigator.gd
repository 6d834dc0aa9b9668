@tool
class_name UndercroftNavigator
extends RefCounted
## A map in play: paths, distances, sight, and what is where.
##
## It starts with no keys, and with every door shut. A cell off the map is printed as an error, and
## gets an empty answer.

## The bits of [code]travel[/code]. With none, one walks in four directions, opens doors and uses
## the keys that are held.
enum { DIAGONAL = 1, OPENS_NO_DOORS = 2, USES_NO_KEYS = 4 }
## The bits of a door's state. With none it is shut; an open door has no other.
enum { OPEN = 1, HIDDEN = 2, LOCKED = 4, LATCHED = 8 }

const MAX_COST := 1_000_000_000
const MAX_RADIUS := 16_384

var map: UndercroftMap

var _handle: UndercroftHandle


## Get one from [method UndercroftMap.navigator].
func _init(of_map: UndercroftMap, handle: UndercroftHandle) -> void:
	map = of_map
	_handle = handle


## A negative count takes keys away.
func add_key(tag: String, count := 1) -> void:
	_or(_handle.add_key(tag, count), null)


func key_count(tag: String) -> int:
	return _handle.key_count(tag)


## Opens, shuts, finds or locks a door, whatever keys are held.
func set_door(cell: Vector2i, state: int) -> void:
	var is_set := func(bit: int) -> bool: return state & bit != 0
	_or(_handle.callv("set_door", [cell] + [OPEN, HIDDEN, LOCKED, LATCHED].map(is_set)), null)


## Nobody steps on a blocked cell or passes through it, but a way may start or end there.
func set_blocked(cell: Vector2i, blocked := true) -> void:
	_or(_handle.set_blocked(cell, blocked), null)


## False unless [param to] is next to [param from].
func can_step(from: Vector2i, to: Vector2i, travel := 0) -> bool:
	return _or(_handle.callv("can_step", [from, to] + _fields(travel, MAX_COST)), false)


## The same, and if so it opens the door there, which spends a small key on a small lock.
func step(from: Vector2i, to: Vector2i, travel := 0) -> bool:
	return _or(_handle.callv("step", [from, to] + _fields(travel, MAX_COST)), false)


## A cheapest way with both of its ends; empty if there is none.
func find_path(from: Vector2i, to: Vector2i, travel := 0, max_cost := MAX_COST) -> Array[Vector2i]:
	return _cells(_handle.callv("find_path", [from, to] + _fields(travel, max_cost)))


## Measures the way to the nearest goal from every cell, and returns how many have one.
func distance_field(goals: Array[Vector2i], travel := 0, max_cost := MAX_COST) -> int:
	return _or(_handle.callv("distance_field", _fields(travel, max_cost) + Array(goals)), 0)


## Those of the last path or field.
func last_cells() -> Array[Vector2i]:
	return _cells(_handle.last_tiles())


## For each of [method last_cells]: the cost so far on a path, or the distance in a field.
func last_costs() -> PackedInt32Array:
	return _handle.last_costs()


## In the last field; -1 if the cell is not in it.
func distance(cell: Vector2i) -> int:
	return _handle.distance(cell)


## In the last field, the next cell on a cheapest way to a goal; the same cell if there is none.
func next_step(cell: Vector2i) -> Vector2i:
	return _handle.next_step(cell)


## The cells in sight, walls too, whose centres are within [param radius] and a half.
func field_of_view(eye: Vector2i, radius := MAX_RADIUS) -> Array[Vector2i]:
	return _cells(_handle.field_of_view(eye, radius))


## Whether the cell is in the last field of view.
func is_visible(cell: Vector2i) -> bool:
	return _handle.is_visible(cell)


func line_of_sight(eye: Vector2i, target: Vector2i) -> bool:
	return _or(_handle.line_of_sight(eye, target), false)


## Has [code]tile[/code], [code]door_state[/code], [code]blocked[/code], [code]blocks_sight[/code]
## and [code]markers[/code]; and [code]room[/code], [code]terrain[/code], [code]door[/code] and
## [code]prop[/code], each of which may be null.
func at(cell: Vector2i) -> Dictionary:
	var fields: Array = _or(_handle.at(cell), [])
	if fields.is_empty():
		return {}
	var part := func(parts: Array[Dictionary], index: int) -> Variant:
		return parts[index] if index >= 0 else null
	return {
		"tile": fields[0],
		"room": part.call(map.rooms, fields[1]),
		"terrain": part.call(map.terrains, fields[2]),
		"door": part.call(map.doors, fields[3]),
		"door_state": fields[4],
		"prop": part.call(map.props, fields[5]),
		"blocked": fields[6] != 0,
		"blocks_sight": fields[7] != 0,
		"markers": fields.slice(8).map(func(index: int) -> Dictionary: return map.markers[index]),
	}


func _or(result: Variant, fallback: Variant) -> Variant:
	if result != null:
		return result
	Undercroft._answer(_handle, null)
	return fallback


func _cells(result: Variant) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	cells.assign(_or(result, []))
	return cells


func _fields(travel: int, max_cost: int) -> Array:
	return [
		travel & DIAGONAL != 0, travel & OPENS_NO_DOORS == 0, travel & USES_NO_KEYS == 0, max_cost
	]
