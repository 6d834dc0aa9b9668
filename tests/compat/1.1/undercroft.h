/* undercroft for C99, and for any language that can call C.
 *
 * Handles. A function that returns a handle never returns NULL. If it failed, the handle holds the
 * error, which `uc_..._error` gives. Either way, release it with `uc_..._free`, which accepts NULL.
 * A failed handle passes its error on to whatever is made from it, so one check at the end of a
 * chain is enough. NULL counts as a failed handle. Asking a failed handle for a value gives 0, NULL
 * or "".
 *
 * Memory. Arguments are copied. Pointers that are returned last until their handle is freed.
 * Handles do not depend on each other, so free them in any order. Text is UTF-8 and ends in a null.
 *
 * Threads. Any threads may read one handle at once, but a job or a navigator belongs to one thread
 * at a time. */
#ifndef UNDERCROFT_H
#define UNDERCROFT_H

#include <stddef.h>
#include <stdint.h>

#if defined(UC_EXPORTING) && defined(_WIN32)
#define UC_API __declspec(dllexport)
#elif defined(UC_EXPORTING)
#define UC_API __attribute__((visibility("default")))
#else
#define UC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

enum {
    UC_BAD_INPUT = 1,     /* The request is wrong, whatever the seed. */
    UC_UNSATISFIABLE = 2, /* The request is valid, but no attempt met it. */
    UC_OUT_OF_MEMORY = 3,
    UC_INTERNAL = 4 /* A fault in the library. */
};

typedef struct uc_error {
    int32_t code;
    const char* path;    /* The option at fault, such as "layout.density"; may be "". */
    const char* message; /* Complete and ready to show. */
} uc_error;

/* The code's name in the other languages: "bad_input", "unsatisfiable", ... */
UC_API const char* uc_code_name(int32_t code);

/* Input that was taken, but may not mean what its author thinks. */
typedef struct uc_warning {
    const char* path;    /* As in an error. */
    const char* message; /* Complete and ready to show. */
} uc_warning;

/* ---- Results: text, a number for each tile, files ---- */

typedef struct uc_text uc_text;
UC_API const uc_error* uc_text_error(const uc_text* text);
UC_API const char* uc_text_data(const uc_text* text);
UC_API size_t uc_text_size(const uc_text* text);
UC_API void uc_text_free(uc_text* text);

/* Row by row, as the tiles are. */
typedef struct uc_grid uc_grid;
UC_API const uc_error* uc_grid_error(const uc_grid* grid);
UC_API const int32_t* uc_grid_data(const uc_grid* grid);
UC_API size_t uc_grid_size(const uc_grid* grid); /* Width times height. */
UC_API void uc_grid_free(uc_grid* grid);

/* File 0 is the main one. Any others belong beside it, under their names. */
typedef struct uc_files uc_files;
UC_API const uc_error* uc_files_error(const uc_files* files);
UC_API int32_t uc_files_count(const uc_files* files);
UC_API const char* uc_files_name(const uc_files* files, int32_t index);
UC_API const char* uc_files_data(const uc_files* files, int32_t index); /* May hold nulls. */
UC_API size_t uc_files_size(const uc_files* files, int32_t index);
UC_API void uc_files_free(uc_files* files);

/* ---- The library ---- */

UC_API const char* uc_version(void);
/* JSON: [{"name", "summary", "recipe"}] */
UC_API uc_text* uc_presets(void);
/* JSON: [{"name", "extensions": [], "media_type", "summary", "binary", "holds_floors"}] */
UC_API uc_text* uc_formats(void);
/* JSON Schemas, with each option's range, default and help. */
UC_API uc_text* uc_recipe_schema(void);
UC_API uc_text* uc_map_schema(void);
UC_API uc_text* uc_export_schema(void);

/* ---- Recipes ---- */

typedef struct uc_recipe uc_recipe;
/* Reads and validates a recipe's JSON, or the recipe inside a saved map. */
UC_API uc_recipe* uc_read_recipe(const char* json);
/* `files` is NULL, or the drawings, tables and maps that the recipe names as a `file`: a name, then
 * that file's text, and so on until a NULL. */
UC_API uc_recipe* uc_read_recipe_with_files(const char* json, const char* const* files);
UC_API uc_recipe* uc_preset_recipe(const char* name);
UC_API const uc_error* uc_recipe_error(const uc_recipe* recipe);
/* Fills `out` with the warning at `index` and returns 1, or returns 0 past the last. */
UC_API int32_t uc_recipe_warning(const uc_recipe* recipe, int32_t index, uc_warning* out);
/* The complete recipe as JSON, with every version and default filled in, but for the defaults of
 * options newer than 1.0. */
UC_API uc_text* uc_write_recipe(const uc_recipe* recipe);
/* Returns 1 and sets `seed` if the recipe has a seed of its own; otherwise returns 0. */
UC_API int32_t uc_recipe_seed(const uc_recipe* recipe, int64_t* seed);
UC_API void uc_recipe_free(uc_recipe* recipe);

/* ---- Making a dungeon ---- */

typedef struct uc_dungeon uc_dungeon;
/* The recipe that remakes a part of a map, for uc_generate or uc_job_begin. `options` is a JSON
 * object with an `area` ({x, y, w, h}) or `rooms` (their indices), and perhaps `keep`, and a
 * `layout` and `passes` for the new part. */
UC_API uc_recipe* uc_reroll_recipe(const uc_dungeon* dungeon, const char* options);
/* How many `floors` the recipe has; 0 unless it is an adventure. */
UC_API int32_t uc_recipe_floor_count(const uc_recipe* recipe);
/* The same recipe with this `depth`, which makes that floor. */
UC_API uc_recipe* uc_recipe_at_depth(const uc_recipe* recipe, int32_t depth);
/* The same recipe with this `chunk`, which makes that piece of an endless world. */
UC_API uc_recipe* uc_recipe_at_chunk(const uc_recipe* recipe, int32_t x, int32_t y);
UC_API uc_dungeon* uc_generate(const uc_recipe* recipe, int64_t seed);
/* The seed as a person types it: an integer, or other text, which is hashed. NULL stands for the
 * recipe's own seed, and is an error if it has none. */
UC_API uc_dungeon* uc_generate_text(const uc_recipe* recipe, const char* seed);
/* Reads a map: our JSON, text, CSV, Tiled, LDtk or Watabou's JSON. */
UC_API uc_dungeon* uc_read_map(const char* contents, size_t size);
/* `options` is NULL, or JSON with any of `legend`, `wall_layer`, `level` and `infer`. `files` is
 * NULL, or the tilesets and templates that a Tiled map names: a name, then that file's text, and so
 * on until a NULL. */
UC_API uc_dungeon* uc_read_map_with_options(const char* contents, size_t size, const char* options,
                                            const char* const* files);
/* Builds a map of your own. Each grid has width times height values, row by row; the last two may
 * be NULL. `parts` is NULL, or the map's other keys as JSON, such as {"entrance": [1, 1]}. The
 * parts must agree with each other, but the map need not be playable. */
UC_API uc_dungeon* uc_dungeon_from_parts(int32_t width, int32_t height, const uint8_t* tiles,
                                         const int32_t* room_grid, const int32_t* terrain_grid,
                                         const char* parts);
/* One map of `count` chunks that fill a rectangle, in any order. */
UC_API uc_dungeon* uc_join_chunks(const uc_dungeon* const* chunks, int32_t count);
UC_API const uc_error* uc_dungeon_error(const uc_dungeon* dungeon);
/* As `uc_recipe_warning`, of what it was made from: a recipe and a seed, a file, or parts. */
UC_API int32_t uc_dungeon_warning(const uc_dungeon* dungeon, int32_t index, uc_warning* out);
UC_API void uc_dungeon_free(uc_dungeon* dungeon);

/* ---- Making a dungeon a little at a time ---- */

enum { UC_PENDING = 0, UC_READY = 1, UC_FAILED = 2 };

typedef struct uc_job uc_job;
UC_API uc_job* uc_job_begin(const uc_recipe* recipe, int64_t seed);
UC_API uc_job* uc_job_begin_text(const uc_recipe* recipe, const char* seed);
/* Does about `work` units, each about one tile visit, and returns the status. A step may run over
 * by one small piece, which later steps pay for. INT64_MAX finishes any job. Negative work returns
 * UC_FAILED, with an error, and leaves the job as it was. */
UC_API int32_t uc_job_step(uc_job* job, int64_t work);
/* The dungeon, once. It is a failed handle if the job is pending, failed or already taken. */
UC_API uc_dungeon* uc_job_take(uc_job* job);
/* Why the job could not begin, or its last step failed. It lasts until the next step. */
UC_API const uc_error* uc_job_error(const uc_job* job);
UC_API int32_t uc_job_status(const uc_job* job);
UC_API const char* uc_job_stage(const uc_job* job); /* Such as "smooth_caves". */
UC_API int64_t uc_job_work_done(const uc_job* job);
UC_API int32_t uc_job_attempt(const uc_job* job); /* From 1. */
/* Freeing a pending job cancels it. */
UC_API void uc_job_free(uc_job* job);

/* ---- Reading a dungeon ---- */

/* More kinds may follow, so ask the functions below instead of comparing. An obstacle is seen over
 * but not walked on: lava, a chasm, a statue. */
enum { UC_FLOOR = 0, UC_WALL = 1, UC_DOOR = 2, UC_OBSTACLE = 3 };
UC_API int32_t uc_is_walkable(uint8_t tile);  /* Doors are, locked and secret ones too. */
UC_API int32_t uc_blocks_sight(uint8_t tile); /* Doors do, while they are shut. */
UC_API int32_t uc_is_solid(uint8_t tile);     /* Rock or masonry, and so no part of the level. */

typedef struct uc_point {
    int32_t x, y;
} uc_point;

typedef struct uc_room {
    int32_t x, y, w, h;
    uc_point center;
    const char* role; /* "start", "exit", "boss", "treasure", "normal", or a drawn room's own. */
    const char* name; /* A drawn room's name; otherwise "". */
} uc_room;

typedef struct uc_door {
    int32_t x, y;
    int32_t secret;
    const char* key; /* The tag of the key that opens it; "" if it is not locked. */
} uc_door;

typedef struct uc_marker {
    int32_t x, y;
    const char* kind;
    const char* tag;
} uc_marker;

/* A kind of ground, such as water or lava. */
typedef struct uc_terrain {
    const char* name;
    int32_t blocks;    /* If so it lies on obstacles, and otherwise on floor. */
    int32_t cost;      /* The price of a step onto it, where floor is 1. */
    const char* needs; /* The tag of the key whose holder may cross it though it blocks, or "". */
} uc_terrain;

/* A piece of furniture or scenery. */
typedef struct uc_prop {
    int32_t x, y, w, h;
    const char* kind;
    const char* facing; /* "north", "east", "south" or "west". */
    int32_t blocks;     /* If so it stands on obstacles. */
} uc_prop;

typedef struct uc_light {
    int32_t radius;    /* In tiles. */
    const char* color; /* "#rrggbb" */
} uc_light;

/* Text for people. */
typedef struct uc_note {
    const char* kind; /* What it is about, such as "monster" or "hook". */
    const char* text;
} uc_note;

/* A drawn room's rows, padded to a rectangle, were mirrored left to right if so, given `turns`
 * quarter turns clockwise, and put with the result's top left at (x, y). */
typedef struct uc_drawing {
    int32_t x, y;
    int32_t turns;
    int32_t mirrored;
} uc_drawing;

typedef struct uc_origin {
    int64_t seed;
    int64_t effective_seed; /* The seed of the attempt that succeeded. */
    int32_t attempt;
    const char* algorithm; /* The layout and its version, such as "rooms-v1". */
} uc_origin;

/* Where a map lies in an endless world. */
typedef struct uc_chunk {
    int32_t x, y;               /* In chunks. */
    int64_t origin_x, origin_y; /* Of its top left tile, in the world's tiles. */
} uc_chunk;

UC_API int32_t uc_dungeon_width(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_height(const uc_dungeon* dungeon);
/* The tile at (x, y) is tiles[y * width + x]. */
UC_API const uint8_t* uc_dungeon_tiles(const uc_dungeon* dungeon);
/* 16 hex digits, the same on every platform and in every language. */
UC_API const char* uc_dungeon_checksum(const uc_dungeon* dungeon);

UC_API int32_t uc_dungeon_room_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_door_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_marker_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_terrain_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_prop_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_note_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_room_note_count(const uc_dungeon* dungeon, int32_t room);
/* 1 if the exit is an adventure's goal, and no way down. */
UC_API int32_t uc_dungeon_is_last_floor(const uc_dungeon* dungeon);

/* Each of these fills `out` and returns 1, or returns 0 if there is no such thing. */
UC_API int32_t uc_dungeon_entrance(const uc_dungeon* dungeon, uc_point* out);
UC_API int32_t uc_dungeon_exit(const uc_dungeon* dungeon, uc_point* out);
UC_API int32_t uc_dungeon_room(const uc_dungeon* dungeon, int32_t index, uc_room* out);
UC_API int32_t uc_dungeon_door(const uc_dungeon* dungeon, int32_t index, uc_door* out);
UC_API int32_t uc_dungeon_marker(const uc_dungeon* dungeon, int32_t index, uc_marker* out);
UC_API int32_t uc_dungeon_terrain(const uc_dungeon* dungeon, int32_t index, uc_terrain* out);
UC_API int32_t uc_dungeon_prop(const uc_dungeon* dungeon, int32_t index, uc_prop* out);
UC_API int32_t uc_dungeon_note(const uc_dungeon* dungeon, int32_t index, uc_note* out);
UC_API int32_t uc_dungeon_origin(const uc_dungeon* dungeon, uc_origin* out);
UC_API int32_t uc_dungeon_chunk(const uc_dungeon* dungeon, uc_chunk* out);
UC_API int32_t uc_dungeon_prop_light(const uc_dungeon* dungeon, int32_t prop, uc_light* out);
UC_API int32_t uc_dungeon_room_drawing(const uc_dungeon* dungeon, int32_t room, uc_drawing* out);
UC_API int32_t uc_dungeon_room_note(const uc_dungeon* dungeon, int32_t room, int32_t index,
                                    uc_note* out);
/* The tiles of one wide door have the same group, and so have the members of one pack. */
UC_API int32_t uc_dungeon_door_group(const uc_dungeon* dungeon, int32_t door, int32_t* out);
UC_API int32_t uc_dungeon_marker_group(const uc_dungeon* dungeon, int32_t marker, int32_t* out);

/* Each of these is "" if there is none. */
UC_API const char* uc_dungeon_title(const uc_dungeon* dungeon);
/* The `id` of the flow's room that it is. */
UC_API const char* uc_dungeon_room_node(const uc_dungeon* dungeon, int32_t room);
/* What it was furnished as, such as "library". */
UC_API const char* uc_dungeon_room_purpose(const uc_dungeon* dungeon, int32_t room);
/* The only direction of travel: "north", "east", "south" or "west". */
UC_API const char* uc_dungeon_door_one_way(const uc_dungeon* dungeon, int32_t door);

/* Whether a one-way door opens both ways once it has been passed. */
UC_API int32_t uc_dungeon_door_latch(const uc_dungeon* dungeon, int32_t door);

/* The recipe and the seed that make it again; failed for an imported map that did not say. */
UC_API uc_recipe* uc_dungeon_recipe(const uc_dungeon* dungeon);

/* For each tile, the index of the room whose floor or obstacle it is, or -1. */
UC_API uc_grid* uc_dungeon_room_grid(const uc_dungeon* dungeon);
/* For each tile, the index of its terrain, or -1. */
UC_API uc_grid* uc_dungeon_terrain_grid(const uc_dungeon* dungeon);
/* For each tile, the steps to it from (x, y) with every door open, or -1 if there is no way. */
UC_API uc_grid* uc_distances(const uc_dungeon* dungeon, int32_t x, int32_t y);
/* For each tile, its zone between locked and one-way doors, from 0; or -1 if it is in none. */
UC_API uc_grid* uc_lock_zones(const uc_dungeon* dungeon);
/* Two wide, with a row for each door: the nearest room to its north or west, and to its south or
 * east; or -1. */
UC_API uc_grid* uc_door_rooms(const uc_dungeon* dungeon);
/* Five wide, with a row for each run of walkable tiles on a chunk's edge: its x, y, w and h, and
 * its side, clockwise from 0 for north. */
UC_API uc_grid* uc_chunk_openings(const uc_dungeon* dungeon);

/* The map without what the game master keeps back: secret doors are wall, and there are no markers,
 * notes, roles or recipe. */
UC_API uc_dungeon* uc_without_spoilers(const uc_dungeon* dungeon);
/* The same, and with wall for all that lies behind secret doors or leads only to them. */
UC_API uc_dungeon* uc_player_view(const uc_dungeon* dungeon);

/* JSON: the map's `stats`. */
UC_API uc_text* uc_stats(const uc_dungeon* dungeon);
/* JSON: the checker's report, as `undercroft check --json` prints it. */
UC_API uc_text* uc_check(const uc_dungeon* dungeon);
/* The same for a player who brings keys from elsewhere. `options` is NULL, or JSON such as
 * {"keys": ["red", "small", "small"]}. */
UC_API uc_text* uc_check_with_options(const uc_dungeon* dungeon, const char* options);
/* JSON: the report on `count` floors from the top, with their stairs and the keys that are carried
 * between them. `options` is as above. */
UC_API uc_text* uc_check_floors(const uc_dungeon* const* floors, int32_t count,
                                const char* options);

/* Writes the map to memory in one of `uc_formats`. `options` is NULL, or JSON that follows
 * `uc_export_schema`, such as {"style": "ink"}. */
UC_API uc_files* uc_export_map(const uc_dungeon* dungeon, const char* format, const char* options);
/* The same, with pictures lettered in the TrueType or OpenType font whose bytes are given. */
UC_API uc_files* uc_export_map_with_font(const uc_dungeon* dungeon, const char* format,
                                         const char* options, const void* font, size_t font_size);
/* The same for `count` floors of one dungeon, from the top. `font` may be NULL. More than one floor
 * is an error unless the format holds several, as html, md, foundry, ldtk and glb do. */
UC_API uc_files* uc_export_floors(const uc_dungeon* const* floors, int32_t count,
                                  const char* format, const char* options, const void* font,
                                  size_t font_size);

/* ---- Every turn: paths, distances, sight, and what is where ---- */

/* A map in play. It starts with no keys, and with every door shut. Each kind of query allocates on
 * its first call alone, and its answer lasts until the next of its kind. A call that fails, such
 * as for a point off the map, returns -1. */
typedef struct uc_navigator uc_navigator;
UC_API uc_navigator* uc_navigator_new(const uc_dungeon* dungeon);
/* Why it could not be made, or why the last call that can fail did. */
UC_API const uc_error* uc_navigator_error(const uc_navigator* navigator);
UC_API void uc_navigator_free(uc_navigator* navigator);

/* The bits of `travel`. With none, one walks in four directions, opens doors and uses the keys. */
enum { UC_DIAGONAL = 1, UC_OPENS_NO_DOORS = 2, UC_USES_NO_KEYS = 4 };
/* The bits of a door's state. With none it is shut; an open door has no other. */
enum { UC_DOOR_OPEN = 1, UC_DOOR_HIDDEN = 2, UC_DOOR_LOCKED = 4, UC_DOOR_LATCHED = 8 };
/* The greatest `max_cost` and `radius`. */
enum { UC_MAX_TRAVEL_COST = 1000000000, UC_MAX_SIGHT_RADIUS = 16384 };

typedef struct uc_tile_list {
    const uc_point* tiles;
    const int32_t* costs; /* NULL in a field of view. */
} uc_tile_list;

/* The indices are into the dungeon's lists, or -1. */
typedef struct uc_tile_info {
    int32_t tile, room, terrain, prop, door;
    int32_t door_state;
    int32_t blocked, blocks_sight;
    int32_t marker_count;
    const int32_t* markers;
} uc_tile_info;

/* A negative count takes keys away. Returns how many are then held. */
UC_API int32_t uc_navigator_add_key(uc_navigator* navigator, const char* tag, int32_t count);
UC_API int32_t uc_navigator_key_count(uc_navigator* navigator, const char* tag);
/* Opens, shuts, finds or locks a door, whatever keys are held. */
UC_API int32_t uc_navigator_set_door(uc_navigator* navigator, int32_t x, int32_t y, int32_t state);
/* Nobody steps on a blocked tile or passes through it, but a way may start or end there. */
UC_API int32_t uc_navigator_set_blocked(uc_navigator* navigator, int32_t x, int32_t y,
                                        int32_t blocked);
/* Returns 1 if the step is allowed, and otherwise 0. */
UC_API int32_t uc_navigator_can_step(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                                     int32_t to_y, int32_t travel);
/* The same, and if so it opens the door there, which spends a small key on a small lock. */
UC_API int32_t uc_navigator_step(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                                 int32_t to_y, int32_t travel);

/* These three return how many tiles there are, and fill `out` unless it is NULL. */
/* A cheapest way with both of its ends, and the cost so far at each tile; 0 if there is none. */
UC_API int32_t uc_navigator_find_path(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                                      int32_t to_y, int32_t travel, int32_t max_cost,
                                      uc_tile_list* out);
/* Every tile from which a goal can be reached, and the cost of going to the nearest. */
UC_API int32_t uc_navigator_distance_field(uc_navigator* navigator, const uc_point* goals,
                                           int32_t count, int32_t travel, int32_t max_cost,
                                           uc_tile_list* out);
/* The tiles in sight, walls too. */
UC_API int32_t uc_navigator_field_of_view(uc_navigator* navigator, int32_t x, int32_t y,
                                          int32_t radius, uc_tile_list* out);

/* These three ask the last field, and never fail. */
/* -1 if the tile is not in it. */
UC_API int32_t uc_navigator_distance(const uc_navigator* navigator, int32_t x, int32_t y);
/* Fills `out` with the next tile towards a goal and returns 1, or returns 0 if there is none. */
UC_API int32_t uc_navigator_next_step(const uc_navigator* navigator, int32_t x, int32_t y,
                                      uc_point* out);
UC_API int32_t uc_navigator_is_visible(const uc_navigator* navigator, int32_t x, int32_t y);

/* Returns 1 if the second tile would be in the field of view from the first, and otherwise 0. */
UC_API int32_t uc_navigator_line_of_sight(uc_navigator* navigator, int32_t x, int32_t y,
                                          int32_t to_x, int32_t to_y);
UC_API int32_t uc_navigator_at(uc_navigator* navigator, int32_t x, int32_t y, uc_tile_info* out);

#ifdef __cplusplus
}
#endif

#endif
