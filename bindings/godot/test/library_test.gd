extends "suite.gd"


func test_checksums_are_the_programs() -> bool:
	for preset in Undercroft.preset_names():
		for map_seed: Variant in [7, "drachenhöhle", -9223372036854775807]:
			var words := "generate --preset %s --seed=%s --format checksum" % [preset, map_seed]
			var wanted := program(words).get_slice("\n", 0).get_slice(" ", 1)
			expect_equal(Undercroft.generate(preset, map_seed).checksum, wanted)
	var cave := {"width": 60, "height": 40, "layout": {"kind": "caves", "density": 0.55}}
	var flags := "--size 60x40 --layout caves --density 0.55 --depth 3 --seed 7 --format checksum"
	expect(program("generate " + flags).ends_with(Undercroft.generate(cave, 7, 3).checksum), "it")
	return true


func test_a_map_has_all_that_its_json_does() -> bool:
	var map := Undercroft.generate("forge", 2)
	var text := program("generate --preset forge --seed 2 --format json")
	var saved: Dictionary = Undercroft._with_integers(JSON.parse_string(text))
	expect_equal([map.entrance.x, map.entrance.y], saved["entrance"])
	var joined := func(rows: Array, row: Array) -> Array: return rows + row
	for grid: String in ["grid", "room_grid", "terrain_grid"]:
		var found := Array(map.get("tiles" if grid == "grid" else grid))
		expect(found == saved[grid].reduce(joined), grid)
	for list: String in ["rooms", "doors", "markers", "props", "terrains"]:
		expect(len(map.get(list)) == len(saved[list]) and len(saved[list]) > 0, list)
	expect_equal(map.props[3]["cells"].position.x, saved["props"][3]["x"])
	FileAccess.open("user://forge.tmj", FileAccess.WRITE).store_buffer(map.export("tmj")["map.tmj"])
	expect_equal(Undercroft.load_map("user://forge.tmj").checksum, map.checksum)
	return true


func test_errors_name_their_cause() -> bool:
	for mistake: Array in [
		["cript", 1, "crypt"],
		[{"widht": 9}, 1, "width"],
		[{"require": ["rooms>=500"]}, 1, "rooms"],
		["crypt", 1.5, "seed"],
		["crypt", null, "seed"],
		[7, 1, "recipe"],
	]:
		expect_equal(Undercroft.generate(mistake[0], mistake[1]), null)
		expect(mistake[2] in Undercroft.last_error, Undercroft.last_error)
	expect(Undercroft.generate("crypt", 1).export("gif").is_empty(), "no files")
	expect_equal(Undercroft.load_map("res://absent.tmx"), null)
	expect_equal(UndercroftHandle.new().checksum(), null)
	return true


func test_a_job_takes_frames_and_gives_the_same_map() -> bool:
	var job: UndercroftJob = added(UndercroftJob.new())
	job.time_per_frame = 0
	var stages := {}
	job.progressed.connect(func(stage: String, _work: int, _try: int) -> void: stages[stage] = true)
	job.start("crypt", 7)
	var map: UndercroftMap = await job.finished
	expect_equal(map.checksum, Undercroft.generate("crypt", 7).checksum)
	expect(len(stages) > 2 and not job.is_running(), "several stages")
	job.start({"width": 2}, 1)
	expect("width" in await job.failed, "the cause")
	job.start({"require": ["rooms>=500"]}, 1)
	expect("rooms" in await job.failed, "the cause")
	await get_tree().process_frame
	return true


func test_the_inspector_edits_a_recipe() -> bool:
	var recipe := UndercroftRecipe.new()
	var edits := {
		"width": 60,
		"layout/density": 0.9,
		"layout/kind": "halls",
		"layout/max_rooms": 12,
		"layout/shapes/round": 5,
		"passes/count": 2,
		"passes/1/kind": "locks",
		"passes/1/version": "2",
		"require": '["rooms>=6"]',
	}
	for property: String in edits:
		recipe.set(property, edits[property])
	ResourceSaver.save(recipe, "user://recipe.tres")
	var wanted := {
		"width": 60,
		"layout": {"kind": "halls", "max_rooms": 12, "shapes": {"round": 5}},
		"passes": [{"kind": "doors"}, {"kind": "locks", "version": 2}],
		"require": ["rooms>=6"],
	}
	var again := load("user://recipe.tres")
	expect_equal(Undercroft.generate(again, 3).checksum, Undercroft.generate(wanted, 3).checksum)
	expect_equal(again.get("layout/door_width"), 1)
	recipe.set("layout/max_rooms", recipe.property_get_revert("layout/max_rooms"))
	expect("max_rooms" not in recipe.json, "no limit")
	recipe.set("require", '["roo')
	recipe.set("height", 40)
	expect_equal(recipe.get("require"), '["roo')
	expect(Undercroft.generate(recipe, 1) == null and "require" in Undercroft.last_error, "why")
	return true


func test_every_shown_value_can_be_set_again() -> bool:
	for preset in Undercroft.preset_names():
		var recipe := UndercroftRecipe.new()
		recipe.set("copy_preset", preset)
		for property in recipe.get_property_list():
			var title: String = property["name"]
			if property["usage"] == PROPERTY_USAGE_EDITOR:
				expect_equal(typeof(recipe.get(title)), property["type"])
				recipe.set(title, recipe.get(title))
		var wanted := Undercroft.generate(preset, 4).checksum
		expect_equal(Undercroft.generate(recipe, 4).checksum, wanted)
	return true


func test_a_recipe_file_brings_its_drawings() -> bool:
	FileAccess.open("user://cell.txt", FileAccess.WRITE).store_string("#####\n#...+\n#####\n")
	var text := '// A note.\n{"layout": {"kind": "halls", "prefabs": [{"file": "cell.txt"}]}}'
	FileAccess.open("user://jail.json", FileAccess.WRITE).store_string(text)
	var map := Undercroft.generate(UndercroftRecipe.from_file("user://jail.json"), 1)
	return map.rooms.any(func(room: Dictionary) -> bool: return "drawing" in room)


func test_the_navigator_answers() -> bool:
	var map := Undercroft.generate("crypt", 7)
	var play := map.navigator()
	expect(play.find_path(map.entrance, map.exit).is_empty(), "a lock in the way")
	for marker in map.markers:
		if marker["kind"] == "key":
			expect(marker in play.at(marker["cells"].position)["markers"], "the key")
			play.add_key(marker["tag"])
	for door in map.doors:
		play.set_door(door["cells"].position, play.OPEN)
	var path := play.find_path(map.entrance, map.exit)
	expect_equal(play.last_costs()[-1], map.data["stats"]["path_length"])
	expect(len(play.find_path(map.entrance, map.exit, play.DIAGONAL)) < len(path), "a shorter way")
	expect(play.distance_field([map.exit]) == len(play.last_cells()), "the field's size")
	expect_equal(play.distance(play.next_step(map.entrance)), len(path) - 2)
	expect(path[1] in play.field_of_view(map.entrance, 3) and play.is_visible(path[1]), "sight")
	expect(not play.line_of_sight(map.entrance, map.exit), "a wall between")
	play.set_blocked(path[1])
	expect(not play.can_step(path[0], path[1]) and play.at(path[1])["blocked"], "a block")
	expect(play.find_path(Vector2i(-1, 0), map.exit).is_empty(), "no way")
	return "from.x" in Undercroft.last_error
