"""What the library raises."""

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


def bad_input(path: str, problem: str) -> BadInputError:
    return BadInputError(f"{path}: {problem}" if path else problem, path)
