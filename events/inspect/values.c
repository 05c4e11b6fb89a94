#include "events/inspect/values.h"

#include <stdlib.h>
#include <string.h>

#include "events/actors.h"
#include "events/inspect/actor_report.h"

enum { SHOWN_ITEMS = 12, SHOWN_TEXT = 200 };

void values_visit_scope(Scope scope, ValueVisit *visit, void *context)
{
    lua_State *lua = scope.task ? scope.task->thread : nullptr;
    lua_Debug frame;
    if (!lua || !lua_checkstack(lua, INSPECTION_STACK) || !lua_getstack(lua, scope.level, &frame)) {
        return;
    }
    const char *name;
    for (int i = 1; (name = lua_getlocal(lua, &frame, i)); i++, lua_pop(lua, 1)) {
        /* Lua's own have names such as "(for state)". */
        if (name[0] != '(') {
            visit(lua, name, context);
        }
    }
    lua_getinfo(lua, "f", &frame);
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++, lua_pop(lua, 1)) {
        if (name[0] && strcmp(name, "_ENV") != 0) {
            visit(lua, name, context);
        }
    }
    lua_pop(lua, 1);
}

void values_visit_fields(lua_State *lua, int index, ValueVisit *visit, void *context)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        return;
    }
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            visit(lua, lua_tostring(lua, -2), context);
        }
    }
}

static int compare_texts(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void values_sort(PathList *texts)
{
    if (texts->count > 0) {
        qsort(texts->paths, (size_t)texts->count, sizeof *texts->paths, compare_texts);
    }
}

Path values_show_slot(bool is_switch, int32_t value)
{
    return is_switch ? path_format("%s", value ? "true" : "false") : path_format("%d", value);
}

Path values_name_actor(const Actor *actor)
{
    if (actor->id == HERO_ID) {
        return path_format("the hero");
    }
    const char *name = actor_report_name(actor);
    return path_format("event %d%s%s", actor->id, name[0] ? " " : "", name);
}

/* The list's items in order, then the other fields sorted. True if some were left out. */
static bool show_items(lua_State *lua, int table, int depth, PathList *items)
{
    lua_Integer length = (lua_Integer)lua_rawlen(lua, table);
    for (int i = 1; i <= length; i++, lua_pop(lua, 1)) {
        if (i > SHOWN_ITEMS) {
            return true;
        }
        lua_rawgeti(lua, table, i);
        path_list_add(items, values_show(lua, -1, depth - 1).text);
    }
    int listed = items->count;
    int top = lua_gettop(lua);
    for (lua_pushnil(lua); items->count <= SHOWN_ITEMS && lua_next(lua, table); lua_pop(lua, 1)) {
        if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) >= 1 &&
            lua_tointeger(lua, -2) <= length) {
            continue;
        }
        Path key = lua_type(lua, -2) == LUA_TSTRING
                       ? path_format("%s", lua_tostring(lua, -2))
                       : path_format("[%s]", values_show(lua, -2, 0).text);
        path_list_add(items,
                      path_format("%s = %s", key.text, values_show(lua, -1, depth - 1).text).text);
    }
    lua_settop(lua, top);
    if (items->count > listed) {
        values_sort(&(PathList){.paths = items->paths + listed, .count = items->count - listed});
    }
    return items->count > SHOWN_ITEMS;
}

static Path show_table(lua_State *lua, int table, int depth)
{
    if (depth == 0) {
        return path_format("{...}");
    }
    PathList items = {};
    bool more = show_items(lua, table, depth, &items);
    Path text = {"{"};
    for (int i = 0; i < min_int(items.count, SHOWN_ITEMS); i++) {
        text = path_format("%s%s %s", text.text, i > 0 ? "," : "", items.paths[i]);
    }
    text = path_format("%s%s%s}", text.text, more ? ", ..." : "", items.count ? " " : "");
    path_list_free(&items);
    return text;
}

static Path show_userdata(lua_State *lua, int index)
{
    int top = lua_gettop(lua);
    bool named = luaL_getmetafield(lua, index, "__name") == LUA_TSTRING;
    Path kind = path_format("%s", named ? lua_tostring(lua, -1) : "userdata");
    lua_settop(lua, top);
    if (strcmp(kind.text, "actor") != 0) {
        return kind;
    }
    const Actor *actor = actors_peek(lua, index);
    return actor ? values_name_actor(actor) : path_format("an event that is gone");
}

Path values_show(lua_State *lua, int index, int depth)
{
    index = lua_absindex(lua, index);
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return values_show_slot(true, lua_toboolean(lua, index));
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? path_format(LUA_INTEGER_FMT, lua_tointeger(lua, index))
                                         : path_format(LUA_NUMBER_FMT, lua_tonumber(lua, index));
    case LUA_TSTRING:
        return path_format("\"%.*s%s\"", SHOWN_TEXT, lua_tostring(lua, index),
                           lua_rawlen(lua, index) > SHOWN_TEXT ? "..." : "");
    case LUA_TTABLE:
        return show_table(lua, index, depth);
    case LUA_TUSERDATA:
        return show_userdata(lua, index);
    default:
        return path_format("%s", luaL_typename(lua, index));
    }
}
