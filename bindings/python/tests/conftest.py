"""The tests run against the installed package, with the `undercroft` program on PATH."""

import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[3]


@pytest.fixture
def program():
    """Runs the command line, and gives what it prints."""
    return lambda *words: subprocess.check_output(["undercroft", *map(str, words)])
