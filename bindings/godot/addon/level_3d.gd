@tool
class_name UndercroftLevel3D
extends Node3D
## A level as floors and walls, with collision. It is made again when the scene opens, so none of it
## is saved. Its north-west corner is the origin, with x to the east and z to the south.

## Emitted when the level is there, with all its scenes.
signal built(map: UndercroftMap)

const Source := preload("level_source.gd")
const Things := preload("things.gd")

const COLLIDER_SUFFIX := "-colonly"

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
@export_range(0.1, 20, 0.1, "suffix:m") var tile_meters := 2.0:
	set(value):
		tile_meters = value
		_rebuild()
@export_range(0.1, 20, 0.1, "suffix:m") var wall_height := 3.0:
	set(value):
		wall_height = value
		_rebuild()
## By floor, walls, obstacles, or the name of a terrain. A texture repeats once a tile.
@export var materials: Dictionary[String, Material] = {}:
	set(value):
		materials = value
		_rebuild()
## Of floors, walls and obstacles. Doors collide only if your scenes for them do.
@export_flags_3d_physics var collision_layer := 1:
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
var _contents: Node3D
## The nodes of the glTF file that are left, by name.
var _pieces: Dictionary[String, Node3D] = {}


func _init() -> void:
	_source.finished.connect(_show)


## Shows a map of your own, in place of the recipe's.
func build(new_map: UndercroftMap) -> void:
	_source.cancel()
	_show(new_map)


## The middle of the cell's floor.
func cell_to_local(cell: Vector2i) -> Vector3:
	return Vector3(cell.x + 0.5, 0, cell.y + 0.5) * tile_meters


func local_to_cell(point: Vector3) -> Vector2i:
	return Vector2i((Vector2(point.x, point.z) / tile_meters).floor())


## Takes away our model of the door at this cell, all of it if it is wide.
func open_door(cell: Vector2i) -> void:
	for door in Things.doors_of(map):
		if door.cells.has_point(cell):
			_pieces[door.name].hide()


## Lets bodies walk over the terrain that this key crosses.
func allow_crossing(key: String) -> void:
	for index in len(map.terrains):
		var piece: MeshInstance3D = _pieces.get("terrain_%d" % index)
		if piece and map.terrains[index]["needs"] == key:
			var collider: CollisionShape3D = piece.get_node("Body/Shape")
			collider.shape = piece.mesh.create_trimesh_shape()


func _get_configuration_warnings() -> PackedStringArray:
	return _source.warnings()


func _rebuild() -> void:
	if map:
		_show(map)


func _show(new_map: UndercroftMap) -> void:
	var files := new_map.export("glb", {"tile_meters": tile_meters, "wall_height": wall_height})
	if files.is_empty():
		return
	map = new_map
	if _contents:
		remove_child(_contents)
		_contents.queue_free()
	_contents = Node3D.new()
	_contents.name = "Contents"
	_pieces.clear()
	var state := GLTFState.new()
	state.handle_binary_image = GLTFState.HANDLE_BINARY_EMBED_AS_UNCOMPRESSED
	GLTFDocument.new().append_from_buffer(files.values()[0], "", state)
	for index in state.root_nodes:
		_add_piece(state, state.nodes[index], _contents)
	for thing in Things.of(map):
		_place(thing)
	add_child(_contents, false, Node.INTERNAL_MODE_FRONT)
	built.emit(map)


## Godot's own scene would differ between the editor and a game, and have no collision in either.
func _add_piece(state: GLTFState, saved: GLTFNode, parent: Node3D) -> void:
	var node: Node3D
	if saved.original_name.ends_with(COLLIDER_SUFFIX):
		parent.add_child(_body_for(state.meshes[saved.mesh].mesh.get_mesh()))
		return
	if saved.mesh >= 0:
		node = MeshInstance3D.new()
		node.mesh = state.meshes[saved.mesh].mesh.get_mesh()
		node.material_override = materials.get(_material_name(saved.original_name))
	else:
		node = state.lights[saved.light].to_node() if saved.light >= 0 else Node3D.new()
	if saved.original_name:
		node.name = saved.original_name
		_pieces[saved.original_name] = node
	node.transform = saved.xform
	parent.add_child(node)
	for index in saved.children:
		_add_piece(state, state.nodes[index], node)


func _material_name(piece: String) -> String:
	if piece.begins_with("terrain_"):
		return map.terrains[int(piece.get_slice("_", 1))]["name"]
	return piece


func _body_for(mesh: Mesh) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.name = "Body"
	body.collision_layer = collision_layer
	var collider := CollisionShape3D.new()
	collider.name = "Shape"
	collider.shape = mesh.create_trimesh_shape()
	body.add_child(collider)
	return body


func _place(thing: Things.Thing) -> void:
	var node := thing.instantiate(scenes)
	if node == null:
		return
	if node is Node3D:
		var mirror := Basis.from_scale(Vector3(-1 if thing.is_mirrored else 1, 1, 1))
		var turned := Basis(Vector3.UP, -thing.turns * PI / 2) * mirror
		var middle := Vector3(thing.center().x, 0, thing.center().y) * tile_meters
		node.transform = Transform3D(turned, middle) * node.transform
	_pieces[thing.name].hide()
	_pieces[thing.name].name = "our_" + thing.name
	node.name = thing.name
	_contents.add_child(node)
