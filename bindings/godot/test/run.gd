extends SceneTree


func _initialize() -> void:
	var failures := 0
	for path: String in ["res://library_test.gd", "res://levels_test.gd"]:
		var suite: Node = load(path).new()
		root.add_child(suite)
		await process_frame
		failures += await suite.call("run_all")
		suite.free()
	print("%d failures" % failures)
	quit(mini(failures, 1))
