@tool
extends RefCounted
## Turns the schema of recipes into properties, so a new option needs no change here.

const MOST_PASSES := 16

static var _schema: Dictionary = Undercroft._with_integers(
	JSON.parse_string(UndercroftHandle.new().recipe_schema())
)


## One option. Lists and tables are edited as JSON, and a number below its range means none.
class Field:
	var name: StringName
	var path: Array
	var schema: Dictionary

	func _init(steps: Array, described: Dictionary) -> void:
		path = steps
		schema = described
		name = "/".join(steps.map(func(step: Variant) -> String: return str(step)))

	func property() -> Dictionary:
		var type := _type()
		var hint := PROPERTY_HINT_MULTILINE_TEXT if _is_json() else PROPERTY_HINT_NONE
		var details := ""
		if "enum" in schema:
			hint = PROPERTY_HINT_ENUM
			details = ",".join(schema["enum"].map(func(one: Variant) -> String: return str(one)))
		elif "minimum" in schema:
			hint = PROPERTY_HINT_RANGE
			var least: float = fallback() if _is_optional() else schema["minimum"]
			details = "%s,%s,%s" % [least, schema["maximum"], 1.0 if type == TYPE_INT else 0.001]
		return {
			"name": name,
			"type": type,
			"hint": hint,
			"hint_string": details,
			"usage": PROPERTY_USAGE_EDITOR,
		}

	func can_revert() -> bool:
		return path[-1] is String and path[-1] != "kind"

	func fallback() -> Variant:
		return schema["minimum"] - 1 if _is_optional() else _shown(schema.get("default"))

	func read(recipe: Dictionary) -> Variant:
		var value: Variant = _holder(recipe, false).get(path[-1])
		return fallback() if value == null else _shown(value)

	## False if the value should be JSON, and is not.
	func write(recipe: Dictionary, value: Variant) -> bool:
		var is_unset: bool = (
			(_is_optional() and value < schema["minimum"]) or (value is String and not value)
		)
		if _is_json() and not is_unset:
			var parser := JSON.new()
			if parser.parse(value) != OK:
				return false
			value = Undercroft._with_integers(parser.data)
		elif "enum" in schema and str(value).is_valid_int():
			value = int(value)
		var holder := _holder(recipe, true)
		if path[-1] == "kind" and value != read(recipe):
			# Each kind has options of its own.
			holder.clear()
		if is_unset:
			holder.erase(path[-1])
		else:
			holder[path[-1]] = value
		return true

	func _holder(recipe: Dictionary, creates: bool) -> Dictionary:
		var holder: Variant = recipe
		for step: Variant in path.slice(0, -1):
			if holder is Dictionary and holder.get(step) == null:
				if not creates:
					return {}
				holder[step] = {}
			holder = holder[step]
		return holder if holder is Dictionary else {}

	func _type() -> Variant.Type:
		const TYPES := {"integer": TYPE_INT, "number": TYPE_FLOAT, "boolean": TYPE_BOOL}
		return TYPE_INT if _is_optional() else TYPES.get(str(schema.get("type")), TYPE_STRING)

	func _is_optional() -> bool:
		return schema.get("type") is Array and "minimum" in schema

	func _is_json() -> bool:
		var is_text: bool = str(schema.get("type")) == "string"
		return _type() == TYPE_STRING and "enum" not in schema and not is_text

	func _shown(value: Variant) -> Variant:
		if value == null:
			return type_convert("", _type())
		return Undercroft._to_json(value) if _is_json() else type_convert(value, _type())


## How many passes there are. A new one starts as `doors`.
class PassCount:
	extends Field

	func _init() -> void:
		super(["passes", "count"], {"type": "integer", "minimum": 0, "maximum": MOST_PASSES})

	func read(recipe: Dictionary) -> Variant:
		return len(recipe["passes"]) if recipe.get("passes") is Array else 0

	func write(recipe: Dictionary, value: Variant) -> bool:
		var passes: Array = recipe["passes"] if read(recipe) > 0 else []
		while len(passes) < value:
			passes.append({"kind": "doors"})
		recipe["passes"] = passes.slice(0, value)
		return true


## The fields of the kinds that this recipe has, by name.
static func fields_of(recipe: Dictionary) -> Dictionary:
	var fields: Array[Field] = []
	var options: Dictionary = _schema["properties"]
	for name: String in ["width", "height", "depth"]:
		fields.append(Field.new([name], options[name]))
	_add_kind(fields, ["layout"], options["layout"]["oneOf"], recipe.get("layout", {}))
	fields.append(PassCount.new())
	for index: int in fields[-1].read(recipe):
		var kinds: Array = options["passes"]["items"]["oneOf"]
		_add_kind(fields, ["passes", index], kinds, recipe["passes"][index])
	for name: String in ["require", "floors", "chunk"]:
		fields.append(Field.new([name], options[name]))
	var by_name := {}
	for field in fields:
		by_name[field.name] = field
	return by_name


## A property that does something when it is set, and holds nothing.
static func chooser(name: StringName, hint: PropertyHint, details: String) -> Dictionary:
	return {
		"name": name,
		"type": TYPE_STRING,
		"hint": hint,
		"hint_string": details,
		"usage": PROPERTY_USAGE_EDITOR,
	}


static func _add_kind(fields: Array[Field], path: Array, kinds: Array, given: Variant) -> void:
	if given is not Dictionary:
		return
	var names := kinds.map(func(kind: Dictionary) -> String: return kind["title"])
	fields.append(Field.new(path + ["kind"], {"enum": names, "default": names[0]}))
	var index := names.find(str(given.get("kind", names[0])).to_lower())
	if index >= 0:
		_add_options(fields, path, kinds[index])


static func _add_options(fields: Array[Field], path: Array, group: Dictionary) -> void:
	for name: String in group["properties"]:
		var option: Dictionary = group["properties"][name]
		# A file is copied in with its recipe, since an exported game could not read it.
		if name in ["kind", "file"]:
			continue
		if "properties" in option:
			_add_options(fields, path + [name], option)
		else:
			fields.append(Field.new(path + [name], option))
