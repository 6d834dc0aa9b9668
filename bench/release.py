"""Release 1.0, built beside today's code to compare with."""

import os
import subprocess
import sys
from pathlib import Path

from timers import ROOT

COMMIT = "183b3da"


def checkout() -> Path:
    """The built copy that the variable RELEASE names, or else one made from git's history."""
    if given := os.environ.get("RELEASE"):
        return Path(given).resolve()
    folder = ROOT / "build" / f"release-{COMMIT}"
    if not (folder / "Makefile").exists():
        archive = subprocess.run(
            ["git", "-C", ROOT, "archive", COMMIT], stdout=subprocess.PIPE, check=False
        )
        if archive.returncode != 0:
            sys.exit(f"This clone lacks the commit {COMMIT}. Try `git fetch --unshallow`.")
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
    subprocess.run(["make", "-C", folder, "build"], stdout=sys.stderr, check=True)
    return folder
