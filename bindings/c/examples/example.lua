-- Makes a crypt through LuaJIT's FFI, as LÖVE would, and draws it.
local ffi = require("ffi")

ffi.cdef([[
typedef struct uc_recipe uc_recipe;
typedef struct uc_dungeon uc_dungeon;
typedef struct { int32_t code; const char *path, *message; } uc_error;
typedef struct { int32_t x, y; const char *kind, *tag; } uc_marker;
uc_recipe* uc_preset_recipe(const char* name);
void uc_recipe_free(uc_recipe* recipe);
uc_dungeon* uc_generate(const uc_recipe* recipe, int64_t seed);
const uc_error* uc_dungeon_error(const uc_dungeon* dungeon);
int32_t uc_dungeon_width(const uc_dungeon* dungeon);
int32_t uc_dungeon_height(const uc_dungeon* dungeon);
const uint8_t* uc_dungeon_tiles(const uc_dungeon* dungeon);
int32_t uc_is_walkable(uint8_t tile);
int32_t uc_dungeon_marker(const uc_dungeon* dungeon, int32_t index, uc_marker* out);
const char* uc_dungeon_checksum(const uc_dungeon* dungeon);
void uc_dungeon_free(uc_dungeon* dungeon);
]])
local uc = ffi.load("undercroft")

-- The collector frees the handles. Keep `dungeon` for as long as you use `tiles`.
local recipe = ffi.gc(uc.uc_preset_recipe("crypt"), uc.uc_recipe_free)
local dungeon = ffi.gc(uc.uc_generate(recipe, 7), uc.uc_dungeon_free)
local failure = uc.uc_dungeon_error(dungeon)
if failure ~= nil then error(ffi.string(failure.message)) end

local tiles, width = uc.uc_dungeon_tiles(dungeon), uc.uc_dungeon_width(dungeon)
for y = 0, uc.uc_dungeon_height(dungeon) - 1 do
    for x = 0, width - 1 do
        io.write(uc.uc_is_walkable(tiles[y * width + x]) ~= 0 and "." or "#")
    end
    io.write("\n")
end
local marker, index = ffi.new("uc_marker"), 0
while uc.uc_dungeon_marker(dungeon, index, marker) ~= 0 do
    print(string.format("%s at %d,%d", ffi.string(marker.kind), marker.x, marker.y))
    index = index + 1
end
print(ffi.string(uc.uc_dungeon_checksum(dungeon)))
