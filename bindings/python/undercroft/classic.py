"""A stand-in for the Python program `dungeon_gen.py`, with the same maps for the same seeds.

    import undercroft.classic as dungeon_gen

A grid is a list of rows, `grid[y][x]`, and a point is `(x, y)`.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _input, _native
from ._dungeon import DOOR, FLOOR, WALL, Dungeon
from ._errors import bad_input
from ._generation import generate
from ._parts import Point

__all__ = [
    "DOOR",
    "FLOOR",
    "LEGEND",
    "WALL",
    "AStar",
    "BSPTree",
    "DungeonResult",
    "Grid",
    "Point",
    "Room",
    "RoomsResult",
    "carve_astar_corridor",
    "carve_h",
    "carve_l",
    "carve_v",
    "cellular_automata_cave",
    "connected_components",
    "generate_bsp_rooms",
    "generate_dungeon",
    "main",
    "stamp_room",
    "to_ascii",
]

LEGEND = {FLOOR: ".", WALL: "#", DOOR: "+"}
Grid: TypeAlias = list[list[int]]

_STATS = ("width", "height", "tiles", "seed", "rooms", "floor", "walls", "doors", "connectivity")


@dataclass
class Room:
    """The `w` by `h` floor tiles whose top left tile is (`x`, `y`)."""

    x: int
    y: int
    w: int
    h: int

    @property
    def center(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    @property
    def area(self) -> int:
        return self.w * self.h

    def contains(self, px: int, py: int) -> bool:
        return 0 <= px - self.x < self.w and 0 <= py - self.y < self.h

    def intersects(self, other: Room) -> bool:
        """Whether the two share a tile."""
        return -other.w < other.x - self.x < self.w and -other.h < other.y - self.y < self.h


@dataclass
class BSPTree:
    """A region of the partition: a leaf, which may hold a room, or one that is cut in two."""

    x: int
    y: int
    w: int
    h: int
    depth: int = 0
    left: BSPTree | None = None
    right: BSPTree | None = None
    room: Room | None = None

    @property
    def is_leaf(self) -> bool:
        return not (self.left or self.right)

    def rooms(self) -> list[Room]:
        """This region's rooms, those of the left half first."""
        return list(self._each_room())

    def carve_corridors(self, grid: Grid) -> None:
        """Digs an L between the first rooms of the two halves of each cut."""
        with _editing(grid) as tiles:
            self._join_halves(tiles)

    def _each_room(self) -> Iterator[Room]:
        if self.room:
            yield self.room
        for half in filter(None, (self.left, self.right)):
            yield from half._each_room()

    def _join_halves(self, tiles: NDArray[np.uint8]) -> None:
        if self.left and self.right:
            self.left._join_halves(tiles)
            self.right._join_halves(tiles)
            first, second = (next(half._each_room(), None) for half in (self.left, self.right))
            if first and second:
                _native.carve_corridor(tiles, first.center, second.center)


class RoomsResult(TypedDict):
    grid: Grid
    rooms: list[Room]
    tree: BSPTree
    seed: int


class DungeonResult(RoomsResult):
    stats: dict[str, Any]


def generate_dungeon(
    width: int,
    height: int,
    seed: int,
    *,
    min_leaf: int = 8,
    min_room: int = 4,
    margin: int = 1,
    connect_all: bool = True,
    wall_cost: int = 8,
) -> DungeonResult:
    """Rooms, L corridors, A* corridors and doors."""
    layout = {"min_leaf": min_leaf, "min_room": min_room, "margin": margin, "wall_cost": wall_cost}
    dungeon = _make("classic", width, height, seed, connect_all=bool(connect_all), **layout)
    stats = {**dungeon.stats, "seed": seed}
    return {**_rooms_result(dungeon, seed), "stats": {name: stats[name] for name in _STATS}}


def generate_bsp_rooms(
    width: int,
    height: int,
    seed: int,
    min_leaf: int = 8,
    min_room: int = 4,
    margin: int = 1,
    connect_all: bool = True,
) -> RoomsResult:
    """Rooms and, with `connect_all`, L corridors."""
    layout = {"min_leaf": min_leaf, "min_room": min_room, "margin": margin}
    dungeon = _make("classic-rooms", width, height, seed, connect_all=bool(connect_all), **layout)
    return _rooms_result(dungeon, seed)


def cellular_automata_cave(
    width: int,
    height: int,
    fill: float = 0.45,
    iters: int = 4,
    wall_threshold: int = 5,
    seed: int = 0,
) -> Grid:
    """The largest open part of smoothed noise, in which `fill` is the share of wall."""
    layout = {"fill": fill, "iters": iters, "wall_threshold": wall_threshold}
    grid: Grid = _make("classic-cave", width, height, seed, **layout).tiles.tolist()
    return grid


class AStar:
    """Finds cheapest paths on `grid` as it is at the time. Walls can be dug through."""

    def __init__(self, grid: Grid, wall_cost: int = 8) -> None:
        self.grid = grid
        self.wall_cost = wall_cost

    def cost(self, x: int, y: int) -> int:
        """What it costs to enter a tile. `find` cannot follow an override of this."""
        return 1 if self.grid[y][x] != WALL else self.wall_cost

    def find(self, start: Point, goal: Point) -> list[Point] | None:
        """The path, with both ends; or None if `goal` is off the grid."""
        if getattr(self.cost, "__func__", None) is not AStar.cost:
            raise bad_input("cost", "the search is compiled, so only wall_cost can be changed")
        tiles = _walls(self.grid)
        goal = _input.point("goal", goal)
        if not Room(0, 0, tiles.shape[1], tiles.shape[0]).contains(*goal):
            return None
        wall_cost = _input.integer("wall_cost", self.wall_cost)
        return _native.find_path(tiles, _input.point("start", start), goal, wall_cost)


def carve_astar_corridor(
    grid: Grid, start: Point, goal: Point, rooms: Sequence[Room], pathfinder: AStar
) -> int:
    """Digs along the path, with doors beside the rooms. Gives the number of new doors."""
    path = pathfinder.find(start, goal) or []
    with _editing(grid) as tiles:
        return _native.carve_path(tiles, path, [_bounds(room) for room in rooms])


def carve_l(grid: Grid, a: Point, b: Point) -> None:
    """Digs along `a`'s row, then along `b`'s column, ends included."""
    with _editing(grid) as tiles:
        _native.carve_corridor(tiles, _input.point("a", a), _input.point("b", b))


def carve_h(grid: Grid, x0: int, x1: int, y: int) -> None:
    carve_l(grid, (x0, y), (x1, y))


def carve_v(grid: Grid, y0: int, y1: int, x: int) -> None:
    carve_l(grid, (x, y0), (x, y1))


def stamp_room(grid: Grid, room: Room) -> None:
    """Makes every tile of the room floor."""
    with _editing(grid, _blocked(grid, FLOOR)) as tiles:
        _native.stamp_room(tiles, _bounds(room))


def connected_components(grid: Grid) -> list[list[Point]]:
    """The separate parts of the floor and doors, each breadth first from its first tile."""
    return _native.connected_components(_blocked(grid, FLOOR, DOOR))


def to_ascii(grid: Grid) -> str:
    """The grid in the characters of `LEGEND`, with `?` for any other value."""
    return "\n".join("".join([LEGEND.get(tile, "?") for tile in row]) for row in grid)


def main(width: int = 44, height: int = 26, seed: int = 1337) -> None:
    """Prints a dungeon, its statistics and a cave."""
    dungeon = generate_dungeon(width, height, seed)
    print(
        f"BSP + A* dungeon (seed={seed}, {width}x{height})",
        to_ascii(dungeon["grid"]),
        json.dumps(dungeon["stats"], indent=2, sort_keys=True),
        "",
        f"Cellular-automata cave (seed={seed})",
        to_ascii(cellular_automata_cave(width, height, seed=seed)),
        sep="\n",
    )


def _make(kind: str, width: int, height: int, seed: int, **options: object) -> Dungeon:
    recipe = {"width": width, "height": height, "layout": {"kind": kind, **options}}
    # The original would seed from text too, but not as `generate` does.
    return generate(recipe, _input.integer("seed", seed, bits=64))


def _rooms_result(dungeon: Dungeon, seed: int) -> RoomsResult:
    nodes = _native.bsp_tree(dungeon._native)

    def region(index: int) -> BSPTree:
        bounds, depth, left, right, room = nodes[index]
        if left < 0:
            return BSPTree(*bounds, depth, room=Room(*room) if room else None)
        return BSPTree(*bounds, depth, region(left), region(right))

    tree = region(0)
    return {"grid": dungeon.tiles.tolist(), "rooms": tree.rooms(), "tree": tree, "seed": seed}


def _bounds(room: Room) -> tuple[int, int, int, int]:
    return *_input.point("room", (room.x, room.y)), *_input.point("room", (room.w, room.h))


def _cells(grid: Grid) -> NDArray[Any]:
    if len({len(row) for row in grid}) != 1:
        raise bad_input("grid", "it needs one or more rows, all of the same length")
    return np.ascontiguousarray(grid)


def _walls(grid: Grid) -> NDArray[np.uint8]:
    """The grid as walls and floor, where a value of the caller's own counts as floor."""
    return np.where(_cells(grid) == WALL, WALL, FLOOR).astype(np.uint8)


def _blocked(grid: Grid, *open_tiles: int) -> NDArray[np.uint8]:
    """The grid as walls and floor, where all but `open_tiles` count as wall."""
    return np.where(np.isin(_cells(grid), open_tiles), FLOOR, WALL).astype(np.uint8)


@contextmanager
def _editing(grid: Grid, tiles: NDArray[np.uint8] | None = None) -> Iterator[NDArray[np.uint8]]:
    """Lends the grid's walls, or `tiles`, and writes back only the tiles that change."""
    before = _walls(grid) if tiles is None else tiles
    after = before.copy()
    yield after
    for y, x in np.argwhere(after != before).tolist():
        grid[y][x] = int(after[y, x])


if __name__ == "__main__":
    main()
