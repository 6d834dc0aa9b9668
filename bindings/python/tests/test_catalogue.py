import json

import pytest

import undercroft


def outcome(case, work):
    job = undercroft.begin(case["recipe"], case["seed"])
    try:
        while job.step(work) == "pending":
            pass
    except undercroft.UnsatisfiableError:
        return "unsatisfiable"
    return job.take().checksum


@pytest.mark.parametrize("work", [None, 777])
def test_every_case_gives_its_checksum(root, work):
    lines = (root / "tests/catalogue/catalogue.jsonl").read_text("utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    assert len(cases) > 100
    assert [case for case in cases if outcome(case, work) != case["checksum"]] == []


def test_saved_maps_open_and_are_made_again(root):
    saved = sorted(root.glob("tests/fixtures/*/*.map.json"))
    assert saved
    for path in saved:
        assert undercroft.load_map(path) == undercroft.generate(path), path
