@tool
class_name UndercroftLevel2D
extends Node2D
## A level as tiles, with collision and navigation. It is made again when the scene opens, so none
## of it is saved.

## Emitted when the level is there, with all its scenes.
signal built(map: UndercroftMap)

const Source := preload("level_source.gd")
const Things := preload("things.gd")
const Tiles := preload("tiles.gd")

const OUR_TILE_SIZE := Vector2i(16, 16)

@export var recipe: UndercroftRecipe:
	set(value):
		recipe = value
		_source.renew()
## An integer, or any text.
@export var map_seed := "1":
	set(value):
		map_seed = value
		_source.renew()
## Which floor it is, from 0; or -1 for what the recipe says.
@export_range(-1, 100, 1, "or_greater") var depth := -1:
	set(value):
		depth = value
		_source.renew()
## By keys such as [code]door:red[/code], [code]marker:monster[/code] or [code]prop:altar[/code].
@export var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value
		_rebuild()
## Yours, with terrains named floor and wall, and perhaps water or the like. Without it, ours.
@export var tile_set: TileSet:
	set(value):
		tile_set = value
		_rebuild()
@export_range(0, 16) var terrain_set := 0:
	set(value):
		terrain_set = value
		_rebuild()
## Of walls and obstacles. Doors collide only if your scenes for them do.
@export_flags_2d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_rebuild()

## Null until it is built.
var map: UndercroftMap
## What makes the map, for its progress and its time in a frame.
var job: UndercroftJob:
	get:
		return _source

var _source := Source.new(self)
var _contents: Node2D
var _solid: TileMapLayer
var _fixtures: TileMapLayer


func _init() -> void:
	_source.finished.connect(_show)


## Shows a map of your own, in place of the recipe's.
func build(new_map: UndercroftMap) -> void:
	_source.cancel()
	_show(new_map)


func tile_size() -> Vector2i:
	return tile_set.tile_size if tile_set else OUR_TILE_SIZE


## The middle of the cell.
func cell_to_local(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * Vector2(tile_size())


func local_to_cell(point: Vector2) -> Vector2i:
	return Vector2i((point / Vector2(tile_size())).floor())


## Takes away our picture of the door at this cell, all of it if it is wide.
func open_door(cell: Vector2i) -> void:
	for door in Things.doors_of(map):
		if door.cells.has_point(cell):
			_erase_fixture(door)


## Lets bodies and agents over the terrain that this key crosses.
func allow_crossing(key: String) -> void:
	for cell in Things.crossing_cells(map, key):
		_solid.set_cell(cell, 0, Tiles.FLOOR_TILE)


func _get_configuration_warnings() -> PackedStringArray:
	return _source.warnings()


func _rebuild() -> void:
	if map:
		_show(map)


func _show(new_map: UndercroftMap) -> void:
	map = new_map
	if _contents:
		remove_child(_contents)
		_contents.queue_free()
	_contents = Node2D.new()
	_contents.name = "Contents"
	_contents.show_behind_parent = true
	if tile_set == null:
		_contents.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	var tiles := Tiles.new(map, _contents, tile_size())
	_solid = tiles.add_solid_layer(collision_layer)
	_fixtures = tiles.add_art(tile_set, terrain_set)
	for thing in Things.of(map):
		_place(thing)
	add_child(_contents, false, Node.INTERNAL_MODE_FRONT)
	built.emit(map)


func _place(thing: Things.Thing) -> void:
	var node := thing.instantiate(scenes)
	if node == null:
		return
	if node is Node2D:
		var mirror := Vector2(-1 if thing.is_mirrored else 1, 1)
		var middle := thing.center() * Vector2(tile_size())
		node.transform = Transform2D(thing.turns * PI / 2, mirror, 0, middle) * node.transform
	if not thing.name.begins_with("room") and not thing.name.begins_with("marker"):
		_erase_fixture(thing)
	node.name = thing.name
	_contents.add_child(node)


func _erase_fixture(thing: Things.Thing) -> void:
	for cell in Tiles.cells_in(thing.cells):
		_fixtures.erase_cell(cell)
