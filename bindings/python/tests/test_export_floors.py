"""Several floors in one file."""

import json
from pathlib import Path

import pytest

import undercroft
from undercroft import BadInputError, Dungeon


def stack(count: int) -> list[Dungeon]:
    return [undercroft.generate({"depth": depth}, 7) for depth in range(count)]


def test_one_file_holds_several_floors(tmp_path: Path) -> None:
    floors = stack(3)
    assert len(json.loads(undercroft.export_floors(floors, "ldtk")[0].bytes)["levels"]) == 3
    undercroft.save_floors(iter(floors), tmp_path / "keep.md", scale="1.5m")
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["keep.floor1.svg", "keep.floor2.svg", "keep.floor3.svg", "keep.md"]
    assert "1.5\N{NO-BREAK SPACE}m" in (tmp_path / "keep.floor3.svg").read_text(encoding="utf-8")


def test_floors_that_cannot_be_written_are_refused() -> None:
    with pytest.raises(BadInputError, match="png holds one floor, not 2"):
        undercroft.export_floors(stack(2), "png")
    with pytest.raises(BadInputError, match="none to write"):
        undercroft.export_floors([], "html")
    with pytest.raises(BadInputError, match="expected a list of maps"):
        undercroft.export_floors(["crypt"], "html")  # type: ignore[list-item]
