import json
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import undercroft
from undercroft import BadInputError, UnsatisfiableError

# Its searches take far longer than any test waits.
SLOW = {"width": 1024, "height": 1024, "layout": {"kind": "classic"}}


@pytest.mark.parametrize("seed", [7, -(2**63), 2**63 - 1, "dragon", "Höhle", "12", np.int64(5)])
def test_seeds_mean_what_they_do_on_the_command_line(program, seed):
    made = undercroft.generate("crypt", seed)
    printed = program("generate", "--preset", "crypt", f"--seed={seed}", "--format", "checksum")
    assert printed.decode().split() == [str(made.seed), made.checksum]


def test_a_missing_seed_is_the_recipes_own_or_a_random_one():
    assert undercroft.generate({"seed": 9}).seed == 9
    assert undercroft.generate({"seed": 9}, 0).seed == 0
    made = [undercroft.generate() for _ in range(5)]
    assert len({dungeon.seed for dungeon in made}) > 1
    assert undercroft.generate(made[0].recipe) == made[0]


@pytest.mark.parametrize("seed", [2**63, -(2**63) - 1, 1.0, "", "9" * 20, b"7", "\ud800"])
def test_bad_seeds_are_refused(seed):
    with pytest.raises(BadInputError) as raised:
        undercroft.generate({}, seed)
    assert raised.value.path == "seed"


@pytest.mark.parametrize(
    ("recipe", "path", "words"),
    [
        ({"layout": {"kind": "caves", "density": 1.5}}, "layout.density", "1.5"),
        ({"widht": 30}, "widht", "width"),
        ({"width": 10**30}, "width", "8192"),
        ({"width": float("nan")}, "", "cannot be read"),
        ({"width": {1, 2}}, "", "no form in JSON"),
        ("crypts", "preset", "crypt"),
        ("crypt.json", "preset", "load_recipe"),
        (80, "", "a recipe is"),
    ],
)
def test_bad_recipes_name_the_cause(recipe, path, words):
    with pytest.raises(BadInputError, match=words) as raised:
        undercroft.generate(recipe, 1)
    assert raised.value.path == path
    assert isinstance(raised.value, ValueError)


def test_recipes_take_numpy_values_and_are_read_afresh():
    recipe = {"width": np.int32(30), "layout": {"kind": "caves", "density": np.float32(0.75)}}
    assert undercroft.generate(recipe, 1).width == 30
    recipe["width"] = 31
    assert undercroft.generate(recipe, 1).width == 31


def test_a_recipe_file_finds_its_drawings(tmp_path):
    (tmp_path / "cell.txt").write_text("##+##\n#...#\n#...#\n#####\n")
    recipe = {"layout": {"kind": "halls", "prefabs": [{"name": "cell", "file": "cell.txt"}]}}
    path = tmp_path / "höhle.json"
    path.write_text(json.dumps(recipe, indent=1), encoding="utf-8-sig", newline="\r\n")
    assert "cell" in [room.name for room in undercroft.generate(path, 1).rooms]
    assert undercroft.load_recipe(str(path))["layout"]["prefabs"][0]["rows"][0] == "##+##"
    with pytest.raises(BadInputError, match="absent"):
        undercroft.generate(tmp_path / "absent.json", 1)


def test_the_library_describes_itself(program):
    assert undercroft.schema() == json.loads(program("schema"))
    assert "grid" in undercroft.schema("map")["properties"]
    assert "style" in undercroft.schema("export")["properties"]
    assert undercroft.__version__ in program("--version").decode()
    assert "crypt" in [preset.name for preset in undercroft.presets()]
    for preset in undercroft.presets():
        complete = undercroft.complete_recipe(preset.name)
        assert complete == undercroft.read_recipe(json.dumps(preset.recipe))


def test_a_job_keeps_to_its_budget():
    job = undercroft.begin("crypt", 7)
    with pytest.raises(BadInputError, match="pending"):
        job.take()
    with pytest.raises(BadInputError, match="negative"):
        job.step(-1)
    steps = 1
    while job.step(100) == "pending":
        assert job.work_done <= 100 * steps
        steps += 1
    assert steps > 10
    assert (job.status, job.stage) == ("ready", "complete")
    assert job.take() == undercroft.generate("crypt", 7)


def test_a_failed_job_keeps_its_error():
    job = undercroft.begin({"require": ["rooms>=900"]}, 1)
    for call in (lambda: job.step(None), job.step, job.take):
        with pytest.raises(UnsatisfiableError, match="rooms"):
            call()
    assert job.status == "failed"


def test_a_cancelled_job_has_no_dungeon():
    job = undercroft.begin("crypt", 7)
    job.step(10)
    job.cancel()
    assert job.step() == "cancelled"
    with pytest.raises(BadInputError, match="cancelled"):
        job.take()


def test_threads_get_the_same_maps():
    def checksum(seed):
        return undercroft.generate("crypt", seed).checksum

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(checksum, range(60))) == list(map(checksum, range(60)))


def test_other_threads_run_during_generation():
    # With this interval the other thread runs only if this one gives the GIL up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    try:
        other.start()
        go.set()
        for seed in range(1000):
            undercroft.generate({"width": 1000, "height": 1000}, seed)
            if ran.is_set():
                break
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_signal_interrupts_a_long_step():
    job = undercroft.begin(SLOW, 1)
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            job.step(None)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert job.work_done > 0
    assert job.step(10) == "pending"
