/* The names of variables and switches: the engine's, the project's, and those typed by the user. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "events/game.h"

static const Name engine_variables[] = {
    {"x", 1},
    {"y", 2},
    {"z", 3},
    {"speed_x", 4},
    {"speed_y", 5},
    {"speed_z", 6},
    {"next_x", 7},
    {"next_y", 8},
    {"next_z", 9},
    {"input_h", 16},
    {"input_v", 17},
    {"input_action", 18},
    {"input_cancel", 19},
    {"input_menu", 20},
    {"tile_x", 21},
    {"tile_y", 22},
    {"mod_x", 23},
    {"mod_y", 24},
    {"delta_x", 25},
    {"delta_y", 26},
    {"adjacent_x", 27},
    {"adjacent_y", 28},
    {"check_x", 29},
    {"check_y", 30},
    {"terrain_id", 37},
    {"event_id", 38},
    {"picture_x", 51},
    {"picture_y", 52},
    {"sprite", 53},
    {"direction", 54},
    {"walk_phase", 88},
    {"walk_middle", 89},
    {"walk_limit", 90},
    {"walk_speed", 91},
    {"hold_action", 92},
    {"hold_cancel", 93},
    {"hold_menu", 94},
    {"hero_speed", 201},
    {"hero_size", 202},
    {"hero_zesi", 203},
};

static const Name engine_switches[] = {
    {"game", 1}, {"stop", 2}, {"is_wall", 4}, {"is_still", 21}, {"step_flip", 24}};

static void read_names(Game *game, Bank *bank, const Name *engine, int engine_count, Json project)
{
    for (int i = 0; i < engine_count; i++) {
        bank_name(game, bank, engine[i].text, engine[i].id);
    }
    for (Json name = json_first_member(project); name.node; name = json_next(name)) {
        int id = json_int(name, 1, LIMIT_ID);
        for (int i = 0; i < engine_count; i++) {
            if (strcmp(engine[i].text, name.key) == 0 && engine[i].id != id) {
                json_fail(name, "this is the engine's name for %s %d; choose another", bank->noun,
                          engine[i].id);
            }
        }
        if (id <= LAST_ENGINE_ID && bank_find(bank, name.key) != id && !name.error->failed) {
            library_report(game->library, SEVERITY_WARNING,
                           PROJECT_FILE ": %s.%s: warning: ids up to %d are the engine's, which "
                                        "may write over this one; number your own from %d",
                           project.key, name.key, LAST_ENGINE_ID, LAST_ENGINE_ID + 1);
        }
        if (json_get(project, name.key).node != name.node) {
            json_fail(name, "this name is given twice");
        }
        if (!name.error->failed) {
            bank_name(game, bank, name.key, id);
        }
    }
}

void variables_read_names(Game *game, Error *error)
{
    const Project *project = &game->library->project;
    read_names(game, &game->variables, engine_variables, COUNT_OF(engine_variables),
               project_setting(project, "variables", error));
    read_names(game, &game->switches, engine_switches, COUNT_OF(engine_switches),
               project_setting(project, "switches", error));
}

static bool parse_int(const char *text, long low, long high, int *value)
{
    char *end;
    errno = 0;
    long parsed = strtol(text, &end, 10);
    *value = (int)parsed;
    return end != text && *end == '\0' && errno == 0 && parsed >= low && parsed <= high;
}

Bank *variables_find(Game *game, const char *name, int *id, Error *error)
{
    Bank *const banks[] = {&game->variables, &game->switches};
    if (parse_int(name, 1, LIMIT_ID, id)) {
        return &game->variables;
    }
    Spelling spelling = {.typed = name};
    for (int i = 0; i < COUNT_OF(banks); i++) {
        *id = bank_find(banks[i], name);
        if (*id) {
            return banks[i];
        }
        for (int place = 0; place < banks[i]->name_count; place++) {
            spelling_offer(&spelling, banks[i]->names[place].text);
        }
    }
    fail(error, "no variable or switch is named \"%s\"%s", name, spelling.hint);
    return nullptr;
}

typedef struct Assignment {
    Bank *bank;
    int id;
    int value;
} Assignment;

static void assign(Game *game, void *context)
{
    const Assignment *assignment = context;
    bank_set(game, assignment->bank, assignment->id, assignment->value);
}

static bool read_assignment(Game *game, const char *text, Assignment *assignment, Error *error)
{
    static const char *const states[] = {"0", "1", "false", "true", "off", "on", nullptr};
    const char *equals = strrchr(text, '=');
    if (!equals) {
        return fail(error, "\"%s\" should read NAME=VALUE", text);
    }
    assignment->bank = variables_find(game, path_format("%.*s", (int)(equals - text), text).text,
                                      &assignment->id, error);
    if (!assignment->bank) {
        return false;
    }
    if (assignment->bank == &game->variables) {
        return parse_int(equals + 1, INT32_MIN, INT32_MAX, &assignment->value) ||
               fail(error, "%s: a variable is a whole number from %d to %d", text, INT32_MIN,
                    INT32_MAX);
    }
    int state = spelling_find(equals + 1, states);
    assignment->value = state % 2;
    return state >= 0 || fail(error, "%s: a switch is true or false (or on or off, 1 or 0)", text);
}

bool variables_check_assignment(Game *game, const char *text, Error *error)
{
    Assignment assignment;
    return read_assignment(game, text, &assignment, error);
}

bool variables_assign(Game *game, const char *text, Error *error)
{
    Assignment assignment;
    return read_assignment(game, text, &assignment, error) &&
           game_protect(game, assign, &assignment);
}
