@tool
extends UndercroftJob
## Makes a level node's map again whenever its recipe, seed or depth changes.

## Why the last map could not be made; empty if it was.
var problem := ""

var _recipe: UndercroftRecipe
var _is_due := false


func _init(level: Node) -> void:
	level.add_child(self, false, Node.INTERNAL_MODE_FRONT)
	finished.connect(_report.bind("").unbind(1))
	failed.connect(_report)


## Many changes in one frame start one job.
func renew() -> void:
	_is_due = true
	if _recipe:
		_recipe.changed.disconnect(renew)
	_recipe = get_parent().get(&"recipe")
	if _recipe:
		_recipe.changed.connect(renew)


func cancel() -> void:
	super()
	_is_due = false


func warnings() -> PackedStringArray:
	if _recipe == null:
		return ["Give it a recipe, or call build() with a map."]
	return [problem] if problem else []


func _process(delta: float) -> void:
	if _is_due:
		cancel()
		if _recipe:
			start(_recipe, get_parent().get(&"map_seed"), get_parent().get(&"depth"))
	super(delta)


func _report(message: String) -> void:
	problem = message
	get_parent().update_configuration_warnings()
