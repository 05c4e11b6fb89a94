/* Calls whose arguments are written out: the texts, maps, scripts and modules that they name. */
#include <string.h>

#include "base/spelling.h"
#include "events/check/checker.h"
#include "events/flow/saves.h"
#include "events/kit/blueprint.h"
#include "events/map_events/event_scripts.h"
#include "events/messages/locales.h"
#include "events/scripts.h"
#include "pictures/text/codes.h"

static bool has_words(const char *text)
{
    Error unread = {};
    for (Code code; codes_next(&text, &code, &unread);) {
        if (code.kind == CODE_CHARACTER && code.value >= 'A') {
            return true;
        }
    }
    return false;
}

/* A translation may use a value that its source does not, if some table has that key. */
static void check_placeholders(Checker *checker, const char *file, const char *source,
                               const char *translation)
{
    Error unread = {};
    for (Code code; codes_next(&translation, &code, &unread);) {
        if (code.kind == CODE_VALUE && !strstr(source, path_format("{%s}", code.name).text) &&
            code.name[strspn(code.name, "0123456789")] &&
            !bank_find(&checker->game->variables, code.name) &&
            !checker_has(checker, TALLY_MEMBER, code.name) && !checker->names_hidden) {
            checker_report(checker, SEVERITY_ERROR, checker->place.text,
                           "%s: the translation of this text has {%s}, which is neither one of its "
                           "values nor a variable",
                           file, code.name);
        }
    }
}

static void check_text(Checker *checker, const char *text)
{
    Error error = {};
    if (!codes_check(text, &error)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
        return;
    }
    const char *const *languages = locales_languages(checker->library);
    for (int id = DEFAULT_LANGUAGE + 1; languages[id] && has_words(text); id++) {
        Path file = path_format("locales/%s.json", languages[id]);
        const char *translation = locales_find(checker->library, id, text);
        if (translation) {
            check_placeholders(checker, file.text, text, translation);
        } else if (!checker_has(checker, TALLY_BROKEN, file.text)) {
            checker_report(checker, SEVERITY_WARNING, checker->place.text,
                           "%s has no translation of \"%s\"", file.text,
                           luaL_gsub(checker->scratch, text, "\n", "\\n"));
            lua_pop(checker->scratch, 1);
        }
    }
}

/* Pops what may be a text. */
static void check_top_text(Checker *checker)
{
    if (lua_type(checker->scratch, -1) == LUA_TSTRING) {
        check_text(checker, lua_tostring(checker->scratch, -1));
    }
    lua_pop(checker->scratch, 1);
}

/* Its texts are its first argument, or the list there, and the `text` of its options. */
static void check_texts(Checker *checker, const Use *call)
{
    lua_State *scratch = checker->scratch;
    for (int argument = 0; argument < 2; argument++) {
        bool is_table = checker_push_argument(checker, call, argument) == LUA_TTABLE;
        for (int i = 1; is_table && i <= (int)lua_rawlen(scratch, -1); i++) {
            lua_rawgeti(scratch, -1, i);
            check_top_text(checker);
        }
        if (is_table && !token_is(call->name, "tr")) {
            lua_getfield(scratch, -1, "text");
        }
        check_top_text(checker);
    }
}

static void check_transfer(Checker *checker, const Use *call, const char *map)
{
    lua_State *scratch = checker->scratch;
    bool known = true;
    int values[2];
    for (int i = 0; i < 2; i++) {
        checker_push_argument(checker, call, i + 1);
        known &= lua_isinteger(scratch, -1);
        values[i] = (int)lua_tointeger(scratch, -1);
    }
    check_destination(checker, checker->place.text, map,
                      known ? &(Point){values[0], values[1]} : nullptr);
}

/* A map's own file sees its scripts and the shared ones; a shared file may mean any map's. */
static void check_spawn(Checker *checker, const char *script)
{
    Path own = checker_map(checker);
    bool found = checker_has(checker, TALLY_EVENT, script) ||
                 event_scripts_find(checker->game, own.text, script);
    for (int i = 0; !found && i < checker->library->map_count; i++) {
        found = event_scripts_find(checker->game, checker->library->maps[i]->name, script);
    }
    if (!found && !checker->names_hidden) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text,
                       "no event(\"%s\", ...) in events/ or in scripts/", script);
    }
}

static void check_machine(Checker *checker, const char *name)
{
    Error error = {};
    if (!checker_has(checker, TALLY_MACHINE, name) &&
        !blueprint_find(checker->game->lua, name, &error) && !checker->names_hidden) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
    }
}

/* The value is on top of `scratch`. */
static void check_actor_field(Checker *checker, const char *field)
{
    if (lua_type(checker->scratch, -1) != LUA_TSTRING) {
        return;
    }
    const char *name = lua_tostring(checker->scratch, -1);
    if (strcmp(field, "picture") == 0) {
        check_picture(checker, checker->place.text, name);
    } else if (strcmp(field, "machine") == 0) {
        check_machine(checker, name);
    }
}

static void check_spawn_options(Checker *checker, const Use *call)
{
    static const char *const fields[] = {"picture", "machine"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (checker_push_argument(checker, call, call->argument_count - 1) == LUA_TTABLE) {
            lua_getfield(checker->scratch, -1, fields[i]);
            check_actor_field(checker, fields[i]);
        }
    }
}

void check_assignment(Checker *checker, const Use *write)
{
    if (token_is(write->name, "hero")) {
        checker_push_argument(checker, write, 0);
        check_actor_field(checker, checker_word(write->field).text);
    }
}

static void check_language(Checker *checker, const char *name)
{
    const char *const *languages = locales_languages(checker->library);
    if (spelling_find(name, languages) < 0) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text,
                       "there is no locales/%s.json%s", name, spelling_among(name, languages).hint);
    }
}

static void check_slot(Checker *checker, const char *name)
{
    Error error = {};
    if (!saves_check_slot_name(name, &error)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
    }
}

static void check_is_used(Checker *checker, const Use *call, const char *name)
{
    Path own = checker_map(checker);
    bool maps_are_known = own.text[0] ? checker_has(checker, TALLY_MAP, own.text)
                                      : checker->library->map_count >= checker->totals.maps;
    if (!maps_are_known || checker_has(checker, TALLY_MENTION, name) ||
        checker_has(checker, TALLY_PLACED, path_format("%s/%s", own.text, name).text)) {
        return;
    }
    Error unread = {};
    const Map *map = own.text[0] ? library_map(checker->library, own.text, &unread) : nullptr;
    Spelling spelling = {.typed = name};
    for (int i = 0; map && token_is(call->name, "event") && i < map->event_count; i++) {
        if (!map->events[i].script &&
            !event_scripts_find(checker->game, map->name, map->events[i].name)) {
            spelling_offer(&spelling, map->events[i].name);
        }
    }
    checker_report(checker, SEVERITY_WARNING, checker->place.text, "no %s on %s%s uses \"%s\"%s",
                   checker_word(call->name).text, map ? "the map " : "any map", own.text, name,
                   spelling.hint);
}

static void check_module(Checker *checker, const char *name)
{
    const Files *files = checker->library->files;
    Error error = {};
    Path found;
    if (!files_find(files, scripts_module_path(files, name).text,
                    (const char *const[]){"", nullptr}, &found, &error)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
    }
}

/* Commands that are not tried, since they would run scripts or change the game for later trials. */
static void check_named(Checker *checker, const Use *call, const char *function, const char *name)
{
    static const char *const with_slot[] = {"save_game", "load_game", "save_info", "delete_save",
                                            nullptr};
    if (spelling_find(function, with_slot) >= 0) {
        check_slot(checker, name);
    } else if (strcmp(function, "transfer") == 0) {
        check_transfer(checker, call, name);
    } else if (strcmp(function, "call") == 0 || strcmp(function, "call_stock") == 0) {
        check_common_exists(checker, checker->place.text, name);
    } else if (strcmp(function, "spawn") == 0) {
        check_spawn(checker, name);
    } else if (strcmp(function, "event") == 0 || strcmp(function, "zone") == 0) {
        check_is_used(checker, call, name);
    } else if (strcmp(function, "require") == 0) {
        check_module(checker, name);
    } else if (strcmp(function, "event_state") == 0) {
        check_destination(checker, checker->place.text, name, nullptr);
    } else if (strcmp(function, "language.set") == 0) {
        check_language(checker, name);
    } else if (strcmp(function, "ambient.play") == 0) {
        check_sound(checker, checker->place.text, name);
    }
}

void check_call(Checker *checker, const Use *call)
{
    static const char *const speakers[] = {"message",      "choice",     "tr",
                                           "input_number", "input_name", nullptr};
    Path function = checker_full_name(call);
    if (checker_has(checker, TALLY_ASSIGNED, function.text) ||
        checker_has(checker, TALLY_ASSIGNED, checker_word(call->name).text)) {
        return;
    }
    const char *name = checker_text_argument(checker, call, 0);
    if (name) {
        check_named(checker, call, function.text, name);
    }
    if (strcmp(function.text, "spawn") == 0 && call->argument_count) {
        check_spawn_options(checker, call);
    }
    if (spelling_find(function.text, speakers) >= 0) {
        check_texts(checker, call);
    }
    check_call_by_trial(checker, call);
}
