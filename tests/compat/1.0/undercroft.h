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
 * Threads. Any threads may read one handle at once, but a job belongs to one thread at a time. */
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
/* JSON: [{"name", "extensions": [], "media_type", "summary", "binary"}] */
UC_API uc_text* uc_formats(void);
/* JSON Schemas, with each option's range, default and help. */
UC_API uc_text* uc_recipe_schema(void);
UC_API uc_text* uc_map_schema(void);
UC_API uc_text* uc_export_schema(void);

/* ---- Recipes ---- */

typedef struct uc_recipe uc_recipe;
/* Reads and validates a recipe's JSON, or the recipe inside a saved map. */
UC_API uc_recipe* uc_read_recipe(const char* json);
UC_API uc_recipe* uc_preset_recipe(const char* name);
UC_API const uc_error* uc_recipe_error(const uc_recipe* recipe);
/* The complete recipe as JSON, with every default and version filled in. */
UC_API uc_text* uc_write_recipe(const uc_recipe* recipe);
/* Returns 1 and sets `seed` if the recipe has a seed of its own; otherwise returns 0. */
UC_API int32_t uc_recipe_seed(const uc_recipe* recipe, int64_t* seed);
UC_API void uc_recipe_free(uc_recipe* recipe);

/* ---- Making a dungeon ---- */

typedef struct uc_dungeon uc_dungeon;
UC_API uc_dungeon* uc_generate(const uc_recipe* recipe, int64_t seed);
/* The seed as a person types it: an integer, or other text, which is hashed. NULL stands for the
 * recipe's own seed, and is an error if it has none. */
UC_API uc_dungeon* uc_generate_text(const uc_recipe* recipe, const char* seed);
/* Reads a map saved as JSON or as ASCII text. */
UC_API uc_dungeon* uc_read_map(const char* contents, size_t size);
UC_API const uc_error* uc_dungeon_error(const uc_dungeon* dungeon);
UC_API void uc_dungeon_free(uc_dungeon* dungeon);

/* ---- Making a dungeon a little at a time ---- */

enum { UC_PENDING = 0, UC_READY = 1, UC_FAILED = 2 };

typedef struct uc_job uc_job;
UC_API uc_job* uc_job_begin(const uc_recipe* recipe, int64_t seed);
UC_API uc_job* uc_job_begin_text(const uc_recipe* recipe, const char* seed);
/* Does up to `work` units, each about one tile visit, and returns the status. INT64_MAX finishes
 * any job. Negative work returns UC_FAILED, with an error, and leaves the job as it was. */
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

/* More kinds may follow, so ask `uc_is_walkable`. */
enum { UC_FLOOR = 0, UC_WALL = 1, UC_DOOR = 2 };
UC_API int32_t uc_is_walkable(uint8_t tile);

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

typedef struct uc_origin {
    int64_t seed;
    int64_t effective_seed; /* The seed of the attempt that succeeded. */
    int32_t attempt;
    const char* algorithm; /* The layout and its version, such as "rooms-v1". */
} uc_origin;

UC_API int32_t uc_dungeon_width(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_height(const uc_dungeon* dungeon);
/* The tile at (x, y) is tiles[y * width + x]. */
UC_API const uint8_t* uc_dungeon_tiles(const uc_dungeon* dungeon);
/* 16 hex digits, the same on every platform and in every language. */
UC_API const char* uc_dungeon_checksum(const uc_dungeon* dungeon);

UC_API int32_t uc_dungeon_room_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_door_count(const uc_dungeon* dungeon);
UC_API int32_t uc_dungeon_marker_count(const uc_dungeon* dungeon);

/* Each of these fills `out` and returns 1, or returns 0 if there is no such thing. */
UC_API int32_t uc_dungeon_entrance(const uc_dungeon* dungeon, uc_point* out);
UC_API int32_t uc_dungeon_exit(const uc_dungeon* dungeon, uc_point* out);
UC_API int32_t uc_dungeon_room(const uc_dungeon* dungeon, int32_t index, uc_room* out);
UC_API int32_t uc_dungeon_door(const uc_dungeon* dungeon, int32_t index, uc_door* out);
UC_API int32_t uc_dungeon_marker(const uc_dungeon* dungeon, int32_t index, uc_marker* out);
UC_API int32_t uc_dungeon_origin(const uc_dungeon* dungeon, uc_origin* out);

/* The recipe and the seed that make it again; failed for an imported map that did not say. */
UC_API uc_recipe* uc_dungeon_recipe(const uc_dungeon* dungeon);

/* For each tile, the index of the room whose floor it is, or -1. */
UC_API uc_grid* uc_dungeon_room_grid(const uc_dungeon* dungeon);
/* For each tile, the steps to it from (x, y) with every door open, or -1 if there is no way. */
UC_API uc_grid* uc_distances(const uc_dungeon* dungeon, int32_t x, int32_t y);
/* For each tile, the zone that locked doors shut it in, from 0; or -1 if it is in none. */
UC_API uc_grid* uc_lock_zones(const uc_dungeon* dungeon);

/* JSON: the map's `stats`. */
UC_API uc_text* uc_stats(const uc_dungeon* dungeon);
/* JSON: the checker's report, as `undercroft check --json` prints it. */
UC_API uc_text* uc_check(const uc_dungeon* dungeon);

/* Writes the map to memory in one of `uc_formats`. `options` is NULL, or JSON that follows
 * `uc_export_schema`, such as {"style": "ink"}. */
UC_API uc_files* uc_export_map(const uc_dungeon* dungeon, const char* format, const char* options);

#ifdef __cplusplus
}
#endif

#endif
