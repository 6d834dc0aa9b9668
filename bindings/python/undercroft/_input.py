"""Recipes, seeds and options as Python spells them, turned into what the library reads."""

import dataclasses
import json
import operator
import os
import secrets
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import bad_input

Recipe: TypeAlias = Mapping[str, Any] | str | os.PathLike[str]
"""A recipe as a dict, a preset's name, or the `Path` of a recipe file or a saved map."""

Seed: TypeAlias = SupportsIndex | str
"""A signed 64-bit integer, or text. Digits are that integer, and other text is hashed."""


class _Placed(Protocol):
    @property
    def x(self) -> SupportsIndex: ...
    @property
    def y(self) -> SupportsIndex: ...


PointLike: TypeAlias = tuple[SupportsIndex, SupportsIndex] | Mapping[str, Any] | _Placed
"""`(x, y)`, or anything with an `x` and a `y`, such as a marker or a step of a walkthrough."""

_Cell = TypeVar("_Cell", np.uint8, np.int32)

# Short enough to read out.
_RANDOM_SEEDS = 10**9


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, os.PathLike):
        return Path(value).as_posix()
    raise TypeError(f"{value!r} has no form in JSON")


_encoder = json.JSONEncoder(allow_nan=False, default=_plain)


def to_json(options: Mapping[str, Any]) -> bytes:
    try:
        return _encoder.encode(options).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise bad_input("", f"the options cannot be read: {error}") from None


def to_bytes(path: str, text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes | bytearray | memoryview):
        raise bad_input(path, f"text is needed, not {text!r}")
    try:
        return text.encode() if isinstance(text, str) else bytes(text)
    except UnicodeEncodeError:
        raise bad_input(path, "the text is not valid Unicode") from None


# Reading a recipe can take longer than making its map.
_read_recipe = lru_cache(maxsize=16)(_native.read_recipe)
_preset_recipe = lru_cache(maxsize=None)(_native.preset_recipe)


def native_recipe(recipe: Recipe | None) -> _native.Recipe:
    if isinstance(recipe, str):
        if "." in recipe or "{" in recipe:
            raise bad_input("preset", "this names none; use load_recipe or read_recipe for JSON")
        return _preset_recipe(to_bytes("preset", recipe))
    if recipe is None or isinstance(recipe, Mapping):
        return _read_recipe(to_json(recipe or {}))
    if isinstance(recipe, os.PathLike):
        return _native.load_recipe(recipe)
    raise bad_input("", f"a recipe is a dict, a preset's name or a Path, not {recipe!r}")


def native_seed(seed: Seed | None, recipe: _native.Recipe) -> int:
    if seed is None:
        return secrets.randbelow(_RANDOM_SEEDS) if recipe.seed is None else recipe.seed
    if isinstance(seed, str):
        return _native.parse_seed(to_bytes("seed", seed))
    return integer("seed", seed, bits=64)


def warnings_of(recipe: _native.Recipe, seed: Seed | None) -> list[tuple[str, str]]:
    """A seed that is given takes the place of the recipe's own, and of the warnings about it."""
    if seed is None:
        return recipe.warnings()
    found = [(path, message) for path, message in recipe.warnings() if path != "seed"]
    return found + _native.seed_warnings(to_bytes("seed", seed)) if isinstance(seed, str) else found


def integer(path: str, value: SupportsIndex, bits: int = 32) -> int:
    """`value`, if it fits a signed integer of this size."""
    try:
        number = operator.index(value)
    except TypeError:
        raise bad_input(path, f"{value!r} is not an integer") from None
    if not -(1 << bits - 1) <= number < 1 << bits - 1:
        raise bad_input(path, f"the integer does not fit {bits} bits with a sign")
    return number


def point(path: str, value: PointLike) -> tuple[int, int]:
    given: Any = value
    try:
        if isinstance(given, Mapping):
            x, y = given["x"], given["y"]
        else:
            x, y = given if isinstance(given, Iterable) else (given.x, given.y)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise bad_input(path, f"a point is (x, y) or has an x and a y, not {value!r}") from None
    return integer(path, x), integer(path, y)


def texts(path: str, values: Iterable[str]) -> list[str]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise bad_input(path, f"a list of texts is needed, not {values!r}")
    return [to_bytes(path, value).decode(errors="replace") for value in values]


def grid(
    path: str, values: ArrayLike, cell: type[_Cell], shape: tuple[int, ...] | None = None
) -> NDArray[_Cell]:
    """Rows of numbers as an array of `cell`, in which every value must fit."""
    try:
        given = np.asarray(values)
    except ValueError:
        raise bad_input(path, "its rows differ in length") from None
    if given.ndim != 2 or given.size == 0 or given.dtype.kind not in "biu":
        raise bad_input(path, "rows of integers are needed, indexed [y, x]")
    if shape is not None and given.shape != shape:
        raise bad_input(path, f"its shape is {given.shape}, but that of the tiles is {shape}")
    cells = np.ascontiguousarray(given, dtype=cell)
    for y, x in np.argwhere(cells != given)[:1]:
        raise bad_input(path, f"the value at ({x}, {y}) cannot be {given[y, x]}")
    return cells


def named_files(files: Mapping[str, str | bytes]) -> list[tuple[bytes, bytes]]:
    if not isinstance(files, Mapping):
        raise bad_input("files", f"a dict of names and contents is needed, not {files!r}")
    return [(to_bytes("files", name), to_bytes("files", text)) for name, text in files.items()]
