"""Obstacles, terrain, props, notes, wide and one-way doors, and warnings."""

import json
import pickle

import numpy as np
import pytest

import undercroft
from undercroft import (
    BadInputError,
    Door,
    DrawingTransform,
    Dungeon,
    Light,
    Marker,
    Note,
    Prop,
    Room,
    Terrain,
    UndercroftWarning,
)

pytestmark = pytest.mark.filterwarnings("error")

TILES = [[0, 3, 0, 2, 0, 3]]
TERRAIN_GRID = [[-1, 0, 1, -1, -1, -1]]
PARTS = {
    "terrains": (Terrain("lava", True, 3, "boots"), Terrain("water", cost=2)),
    "rooms": (
        Room(
            0,
            0,
            3,
            1,
            (0, 0),
            "start",
            "forge",
            "gate",
            DrawingTransform(-1, -2, 3, True),
            "smithy",
            (Note("trap", "Ruß"),),
        ),
    ),
    "doors": (Door(3, 0, group=0, one_way="east", latch=True),),
    "markers": (Marker(2, 0, "monster", "jackal", 4),),
    "props": (Prop(5, 0, 1, 1, "statue", "west", True, Light(5, "#ffcc66")),),
    "title": "The Forge",
    "notes": (Note("hook", "Smoke rises."),),
    "entrance": (0, 0),
    "exit": (4, 0),
}


@pytest.fixture
def forge():
    return Dungeon.from_parts(TILES, terrain_grid=TERRAIN_GRID, **PARTS)


def test_a_map_built_from_parts_gives_them_back(forge):
    assert {name: getattr(forge, name) for name in PARTS} == PARTS
    assert (forge.tiles.tolist(), forge.terrain_grid.tolist()) == (TILES, TERRAIN_GRID)
    assert forge.to_dict()["doors"][0]["one_way"] == "east"
    assert Dungeon.from_parts(**forge.parts()) == forge == pickle.loads(pickle.dumps(forge))
    crypt = undercroft.generate("Crypt", 7)
    assert Dungeon.from_parts(**crypt.parts()).checksum == crypt.checksum


def test_an_obstacle_is_seen_over_but_not_walked_on():
    row = Dungeon.from_parts(
        [[undercroft.FLOOR, undercroft.WALL, undercroft.DOOR, undercroft.OBSTACLE]]
    )
    assert row.walkable.tolist() == [[True, False, True, False]]
    assert row.blocks_sight.tolist() == [[False, True, True, False]]
    assert row.solid.tolist() == [[False, True, False, False]]


def test_keys_brought_from_elsewhere_count_in_a_check(forge):
    assert not forge.check()["playable"]
    assert forge.check(keys=["boots"])["playable"]
    with pytest.raises(BadInputError, match="list of texts"):
        forge.check(keys="boots")


def test_the_views_hide_a_secret_door_and_then_what_lies_behind_it():
    vault = Dungeon.from_parts(
        [[0, 0, 2, 0]], entrance=(0, 0), exit=(1, 0), doors=[Door(2, 0, secret=True)]
    )
    assert (str(vault.without_spoilers()), str(vault.player_view())) == ("<>#.", "<>##")


def test_a_changed_side_file_is_replaced_only_by_force(forge, tmp_path):
    forge.save(tmp_path / "a.tmx")
    (tmp_path / "a.tileset.png").write_bytes(b"painted")
    with pytest.raises(undercroft.UndercroftError) as raised:
        forge.save(tmp_path / "a.tmx")
    assert raised.value.path == "force"
    forge.save(tmp_path / "a.tmx", force=True)
    assert (tmp_path / "a.tileset.png").read_bytes().startswith(b"\x89PNG")


def test_a_point_is_a_pair_or_anything_with_an_x_and_a_y(forge):
    for point in ([2, 0], np.array([2, 0]), {"x": 2, "y": 0}, forge.markers[0]):
        assert forge.distances(point)[0, 2] == 0
    for point in (2, (2,), {"x": 2}, "ab"):
        with pytest.raises(BadInputError):
            forge.distances(point)


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        ("tiles", {"tiles": [0, 0]}),
        ("tiles", {"tiles": [[0, 0], [0]]}),
        ("tiles", {"tiles": [[0, 256]]}),
        ("tiles", {"tiles": [[0.5]]}),
        ("grid", {"tiles": [[9]]}),
        ("room_grid", {"tiles": [[0, 0]], "room_grid": [[-1], [-1]]}),
        ("doors.0", {"tiles": [[0]], "doors": [Door(0, 0)]}),
    ],
)
def test_parts_that_do_not_fit_are_refused(path, parts):
    with pytest.raises(BadInputError) as raised:
        Dungeon.from_parts(**parts)
    assert raised.value.path == path


def test_a_skipped_key_is_a_warning_at_the_callers_line(tmp_path):
    file = tmp_path / "typo.json"
    file.write_text(json.dumps({"grid": [[0, 0]], "entrance": [0, 0], "Exit": [1, 0]}))
    with pytest.warns(UndercroftWarning, match='did you mean "exit"') as heard:
        typo = undercroft.load_map(file)
    assert heard[0].filename == __file__
    assert typo.check()["warnings"] == [{"path": "Exit", "message": str(typo.warnings[0])}]
    file.write_text("{}")
    with pytest.raises(BadInputError, match=r"typo\.json: grid"):
        undercroft.load_map(file)


def test_recipes_and_seeds_are_warned_of():
    prefabs = [{"rows": ["#+#", "#.#", "###"], "role": "Treasure"}]
    recipe = {"seed": "7 ", "layout": {"kind": "halls", "prefabs": prefabs}}
    role = "layout.prefabs.0.role"
    for call, paths in [
        (lambda: undercroft.generate(recipe), [role, "seed"]),
        (lambda: undercroft.begin(recipe, 7), [role]),
        (lambda: undercroft.generate({}, " 7"), ["seed"]),
        (lambda: undercroft.read_recipe(json.dumps(recipe)), [role, "seed"]),
    ]:
        with pytest.warns(UndercroftWarning) as heard:
            call()
        assert [record.message.path for record in heard] == paths


def test_a_schemas_hints_are_where_release_1_0_had_them():
    layouts = undercroft.schema()["properties"]["layout"]["oneOf"]
    halls = next(layout for layout in layouts if layout["title"] == "halls")
    assert halls["x-min-side"] == halls.get("x-min-side") == 15
    assert halls.get("x-drawing") is None
    assert "x-min-side" not in list(halls)
