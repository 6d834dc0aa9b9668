@tool
class_name UndercroftMap
extends RefCounted
## A finished map, which never changes.
##
## Its rooms, doors and the rest are dictionaries with the keys of the map's JSON. Each that has a
## place also has [code]cells[/code], a [Rect2i].

enum Tile { FLOOR, WALL, DOOR, OBSTACLE }

## In place of an entrance or an exit that the map lacks.
const NOWHERE := Vector2i(-1, -1)

var size: Vector2i
## Row by row: the [enum Tile] at (x, y) is [code]tiles[y * size.x + x][/code].
var tiles: PackedByteArray
var entrance: Vector2i
var exit: Vector2i
## Whether the exit is an adventure's goal, and no way down.
var is_last_floor: bool

## 16 hex digits, the same on every platform and in every language.
var checksum: String:
	get:
		return _handle.checksum()
## For each tile, an index into [member rooms], or -1. Empty if there are none.
var room_grid: PackedInt32Array:
	get:
		if room_grid.is_empty():
			room_grid = _handle.room_grid()
		return room_grid
## For each tile, an index into [member terrains], or -1. Empty if there are none.
var terrain_grid: PackedInt32Array:
	get:
		if terrain_grid.is_empty():
			terrain_grid = _handle.terrain_grid()
		return terrain_grid

## The map's JSON but for its grids, with its title, notes, recipe, seed, chunk and statistics.
var data: Dictionary:
	get:
		if data.is_empty():
			data = _read_data()
		return data
var rooms: Array[Dictionary]:
	get:
		return data["rooms"]
## One for each door tile.
var doors: Array[Dictionary]:
	get:
		return data["doors"]
var markers: Array[Dictionary]:
	get:
		return data["markers"]
var props: Array[Dictionary]:
	get:
		return data["props"]
var terrains: Array[Dictionary]:
	get:
		return data["terrains"]

var _handle: UndercroftHandle


## Get one from [Undercroft] or an [UndercroftJob].
func _init(handle: UndercroftHandle) -> void:
	_handle = handle
	size = handle.size()
	tiles = handle.tiles()
	entrance = handle.endpoint(false)
	exit = handle.endpoint(true)
	is_last_floor = handle.is_last_floor()


## Beyond the map, all is wall.
func tile_at(cell: Vector2i) -> Tile:
	if not Rect2i(Vector2i.ZERO, size).has_point(cell):
		return Tile.WALL
	return tiles[cell.y * size.x + cell.x] as Tile


## Doors are, locked and secret ones too.
func is_walkable(cell: Vector2i) -> bool:
	return tile_at(cell) in [Tile.FLOOR, Tile.DOOR]


## A new game on this map: it keeps doors and keys, and answers for paths and sight.
func navigator() -> UndercroftNavigator:
	var made: UndercroftHandle = Undercroft._answer(_handle, _handle.navigator())
	return UndercroftNavigator.new(self, made) if made else null


## The checker's report, with a walkthrough, for a player who brings these keys.
func check(keys := PackedStringArray()) -> Dictionary:
	var report: String = _handle.callv("check", Array(keys))
	return Undercroft._with_integers(JSON.parse_string(report))


## The files of a format, by name, the main one first. Empty if it fails.
func export(format: String, options := {}) -> Dictionary[String, PackedByteArray]:
	var files: Dictionary[String, PackedByteArray] = {}
	var count: Variant = _handle.export(format, Undercroft._to_json(options))
	for index: int in count if Undercroft._answer(_handle, count) else 0:
		files[_handle.file_name(index)] = _handle.take_file(index)
	return files


func _read_data() -> Dictionary:
	var all: Dictionary = JSON.parse_string(export("jsonl").values()[0].get_string_from_utf8())
	for grid: String in ["grid", "room_grid", "terrain_grid"]:
		all.erase(grid)
	Undercroft._with_integers(all)
	for list: String in ["rooms", "doors", "markers", "props", "terrains"]:
		var parts: Array[Dictionary] = []
		parts.assign(all.get(list, []))
		for part in parts:
			if "x" in part:
				part["cells"] = Rect2i(part["x"], part["y"], part.get("w", 1), part.get("h", 1))
		all[list] = parts
	return all
