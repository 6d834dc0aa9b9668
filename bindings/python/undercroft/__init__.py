"""Playable dungeons from a seed.

>>> import undercroft
>>> crypt = undercroft.generate("crypt", 7)
>>> crypt.check()["verdict"]
'playable'
"""

from ._dungeon import (
    DOOR,
    FLOOR,
    OBSTACLE,
    WALL,
    Dungeon,
    ExportedFile,
    check_floors,
    export_floors,
    join_chunks,
    load_map,
    read_map,
    save_floors,
)
from ._errors import (
    BadInputError,
    UndercroftError,
    UndercroftWarning,
    UnsatisfiableError,
    WriteFailedError,
)
from ._generation import Job, JobStatus, begin, generate, generate_floors, reroll, reroll_recipe
from ._input import PointLike, Recipe, Seed
from ._library import (
    Format,
    Preset,
    complete_recipe,
    formats,
    load_recipe,
    presets,
    read_recipe,
    schema,
)
from ._native import version as __version__
from ._navigator import DoorState, Navigator, TileCosts, TileInfo, Travel
from ._parts import (
    Chunk,
    ChunkOpening,
    Direction,
    Door,
    DrawingTransform,
    Light,
    Marker,
    Note,
    Point,
    Prop,
    Room,
    Terrain,
)

__all__ = [
    "DOOR",
    "FLOOR",
    "OBSTACLE",
    "WALL",
    "BadInputError",
    "Chunk",
    "ChunkOpening",
    "Direction",
    "Door",
    "DoorState",
    "DrawingTransform",
    "Dungeon",
    "ExportedFile",
    "Format",
    "Job",
    "JobStatus",
    "Light",
    "Marker",
    "Navigator",
    "Note",
    "Point",
    "PointLike",
    "Preset",
    "Prop",
    "Recipe",
    "Room",
    "Seed",
    "Terrain",
    "TileCosts",
    "TileInfo",
    "Travel",
    "UndercroftError",
    "UndercroftWarning",
    "UnsatisfiableError",
    "WriteFailedError",
    "__version__",
    "begin",
    "check_floors",
    "complete_recipe",
    "export_floors",
    "formats",
    "generate",
    "generate_floors",
    "join_chunks",
    "load_map",
    "load_recipe",
    "presets",
    "read_map",
    "read_recipe",
    "reroll",
    "reroll_recipe",
    "save_floors",
    "schema",
]

# Pickles and tracebacks name the package, so the private modules are free to change.
for _name in __all__:
    _public = globals()[_name]
    if getattr(_public, "__module__", "").startswith(__name__):
        _public.__module__ = __name__
