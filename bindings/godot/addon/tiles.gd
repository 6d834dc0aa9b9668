@tool
extends RefCounted
## The layers of an [UndercroftLevel2D].

const WALL_TILE := Vector2i(0, 0)
const FLOOR_TILE := Vector2i(1, 0)

var _map: UndercroftMap
var _parent: Node2D
var _tile_size: Vector2i


func _init(map: UndercroftMap, parent: Node2D, tile_size: Vector2i) -> void:
	_map = map
	_parent = parent
	_tile_size = tile_size


## Unseen, and the same for any art: what stops bodies, and where agents walk.
func add_solid_layer(collision_layer: int) -> TileMapLayer:
	var clear := Image.create_empty(2 * _tile_size.x, _tile_size.y, false, Image.FORMAT_RGBA8)
	var tile_set := _tile_set_of(clear, _tile_size)
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(0, collision_layer)
	tile_set.add_navigation_layer()
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var square := PackedVector2Array()
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		square.append(corner * Vector2(_tile_size) / 2)
	source.get_tile_data(WALL_TILE, 0).add_collision_polygon(0)
	source.get_tile_data(WALL_TILE, 0).set_collision_polygon_points(0, 0, square)
	var ground := NavigationPolygon.new()
	ground.vertices = square
	ground.add_polygon([0, 1, 2, 3])
	source.get_tile_data(FLOOR_TILE, 0).set_navigation_polygon(0, ground)

	var layer := _add_layer("Solid", tile_set)
	for cell in cells_in(Rect2i(Vector2i.ZERO, _map.size)):
		layer.set_cell(cell, 0, FLOOR_TILE if _map.is_walkable(cell) else WALL_TILE)
	return layer


## Paints the map with the user's terrains, if there are any, and the rest with our own tiles.
## Returns the layer of doors, stairs and props.
func add_art(tile_set: TileSet, terrain_set: int) -> TileMapLayer:
	const LARGEST_TILE := 128
	var pixels := mini(_tile_size.x, LARGEST_TILE)
	var files := _map.export("tmj", {"tile_size": pixels}).values()
	var image := Image.new()
	image.load_png_from_buffer(files[1])
	var ours := _tile_set_of(image, Vector2i(pixels, pixels))
	var is_painted := _paint_terrains(tile_set, terrain_set) if tile_set else {}
	var columns := ours.get_source(0).get_atlas_grid_size().x as int
	var layer: TileMapLayer
	for saved: Dictionary in JSON.parse_string(files[0].get_string_from_utf8())["layers"]:
		if "data" not in saved:
			continue
		var name: String = saved["name"]
		layer = _add_layer(name.capitalize(), ours)
		layer.scale = Vector2(_tile_size) / pixels
		var numbers: Array = saved["data"]
		for cell in cells_in(Rect2i(Vector2i.ZERO, _map.size)):
			var id := int(numbers[cell.y * _map.size.x + cell.x]) - 1
			if id >= 0 and (name == "fixtures" or cell not in is_painted):
				@warning_ignore("integer_division")
				layer.set_cell(cell, 0, Vector2i(id % columns, id / columns))
	return layer


## Each terrain has a layer, over the floor's. Returns the cells that need no tile of ours.
func _paint_terrains(tile_set: TileSet, terrain_set: int) -> Dictionary:
	var terrains: Dictionary[String, int] = {}
	if terrain_set < tile_set.get_terrain_sets_count():
		for index in tile_set.get_terrains_count(terrain_set):
			terrains[tile_set.get_terrain_name(terrain_set, index).to_lower()] = index
	if "floor" not in terrains or "wall" not in terrains:
		var names := ", ".join(terrains.keys()) if terrains else "none"
		Undercroft._fail(
			"tile_set: terrain set %d needs a floor and a wall, but has %s" % [terrain_set, names]
		)
		return {}

	# The ring around the map lets walls run off its edge.
	var bounds := Rect2i(Vector2i.ZERO, _map.size)
	var cells_by_name := {"floor": cells_in(bounds.grow(1))}
	var is_painted := {}
	for cell in cells_in(bounds.grow(1)):
		var name := _name_at(cell)
		if name in terrains:
			is_painted[cell] = true
			if name != "floor":
				cells_by_name.get_or_add(name, []).append(cell)
	for name: String in cells_by_name:
		var layer := _add_layer(name.capitalize() + " Art", tile_set)
		layer.collision_enabled = false
		layer.navigation_enabled = false
		var cells: Array[Vector2i] = []
		cells.assign(cells_by_name[name])
		layer.set_cells_terrain_connect(cells, terrain_set, terrains[name])
		for cell in layer.get_used_cells():
			if not bounds.has_point(cell):
				layer.erase_cell(cell)
	for prop in _map.props:
		for cell in cells_in(prop["cells"]):
			if _name_at(cell) == "obstacle":
				is_painted[cell] = true
	return is_painted


func _name_at(cell: Vector2i) -> String:
	if _map.tile_at(cell) == UndercroftMap.Tile.WALL:
		return "wall"
	var terrain := _map.terrain_grid[cell.y * _map.size.x + cell.x] if _map.terrains else -1
	if terrain >= 0:
		return _map.terrains[terrain]["name"].to_lower()
	return "floor" if _map.is_walkable(cell) else "obstacle"


func _add_layer(name: String, tile_set: TileSet) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.name = name
	layer.tile_set = tile_set
	_parent.add_child(layer)
	return layer


static func _tile_set_of(image: Image, tile_size: Vector2i) -> TileSet:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_size
	for cell in cells_in(Rect2i(Vector2i.ZERO, source.get_atlas_grid_size())):
		source.create_tile(cell)
	var tile_set := TileSet.new()
	tile_set.tile_size = tile_size
	tile_set.add_source(source, 0)
	return tile_set


static func cells_in(area: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			cells.append(Vector2i(x, y))
	return cells
