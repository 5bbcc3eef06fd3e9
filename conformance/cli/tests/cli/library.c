/* The C example, with places where a test can put code of its own. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define strafekit_ruleset example
#include "vq3.c"
#undef strafekit_ruleset

void imported_from_nowhere(void);

static const sk_field PLAYER[] = {
    {"origin", SK_VECTOR}, {"velocity", SK_VECTOR}, {"on_ground", SK_FLAG},
    {"ducked", SK_FLAG},   {"health", SK_INT},
};
static const sk_field MOVED[] = {{"old_velocity", SK_VECTOR}, {"from", SK_VECTOR}};
static const sk_stage STAGES[] = {{"of_a_later_version"}, {"moved", MOVED, COUNT(MOVED)}};

static sk_value get(const sk_site *site, uint32_t field) {
    player *p = site->context;
    int32_t numbers[] = {0, 0, p->on_ground, p->ducked, p->health};
    return (sk_value){PLAYER[field].kind, numbers[field], 0, field ? p->velocity : p->origin};
}

static uint32_t set(const sk_site *site, uint32_t field, sk_value value) {
    if (field == 1) ((player *)site->context)->velocity = value.vector;
    return field == 1;
}

static sk_trace probe(const sk_site *site, sk_vec3 from, sk_vec3 to, uint32_t kind) {
    return (sk_trace){1, to};
}

/* IN_TICK runs only under a low gravity, so that other cases are left to pass. */
static void tick_too(void *state, const sk_host *host, const sk_command *commands, uint32_t count) {
    player *p = state;
    sk_value values[] = {{SK_VECTOR, .vector = p->velocity}, {SK_VECTOR, .vector = p->origin}};
    sk_site site = {sizeof site, 0, commands->msec * 0.001f, *commands, p, get, set, probe};
    tick(state, host, commands, count);
    if (p->gravity < 800) { IN_TICK; }
    if (host->hooked & 1u << 1) host->hook(host, 1, values, &site);
}

static sk_value read_a_flag(void *state, uint32_t column) { return (sk_value){SK_FLAG}; }

const sk_ruleset *ENTRY(void) {
    static sk_ruleset table;
    table = *example();
    table.tick = tick_too;
    table.stages = STAGES, table.stage_count = COUNT(STAGES);
    table.fields = PLAYER, table.field_count = COUNT(PLAYER);
    AT_LOAD;
    return &table;
}
