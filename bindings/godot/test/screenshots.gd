extends SceneTree
## Saves a picture of each node and of the demo in the project's folder. It needs a display.


func _initialize() -> void:
	await process_frame
	var map := Undercroft.generate("catacombs", 4)
	var middle := Vector2(map.size) / 2
	for tile_set: TileSet in [null, load("res://sides.gd").tile_set()]:
		var flat := UndercroftLevel2D.new()
		flat.tile_set = tile_set
		flat.build(map)
		flat.scale = Vector2.ONE * root.size.y / (map.size.y * flat.tile_size().y)
		await _save(flat, "terrains" if tile_set else "2d")

	var solid := UndercroftLevel3D.new()
	solid.build(map)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-60, 30, 0)
	solid.add_child(sun)
	var camera := Camera3D.new()
	var center := Vector3(middle.x, 0, middle.y) * solid.tile_meters
	camera.look_at_from_position(center + Vector3(0, 56, 34), center + Vector3(0, 0, 6))
	solid.add_child(camera)
	await _save(solid, "3d")
	await _save(load("res://addons/undercroft/demo/demo.tscn").instantiate(), "demo")
	quit()


func _save(node: Node, title: String) -> void:
	root.add_child(node)
	for frame in 20:
		await process_frame
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://godot-%s.png" % title)
	node.free()
