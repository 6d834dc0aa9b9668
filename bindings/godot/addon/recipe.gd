@tool
class_name UndercroftRecipe
extends Resource
## What a level should be. Its inspector comes from the library's schema.
##
## Each option is also a property, such as [code]recipe.set("layout/kind", "caves")[/code].

const Inspector := preload("recipe_inspector.gd")

## The whole recipe, which is all that is saved.
@export_multiline var json := "{}":
	set(text):
		json = text
		_drafts.clear()
		var parser := JSON.new()
		var is_read := parser.parse(text) == OK and parser.data is Dictionary
		_data = Undercroft._with_integers(parser.data) if is_read else null
		var names := _fields.keys()
		# Rebuilding the inspector would take the focus from text that is half typed.
		if is_read:
			_fields = Inspector.fields_of(_data)
		if names != _fields.keys():
			notify_property_list_changed()
		emit_changed()

## Null while the text is not JSON, which is then kept as it was typed.
var _data: Variant = {}
var _fields := Inspector.fields_of({})
## By property: lists that are being typed, and are not JSON yet.
var _drafts: Dictionary[StringName, String] = {}


static func from_preset(preset: String) -> UndercroftRecipe:
	var recipe := UndercroftRecipe.new()
	return recipe if recipe.load_preset(preset) else null


static func from_file(path: String) -> UndercroftRecipe:
	var recipe := UndercroftRecipe.new()
	return recipe if recipe.load_file(path) else null


func load_preset(preset: String) -> bool:
	var handle := UndercroftHandle.new()
	return _replace(Undercroft._answer(handle, handle.preset(preset)))


## Copies in a recipe file, with the drawings and tables that it names.
func load_file(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return _replace(Undercroft._fail("%s: there is no such file" % path))
	var handle := UndercroftHandle.new()
	var folder := ProjectSettings.globalize_path(path.get_base_dir())
	var text := FileAccess.get_file_as_bytes(path).get_string_from_utf8()
	return _replace(Undercroft._answer(handle, handle.complete_recipe(text, folder)))


## Names a list in the inspector that is not JSON; empty if there is none.
func typing_mistake() -> String:
	return "" if _drafts.is_empty() else "%s: is not JSON" % _drafts.keys()[0]


func _replace(text: Variant) -> bool:
	if text != null:
		json = text
	return text != null


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = [
		Inspector.chooser(&"copy_preset", PROPERTY_HINT_ENUM, ",".join(Undercroft.preset_names())),
		Inspector.chooser(&"copy_file", PROPERTY_HINT_FILE, "*.json"),
	]
	for field: Inspector.Field in _fields.values():
		list.append(field.property())
	return list


func _get(property: StringName) -> Variant:
	if property in [&"copy_preset", &"copy_file"]:
		return ""
	if property in _drafts:
		return _drafts[property]
	return _fields[property].read(_data) if property in _fields and _data != null else null


func _set(property: StringName, value: Variant) -> bool:
	if property in [&"copy_preset", &"copy_file"]:
		if value:
			(load_preset if property == &"copy_preset" else load_file).call(value)
		return true
	if property not in _fields:
		return false
	if _data == null:
		Undercroft._fail("%s: cannot be set until the recipe's text is plain JSON" % property)
		return true
	if not _fields[property].write(_data, value):
		_drafts[property] = value
		emit_changed()
		return true
	var other_drafts := _drafts.duplicate()
	other_drafts.erase(property)
	json = Undercroft._to_json(_data, "  ")
	for name: StringName in other_drafts:
		if name in _fields:
			_drafts[name] = other_drafts[name]
	return true


## A new kind or a preset replaces more than one property, and the editor's Undo must restore all.
func _get_linked_undo_properties(property: String, _value: Variant) -> PackedStringArray:
	return PackedStringArray([] if property == "json" else ["json"])


func _property_can_revert(property: StringName) -> bool:
	return property in _fields and _fields[property].can_revert()


func _property_get_revert(property: StringName) -> Variant:
	return _fields[property].fallback() if property in _fields else null
