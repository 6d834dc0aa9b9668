"""Making dungeons, all at once or a little at a time."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from . import _input, _native
from ._dungeon import Dungeon
from ._errors import UndercroftError, UndercroftWarning, bad_input, issue_warnings
from ._input import Recipe, Seed

JobStatus: TypeAlias = Literal["pending", "ready", "failed", "cancelled"]

_UNLIMITED = 2**63 - 1


def generate(recipe: Recipe | None = None, seed: Seed | None = None) -> Dungeon:
    """Makes a dungeon. Without a seed it takes the recipe's own, or else a random one.

    Other threads run meanwhile.
    """
    parsed = _input.native_recipe(recipe)
    issued = issue_warnings(_input.warnings_of(parsed, seed))
    return Dungeon(_native.generate(parsed, _input.native_seed(seed, parsed)), issued)


def generate_floors(recipe: Recipe | None = None, seed: Seed | None = None) -> list[Dungeon]:
    """Every floor of an adventure, from the top. A recipe with no `floors` gives its one map."""
    parsed = _input.native_recipe(recipe)
    issued = issue_warnings(_input.warnings_of(parsed, seed))
    shared = _input.native_seed(seed, parsed)
    floors = [parsed.at_depth(depth) for depth in range(parsed.floor_count())] or [parsed]
    return [Dungeon(_native.generate(floor, shared), issued) for floor in floors]


def begin(recipe: Recipe | None = None, seed: Seed | None = None) -> "Job":
    """Begins a job for the same dungeon as `generate` makes. No work is done yet."""
    parsed = _input.native_recipe(recipe)
    issued = issue_warnings(_input.warnings_of(parsed, seed))
    return Job(_native.begin(parsed, _input.native_seed(seed, parsed)), issued)


def reroll(
    dungeon: Dungeon,
    seed: Seed | None = None,
    *,
    area: Sequence[int] | None = None,
    rooms: Iterable[int] | None = None,
    keep: bool = False,
    layout: Mapping[str, Any] | None = None,
    passes: Sequence[Mapping[str, Any]] | None = None,
) -> Dungeon:
    """The map with a part remade, and the same locks. Without a seed it takes a random one.

    The part is an `area`, `(x, y, w, h)`, or the indices of some `rooms`; with `keep`, all but
    that. It is made in the style of the map's recipe, unless a `layout` or `passes` are given.
    """
    parsed = _native_reroll(dungeon, area, rooms, keep, {"layout": layout, "passes": passes})
    issued = issue_warnings(_input.warnings_of(parsed, seed))
    return Dungeon(_native.generate(parsed, _input.native_seed(seed, parsed)), issued)


def reroll_recipe(
    dungeon: Dungeon,
    *,
    area: Sequence[int] | None = None,
    rooms: Iterable[int] | None = None,
    keep: bool = False,
    layout: Mapping[str, Any] | None = None,
    passes: Sequence[Mapping[str, Any]] | None = None,
) -> dict[str, Any]:
    """The recipe of a `reroll`, with the map inside it, for `begin`."""
    parsed = _native_reroll(dungeon, area, rooms, keep, {"layout": layout, "passes": passes})
    return dict(json.loads(parsed.write()))


def _native_reroll(
    dungeon: Dungeon,
    area: Sequence[int] | None,
    rooms: Iterable[int] | None,
    keep: bool,
    style: Mapping[str, Any],
) -> _native.Recipe:
    if not isinstance(dungeon, Dungeon):
        raise bad_input("", f"a Dungeon is needed, not {dungeon!r}")
    options = {key: value for key, value in style.items() if value is not None} | {"keep": keep}
    try:
        if area is not None:
            options["area"] = dict(zip("xywh", area, strict=True))
    except (TypeError, ValueError):
        raise bad_input("area", f"an area is (x, y, w, h), not {area!r}") from None
    if rooms is not None:
        options["rooms"] = list(rooms) if isinstance(rooms, Iterable) else rooms
    return _native.reroll_recipe(dungeon._native, _input.to_json(options))


class Job:
    """Makes one dungeon, a bounded amount of work at a time. Any division gives the same dungeon.

    Any thread may watch it. A step or a `cancel` waits for another thread's step to end.
    """

    def __init__(self, native: _native.Job, warnings: tuple[UndercroftWarning, ...] = ()) -> None:
        self._warnings = warnings
        # A step releases the GIL, so this guards the native job. A signal handler may cancel it.
        self._lock = threading.RLock()
        self._native: _native.Job | None = native
        self._stage, self._work_done, self._attempt = native.progress()
        self._outcome: Dungeon | Exception | None = None

    @property
    def status(self) -> JobStatus:
        if self._native is not None:
            return "pending"
        if self._outcome is None:
            return "cancelled"
        return "ready" if isinstance(self._outcome, Dungeon) else "failed"

    @property
    def stage(self) -> str:
        """What the job is doing, such as `smooth_caves`."""
        return self._stage

    @property
    def work_done(self) -> int:
        """Its final value is the same for any budget, but may differ between releases."""
        return self._work_done

    @property
    def attempt(self) -> int:
        """From 1."""
        return self._attempt

    def step(self, work: int | None = 1024) -> JobStatus:
        """Does about `work` units, each about one tile visit; None finishes the job.

        A step may run over by one small piece, which later steps pay for.
        If no map can be made, this call and later ones raise the error.
        """
        units = _UNLIMITED if work is None else _input.integer("work", work, bits=64)
        if units < 0:
            raise bad_input("work", f"{units} is negative")
        with self._lock:
            if self._native is not None:
                self._advance(self._native, units)
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self.status

    def take(self) -> Dungeon:
        """The dungeon. It is an error unless the job is ready."""
        if isinstance(self._outcome, Dungeon):
            return self._outcome
        raise self._outcome or bad_input("", f"the job is {self.status}, so it has no dungeon")

    def cancel(self) -> None:
        """Stops a pending job and frees its memory."""
        with self._lock:
            self._native = None

    def _advance(self, native: _native.Job, work: int) -> None:
        try:
            if native.step(work):
                self._outcome = Dungeon(native.take(), self._warnings)
        except (UndercroftError, MemoryError) as error:
            self._outcome = error
        finally:
            self._stage, self._work_done, self._attempt = native.progress()
        if self._outcome is not None:
            self._native = None
