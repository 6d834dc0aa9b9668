"""The stand-in, against digests of what `dungeon_gen.py` itself makes."""

import json
import random
from itertools import chain, pairwise

import pytest

import undercroft.classic as dungeon_gen
from undercroft import BadInputError
from undercroft.classic import DOOR, FLOOR, WALL, AStar, Room


@pytest.fixture
def recorded(root):
    def cases(kind, every):
        lines = (root / "tests/classic/cases.txt").read_text().splitlines()
        chosen = [line.split()[1:] for line in lines if line.startswith(kind + " ")][::every]
        assert len(chosen) > 10
        return [([json.loads(word) for word in words[:-2]], words[-2:]) for words in chosen]

    return cases


def digest(rows):
    value = 0xCBF29CE484222325
    for number in chain(*rows):
        value = (value ^ number) * 0x100000001B3 % 2**64
    return f"{value >> 32:08x}"


def corners(rect):
    return [rect.x, rect.y, rect.w, rect.h]


def tree_rows(node):
    yield [*corners(node), node.depth, *(corners(node.room) if node.room else [])]
    if not node.is_leaf:
        yield from chain(tree_rows(node.left), tree_rows(node.right))


def digests(made):
    return [digest([*map(corners, made["rooms"]), *made["grid"]]), digest(tree_rows(made["tree"]))]


def test_dungeons(recorded):
    names = ("min_leaf", "min_room", "margin", "connect_all", "wall_cost")
    for arguments, expected in recorded("classic", 5):
        options = dict(zip(names, arguments[3:], strict=True))
        assert digests(dungeon_gen.generate_dungeon(*arguments[:3], **options)) == expected


def test_rooms(recorded):
    for arguments, expected in recorded("classic-rooms", 3):
        assert digests(dungeon_gen.generate_bsp_rooms(*arguments)) == expected


def test_caves_and_their_components(recorded):
    for (width, height, seed, *options), expected in recorded("classic-cave", 5):
        cave = dungeon_gen.cellular_automata_cave(width, height, *options, seed)
        assert [digest(cave), digest(chain(*dungeon_gen.connected_components(cave)))] == expected


def test_the_tools_make_the_same_dungeon_by_hand(recorded):
    for (width, height, seed, *options, joined, wall_cost), expected in recorded("classic", 37):
        made = dungeon_gen.generate_bsp_rooms(width, height, seed, *options)
        grid = made["grid"] = [[WALL] * width for _ in range(height)]
        if joined:
            made["tree"].carve_corridors(grid)
        for room in made["rooms"]:
            dungeon_gen.stamp_room(grid, room)
        stops = [room.center for room in made["rooms"]]
        random.Random(seed).shuffle(stops)
        finder = AStar(grid, wall_cost)
        doors = sum(
            dungeon_gen.carve_astar_corridor(grid, start, goal, made["rooms"], finder)
            for start, goal in pairwise(stops)
        )
        assert digests(made) == expected
        assert doors == sum(row.count(DOOR) for row in grid)


def test_results_have_the_originals_shapes():
    made = dungeon_gen.generate_dungeon(44, 26, seed=1337)
    tiles = list(chain(*made["grid"]))
    assert list(made) == ["grid", "rooms", "tree", "seed", "stats"]
    assert {type(tile) for tile in tiles} == {int}
    assert made["stats"] == {
        "width": 44,
        "height": 26,
        "tiles": 44 * 26,
        "seed": 1337,
        "rooms": len(made["rooms"]),
        "floor": tiles.count(FLOOR),
        "walls": tiles.count(WALL),
        "doors": tiles.count(DOOR),
        "connectivity": "verified by BFS",
    }


def test_main_prints_what_the_program_does(program, capsys):
    dungeon_gen.main()
    assert capsys.readouterr().out == program("classic").decode()


def test_a_callers_own_tiles_are_kept():
    grid = [[WALL, 7, WALL], [DOOR, WALL, 300]]
    dungeon_gen.carve_h(grid, 2, 0, 0)
    dungeon_gen.carve_v(grid, 0, 1, 0)
    assert dungeon_gen.to_ascii(grid) == ".?.\n+#?"
    assert dungeon_gen.connected_components(grid) == [[(0, 0), (0, 1)], [(2, 0)]]
    dungeon_gen.stamp_room(grid, Room(0, 0, 2, 2))
    assert grid == [[FLOOR, FLOOR, FLOOR], [FLOOR, FLOOR, 300]]


def test_room_geometry():
    room = Room(2, 3, 4, 5)
    assert (room.center, room.area) == ((4, 5), 20)
    assert [room.contains(x, 7) for x in (1, 2, 5, 6)] == [False, True, True, False]
    assert [room.intersects(Room(x, 7, 2, 2)) for x in (0, 1, 5, 6)] == [False, True, True, False]


def test_what_cannot_be_followed_is_refused():
    class Swamp(AStar):
        def cost(self, x, y):
            return 2

    assert AStar([[FLOOR]]).find((0, 0), (1, 0)) is None
    for call in (
        lambda: Swamp([[FLOOR]]).find((0, 0), (0, 0)),
        lambda: dungeon_gen.generate_dungeon(44, 26, "text"),
        lambda: dungeon_gen.generate_dungeon(44, 26, 2**63),
        lambda: dungeon_gen.connected_components([[FLOOR], []]),
        lambda: dungeon_gen.carve_l([[WALL]], (0, 0), (0, 1)),
    ):
        with pytest.raises(BadInputError):
            call()
