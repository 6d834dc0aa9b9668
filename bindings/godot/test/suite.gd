extends Node
## Runs each method named test_*. The program is at $UNDERCROFT_PROGRAM.

var failures := 0


func run_all() -> int:
	for method: Dictionary in get_script().get_script_method_list():
		var title: String = method["name"]
		if not title.begins_with("test_"):
			continue
		var before := failures
		# A script error ends the test early, and it then returns null.
		expect(await call(title) == true, "it ran to its end")
		print("%s %s" % ["ok" if failures == before else "FAILED", title])
		for child in get_children():
			child.free()
	return failures


func expect(holds: bool, what: String) -> bool:
	if not holds:
		failures += 1
		print("    expected: ", what)
	return holds


func expect_equal(found: Variant, wanted: Variant) -> bool:
	var is_equal: bool = typeof(found) == typeof(wanted) and found == wanted
	return expect(is_equal, "%s, not %s" % [wanted, found])


## What the program prints.
func program(words: String) -> String:
	var output := []
	expect_equal(OS.execute(OS.get_environment("UNDERCROFT_PROGRAM"), words.split(" "), output), 0)
	return output[0].strip_edges()


func added(node: Node) -> Variant:
	add_child(node)
	return node


static func packed(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


static func route_of(map: UndercroftMap) -> Array[Vector2i]:
	var route: Array[Vector2i] = []
	for point: Array in map.check()["walkthrough"]["route"]:
		route.append(Vector2i(point[0], point[1]))
	return route
