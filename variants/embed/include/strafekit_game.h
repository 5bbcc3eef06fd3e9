/* strafekit_game.h: Quake 3 and GoldSrc movement for your own game.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Link with the library strafekit_embed. A game moves some players through a level under a physics,
 * which is a ruleset with its mods and cvars. docs/embedding.md shows them together.
 *
 * - A function that can fail returns an error, or NULL if all went well. After an error nothing has
 *   changed, unless the function says otherwise. Free each error.
 * - A NULL pointer, a number out of range and a text that is not UTF-8 are errors. A list is a
 *   pointer and a count, and that of an empty list may be NULL. A free function takes NULL.
 * - No function keeps a pointer that it is given, but for skg_level_from_world. So a level and a
 *   physics can be freed or changed while games of them go on.
 * - A function that writes a list takes its capacity, and always sets the count that there is. With
 *   a capacity of 0 it does only that. Any other that is too small is SKG_ERROR_CAPACITY.
 * - Several threads can use a handle at once through const pointers. Otherwise one at a time can.
 * - Vectors are in the level's space, unless they are said to be in map units. Players count from
 *   0. A flag is on if it is not 0.
 * - Later releases add functions and constants, and change no struct.
 */
#ifndef STRAFEKIT_GAME_H
#define STRAFEKIT_GAME_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef struct skg_error skg_error;

enum {
    SKG_ERROR_ARGUMENT = 1, /* a pointer, name or value is wrong */
    SKG_ERROR_CAPACITY,     /* a list of yours is too short */
    SKG_ERROR_LEVEL,        /* a map, brush, mesh or world is not valid */
    SKG_ERROR_SCRIPT,       /* a script has a mistake, or has failed */
    SKG_ERROR_STATE,        /* a saved state is damaged, or is another game's */
    SKG_ERROR_LIMIT,        /* there are too many of something */
    SKG_ERROR_UNSUPPORTED,  /* this engine or level cannot do that */
    SKG_ERROR_INTERNAL      /* a bug in strafekit: free the handles that the call was given */
};

/* For NULL these give 0 and an empty text. The message lasts until the error is freed. */
uint32_t skg_error_code(const skg_error *error);
const char *skg_error_message(const skg_error *error);
void skg_error_free(skg_error *error);

/* ---- Physics ---- */

typedef struct skg_physics skg_physics;

/* "vq3", "cpm", "goldsrc-kz", "half-life" or "hover". */
skg_error *skg_physics_new(const char *name, skg_physics **physics);
/* A ruleset that is a Rhai script over a built-in one. Errors call it file. */
skg_error *skg_physics_from_script(const char *file, const char *text, skg_physics **physics);
void skg_physics_free(skg_physics *physics);

/* A shipped mod, such as "air-jump", or one of your own. What a script prints goes to stderr. */
skg_error *skg_physics_add_mod(skg_physics *physics, const char *name);
skg_error *skg_physics_add_script(skg_physics *physics, const char *file, const char *text);
/* As at a console. A cvar's lengths and speeds are in map units. */
skg_error *skg_physics_set_cvar(skg_physics *physics, const char *name, const char *value);

/* ---- Levels ---- */

typedef struct skg_level skg_level;

enum { SKG_X, SKG_Y, SKG_Z, SKG_MINUS_X, SKG_MINUS_Y, SKG_MINUS_Z };

/* How your game measures. A Quake 3 player is 56 map units tall, and a GoldSrc player 72. */
typedef struct skg_space {
    uint32_t forward, right, up; /* the directions of a player with a yaw of 0 */
    float scale;                 /* map units in one of yours */
} skg_space;

/* Initialisers of an skg_space. Godot's is also Bevy's and OpenGL's. */
#define SKG_SPACE_MAP {SKG_X, SKG_MINUS_Y, SKG_Z, 1.0f}
#define SKG_SPACE_GODOT {SKG_MINUS_Z, SKG_X, SKG_Y, 32.0f}
#define SKG_SPACE_UNITY {SKG_Z, SKG_X, SKG_Y, 32.0f}
#define SKG_SPACE_UNREAL {SKG_X, SKG_Y, SKG_Z, 0.32f}

/* Materials. A mesh can be only solid or slick, and only Quake 3 has slick ground. */
enum { SKG_SOLID, SKG_SLICK, SKG_PLAYER_CLIP, SKG_WATER, SKG_SLIME, SKG_LAVA };

/* An empty level, which serves both engines. Errors call it name. */
skg_error *skg_level_new(const char *name, const skg_space *space, skg_level **level);
/* A compiled map of either engine, with its doors, triggers and items. */
skg_error *skg_level_from_bsp(const char *name, const skg_space *space, const void *bytes,
                              size_t length, skg_level **level);
void skg_level_free(skg_level *level);

/* A convex solid: the box between two corners, cut by some planes or by none. A plane is 4 floats:
 * its outward normal, of length 1, and its distance from the origin. Not for a compiled map. */
skg_error *skg_level_add_brush(skg_level *level, const float from[3], const float to[3],
                               const float *planes, size_t plane_count, uint32_t material);
/* A vertex is 3 floats, and a triangle 3 indices. Triangles stop players from both sides. */
skg_error *skg_level_add_mesh(skg_level *level, const float *vertices, size_t vertex_count,
                              const uint32_t *indices, size_t index_count, uint32_t material);
/* A mesh or a box that your game moves, measured from its position. Sets the platform's number. */
skg_error *skg_level_add_platform(skg_level *level, const float position[3], const float *vertices,
                                  size_t vertex_count, const uint32_t *indices, size_t index_count,
                                  uint32_t *platform);
skg_error *skg_level_add_box_platform(skg_level *level, const float position[3],
                                      const float from[3], const float to[3], uint32_t *platform);

typedef struct skg_spawn_point {
    float feet[3];
    float yaw;
} skg_spawn_point;

/* A compiled map's places for players to begin. */
skg_error *skg_level_spawn_points(const skg_level *level, skg_spawn_point *points, size_t capacity,
                                  size_t *count);

/* ---- Collision of your own ---- */

enum { SKG_QUAKE3, SKG_GOLDSRC };
enum { SKG_CONTENTS_LAVA = 0x8, SKG_CONTENTS_SLIME = 0x10, SKG_CONTENTS_WATER = 0x20 };

/* A box on a straight path. All of this part is in map units and a map's axes. */
typedef struct skg_sweep {
    float from[3], to[3]; /* the path of the box's origin */
    float min[3], max[3]; /* the box, about its origin; all 0 for a shot */
} skg_sweep;

typedef struct skg_trace {
    float fraction; /* the share of the path that was covered */
    float normal[3];
    uint8_t start_solid; /* it began inside something */
    uint8_t all_solid;   /* and never got out */
    uint8_t slick;
} skg_trace;

/* The functions must keep the contract of World in strafekit-core, which skg_level_check tests.
 * They are called from any thread that steps a game, and must not throw or longjmp. */
typedef struct skg_world {
    void *context;
    /* The trace comes filled in as one that meets nothing. */
    void (*sweep)(void *context, const skg_sweep *sweep, skg_trace *trace);
    /* The SKG_CONTENTS_ bits of the liquids at a point. It may be NULL. */
    uint32_t (*contents)(void *context, const float point[3]);
    uint64_t checksum; /* tells this geometry from any other, for saved states */
} skg_world;

/* The context must last as long as the level and its games. Nothing can be added to this level. */
skg_error *skg_level_from_world(const char *name, const skg_space *space, uint32_t engine,
                                const skg_world *world, skg_level **level);
/* Tests a level from some places where a player's feet could be, 3 floats each in its space. */
skg_error *skg_level_check(const skg_level *level, uint32_t engine, const float *feet, size_t count);

/* ---- Games ---- */

typedef struct skg_game skg_game;

enum {
    SKG_NO_WEAPON, SKG_GAUNTLET, SKG_MACHINEGUN, SKG_SHOTGUN, SKG_GRENADE, SKG_ROCKET,
    SKG_LIGHTNING, SKG_RAILGUN, SKG_PLASMA, SKG_BFG, SKG_GRAPPLE
};

/* How a player begins a life. All zeros is the ruleset's usual player, at rest. */
typedef struct skg_spawn {
    float feet[3]; /* put them on the floor */
    float velocity[3];
    int32_t health; /* 0 stands for the ruleset's own, which is usually 100 */
    uint8_t god;    /* takes knockback but loses no health */
    uint8_t ducked;
    uint8_t weapon; /* Quake 3: it never runs out; none stands for the ruleset's own */
} skg_spawn;

/* A game of 1 to 64 players. Under Quake 3 they block and shoot each other. Under GoldSrc they pass
 * through each other, and each has the doors and platforms to itself. */
skg_error *skg_game_new(const skg_physics *physics, const skg_level *level, const skg_spawn *spawns,
                        size_t count, skg_game **game);
void skg_game_free(skg_game *game);

typedef struct skg_input {
    float right, forward; /* the stick or the keys, each from -1 to 1 */
    float yaw;            /* degrees to the left of forward, as the mouse has added up */
    float pitch;          /* degrees below the horizon */
    uint8_t jump, duck, attack, use;
    uint8_t weapon; /* Quake 3: the one asked for; with none, the last choice stays */
    uint8_t absent; /* there is no input: the player holds no key and keeps its view */
} skg_input;

/* The engine's own command, as a recording or a demo has it. A held key is 127 in Quake 3. */
typedef struct skg_command {
    int32_t msec;
    float forward, right, up;
    float pitch, yaw;
    uint8_t jump, duck, attack, use, weapon;
} skg_command;

/* Advances one tick of 1 to 255 ms: usually 8 under Quake 3, and 10 under GoldSrc. Players past
 * the end of the list have no input. After SKG_ERROR_SCRIPT or SKG_ERROR_LIMIT, the tick has gone on
 * without what failed. */
skg_error *skg_game_step(skg_game *game, uint32_t msec, const skg_input *inputs, size_t count);
/* The same, with a command for every player. */
skg_error *skg_game_step_commands(skg_game *game, const skg_command *commands, size_t count);
/* A mod's button or command for the next tick, as at a console: "dash", or "loadloc 2". */
skg_error *skg_game_give(skg_game *game, uint32_t player, const char *text);

/* ---- Reading a game ---- */

typedef struct skg_pose {
    float feet[3]; /* at rest they are on the floor */
    float eyes[3];
    float velocity[3];
    float look[3];    /* the direction of the view, of length 1 */
    float yaw, pitch; /* the input's, plus what teleporters and floors have turned */
} skg_pose;

typedef struct skg_player {
    skg_pose pose;
    float origin[3];     /* the point that the engine moves, and that recordings hold */
    float width, height; /* of its box, which does not turn */
    int32_t health;
    uint8_t on_ground, ducked;
    uint8_t water_level; /* 0 dry, 1 feet, 2 waist, 3 eyes */
    uint8_t weapon;
} skg_player;

/* docs/events.md says what the amount, vector and label of each hold. */
typedef struct skg_event {
    char name[32]; /* such as "jump", or the name that a mod gave it */
    char label[32];
    uint32_t player;
    uint32_t weapon;
    float amount;
    float vector[3];
} skg_event;

typedef struct skg_projectile {
    char name[32]; /* its weapon's, such as "rocket", or the name that a mod gave it */
    uint32_t player;
    float position[3];
} skg_projectile;

/* A door, button, lift or train of a compiled map. */
typedef struct skg_mover {
    uint32_t model;
    float origin[3];
    float angles[3]; /* pitch, yaw and roll, in degrees as the map has them */
} skg_mover;

enum { SKG_ABSENT, SKG_NUMBER, SKG_VECTOR, SKG_NAME };

/* A field or a mod's variable, as scripts see it: in map units and a map's axes. */
typedef struct skg_value {
    double number; /* a flag is 0 or 1 */
    float vector[3];
    uint32_t kind;
    char name[32];
} skg_value;

skg_error *skg_game_player(const skg_game *game, uint32_t player, skg_player *state);
/* For a frame between two ticks. A share of 0 is before the last tick, and 1 after it. */
skg_error *skg_game_between(const skg_game *game, uint32_t player, float share, skg_pose *pose);
/* What happened in the last tick. */
skg_error *skg_game_events(const skg_game *game, skg_event *events, size_t capacity, size_t *count);
skg_error *skg_game_projectiles(const skg_game *game, skg_projectile *projectiles, size_t capacity,
                                size_t *count);
/* The movers and a platform, as one player has them. */
skg_error *skg_game_movers(const skg_game *game, uint32_t player, skg_mover *movers,
                           size_t capacity, size_t *count);
skg_error *skg_game_platform(const skg_game *game, uint32_t player, uint32_t platform,
                             float position[3]);
/* A field such as "armor", or a variable such as "air_jumps_used". */
skg_error *skg_game_field(const skg_game *game, uint32_t player, const char *name, skg_value *value);
/* -1 never runs out. A weapon that the player does not own has 0. */
skg_error *skg_game_ammo(const skg_game *game, uint32_t player, uint32_t weapon, int32_t *ammo);
skg_error *skg_game_time_ms(const skg_game *game, uint64_t *time_ms);

/* ---- Changing a game between ticks ---- */

#define SKG_EVERY_PLAYER UINT32_MAX

skg_error *skg_game_respawn(skg_game *game, uint32_t player, const skg_spawn *spawn);
skg_error *skg_game_set_feet(skg_game *game, uint32_t player, const float feet[3]);
skg_error *skg_game_set_velocity(skg_game *game, uint32_t player, const float velocity[3]);
/* The value is text, such as "50", "rocket" or "0 0 270". */
skg_error *skg_game_set_field(skg_game *game, uint32_t player, const char *name, const char *value);
skg_error *skg_game_give_weapon(skg_game *game, uint32_t player, uint32_t weapon, int32_t ammo);
/* For one player, or SKG_EVERY_PLAYER. The change rolls back and is saved with the state. */
skg_error *skg_game_set_cvar(skg_game *game, uint32_t player, const char *name, const char *value);
/* Goes on under another ruleset, or with other mods. */
skg_error *skg_game_set_physics(skg_game *game, const skg_physics *physics);
/* The platform gets there in the next tick, carrying and pushing players. */
skg_error *skg_game_move_platform(skg_game *game, uint32_t platform, const float position[3]);
/* Call this after an skg_world has changed shape. */
skg_error *skg_game_world_changed(skg_game *game);

/* ---- Rollback and saved games ---- */

typedef struct skg_snapshot skg_snapshot;

/* Make a snapshot for each tick that you may go back, and then update it, which allocates nothing. */
skg_error *skg_snapshot_new(const skg_game *game, skg_snapshot **snapshot);
skg_error *skg_snapshot_update(skg_snapshot *snapshot, const skg_game *game);
void skg_snapshot_free(skg_snapshot *snapshot);
skg_error *skg_game_restore(skg_game *game, const skg_snapshot *snapshot);

/* The bytes and the hash are the same on every platform. Loading refuses damaged bytes, and those
 * of a game with another physics, level or number of players. */
skg_error *skg_game_save(const skg_game *game, void *bytes, size_t capacity, size_t *length);
skg_error *skg_game_load(skg_game *game, const void *bytes, size_t length);
skg_error *skg_game_hash(const skg_game *game, uint64_t *hash);

#ifdef __cplusplus
}
#endif

#endif
