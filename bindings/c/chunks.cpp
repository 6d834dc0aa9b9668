// Endless worlds.

#include "undercroft/chunks.hpp"

#include "handle.hpp"

using namespace undercroft;
using namespace undercroft::c;

uc_recipe* uc_recipe_at_chunk(const uc_recipe* recipe, int32_t x, int32_t y) {
    return derive<uc_recipe>(recipe, [&](const io::RecipeFile& file) -> Result<io::RecipeFile> {
        io::RecipeFile piece{.recipe = file.recipe, .seed = file.seed, .warnings = file.warnings};
        piece.recipe.chunk = Point{x, y};
        if (auto ok = validate(piece.recipe); !ok) return ok.error();
        return piece;
    });
}

uc_dungeon* uc_join_chunks(const uc_dungeon* const* chunks, int32_t count) {
    const auto join = [](std::span<const Dungeon> maps) -> Result<io::MapFile> {
        Result<Dungeon> joined = join_chunks(maps);
        if (!joined) return joined.error();
        return io::MapFile{std::move(*joined)};
    };
    return derive_from_floors<uc_dungeon>(chunks, count, join);
}

int32_t uc_dungeon_chunk(const uc_dungeon* dungeon, uc_chunk* out) {
    const Dungeon* map = value_of(dungeon);
    try {
        const std::optional<Chunk> chunk = map != nullptr ? chunk_of(*map) : std::nullopt;
        if (chunk && out != nullptr)
            *out = {chunk->position.x, chunk->position.y, chunk->origin_x, chunk->origin_y};
        return chunk.has_value();
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

uc_grid* uc_chunk_openings(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        std::vector<int32_t> rows;
        const Chunk chunk = chunk_of(map).value_or(Chunk{});
        for (const auto& [tiles, side] : chunk.openings)
            rows.insert(rows.end(),
                        {tiles.x, tiles.y, tiles.w, tiles.h, static_cast<int32_t>(side)});
        return rows;
    });
}
