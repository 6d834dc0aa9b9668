@tool
class_name Undercroft
extends RefCounted
## Makes and reads dungeons. A call that fails prints why as an error, and returns null.

## The message of the last call that failed.
static var last_error := ""


## Makes a map all at once. [param recipe] is an [UndercroftRecipe], a preset's name, or a recipe
## as a [Dictionary]. [param map_seed] is an integer or any text, or null for the recipe's own.
## [param depth] is the floor, or -1 for the recipe's own.
## [param chunk] is a [Vector2i] for that piece of an endless world, or null for the recipe's own.
static func generate(
	recipe: Variant, map_seed: Variant = null, depth := -1, chunk: Variant = null
) -> UndercroftMap:
	const ALL_THE_WORK := 0x7fffffffffffffff
	var handle := _begin(recipe, map_seed, depth, chunk)
	if handle == null or _answer(handle, handle.step_job(ALL_THE_WORK)) == null:
		return null
	return UndercroftMap.new(handle)


## Reads a map in any format that undercroft knows. [param options] may have
## [code]legend[/code], [code]wall_layer[/code], [code]level[/code] and [code]infer[/code].
static func load_map(path: String, options := {}) -> UndercroftMap:
	if not FileAccess.file_exists(path):
		return _fail("%s: there is no such file" % path)
	var handle := UndercroftHandle.new()
	var folder := ProjectSettings.globalize_path(path.get_base_dir())
	var is_read: Variant = handle.read_map(
		FileAccess.get_file_as_bytes(path), _to_json(options), folder
	)
	return UndercroftMap.new(handle) if _answer(handle, is_read) else null


static func preset_names() -> PackedStringArray:
	var names: String = UndercroftHandle.new().preset_names()
	return names.split(",")


# A handle with a job in it, or null.
static func _begin(recipe: Variant, map_seed: Variant, depth: int, chunk: Variant) -> UndercroftHandle:
	var handle := UndercroftHandle.new()
	var json: Variant
	if recipe is UndercroftRecipe:
		var mistake: String = recipe.typing_mistake()
		json = _fail(mistake) if mistake else recipe.json
	elif recipe is Dictionary:
		json = _to_json(recipe)
	elif recipe is String or recipe is StringName:
		json = _answer(handle, handle.preset(String(recipe)))
	else:
		_fail("recipe: must be an UndercroftRecipe, a preset's name or a Dictionary")
	if json == null:
		return null
	if typeof(map_seed) not in [TYPE_NIL, TYPE_INT, TYPE_STRING, TYPE_STRING_NAME]:
		return _fail("seed: must be an integer or text, not %s" % var_to_str(map_seed))
	if chunk != null and chunk is not Vector2i:
		return _fail("chunk: must be a Vector2i, not %s" % var_to_str(chunk))
	var arguments := [json, "" if map_seed == null else str(map_seed), depth]
	if chunk != null:
		arguments.append(chunk)
	return handle if _answer(handle, handle.callv("begin", arguments)) else null


# Prints what a call left in its handle, and passes on its result.
static func _answer(handle: UndercroftHandle, result: Variant) -> Variant:
	var warning: Variant = handle.take_warning()
	while warning != null:
		push_warning("undercroft: %s" % warning)
		warning = handle.take_warning()
	var error: String = handle.take_error()
	return _fail(error) if error else result


# It returns null.
static func _fail(message: String) -> Variant:
	last_error = message
	push_error("undercroft: " + message)
	return null


# JSON with its keys in order and its numbers exact.
static func _to_json(value: Variant, indent := "") -> String:
	return JSON.stringify(value, indent, false, true)


# Parsed JSON, in which whole numbers are integers again.
static func _with_integers(value: Variant) -> Variant:
	if value is Array:
		return value.map(_with_integers)
	if value is Dictionary:
		for key: String in value:
			value[key] = _with_integers(value[key])
	elif value is float and value == floorf(value) and absf(value) < 2.0 ** 53:
		return int(value)
	return value
