extends SceneTree
# A program written against release 1.1 of the Godot add-on. Its own lines start with ">".


func say(values: Array) -> void:
	print("> ", " ".join(values.map(func(value: Variant) -> String: return str(value))))


func _initialize() -> void:
	var map := Undercroft.generate("forge", 7)
	say(["map", map.checksum, map.size, map.entrance, map.exit, map.is_last_floor])
	say(["grids", len(map.tiles), len(map.room_grid), len(map.terrain_grid), map.data["seed"]])
	say(["lists", len(map.rooms), len(map.doors), len(map.markers), len(map.terrains)])
	say(["prop", map.props[0]["kind"], map.props[0]["cells"], map.is_walkable(map.exit)])
	say(["tile", map.tile_at(Vector2i.ZERO) == UndercroftMap.Tile.WALL, UndercroftMap.NOWHERE])
	say(["check", map.check(["red"])["verdict"], "crypt" in Undercroft.preset_names()])
	var file := FileAccess.open("user://forge.csv", FileAccess.WRITE)
	file.store_buffer(map.export("csv", {"name": "forge"})["forge.csv"])
	file.close()
	say(["read", Undercroft.load_map("user://forge.csv", {"infer": "never"}).checksum])
	var caves := {"width": 32, "height": 32, "layout": {"kind": "caves"}}
	say(["chunk", Undercroft.generate(caves, "dragon", -1, Vector2i(1, -4)).checksum])
	play(map)
	await build_nodes()
	quit()


func play(map: UndercroftMap) -> void:
	var player := map.navigator()
	for tag: String in ["red", "blue", "green"]:
		player.add_key(tag)
	var path := player.find_path(map.entrance, map.exit, 0, UndercroftNavigator.MAX_COST)
	say(["path", player.last_costs()[-1], player.key_count("red"), player.last_cells()[0]])
	say(["step", player.can_step(path[0], path[1]), player.step(path[0], path[1], player.DIAGONAL)])
	say(["field", player.distance_field([map.exit]), player.distance(player.next_step(path[0]))])
	say(["view", len(player.field_of_view(path[0], 6)), player.is_visible(path[1])])
	var door: Vector2i = map.doors[0]["cells"].position
	player.set_door(door, UndercroftNavigator.OPEN)
	player.set_blocked(door)
	say(["at", player.at(door)["door_state"], player.at(door)["blocked"]])
	say(["sight", player.line_of_sight(map.entrance, map.exit)])


func build_nodes() -> void:
	var job := UndercroftJob.new()
	job.time_per_frame = 50.0
	root.add_child(job)
	job.start(UndercroftRecipe.from_preset("cellar"), 7, 2)
	var map: UndercroftMap = await job.finished
	say(["job", map.checksum, job.is_running()])

	var flat := UndercroftLevel2D.new()
	flat.recipe = UndercroftRecipe.from_preset("cellar")
	flat.map_seed = "7"
	flat.depth = 2
	root.add_child(flat)
	await flat.built
	say(["2D", flat.map.checksum, flat.local_to_cell(flat.cell_to_local(map.exit))])

	var solid := UndercroftLevel3D.new()
	solid.tile_meters = 1.0
	solid.wall_height = 2.5
	root.add_child(solid)
	solid.build(map)
	solid.open_door(map.doors[0]["cells"].position)
	solid.allow_crossing("raft")
	say(["3D", solid.local_to_cell(solid.cell_to_local(map.exit))])
