extends RefCounted
## A user's tile set: sixteen walls that join by their sides, in a row, and then a floor.

const SIZE := 24
const SIDES: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
]


static func tile_set() -> TileSet:
	var image := Image.create_empty(17 * SIZE, SIZE, false, Image.FORMAT_RGBA8)
	for mask in 16:
		var wall := Rect2i(mask * SIZE, 0, SIZE, SIZE)
		for side in 4:
			wall = wall.grow_side((side + 1) % 4, 0 if mask >> side & 1 else -4)
		image.fill_rect(wall, Color.DARK_OLIVE_GREEN)
	image.fill_rect(Rect2i(16 * SIZE, 0, SIZE, SIZE), Color.BURLYWOOD)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = Vector2i(SIZE, SIZE)
	var made := TileSet.new()
	made.tile_size = Vector2i(SIZE, SIZE)
	made.add_source(source)
	made.add_terrain_set()
	made.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	for terrain in 2:
		made.add_terrain(0)
		made.set_terrain_name(0, terrain, ["Wall", "Floor"][terrain])
	for mask in 17:
		source.create_tile(Vector2i(mask, 0))
		var tile := source.get_tile_data(Vector2i(mask, 0), 0)
		tile.terrain_set = 0
		tile.terrain = mask >> 4
		for side in 4:
			if mask == 16 or mask >> side & 1:
				tile.set_terrain_peering_bit(SIDES[side], mask >> 4)
	return made
