/* VQ3 movement on dry land, exact to the bit, as a strafekit ruleset in plain C.
 *
 *     cc -O2 -ffp-contract=off -shared -fPIC -I variants/sdk/include \
 *         variants/sdk/examples/vq3.c -o libvq3-c.so -lm
 *     cargo xtask conform vq3/movement --variant ./libvq3-c.so
 *
 * It has no water, weapons or entities, and refuses the cases that need them.
 */
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "strafekit.h"

#define COUNT(list) ((uint32_t)(sizeof(list) / sizeof((list)[0])))

/* ---- Vectors. The order of the operations decides the last bit. ---- */

typedef sk_vec3 vec;

static vec add(vec a, vec b) { return (vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static vec times(vec a, float k) { return (vec){a.x * k, a.y * k, a.z * k}; }
static vec raised(vec a, float height) { return (vec){a.x, a.y, a.z + height}; }
static vec flat(vec a) { return (vec){a.x, a.y, 0}; }
static float dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static float length(vec a) { return sqrtf(dot(a, a)); }
static float inverse_length(vec a) { return dot(a, a) == 0 ? 0 : 1 / length(a); }
static vec unit(vec a) { return times(a, inverse_length(a)); }

static vec cross(vec a, vec b) {
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Takes away a little more than the part that goes into a plane. */
static vec clip(vec a, vec normal) {
    float into = dot(a, normal);
    return add(a, times(normal, -(into < 0 ? into * 1.001f : into / 1.001f)));
}

/* ---- The game ---- */

static const float STEP_HEIGHT = 18, GROUND_REACH = 0.25f, WALKABLE = 0.7f;
static const float JUMP_SPEED = 270, FRICTION = 6, STOP_SPEED = 100;

/* All that lasts from one tick to the next. */
typedef struct {
    vec origin, velocity;
    float view_pitch, view_yaw, run_speed, gravity;
    int32_t on_ground, ducked, health, armor, god, timer_ms, landing, jump_held;
    int32_t pitch_offset, clock_ms, haste_ms;
} player;

/* A player during one tick. */
typedef struct {
    player *p;
    player before;
    const sk_host *host;
    sk_command keys;
    float dt, run_speed;
    vec forward, right;
    int has_plane; /* ground, or a slope too steep for it */
    sk_trace ground;
    int noises[2]; /* what each of the last two will cost in health */
} turn;

/* The game keeps only a tick's last two noises, and a fall hurts by way of its noise. */
static void make_noise(turn *t, int damage) {
    t->noises[0] = t->noises[1];
    t->noises[1] = damage;
}

static sk_trace sweep(const turn *t, vec from, vec to) {
    sk_bounds box = {{-15, -15, -24}, {15, 15, t->p->ducked ? 16 : 32}};
    sk_sweep path = {from, to, box, SK_CONTENTS_SOLID | SK_CONTENTS_PLAYER_CLIP, 0, 1};
    return t->host->sweep(t->host, &path);
}

/* Angles are whole 65536ths of a turn. Looking past the limit shifts every later pitch. */
static void look(turn *t) {
    const float to_degrees = 360.0f / 65536, to_radians = 0.017453292f;
    const int limit = 16000;
    long asked = lround(t->keys.pitch * 65536.0 / 360);
    int pitch = (int16_t)(asked + t->p->pitch_offset);
    if (abs(pitch) > limit) {
        pitch = pitch > 0 ? limit : -limit;
        t->p->pitch_offset = (int16_t)(pitch - asked);
    }
    t->p->view_pitch = pitch * to_degrees;
    t->p->view_yaw = (int16_t)lround(t->keys.yaw * 65536.0 / 360) * to_degrees;
    float down = t->p->view_pitch * to_radians, round = t->p->view_yaw * to_radians;
    float level = (float)cos(down), east = (float)cos(round), north = (float)sin(round);
    t->forward = (vec){level * east, level * north, 0};
    t->right = (vec){north, -east, 0};
}

static void duck(turn *t) {
    int was_ducked = t->p->ducked;
    t->p->ducked = 0;
    if (t->keys.up < 0 || (was_ducked && sweep(t, t->p->origin, t->p->origin).all_solid))
        t->p->ducked = 1;
}

/* The speed of a fall is worked out for the moment of impact, somewhere within the tick. */
static void assess_fall(turn *t) {
    float start = t->before.velocity.z, pull = -t->p->gravity, half = pull / 2;
    float root = start * start - 4 * half * -(t->p->origin.z - t->before.origin.z);
    if (root < 0 || pull == 0 || t->p->god || t->ground.surface & SK_SURFACE_NO_DAMAGE) return;
    float impact = start + (-start - sqrtf(root)) / (2 * half) * pull;
    float severity = impact * impact * 0.0001f * (t->p->ducked ? 2 : 1);
    if (severity >= 1) make_noise(t, severity > 60 ? 10 : severity > 40 ? 5 : 0);
}

static void hurt(player *p, int damage) {
    int absorbed = (int)fminf(ceilf(damage * 0.66f), p->armor);
    p->armor -= absorbed;
    p->health -= damage - absorbed;
}

static void land(turn *t, const char *moment) {
    sk_event event = {SK_EVENT_LAND, .amount = -t->before.velocity.z, .vector = t->ground.normal};
    strcpy(event.label, moment);
    t->host->emit(t->host, &event);
    assess_fall(t);
    if (t->before.velocity.z < -200) {
        t->p->landing = 1;
        t->p->timer_ms = 250;
    }
}

static void find_ground(turn *t, const char *moment) {
    player *p = t->p;
    t->ground = sweep(t, p->origin, raised(p->origin, -GROUND_REACH));
    if (t->ground.all_solid) t->host->refuse(t->host, "it has no rule for being stuck");
    int leaving = p->velocity.z > 0 && dot(p->velocity, t->ground.normal) > 10;
    t->has_plane = t->ground.fraction < 1 && !leaving;
    int stands = t->has_plane && t->ground.normal.z >= WALKABLE;
    if (stands && !p->on_ground) land(t, moment);
    p->on_ground = stands;
}

static void jump(turn *t) {
    if (t->keys.up < 10) t->p->jump_held = 0;
    if (t->keys.up < 10 || !t->p->on_ground) return;
    if (t->p->jump_held) {
        t->keys.up = 0;
        return;
    }
    t->host->emit(t->host, &(sk_event){SK_EVENT_JUMP, .amount = JUMP_SPEED, .vector = t->p->velocity});
    t->p->velocity.z = JUMP_SPEED;
    t->p->jump_held = 1;
    make_noise(t, 0);
    t->p->on_ground = t->has_plane = 0;
}

static void brake(turn *t, int grips) {
    vec *v = &t->p->velocity;
    float speed = length(t->p->on_ground ? flat(*v) : *v);
    float loss = grips ? fmaxf(speed, STOP_SPEED) * FRICTION * t->dt : 0;
    *v = speed < 1 ? (vec){0, 0, v->z} : times(*v, fmaxf(speed - loss, 0) / speed);
}

/* Only the speed along the wish is capped, which is what strafe jumping lives on. */
static void accelerate(turn *t, vec forward, vec right, float rate, float cap) {
    vec keys = {t->keys.forward, t->keys.right, t->keys.up};
    float hardest = fmaxf(fmaxf(fabsf(keys.x), fabsf(keys.y)), fabsf(keys.z));
    float scale = hardest == 0 ? 0 : t->run_speed * hardest / (127 * length(keys));
    vec wish = add(times(unit(forward), keys.x), times(unit(right), keys.y));
    float speed = fminf(dot(wish, wish) * inverse_length(wish) * scale, cap);
    float room = speed - dot(t->p->velocity, unit(wish));
    if (room > 0)
        t->p->velocity = add(t->p->velocity, times(unit(wish), fminf(rate * t->dt * speed, room)));
}

/* Turns the moving and the final velocity away from the planes. Returns 0 in a corner. */
static int deflect(vec *moving, vec *final, const vec *planes, int count) {
    int a = 0;
    while (a < count && dot(*moving, planes[a]) >= 0.1f) a++;
    if (a == count) return 1;
    vec v = clip(*moving, planes[a]), e = clip(*final, planes[a]);
    for (int b = 0; b < count; b++) {
        if (b == a || dot(v, planes[b]) >= 0.1f) continue;
        v = clip(v, planes[b]);
        e = clip(e, planes[b]);
        if (dot(v, planes[a]) >= 0) continue;
        vec crease = unit(cross(planes[a], planes[b]));
        v = times(crease, dot(crease, *moving));
        e = times(crease, dot(crease, *final));
        for (int c = 0; c < count; c++)
            if (c != a && c != b && dot(v, planes[c]) < 0.1f) return 0;
    }
    *moving = v;
    *final = e;
    return 1;
}

/* Moves along whatever is in the way. Returns whether anything was. */
static int slide(turn *t) {
    player *p = t->p;
    vec *v = &p->velocity, final = *v, planes[5];
    int count = 0, attempt;
    if (!p->on_ground) {
        final.z -= p->gravity * t->dt;
        v->z = (v->z + final.z) * 0.5f;
        if (t->has_plane) *v = clip(*v, t->ground.normal);
    }
    vec unhindered = final;
    if (t->has_plane) planes[count++] = t->ground.normal;
    planes[count++] = unit(*v);
    float left = t->dt;
    for (attempt = 0; attempt < 4; attempt++) {
        sk_trace hit = sweep(t, p->origin, add(p->origin, times(*v, left)));
        if (hit.all_solid) {
            v->z = 0;
            return 1;
        }
        if (hit.fraction > 0) p->origin = hit.end;
        if (hit.fraction == 1) break;
        left -= left * hit.fraction;
        int seen = 0, stuck = count == COUNT(planes);
        for (int i = 0; i < count; i++) seen |= dot(hit.normal, planes[i]) > 0.99f;
        if (!stuck && seen) {
            *v = add(*v, hit.normal);
        } else if (!stuck) {
            planes[count++] = hit.normal;
            stuck = !deflect(v, &final, planes, count);
        }
        if (stuck) {
            *v = (vec){0, 0, 0};
            return 1;
        }
    }
    if (!p->on_ground) *v = final;
    if (p->timer_ms) *v = unhindered;
    return attempt > 0;
}

/* Slides, and if that is hindered does it again one step higher. */
static void travel(turn *t) {
    player *p = t->p;
    vec from = p->origin, velocity = p->velocity;
    if (!slide(t)) return;
    sk_trace below = sweep(t, from, raised(from, -STEP_HEIGHT));
    if (p->velocity.z > 0 && (below.fraction == 1 || below.normal.z < WALKABLE)) return;
    sk_trace up = sweep(t, from, raised(from, STEP_HEIGHT));
    if (up.all_solid) return;
    p->origin = up.end;
    p->velocity = velocity;
    slide(t);
    sk_trace down = sweep(t, p->origin, raised(p->origin, -(up.end.z - from.z)));
    if (!down.all_solid) p->origin = down.end;
    if (down.fraction < 1) p->velocity = clip(p->velocity, down.normal);
    if (p->origin.z - from.z > 2) make_noise(t, 0);
}

static void walk(turn *t) {
    vec *v = &t->p->velocity, normal = t->ground.normal;
    int grips = !(t->ground.surface & SK_SURFACE_SLICK);
    float cap = t->p->ducked ? t->run_speed * 0.25f : INFINITY;
    brake(t, grips);
    accelerate(t, clip(t->forward, normal), clip(t->right, normal), grips ? 10 : 1, cap);
    if (!grips) v->z -= t->p->gravity * t->dt;
    /* The whole speed is kept, that of a fall too. This is the overbounce. */
    *v = times(unit(clip(*v, normal)), length(*v));
    if (v->x != 0 || v->y != 0) travel(t);
}

static void fly(turn *t) {
    brake(t, 0);
    accelerate(t, t->forward, t->right, 1, INFINITY);
    if (t->has_plane) t->p->velocity = clip(t->p->velocity, t->ground.normal);
    travel(t);
}

/* Haste runs out, and each second takes a point of health and of armor above 100. */
static void age(player *p, int32_t msec) {
    int new_second = (p->clock_ms + msec) / 1000 != p->clock_ms / 1000;
    p->clock_ms += msec;
    if (p->haste_ms < p->clock_ms) p->haste_ms = 0;
    p->health -= new_second && p->health > 100;
    p->armor -= new_second && p->armor > 100;
}

static void refuse_what_is_lacking(const turn *t) {
    const sk_host *host = t->host;
    vec feet = raised(t->p->origin, -23);
    if (host->contents(host, 0, &feet) & (SK_CONTENTS_WATER | SK_CONTENTS_SLIME | SK_CONTENTS_LAVA))
        host->refuse(host, "it has no water");
    if (t->keys.attack || t->keys.select > SK_WEAPON_GAUNTLET) host->refuse(host, "it has no weapons");
    if (t->p->health <= 0) host->refuse(host, "it has no death");
}

static void tick(void *state, const sk_host *host, const sk_command *commands, uint32_t count) {
    if (count == 0) return;
    player *p = state;
    turn t = {.p = p, .before = *p, .host = host, .keys = *commands, .dt = commands->msec * 0.001f};
    t.run_speed = p->haste_ms ? truncf(p->run_speed * 1.3f) : p->run_speed;
    if (t.keys.up == 0) t.keys.up = 127 * (!!t.keys.jump - !!t.keys.duck);

    /* Before the move too, since a player can leave the water within one tick. */
    refuse_what_is_lacking(&t);
    look(&t);
    duck(&t);
    find_ground(&t, "before_move");
    p->timer_ms = t.keys.msec < p->timer_ms ? p->timer_ms - t.keys.msec : 0;
    p->landing &= p->timer_ms > 0;
    jump(&t);
    if (p->on_ground) walk(&t);
    else fly(&t);
    find_ground(&t, "after_move");
    /* At 8 ms this turns gravity's 6.4 a tick into 6, so jumps are higher at 125 fps. */
    p->velocity = (vec){rintf(p->velocity.x), rintf(p->velocity.y), rintf(p->velocity.z)};
    hurt(p, t.noises[0]);
    hurt(p, t.noises[1]);
    age(p, t.keys.msec);
    refuse_what_is_lacking(&t);
}

/* ---- What strafekit sees ---- */

enum { SPEED, GRAVITY, TICK_MS };

static const sk_cvar CVARS[] = {
    [SPEED] = {{"g_speed", SK_FLOAT, "The run speed."}, {SK_FLOAT, .number = 320}, 0, 1e5f},
    [GRAVITY] = {{"g_gravity", SK_FLOAT, "The pull of gravity."}, {SK_FLOAT, .number = 800}, 0, 1e5f},
    [TICK_MS] = {{"pmove_msec", SK_INT, "The length of a tick."}, {SK_INT, .integer = 8}, 8, 33},
};

static const char *const EVENTS[] = {"jump", "land"};

/* Each column's name, its kind, and the member that holds it. */
#define COLUMNS(X) \
    X("x", SK_FLOAT, origin.x) X("y", SK_FLOAT, origin.y) X("z", SK_FLOAT, origin.z) \
    X("vx", SK_FLOAT, velocity.x) X("vy", SK_FLOAT, velocity.y) X("vz", SK_FLOAT, velocity.z) \
    X("on_ground", SK_FLAG, on_ground) X("ducked", SK_FLAG, ducked) \
    X("health", SK_INT, health) X("armor", SK_INT, armor) \
    X("view_pitch", SK_FLOAT, view_pitch) X("view_yaw", SK_FLOAT, view_yaw) \
    X("timer_ms", SK_INT, timer_ms) X("landing_flag", SK_FLAG, landing) \
    X("jump_held", SK_FLAG, jump_held)
#define FIELD(column, type, member) {.name = column, .kind = type},
#define OFFSET(column, type, member) offsetof(player, member),

static const sk_field FIELDS[] = {COLUMNS(FIELD)};
static const size_t OFFSETS[] = {COLUMNS(OFFSET)};

static const sk_field *columns(void *state, uint32_t *count) {
    (void)state;
    *count = COUNT(FIELDS);
    return FIELDS;
}

static void *payload(sk_value *value) {
    return value->kind == SK_FLOAT ? (void *)&value->number : (void *)&value->integer;
}

static sk_value read_column(void *state, uint32_t column) {
    sk_value value = {.kind = FIELDS[column].kind};
    memcpy(payload(&value), (char *)state + OFFSETS[column], sizeof(int32_t));
    return value;
}

static uint32_t write_column(void *state, uint32_t column, sk_value value) {
    memcpy((char *)state + OFFSETS[column], payload(&value), sizeof(int32_t));
    return 1;
}

static void *copy(void *state) {
    player *twin = malloc(sizeof *twin);
    return twin ? memcpy(twin, state, sizeof *twin) : NULL;
}

static void *create(const sk_ruleset *ruleset, const sk_host *host, const sk_setup *setup) {
    (void)ruleset;
    if (setup->entity_count || setup->target_count) {
        host->refuse(host, "it has no entities and no further players");
        return NULL;
    }
    return copy(&(player){
        .origin = setup->origin, .velocity = setup->velocity, .ducked = setup->ducked,
        .health = setup->health, .armor = setup->armor, .god = setup->god,
        .haste_ms = setup->haste_ms,
        .run_speed = truncf(setup->cvars[SPEED].value.number),
        .gravity = truncf(setup->cvars[GRAVITY].value.number),
    });
}

const sk_ruleset *strafekit_ruleset(void) {
    static const sk_ruleset RULESET = {
        .size = sizeof RULESET, .abi_version = SK_ABI_VERSION,
        .name = "vq3", .engine = SK_QUAKE3, .cvars = CVARS, .cvar_count = COUNT(CVARS),
        .events = EVENTS, .event_count = COUNT(EVENTS),
        .create = create, .destroy = free, .tick = tick, .columns = columns,
        .read = read_column, .write = write_column, .copy = copy,
    };
    return &RULESET;
}
