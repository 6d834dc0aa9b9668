"""Compares the instructions that release 1.0's recipes take today with what they took then.

The exit status is 1 if a recipe takes over 5% more, or makes another map.
"""

import json
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import release
from timers import ROOT, output

LIMIT = 1.05
SIZES = {(80, 50): 20, (256, 256): 2}  # And the number of maps of each.


class Case(NamedTuple):
    name: str
    recipe: dict[str, Any]
    seed: str
    maps: int


class Count(NamedTuple):
    instructions: int
    checksum: str


def cases_of(released: Path) -> tuple[list[Case], list[Case]]:
    """The layouts and presets at each size, and the lines of the release's seed catalogue."""
    named = json.loads((released / "bench/recipes.json").read_text())
    for path in sorted(released.glob("presets/*.json")):
        named[path.stem] = json.loads(path.read_text())
    sized = [
        Case(
            f"`{name}` at {width}x{height}", recipe | {"width": width, "height": height}, "1", maps
        )
        for name, recipe in named.items()
        for (width, height), maps in SIZES.items()
    ]
    lines = (released / "tests/catalogue/catalogue.jsonl").read_text().splitlines()
    listed = []
    for number, entry in enumerate(map(json.loads, lines), 1):
        recipe = named[entry["recipe"]] if isinstance(entry["recipe"], str) else entry["recipe"]
        listed.append(Case(f"Catalogue, line {number}", recipe, entry["seed"], 1))
    return sized, listed


def counts(checkout: Path, cases: list[Case]) -> list[Count]:
    lines = "".join(f"{case.seed}\t{case.maps}\t{json.dumps(case.recipe)}\n" for case in cases)
    libraries = ("src/io/libundercroft_io.a", "src/libundercroft_core.a")
    with tempfile.TemporaryDirectory() as folder:
        program, dumps = f"{folder}/counted", f"{folder}/dump"
        inputs = [ROOT / "bench/counted.cpp", *(checkout / "build" / name for name in libraries)]
        output("c++", "-std=c++20", "-O2", f"-I{checkout}/include", *inputs, "-o", program)
        callgrind = ("valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={dumps}")
        found = []
        for number, checksum in enumerate(output(*callgrind, program, stdin=lines).split(), 1):
            dump = Path(f"{dumps}.{number}").read_text()
            found.append(Count(int(re.findall(r"^totals: (\d+)", dump, re.M)[0]), checksum))
        return found


def main() -> None:
    released = release.checkout()
    sized, listed = cases_of(released)
    cases = sized + listed
    with ThreadPoolExecutor() as pool:
        before, after = pool.map(counts, (released, ROOT), (cases, cases))

    print("| Recipe | Instructions a map, 1.0 | Today | Ratio |\n| --- | --: | --: | --: |")
    faults = 0
    for case, old, new in zip(cases, before, after, strict=True):
        ratio = new.instructions / old.instructions
        fault = " (another map)" if new.checksum != old.checksum else " (slower)" * (ratio > LIMIT)
        faults += bool(fault)
        if fault or case in sized:
            each = (f"{count.instructions // case.maps:,}" for count in (old, new))
            print(f"| {case.name} | {' | '.join(each)} | {ratio:.3f}×{fault} |")
    print(f"\n{faults} of {len(cases)} cases are over {LIMIT}× or make another map.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
