"""What the library offers, and recipes on their own."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _input, _native
from ._errors import bad_input, issue_warnings
from ._input import Recipe


@dataclass(frozen=True)
class Preset:
    name: str
    summary: str
    recipe: dict[str, Any]


@dataclass(frozen=True)
class Format:
    name: str
    extensions: tuple[str, ...]
    """Without dots, the usual one first."""
    media_type: str
    summary: str
    binary: bool
    holds_floors: bool = False
    """Whether one file can hold several, by `export_floors`."""


def presets() -> list[Preset]:
    """The built-in recipes."""
    return [Preset(name, summary, json.loads(text)) for name, summary, text in _native.presets()]


def formats() -> list[Format]:
    """What `Dungeon.export` and `Dungeon.save` write."""
    return [
        Format(name, tuple(extensions.split()), media_type, summary, binary, holds_floors)
        for name, extensions, media_type, summary, binary, holds_floors in _native.formats()
    ]


class _HintedSchema(dict[str, Any]):
    """Also answers for the hints in its `$comment`, as programs of release 1.0 expect.

    They are not among its keys, so strict validators do not see them.
    """

    def __missing__(self, key: str) -> Any:
        return json.loads(self["$comment"])[key]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or key in json.loads(self["$comment"])

    def get(self, key: str, default: Any = None, /) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


def _with_hints(node: dict[str, Any]) -> dict[str, Any]:
    return _HintedSchema(node) if "$comment" in node else node


def schema(of: Literal["recipe", "map", "export"] = "recipe") -> dict[str, Any]:
    """A JSON Schema, with each option's range, default and help."""
    writers = {
        "recipe": _native.recipe_schema,
        "map": _native.map_schema,
        "export": _native.export_schema,
    }
    write = writers.get(str(of).lower())
    if write is None:
        raise bad_input("", f"there is no schema of {of!r}; use one of {', '.join(writers)}")
    return dict(json.loads(write(), object_hook=_with_hints))


def complete_recipe(recipe: Recipe) -> dict[str, Any]:
    """Validates a recipe, and gives it as it is saved, with versions and defaults filled in."""
    parsed = _input.native_recipe(recipe)
    issue_warnings(parsed.warnings())
    return dict(json.loads(parsed.write()))


def read_recipe(
    contents: str | bytes, *, files: Mapping[str, str | bytes] | None = None
) -> dict[str, Any]:
    """The complete recipe in the JSON of a recipe or a saved map.

    `files` has the drawings, tables and maps that it names as a `file`.
    """
    named = None if files is None else _input.named_files(files)
    parsed = _native.read_recipe(_input.to_bytes("", contents), named)
    issue_warnings(parsed.warnings())
    return dict(json.loads(parsed.write()))


def load_recipe(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The complete recipe in a file or a saved map, with drawings from the files beside it."""
    parsed = _native.load_recipe(Path(path))
    issue_warnings(parsed.warnings())
    return dict(json.loads(parsed.write()))
