"""Prints the tables of docs/benchmarks.md. Name sections as arguments to print only those."""

import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial

import timers
from timers import Size, native, ours

ROUNDS = 5
SMALL, MEDIUM, LARGE, HUGE = (80, 50), (256, 256), (512, 512), (4096, 4096)
PRESETS = sorted(path.stem for path in (timers.ROOT / "presets").glob("*.json"))
SPECIFIED = ["rooms", "caves", "maze"]
SCALABLE = [*SPECIFIED, "halls", "classic-rooms", "classic-cave", *PRESETS]


def fastest(*timings: Callable[[], float]) -> list[float]:
    """Takes turns, so that a noisy moment favours no side, and keeps each side's best."""
    rounds = [[timing() for timing in timings] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row("---", *["--:"] * (len(headings) - 1))


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def at_least(value: float, target: float, unit: str = "×") -> str:
    return figure(value) + unit + ("" if value >= target else " (missed)")


def at_most(value: float, target: float, unit: str = "×") -> str:
    return figure(value) + unit + ("" if value <= target else " (missed)")


def peers() -> None:
    rivals: list[tuple[str, str, Callable[[Size], float], tuple[int, int]]] = [
        ("rooms", "libtcod", partial(ours, "rooms", measure="libtcod"), (12, 20)),
        ("caves", "rot-js Cellular", partial(timers.rot_js, "Cellular"), (250, 3000)),
        ("maze", "rot-js EllerMaze", partial(timers.rot_js, "EllerMaze"), (3, 3)),
        ("halls", "rot-js Digger", partial(timers.rot_js, "Digger"), (20, 200)),
    ]
    if path := os.environ.get("PYTHON_GENERATOR"):
        python = partial(timers.python_generator, path)
        rivals += [
            ("classic", "Python", partial(python, "generate_dungeon"), (130, 170)),
            ("classic-cave", "Python", partial(python, "cellular_automata_cave"), (700, 900)),
        ]
    else:
        print("\nSet PYTHON_GENERATOR to a dungeon_gen.py to compare the classic layouts.")
    table("Recipe and peer", "Size", "Ours, µs", "Theirs, µs", "Speed-up", "Target")
    for recipe, rival, timing, targets in rivals:
        for size, target in zip((SMALL, MEDIUM), targets, strict=True):
            we, they = fastest(partial(ours, recipe, size), partial(timing, size))
            cells = figure(we), figure(they), at_least(they / we, target), f"{target:,}×"
            row(f"`{recipe}`, {rival}", f"{size[0]}x{size[1]}", *cells)


def presets() -> None:
    crypt, halls = fastest(partial(ours, "crypt", SMALL), partial(ours, "halls", SMALL))
    print(f"\n`crypt` costs {at_most(crypt / halls, 3)} what `halls` does (target 3×).")
    table("At 80x50", "Native, µs", "WebAssembly, µs", "Ratio (2×)")
    for recipe in [*SPECIFIED, "halls", *PRESETS]:
        here, there = fastest(partial(ours, recipe, SMALL), partial(timers.wasm, recipe, SMALL))
        row(f"`{recipe}`", figure(here), figure(there), at_most(there / here, 2))


def growth() -> None:
    table("Recipe", "ns a tile, 512²", "4096²", "Growth (3×)", "Bytes a tile (8, 16)")
    for recipe in SCALABLE:
        large, huge = fastest(partial(ours, recipe, LARGE), partial(ours, recipe, HUGE))
        large, huge = 1000 * large / LARGE[0] ** 2, 1000 * huge / HUGE[0] ** 2
        memory = native("memory", recipe, HUGE)["bytes_per_tile"]
        peak = at_most(memory, 8 if recipe in SPECIFIED else 16, "")
        row(f"`{recipe}`", figure(large), figure(huge), at_most(huge / large, 3), peak)


def stepping() -> None:
    spread = "99th percentile (5×), 512²"
    table("Recipe", "Total (1.1×)", "Median step, µs", spread, "4096²", "Median at 4096² (4×)")
    for recipe in SCALABLE:
        timing = partial(ours, recipe, LARGE)
        whole, stepped = fastest(timing, partial(timing, "stepped"))
        large, huge = native("steps", recipe, LARGE), native("steps", recipe, HUGE)
        row(
            f"`{recipe}`",
            at_most(stepped / whole, 1.1),
            figure(large["median"]),
            *(at_most(steps["p99"] / steps["median"], 5) for steps in (large, huge)),
            at_most(huge["median"] / large["median"], 4),
        )


def formats() -> None:
    table("`crypt` at 4096²", "MB/s (100)")
    for name in ("json", "tmx", "csv"):
        row(f"`{name}`", at_least(native(name, "crypt", HUGE)["bytes_per_second"] / 1e6, 100, ""))


def batch() -> None:
    maps = 5000

    def timing(jobs: int) -> float:
        flags = f"--preset crypt --size 80x50 --format checksum --seeds 1..{maps} --jobs {jobs}"
        return timers.program("batch", *flags.split())[0] * 1e6 / maps

    library, one, two = fastest(partial(ours, "crypt", SMALL), lambda: timing(1), lambda: timing(2))
    table("`batch` of `crypt`", "Measured", "Target")
    row("One thread's rate, against the library's", at_least(library / one, 0.8), "0.8×")
    row("Two threads against one", at_least(one / two, 1.8), "1.8×")


def tenfold() -> None:
    table("`generate` at 800x500", "Seconds", "Peak MB", "File, MB")
    cases = [(preset, "json") for preset in PRESETS]
    others = ("ascii", "csv", "tmx", "tmj", "ldtk", "glb", "svg", "png", "uvtt")
    cases += [("crypt", name) for name in others]
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "map")
        for preset, name in cases:
            flags = f"--preset {preset} --size 800x500 --seed 1 --format {name}".split()
            if name == "uvtt":
                flags += ["--tile-size", "10"]  # The default is past the limit of a picture.
            seconds, peak = timers.program("generate", *flags, "-o", path)
            sizes = (figure(size / 1e6) for size in (peak, os.path.getsize(path)))
            row(f"`{preset}` as `{name}`", f"{seconds:.2f}", *sizes)


SECTIONS = {
    section.__name__: section
    for section in (peers, presets, growth, stepping, formats, batch, tenfold)
}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or SECTIONS:
        if chosen not in SECTIONS:
            sys.exit(f"unknown section '{chosen}': use {', '.join(SECTIONS)}")
        SECTIONS[chosen]()
