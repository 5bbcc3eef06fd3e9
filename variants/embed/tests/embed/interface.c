/* Calls every function of strafekit_game.h, rightly and wrongly. Its argument is kz_works.bsp. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "strafekit_game.h"

static void hold(int holds, int line, const char *message) {
    if (!holds) {
        printf("line %d: %s\n", line, message);
        exit(1);
    }
}

static void expect(skg_error *error, uint32_t code, const char *part, int line) {
    const char *message = skg_error_message(error);
    hold(skg_error_code(error) == code && strstr(message, part), line, message);
    skg_error_free(error);
}

#define HOLDS(condition) hold(condition, __LINE__, #condition)
#define OK(call) expect(call, 0, "", __LINE__)
#define FAILS(call, code, part) expect(call, SKG_ERROR_##code, part, __LINE__)
#define IS_NULL(call) FAILS(call, ARGUMENT, "is NULL")

static const skg_space GODOT = SKG_SPACE_GODOT, MAP = SKG_SPACE_MAP;
static const float ZERO[3] = {0}, LOW[3] = {-99, -1, -99}, HIGH[3] = {99, 0, 99};
static const float TRIANGLE[] = {-2, 0, -2, 2, 0, -2, 0, 0, 2};
static const uint32_t CORNERS[] = {0, 1, 2};

static int near(float found, float wanted) { return found - wanted < 0.02f && wanted - found < 0.02f; }

static skg_player after(skg_game *game, int ticks, uint32_t player, const skg_input *inputs) {
    for (int tick = 0; tick < ticks; tick++)
        OK(skg_game_step(game, 8, inputs, inputs ? 2 : 0));
    skg_player state;
    OK(skg_game_player(game, player, &state));
    return state;
}

static skg_game *begin(const char *ruleset, const skg_level *level, const skg_spawn *spawns, size_t count) {
    skg_physics *physics;
    skg_game *game;
    OK(skg_physics_new(ruleset, &physics));
    OK(skg_physics_add_mod(physics, "checkpoints"));
    OK(skg_physics_set_cvar(physics, "sv_checkpoints", "1"));
    OK(skg_game_new(physics, level, spawns, count, &game));
    skg_physics_free(physics);
    return game;
}

/* Two players on a floor. The second has rockets. Platform 0 is a box, and 1 a triangle. */
static skg_game *pair(void) {
    skg_level *level;
    uint32_t platform;
    const float half[3] = {1, 1, 1}, aside[3] = {50, 5, 0}, beyond[3] = {60, 5, 0};
    OK(skg_level_new("floor", &GODOT, &level));
    OK(skg_level_add_brush(level, LOW, HIGH, NULL, 0, SKG_SOLID));
    OK(skg_level_add_mesh(level, TRIANGLE, 3, CORNERS, 3, SKG_SOLID));
    OK(skg_level_add_box_platform(level, aside, ZERO, half, &platform));
    OK(skg_level_add_platform(level, beyond, TRIANGLE, 3, CORNERS, 3, &platform));
    HOLDS(platform == 1);
    const skg_spawn spawns[2] = {{.ducked = 1}, {.feet = {9, 0, 0}, .health = 70, .weapon = SKG_ROCKET}};
    skg_game *game = begin("vq3", level, spawns, 2);
    skg_level_free(level);
    return game;
}

static void players_move_and_shoot(void) {
    skg_game *game = pair();
    skg_player first = after(game, 0, 0, NULL);
    HOLDS(first.ducked && first.height == 1.25f && first.width == 0.9375f && first.health == 100);
    skg_input inputs[2] = {{.absent = 1, .forward = 1}, {.right = 1, .yaw = 90}};
    skg_player second = after(game, 125, 1, inputs);
    HOLDS(second.pose.velocity[2] == -10 && near(second.pose.look[0], -1) && second.pose.yaw == 90);
    HOLDS(second.on_ground && second.weapon == SKG_ROCKET && second.health == 70 && !second.water_level);
    HOLDS(near(second.origin[1], 24.125f / 32) && near(second.pose.eyes[1], 50.125f / 32));
    HOLDS(after(game, 0, 0, NULL).pose.feet[2] == 0);
    skg_pose pose;
    OK(skg_game_between(game, 1, 0.5f, &pose));
    HOLDS(near(pose.feet[2] - second.pose.feet[2], 0.04f));

    OK(skg_game_give_weapon(game, 1, SKG_ROCKET, 5));
    const skg_command commands[2] = {{.msec = 0}, {.msec = 8, .attack = 1}};
    OK(skg_game_step_commands(game, commands, 2));
    skg_event events[4];
    skg_projectile rocket;
    size_t count;
    int32_t ammo;
    uint64_t time_ms;
    OK(skg_game_events(game, events, 4, &count));
    HOLDS(count == 1 && !strcmp(events[0].name, "shot") && !events[0].label[0]);
    HOLDS(events[0].player == 1 && events[0].weapon == SKG_ROCKET && near(events[0].vector[0], 9));
    OK(skg_game_projectiles(game, &rocket, 1, &count));
    HOLDS(count == 1 && rocket.player == 1 && !strcmp(rocket.name, "rocket"));
    HOLDS(near(rocket.position[0], 9));
    OK(skg_game_ammo(game, 1, SKG_ROCKET, &ammo));
    OK(skg_game_time_ms(game, &time_ms));
    HOLDS(ammo == 4 && time_ms == 126 * 8);
    skg_game_free(game);
}

static void a_game_is_changed_between_ticks(void) {
    skg_game *game = pair();
    skg_value value;
    OK(skg_game_set_field(game, 1, "armor", "50"));
    OK(skg_game_field(game, 1, "armor", &value));
    HOLDS(value.kind == SKG_NUMBER && value.number == 50);
    OK(skg_game_field(game, 1, "weapon", &value));
    HOLDS(value.kind == SKG_NAME && !strcmp(value.name, "rocket"));
    const float up[3] = {0, 2, 0}, on_platform[3] = {60, 5, 0}, higher[3] = {60, 5.25f, 0};
    OK(skg_game_set_velocity(game, 1, up));
    OK(skg_game_field(game, 1, "velocity", &value));
    HOLDS(value.kind == SKG_VECTOR && value.vector[2] == 64);

    float position[3];
    OK(skg_game_set_feet(game, 0, on_platform));
    after(game, 2, 0, NULL);
    OK(skg_game_move_platform(game, 1, higher));
    HOLDS(near(after(game, 1, 0, NULL).pose.feet[1], 5.25f));
    OK(skg_game_platform(game, 0, 1, position));
    HOLDS(position[1] == 5.25f);
    OK(skg_game_give(game, 0, "saveloc"));
    after(game, 1, 0, NULL);
    OK(skg_game_respawn(game, 0, &(skg_spawn){.feet = {-9, 0, 0}}));
    HOLDS(after(game, 1, 0, NULL).pose.feet[0] == -9);

    const skg_input running[2] = {{.forward = 1}, {.forward = 1}};
    OK(skg_game_set_cvar(game, SKG_EVERY_PLAYER, "g_speed", "160"));
    OK(skg_game_set_cvar(game, 1, "g_speed", "640"));
    HOLDS(near(after(game, 125, 0, running).pose.velocity[2], -5));
    HOLDS(near(after(game, 0, 1, NULL).pose.velocity[2], -20));

    skg_physics *physics;
    OK(skg_physics_from_script("mine.rhai", "ruleset(\"mine\", \"goldsrc-kz\");", &physics));
    OK(skg_physics_add_script(physics, "throws.rhai", "fn on_jump() { throw \"no jumping\"; }"));
    OK(skg_game_set_physics(game, physics));
    HOLDS(after(game, 1, 0, NULL).height == 2.25f);
    FAILS(skg_game_step(game, 10, &(skg_input){.jump = 1}, 1), SCRIPT, "no jumping");
    skg_physics_free(physics);
    skg_game_free(game);
}

static void states_are_kept_and_checked(void) {
    skg_game *game = pair();
    const skg_input running[2] = {{.forward = 1}, {.right = 1}};
    skg_snapshot *snapshot;
    unsigned char bytes[4096];
    size_t length;
    uint64_t saved, hash;
    OK(skg_snapshot_new(game, &snapshot));
    after(game, 5, 0, running);
    OK(skg_snapshot_update(snapshot, game));
    OK(skg_game_hash(game, &saved));
    FAILS(skg_game_save(game, bytes, 1, &length), CAPACITY, "room for 1");
    OK(skg_game_save(game, bytes, sizeof bytes, &length));
    for (int is_loaded = 0; is_loaded < 2; is_loaded++) {
        after(game, 5, 0, running);
        OK(skg_game_hash(game, &hash));
        HOLDS(hash != saved);
        OK(is_loaded ? skg_game_load(game, bytes, length) : skg_game_restore(game, snapshot));
        OK(skg_game_hash(game, &hash));
        HOLDS(hash == saved);
    }
    FAILS(skg_game_load(game, bytes, length - 1), STATE, "damaged");
    skg_snapshot_free(snapshot);
    skg_game_free(game);
}

static void a_map_has_spawn_points_and_movers(const char *path) {
    static unsigned char bytes[1 << 20];
    FILE *file = fopen(path, "rb");
    size_t length = fread(bytes, 1, sizeof bytes, file), count;
    fclose(file);
    skg_level *level;
    FAILS(skg_level_from_bsp("works", &MAP, bytes, 100, &level), LEVEL, "works: ");
    HOLDS(level == NULL);
    OK(skg_level_from_bsp("works", &MAP, bytes, length, &level));
    skg_spawn_point points[64];
    OK(skg_level_spawn_points(level, points, 64, &count));
    HOLDS(count > 0);
    skg_spawn spawn = {.god = 1};
    memcpy(spawn.feet, points[0].feet, sizeof spawn.feet);
    skg_game *game = begin("goldsrc-kz", level, &spawn, 1);
    HOLDS(after(game, 125, 0, NULL).on_ground);
    skg_mover movers[256];
    OK(skg_game_movers(game, 0, movers, 256, &count));
    HOLDS(count > 1 && movers[0].model < movers[1].model && movers[count - 1].model < 1000);
    FAILS(skg_game_give_weapon(game, 0, SKG_BFG, 1), UNSUPPORTED, "only Quake 3");
    skg_game_free(game);
    skg_level_free(level);
}

/* An endless floor at the height that the context holds. */
static void sweep_floor(void *context, const skg_sweep *sweep, skg_trace *trace) {
    const float gap = 0.125f, soles = sweep->min[2] - *(float *)context;
    const float from = sweep->from[2] + soles, to = sweep->to[2] + soles;
    trace->start_solid = from <= 0;
    trace->all_solid = from <= 0 && to <= 0;
    if (trace->all_solid) {
        trace->fraction = 0;
    } else if (to < from && to < gap) {
        trace->fraction = from > gap ? (from - gap) / (from - to) : 0;
        trace->normal[2] = 1;
    }
}

static uint32_t puddle(void *context, const float point[3]) {
    return point[2] < *(float *)context + 8 ? SKG_CONTENTS_WATER : 0;
}

static void a_world_of_our_own_is_played_on(void) {
    float height = 0;
    const float place[3] = {0, 1, 0};
    skg_world world = {&height, sweep_floor, puddle, 1};
    skg_level *level;
    OK(skg_level_from_world("own", &GODOT, SKG_QUAKE3, &world, &level));
    OK(skg_level_check(level, SKG_QUAKE3, place, 1));
    FAILS(skg_level_check(level, SKG_GOLDSRC, place, 1), LEVEL, "for quake3");
    skg_game *game = begin("vq3", level, &(skg_spawn){.god = 1}, 1);
    HOLDS(after(game, 5, 0, NULL).water_level == 1);
    height = -32;
    OK(skg_game_world_changed(game));
    HOLDS(near(after(game, 125, 0, NULL).pose.feet[1], -1));
    skg_game_free(game);
    skg_level_free(level);
    world.sweep = NULL;
    IS_NULL(skg_level_from_world("own", &GODOT, SKG_QUAKE3, &world, &level));
}

static void wrong_arguments_are_errors(void) {
    skg_game *game = pair(), *other;
    skg_physics *physics;
    skg_level *level;
    skg_snapshot *snapshot;
    skg_player player;
    size_t count;
    uint32_t platform;
    FAILS(skg_physics_new("quake4", &physics), ARGUMENT, "quake4");
    FAILS(skg_physics_new("\xff", &physics), ARGUMENT, "UTF-8");
    FAILS(skg_level_new("flat", &(skg_space){SKG_X, SKG_X, SKG_Z, 1}, &level), ARGUMENT, "axes");
    FAILS(skg_level_new("flat", &(skg_space){SKG_X, SKG_Y, 6, 1}, &level), ARGUMENT, "no axis 6");
    FAILS(skg_game_player(game, 2, &player), ARGUMENT, "no player 2");
    FAILS(skg_game_step(game, 256, NULL, 0), ARGUMENT, "255");
    FAILS(skg_game_step(game, 8, &(skg_input){.weapon = 11}, 1), ARGUMENT, "no weapon 11");
    FAILS(skg_game_step(game, 8, &(skg_input){.yaw = NAN}, 1), ARGUMENT, "finite");
    FAILS(skg_game_load(game, "x", SIZE_MAX), ARGUMENT, "cannot have");

    IS_NULL(skg_physics_new(NULL, &physics));
    IS_NULL(skg_physics_new("vq3", NULL));
    IS_NULL(skg_physics_from_script("a", NULL, &physics));
    IS_NULL(skg_physics_add_mod(NULL, "dash"));
    IS_NULL(skg_level_new("a", NULL, &level));
    IS_NULL(skg_level_from_bsp("a", &MAP, NULL, 9, &level));
    IS_NULL(skg_level_add_brush(NULL, LOW, HIGH, NULL, 0, SKG_SOLID));
    IS_NULL(skg_level_add_mesh(NULL, TRIANGLE, 3, CORNERS, 3, SKG_SOLID));
    IS_NULL(skg_level_add_box_platform(NULL, NULL, LOW, HIGH, &platform));
    IS_NULL(skg_level_spawn_points(NULL, NULL, 0, &count));
    IS_NULL(skg_game_new(NULL, NULL, NULL, 0, &other));
    IS_NULL(skg_game_step(NULL, 8, NULL, 0));
    IS_NULL(skg_game_step(game, 8, NULL, 1));
    IS_NULL(skg_game_give(game, 0, NULL));
    IS_NULL(skg_game_player(game, 0, NULL));
    IS_NULL(skg_game_events(game, NULL, 0, NULL));
    IS_NULL(skg_game_save(game, NULL, 9999, &count));
    IS_NULL(skg_game_respawn(game, 0, NULL));
    IS_NULL(skg_game_set_feet(game, 0, NULL));
    IS_NULL(skg_game_set_physics(game, NULL));
    IS_NULL(skg_game_restore(game, NULL));
    IS_NULL(skg_snapshot_new(NULL, &snapshot));
    IS_NULL(skg_snapshot_update(NULL, game));

    /* Each of these is NULL after its error. */
    skg_physics_free(physics);
    skg_level_free(level);
    skg_snapshot_free(snapshot);
    skg_game_free(other);
    skg_game_free(game);
}

int main(int count, char **arguments) {
    HOLDS(count == 2);
    players_move_and_shoot();
    a_game_is_changed_between_ticks();
    states_are_kept_and_checked();
    a_map_has_spawn_points_and_movers(arguments[1]);
    a_world_of_our_own_is_played_on();
    wrong_arguments_are_errors();
    puts("all hold");
    return 0;
}
