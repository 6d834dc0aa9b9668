"""What the library offers, and recipes on their own."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _input, _native
from ._errors import bad_input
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


def presets() -> list[Preset]:
    """The built-in recipes."""
    return [Preset(name, summary, json.loads(text)) for name, summary, text in _native.presets()]


def formats() -> list[Format]:
    """What `Dungeon.export` and `Dungeon.save` write."""
    return [
        Format(name, tuple(extensions.split()), media_type, summary, binary)
        for name, extensions, media_type, summary, binary in _native.formats()
    ]


def schema(of: Literal["recipe", "map", "export"] = "recipe") -> dict[str, Any]:
    """A JSON Schema, with each option's range, default and help."""
    writers = {
        "recipe": _native.recipe_schema,
        "map": _native.map_schema,
        "export": _native.export_schema,
    }
    if of not in writers:
        raise bad_input("", f"there is no schema of {of!r}; use one of {', '.join(writers)}")
    return dict(json.loads(writers[of]()))


def complete_recipe(recipe: Recipe) -> dict[str, Any]:
    """Validates a recipe, and gives it with every default and version filled in."""
    return dict(json.loads(_input.native_recipe(recipe).write()))


def read_recipe(contents: str | bytes) -> dict[str, Any]:
    """The complete recipe in the JSON of a recipe or a saved map."""
    return dict(json.loads(_native.read_recipe(_input.to_bytes("", contents)).write()))


def load_recipe(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The complete recipe in a file or a saved map, with drawings from the files beside it."""
    return complete_recipe(Path(path))
