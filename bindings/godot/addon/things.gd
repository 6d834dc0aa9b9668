@tool
extends RefCounted
## Lists what a level's nodes can put a scene on, and says where it goes.

const QUARTERS := {"south": 0, "west": 1, "north": 2, "east": 3}


class Thing:
	## The map's own dictionary of it.
	var part: Dictionary
	## The keys of a node's scenes that suit it, the closest first.
	var keys: Array[String]
	## The name of its node in a glTF file.
	var name: String
	var cells: Rect2i
	## Clockwise quarter turns of a scene that faces south, after it is mirrored from left to right.
	var turns := 0
	var is_mirrored := false

	func _init(of_part: Dictionary, node_name: String, closest_first: Array[String]) -> void:
		part = of_part
		name = node_name
		keys = closest_first
		cells = part["cells"]

	func center() -> Vector2:
		return Rect2(cells).get_center()

	## Null if there is no scene for it. One that has the method `undercroft_setup` gets its part.
	func instantiate(scenes: Dictionary[String, PackedScene]) -> Node:
		for key in keys:
			if scenes.get(key):
				var node := scenes[key].instantiate()
				node.set_meta(&"undercroft", part)
				if not Engine.is_editor_hint() and node.has_method(&"undercroft_setup"):
					node.call(&"undercroft_setup", part)
				return node
		return null


static func of(map: UndercroftMap) -> Array[Thing]:
	var things: Array[Thing] = []
	for index in len(map.rooms):
		things.append(_room(map, index))
	for index in len(map.props):
		var prop := map.props[index]
		things.append(Thing.new(prop, "prop_%d" % index, ["prop:%s" % prop["kind"], "prop"]))
		things[-1].turns = QUARTERS[prop["facing"]]
	things.append_array(doors_of(map))
	for stairs: String in ["entrance", "exit"]:
		if map.get(stairs) != UndercroftMap.NOWHERE:
			var part := {"cells": Rect2i(map.get(stairs), Vector2i.ONE)}
			things.append(Thing.new(part, stairs, [stairs]))
	for index in len(map.markers):
		var marker := map.markers[index]
		var kind: String = "marker:" + marker["kind"]
		var keys: Array[String] = ["%s:%s" % [kind, marker["tag"]], kind, "marker"]
		things.append(Thing.new(marker, "marker_%d" % index, keys))
	return things


## A wide door is one thing.
static func doors_of(map: UndercroftMap) -> Array[Thing]:
	var things: Array[Thing] = []
	var by_group: Dictionary[int, Thing] = {}
	for index in len(map.doors):
		var door := map.doors[index]
		var group: int = door.get("group", -1)
		if group in by_group:
			by_group[group].cells = by_group[group].cells.merge(door["cells"])
			continue
		var keys: Array[String] = ["door"]
		if door["key"] != null:
			keys.assign(["door:" + door["key"], "door:locked", "door"])
		if "one_way" in door:
			keys.insert(len(keys) - 1, "door:one_way")
		if door["secret"]:
			keys.push_front("door:secret")
		things.append(Thing.new(door.duplicate(), "door_%d" % index, keys))
		if group >= 0:
			by_group[group] = things[-1]
	for thing in things:
		thing.part["cells"] = thing.cells
		thing.turns = QUARTERS[thing.part.get("one_way", _way_through(map, thing.cells))]
	return things


## The cells of terrain that this key crosses, but for those under a prop that blocks.
static func crossing_cells(map: UndercroftMap, key: String) -> Array[Vector2i]:
	var play := map.navigator()
	var cells: Array[Vector2i] = []
	for index in len(map.terrain_grid):
		var terrain := map.terrain_grid[index]
		if terrain < 0 or map.terrains[terrain]["needs"] != key:
			continue
		@warning_ignore("integer_division")
		var cell := Vector2i(index % map.size.x, index / map.size.x)
		var prop: Variant = play.at(cell)["prop"]
		if prop == null or not prop["blocks"]:
			cells.append(cell)
	return cells


static func _way_through(map: UndercroftMap, door: Rect2i) -> String:
	if door.size.x != door.size.y:
		return "south" if door.size.x > 1 else "east"
	var is_wall := func(step: Vector2i) -> int:
		return int(map.tile_at(door.position + step) == UndercroftMap.Tile.WALL)
	var beside: int = is_wall.call(Vector2i.LEFT) + is_wall.call(Vector2i.RIGHT)
	return "east" if is_wall.call(Vector2i.UP) + is_wall.call(Vector2i.DOWN) > beside else "south"


## A drawn room's scene lies over its whole drawing, walls and all.
static func _room(map: UndercroftMap, index: int) -> Thing:
	var room := map.rooms[index]
	var keys: Array[String] = []
	for field: String in ["name", "node", "role", "purpose"]:
		if room.get(field):
			keys.append("room:" + room[field])
	var thing := Thing.new(room, "room_%d" % index, keys)
	if "drawing" not in room:
		return thing
	var drawing: Dictionary = room["drawing"]
	thing.turns = drawing["turns"]
	thing.is_mirrored = drawing["mirrored"]
	if "name" not in room:
		return thing
	var size := _size_of_drawing(map.data["recipe"], room["name"])
	if size:
		size = Vector2i(size.y, size.x) if thing.turns % 2 == 1 else size
		thing.cells = Rect2i(Vector2i(drawing["x"], drawing["y"]), size)
	return thing


## It may be in the layout of the recipe, or of one of its floors. Zero if it is in neither.
static func _size_of_drawing(recipe: Variant, name: String) -> Vector2i:
	if recipe is Dictionary and "rows" in recipe and recipe.get("name") == name:
		var widths: Array = recipe["rows"].map(func(row: String) -> int: return len(row))
		return Vector2i(widths.max(), len(widths))
	if recipe is Dictionary or recipe is Array:
		for inner: Variant in recipe.values() if recipe is Dictionary else recipe:
			var size := _size_of_drawing(inner, name)
			if size:
				return size
	return Vector2i.ZERO
