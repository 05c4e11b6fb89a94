#include "events/messages/expand.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/messages/text.h"
#include "pictures/text/utf8.h"

/* Pushes a value as text: the table's, or else the variable's of that name or number. */
static const char *push_value(lua_State *lua, int values, const char *name, bool translated)
{
    if (field_push(lua, values, name)) {
        if (lua_type(lua, -1) == LUA_TNUMBER) {
            return lua_tostring(lua, -1);
        }
        return value_text(lua, -1, name);
    }
    const Bank *variables = &game_of(lua)->variables;
    char *end;
    long id = strtol(name, &end, 10);
    if (*end) {
        id = bank_find(variables, name);
    }
    if (id < 1 || id > LIMIT_ID) {
        Path place = path_format("locales/%s.json: in this text's translation, ",
                                 text_language(game_of(lua)));
        luaL_error(lua, "%s{%s} is neither one of the text's values nor a variable",
                   translated ? place.text : "", name);
    }
    return lua_pushfstring(lua, "%d", (int)bank_get(variables, (int)id));
}

typedef struct Expansion {
    lua_State *lua;
    CodeSink *sink;
    void *context;
    int count;
} Expansion;

static void emit(Expansion *expansion, CodeKind kind, uint32_t value)
{
    if (++expansion->count > LONGEST_TEXT) {
        luaL_error(expansion->lua, "the text is past the limit of %d characters", LONGEST_TEXT);
    }
    if (expansion->sink) {
        expansion->sink(expansion->context, kind, value);
    }
}

int expand_text(lua_State *lua, const char *source, int values, CodeSink *sink, void *context)
{
    const char *text = text_translated(game_of(lua), source);
    bool translated = text != source;
    task_charge(lua, (int64_t)strlen(text));
    Expansion expansion = {lua, sink, context, 0};
    Error error = {};
    for (Code code; codes_next(&text, &code, &error);) {
        if (code.kind != CODE_VALUE) {
            emit(&expansion, code.kind, code.value);
            continue;
        }
        for (const char *value = push_value(lua, values, code.name, translated); *value;) {
            emit(&expansion, CODE_CHARACTER, utf8_next(&value));
        }
        lua_pop(lua, 1);
    }
    if (error.failed) {
        args_raise(lua, &error);
    }
    task_charge(lua, expansion.count);
    return expansion.count;
}
