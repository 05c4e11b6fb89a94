/* Reads the project's Lua files twice: for what they define, and then for what they use. */
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "events/check/checker.h"
#include "events/map_events/event_scripts.h"
#include "events/scripts.h"

typedef struct Reading {
    Checker *checker;
    UseListener *listener;
} Reading;

static void hear_use(void *context, const Use *use)
{
    const Reading *reading = context;
    Checker *checker = reading->checker;
    if (use->kind != USE_TEXT && use->kind != USE_MEMBER) {
        checker->place = path_format("%s:%d", checker->file, use->name.line);
    }
    reading->listener(checker, use);
    lua_settop(checker->scratch, TALLY_END - 1);
}

static void read_file(Checker *checker, const char *path, UseListener *listener)
{
    Error reported = {};
    Bytes text;
    if (files_read(checker->library->files, path, &text, &reported)) {
        checker->file = path;
        uses_find(text.data, hear_use, &(Reading){checker, listener});
        free(text.data);
    }
}

static bool compiles(Checker *checker, const char *path)
{
    Error error = checker_error(checker);
    bool compiled = scripts_compile(checker->game->lua, path, &error);
    lua_pop(checker->game->lua, compiled);
    return compiled;
}

static bool is_always_loaded(const char *path)
{
    return (path_starts_with(path, "scripts/") || path_starts_with(path, "events/")) &&
           strchr(path, '/') == strrchr(path, '/');
}

static void note_require(Checker *checker, const char *name)
{
    Path path = scripts_module_path(checker->library->files, name);
    checker_count(checker, TALLY_REACHED, path.text, 1);
    /* What a kit would have defined is unknown if the file that asks for it cannot run. */
    checker->names_hidden |= checker->file_is_broken && path_starts_with(path.text, BUILTIN);
}

static void note_call(Checker *checker, const Use *call)
{
    static const char *const namers[] = {"variables.define", "switches.define", nullptr};
    static const char *const reshapers[] = {"map.set_tile", "map.set_terrain", "map.replace_tile",
                                            nullptr};
    Path function = checker_full_name(call);
    if (spelling_find(function.text, reshapers) >= 0) {
        checker_count(checker, TALLY_RESHAPED, checker_map(checker).text, 1);
    }
    const char *name = checker_text_argument(checker, call, 0);
    bool is_event = strcmp(function.text, "event") == 0;
    if (spelling_find(function.text, namers) >= 0) {
        Game *game = checker->game;
        Bank *bank = token_is(call->name, "variables") ? &game->variables : &game->switches;
        checker->names_hidden |= !name && call->deferred;
        if (name) {
            checker_assume_name(checker, bank, name);
        }
    } else if (name && (is_event || strcmp(function.text, "zone") == 0)) {
        checker_count(checker, TALLY_MENTION, name, -1);
        if (is_event && !event_scripts_find(checker->game, checker_map(checker).text, name)) {
            checker_count(checker, TALLY_EVENT, name, 1);
        }
    } else if (name && strcmp(function.text, "common") == 0) {
        checker_count(checker, TALLY_COMMON, name, 1);
    } else if (name && strcmp(function.text, "machine") == 0) {
        checker_count(checker, TALLY_MACHINE, name, 1);
    } else if (name && strcmp(function.text, "require") == 0) {
        note_require(checker, name);
    } else if (strcmp(function.text, "input.define") == 0) {
        checker->names_hidden |= checker->file_is_broken;
    }
}

static void note_use(void *context, const Use *use)
{
    Checker *checker = context;
    if (use->kind == USE_TEXT || use->kind == USE_MEMBER) {
        Tally tally = use->kind == USE_TEXT ? TALLY_MENTION : TALLY_MEMBER;
        checker_count(checker, tally, checker_word(use->name).text, 1);
    } else if (token_is(use->name, "_G") || token_is(use->name, "_ENV")) {
        checker->names_hidden = true;
        checker_count(checker, TALLY_ASSIGNED, checker_word(use->field).text, 1);
    } else if (use->kind == USE_WRITE || use->kind == USE_READ) {
        Tally tally = use->kind == USE_WRITE ? TALLY_ASSIGNED : TALLY_TESTED;
        checker_count(checker, tally, checker_full_name(use).text, 1);
    } else if (use->kind == USE_CALL) {
        note_call(checker, use);
    }
}

static void note_mention(void *checker, const Use *use)
{
    if (use->kind == USE_TEXT) {
        note_use(checker, use);
    }
}

/* Returns whether it read any, which may have required more. */
static bool read_reached(Checker *checker, const PathList *all)
{
    bool any = false;
    for (int i = 0; i < all->count; i++) {
        const char *path = all->paths[i];
        if (checker_has(checker, TALLY_REACHED, path) &&
            !checker_count(checker, TALLY_READ, path, 1)) {
            checker->file_is_broken = !compiles(checker, path);
            read_file(checker, path, note_use);
            any = true;
        }
    }
    return any;
}

static void read_definitions(Game *game, void *context)
{
    Checker *checker = context;
    PathList all = files_list_deep(game->library->files, "", ".lua");
    for (int i = 0; i < all.count; i++) {
        checker_count(checker, TALLY_REACHED, all.paths[i], is_always_loaded(all.paths[i]));
    }
    while (read_reached(checker, &all)) {
    }
    /* The rest are tests, which do wrong things on purpose, and a text editor's definitions. */
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        if (path_starts_with(path, "editor/")) {
            continue;
        }
        checker->totals.scripts++;
        if (!checker_has(checker, TALLY_READ, path) && compiles(checker, path)) {
            read_file(checker, path, note_mention);
        }
    }
    path_list_free(&all);
}

void check_definitions(Checker *checker)
{
    game_protect(checker->game, read_definitions, checker);
}

static void check_use(void *checker, const Use *use)
{
    if (use->kind == USE_TEXT || use->kind == USE_MEMBER || use->protected) {
        return;
    }
    check_name(checker, use);
    if (use->kind == USE_CALL || use->kind == USE_METHOD) {
        check_call(checker, use);
    } else if (use->kind == USE_WRITE) {
        check_assignment(checker, use);
    }
}

static void read_uses(Game *game, void *context)
{
    Checker *checker = context;
    PathList all = files_list_deep(game->library->files, "", ".lua");
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        if (checker_has(checker, TALLY_READ, path) && !checker_has(checker, TALLY_BROKEN, path)) {
            read_file(checker, path, check_use);
        }
    }
    path_list_free(&all);
}

void check_uses(Checker *checker)
{
    game_protect(checker->game, read_uses, checker);
}
