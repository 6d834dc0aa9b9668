"""Print cases.txt: digests of what the Python generator makes.

    PYTHONPATH=FOLDER_OF_DUNGEON_GEN python3 record_cases.py > cases.txt

It takes about two minutes. `digests.hpp` computes the same digests from the library's results.
"""

import importlib
import itertools
import random
from collections.abc import Iterable, Iterator
from typing import Any

generator = importlib.import_module("dungeon_gen")

Case = tuple[Any, ...]  # The columns of a line, up to the digests.

HEADER = """\
# Digests of what dungeon_gen.py makes, from record_cases.py. The columns:
# classic       width height seed min_leaf min_room margin connect_all wall_cost  map tree
# classic-rooms width height seed min_leaf min_room margin connect_all            map tree
# classic-cave  width height seed fill iters wall_threshold                       map parts"""

EDGE_SEEDS = [0, 1, -1, 1337, -1337, 2**31 - 1, 2**31, -(2**31), 2**32 - 1, 2**32, -(2**32)]
EDGE_SEEDS += [2**32 + 1, 2**53 + 1, 2**63 - 2**32, 2**63 - 1, -(2**63) + 1, -(2**63)]


def digest(numbers: Iterable[int]) -> str:
    """64-bit FNV-1a over whole numbers, of which the high half is kept."""
    value = 0xCBF29CE484222325
    for number in numbers:
        value = (value ^ number) * 0x100000001B3 % 2**64
    return f"{value >> 32:08x}"


def corners(rect: Any) -> list[int]:
    return [rect.x, rect.y, rect.w, rect.h]


def map_digest(grid: list[list[int]], rooms: list[Any]) -> str:
    return digest(itertools.chain(*map(corners, rooms), *grid))


def tree_numbers(node: Any) -> Iterator[int]:
    yield from [*corners(node), node.depth, *(corners(node.room) if node.room else [])]
    for half in filter(None, [node.left, node.right]):
        yield from tree_numbers(half)


def dungeon(width: int, height: int, seed: int, *options: int) -> Any:
    """`generate_dungeon`, with the options that it does not pass on to its parts."""
    if options == (8, 4, 1, 1, 8):
        return generator.generate_dungeon(width, height, seed)
    made = generator.generate_bsp_rooms(width, height, seed, *options[:-1])
    stops = [room.center for room in made["rooms"]]
    random.Random(seed).shuffle(stops)
    finder = generator.AStar(made["grid"], options[-1])
    for start, goal in itertools.pairwise(stops):
        generator.carve_astar_corridor(made["grid"], start, goal, made["rooms"], finder)
    return made


def digests(kind: str, width: int, height: int, seed: int, *options: Any) -> list[str]:
    if kind == "classic-cave":
        grid = generator.cellular_automata_cave(width, height, *options, seed)
        tiles = itertools.chain(*generator.connected_components(grid))
        return [map_digest(grid, []), digest(itertools.chain(*tiles))]
    make = dungeon if kind == "classic" else generator.generate_bsp_rooms
    made = make(width, height, seed, *options)
    return [map_digest(made["grid"], made["rooms"]), digest(tree_numbers(made["tree"]))]


def default_cases(pick: random.Random) -> Iterator[Case]:
    kinds: list[Case] = [
        ("classic", 8, 4, 1, 1, 8),
        ("classic-rooms", 8, 4, 1, 1),
        ("classic-cave", 0.45, 4, 5),
    ]
    sizes = [(8, 8), (15, 16), (16, 16), (16, 24), (44, 26), (8, 200), (300, 16), (63, 64)]
    sizes += [(64, 65), (65, 54), (127, 60), (128, 128), (129, 107), (200, 150), (256, 256)]
    for (kind, *options), count in zip(kinds, [250, 40, 60], strict=True):
        for seed in [*EDGE_SEEDS, *range(2, count)]:
            yield (kind, 80, 50, seed, *options)
        for size in sizes:
            yield (kind, *size, pick.randrange(-(2**63), 2**63), *options)
        yield (kind, 44, 26, 1337, *options)


def varied_cases(pick: random.Random) -> Iterator[Case]:
    def size_and_seed() -> Case:
        least = (8, 8) if pick.random() < 0.25 else (80, 50)
        seed = pick.choice([1, -1]) * pick.getrandbits(pick.choice([8, 32, 33, 63]))
        return (pick.randint(least[0], 130), pick.randint(least[1], 80), seed)

    def bsp_options() -> Case:
        min_leaf = pick.choice([4, 4, 5, 6, 7, 8, 8, 10, 13, 25])
        min_room = pick.choice([2, 2, 3, 4, 4, 5, 7, 11])
        return (min_leaf, min_room, pick.choice([0, 0, 1, 1, 2, 3]), pick.randrange(2))

    for _ in range(350):
        wall_cost = pick.choice([1, 2, 3, 4, 6, 7, 8, 14, 15, 50, 999, 1000])
        yield ("classic", *size_and_seed(), *bsp_options(), wall_cost)
    for _ in range(150):
        yield ("classic-rooms", *size_and_seed(), *bsp_options())
    for _ in range(200):
        fill = pick.choice([round(pick.uniform(0.3, 0.75), 3), pick.random()])
        threshold = pick.choice([4, 5, pick.randint(0, 8)])
        yield ("classic-cave", *size_and_seed(), fill, pick.choice([0, 1, 2, 4, 7]), threshold)


def extreme_cases() -> Iterator[Case]:
    for bsp in itertools.product([4, 8192], [2, 48, 8192], [0, 1, 8192], [0, 1]):
        yield ("classic", 80, 50, 5, *bsp, 8)
        yield ("classic-rooms", 80, 50, 5, *bsp)
    for cave in itertools.product([0, 5e-324, 0.5, 1 - 2**-53, 1], [0, 1, 4], [0, 1, 8]):
        yield ("classic-cave", 40, 25, 5, *cave)
    for threshold in (4, 5):
        yield ("classic-cave", 20, 16, 5, 0.45, 1000, threshold)
    yield ("classic", 8192, 16, 5, 8, 13, 1, 0, 1000)
    yield ("classic-rooms", 8192, 17, 5, 4, 2, 0, 1)
    yield ("classic-rooms", 17, 8192, 5, 4, 2, 1, 0)
    yield ("classic-cave", 8192, 8, 5, 0.45, 2, 5)


def telling_cases() -> Iterator[Case]:
    """Each shows a rule that almost no other map depends on."""
    # Seed 1338 first draws this very number, which is not below itself but is below the next.
    for fill in (0.8670475391920119, 0.8670475391920119 + 2**-53):
        yield ("classic-cave", 8, 8, 1338, fill, 0, 5)
    yield ("classic", 80, 50, 325, 4, 2, 1, 0, 3)  # A* tries east before west,
    yield ("classic", 50, 40, 410, 4, 2, 0, 0, 8)  # and south before north.


if __name__ == "__main__":
    print(HEADER)
    chooser = random.Random(1)
    groups = [default_cases(chooser), varied_cases(chooser), extreme_cases(), telling_cases()]
    for case in itertools.chain(*groups):
        print(*case, *digests(*case))
