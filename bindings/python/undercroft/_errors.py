"""What the library raises, and what it warns of."""

import warnings
from collections.abc import Iterable
from typing import ClassVar


class UndercroftError(Exception):
    """The base of the library's errors. Its text is complete and ready to show."""

    code: ClassVar[str]

    def __init__(self, message: str, path: str = "") -> None:
        super().__init__(message)
        self.path = path
        """The option at fault, such as `layout.density`; may be empty."""


class BadInputError(UndercroftError, ValueError):
    """The request is wrong, whatever the seed."""

    code = "bad_input"


class UnsatisfiableError(UndercroftError):
    """The request is valid, but no attempt met it."""

    code = "unsatisfiable"


class WriteFailedError(UndercroftError, OSError):
    """A file could not be written."""

    code = "write_failed"


class UndercroftWarning(UserWarning):
    """Input that was taken, but may not mean what its author thinks."""

    def __init__(self, message: str, path: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        """As in `UndercroftError`."""


def issue_warnings(found: Iterable[tuple[str, str]]) -> tuple[UndercroftWarning, ...]:
    """Issues each (path, message) at the line that called the function that calls this."""
    issued = tuple(UndercroftWarning(message, path) for path, message in found)
    for warning in issued:
        warnings.warn(warning, stacklevel=3)
    return issued


def bad_input(path: str, problem: str) -> BadInputError:
    return BadInputError(f"{path}: {problem}" if path else problem, path)
