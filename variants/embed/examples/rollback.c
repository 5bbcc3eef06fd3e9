/* A modded player on a game's own mesh, with a late input that is put right by rolling back.
 * docs/embedding.md goes through it, and rollback.rs is the same in Rust. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "strafekit_game.h"

enum {
    TICK_MS = 8,
    HISTORY = 8, /* how many ticks late an input can arrive */
    TICKS = 100,
    LATE_TICK = 50 /* the tick of the second jump, which is in the air */
};

/* A floor that runs forward into a ramp, in metres with y up. */
static const float VERTICES[] = {-8, 0, 8, 8, 0, 8, -8, 0, -4, 8, 0, -4, -8, 4, -20, 8, 4, -20};
static const uint32_t INDICES[] = {0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4};

static void check(skg_error *error) {
    if (error) {
        fprintf(stderr, "%s\n", skg_error_message(error));
        skg_error_free(error);
        exit(EXIT_FAILURE);
    }
}

/* Runs forward, and jumps twice. */
static skg_input input_at(int tick) {
    return (skg_input){.forward = 1, .jump = tick == 20 || tick == LATE_TICK};
}

int main(void) {
    const skg_space space = SKG_SPACE_GODOT;
    skg_level *level;
    check(skg_level_new("ramp", &space, &level));
    check(skg_level_add_mesh(level, VERTICES, 6, INDICES, 12, SKG_SOLID));

    skg_physics *physics;
    check(skg_physics_new("cpm", &physics));
    check(skg_physics_add_mod(physics, "air-jump"));
    check(skg_physics_set_cvar(physics, "sv_airjumps", "1"));

    const skg_spawn spawn = {.feet = {0, 0, 0}};
    skg_game *game;
    check(skg_game_new(physics, level, &spawn, 1, &game));

    skg_snapshot *history[HISTORY];
    for (int slot = 0; slot < HISTORY; slot++)
        check(skg_snapshot_new(game, &history[slot]));
    for (int tick = 0; tick < TICKS; tick++) {
        check(skg_snapshot_update(history[tick % HISTORY], game));
        /* One input has not arrived, so the player goes without. */
        skg_input input = input_at(tick);
        input.absent = tick == LATE_TICK;
        check(skg_game_step(game, TICK_MS, &input, 1));

        /* Here it comes: go back to that tick, and play up to the present again. */
        if (tick == LATE_TICK + HISTORY - 1) {
            check(skg_game_restore(game, history[LATE_TICK % HISTORY]));
            for (int again = LATE_TICK; again <= tick; again++) {
                check(skg_snapshot_update(history[again % HISTORY], game));
                input = input_at(again);
                check(skg_game_step(game, TICK_MS, &input, 1));
            }
        }
    }

    size_t length;
    check(skg_game_save(game, NULL, 0, &length));
    void *bytes = malloc(length);
    check(skg_game_save(game, bytes, length, &length));
    skg_game *loaded;
    check(skg_game_new(physics, level, &spawn, 1, &loaded));
    check(skg_game_load(loaded, bytes, length));

    skg_pose pose;
    uint64_t hash;
    check(skg_game_between(loaded, 0, 0.5f, &pose));
    check(skg_game_hash(loaded, &hash));
    printf("eyes at %.2f %.2f %.2f, state %016" PRIx64 "\n", pose.eyes[0], pose.eyes[1],
           pose.eyes[2], hash);

    free(bytes);
    for (int slot = 0; slot < HISTORY; slot++)
        skg_snapshot_free(history[slot]);
    skg_game_free(loaded);
    skg_game_free(game);
    skg_physics_free(physics);
    skg_level_free(level);
    return EXIT_SUCCESS;
}
