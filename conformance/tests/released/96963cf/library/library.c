/* The C example, with two stages for mods. */
#define strafekit_ruleset example
#include "vq3.c"
#undef strafekit_ruleset

static const sk_field PLAYER[] = {
    {"origin", SK_VECTOR}, {"velocity", SK_VECTOR}, {"on_ground", SK_FLAG},
    {"ducked", SK_FLAG},   {"health", SK_INT},
};
static const sk_field DUCK[] = {{"held", SK_FLAG}};
static const sk_field MOVED[] = {{"old_velocity", SK_VECTOR}, {"from", SK_VECTOR}};
static const sk_stage STAGES[] = {{"duck", DUCK, COUNT(DUCK)}, {"moved", MOVED, COUNT(MOVED)}};
enum { AT_DUCK, AT_MOVED };

static sk_value get_field(const sk_site *site, uint32_t field) {
    player *p = site->context;
    int32_t numbers[] = {0, 0, p->on_ground, p->ducked, p->health};
    return (sk_value){PLAYER[field].kind, numbers[field], 0, field ? p->velocity : p->origin};
}

static uint32_t set_field(const sk_site *site, uint32_t field, sk_value value) {
    if (field == 1) ((player *)site->context)->velocity = value.vector;
    return field == 1;
}

static sk_trace sweep_nothing(const sk_site *site, sk_vec3 from, sk_vec3 to, uint32_t probe) {
    return (sk_trace){1, to};
}

static void hooked_tick(void *state, const sk_host *host, const sk_command *commands, uint32_t count) {
    player *p = state;
    sk_command command = *commands;
    sk_site site = {sizeof site, 0, command.msec * 0.001f, command, p, get_field, set_field, sweep_nothing};
    sk_value held = {SK_FLAG, command.duck};
    sk_value moved[] = {{SK_VECTOR, .vector = p->velocity}, {SK_VECTOR, .vector = p->origin}};
    if (host->hooked >> AT_DUCK & 1 && host->hook(host, AT_DUCK, &held, &site))
        command.duck = held.integer;
    tick(state, host, &command, 1);
    if (host->hooked >> AT_MOVED & 1) host->hook(host, AT_MOVED, moved, &site);
}

const sk_ruleset *strafekit_ruleset(void) {
    static sk_ruleset table;
    table = *example();
    table.tick = hooked_tick;
    table.stages = STAGES, table.stage_count = COUNT(STAGES);
    table.fields = PLAYER, table.field_count = COUNT(PLAYER);
    return &table;
}
