"""Rerolls, and recipes that start from a map."""

import numpy as np
import pytest

import undercroft
from undercroft import BadInputError


def test_a_reroll_changes_only_its_area() -> None:
    before = undercroft.generate("crypt", 7)
    after = undercroft.reroll(before, 1, area=(0, 0, 40, 50))
    assert np.array_equal(after.tiles[:, 40:], before.tiles[:, 40:])
    assert not np.array_equal(after.tiles, before.tiles)
    assert after.check()["verdict"] == "playable"


def test_a_job_makes_the_same_reroll() -> None:
    before = undercroft.generate("keep", 2)
    recipe = undercroft.reroll_recipe(before, rooms=range(3), keep=True)
    job = undercroft.begin(recipe, 5)
    while job.step(5000) == "pending":
        pass
    assert job.take().checksum == undercroft.reroll(before, 5, rooms=[0, 1, 2], keep=True).checksum


def test_a_bad_part_is_named() -> None:
    crypt = undercroft.generate("crypt", 7)
    with pytest.raises(BadInputError, match="an area is"):
        undercroft.reroll(crypt, area=(1, 2, 3))
    with pytest.raises(BadInputError, match="999 is outside"):
        undercroft.reroll(crypt, rooms=[999])


def test_passes_run_on_a_map_of_your_own() -> None:
    layout = {"kind": "map", "map": "#########\n#<.....>#\n#########\n"}
    passes = [{"kind": "populate", "density": 0, "table": [{"kind": "rat", "count": 2}]}]
    dressed = undercroft.generate({"layout": layout, "passes": passes}, 1)
    assert (dressed.width, dressed.height, len(dressed.markers)) == (9, 3, 2)
