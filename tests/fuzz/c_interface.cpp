// Failed handles go down the same chain of calls as good ones, as the interface allows.

#include <undercroft.h>

#include <cstring>
#include <string>

#include "targets.hpp"

namespace undercroft::fuzz {
namespace {

void check_error(const uc_error* error) {
    if (error == nullptr) return;
    require(error->code == UC_BAD_INPUT || error->code == UC_UNSATISFIABLE, error->message);
    require(error->path != nullptr && *error->message != '\0', "an error says why");
}

void use_text(uc_text* text) {
    check_error(uc_text_error(text));
    require(std::strlen(uc_text_data(text)) == uc_text_size(text), "text has its size");
    uc_text_free(text);
}

void use_grid(uc_grid* grid, std::size_t tiles) {
    check_error(uc_grid_error(grid));
    const std::size_t size = uc_grid_size(grid);
    require(size == (uc_grid_error(grid) == nullptr ? tiles : 0), "a grid has every tile");
    for (std::size_t i = 0; i < size; ++i) require(uc_grid_data(grid)[i] >= -1, "from -1 up");
    uc_grid_free(grid);
}

template <class Entry>
void use_list(const uc_dungeon* dungeon, int32_t count,
              int32_t (*get)(const uc_dungeon*, int32_t, Entry*)) {
    for (int32_t index = -1; index <= count; ++index) {
        Entry entry{};
        require((get(dungeon, index, &entry) == 1) == (index >= 0 && index < count),
                "a list has its count");
    }
}

void use_export(const uc_dungeon* dungeon, const std::string& format, const std::string& options) {
    uc_files* files = uc_export_map(dungeon, format.c_str(), options.c_str());
    check_error(uc_files_error(files));
    for (int32_t index = 0; index < uc_files_count(files); ++index) {
        const std::string bytes(uc_files_data(files, index), uc_files_size(files, index));
        require(!bytes.empty() && uc_files_name(files, index) != nullptr, "a file has contents");
    }
    require(uc_files_size(files, uc_files_count(files)) == 0, "there are no more files");
    uc_files_free(files);
}

bool use_dungeon(uc_dungeon* dungeon, const std::string& format, const std::string& options) {
    const bool valid = uc_dungeon_error(dungeon) == nullptr;
    check_error(uc_dungeon_error(dungeon));
    require(std::strlen(uc_dungeon_checksum(dungeon)) == (valid ? 16 : 0), "16 digits");
    const auto tiles = static_cast<std::size_t>(uc_dungeon_width(dungeon)) *
                       static_cast<std::size_t>(uc_dungeon_height(dungeon));
    for (std::size_t i = 0; i < tiles; ++i) {
        require(uc_dungeon_tiles(dungeon)[i] <= UC_OBSTACLE, "tiles are known");
    }
    use_list(dungeon, uc_dungeon_room_count(dungeon), uc_dungeon_room);
    use_list(dungeon, uc_dungeon_door_count(dungeon), uc_dungeon_door);
    use_list(dungeon, uc_dungeon_marker_count(dungeon), uc_dungeon_marker);
    use_list(dungeon, uc_dungeon_terrain_count(dungeon), uc_dungeon_terrain);
    use_list(dungeon, uc_dungeon_prop_count(dungeon), uc_dungeon_prop);
    use_list(dungeon, uc_dungeon_note_count(dungeon), uc_dungeon_note);
    use_grid(uc_dungeon_terrain_grid(dungeon), tiles);
    uc_point from{static_cast<int32_t>(format.size()) - 4, static_cast<int32_t>(options.size())};
    use_grid(uc_distances(dungeon, from.x, from.y), tiles);
    uc_dungeon_entrance(dungeon, &from);
    use_grid(uc_distances(dungeon, from.x, from.y), tiles);
    use_grid(uc_dungeon_room_grid(dungeon), tiles);
    use_grid(uc_lock_zones(dungeon), tiles);
    use_text(uc_stats(dungeon));
    use_text(uc_check(dungeon));
    // A legal picture of a larger map may take minutes under the sanitizers.
    if (tiles <= 64 || options.find("tile_size") == std::string::npos) {
        use_export(dungeon, format, options);
    }
    uc_recipe* inside = uc_dungeon_recipe(dungeon);
    uc_dungeon_free(dungeon);
    use_text(uc_write_recipe(inside));
    uc_recipe_free(inside);
    return valid;
}

}  // namespace

bool c_interface(std::string_view input) {
    const std::string format(take_until(input, '\n'));
    const std::string options(take_until(input, '\n'));
    const std::string seed(take_until(input, '\n'));
    const bool is_map = use_dungeon(uc_read_map(input.data(), input.size()), format, options);

    uc_recipe* given = uc_read_recipe(std::string(input).c_str());
    check_error(uc_recipe_error(given));
    uc_job* job = uc_job_begin_text(given, seed.empty() ? nullptr : seed.c_str());
    uc_recipe_free(given);
    for (const int64_t work : {0, 1, -1, 7, 1000, 30'000}) {
        const int64_t before = uc_job_work_done(job);
        uc_job_step(job, work);
        require(uc_job_work_done(job) - before <= (work < 0 ? 0 : work), "a step keeps its budget");
        require(uc_job_stage(job) != nullptr, "a stage has a name");
        check_error(uc_job_error(job));
    }
    const bool is_recipe = use_dungeon(uc_job_take(job), format, options);
    require(!use_dungeon(uc_job_take(job), format, options), "a dungeon is taken once");
    uc_job_free(job);
    return is_map || is_recipe;
}

}  // namespace undercroft::fuzz
