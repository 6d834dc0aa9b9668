"""A program written against release 1.0 of the Python package."""

import pickle
import tempfile
from pathlib import Path

import undercroft as uc
import undercroft.classic as classic

print("version", uc.__version__[0], uc.FLOOR, uc.WALL, uc.DOOR)

crypt = uc.generate("crypt", 7)
print("map", crypt.checksum, crypt.width, crypt.height, crypt.seed, crypt.recipe["layout"]["kind"])
print("tiles", crypt.tiles.shape, crypt.tiles.dtype, crypt.tiles.sum(), crypt.walkable.sum())
print("ends", crypt.entrance, crypt.exit)
print("counts", len(crypt.rooms), len(crypt.doors), len(crypt.markers))
for room in crypt.rooms:
    if room.role != "normal":
        print("room", room.x, room.y, room.w, room.h, room.center, room.role, repr(room.name))
for door in crypt.doors:
    if door.secret or door.key:
        print("door", door.x, door.y, door.secret, door.key)
for marker in crypt.markers[:6]:
    print("marker", marker.x, marker.y, marker.kind, repr(marker.tag))
grids = crypt.room_grid, crypt.distances(), crypt.distances(start=crypt.exit), crypt.lock_zones()
print("grids", *(grid.sum() for grid in grids))
print("stats", *(crypt.stats[name] for name in ("rooms", "path_length", "floor_share", "locks")))

# The parts can be built by position, compared and hashed.
room, door, marker = crypt.rooms[0], crypt.doors[0], crypt.markers[0]
print(
    "parts",
    uc.Room(room.x, room.y, room.w, room.h, room.center, room.role, room.name) == room,
    uc.Door(door.x, door.y, door.secret, door.key) in set(crypt.doors),
    uc.Marker(marker.x, marker.y, marker.kind, marker.tag) == marker,
)

report = crypt.check()
print("check", report["passed"], report["verdict"], report["reason"], report["components"])
for step in report["walkthrough"]["steps"]:
    print("step", *(step[key] for key in ("action", "x", "y", "key", "distance")))

name, contents = crypt.export("png", name="level", tile_size=8)[0]
print("export", name, contents[:4], crypt.to_dict()["format_version"])
print("copies", pickle.loads(pickle.dumps(crypt)) == crypt, uc.read_map(str(crypt)).exit)
with tempfile.TemporaryDirectory() as folder:
    saved = Path(folder, "crypt.json")
    crypt.save(saved)
    crypt.save(Path(folder, "picture"), format="svg", style="ink", title="Crypt")
    print("files", uc.load_map(saved) == crypt, uc.generate(saved) == crypt)
    print("recipes", uc.load_recipe(saved) == uc.read_recipe(saved.read_bytes()) == crypt.recipe)

caves = {"width": 60, "height": 40, "layout": {"kind": "caves", "density": 0.55}}
for seed in (7, "7", "dragon", -(2**63)):
    print("seed", uc.generate(recipe=caves, seed=seed).checksum)
print("complete", uc.complete_recipe(caves)["layout"]["smoothing"])
print("schemas", "passes" in uc.schema()["properties"], "grid" in uc.schema(of="map")["properties"])
mine = next(preset for preset in uc.presets() if preset.name == "mine")
print("preset", uc.generate(mine.recipe, 7).checksum)
png = next(each for each in uc.formats() if each.name == "png")
print("format", png.extensions[0], png.media_type, png.binary)

job = uc.begin("crypt", 7)
while job.step(work=500) == "pending":
    pass
print("job", job.status, job.stage, job.attempt, job.work_done > 0, job.take() == crypt)
dropped = uc.begin("crypt", 7)
dropped.cancel()
print("cancelled", dropped.status)

try:
    uc.generate({"layout": {"kind": "caves", "density": 1.5}})
except uc.BadInputError as error:
    print("error", isinstance(error, ValueError), error.code, error.path)
try:
    uc.generate({"width": 20, "height": 20, "require": ["rooms>=90"]}, 1)
except uc.UnsatisfiableError as error:
    print("error", isinstance(error, uc.UndercroftError), error.code)

data = classic.generate_dungeon(30, 16, seed=1337, min_leaf=7)
first, last = data["rooms"][0], data["rooms"][-1]
print(classic.to_ascii(data["grid"]))
print("tree", data["tree"].rooms() == data["rooms"], first.center, first.intersects(last))
print("path", len(classic.AStar(data["grid"], wall_cost=8).find(first.center, last.center)))
cave = classic.cellular_automata_cave(30, 16, seed=1337)
classic.stamp_room(cave, classic.Room(1, 1, 3, 3))
classic.carve_l(cave, (2, 2), (20, 10))
print("cave", [len(part) for part in classic.connected_components(cave)])
