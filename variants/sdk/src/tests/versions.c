/* A library of an earlier or a later version. Each tick runs the last of its stages, `landing`, and
 * then shows that stage's values as columns. A test chooses the rest by defining these. */
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "strafekit.h"

#ifndef TABLE_SIZE
#define TABLE_SIZE sizeof(sk_ruleset)
#endif
#ifndef SITE_SIZE
#define SITE_SIZE sizeof(sk_site)
#endif
#ifndef VALUES
#define VALUES FALL_SPEED, NORMAL
#endif
#ifndef LATER_STAGES
#define LATER_STAGES 0
#endif
#ifndef IN_TICK
#define IN_TICK
#endif

#define FALL_SPEED {"fall_speed", SK_FLOAT}
#define NORMAL {"normal", SK_VECTOR}
#define LATER {"of_a_later_version", SK_FLOAT}
#define COUNT(list) (sizeof list / sizeof *list)

static const sk_field PLAYER[] = {
    {"origin", SK_VECTOR}, {"velocity", SK_VECTOR}, {"on_ground", SK_FLAG},
    {"ducked", SK_FLAG},   {"health", SK_INT},
};
static const sk_field COLUMNS[] = {
    {"x", SK_FLOAT},  {"y", SK_FLOAT},  {"z", SK_FLOAT},
    {"vx", SK_FLOAT}, {"vy", SK_FLOAT}, {"vz", SK_FLOAT},
};
static const sk_field LANDING[] = {VALUES};
static sk_stage stages[LATER_STAGES + 1];
static sk_value values[COUNT(COLUMNS)];

/* A copy of a table with that size. Reading on gives junk up to a multiple of 8, and then a crash. */
static const void *resized(const void *table, size_t whole, uint32_t size) {
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    char *copy = pages + page - (size + 7) / 8 * 8;
    memset(pages, 0xFF, page);
    mprotect(pages + page, page, PROT_NONE);
    memcpy(copy, table, size < whole ? size : whole);
    memcpy(copy, &size, sizeof size);
    return copy;
}

static sk_value get(const sk_site *site, uint32_t field) { return (sk_value){SK_ABSENT}; }
static uint32_t set(const sk_site *site, uint32_t field, sk_value value) { return 0; }
static sk_trace sweep(const sk_site *site, sk_vec3 from, sk_vec3 to, uint32_t probe) { return (sk_trace){1}; }
static void swallow(const sk_site *site, const sk_event *event) {}

static void *create(const sk_ruleset *ruleset, const sk_host *host, const sk_setup *setup) { return values; }
static void destroy(void *state) {}
static uint32_t write_column(void *state, uint32_t column, sk_value value) { return 1; }
static uint8_t selection(void *state) { return SK_WEAPON_ROCKET; }

/* The values begin as 1, 2, 3 and so on: a float itself, and a vector as its z. */
static void tick(void *state, const sk_host *host, const sk_command *commands, uint32_t count) {
    sk_site site = {0, 0, 0.008f, *commands, NULL, get, set, sweep, swallow};
    for (size_t at = 0; at < COUNT(LANDING); at++)
        values[at] = (sk_value){LANDING[at].kind, 0, at + 1, {0, 0, at + 1}};
    IN_TICK;
    if (host->hooked >> (LATER_STAGES < 63 ? LATER_STAGES : 63) & 1)
        host->hook(host, LATER_STAGES, values, resized(&site, sizeof site, SITE_SIZE));
}

static const sk_field *columns(void *state, uint32_t *count) {
    *count = COUNT(COLUMNS);
    return COLUMNS;
}

static sk_value read_column(void *state, uint32_t column) {
    sk_value value = values[column];
    return (sk_value){SK_FLOAT, 0, value.kind == SK_VECTOR ? value.vector.z : value.number};
}

const sk_ruleset *strafekit_ruleset(void) {
    sk_ruleset table = {
        0, SK_ABI_VERSION, "vq3", SK_QUAKE3, NULL, 0, stages, COUNT(stages), PLAYER, COUNT(PLAYER),
        NULL, 0, create, destroy, tick, columns, read_column, write_column, NULL, selection,
    };
    for (int at = 0; at < LATER_STAGES; at++) stages[at].name = "of_a_later_version";
    stages[LATER_STAGES] = (sk_stage){"landing", LANDING, COUNT(LANDING)};
    return resized(&table, sizeof table, TABLE_SIZE);
}
