/* A program written against release 1.0, which calls every function of that release's header. */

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

static void expect_text(const char* what, uc_text* text, const char* part) {
    printf("text %s %d %d %d\n", what, uc_text_error(text) == NULL,
           strlen(uc_text_data(text)) == uc_text_size(text),
           strstr(uc_text_data(text), part) != NULL);
    uc_text_free(text);
}

static void sum_grid(const char* what, uc_grid* grid) {
    long sum = 0;
    for (size_t i = 0; i < uc_grid_size(grid); ++i) sum += uc_grid_data(grid)[i];
    printf("grid %s %d %ld %ld\n", what, uc_grid_error(grid) == NULL, (long)uc_grid_size(grid),
           sum);
    uc_grid_free(grid);
}

static void print_tiles(const uc_dungeon* map) {
    int kinds[3] = {0};
    int walkable = 0;
    for (int32_t i = 0; i < uc_dungeon_width(map) * uc_dungeon_height(map); ++i) {
        ++kinds[uc_dungeon_tiles(map)[i]];
        walkable += uc_is_walkable(uc_dungeon_tiles(map)[i]);
    }
    printf("map %s %d %d %d %d\n", uc_dungeon_checksum(map), kinds[UC_FLOOR], kinds[UC_WALL],
           kinds[UC_DOOR], walkable);
}

static void print_parts(const uc_dungeon* map) {
    GUARDED(uc_room) room = {.guard = 1234567};
    GUARDED(uc_door) door = {.guard = 1234567};
    GUARDED(uc_marker) marker = {.guard = 1234567};
    GUARDED(uc_origin) origin = {.guard = 1234567};
    printf("counts %d %d %d\n", uc_dungeon_room_count(map), uc_dungeon_door_count(map),
           uc_dungeon_marker_count(map));
    for (int32_t i = 0; uc_dungeon_room(map, i, &room.value); ++i) {
        const uc_room it = room.value;
        if (strcmp(it.role, "normal") == 0) continue;
        printf("room %d %d %d %d %d %d %s \"%s\"\n", it.x, it.y, it.w, it.h, it.center.x,
               it.center.y, it.role, it.name);
    }
    for (int32_t i = 0; uc_dungeon_door(map, i, &door.value); ++i) {
        const uc_door it = door.value;
        if (it.secret || *it.key) printf("door %d %d %d \"%s\"\n", it.x, it.y, it.secret, it.key);
    }
    for (int32_t i = 0; i < 6 && uc_dungeon_marker(map, i, &marker.value); ++i) {
        const uc_marker it = marker.value;
        printf("marker %d %d %s \"%s\"\n", it.x, it.y, it.kind, it.tag);
    }
    if (uc_dungeon_origin(map, &origin.value)) {
        printf("origin %" PRId64 " %" PRId64 " %d %s\n", origin.value.seed,
               origin.value.effective_seed, origin.value.attempt, origin.value.algorithm);
    }
    printf("guards %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", room.guard, door.guard,
           marker.guard, origin.guard);
}

static void examine(const uc_dungeon* map) {
    uc_point from;
    uc_point to;
    if (!uc_dungeon_entrance(map, &from) || !uc_dungeon_exit(map, &to)) return;
    printf("ends %d %d %d %d\n", from.x, from.y, to.x, to.y);
    sum_grid("rooms", uc_dungeon_room_grid(map));
    sum_grid("distances", uc_distances(map, from.x, from.y));
    sum_grid("zones", uc_lock_zones(map));
    expect_text("stats", uc_stats(map), "\"path_length\"");
    expect_text("check", uc_check(map), "\"walkthrough\"");
}

static void save_and_load(const uc_dungeon* map) {
    uc_files* tiled = uc_export_map(map, "tmx", "{\"name\": \"level\", \"tile_size\": 8}");
    printf("tiled %d %d %s\n", uc_files_error(tiled) == NULL, uc_files_count(tiled) > 1,
           uc_files_name(tiled, 0));
    uc_files* json = uc_export_map(map, "json", NULL);
    uc_dungeon* read = uc_read_map(uc_files_data(json, 0), uc_files_size(json, 0));
    uc_recipe* recipe = uc_dungeon_recipe(read);
    int64_t seed = 0;
    const int32_t seeded = uc_recipe_seed(recipe, &seed);
    uc_dungeon* again = uc_generate_text(recipe, NULL);
    printf("again %d %" PRId64 " %s %s\n", seeded, seed, uc_dungeon_checksum(read),
           uc_dungeon_checksum(again));
    expect_text("recipe", uc_write_recipe(recipe), "\"halls\"");
    uc_dungeon_free(again);
    uc_recipe_free(recipe);
    uc_dungeon_free(read);
    uc_files_free(json);
    uc_files_free(tiled);
}

static void finish(uc_job* job) {
    while (uc_job_step(job, 500) == UC_PENDING) continue;
    printf("job %d %s %d %d %d", uc_job_status(job) == UC_READY, uc_job_stage(job),
           uc_job_attempt(job), uc_job_work_done(job) > 0, uc_job_error(job) == NULL);
    uc_dungeon* map = uc_job_take(job);
    printf(" %s\n", uc_dungeon_checksum(map));
    uc_dungeon_free(map);
    uc_job_free(job);
}

static void fail(const char* json) {
    uc_recipe* recipe = uc_read_recipe(json);
    uc_dungeon* map = uc_generate(recipe, 1);
    const uc_error* error = uc_dungeon_error(map);
    printf("error %d %d %s \"%s\" %d\n", uc_recipe_error(recipe) != NULL, error->code,
           uc_code_name(error->code), error->code == UC_BAD_INPUT ? error->path : "",
           *error->message != 0);
    uc_dungeon_free(map);
    uc_recipe_free(recipe);
}

int main(void) {
    printf("version %c\n", *uc_version());
    expect_text("presets", uc_presets(), "\"crypt\"");
    expect_text("formats", uc_formats(), "\"media_type\"");
    expect_text("recipe schema", uc_recipe_schema(), "\"passes\"");
    expect_text("map schema", uc_map_schema(), "\"grid\"");
    expect_text("export schema", uc_export_schema(), "\"tile_size\"");

    uc_recipe* crypt = uc_preset_recipe("crypt");
    uc_dungeon* map = uc_generate(crypt, 7);
    print_tiles(map);
    print_parts(map);
    examine(map);
    save_and_load(map);
    finish(uc_job_begin(crypt, 7));
    finish(uc_job_begin_text(crypt, "dragon"));
    fail("{\"layout\": {\"kind\": \"caves\", \"density\": 1.5}}");
    fail("{\"width\": 20, \"height\": 20, \"require\": [\"rooms>=90\"]}");
    uc_dungeon_free(map);
    uc_recipe_free(crypt);
    return 0;
}
