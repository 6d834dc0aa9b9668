"""Recipes with floors, and the stock pass."""

import json
from pathlib import Path
from typing import Any

import undercroft

TOMB: dict[str, Any] = {
    "width": 40,
    "height": 30,
    "layout": {"kind": "halls"},
    "passes": [{"kind": "locks", "count": 0, "carried": [{"tag": "skull"}]}],
    "floors": [{}, {"layout": {"density": 0.7}}],
}


def test_an_adventure_gives_all_its_floors_and_any_one_alone() -> None:
    floors = undercroft.generate_floors(TOMB, 7)
    assert [floor.is_last_floor for floor in floors] == [False, True]
    assert undercroft.generate(TOMB | {"depth": 1}, 7) == floors[1]
    assert undercroft.generate_floors({}, 7) == [undercroft.generate({}, 7)]


def test_floors_share_a_random_seed() -> None:
    floors = undercroft.generate_floors("adventure")
    assert len({(floor.seed, floor.title) for floor in floors}) == 1
    assert undercroft.check_floors(floors)["passed"]


def test_a_list_of_floors_is_checked_with_its_stairs_and_keys() -> None:
    floors = undercroft.generate_floors(TOMB, 7)
    carried = undercroft.check_floors(floors)["carried"]
    assert carried == [{"tag": "skull", "key_depth": 0, "lock_depth": 1}]
    assert undercroft.check_floors(reversed(floors))["verdict"] == "stairs_do_not_meet"
    assert not undercroft.check_floors(floors[1:])["passed"]
    assert undercroft.check_floors(floors[1:], keys=["skull"])["passed"]


def test_tables_come_from_beside_the_recipe(tmp_path: Path) -> None:
    (tmp_path / "tables.csv").write_text("Table;Text\ntitle;Tomb {1d1}\n", encoding="utf-8-sig")
    recipe = tmp_path / "recipe.json"
    recipe.write_text(json.dumps({"passes": [{"kind": "stock", "file": "tables.csv"}]}))
    assert undercroft.generate(recipe, 1).title == "Tomb 1"
