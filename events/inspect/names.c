#include "events/inspect/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "events/actors.h"
#include "events/inspect/actor_report.h"

bool names_allow(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static Path take_word(const char **text)
{
    const char *start = *text;
    while (names_allow(**text)) {
        ++*text;
    }
    return path_format("%.*s", (int)(*text - start), start);
}

typedef struct Search {
    const char *name;
    int slot; /* Of the stack, where the value goes. */
    bool found;
} Search;

static void keep_if_named(lua_State *lua, const char *name, void *context)
{
    Search *search = context;
    if (strcmp(name, search->name) == 0) {
        lua_copy(lua, -1, search->slot);
        search->found = true;
    }
}

/* Looking a name up the usual way would make a Lua string of it. */
static void replace_by_field(lua_State *lua, const char *name)
{
    lua_pushnil(lua);
    values_visit_fields(lua, -2, keep_if_named, &(Search){name, lua_gettop(lua), false});
    lua_remove(lua, -2);
}

static void push_root(lua_State *lua, Scope scope, const char *name)
{
    lua_pushnil(lua);
    Search search = {name, lua_gettop(lua), false};
    values_visit_scope(scope, keep_if_named, &search);
    if (!search.found) {
        lua_pop(lua, 1);
        lua_pushglobaltable(lua);
        replace_by_field(lua, name);
    }
}

static bool top_is_global(lua_State *lua, const char *name)
{
    push_root(lua, (Scope){}, name);
    bool same = lua_isuserdata(lua, -1) && lua_rawequal(lua, -1, -2);
    lua_pop(lua, 1);
    return same;
}

/* Null unless the value on top is V or S. */
static const Bank *bank_on_top(lua_State *lua)
{
    const Game *game = game_of(lua);
    if (top_is_global(lua, "V")) {
        return &game->variables;
    }
    return top_is_global(lua, "S") ? &game->switches : nullptr;
}

static bool push_slot(lua_State *lua, const Bank *bank, long id)
{
    if (id < 1 || id > LIMIT_ID) {
        return false;
    }
    if (bank == &game_of(lua)->switches) {
        lua_pushboolean(lua, bank_get(bank, (int)id));
    } else {
        lua_pushinteger(lua, bank_get(bank, (int)id));
    }
    return true;
}

/* Takes one ".name" or "[number]" from `text`, and pushes what it gives of the value on top. */
static bool push_member(lua_State *lua, const char **text)
{
    char opening = *(*text)++;
    Path key = take_word(text);
    char *end;
    long number = strtol(key.text, &end, 10);
    bool numbered = opening == '[' && !*end && **text == ']';
    if (!key.text[0] || (!numbered && opening != '.')) {
        return false;
    }
    *text += numbered;
    const Bank *bank = bank_on_top(lua);
    if (bank) {
        return push_slot(lua, bank, numbered ? number : bank_find(bank, key.text));
    }
    if (luaL_testudata(lua, -1, "actor")) {
        Actor *actor = actors_peek(lua, -1);
        return actor && actor_report_push_field(lua, actor, key.text);
    }
    if (!lua_istable(lua, -1)) {
        return false;
    }
    if (numbered) {
        lua_rawgeti(lua, -1, number);
    } else {
        lua_pushvalue(lua, -1);
        replace_by_field(lua, key.text);
    }
    return true;
}

/* Pushes one value, whatever the result. */
static bool push_named(lua_State *lua, Scope scope, const char *text)
{
    Path root = take_word(&text);
    push_root(lua, scope, root.text);
    while (*text) {
        if (!push_member(lua, &text)) {
            return false;
        }
        lua_remove(lua, -2);
    }
    return root.text[0] && !isdigit((unsigned char)root.text[0]);
}

/* Null if its stack is full. */
static lua_State *thread_for(Game *game, Scope scope)
{
    lua_State *lua = scope.task ? scope.task->thread : game->lua;
    return lua_checkstack(lua, INSPECTION_STACK) ? lua : nullptr;
}

bool names_peek(Game *game, Scope scope, const char *name, Path *shown)
{
    lua_State *lua = thread_for(game, scope);
    if (!lua) {
        return false;
    }
    bool known = push_named(lua, scope, name);
    *shown = values_show(lua, -1, 2);
    lua_pop(lua, 1);
    return known;
}

static void offer(lua_State *, const char *name, void *names)
{
    path_list_add(names, name);
}

void names_offer_bank(const Bank *bank, PathList *names)
{
    for (int i = 0; i < bank->name_count; i++) {
        path_list_add(names, bank->names[i].text);
    }
}

/* A handle's fields and methods are in its __index, or in tables that this function keeps. */
static void offer_members(lua_State *lua, PathList *names)
{
    const Bank *bank = bank_on_top(lua);
    if (bank) {
        names_offer_bank(bank, names);
    }
    values_visit_fields(lua, -1, offer, names);
    if (luaL_getmetafield(lua, -1, "__index") == LUA_TNIL) {
        return;
    }
    values_visit_fields(lua, -1, offer, names);
    for (int i = 1; lua_iscfunction(lua, -1) && lua_getupvalue(lua, -1, i); i++, lua_pop(lua, 1)) {
        values_visit_fields(lua, -1, offer, names);
    }
    lua_pop(lua, 1);
}

static bool follows_join(const char *code, const char *place)
{
    return place - code >= 2 && place[-1] == '.' && place[-2] == '.';
}

/* The "a.b[1]" that ends just before `end`. */
static Path name_before(const char *code, const char *end)
{
    const char *start = end;
    for (int brackets = 0; start > code && !follows_join(code, start); start--) {
        brackets += (start[-1] == ']') - (start[-1] == '[');
        if (brackets < 0 || !(names_allow(start[-1]) || strchr(".[]", start[-1]))) {
            break;
        }
    }
    return path_format("%.*s", (int)(end - start), start);
}

void names_offer(Game *game, Scope scope, const char *code, const char *word, PathList *names)
{
    lua_State *lua = thread_for(game, scope);
    if (!lua) {
        return;
    }
    if (word == code || follows_join(code, word) || !strchr(".:", word[-1])) {
        values_visit_scope(scope, offer, names);
        lua_pushglobaltable(lua);
        values_visit_fields(lua, -1, offer, names);
    } else if (push_named(lua, scope, name_before(code, word - 1).text)) {
        offer_members(lua, names);
    }
    lua_pop(lua, 1);
}
