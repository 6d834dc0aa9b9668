"""A program written against what release 1.1 added to the Python package."""

import json
import tempfile
import warnings
from pathlib import Path

import undercroft as uc

forge = uc.generate("forge", 7)
print("dressed", forge.checksum, forge.terrain_grid.sum(), forge.rooms[0].purpose, forge.warnings)
print("tiles", uc.OBSTACLE, forge.blocks_sight.sum(), forge.solid.sum(), forge.door_rooms()[0])
for terrain in forge.terrains:
    print(
        "terrain", terrain == uc.Terrain(terrain.name, terrain.blocks, terrain.cost, terrain.needs)
    )
lamp = next(prop for prop in forge.props if prop.light)
light = uc.Light(lamp.light.radius, lamp.light.color)
same = uc.Prop(lamp.x, lamp.y, lamp.w, lamp.h, lamp.kind, lamp.facing, lamp.blocks, light)
print("prop", lamp.kind, lamp == same)
print("views", forge.without_spoilers().checksum, forge.player_view().markers)
print("parts", uc.Dungeon.from_parts(**forge.parts()).checksum)
ruin = uc.reroll_recipe(forge, area=(0, 0, 40, 50), keep=True, layout={"kind": "caves"}, passes=[])
print("reroll", uc.reroll(forge, 7, rooms=[1, 2]).checksum, ruin["reroll"]["keep"])

arsenal = uc.generate("arsenal", 7)
room = arsenal.rooms[0]
print("room", room.node, room.drawing.x, room.drawing.y, room.drawing.turns, room.drawing.mirrored)
latched = next(door for door in arsenal.doors if door.latch)
print("door", latched.one_way, latched.group, arsenal.check(keys=["small"])["verdict"])

floors = uc.generate_floors("adventure", 7)
report = uc.check_floors(floors)
print("floors", floors[0].title, floors[0].notes[0].kind, floors[2].is_last_floor)
print("carried", report["passed"], report["carried"][0]["tag"], floors[0].rooms[1].notes[0].text)
print("book", uc.export_floors(floors, "html", name="book", paper="letter")[0].name)
print("format", next(each for each in uc.formats() if each.name == "md").holds_floors)

world = {"width": 32, "height": 32, "layout": {"kind": "caves"}}
chunks = [uc.generate(world | {"chunk": [x, -4]}, 7) for x in range(2)]
chunk = chunks[1].chunk
print(
    "chunk", chunk.position, chunk.origin, chunk.openings[0].side, uc.join_chunks(chunks).checksum
)

cells = {"layout": {"kind": "halls", "prefabs": [{"file": "cell.txt", "role": "Boss"}]}}
with warnings.catch_warnings(record=True) as found:
    warnings.simplefilter("always", uc.UndercroftWarning)
    recipe = uc.read_recipe(json.dumps(cells), files={"cell.txt": "#+#\n#.#\n###"})
    print("files", uc.generate(recipe, 7).checksum, found[0].message.path)

text = "#######\n#<.+.>#\n#T#####\n#######"
legend = {"T": {"tile": "obstacle"}}
own = uc.read_map(text, legend=legend, infer="never")
with tempfile.TemporaryDirectory() as folder:
    uc.save_floors(floors, Path(folder, "book.md"), force=True)
    Path(folder, "own.txt").write_text(text)
    print(
        "own",
        own.checksum,
        uc.load_map(Path(folder, "own.txt"), legend=legend, infer="never") == own,
    )

player = uc.Navigator(own)
player.add_key("red", count=2)
travel = uc.Travel(diagonal=True, uses_keys=False, max_cost=9)
tiles, costs = player.find_path(start=own.entrance, to=own.exit, travel=travel)
print("path", player.key_count("red"), tiles.tolist(), costs.tolist())
print("shut", player.can_step((2, 1), (3, 1), uc.Travel(opens_doors=False)))
print("sight", player.line_of_sight(eye=(1, 1), target=(5, 1)), player.step((2, 1), (3, 1)))
print("view", len(player.field_of_view((1, 1), radius=9)), player.is_visible((5, 1)))
field = player.distance_field([own.exit])
print("field", len(field.tiles), player.distance((1, 1)), player.next_step((1, 1)))
player.set_door((3, 1), uc.DoorState(hidden=True))
player.set_blocked((3, 1))
info = player.at((3, 1))
print("at", info.tile, info.door.x, info.door_state.hidden, info.blocked, info.blocks_sight)
