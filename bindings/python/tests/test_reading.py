"""Maps from other tools, and the options to read them with."""

from pathlib import Path

import pytest

import undercroft
from undercroft import BadInputError, UndercroftWarning

TILESET = """<tileset name="art" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<tile id="1">
<properties>
<property name="collides" type="bool" value="true"/>
</properties>
</tile>
</tileset>"""
TILED = """<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="art/walls.tsx"/>
<layer name="All" width="4" height="1">
<data encoding="csv">2,1,1,2</data>
</layer>
</map>"""


def test_a_legend_says_what_a_letter_or_a_number_is() -> None:
    with pytest.warns(UndercroftWarning, match="guessed"):
        undercroft.read_map("#<T>#")
    wood = undercroft.read_map("#<T>#", legend={"T": {"tile": "obstacle"}})
    assert wood.tiles.tolist() == [[1, 0, 3, 0, 1]]
    sheet = undercroft.read_map("7,8", legend={7: {"tile": "wall"}, 8: {"tile": "floor"}})
    assert sheet.tiles.tolist() == [[1, 0]]


def test_endpoints_are_found_unless_that_is_refused() -> None:
    assert undercroft.read_map("1,0,0,1").entrance is not None
    assert undercroft.read_map("1,0,0,1", infer="never").entrance is None


def test_a_tiled_map_takes_its_tileset_from_memory_or_from_disk(tmp_path: Path) -> None:
    in_memory = undercroft.read_map(TILED, files={"walls.tsx": TILESET})
    assert in_memory.tiles.tolist() == [[1, 0, 0, 1]]
    with pytest.raises(BadInputError, match=r"walls\.tsx"):
        undercroft.read_map(TILED)
    (tmp_path / "art").mkdir()
    (tmp_path / "art/walls.tsx").write_text(TILESET)
    (tmp_path / "level.tmx").write_text(TILED)
    assert undercroft.load_map(tmp_path / "level.tmx") == in_memory


def test_a_recipe_takes_its_drawings_from_memory():
    text = '{"layout": {"kind": "halls", "prefabs": [{"file": "cell.txt"}]}}'
    recipe = undercroft.read_recipe(text, files={"cell.txt": "#+#\n#.#\n###"})
    assert recipe["layout"]["prefabs"][0]["rows"] == ["#+#", "#.#", "###"]
