"""Prints the tables of docs/benchmarks.md, and then which of our targets they miss.

Name sections as arguments to print only those.
"""

import json
import math
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import release
import timers
from timers import Size, native, ours

ROUNDS = 5
SMALL, MEDIUM, LARGE, HUGE = (80, 50), (256, 256), (512, 512), (4096, 4096)
ADVENTURE = json.loads((timers.ROOT / "presets/adventure.json").read_text())
# An adventure is timed at its own size alone.
OWN_SIZE = {"adventure"}
PRESETS = sorted({path.stem for path in (timers.ROOT / "presets").glob("*.json")} - OWN_SIZE)
SPECIFIED = ["rooms", "caves", "maze"]
FLOWS = ["arsenal", "catacombs", "stronghold"]  # They do not grow with the map.
FILLING = [preset for preset in PRESETS if preset not in FLOWS]
SCALABLE = [*SPECIFIED, "halls", "dressed", "classic-rooms", "classic-cave", *FILLING]
FURNISHED = ["dressed", "flooded", "forge"]
READ_BACK = ["ascii", "csv", "tmx", "tmj", "ldtk"]
FORMATS = [*READ_BACK, "glb", "svg", "png", "uvtt", "foundry", "html", "md", "dot", "mermaid"]

missed: list[str] = []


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


def at_least(what: str, value: float, target: float, unit: str = "×") -> str:
    if value < target:
        missed.append(f"{what}: {figure(value)}{unit}, under {target:,}{unit}")
    return figure(value) + unit


def at_most(what: str, value: float, target: float, unit: str = "×") -> str:
    if value > target:
        missed.append(f"{what}: {figure(value)}{unit}, over {target:,}{unit}")
    return figure(value) + unit


def peers() -> None:
    rivals: list[tuple[str, str, Callable[[Size], float], tuple[int, int]]] = [
        ("rooms", "libtcod", partial(ours, "rooms", measure="libtcod"), (12, 20)),
        ("caves", "rot-js Cellular", partial(timers.rot_js, "Cellular"), (250, 3000)),
        ("maze", "rot-js EllerMaze", partial(timers.rot_js, "EllerMaze"), (4, 3)),
        ("halls", "rot-js Digger", partial(timers.rot_js, "Digger"), (30, 200)),
    ]
    if path := os.environ.get("PYTHON_GENERATOR"):
        python = partial(timers.python_generator, path)
        rivals += [
            ("classic", "Python", partial(python, "generate_dungeon"), (130, 170)),
            ("classic-cave", "Python", partial(python, "cellular_automata_cave"), (700, 900)),
        ]
    else:
        print("\nSet PYTHON_GENERATOR to a dungeon_gen.py to compare the classic layouts.")
    table("Recipe and peer", "Size", "Ours, µs", "Theirs, µs", "Speed-up")
    for recipe, rival, timing, targets in rivals:
        for size, target in zip((SMALL, MEDIUM), targets, strict=True):
            we, they = fastest(partial(ours, recipe, size), partial(timing, size))
            names = f"`{recipe}`, {rival}", f"{size[0]}x{size[1]}"
            row(*names, figure(we), figure(they), at_least(" at ".join(names), they / we, target))


def presets() -> None:
    crypt, halls = fastest(partial(ours, "crypt", SMALL), partial(ours, "halls", SMALL))
    cost = at_most("`crypt` against `halls`", crypt / halls, 3)
    print(f"\n`crypt` costs {cost} what `halls` does.")
    dressed, crypt = fastest(partial(ours, "dressed", SMALL), partial(ours, "crypt", SMALL))
    cost = at_most("`halls` with every pass against `crypt`", dressed / crypt, 4)
    print(f"\n`halls` with every pass costs {cost} what `crypt` does.")
    table("At 80x50", "Native, µs", "WebAssembly, µs", "Ratio")
    for recipe in [*SPECIFIED, "halls", *PRESETS]:
        here, there = fastest(partial(ours, recipe, SMALL), partial(timers.wasm, recipe, SMALL))
        ratio = at_most(f"`{recipe}` as WebAssembly", there / here, 2)
        row(f"`{recipe}`", figure(here), figure(there), ratio)


def growth() -> None:
    table("Recipe", "ns a tile, 512²", "4096²", "Growth", "Bytes a tile")
    for recipe in SCALABLE:
        large, huge = fastest(partial(ours, recipe, LARGE), partial(ours, recipe, HUGE))
        large, huge = 1000 * large / LARGE[0] ** 2, 1000 * huge / HUGE[0] ** 2
        memory = native("memory", recipe, HUGE)["bytes_per_tile"]
        limit = 8 if recipe in SPECIFIED else 24 if recipe in FURNISHED else 16
        peak = at_most(f"Bytes a tile of `{recipe}`", memory, limit, "")
        ratio = at_most(f"Growth of `{recipe}`", huge / large, 3)
        row(f"`{recipe}`", figure(large), figure(huge), ratio, peak)


def stepping() -> None:
    table("Recipe", "Total", "Median step, µs", "99th percentile, 512²", "4096²", "Median at 4096²")
    for recipe in SCALABLE:
        timing = partial(ours, recipe, LARGE)
        whole, stepped = fastest(timing, partial(timing, "stepped"))
        large, huge = native("steps", recipe, LARGE), native("steps", recipe, HUGE)
        row(
            f"`{recipe}`",
            at_most(f"Stepping `{recipe}`", stepped / whole, 1.1),
            figure(large["median"]),
            at_most(f"Slow steps of `{recipe}` at 512²", large["p99"] / large["median"], 5),
            at_most(f"Slow steps of `{recipe}` at 4096²", huge["p99"] / huge["median"], 5),
            at_most(f"Median step of `{recipe}` at 4096²", huge["median"] / large["median"], 4),
        )


def flow_recipe(rooms: int, links: list[list[int]]) -> dict[str, object]:
    """On a 3:2 map of 200 tiles a room plus 800."""
    height = math.isqrt((200 * rooms + 800) * 2 // 3)
    layout = {
        "kind": "flow",
        "rooms": [{"id": str(room)} for room in range(rooms)],
        "links": [{"from": str(one), "to": str(other)} for one, other in links],
    }
    return {"width": height * 3 // 2, "height": height, "layout": layout}


def flows() -> None:
    crypt, cycles = fastest(partial(ours, "crypt", SMALL), partial(ours, "cycles", SMALL))
    table("At 80x50", "µs", "In `crypt`s")
    row("`cycles`, 20 rooms", figure(cycles), at_most("`cycles`", cycles / crypt, 8))
    path = os.environ.get("GRAPHS")
    if not path:
        print("\nSet GRAPHS to a file of graphs to time `flow`.")
        return
    with open(path, encoding="utf-8") as file:
        graphs = json.load(file).values()
    table("`flow` on", "Graphs", "Median, µs", "In `crypt`s", "99th percentile, µs", "In `crypt`s")
    public = [graph for graph in graphs if graph["source"] != "ours"]
    large = [graph for graph in graphs if graph["nodes"] >= 100]
    for what, chosen, targets in (
        ("Other projects' graphs", public, (4, 30)),
        ("Graphs of 100 rooms or more", large, (400, math.inf)),
    ):
        if not chosen:
            continue
        times = timers.spread([flow_recipe(graph["nodes"], graph["edges"]) for graph in chosen])
        cells: list[str] = []
        for name, time, target in zip(("median", "99th percentile"), times, targets, strict=True):
            cells += figure(time), at_most(f"{what}, {name}", time / crypt, target)
        row(what, str(len(chosen)), *cells)


def chunks() -> None:
    table("A chunk of 64x64", "At (1, 0), µs", "Two thousand million away", "In `crypt`s")
    caves = {"layout": {"kind": "caves"}}
    world = json.loads((timers.ROOT / "presets/underworld.json").read_text())
    others = {name: {"layout": {"kind": name}} for name in ("halls", "maze")}
    for name, recipe in ({"caves": caves} | others | {"underworld": world}).items():

        def timing(x: int, y: int, recipe: dict[str, object] = recipe) -> float:
            return timers.spread([recipe | {"width": 64, "height": 64, "chunk": [x, y]}] * 10)[0]

        far = 2_000_000_000
        times = fastest(
            partial(ours, "crypt", SMALL), partial(timing, 1, 0), partial(timing, far, -far)
        )
        ratio = at_most(
            "A chunk of `caves`", max(times[1:]) / times[0], 1 if name == "caves" else math.inf
        )
        row(f"`{name}`", figure(times[1]), figure(times[2]), ratio)


def turns() -> None:
    queries = {
        "short-path": "A path of three steps",
        "long-path": "From the entrance to the exit",
        "field": "A distance field of the whole map",
        "view": "A field of view of radius 10",
    }
    table("On `crypt`", "Size", "C++, µs", "libtcod", "Speed-up", "JS, µs", "rot-js", "Speed-up")
    for query, what in queries.items():
        for size in (SMALL, MEDIUM):
            times = fastest(
                *(partial(ours, "crypt", size, name) for name in (query, f"libtcod-{query}")),
                *(partial(timers.javascript_query, side, query, size) for side in ("ours", "rot")),
            )
            cells: list[str] = []
            for peer, (we, they) in (("libtcod", times[:2]), ("rot-js", times[2:])):
                cells += figure(we), figure(they), at_least(f"{what}, {peer}", they / we, 1)
            row(what, f"{size[0]}x{size[1]}", *cells)
    table("At 4096²", "µs", "In `crypt`s of 80x50")
    for query in ("short-path", "view"):
        crypt, time = ours("crypt", SMALL), ours("crypt", HUGE, query)
        row(queries[query], figure(time), at_most(queries[query], time / crypt, 0.05))


def formats() -> None:
    table("`crypt` at 4096²", "MB/s")
    for name in ("json", "tmx", "csv"):
        rate = native(name, "crypt", HUGE)["bytes_per_second"] / 1e6
        row(f"`{name}`", at_least(f"MB/s of `{name}`", rate, 100, ""))


def booklet() -> None:
    size = ADVENTURE["width"], ADVENTURE["height"]
    html, pngs = fastest(*(partial(ours, "adventure", size, name) for name in ("booklet", "inked")))
    table("Three floors of `adventure`", "Booklet, ms", "Inked PNGs, ms", "Ratio")
    ratio = at_most("A booklet against inked PNGs", html / pngs, 1)
    row("Written to memory", figure(html / 1000), figure(pngs / 1000), ratio)


def readers() -> None:
    table("Reading `crypt`", "MB/s at 512²", "At 4096²", "Time per tile, 4096² against 512²")
    for name in ("tmx", "tmj", "csv", "ldtk", "json"):
        runs = [native(f"read-{name}", "crypt", size) for size in (LARGE, HUGE)]
        target = 50 if name in ("tmx", "tmj", "csv") else 0
        what = f"Reading `{name}`"
        rates = (at_least(what, run["bytes_per_second"] / 1e6, target, " MB/s") for run in runs)
        slowing = runs[1]["cpu_time"] / runs[0]["cpu_time"] / (HUGE[0] / LARGE[0]) ** 2
        row(f"`{name}`", *rates, at_most(f"{what}, time per tile", slowing, 3))


def batch() -> None:
    maps = 5000

    def timing(jobs: int) -> float:
        flags = f"--preset crypt --size 80x50 --format checksum --seeds 1..{maps} --jobs {jobs}"
        return timers.program("batch", *flags.split())[0] * 1e6 / maps

    library, one, two = fastest(partial(ours, "crypt", SMALL), lambda: timing(1), lambda: timing(2))
    table("`batch` of `crypt`", "Ratio")
    for what, ratio, target in (
        ("One thread's rate, against the library's", library / one, 0.8),
        ("Two threads against one", one / two, 1.8),
    ):
        row(what, at_least(what, ratio, target))


def tenfold() -> None:
    """Each run may read the files of those before it."""
    made = "generate --size 800x500 --seed 1 --preset"
    runs = [(f"`{preset}` as `json`", f"{made} {preset} -o {preset}.json") for preset in PRESETS]
    # The default tiles of a tabletop's picture are past the limit at this size.
    flags = {"uvtt": "--tile-size 10", "foundry": "--tile-size 10"}
    runs += [
        (f"`crypt` as `{name}`", f"{made} crypt --format {name} {flags.get(name, '')} -o a.{name}")
        for name in FORMATS
    ]
    tileset = "--tileset art.png --tileset-columns 7 --tileset-rows 8 --floor-id 50 --wall-id 0"
    floors = " ".join(f"floor-{depth}.json" for depth in range(3))
    runs += [
        ("`crypt` with autotiles", f"{made} crypt {tileset} --wangset blob-7x7 -o art.tmx"),
        ("`adventure` as `html`, at 400x320", "generate tall.json --seed 1 -o book.html"),
        ("Its floors as `json`", "generate tall.json --seed 1 -o floor-{depth}.json"),
        ("`check` of those floors", f"check {floors}"),
        *((f"`check` of `{name}`", f"check a.{name}") for name in READ_BACK),
        ("`reroll` of half of `crypt`", "reroll crypt.json --area 0,0,400,500 --seed 1 -o b.json"),
        ("`reroll` of three rooms", "reroll crypt.json --rooms 5-7 --seed 1 -o b.json"),
        ("The layout `map` with four passes", "generate dressed.json --seed 1 -o b.json"),
        ("100 chunks of `underworld`", "generate --preset underworld --chunks 0,0..9,9 -o b.json"),
    ]
    passes = [{"kind": kind} for kind in ("terrain", "doors", "locks", "furnish")]
    uncounted = {"layout": {"kind": "halls"}, "floors": [{}] * len(ADVENTURE["floors"])}
    recipes = {
        "tall.json": ADVENTURE | uncounted | {"width": 400, "height": 320},
        "dressed.json": {"layout": {"kind": "map", "file": "a.csv"}, "passes": passes},
    }
    table("At 800x500", "Seconds", "Peak MB", "File, MB")
    with tempfile.TemporaryDirectory() as folder:
        for name, recipe in recipes.items():
            Path(folder, name).write_text(json.dumps(recipe))
        for what, command in runs:
            words = command.split()
            seconds, peak = timers.program(*words, folder=folder)
            written = Path(folder, words[-1].format(depth=0))
            size = figure(written.stat().st_size / 1e6) if "-o" in words else ""
            row(what, f"{seconds:.2f}", figure(peak / 1e6), size)


def waits() -> None:
    """The slowest things that people ask of the program, against release 1.0's."""
    rows = [{"kind": "monster", "tag": f"kind-{number}", "spacing": 30} for number in range(256)]
    populate = json.dumps({"kind": "populate", "density": 1, "table": rows}, separators=(",", ":"))
    uvtt = "generate --preset crypt --seed 1 --format uvtt --tile-size 100"
    crowded = f"generate --layout halls --seed 1 --set passes.+={populate} --require rooms>=100"
    survey = "survey --preset crypt --seeds 1..20 --require rooms>=100"
    checkouts = release.checkout(), timers.ROOT
    table("Command", "CPU seconds, 1.0", "Today", "Ratio")
    for what, command, status, target in (
        ("`crypt` as `uvtt`, at 100 pixels a tile", uvtt, 0, 0.5),
        ("Failing `rooms>=100` on `halls`, with 256 rows to `populate`", crowded, 1, 0.15),
        ("`survey` of `crypt` with that condition, 20 seeds", survey, 1, 0.5),
    ):
        timings = (partial(timers.cpu_seconds, each, command.split(), status) for each in checkouts)
        before, after = fastest(*timings)
        row(what, figure(before), figure(after), at_most(what, after / before, target))


SECTIONS = {
    section.__name__: section
    for section in (
        peers,
        presets,
        growth,
        stepping,
        flows,
        chunks,
        turns,
        formats,
        booklet,
        readers,
        batch,
        tenfold,
        waits,
    )
}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or SECTIONS:
        if chosen not in SECTIONS:
            sys.exit(f"unknown section '{chosen}': use {', '.join(SECTIONS)}")
        SECTIONS[chosen]()
    print(f"\nTargets missed: {len(missed)}", *missed, sep="\n- ")
