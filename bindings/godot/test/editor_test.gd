@tool
extends Node
## In the editor, which opens editor_test.tscn: both nodes show their levels, and save none of it.


func _ready() -> void:
	if "--check-the-editor" not in OS.get_cmdline_user_args():
		return
	var levels := get_children()
	while levels.any(func(level: Node) -> bool: return level.get("map") == null):
		await get_tree().process_frame
	var saved := PackedScene.new()
	saved.pack(self)
	var holds := [
		Engine.is_editor_hint(),
		not $Flat.get_node("Contents/Terrain").get_used_cells().is_empty(),
		$Solid.get_node("Contents/walls").mesh.get_surface_count() > 0,
		saved.get_state().get_node_count() == 1 + len(levels),
	]
	print("%d failures" % holds.count(false))
	get_tree().quit()
