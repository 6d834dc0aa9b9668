"""Times one thing at a time: our library, a peer, the npm package or the program."""

import importlib.util
import json
import resource
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SECONDS = 0.3  # The least that one timing runs for.

Size = tuple[int, int]


def output(*command: object, stdin: str = "") -> str:
    arguments = [str(word) for word in command]
    return subprocess.run(
        arguments, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def native(measure: str, recipe: str, size: Size) -> dict[str, float]:
    """The fields of one Google Benchmark result; times are in microseconds."""
    report = output(
        ROOT / "build/bench/bench",
        f"--benchmark_filter=^{measure}/{recipe}/{size[0]}x{size[1]}$",
        f"--benchmark_min_time={SECONDS}",
        "--benchmark_format=json",
    )
    result: dict[str, float] = json.loads(report)["benchmarks"][0]
    return result


def spread(recipes: list[dict[str, object]]) -> tuple[float, float]:
    """The median and the 99th percentile, in microseconds, of 100 maps of each recipe."""
    command = ROOT / "build/bench/bench", "--benchmark_format=json", "--given"
    result = json.loads(output(*command, stdin=json.dumps(recipes)))["benchmarks"][0]
    return result["median"], result["p99"]


def ours(recipe: str, size: Size, measure: str = "whole") -> float:
    return native(measure, recipe, size)["real_time"]


def rot_js(generator: str, size: Size) -> float:
    return float(output("node", ROOT / "bench/rot.mjs", generator, *size, SECONDS))


def javascript_query(side: str, query: str, size: Size) -> float:
    return float(output("node", ROOT / "bench/turns.mjs", side, query, *size, SECONDS))


def python_generator(path: str, function: str, size: Size) -> float:
    spec = importlib.util.spec_from_file_location("dungeon_gen", path)
    if spec is None or spec.loader is None:
        sys.exit(f"{path} is not a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    start = time.perf_counter()
    maps = 0
    while time.perf_counter() - start < SECONDS:
        getattr(module, function)(*size, seed=maps)
        maps += 1
    return (time.perf_counter() - start) * 1e6 / maps


def wasm(name: str, size: Size) -> float:
    listed = json.loads((ROOT / "bench/recipes.json").read_text())
    recipe = listed.get(name) or json.loads((ROOT / f"presets/{name}.json").read_text())
    request = {"recipe": recipe | {"width": size[0], "height": size[1]}, "seconds": SECONDS}
    return float(output("node", ROOT / "bindings/js/bench.mjs", stdin=json.dumps(request)))


def program(*arguments: object, folder: str = ".") -> tuple[float, int]:
    """Seconds on the clock and the peak resident bytes of one run of `undercroft`."""
    # A child of this process would start with Python's own peak.
    command = ("time", "-f", "%M", ROOT / "build/undercroft", *arguments)
    start = time.perf_counter()
    run = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        cwd=folder,
        check=False,
    )
    if run.returncode != 0:
        sys.exit(run.stderr.decode())
    return time.perf_counter() - start, int(run.stderr.split()[-1]) * 1024


def cpu_seconds(checkout: Path, arguments: list[str], status: int) -> float:
    """User and system time of one run of a checkout's program, which must exit with `status`."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [str(checkout / "build/undercroft"), *arguments]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if run.returncode != status:
        sys.exit(f"{arguments[0]} exited with {run.returncode}: {run.stderr.decode()}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
