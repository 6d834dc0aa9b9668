class_name UndercroftWorld
extends Node
## An endless world. It makes the chunks around a node a little each frame, the nearest first, and
## frees those that the node has left behind.

## The level is a child of this node, and is at its place in the world.
signal chunk_added(chunk: Vector2i, level: Node)
## Just before the level is freed.
signal chunk_dropped(chunk: Vector2i, level: Node)

## Its width and height are those of a chunk.
@export var recipe: UndercroftRecipe
## An integer, or any text.
@export var map_seed := "1"
## The player, a [Node2D] or a [Node3D]. Without one, the world is made around its origin.
@export var follow: Node
## How many chunks are kept ready on each side. They are dropped one chunk farther out.
@export_range(1, 8) var radius := 1
## An [UndercroftLevel2D] or [UndercroftLevel3D] with no recipe, and with your tiles and scenes.
## Without one, a plain level of the kind that suits [member follow].
@export var level_scene: PackedScene

## By chunk. One that could not be made is null, and its error has been printed.
var levels: Dictionary[Vector2i, Node] = {}
## What makes the chunks, for its time in a frame.
var job := UndercroftJob.new()

## Null while no chunk is being made.
var _pending: Variant
## Of a chunk, on the ground. Zero until one is made.
var _extent := Vector2.ZERO


func _init() -> void:
	add_child(job, false, Node.INTERNAL_MODE_FRONT)
	job.finished.connect(_add_level)
	job.failed.connect(_give_up.unbind(1))


func _process(_delta: float) -> void:
	var middle := followed_chunk()
	for chunk: Vector2i in levels.keys():
		var apart := (chunk - middle).abs()
		if maxi(apart.x, apart.y) > radius + 1:
			_drop(chunk)
	if _pending == null and recipe:
		_pending = _nearest_missing(middle)
		if _pending != null:
			job.start(recipe, map_seed, -1, _pending)


## The chunk that [member follow] is in.
func followed_chunk() -> Vector2i:
	if follow == null or _extent == Vector2.ZERO:
		return Vector2i.ZERO
	var place: Variant = follow.get(&"global_position")
	return Vector2i(((Vector2(place.x, place.z) if place is Vector3 else place) / _extent).floor())


## Drops every chunk, as after a change of recipe or seed.
func clear() -> void:
	job.cancel()
	_pending = null
	_extent = Vector2.ZERO
	for chunk: Vector2i in levels.keys():
		_drop(chunk)


func _nearest_missing(middle: Vector2i) -> Variant:
	var best: Variant = null
	for y in range(-radius, radius + 1):
		for x in range(-radius, radius + 1):
			var offset := Vector2i(x, y)
			if middle + offset not in levels and (best == null or offset.length() < best.length()):
				best = offset
	return null if best == null else middle + best


func _add_level(map: UndercroftMap) -> void:
	var chunk: Vector2i = _pending
	_pending = null
	var level: Variant
	if level_scene:
		level = level_scene.instantiate()
	else:
		level = UndercroftLevel3D.new() if follow is Node3D else UndercroftLevel2D.new()
	level.build(map)
	var extent: Variant = level.cell_to_local(map.size) - level.cell_to_local(Vector2i.ZERO)
	_extent = Vector2(extent.x, extent.z) if extent is Vector3 else extent
	var corner := Vector2(chunk) * _extent
	level.position = Vector3(corner.x, 0, corner.y) if extent is Vector3 else corner
	levels[chunk] = level
	add_child(level)
	chunk_added.emit(chunk, level)


func _give_up() -> void:
	if _pending != null:
		levels[_pending] = null
	_pending = null


func _drop(chunk: Vector2i) -> void:
	if levels[chunk]:
		chunk_dropped.emit(chunk, levels[chunk])
		levels[chunk].queue_free()
	levels.erase(chunk)
