"""Runs the manual's samples against build/, and checks that its links lead somewhere.

Each page gets an empty folder. In order, a block with a `title` is saved there under that name
(and, if it is JSON, loaded as a recipe), a `cpp` block is compiled and run, and an `sh` block that
starts with `undercroft` is run. `c++` blocks are parts of the library, a header and then its
source, and are only compiled. Samples in other languages are run by their bindings' tests.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
BLOCK = re.compile(r'^```([\w+]+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
COMPILE = (
    f"c++ -std=c++20 -Wall -Wextra -Werror -pthread -I'{ROOT}/include' sample.cpp -o sample "
    f"'{BUILD}/src/io/libundercroft_io.a' '{BUILD}/src/libundercroft_core.a' && ./sample"
)
CHECK_PARTS = (
    f"c++ -std=c++20 -fsyntax-only -I'{ROOT}/include' -I'{ROOT}/src' -include passes/pass.hpp "
    "-x c++ parts.hpp"
)


def command_for(language: str, title: str | None, code: str, folder: Path) -> str | None:
    if title:
        (folder / title).write_text(code)
    if title and language == "json":
        return f"undercroft generate '{title}' --seed 1"
    if language == "cpp":
        (folder / "sample.cpp").write_text(code)
        return COMPILE
    if language == "c++":
        with (folder / "parts.hpp").open("a") as parts:
            parts.write(f"namespace undercroft{'::detail' * bool(parts.tell())} {{\n{code}}}\n")
        return CHECK_PARTS
    return code if language == "sh" and code.startswith("undercroft ") else None


def sample_faults(page: Path) -> list[str]:
    faults = []
    text = page.read_text()
    with tempfile.TemporaryDirectory() as folder:
        for block in BLOCK.finditer(text):
            command = command_for(block[1], block[2], block[3], Path(folder))
            if command is None:
                continue
            run = subprocess.run(
                ["bash", "-ec", command],
                cwd=folder,
                env=os.environ | {"PATH": f"{BUILD}:{os.environ['PATH']}"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
            if run.returncode != 0:
                line = text.count("\n", 0, block.start()) + 1
                faults.append(f"{page}:{line}: exit {run.returncode}\n{run.stderr.decode()}")
    return faults


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def link_faults(page: Path) -> list[str]:
    faults = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", BLOCK.sub("", page.read_text())):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"{page}: the link to {link} leads nowhere")
    return faults


def main() -> None:
    pages = [Path(name) for name in sys.argv[1:]] or [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = [*pool.map(sample_faults, pages), *map(link_faults, pages)]
    faults = [fault for group in found for fault in group]
    print(*faults, f"{len(pages)} pages, {len(faults)} faults", sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
