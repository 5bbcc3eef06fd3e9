/* strafekit.h: a ruleset as a dynamic library. SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * A library exports one function, strafekit_ruleset, which returns a table. The library owns the
 * state of each game. The host gives it collision queries, and runs mods at the stages that it declares.
 *
 * - A table (sk_ruleset, sk_site, sk_host, sk_setup) begins with its own size in bytes. Within one
 *   ABI version a table only grows at its end, and no other struct or constant changes.
 * - Each table says which of its members are required, and that never changes. One too short to
 *   hold them is refused. Any other member is absent unless the size covers all of it, so check
 *   the size before you read one. Members that the reader does not know are left alone.
 * - Text is UTF-8 and ends in a zero byte. A list is a pointer and a count, and the pointer of an
 *   empty list may be NULL. A flag is on if it is not 0, and the host's are 0 or 1.
 * - A pointer that is passed to a function is valid until that function returns.
 * - One thread at a time uses a state. Different states may be in use on different threads, so
 *   keep nothing that changes in a global.
 * - No function may throw, unwind or longjmp out to its caller.
 * - Lengths are in map units, with z up. Compile with -ffp-contract=off: the originals never fuse
 *   a multiplication with an addition.
 */
#ifndef STRAFEKIT_H
#define STRAFEKIT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SK_ABI_VERSION 1u

/* ---- Values ---- */

typedef struct sk_vec3 {
    float x, y, z;
} sk_vec3;

enum { SK_ABSENT, SK_FLOAT, SK_INT, SK_FLAG, SK_VECTOR, SK_NAME };

/* The value of a cvar, a column or a field. SK_ABSENT says that there is none just now. */
typedef struct sk_value {
    uint32_t kind;
    int32_t integer; /* SK_INT; SK_FLAG; SK_NAME, as a position in its field's names */
    float number;    /* SK_FLOAT */
    sk_vec3 vector;  /* SK_VECTOR */
} sk_value;

/* The name and kind of a value. */
typedef struct sk_field {
    const char *name;
    uint32_t kind;
    const char *help;         /* may be NULL */
    const char *const *names; /* SK_NAME: what it can be */
    uint32_t name_count;
} sk_field;

typedef struct sk_cvar {
    sk_field field;
    sk_value initial;
    float least, most; /* the range; both 0 if there is none */
} sk_cvar;

/* ---- The world ---- */

/* Contents and surfaces are bits, with the values of Quake 3's map files. */
#define SK_CONTENTS_SOLID 0x1u
#define SK_CONTENTS_LAVA 0x8u
#define SK_CONTENTS_SLIME 0x10u
#define SK_CONTENTS_WATER 0x20u
#define SK_CONTENTS_OTHER_LIQUID 0x80u /* GoldSrc: sky and other contents that act as a liquid */
#define SK_CONTENTS_CURRENT_EAST 0x100u /* GoldSrc: flowing water */
#define SK_CONTENTS_CURRENT_NORTH 0x200u
#define SK_CONTENTS_CURRENT_WEST 0x400u
#define SK_CONTENTS_CURRENT_SOUTH 0x800u
#define SK_CONTENTS_CURRENT_UP 0x1000u
#define SK_CONTENTS_CURRENT_DOWN 0x2000u
#define SK_CONTENTS_PLAYER_CLIP 0x10000u
#define SK_CONTENTS_BODY 0x2000000u
#define SK_CONTENTS_CORPSE 0x4000000u
#define SK_CONTENTS_TRANSLUCENT 0x20000000u /* GoldSrc: neither empty, solid nor wet */
#define SK_CONTENTS_TRIGGER 0x40000000u
#define SK_CONTENTS_NO_DROP 0x80000000u

#define SK_SURFACE_NO_DAMAGE 0x1u
#define SK_SURFACE_SLICK 0x2u
#define SK_SURFACE_NO_IMPACT 0x10u
#define SK_SURFACE_NO_OVERBOUNCE 0x80000u

typedef struct sk_bounds {
    sk_vec3 min, max;
} sk_bounds;

/* A box on a straight path, in the coordinates of the model that it meets. */
typedef struct sk_sweep {
    sk_vec3 from, to;
    sk_bounds shape; /* about its origin; a GoldSrc map takes the hull of the nearest height */
    uint32_t mask;   /* the contents that stop it */
    uint32_t model;  /* 0 is the world, and 3 the model that an entity calls "*3" */
    uint8_t curves;  /* Quake 3's patches are solid */
} sk_sweep;

typedef struct sk_trace {
    float fraction; /* the share of the path that was covered */
    sk_vec3 end;
    sk_vec3 normal; /* of what it hit, or zero */
    uint32_t surface;
    uint8_t start_solid; /* it began inside something */
    uint8_t all_solid;   /* and never got out */
} sk_trace;

/* ---- What goes into a tick, and what comes out ---- */

enum {
    SK_WEAPON_NONE, SK_WEAPON_GAUNTLET, SK_WEAPON_MACHINEGUN, SK_WEAPON_SHOTGUN, SK_WEAPON_GRENADE,
    SK_WEAPON_ROCKET, SK_WEAPON_LIGHTNING, SK_WEAPON_RAILGUN, SK_WEAPON_PLASMA, SK_WEAPON_BFG,
    SK_WEAPON_GRAPPLE
};

/* One player's input. In Quake 3, jump and duck stand for an up of 127 and -127 when up is 0. */
typedef struct sk_command {
    int32_t msec;
    float forward, right, up; /* a held key is 127 in Quake 3, and the speed cap in GoldSrc */
    float pitch, yaw;         /* degrees; positive pitch looks down */
    uint8_t jump, duck, attack, use;
    uint8_t select; /* the weapon asked for */
} sk_command;

enum {
    SK_EVENT_CUSTOM, SK_EVENT_JUMP, SK_EVENT_LAND, SK_EVENT_LEAVE_GROUND, SK_EVENT_CONTACT,
    SK_EVENT_CREASE, SK_EVENT_JAM, SK_EVENT_STEP, SK_EVENT_DUCK, SK_EVENT_STAND_UP, SK_EVENT_WATER,
    SK_EVENT_WATER_JUMP, SK_EVENT_LADDER, SK_EVENT_FALL_DAMAGE, SK_EVENT_WEAPON_DROP,
    SK_EVENT_WEAPON_RAISE, SK_EVENT_WEAPON_READY, SK_EVENT_SHOT, SK_EVENT_EMPTY,
    SK_EVENT_AUTOSWITCH, SK_EVENT_GRENADE_BOUNCE, SK_EVENT_EXPLOSION, SK_EVENT_HOOK,
    SK_EVENT_KNOCKBACK, SK_EVENT_DAMAGE, SK_EVENT_DEATH, SK_EVENT_RESPAWN, SK_EVENT_PICKUP,
    SK_EVENT_JUMP_PAD, SK_EVENT_TELEPORT, SK_EVENT_MOVER
};

/* Something that happened. The manual's page on events says what each kind carries. A kind that
 * has no number above is sent as SK_EVENT_CUSTOM, with its name as the label. */
typedef struct sk_event {
    uint32_t kind;
    uint8_t player; /* the first is 0 */
    uint8_t weapon;
    float amount;
    sk_vec3 vector;
    char label[24]; /* padded with zeros; it may fill all 24 bytes */
} sk_event;

/* ---- How a game begins ---- */

typedef struct sk_setting {
    sk_value value;
    uint8_t is_set; /* by the case or the user; otherwise this is the cvar's initial value */
} sk_setting;

typedef struct sk_ammo {
    uint8_t weapon;
    int32_t count; /* -1 never runs out */
} sk_ammo;

/* A further player. */
typedef struct sk_target {
    sk_vec3 origin;
    int32_t health;
} sk_target;

typedef struct sk_pair {
    const char *key, *value;
} sk_pair;

/* An entity as a map file has it, "classname" included. */
typedef struct sk_entity {
    const sk_pair *pairs;
    uint32_t pair_count;
} sk_entity;

/* Bits for what a player can start with. */
enum { SK_EQUIPMENT_LONG_JUMP = 1 };

/* The first player starts airborne, with no timer running, when the clock is clock_ms.
 * Required: every member up to and including cvar_count. */
typedef struct sk_setup {
    uint32_t size;
    sk_vec3 origin, velocity;
    int32_t health, armor;
    int32_t quad_ms, haste_ms; /* the times at which they end; 0 is none */
    float max_speed;           /* GoldSrc: the player's own speed cap */
    uint8_t god, ducked;
    uint8_t weapon;      /* in hand; it never runs out unless ammo lists it */
    const sk_ammo *ammo; /* the weapons owned */
    uint32_t ammo_count;
    const sk_target *targets;
    uint32_t target_count;
    const sk_entity *entities; /* to be spawned, in order; a map's begin with its worldspawn */
    uint32_t entity_count;
    const sk_setting *cvars; /* one for each of the ruleset's cvars, in its order */
    uint32_t cvar_count;
    uint64_t equipment; /* only what the ruleset's conventions allow; none if absent */
    int32_t clock_ms;   /* Quake 3: how long the level has run; 0 if absent. See whole_levels */
} sk_setup;

/* ---- Hooks: only for a library that supports mods ---- */

/* A stage of the tick, as `strafekit hooks` names it, with any of the values listed there, in any
 * order. Values are matched by name, and must have the listed kind. The host never hooks a stage,
 * or changes a value, that it does not know. It refuses a mod that uses a value left out here. */
typedef struct sk_stage {
    const char *name;
    const sk_field *values;
    uint32_t value_count;
} sk_stage;

enum { SK_PROBE_PLAYER, SK_PROBE_POINT };

/* The player whom a stage is about, which the library passes to a hook.
 * Required: every member up to and including sweep. */
typedef struct sk_site sk_site;
struct sk_site {
    uint32_t size;
    uint32_t player;
    float dt; /* the tick's length, in seconds */
    sk_command command;
    void *context; /* the library's own */
    /* A field, by its position among the ruleset's fields. set returns 0 to refuse. */
    sk_value (*get)(const sk_site *site, uint32_t field);
    uint32_t (*set)(const sk_site *site, uint32_t field, sk_value value);
    /* Sweeps the player's box, or a point like a shot, through the world and all that moves. */
    sk_trace (*sweep)(const sk_site *site, sk_vec3 from, sk_vec3 to, uint32_t probe);
    /* Receives a mod's event, so that a library that queues its own can keep them in order. If
     * this is NULL or absent, the host records the event at once. */
    void (*emit)(const sk_site *site, const sk_event *event);
    /* Asks for an action on this player, to be carried out later in the tick, after the hook has
     * returned. Returns NULL to accept it, or else why not, in a text that lasts until the hook
     * returns. Refuse a name that you do not know. If this is NULL or absent, all are refused.
     *   "teleport"  vector origin, vector velocity, and to turn the view float pitch, float yaw
     *   "throw"     vector velocity
     *   "push"      vector change
     *   "damage"    int amount
     *   "jump"
     *   "explode"   vector centre, int damage, float radius
     *   "fire"      int SK_WEAPON_*, vector from, vector direction
     *   "hull"      vector low corner, vector high corner, float top when ducked */
    const char *(*act)(const sk_site *site, const char *action, const sk_value *arguments,
                       uint32_t argument_count);
    /* The level's clock at the end of this tick, in milliseconds. If this is NULL or absent, or
     * returns less than 0, a mod cannot read the clock. */
    int64_t (*clock_ms)(const sk_site *site);
};

/* ---- The two tables ---- */

/* The host's callbacks, valid during one call of create or tick, on that call's thread.
 * Required: every member up to and including refuse. */
typedef struct sk_host sk_host;
struct sk_host {
    uint32_t size;
    /* Bit n is on if a mod hooks the ruleset's stage n. Bit 63 stands for stage 63 and all later
     * ones. Calling hook for a stage that no mod hooks does nothing. */
    uint64_t hooked;
    /* These three see geometry that never changes. Whatever moves is the library's to add. */
    sk_trace (*sweep)(const sk_host *host, const sk_sweep *sweep);
    uint32_t (*contents)(const sk_host *host, uint32_t model, const sk_vec3 *point);
    /* Gives a model's bounds, widened by 1 each way, or returns 0 if it has none. */
    uint32_t (*model_bounds)(const sk_host *host, uint32_t model, sk_bounds *bounds);
    /* Lets mods change a stage's values, which are in the order that the ruleset declares.
     * Returns 0 if the stage is to be skipped. Must not be called from a site's function. */
    uint32_t (*hook)(const sk_host *host, uint32_t stage, sk_value *values, const sk_site *site);
    void (*emit)(const sk_host *host, const sk_event *event);
    /* These two end the game once this call of create or tick returns. fail makes the case an
     * error. refuse says that the case needs something that the library lacks, and skips it. */
    void (*fail)(const sk_host *host, const char *why);
    void (*refuse)(const sk_host *host, const char *why);
};

enum { SK_QUAKE3 = 1, SK_GOLDSRC = 2 };

/* What a game's players start with, and what its client sends. Half-Life has 0, 400 and
 * SK_EQUIPMENT_LONG_JUMP. */
typedef struct sk_conventions {
    float max_speed;    /* GoldSrc: a player's own speed cap, unless a case gives one; 0 is none */
    float held_key;     /* a held key's move value; with 0, the engine's usual one */
    uint64_t equipment; /* what a case may start a player with */
} sk_conventions;

/* The library's declarations and functions. This table, and all that it points to, must stay valid
 * and unchanged. Required: every member up to and including read. */
typedef struct sk_ruleset sk_ruleset;
struct sk_ruleset {
    uint32_t size;        /* sizeof(sk_ruleset) */
    uint32_t abi_version; /* SK_ABI_VERSION */
    const char *name;     /* the ruleset that it implements, such as "vq3" */
    uint32_t engine;
    const sk_cvar *cvars;
    uint32_t cvar_count;
    const sk_stage *stages; /* in the order of a tick */
    uint32_t stage_count;
    /* What a hook can reach of a player. If there are stages, these begin with origin and
     * velocity (vectors), on_ground and ducked (flags), and health (an int). */
    const sk_field *fields;
    uint32_t field_count;
    /* The events that it emits, such as "jump", and the labels of its custom ones. A case that
     * looks for another is skipped. */
    const char *const *events;
    uint32_t event_count;

    /* Returns the state of a new game, or NULL after fail or refuse. */
    void *(*create)(const sk_ruleset *ruleset, const sk_host *host, const sk_setup *setup);
    void (*destroy)(void *state);
    /* Advances one tick, with a command for each player. One without a command gives no input. */
    void (*tick)(void *state, const sk_host *host, const sk_command *commands, uint32_t count);
    /* Gives the game's columns, named as in a recording. They include the floats x, y, z, vx, vy
     * and vz, and no vector. Called once, after create; the list must last until the next call. */
    const sk_field *(*columns)(void *state, uint32_t *count);
    sk_value (*read)(void *state, uint32_t column);

    /* The rest may be NULL or absent. */

    /* Overwrites a column with a value of its kind, or returns 0. For --resync. */
    uint32_t (*write)(void *state, uint32_t column, sk_value value);
    /* Returns an independent copy of the state. For rollback and searches. */
    void *(*copy)(void *state);
    /* The weapon that the first player's next command asks for if it names none. */
    uint8_t (*selection)(void *state);
    /* Without them they are 250, 0 and 0, as in Counter-Strike. */
    const sk_conventions *conventions;
    /* A flag: it obeys clock_ms, and has the entity classes beyond doors, buttons, items and
     * triggers. Without it, a Quake 3 case that needs either is skipped before create is called. */
    uint32_t whole_levels;
    /* Changes a declared cvar from the next tick on, for one player, or for all if player is -1.
     * A player's own value outranks everyone's, and a copy has the values too. The value is of the
     * cvar's kind and in its range. Returns NULL, or else why not, in a text that lasts until the
     * next call. Without it, a case that changes a cvar is skipped. */
    const char *(*set_cvar)(void *state, uint32_t cvar, int32_t player, sk_value value);
    /* Returns the length of the state as bytes, changed cvars included, or 0 if it cannot be saved.
     * If that is at most capacity, it writes them. They should be the same on every platform. */
    uint32_t (*save)(void *state, void *bytes, uint32_t capacity);
    /* Takes on bytes that save gave for the same map, entities and number of players. They may come
     * from a stranger, so check them. Returns NULL, or else why not, in a text that lasts until the
     * next call. The host calls it on a copy, which it destroys after a refusal. */
    const char *(*load)(void *state, const void *bytes, uint32_t length);
};

#if defined(_WIN32)
__declspec(dllexport)
#elif defined(__GNUC__)
__attribute__((visibility("default")))
#endif
const sk_ruleset *strafekit_ruleset(void);

#ifdef __cplusplus
}
#endif

#endif
