import gc
import json
import pickle
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

import undercroft
from undercroft import BadInputError, WriteFailedError

CRYPT = ("generate", "--preset", "crypt", "--seed", 7)


@pytest.fixture
def crypt():
    return undercroft.generate("crypt", 7)


def test_every_part_is_as_in_the_programs_json(program, crypt):
    saved = json.loads(program(*CRYPT, "--format", "json"))
    assert crypt.to_dict() == saved
    assert crypt.tiles.tolist() == saved["grid"]
    assert crypt.room_grid.tolist() == saved["room_grid"]
    for name in ("width", "height", "seed", "checksum", "stats", "entrance", "exit"):
        assert json.loads(json.dumps(getattr(crypt, name))) == saved[name], name
    unused = {
        "rooms": {"name": "", "node": "", "drawing": None, "purpose": "", "notes": []},
        "doors": {"group": None, "one_way": None, "latch": False},
        "markers": {"group": None},
    }
    for name, left_out in unused.items():
        parts = json.loads(json.dumps([asdict(part) for part in getattr(crypt, name)]))
        assert parts
        assert parts == [left_out | part for part in saved[name]]
    assert f"{crypt}\n" == program(*CRYPT).decode()


def test_tiles_are_lent_read_only_and_outlive_the_dungeon():
    dungeon = undercroft.generate({"width": 700, "height": 500}, 7)
    tiles, copy = dungeon.tiles, dungeon.tiles.copy()
    del dungeon.tiles
    assert np.shares_memory(tiles, dungeon.tiles)
    assert (tiles.shape, tiles.dtype) == ((500, 700), np.uint8)
    with pytest.raises(ValueError, match="read-only"):
        tiles[0, 0] = undercroft.FLOOR
    del dungeon
    gc.collect()
    undercroft.generate({"width": 700, "height": 500}, 8)
    assert np.array_equal(tiles, copy)


def test_a_drawn_map_is_analysed():
    drawing = {
        "grid": [[0, 0, 2, 0, 1]],
        "entrance": [0, 0],
        "exit": [3, 0],
        "doors": [{"x": 2, "y": 0, "key": "red"}],
        "markers": [{"x": 1, "y": 0, "kind": "key", "tag": "red"}],
    }
    drawn = undercroft.read_map(json.dumps(drawing))
    assert (drawn.seed, drawn.recipe) == (None, None)
    assert drawn.walkable.tolist() == [[True, True, True, True, False]]
    assert drawn.distances().tolist() == [[0, 1, 2, 3, -1]]
    assert drawn.distances((2, 0)).tolist() == [[2, 1, 0, 1, -1]]
    assert drawn.lock_zones().tolist() == [[0, 0, -1, 1, -1]]
    assert drawn.door_rooms() == [(-1, -1)]
    assert drawn.room_grid.tolist() == [[-1] * 5]
    assert drawn.check()["verdict"] == "playable"
    with pytest.raises(BadInputError):
        drawn.distances((5, 0))

    keyless = undercroft.read_map(json.dumps(drawing | {"markers": []}))
    assert keyless.check()["verdict"] == "exit_out_of_reach"


@pytest.mark.parametrize("kind", undercroft.formats(), ids=lambda kind: kind.name)
def test_files_are_those_of_the_program(program, crypt, tmp_path, kind):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    ours.mkdir()
    theirs.mkdir()
    name = f"höhle.{kind.extensions[0]}"
    crypt.save(ours / name, kind.name)
    program(*CRYPT, "--format", kind.name, "-o", theirs / name)
    expected = {path.name: path.read_bytes() for path in theirs.iterdir()}
    assert {path.name: path.read_bytes() for path in ours.iterdir()} == expected
    assert dict(crypt.export(kind.name, name="höhle")) == expected


def test_bad_exports_name_the_cause(crypt, tmp_path):
    with pytest.raises(BadInputError, match="png"):
        crypt.export("pngs")
    with pytest.raises(BadInputError) as raised:
        crypt.export("png", tile_size=0)
    assert raised.value.path == "tile_size"
    (tmp_path / "file").touch()
    with pytest.raises(WriteFailedError, match="file"):
        crypt.save(tmp_path / "file" / "map.png")


def test_a_files_name_is_not_read_as_a_map(crypt, tmp_path):
    for name in ("map.json", "map", b"map.txt", "maps/1.json"):
        with pytest.raises(BadInputError, match="a name"):
            undercroft.read_map(name)
    with pytest.raises(BadInputError, match="text is needed"):
        undercroft.read_map(tmp_path)
    assert undercroft.read_map("<.k.>").width == 5
    crypt.save(tmp_path / "map.json")
    assert undercroft.load_map(str(tmp_path / "map.json")) == crypt


def test_options_take_paths(crypt):
    ids = {"floor_id": 0, "wall_id": 1}
    assert b'"art/a.tsx"' in crypt.export("tmx", tileset=Path("art", "a.tsx"), **ids)[0].bytes


def test_a_caller_cannot_change_the_statistics(crypt):
    crypt.stats.clear()
    assert crypt.stats["rooms"] == len(crypt.rooms)


def test_notebooks_get_a_picture_that_fits():
    for side, pixels in [(20, 320), (200, 800), (900, 900)]:
        png = undercroft.generate({"width": side, "height": side}, 1)._repr_png_()
        assert (png[1:4], int.from_bytes(png[16:20], "big")) == (b"PNG", pixels)


def test_dungeons_and_errors_can_go_to_another_process(crypt):
    assert {pickle.loads(pickle.dumps(crypt)), crypt} == {crypt}
    assert crypt != undercroft.generate("crypt", 8)
    for kind in (BadInputError, WriteFailedError):
        error = pickle.loads(pickle.dumps(kind("width: too wide", "width")))
        assert (type(error), str(error), error.path) == (kind, "width: too wide", "width")
