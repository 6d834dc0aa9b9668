"""What a dungeon holds besides its tiles."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Point: TypeAlias = tuple[int, int]
"""`(x, y)`: x grows to the east and y to the south, from 0."""

Direction: TypeAlias = Literal["north", "east", "south", "west"]


@dataclass(frozen=True)
class Note:
    """Text for people."""

    kind: str
    """What it is about, such as `monster` or `hook`."""
    text: str


@dataclass(frozen=True)
class DrawingTransform:
    """How a drawing became a room: its padded rows were mirrored, turned, then put in place."""

    x: int
    y: int
    turns: int = 0
    """Quarter turns clockwise, from 0 to 3."""
    mirrored: bool = False
    """From left to right."""


@dataclass(frozen=True)
class Room:
    """The smallest rectangle around a room's floor and obstacles."""

    x: int
    y: int
    w: int
    h: int
    center: Point
    """The floor tile nearest its middle."""
    role: str = "normal"
    """`start`, `exit`, `boss`, `treasure`, `normal`, or a drawn room's own."""
    name: str = ""
    """A drawn room's name; otherwise empty."""
    node: str = ""
    """The `id` of the flow's room that it is; otherwise empty."""
    drawing: DrawingTransform | None = None
    purpose: str = ""
    """What it was furnished as, such as `library`; may be empty."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Door:
    """One tile of a door."""

    x: int
    y: int
    secret: bool = False
    key: str | None = None
    """The tag of the key that opens it, if it is locked."""
    group: int | None = None
    """The same for the tiles of one wide door, which open as one."""
    one_way: Direction | None = None
    """The only direction of travel."""
    latch: bool = False
    """A one-way door that opens both ways once it has been passed."""


@dataclass(frozen=True)
class Marker:
    """Something for the game to put on a floor tile."""

    x: int
    y: int
    kind: str
    tag: str = ""
    group: int | None = None
    """The same for the members of one pack."""


@dataclass(frozen=True)
class Terrain:
    """A kind of ground, such as water or lava."""

    name: str
    blocks: bool = False
    """If so it lies on obstacles, and otherwise on floor."""
    cost: int = 1
    """The price of a step onto it, where floor is 1."""
    needs: str | None = None
    """The tag of the key whose holder may cross it though it blocks."""


@dataclass(frozen=True)
class Light:
    radius: int
    """In tiles."""
    color: str = "#ffffff"


@dataclass(frozen=True)
class Prop:
    """A piece of furniture or scenery."""

    x: int
    y: int
    w: int
    h: int
    kind: str
    facing: Direction = "south"
    blocks: bool = False
    """If so it stands on obstacles."""
    light: Light | None = None


@dataclass(frozen=True)
class ChunkOpening:
    """A run of walkable tiles on a chunk's edge. The neighbour has the same run on its own."""

    x: int
    y: int
    w: int
    h: int
    side: Direction


@dataclass(frozen=True)
class Chunk:
    """Where a map lies in an endless world."""

    position: Point
    """In chunks."""
    origin: Point
    """Of its top left tile, in the world's tiles."""
    openings: tuple[ChunkOpening, ...]
