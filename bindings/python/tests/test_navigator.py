from itertools import pairwise

import numpy as np
import pytest

import undercroft as uc


def test_the_walkthrough_is_walked():
    crypt = uc.generate("crypt", 7)
    play = uc.Navigator(crypt)
    assert play.find_path(crypt.entrance, crypt.exit).tiles.shape == (0, 2)
    for start, to in pairwise(crypt.check()["walkthrough"]["route"]):
        assert play.step(start, to)
        for marker in play.at(to).markers:
            if marker.kind == "key":
                play.add_key(marker.tag)
    tiles, costs = play.find_path(crypt.entrance, crypt.exit)
    play.find_path(crypt.exit, crypt.exit)
    assert tuple(tiles[-1]) == crypt.exit
    assert list(costs) == list(range(len(tiles)))
    assert play.at(crypt.entrance).room.role == "start"


def test_with_every_door_open_a_field_is_the_maps_distances():
    keep = uc.generate("keep", 3)
    play = uc.Navigator(keep)
    for door in keep.doors:
        play.set_door(door, uc.DoorState(open=True))
    tiles, costs = play.distance_field([keep.entrance])
    grid = np.full(keep.tiles.shape, -1)
    grid[tiles[:, 1], tiles[:, 0]] = costs
    assert (grid == keep.distances()).all()
    assert play.distance(play.next_step(keep.exit)) == play.distance(keep.exit) - 1
    assert play.distance_field([keep.exit], uc.Travel(max_cost=4)).costs.max() == 4


def test_doors_blocks_and_sight():
    door = uc.Door(2, 0, secret=True, key="red")
    play = uc.Navigator(uc.Dungeon.from_parts([[0, 0, 2, 0]], doors=[door]))
    assert play.at((2, 0)).door_state == uc.DoorState(hidden=True, locked=True)
    assert sorted(play.field_of_view((0, 0)).tolist()) == [[0, 0], [1, 0], [2, 0]]
    assert not play.is_visible((3, 0))
    play.set_door(door, uc.DoorState(locked=True))
    play.add_key("red")
    assert not play.can_step((1, 0), door, uc.Travel(uses_keys=False))
    assert play.step((1, 0), door)
    assert play.line_of_sight((0, 0), (3, 0))
    play.set_blocked((1, 0))
    assert not play.can_step((0, 0), (1, 0))
    with pytest.raises(uc.BadInputError, match=r"to\.x: 4 is outside"):
        play.find_path((0, 0), (4, 0))
