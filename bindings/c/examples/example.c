/* Makes a crypt a little at a time, as a game would, and draws it. */
#include <stdio.h>
#include <undercroft.h>

int main(void) {
    uc_recipe* recipe = uc_preset_recipe("crypt");
    uc_job* job = uc_job_begin(recipe, 7);
    while (uc_job_step(job, 2000) == UC_PENDING) {
        /* Draw a frame here. */
    }
    uc_dungeon* dungeon = uc_job_take(job);
    uc_job_free(job);
    uc_recipe_free(recipe);

    /* An error in any call above ends up here. */
    const uc_error* error = uc_dungeon_error(dungeon);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        uc_dungeon_free(dungeon);
        return 1;
    }

    const uint8_t* tiles = uc_dungeon_tiles(dungeon);
    const int width = uc_dungeon_width(dungeon);
    for (int y = 0; y < uc_dungeon_height(dungeon); ++y) {
        for (int x = 0; x < width; ++x) putchar(uc_is_walkable(tiles[y * width + x]) ? '.' : '#');
        putchar('\n');
    }
    uc_marker marker;
    for (int i = 0; uc_dungeon_marker(dungeon, i, &marker); ++i) {
        printf("%s at %d,%d\n", marker.kind, (int)marker.x, (int)marker.y);
    }
    puts(uc_dungeon_checksum(dungeon));
    uc_dungeon_free(dungeon);
    return 0;
}
