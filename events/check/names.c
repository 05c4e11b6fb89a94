/* Globals, functions, methods, variables, switches and common events that do not exist. */
#include "base/spelling.h"
#include "events/check/checker.h"
#include "events/commons.h"

/* Among the keys of the table on top of `lua`. */
static void offer_keys(Spelling *spelling, lua_State *lua)
{
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            spelling_offer(spelling, lua_tostring(lua, -2));
        }
    }
}

static void offer_tally(Spelling *spelling, Checker *checker, Tally tally)
{
    lua_pushvalue(checker->scratch, (int)tally);
    offer_keys(spelling, checker->scratch);
    lua_pop(checker->scratch, 1);
}

static int push_field(lua_State *lua, const char *name)
{
    lua_pushstring(lua, name);
    return lua_rawget(lua, -2);
}

void check_common_exists(Checker *checker, const char *place, const char *name)
{
    if (commons_find(checker->game, name) || checker_has(checker, TALLY_COMMON, name) ||
        checker_has(checker, TALLY_TESTED, path_format("commons.%s", name).text)) {
        return;
    }
    const Commons *commons = checker->game->commons;
    Spelling spelling = {.typed = name};
    for (int i = 0; i < commons->count; i++) {
        spelling_offer(&spelling, commons->all[i]->name);
    }
    if (spelling.hint[0] || !checker->names_hidden) {
        checker_report(checker, SEVERITY_ERROR, place, "no common event is named \"%s\"%s", name,
                       spelling.hint);
    }
}

static void check_bank(Checker *checker, const Use *use, const Bank *bank)
{
    if (!bank_find(bank, checker_word(use->field).text)) {
        bool quoted = use->field.kind == TOKEN_TEXT;
        Path code = path_format("return %c%s%.*s%s", *use->name.start, quoted ? "[" : ".",
                                use->field.length, use->field.start, quoted ? "]" : "");
        check_by_trial(checker, code.text);
    }
}

/* The globals are on top of `lua`. Reading a nil is no fault, and may be how a script asks. */
static void report_global(Checker *checker, lua_State *lua, const char *name)
{
    Spelling spelling = {.typed = name};
    offer_keys(&spelling, lua);
    offer_tally(&spelling, checker, TALLY_ASSIGNED);
    if (spelling.hint[0] || !checker->names_hidden) {
        checker_report(checker,
                       checker_has(checker, TALLY_TESTED, name) ? SEVERITY_WARNING : SEVERITY_ERROR,
                       checker->place.text, "nothing is named \"%s\"%s", name, spelling.hint);
    }
}

/* The table that should have the function is on top of `lua`. */
static void check_function(Checker *checker, lua_State *lua, const Use *use)
{
    Path field = checker_word(use->field);
    Path full_name = checker_full_name(use);
    if (push_field(lua, field.text) != LUA_TNIL ||
        checker_has(checker, TALLY_ASSIGNED, full_name.text) ||
        checker_has(checker, TALLY_TESTED, full_name.text)) {
        return;
    }
    lua_pop(lua, 1);
    Spelling spelling = {.typed = field.text};
    offer_keys(&spelling, lua);
    checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s has no function \"%s\"%s",
                   checker_word(use->name).text, field.text, spelling.hint);
}

/* `self` need not be an event, so only a near miss of an event's method counts there. */
static void check_method(Checker *checker, lua_State *lua, const Use *use)
{
    Path method = checker_word(use->field);
    if (checker_has(checker, TALLY_MEMBER, method.text) || push_field(lua, "Actor") != LUA_TTABLE ||
        push_field(lua, method.text) != LUA_TNIL) {
        return;
    }
    lua_pop(lua, 1);
    Spelling spelling = {.typed = method.text};
    offer_keys(&spelling, lua);
    if (spelling.hint[0] || (token_is(use->name, "hero") && !checker->names_hidden)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s has no method \"%s\"%s",
                       checker_word(use->name).text, method.text, spelling.hint);
    }
}

static void check_global(Checker *checker, lua_State *lua, const Use *use, const char *name)
{
    if (use->kind == USE_METHOD && (token_is(use->name, "self") || token_is(use->name, "hero"))) {
        check_method(checker, lua, use);
        return;
    }
    int type = push_field(lua, name);
    if (type == LUA_TNIL) {
        lua_pop(lua, 1);
        report_global(checker, lua, name);
    } else if (type == LUA_TTABLE && use->kind == USE_CALL && use->field.length &&
               checker_has(checker, TALLY_API, name)) {
        check_function(checker, lua, use);
    }
}

void check_name(Checker *checker, const Use *use)
{
    Game *game = checker->game;
    Path name = checker_word(use->name);
    if (checker_has(checker, TALLY_ASSIGNED, name.text) || token_is(use->name, "_ENV")) {
        return;
    }
    if (use->field.length && (token_is(use->name, "V") || token_is(use->name, "S"))) {
        check_bank(checker, use, token_is(use->name, "V") ? &game->variables : &game->switches);
        return;
    }
    int top = lua_gettop(game->lua);
    lua_pushglobaltable(game->lua);
    check_global(checker, game->lua, use, name.text);
    lua_settop(game->lua, top);
}
