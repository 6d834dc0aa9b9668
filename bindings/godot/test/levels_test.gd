extends "suite.gd"

const STEPS: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]


## One whose walkthrough crosses terrain with a key.
func map_with_a_crossing() -> UndercroftMap:
	var layout := {
		"kind": "flow",
		"rooms":
		[
			{"id": "gate"},
			{"id": "den", "keys": ["boots"]},
			{"id": "hall"},
			{"id": "end", "role": "exit"},
		],
		"links":
		[
			{"from": "gate", "to": "den", "min_via": 2, "max_via": 2},
			{"from": "gate", "to": "hall"},
			{"from": "hall", "to": "end", "crossing": "lava", "lock": "boots"},
		],
	}
	var map := Undercroft.generate({"layout": layout, "passes": [{"kind": "furnish"}]}, 1)
	expect(not route_of(map).all(map.is_walkable), "lava on the way")
	return map


func body_for(level: Node) -> Variant:
	var is_flat := level is Node2D
	var body: Node = CharacterBody2D.new() if is_flat else CharacterBody3D.new()
	var collider: Node = CollisionShape2D.new() if is_flat else CollisionShape3D.new()
	collider.set("shape", CircleShape2D.new() if is_flat else SphereShape3D.new())
	collider.get("shape").radius = 5.0 if is_flat else 0.4
	body.add_child(collider)
	return added(body)


func settle() -> void:
	for frame in 3:
		await get_tree().physics_frame


## From each tile of the walkthrough, a body can go where the map says and nowhere else.
func walk(level: Node, map: UndercroftMap) -> bool:
	var body: Variant = body_for(level)
	var lift: Variant = Vector2.ZERO if level is Node2D else Vector3.UP / 2
	var play := map.navigator()
	var route := route_of(map)
	var walls := 0
	await settle()
	body.position = level.call("cell_to_local", route[0]) + lift
	for index in len(route) - 1:
		var cell := route[index]
		for marker: Dictionary in play.at(cell)["markers"]:
			if marker["kind"] == "key" and play.key_count(marker["tag"]) == 0:
				play.add_key(marker["tag"])
				level.call("allow_crossing", marker["tag"])
				await settle()
		for step in STEPS:
			var terrain: Variant = play.at(cell + step)["terrain"]
			var needs: Variant = terrain["needs"] if terrain else null
			var crosses: bool = needs != null and play.key_count(needs) > 0
			var motion: Variant = level.call("cell_to_local", cell + step) + lift - body.position
			var is_stopped: bool = body.move_and_collide(motion, true) != null
			walls += int(is_stopped)
			if is_stopped == (map.is_walkable(cell + step) or crosses):
				return expect(false, "the map's answer from %s to %s" % [cell, cell + step])
		if level is Node3D:
			expect(body.move_and_collide(Vector3.DOWN, true) != null, "floor at %s" % cell)
		body.move_and_collide(level.call("cell_to_local", route[index + 1]) + lift - body.position)
	expect(walls > 20, "walls on the way")
	return expect_equal(level.call("local_to_cell", body.position), map.exit)


func test_a_body_walks_the_2d_level() -> bool:
	var level: UndercroftLevel2D = added(UndercroftLevel2D.new())
	level.build(map_with_a_crossing())
	return await walk(level, level.map)


func test_a_body_walks_the_3d_level() -> bool:
	var level: UndercroftLevel3D = added(UndercroftLevel3D.new())
	level.build(map_with_a_crossing())
	return await walk(level, level.map)


func test_a_body_walks_an_imported_glb() -> bool:
	var ruler: UndercroftLevel3D = added(UndercroftLevel3D.new())
	added(load("res://crypt.glb").instantiate())
	ruler.map = Undercroft.generate("crypt", 7)
	return await walk(ruler, ruler.map)


func test_an_agent_finds_the_exit() -> bool:
	var level: UndercroftLevel2D = added(UndercroftLevel2D.new())
	level.recipe = UndercroftRecipe.from_preset("cellar")
	var map: UndercroftMap = await level.built
	var start := level.cell_to_local(map.entrance)
	var goal := level.cell_to_local(map.exit)
	var path := PackedVector2Array()
	# The server joins the tiles up on a thread of its own.
	var end := Time.get_ticks_msec() + 60_000
	while (path.is_empty() or path[-1] != goal) and Time.get_ticks_msec() < end:
		await settle()
		var world := level.get_world_2d().navigation_map
		path = NavigationServer2D.map_get_path(world, start, goal, false)
	for index in len(path) - 1:
		expect(map.is_walkable(level.local_to_cell((path[index] + path[index + 1]) / 2)), "floor")
	return expect_equal(path[-1], goal)


func test_a_level_follows_its_recipe() -> bool:
	var level: UndercroftLevel3D = added(UndercroftLevel3D.new())
	level.recipe = UndercroftRecipe.from_preset("cellar")
	var first: UndercroftMap = await level.built
	expect_equal(first.checksum, Undercroft.generate("cellar", 1).checksum)
	level.recipe.set("width", 33)
	level.depth = 1
	expect_equal((await level.built).size.x, 33)
	level.recipe.set("width", 2)
	await level.job.failed
	await settle()
	return "width" in level.call("_get_configuration_warnings")[0]


## A scene has a child over each marker of its drawing, which must land on the map's marker.
func test_scenes_are_turned_with_their_drawings() -> bool:
	var drawing := {"name": "den", "count": 6, "rows": ["#+####", "#...m#", "#....#", "######"]}
	drawing["legend"] = {"m": {"kind": "monster", "tag": "rat"}}
	var map := Undercroft.generate({"layout": {"kind": "halls", "prefabs": [drawing]}}, 2)
	var rats := map.markers.map(func(one: Dictionary) -> Vector2i: return one["cells"].position)
	for level: Variant in [added(UndercroftLevel2D.new()), added(UndercroftLevel3D.new())]:
		var is_flat := level is Node2D
		var scenes: Dictionary[String, PackedScene] = {}
		for key: String in ["room:den", "marker:monster:rat", "exit"]:
			scenes[key] = packed(Node2D.new() if is_flat else Node3D.new())
		level.scenes = scenes
		level.build(map)
		var found := 0
		for node: Variant in level.get_node("Contents").get_children():
			if not node.has_meta("undercroft"):
				continue
			var spot: Variant = Vector2(1.5, -0.5) * 16 if is_flat else Vector3(1.5, 0, -0.5) * 2
			var is_room: bool = node.name.begins_with("room")
			var cell: Vector2i = level.local_to_cell(node.transform * (spot * int(is_room)))
			expect(cell == map.exit if node.name == "exit" else cell in rats, node.name)
			found += 1
		expect_equal(found, 13)
	return true


func test_the_users_terrains_are_painted() -> bool:
	var level: UndercroftLevel2D = added(UndercroftLevel2D.new())
	level.tile_set = load("res://sides.gd").tile_set()
	var map := Undercroft.generate("flooded", 1)
	level.build(map)
	var walls: TileMapLayer = level.get_node("Contents/Wall Art")
	for y in map.size.y:
		for x in map.size.x:
			var mask := 0
			for side in 4:
				mask |= int(map.tile_at(Vector2i(x, y) + STEPS[side]) == map.Tile.WALL) << side
			var is_wall := map.tile_at(Vector2i(x, y)) == map.Tile.WALL
			if walls.get_cell_atlas_coords(Vector2i(x, y)).x != (mask if is_wall else -1):
				return expect(false, "tile %d at (%d, %d)" % [mask, x, y])
	return await walk(level, map)


func test_the_demo_is_played_down_two_floors() -> bool:
	const ACTIONS := ["ui_up", "ui_right", "ui_down", "ui_left"]
	var demo: Variant = added(load("res://addons/undercroft/demo/demo.tscn").instantiate())
	var map: UndercroftMap = await demo.level.built
	for depth in 2:
		var route := route_of(map)
		for index in len(route) - 1:
			expect_equal(demo.player, route[index])
			var press := InputEventAction.new()
			press.action = ACTIONS[STEPS.find(route[index + 1] - route[index])]
			press.pressed = true
			get_viewport().push_input(press)
			if demo.play == null:
				break
		if not expect_equal(demo.level.depth, depth + 1):
			return false
		var below: UndercroftMap = await demo.level.built
		expect_equal(below.entrance, map.exit)
		map = below
	await settle()
	return true


## A body goes east through eight chunks, by each one's own path from its west side to its east.
func test_a_body_walks_an_endless_world() -> bool:
	for ruler: Variant in [added(UndercroftLevel2D.new()), added(UndercroftLevel3D.new())]:
		var body: Variant = body_for(ruler)
		var lift: Variant = Vector2.ZERO if ruler is Node2D else Vector3.UP / 2
		var world := UndercroftWorld.new()
		world.recipe = UndercroftRecipe.new()
		world.recipe.json = '{"width": 24, "height": 20, "layout": {"kind": "caves"}}'
		world.follow = body
		added(world)
		var cell: Vector2i = (await world.chunk_added)[1].map.entrance
		body.position = ruler.cell_to_local(cell) + lift
		for column in 8:
			while Vector2i(column + 1, 0) not in world.levels:
				await get_tree().process_frame
			await settle()
			var map: UndercroftMap = world.levels[Vector2i(column, 0)].get("map")
			var is_east := func(opening: Dictionary) -> bool: return opening["side"] == "east"
			var way_out: Dictionary = map.data["chunk"]["openings"].filter(is_east)[0]
			var path := map.navigator().find_path(cell, Vector2i(way_out["x"], way_out["y"]))
			path.append(path[-1] + Vector2i.RIGHT)
			for step in path:
				var goal: Variant = ruler.cell_to_local(step + Vector2i(24 * column, 0)) + lift
				if body.move_and_collide(goal - body.position):
					return expect(false, "a free way to %s in chunk %d" % [step, column])
			cell = Vector2i(0, path[-1].y)
		await settle()
		expect(len(world.levels) <= 12 and Vector2i.ZERO not in world.levels, "chunks dropped")
		world.free()
	return true
