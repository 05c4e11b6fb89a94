#include "runtime/tools/console_commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "events/inspect/actor_report.h"
#include "events/inspect/names.h"
#include "runtime/tools/source.h"

/* Takes a whole number off the end of `text`, if one follows the last `separator`. */
static bool take_last_number(Path *text, char separator, int *number)
{
    char *start = strrchr(text->text, separator);
    char *end = start;
    long value = start ? strtol(start + 1, &end, 10) : 0;
    if (!start || end == start + 1 || *end || value < 0 || value > INT_MAX) {
        return false;
    }
    *number = (int)value;
    *start = '\0';
    return true;
}

/* The map's own start, or else the floor that is nearest to its middle. */
static Point landing_tile(const Map *map)
{
    if (map->has_start) {
        return (Point){map->start.x / (map->cell.x * SUBPIXELS),
                       map->start.y / (map->cell.y * SUBPIXELS)};
    }
    Point middle = {map->width / 2, map->height / 2};
    Point best = middle;
    int least = INT_MAX;
    for (int i = 0; i < map->width * map->height; i++) {
        Point tile = {i % map->width, i / map->width};
        int distance = abs(tile.x - middle.x) + abs(tile.y - middle.y);
        if (map->terrain[i] < TERRAIN_WALL && distance < least) {
            least = distance;
            best = tile;
        }
    }
    return best;
}

static void go(Workbench *bench, const char *argument, Error *error)
{
    Path name = path_format("%s", argument);
    Point tile;
    bool placed = take_last_number(&name, ' ', &tile.y) && take_last_number(&name, ' ', &tile.x);
    const Map *map = library_map(bench->game->library, placed ? name.text : argument, error);
    if (!map) {
        return;
    }
    tile = placed ? tile : landing_tile(map);
    Path code = path_format("transfer([[%s]], %d, %d)", map->name, tile.x, tile.y);
    bool held = (bench->game->busy & BUSY_MESSAGE) || bench->session->paused;
    if (workbench_change(bench, LINE_LUA, code.text) && held) {
        workbench_print(bench, "The hero goes once the game runs and no message is open");
    }
}

static void ghost(Workbench *bench, const char *, Error *)
{
    if (workbench_change(bench, LINE_LUA, "hero.through = not hero.through")) {
        workbench_print(bench, bench->game->world.hero.through ? "The hero walks through walls"
                                                               : "Walls stop the hero again");
    }
}

void console_commands_describe(Workbench *bench, Actor *actor)
{
    PathList lines = {};
    actor_report(bench->game, actor, &lines);
    workbench_print(bench, values_name_actor(actor).text);
    for (int i = 0; i < lines.count; i++) {
        workbench_print(bench, path_format("  %s", lines.paths[i]).text);
    }
    path_list_free(&lines);
}

static void describe(Workbench *bench, const char *argument, Error *error)
{
    Actor *actor = actor_report_find(bench->game, argument);
    if (actor) {
        console_commands_describe(bench, actor);
    } else {
        fail(error, "this map has no event \"%s\"", argument);
    }
}

static void offer_scripts(const Game *game, PathList *names)
{
    *names = files_list_deep(game->library->files, "", ".lua");
}

/* A script's folder and ending may be left out. */
static bool find_script(const Game *game, Path *name, Error *error)
{
    if (path_ends_with(name->text, ".lua") && files_exist(game->library->files, name->text)) {
        return true;
    }
    PathList scripts;
    offer_scripts(game, &scripts);
    Path stem = path_stem(name->text);
    Path typed = *name;
    int found = 0;
    for (int i = 0; i < scripts.count; i++) {
        if (!path_starts_with(scripts.paths[i], "tests/") &&
            strcmp(path_stem(scripts.paths[i]).text, stem.text) == 0) {
            *name = path_format("%s", scripts.paths[i]);
            found++;
        }
    }
    path_list_free(&scripts);
    return found == 1 || fail(error, "%s is named \"%s\"; give its whole path",
                              found ? "more than one script" : "no script", typed.text);
}

static void set_break(Workbench *bench, const char *argument, Error *error)
{
    Breakpoint breakpoint = {.name = path_format("%s", argument)};
    int line;
    if (!take_last_number(&breakpoint.name, ':', &line)) {
        fail(error, "give a file and a line, as in :break events/town.lua:12");
        return;
    }
    if (!find_script(bench->game, &breakpoint.name, error)) {
        return;
    }
    Source source = {};
    source_open(&source, bench->game->library->files, breakpoint.name.text);
    breakpoint.line = source_next_code(&source, line);
    source_close(&source);
    if (breakpoint.line) {
        workbench_toggle_breakpoint(bench, breakpoint);
    } else {
        fail(error, "%s has no code at line %d or after it", breakpoint.name.text, line);
    }
}

/* Besides what --set takes, there are V.name, S.name, V[12] and S[12]. */
static void watch(Workbench *bench, const char *argument, Error *error)
{
    Game *game = bench->game;
    bool prefixed = strchr("VS", argument[0]) && argument[1] && strchr(".[", argument[1]);
    const char *name = prefixed ? argument + 2 : argument;
    Breakpoint watched = {.name = path_format("%s", argument)};
    const Bank *bank = variables_find(game, path_format("%.*s", (int)strcspn(name, "]"), name).text,
                                      &watched.id, error);
    if (bank) {
        watched.is_switch = bank == &game->switches || path_starts_with(argument, "S[");
        workbench_toggle_breakpoint(bench, watched);
    }
}

static void clear(Workbench *bench, const char *, Error *)
{
    while (bench->debugger.count > 0) {
        workbench_toggle_breakpoint(bench, bench->debugger.breakpoints[0]);
    }
}

static void offer_maps(const Game *game, PathList *names)
{
    *names = map_names(game->library->files);
}

static void offer_values(const Game *game, PathList *names)
{
    names_offer_bank(&game->variables, names);
    names_offer_bank(&game->switches, names);
}

static void help(Workbench *bench, const char *argument, Error *error);

static const struct ConsoleCommand {
    const char *name, *arguments, *help;
    void (*run)(Workbench *bench, const char *argument, Error *error);
    void (*offer)(const Game *game, PathList *names);
} commands[] = {
    {":go", "MAP [X Y]", "take the hero to a map", go, offer_maps},
    {":ghost", "", "walk through walls, or no longer", ghost, nullptr},
    {":event", "NAME", "an event's page, state and properties; or click it", describe,
     actor_report_offer_names},
    {":break", "FILE:LINE", "stop at a line, or no longer", set_break, offer_scripts},
    {":watch", "NAME", "stop when a variable or switch changes, or no longer", watch, offer_values},
    {":clear", "", "remove every breakpoint and watch", clear, nullptr},
    {":help", "", "this list; any other line is Lua", help, nullptr},
};

static Path usage_of(const struct ConsoleCommand *command)
{
    return path_format("%s %s", command->name, command->arguments);
}

static void help(Workbench *bench, const char *, Error *)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        workbench_print(bench,
                        path_format("%-18s%s", usage_of(&commands[i]).text, commands[i].help).text);
    }
}

/* Null if the line starts with no command. */
static const struct ConsoleCommand *split(const char *line, const char **argument, Error *error)
{
    int length = (int)strcspn(line, " ");
    Path name = path_format("%.*s", length, line);
    *argument = line + length + strspn(line + length, " ");
    Spelling spelling = {.typed = name.text};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name.text) == 0) {
            return &commands[i];
        }
        spelling_offer(&spelling, commands[i].name);
    }
    fail(error, "there is no command %s%s", name.text,
         spelling.hint[0] ? spelling.hint : "; :help lists them");
    return nullptr;
}

void console_commands_run(Workbench *bench, const char *line)
{
    Error error = {};
    const char *argument;
    const struct ConsoleCommand *command = split(line, &argument, &error);
    if (command && !command->arguments[0] != !argument[0]) {
        fail(&error, "write it as %s", usage_of(command).text);
    } else if (command) {
        command->run(bench, argument, &error);
    }
    if (error.failed) {
        workbench_refuse(bench, error.text);
    }
}

const char *console_commands_offer(Workbench *bench, const char *line, PathList *names)
{
    if (!strchr(line, ' ')) {
        for (int i = 0; i < COUNT_OF(commands); i++) {
            path_list_add(names, commands[i].name);
        }
        return line;
    }
    Error unknown = {};
    const char *argument;
    const struct ConsoleCommand *command = split(line, &argument, &unknown);
    if (command && command->offer) {
        command->offer(bench->game, names);
    }
    return argument;
}
