"""A finished map and its parts."""

import json
import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _input, _native
from ._errors import UndercroftWarning, bad_input, issue_warnings
from ._input import PointLike
from ._parts import (
    Chunk,
    ChunkOpening,
    Door,
    DrawingTransform,
    Light,
    Marker,
    Note,
    Point,
    Prop,
    Room,
    Terrain,
)

FLOOR = 0
WALL = 1
DOOR = 2
OBSTACLE = 3
"""Seen over but not walked on: lava, a chasm, a statue."""

_WALKABLE, _BLOCKS_SIGHT, _SOLID = np.array(_native.tile_kinds(), dtype=np.bool_).T
_NOTEBOOK_PIXELS = 800
_NOTEBOOK_TILE_SIZE = 16


class ExportedFile(NamedTuple):
    name: str
    bytes: bytes


class Dungeon:
    """A finished map, from `generate`, a `Job`, a saved map or parts. Any threads may read it.

    Its arrays are indexed `[y, x]`.
    """

    def __init__(
        self, native: _native.Dungeon, warnings: tuple[UndercroftWarning, ...] = ()
    ) -> None:
        self._native = native
        self._warnings = warnings

    @staticmethod
    def from_parts(
        tiles: ArrayLike,
        *,
        entrance: PointLike | None = None,
        exit: PointLike | None = None,
        rooms: Iterable[Room] = (),
        room_grid: ArrayLike | None = None,
        doors: Iterable[Door] = (),
        markers: Iterable[Marker] = (),
        terrains: Iterable[Terrain] = (),
        terrain_grid: ArrayLike | None = None,
        props: Iterable[Prop] = (),
        title: str = "",
        notes: Iterable[Note] = (),
    ) -> "Dungeon":
        """Builds a map of your own. The parts must agree with each other, but need not be playable.

        Without `room_grid`, a room has all floor and obstacles in its bounds. Door tiles that
        `doors` leaves out are plain doors.
        """
        ground = _input.grid("tiles", tiles, np.uint8)
        room_layer, terrain_layer = (
            None if values is None else _input.grid(name, values, np.int32, ground.shape)
            for name, values in (("room_grid", room_grid), ("terrain_grid", terrain_grid))
        )
        rest = {
            "entrance": None if entrance is None else _input.point("entrance", entrance),
            "exit": None if exit is None else _input.point("exit", exit),
            "rooms": list(rooms),
            "doors": list(doors),
            "markers": list(markers),
            "terrains": list(terrains),
            "props": list(props),
            "title": title,
            "notes": list(notes),
        }
        native, found = _native.from_parts(ground, room_layer, terrain_layer, _input.to_json(rest))
        return Dungeon(native, issue_warnings(found))

    def parts(self) -> dict[str, Any]:
        """A copy of all that it holds but its recipe, as the arguments of `from_parts`."""
        lists = ("rooms", "doors", "markers", "terrains", "props", "notes")
        return {
            "tiles": self.tiles.copy(),
            "room_grid": self.room_grid.copy() if self.rooms else None,
            "terrain_grid": self.terrain_grid.copy(),
            "entrance": self.entrance,
            "exit": self.exit,
            "title": self.title,
            **{name: list(getattr(self, name)) for name in lists},
        }

    @property
    def warnings(self) -> tuple[UndercroftWarning, ...]:
        """Those that were issued when it was made or read."""
        return self._warnings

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
    def blocks_sight(self) -> NDArray[np.bool_]:
        """Whether each tile does. Doors do, while they are shut."""
        return _read_only(_BLOCKS_SIGHT[self.tiles])

    @cached_property
    def solid(self) -> NDArray[np.bool_]:
        """Whether each tile is rock or masonry, and so no part of the level."""
        return _read_only(_SOLID[self.tiles])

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

    @property
    def is_last_floor(self) -> bool:
        """Whether the exit is an adventure's goal, and no way down."""
        return self._native.is_last_floor()

    @cached_property
    def chunk(self) -> Chunk | None:
        """None unless its recipe has a `chunk`."""
        found = self._native.chunk()
        if found is None:
            return None
        position, origin, openings = found
        return Chunk(position, origin, tuple(ChunkOpening(*fields) for fields in openings))

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        return tuple(map(_room, self._native.rooms()))

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """One for each door tile, in reading order."""
        return tuple(Door(*fields) for fields in self._native.doors())

    @cached_property
    def markers(self) -> tuple[Marker, ...]:
        return tuple(Marker(*fields) for fields in self._native.markers())

    @cached_property
    def terrains(self) -> tuple[Terrain, ...]:
        return tuple(Terrain(*fields) for fields in self._native.terrains())

    @cached_property
    def props(self) -> tuple[Prop, ...]:
        return tuple(map(_prop, self._native.props()))

    @property
    def title(self) -> str:
        """Text for people; may be empty."""
        return self._native.title()

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return tuple(Note(*fields) for fields in self._native.notes())

    @cached_property
    def terrain_grid(self) -> NDArray[np.int32]:
        """For each tile, its index in `terrains`, or -1."""
        return _read_only(self._native.terrain_grid())

    @cached_property
    def room_grid(self) -> NDArray[np.int32]:
        """For each tile, the index of the room whose floor or obstacle it is, or -1."""
        return _read_only(self._native.room_grid())

    @property
    def stats(self) -> dict[str, Any]:
        """The `stats` of the map's JSON."""
        return dict(self._stats)

    @cached_property
    def _stats(self) -> dict[str, Any]:
        return self._native.stats()

    def distances(self, start: PointLike | None = None) -> NDArray[np.int32]:
        """For each tile, the steps from `start` or the entrance with every door open, or -1."""
        start = self.entrance if start is None else start
        if start is None:
            raise bad_input("", "the map has no entrance, so pass a point to measure from")
        return self._native.distances(_input.point("start", start))

    def lock_zones(self) -> NDArray[np.int32]:
        """For each tile, its zone between locked and one-way doors, from 0; or else -1."""
        return self._native.lock_zones()

    def door_rooms(self) -> list[tuple[int, int]]:
        """For each door, the nearest room to its north or west and to its south or east; or -1."""
        return self._native.door_rooms()

    def check(self, *, keys: Iterable[str] = ()) -> dict[str, Any]:
        """The checker's report: a walkthrough, or the reason that there is none.

        `keys` are the tags of those that the player brings from elsewhere, a small key once for
        each. The report has the map's `warnings` too.
        """
        report = _parse(self._native.check(_input.texts("keys", keys)))
        report["warnings"] = [{"path": w.path, "message": w.message} for w in self._warnings]
        return report

    def without_spoilers(self) -> "Dungeon":
        """The map with wall for its secret doors, and no markers, notes, roles or recipe."""
        return Dungeon(self._native.without_spoilers())

    def player_view(self) -> "Dungeon":
        """The same, and with wall for all that lies behind secret doors or leads only to them."""
        return Dungeon(self._native.player_view())

    def export(self, format: str, **options: object) -> list[ExportedFile]:
        """Writes the map to memory: the main file, then any that belong beside it."""
        return export_floors([self], format, **options)

    def save(
        self,
        path: str | os.PathLike[str],
        format: str | None = None,
        *,
        force: bool = False,
        **options: object,
    ) -> None:
        """Writes the map, and any files that belong beside it. The extension gives the format.

        Only `force` replaces a side file that was changed, such as a painted tileset.
        """
        save_floors([self], path, format, force=force, **options)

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


_Legend = Mapping[Any, Mapping[str, Any]]
_Inference = Literal["auto", "always", "never"]


def _reading(legend: _Legend | None, wall_layer: str, level: str, infer: _Inference) -> bytes:
    chosen = {} if legend is None else legend
    return _input.to_json(
        {"legend": chosen, "wall_layer": wall_layer, "level": level, "infer": infer}
    )


def read_map(
    contents: str | bytes,
    *,
    legend: _Legend | None = None,
    wall_layer: str = "",
    level: str = "",
    infer: _Inference = "auto",
    files: Mapping[str, str | bytes] | None = None,
) -> Dungeon:
    """Reads a map: our JSON, text, CSV, Tiled, LDtk or Watabou's JSON.

    `legend` says what each character or tile number stands for. Any tile on `wall_layer` is a wall.
    `level` is one of an LDtk project. `infer` says whether to find missing rooms and endpoints.
    `files` has the tilesets and templates that a Tiled map names.
    """
    named = _input.named_files({} if files is None else files)
    options = _reading(legend, wall_layer, level, infer)
    native, found = _native.read_map(_input.to_bytes("", contents), options, named)
    return Dungeon(native, issue_warnings(found))


def load_map(
    path: str | os.PathLike[str],
    *,
    legend: _Legend | None = None,
    wall_layer: str = "",
    level: str = "",
    infer: _Inference = "auto",
) -> Dungeon:
    """Reads a map's file as `read_map` does, with its tilesets and templates from beside it."""
    native, found = _native.load_map(Path(path), _reading(legend, wall_layer, level, infer))
    return Dungeon(native, issue_warnings(found))


def native_floors(floors: Iterable[Dungeon], name: str = "floors") -> list[_native.Dungeon]:
    listed = list(floors) if isinstance(floors, Iterable) else None
    if listed is None or not all(isinstance(floor, Dungeon) for floor in listed):
        raise bad_input(name, "expected a list of maps")
    return [floor._native for floor in listed]


def join_chunks(chunks: Iterable[Dungeon]) -> Dungeon:
    """One map of chunks that fill a rectangle, in any order. It has no recipe."""
    return Dungeon(_native.join_chunks(native_floors(chunks, "chunks")))


def check_floors(floors: Iterable[Dungeon], *, keys: Iterable[str] = ()) -> dict[str, Any]:
    """The checker's report on floors from the top, with their stairs and carried keys."""
    return _parse(_native.check_floors(native_floors(floors), _input.texts("keys", keys)))


def export_floors(floors: Iterable[Dungeon], format: str, **options: object) -> list[ExportedFile]:
    """As `Dungeon.export`, for the floors of one dungeon, in a format that holds several."""
    files = _native.export_floors(native_floors(floors), format, _input.to_json(options))
    return [ExportedFile(*file) for file in files]


def save_floors(
    floors: Iterable[Dungeon],
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    force: bool = False,
    **options: object,
) -> None:
    """As `Dungeon.save`, for the floors of one dungeon, in a format that holds several."""
    settings = _input.to_json(options)
    _native.save_floors(native_floors(floors), Path(path), format or "", settings, bool(force))


def _room(fields: tuple[Any, ...]) -> Room:
    x, y, w, h, center, role, name, node, placed, purpose, texts = fields
    drawing = DrawingTransform(*placed) if placed else None
    notes = tuple(Note(*note) for note in texts)
    return Room(x, y, w, h, center, role, name, node, drawing, purpose, notes)


def _prop(fields: tuple[Any, ...]) -> Prop:
    x, y, w, h, kind, facing, blocks, light = fields
    return Prop(x, y, w, h, kind, facing, blocks, Light(*light) if light else None)


def _parse(text: str | bytes) -> dict[str, Any]:
    parsed: dict[str, Any] = json.loads(text)
    return parsed


_Cell = TypeVar("_Cell", bound=np.generic)


def _read_only(array: NDArray[_Cell]) -> NDArray[_Cell]:
    array.flags.writeable = False
    return array
