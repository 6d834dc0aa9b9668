"""Endless worlds."""

import numpy as np
import pytest

import undercroft


def test_chunks_meet_and_are_joined() -> None:
    world = undercroft.complete_recipe("underworld")
    west, east = (undercroft.generate(world | {"chunk": [x, 2]}, 7) for x in (-1, 0))
    assert west.chunk is not None
    assert west.chunk.origin == (-64, 128)
    assert {opening.side for opening in west.chunk.openings} == {"north", "east", "south", "west"}
    joined = undercroft.join_chunks([east, west])
    assert np.array_equal(joined.tiles, np.hstack([west.tiles, east.tiles]))
    assert joined.chunk is None
    with pytest.raises(undercroft.BadInputError, match="twice"):
        undercroft.join_chunks([west, west])
