"""What a game asks of a map every turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._dungeon import Dungeon
from ._errors import bad_input
from ._input import PointLike, integer, point, to_bytes
from ._parts import Door, Marker, Point, Prop, Room, Terrain

_Part = TypeVar("_Part")


@dataclass(frozen=True, kw_only=True)
class Travel:
    """How someone moves. A step costs what the terrain that it ends on does, and floor costs 1."""

    diagonal: bool = False
    """Eight directions, at the same cost as four. No corner is cut, and no door passed aslant."""
    opens_doors: bool = True
    """Otherwise only doors that stand open are passed."""
    uses_keys: bool = True
    """The keys that are held, on locks and on terrain that needs one."""
    max_cost: int = _native.max_travel_cost
    """Searches look no further."""


class DoorState(NamedTuple):
    """The same for every tile of a wide door. A door that is open is none of the others."""

    open: bool = False
    hidden: bool = False
    """It passes for wall."""
    locked: bool = False
    """It takes its key. If it has none, nobody opens it."""
    latched: bool = False
    """It is entered only in its `one_way` direction."""


class TileCosts(NamedTuple):
    tiles: NDArray[np.int32]
    """A row of x and y for each."""
    costs: NDArray[np.int32]


@dataclass(frozen=True)
class TileInfo:
    tile: int
    room: Room | None
    terrain: Terrain | None
    prop: Prop | None
    door: Door | None
    door_state: DoorState | None
    markers: tuple[Marker, ...]
    blocked: bool
    """By `set_blocked`."""
    blocks_sight: bool


_WALK = Travel()


def _fields(travel: Travel) -> tuple[bool, bool, bool, int]:
    if not isinstance(travel, Travel):
        raise bad_input("travel", f"a Travel is needed, not {travel!r}")
    most = integer("max_cost", travel.max_cost)
    return bool(travel.diagonal), bool(travel.opens_doors), bool(travel.uses_keys), most


def _part(parts: Sequence[_Part], index: int) -> _Part | None:
    return parts[index] if index >= 0 else None


class Navigator:
    """A map in play, by the rules that the checker proves it under.

    It starts with no keys, and with every door shut. A query takes time for the tiles that it
    visits alone. A point off the map is an error.
    """

    def __init__(self, dungeon: Dungeon) -> None:
        if not isinstance(dungeon, Dungeon):
            raise bad_input("dungeon", f"a Dungeon is needed, not {dungeon!r}")
        self.dungeon = dungeon
        self._native = _native.Navigator(dungeon._native)

    def add_key(self, tag: str, count: int = 1) -> None:
        """A negative count takes keys away."""
        self._native.add_key(to_bytes("tag", tag), integer("count", count))

    def key_count(self, tag: str) -> int:
        return self._native.key_count(to_bytes("tag", tag))

    def set_door(self, tile: PointLike, state: DoorState) -> None:
        """Opens, shuts, finds or locks the door at this tile, whatever keys are held."""
        if not isinstance(state, DoorState):
            raise bad_input("state", f"a DoorState is needed, not {state!r}")
        self._native.set_door(point("tile", tile), DoorState(*map(bool, state)))

    def set_blocked(self, tile: PointLike, blocked: bool = True) -> None:
        """Nobody steps on a blocked tile or passes through it, but a way may start or end there."""
        self._native.set_blocked(point("tile", tile), bool(blocked))

    def can_step(self, start: PointLike, to: PointLike, travel: Travel = _WALK) -> bool:
        """False unless `to` is next to `start`. Only `start` must be on the map."""
        return self._native.can_step(point("start", start), point("to", to), _fields(travel))

    def step(self, start: PointLike, to: PointLike, travel: Travel = _WALK) -> bool:
        """The same, and if so it opens the door at `to`, spending a small key on a small lock."""
        return self._native.step(point("start", start), point("to", to), _fields(travel))

    def find_path(self, start: PointLike, to: PointLike, travel: Travel = _WALK) -> TileCosts:
        """A cheapest way with both ends, and the cost so far at each; empty if there is none."""
        ends = point("start", start), point("to", to)
        return TileCosts(*self._native.find_path(*ends, _fields(travel)))

    def distance_field(self, goals: Iterable[PointLike], travel: Travel = _WALK) -> TileCosts:
        """Every tile from which a goal can be reached, and the cost of going to the nearest."""
        points = [point("goals", goal) for goal in goals]
        return TileCosts(*self._native.distance_field(points, _fields(travel)))

    def distance(self, tile: PointLike) -> int | None:
        """In the last field; None if the tile is not in it."""
        return self._native.distance(point("tile", tile))

    def next_step(self, tile: PointLike) -> Point | None:
        """In the last field, the next tile on a cheapest way to a goal; None on a goal."""
        return self._native.next_step(point("tile", tile))

    def field_of_view(
        self, eye: PointLike, radius: int = _native.max_sight_radius
    ) -> NDArray[np.int32]:
        """A row of x and y for each tile in sight, walls too, within `radius` and a half."""
        return self._native.field_of_view(point("eye", eye), integer("radius", radius))

    def is_visible(self, tile: PointLike) -> bool:
        """Whether the tile is in the last field of view."""
        return self._native.is_visible(point("tile", tile))

    def line_of_sight(self, eye: PointLike, target: PointLike) -> bool:
        """Whether `target` would be in the field of view from `eye`."""
        return self._native.line_of_sight(point("eye", eye), point("target", target))

    def at(self, tile: PointLike) -> TileInfo:
        found = self._native.at(point("tile", tile))
        kind, room, terrain, prop, door, state, markers, blocked, blocks_sight = found
        return TileInfo(
            tile=kind,
            room=_part(self.dungeon.rooms, room),
            terrain=_part(self.dungeon.terrains, terrain),
            prop=_part(self.dungeon.props, prop),
            door=_part(self.dungeon.doors, door),
            door_state=DoorState(*state) if door >= 0 else None,
            markers=tuple(self.dungeon.markers[index] for index in markers),
            blocked=blocked,
            blocks_sight=blocks_sight,
        )
