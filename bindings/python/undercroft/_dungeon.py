"""A finished map and its parts."""

import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _input, _native
from ._errors import bad_input

FLOOR = 0
WALL = 1
DOOR = 2

Point: TypeAlias = tuple[int, int]
"""`(x, y)`: x grows to the east and y to the south, from 0."""

_WALKABLE = np.array([_native.is_walkable(tile) for tile in range(256)])
_NOTEBOOK_PIXELS = 800
_NOTEBOOK_TILE_SIZE = 16


@dataclass(frozen=True)
class Room:
    """The smallest rectangle around a room's floor, and the floor tile nearest its middle."""

    x: int
    y: int
    w: int
    h: int
    center: Point
    role: str
    """`start`, `exit`, `boss`, `treasure`, `normal`, or a drawn room's own."""
    name: str
    """A drawn room's name; otherwise empty."""


@dataclass(frozen=True)
class Door:
    x: int
    y: int
    secret: bool
    key: str | None
    """The tag of the key that opens it, if it is locked."""


@dataclass(frozen=True)
class Marker:
    """Something for the game to put on a floor tile."""

    x: int
    y: int
    kind: str
    tag: str


class ExportedFile(NamedTuple):
    name: str
    bytes: bytes


class Dungeon:
    """A finished map, from `generate`, a `Job` or a saved map. Any threads may read it.

    Its arrays are indexed `[y, x]`.
    """

    def __init__(self, native: _native.Dungeon) -> None:
        self._native = native

    @property
    def width(self) -> int:
        return self._native.width

    @property
    def height(self) -> int:
        return self._native.height

    @cached_property
    def tiles(self) -> NDArray[np.uint8]:
        """The library's own memory, read-only. It stays valid without the dungeon."""
        return self._native.tiles()

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        """Whether each tile can be walked on. Doors can, locked and secret ones too."""
        return _read_only(_WALKABLE[self.tiles])

    @cached_property
    def checksum(self) -> str:
        """16 hex digits, the same on every platform and in every language."""
        return self._native.checksum()

    @property
    def seed(self) -> int | None:
        """None for an imported map that did not say."""
        origin = self._native.origin()
        return origin[0] if origin else None

    @property
    def recipe(self) -> dict[str, Any] | None:
        """The complete recipe with its seed, which makes the map again; None when `seed` is."""
        origin = self._native.origin()
        return _parse(origin[1].write()) if origin else None

    @property
    def entrance(self) -> Point | None:
        """None only for a degenerate `classic` map, or an imported map that had none."""
        return self._native.entrance()

    @property
    def exit(self) -> Point | None:
        return self._native.exit()

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        return tuple(Room(*fields) for fields in self._native.rooms())

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """One for each door tile, in reading order."""
        return tuple(Door(x, y, secret, key or None) for x, y, secret, key in self._native.doors())

    @cached_property
    def markers(self) -> tuple[Marker, ...]:
        return tuple(Marker(*fields) for fields in self._native.markers())

    @cached_property
    def room_grid(self) -> NDArray[np.int32]:
        """For each tile, the index of the room whose floor it is, or -1."""
        return _read_only(self._native.room_grid())

    @property
    def stats(self) -> dict[str, Any]:
        """The `stats` of the map's JSON."""
        return dict(self._stats)

    @cached_property
    def _stats(self) -> dict[str, Any]:
        return self._native.stats()

    def distances(self, start: Point | None = None) -> NDArray[np.int32]:
        """For each tile, the steps from `start` or the entrance with every door open, or -1."""
        start = self.entrance if start is None else start
        if start is None:
            raise bad_input("", "the map has no entrance, so pass a point to measure from")
        return self._native.distances(_input.point("start", start))

    def lock_zones(self) -> NDArray[np.int32]:
        """For each tile, the zone that locked doors shut it in, from 0; or -1 if it is in none."""
        return self._native.lock_zones()

    def check(self) -> dict[str, Any]:
        """The checker's report: a walkthrough, or the reason that there is none."""
        return _parse(self._native.check())

    def export(self, format: str, **options: object) -> list[ExportedFile]:
        """Writes the map to memory: the main file, then any that belong beside it."""
        files = self._native.export(format, _input.to_json(options))
        return [ExportedFile(*file) for file in files]

    def save(
        self, path: str | os.PathLike[str], format: str | None = None, **options: object
    ) -> None:
        """Writes the map, and any files that belong beside it. The extension gives the format."""
        self._native.save(Path(path), format or "", _input.to_json(options))

    def to_dict(self) -> dict[str, Any]:
        """What `undercroft generate --format json` writes."""
        return _parse(self.export("json")[0].bytes)

    def __str__(self) -> str:
        return self.export("ascii")[0].bytes.decode().removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Dungeon {self.width}x{self.height} seed={self.seed} checksum={self.checksum}>"

    def _repr_png_(self) -> bytes:
        """The picture that a notebook shows."""
        fitting = _NOTEBOOK_PIXELS // max(self.width, self.height)
        return self.export("png", tile_size=max(1, min(fitting, _NOTEBOOK_TILE_SIZE)))[0].bytes

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Dungeon) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.checksum)

    def __reduce__(self) -> tuple[object, ...]:
        return read_map, (self.export("json")[0].bytes,)


def read_map(contents: str | bytes) -> Dungeon:
    """Reads a map from its JSON, or from text as `str(dungeon)` gives it."""
    return Dungeon(_native.read_map(_input.to_bytes("", contents)))


def load_map(path: str | os.PathLike[str]) -> Dungeon:
    """Reads a map from a file of JSON or text."""
    return Dungeon(_native.load_map(Path(path)))


def _parse(text: str | bytes) -> dict[str, Any]:
    parsed: dict[str, Any] = json.loads(text)
    return parsed


_Cell = TypeVar("_Cell", bound=np.generic)


def _read_only(array: NDArray[_Cell]) -> NDArray[_Cell]:
    array.flags.writeable = False
    return array
