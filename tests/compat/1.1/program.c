/* A program written against release 1.1, which calls every function that it added to the header. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "undercroft.h"

/* A struct that the library fills, followed by bytes that it must leave alone. */
#define GUARDED(type)   \
    struct {            \
        type value;     \
        uint64_t guard; \
    }
#define GUARD 1234567

static uc_dungeon* make(uc_recipe* recipe) {
    uc_dungeon* map = uc_generate(recipe, 7);
    uc_recipe_free(recipe);
    return map;
}

static void print_sum(const char* what, uc_dungeon* map) {
    printf("%s %s\n", what, uc_dungeon_checksum(map));
    uc_dungeon_free(map);
}

static void sum_grid(const char* what, uc_grid* grid) {
    long sum = 0;
    for (size_t i = 0; i < uc_grid_size(grid); ++i) sum += uc_grid_data(grid)[i];
    printf("grid %s %ld %ld\n", what, (long)uc_grid_size(grid), sum);
    uc_grid_free(grid);
}

static void expect_text(const char* what, uc_text* text, const char* part) {
    printf("text %s %d\n", what, strstr(uc_text_data(text), part) != NULL);
    uc_text_free(text);
}

static void print_name(uc_files* files) {
    printf("file %s\n", uc_files_name(files, 0));
    uc_files_free(files);
}

static void dressing(void) {
    uc_dungeon* map = make(uc_preset_recipe("forge"));
    GUARDED(uc_terrain) terrain = {.guard = GUARD};
    GUARDED(uc_prop) prop = {.guard = GUARD};
    GUARDED(uc_light) light = {.guard = GUARD};
    printf("counts %d %d\n", uc_dungeon_terrain_count(map), uc_dungeon_prop_count(map));
    for (int32_t i = 0; uc_dungeon_terrain(map, i, &terrain.value); ++i) {
        const uc_terrain it = terrain.value;
        printf("terrain %s %d %d \"%s\"\n", it.name, it.blocks, it.cost, it.needs);
    }
    int lit = 0;
    for (int32_t i = 0; lit < 2 && uc_dungeon_prop(map, i, &prop.value); ++i) {
        if (!uc_dungeon_prop_light(map, i, &light.value)) continue;
        const uc_prop it = prop.value;
        printf("prop %d %d %d %d %s %s %d %d %s\n", it.x, it.y, it.w, it.h, it.kind, it.facing,
               it.blocks, light.value.radius, light.value.color);
        ++lit;
    }
    int32_t group = -1;
    int in_packs = 0;
    for (int32_t i = 0; i < uc_dungeon_marker_count(map); ++i)
        in_packs += uc_dungeon_marker_group(map, i, &group);
    printf("purpose %s %d %d\n", uc_dungeon_room_purpose(map, 0), in_packs, group);
    printf("tiles %d %d %d\n", uc_is_walkable(UC_OBSTACLE), uc_blocks_sight(UC_DOOR),
           uc_is_solid(UC_OBSTACLE));
    printf("guards %d\n", terrain.guard == GUARD && prop.guard == GUARD && light.guard == GUARD);
    sum_grid("terrain", uc_dungeon_terrain_grid(map));
    sum_grid("door rooms", uc_door_rooms(map));
    print_sum("without spoilers", uc_without_spoilers(map));
    uc_dungeon* view = uc_player_view(map);
    printf("player's view %d %d\n", uc_dungeon_width(view), uc_dungeon_marker_count(view));
    uc_dungeon_free(view);
    print_sum("reroll", make(uc_reroll_recipe(map, "{\"rooms\": [1, 2]}")));
    print_name(uc_export_map_with_font(map, "svg", NULL, NULL, 0));
    uc_dungeon_free(map);
}

static void flow(void) {
    uc_dungeon* map = make(uc_preset_recipe("arsenal"));
    GUARDED(uc_drawing) drawing = {.guard = GUARD};
    for (int32_t i = 0; i < 4 && uc_dungeon_room_drawing(map, i, &drawing.value); ++i) {
        const uc_drawing it = drawing.value;
        printf("room \"%s\" %d %d %d %d\n", uc_dungeon_room_node(map, i), it.x, it.y, it.turns,
               it.mirrored);
    }
    for (int32_t i = 0; i < uc_dungeon_door_count(map); ++i) {
        int32_t group = -1;
        const int32_t is_wide = uc_dungeon_door_group(map, i, &group);
        const char* way = uc_dungeon_door_one_way(map, i);
        if (*way) printf("door %s %d %d %d\n", way, uc_dungeon_door_latch(map, i), is_wide, group);
    }
    printf("guards %d\n", drawing.guard == GUARD);
    expect_text("check", uc_check_with_options(map, "{\"keys\": [\"small\"]}"), "\"playable\"");
    uc_dungeon_free(map);
}

static void floors(void) {
    uc_recipe* recipe = uc_preset_recipe("adventure");
    uc_dungeon* maps[3];
    for (int32_t i = 0; i < 3; ++i) maps[i] = make(uc_recipe_at_depth(recipe, i));
    GUARDED(uc_note) note = {.guard = GUARD};
    printf("floors %d %d %s\n", uc_recipe_floor_count(recipe), uc_dungeon_is_last_floor(maps[2]),
           uc_dungeon_title(maps[0]));
    if (uc_dungeon_note(maps[0], 0, &note.value))
        printf("note %d %s\n", uc_dungeon_note_count(maps[0]), note.value.kind);
    if (uc_dungeon_room_note(maps[0], 1, 0, &note.value))
        printf("note %d %s\n", uc_dungeon_room_note_count(maps[0], 1), note.value.text);
    printf("guards %d\n", note.guard == GUARD);
    const uc_dungeon* const* list = (const uc_dungeon* const*)maps;
    expect_text("floors", uc_check_floors(list, 3, NULL), "\"gold\"");
    print_name(uc_export_floors(list, 3, "md", "{\"name\": \"book\"}", NULL, 0));
    for (int i = 0; i < 3; ++i) uc_dungeon_free(maps[i]);
    uc_recipe_free(recipe);
}

static void chunks(void) {
    uc_recipe* recipe = uc_preset_recipe("underworld");
    uc_dungeon* maps[2];
    for (int32_t i = 0; i < 2; ++i) maps[i] = make(uc_recipe_at_chunk(recipe, i, -4));
    GUARDED(uc_chunk) chunk = {.guard = GUARD};
    if (uc_dungeon_chunk(maps[1], &chunk.value)) {
        printf("chunk %d %d %" PRId64 " %" PRId64 " %d\n", chunk.value.x, chunk.value.y,
               chunk.value.origin_x, chunk.value.origin_y, chunk.guard == GUARD);
    }
    sum_grid("openings", uc_chunk_openings(maps[0]));
    print_sum("joined", uc_join_chunks((const uc_dungeon* const*)maps, 2));
    for (int i = 0; i < 2; ++i) uc_dungeon_free(maps[i]);
    uc_recipe_free(recipe);
}

static void reading(void) {
    const char* files[] = {"cell.txt", "#+#\n#.#\n###", NULL};
    uc_recipe* recipe = uc_read_recipe_with_files(
        "{\"layout\": {\"kind\": \"halls\", \"prefabs\": [{\"file\": \"cell.txt\", \"role\": "
        "\"Boss\"}]}}",
        files);
    GUARDED(uc_warning) warning = {.guard = GUARD};
    if (uc_recipe_warning(recipe, 0, &warning.value)) printf("warning %s\n", warning.value.path);
    uc_dungeon* map = make(recipe);
    printf("warning %d\n", uc_dungeon_warning(map, 0, &warning.value));
    printf("guards %d\n", warning.guard == GUARD);
    print_sum("files", map);

    const char* text = "#####\n#<T>#\n#...#\n#####";
    const char* options = "{\"legend\": {\"T\": {\"tile\": \"obstacle\"}}, \"infer\": \"never\"}";
    print_sum("legend", uc_read_map_with_options(text, strlen(text), options, NULL));
    const uint8_t tiles[] = {UC_FLOOR, UC_DOOR, UC_FLOOR};
    print_sum("parts", uc_dungeon_from_parts(3, 1, tiles, NULL, NULL, "{\"entrance\": [0, 0]}"));
}

static void play(void) {
    const char* text = "#######\n#<.+.>#\n#######";
    uc_dungeon* map = uc_read_map(text, strlen(text));
    uc_navigator* player = uc_navigator_new(map);
    GUARDED(uc_tile_list) list = {.guard = GUARD};
    GUARDED(uc_tile_info) info = {.guard = GUARD};
    const uc_point goal = {5, 1};
    uc_point next = {0, 0};
    printf("keys %d\n", uc_navigator_add_key(player, "red", 2));
    printf("keys %d\n", uc_navigator_key_count(player, "red"));
    int32_t count = uc_navigator_find_path(player, 1, 1, 5, 1, UC_DIAGONAL | UC_USES_NO_KEYS,
                                           UC_MAX_TRAVEL_COST, &list.value);
    printf("path %d %d %d\n", count, list.value.tiles[4].x, list.value.costs[4]);
    printf("shut %d\n", uc_navigator_can_step(player, 2, 1, 3, 1, UC_OPENS_NO_DOORS));
    printf("sight %d\n", uc_navigator_line_of_sight(player, 1, 1, 5, 1));
    printf("step %d\n", uc_navigator_step(player, 2, 1, 3, 1, 0));
    count = uc_navigator_field_of_view(player, 1, 1, UC_MAX_SIGHT_RADIUS, NULL);
    printf("view %d %d\n", count, uc_navigator_is_visible(player, 5, 1));
    count = uc_navigator_distance_field(player, &goal, 1, 0, 10, NULL);
    printf("field %d %d\n", count, uc_navigator_distance(player, 1, 1));
    if (uc_navigator_next_step(player, 1, 1, &next)) printf("next %d\n", next.x);
    uc_navigator_set_door(player, 3, 1, UC_DOOR_HIDDEN | UC_DOOR_LOCKED);
    uc_navigator_set_blocked(player, 3, 1, 1);
    uc_navigator_at(player, 3, 1, &info.value);
    printf("at %d %d %d %d %d %d\n", info.value.tile, info.value.door, info.value.door_state,
           info.value.blocked, info.value.blocks_sight, info.value.marker_count);
    count = uc_navigator_at(player, 9, 9, &info.value);
    printf("off the map %d %d\n", count, uc_navigator_error(player)->code == UC_BAD_INPUT);
    printf("guards %d\n", list.guard == GUARD && info.guard == GUARD);
    uc_navigator_free(player);
    uc_dungeon_free(map);
}

int main(void) {
    dressing();
    flow();
    floors();
    chunks();
    reading();
    play();
    return 0;
}
