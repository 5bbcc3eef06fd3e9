/* Replays a recording of an original engine, and compares every position and velocity exactly.
 *
 *     replay RULESET MAP.bsp RECORDING.csv X Y Z
 *
 * X, Y and Z are where the player's feet begin. The player is unarmed, and takes no damage. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "strafekit_game.h"

enum { MAX_LINE = 4096, MAX_COLUMNS = 256 };

/* A line of CSV, cut into its cells. */
typedef struct row {
    char text[MAX_LINE];
    const char *cells[MAX_COLUMNS];
    int count;
} row;

static void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(2);
}

static void check(skg_error *error) {
    if (error)
        fail("strafekit", skg_error_message(error));
}

static int read_row(FILE *file, row *line) {
    if (!fgets(line->text, MAX_LINE, file))
        return 0;
    line->text[strcspn(line->text, "\r\n")] = '\0';
    line->count = 0;
    for (char *cell = line->text; cell && line->count < MAX_COLUMNS;) {
        line->cells[line->count++] = cell;
        cell = strchr(cell, ',');
        if (cell)
            *cell++ = '\0';
    }
    return 1;
}

/* A recording has no columns for the other engine's buttons, and those count as 0. */
static float cell(const row *header, const row *line, const char *name) {
    for (int column = 0; column < header->count && column < line->count; column++)
        if (strcmp(header->cells[column], name) == 0)
            return strtof(line->cells[column], NULL);
    return 0;
}

static skg_level *load_map(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        fail(path, "cannot be opened");
    size_t length = (size_t)ftell(file);
    void *bytes = malloc(length);
    rewind(file);
    if (!bytes || fread(bytes, 1, length, file) != length)
        fail(path, "cannot be read");
    fclose(file);

    const skg_space space = SKG_SPACE_MAP;
    skg_level *level;
    check(skg_level_from_bsp(path, &space, bytes, length, &level));
    free(bytes);
    return level;
}

/* Plays one row, and says whether the player is then as the row has it. */
static int matches(skg_game *game, const row *header, const row *line) {
    const skg_command command = {
        .msec = (int32_t)cell(header, line, "msec"),
        .forward = cell(header, line, "forward"),
        .right = cell(header, line, "right"),
        .up = cell(header, line, "up"),
        .pitch = cell(header, line, "pitch"),
        .yaw = cell(header, line, "yaw"),
        .jump = cell(header, line, "jump") != 0,
        .duck = cell(header, line, "duck") != 0,
        .use = cell(header, line, "use") != 0,
    };
    check(skg_game_step_commands(game, &command, 1));

    skg_player player;
    check(skg_game_player(game, 0, &player));
    static const char *const NAMES[] = {"x", "y", "z", "vx", "vy", "vz"};
    for (int at = 0; at < 6; at++) {
        float ours = at < 3 ? player.origin[at] : player.pose.velocity[at - 3];
        float recorded = cell(header, line, NAMES[at]);
        if (ours != recorded) {
            printf("tick %s, %s: expected %.9g, got %.9g\n", line->cells[0], NAMES[at], recorded, ours);
            return 0;
        }
    }
    return 1;
}

int main(int count, char **arguments) {
    if (count != 7)
        fail("usage", "replay RULESET MAP.bsp RECORDING.csv X Y Z");
    skg_physics *physics;
    check(skg_physics_new(arguments[1], &physics));
    skg_level *level = load_map(arguments[2]);
    skg_spawn spawn = {.god = 1};
    for (int axis = 0; axis < 3; axis++)
        spawn.feet[axis] = strtof(arguments[4 + axis], NULL);
    skg_game *game;
    check(skg_game_new(physics, level, &spawn, 1, &game));
    skg_physics_free(physics);
    skg_level_free(level);

    row header, line;
    FILE *recording = fopen(arguments[3], "r");
    if (!recording || !read_row(recording, &header))
        fail(arguments[3], "cannot be read");
    int ticks = 0, is_exact = 1;
    for (; is_exact && read_row(recording, &line); ticks++)
        is_exact = matches(game, &header, &line);
    if (is_exact)
        printf("%d ticks match\n", ticks);
    fclose(recording);
    skg_game_free(game);
    return is_exact ? 0 : 1;
}
