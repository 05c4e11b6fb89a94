/* json_value_save and json_value_load. Lists and tables with text keys are written as themselves.
 * What JSON has no form for is an object with one key that starts with "$". */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "events/json_value.h"
#include "events/sandbox/sandbox.h"

#include "base/bounds.h"

#define TAG_PAIRS "$pairs"     /* [key, value, key, value...] */
#define TAG_BYTES "$bytes"     /* Hexadecimal. */
#define TAG_FLOAT "$float"     /* Whole, or not finite. */
#define TAG_INTEGER "$integer" /* Too large for a double. */

enum { MAX_DEPTH = 100, MAX_VALUES = 1'000'000, MAX_TEXT_MIB = 16, STACK_PER_LEVEL = 8 };

/* Each value is attached to its parent before it is filled, so raising loses no memory. */
typedef struct Writer {
    lua_State *lua;
    const char *name;
    int keys[MAX_DEPTH]; /* Where on the stack the keys that lead here are. */
    int depth;
    int values;
    size_t text_size;
} Writer;

static void refuse(const Writer *writer, const char *cause)
{
    enum { SHOWN_DEPTH = 8 };
    lua_State *lua = writer->lua;
    Path place = path_format("%s", writer->name);
    for (int i = 0; i < writer->depth && i < SHOWN_DEPTH; i++) {
        bool named = lua_type(lua, writer->keys[i]) == LUA_TSTRING;
        place = path_format(named ? "%s.%s" : "%s[%s]", place.text,
                            sandbox_push_text(lua, writer->keys[i]));
        lua_pop(lua, 1);
    }
    luaL_error(lua, "%s cannot be saved: %s", place.text, cause);
}

static cJSON *attach(cJSON *parent, const char *key, cJSON *value)
{
    if (key) {
        cJSON_AddItemToObject(parent, key, value);
    } else {
        cJSON_AddItemToArray(parent, value);
    }
    return value;
}

static cJSON *tagged(const char *tag, const char *text)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, tag, text);
    return object;
}

/* cJSON's own printing drops the last digits. */
static cJSON *write_number(lua_State *lua, int index)
{
    static const lua_Integer exact = (lua_Integer)1 << 53;
    char text[32];
    if (lua_isinteger(lua, index)) {
        lua_Integer whole = lua_tointeger(lua, index);
        snprintf(text, sizeof text, LUA_INTEGER_FMT, whole);
        return whole >= -exact && whole <= exact ? cJSON_CreateRaw(text)
                                                 : tagged(TAG_INTEGER, text);
    }
    double number = lua_tonumber(lua, index);
    snprintf(text, sizeof text, "%.17g", number);
    return isfinite(number) && number != floor(number) ? cJSON_CreateRaw(text)
                                                       : tagged(TAG_FLOAT, text);
}

static void count_text(Writer *writer, int index)
{
    writer->text_size += lua_rawlen(writer->lua, index);
    if (writer->text_size > (size_t)MAX_TEXT_MIB * MEBIBYTE) {
        refuse(writer, "the text is past the limit of 16 MiB");
    }
}

static cJSON *write_string(Writer *writer, int index)
{
    count_text(writer, index);
    size_t size;
    const char *text = lua_tolstring(writer->lua, index, &size);
    if (json_value_is_text(writer->lua, index)) {
        return cJSON_CreateString(text);
    }
    luaL_Buffer digits;
    luaL_buffinit(writer->lua, &digits);
    for (size_t i = 0; i < size; i++) {
        luaL_addchar(&digits, "0123456789abcdef"[(unsigned char)text[i] / 16]);
        luaL_addchar(&digits, "0123456789abcdef"[(unsigned char)text[i] % 16]);
    }
    luaL_pushresult(&digits);
    return tagged(TAG_BYTES, lua_tostring(writer->lua, -1));
}

typedef enum Shape { SHAPE_LIST, SHAPE_RECORD, SHAPE_PAIRS } Shape;

static Shape shape_of(lua_State *lua, int keys, int count)
{
    bool list = true;
    bool record = true;
    for (int i = 1; i <= count && (list || record); i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, keys, i);
        list = list && lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == i;
        record = record && json_value_is_text(lua, -1) && lua_tostring(lua, -1)[0] != '$';
    }
    return record ? SHAPE_RECORD : list ? SHAPE_LIST : SHAPE_PAIRS;
}

static void write_value(Writer *writer, int index, cJSON *parent, const char *key);

static void write_table(Writer *writer, int table, cJSON *parent, const char *key)
{
    lua_State *lua = writer->lua;
    if (writer->depth == MAX_DEPTH) {
        refuse(writer, "it holds itself, or is nested past the limit of 100");
    }
    luaL_checkstack(lua, STACK_PER_LEVEL, nullptr);
    int count = sandbox_push_keys(lua, table);
    int keys = lua_gettop(lua);
    Shape shape = shape_of(lua, keys, count);
    cJSON *items =
        attach(parent, key, shape == SHAPE_LIST ? cJSON_CreateArray() : cJSON_CreateObject());
    if (shape == SHAPE_PAIRS) {
        items = cJSON_AddArrayToObject(items, TAG_PAIRS);
    }
    writer->keys[writer->depth++] = keys + 1;
    for (int i = 1; i <= count; i++, lua_settop(lua, keys)) {
        lua_rawgeti(lua, keys, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        if (lua_istable(lua, keys + 1)) {
            refuse(writer, "its key is a table");
        } else if (shape == SHAPE_PAIRS) {
            write_value(writer, keys + 1, items, nullptr);
        } else if (shape == SHAPE_RECORD) {
            count_text(writer, keys + 1);
        }
        write_value(writer, keys + 2, items,
                    shape == SHAPE_RECORD ? lua_tostring(lua, keys + 1) : nullptr);
    }
    writer->depth--;
}

static void write_value(Writer *writer, int index, cJSON *parent, const char *key)
{
    lua_State *lua = writer->lua;
    if (++writer->values > MAX_VALUES) {
        refuse(writer, "the values are past the limit of 1,000,000");
    }
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        break;
    case LUA_TBOOLEAN:
        attach(parent, key, cJSON_CreateBool(lua_toboolean(lua, index)));
        break;
    case LUA_TNUMBER:
        attach(parent, key, write_number(lua, index));
        break;
    case LUA_TSTRING:
        attach(parent, key, write_string(writer, index));
        break;
    case LUA_TTABLE:
        write_table(writer, index, parent, key);
        break;
    default:
        refuse(writer,
               lua_pushfstring(lua, "it is a %s, and not plain data", luaL_typename(lua, index)));
    }
}

void json_value_save(lua_State *lua, int index, cJSON *saved, const char *key)
{
    int top = lua_gettop(lua);
    luaL_checkstack(lua, STACK_PER_LEVEL, nullptr);
    write_value(&(Writer){.lua = lua, .name = key}, lua_absindex(lua, index), saved, key);
    lua_settop(lua, top);
}

static void load_bytes(lua_State *lua, Json saved)
{
    const char *digits = json_text(saved);
    size_t length = strspn(digits, "0123456789abcdef");
    if (digits[length] || length % 2) {
        json_fail(saved, "expected pairs of hexadecimal digits");
    }
    luaL_Buffer bytes;
    luaL_buffinit(lua, &bytes);
    for (size_t i = 0; i + 1 < length; i += 2) {
        luaL_addchar(&bytes, (char)strtol((char[]){digits[i], digits[i + 1], '\0'}, nullptr, 16));
    }
    luaL_pushresult(&bytes);
}

static void load_pairs(lua_State *lua, Json saved)
{
    lua_newtable(lua);
    for (Json key = json_first(saved); key.node; key = json_next(json_next(key))) {
        json_value_load(lua, key);
        if (lua_isnil(lua, -1) || isnan(lua_tonumber(lua, -1))) {
            json_fail(key, "this cannot be a key");
            lua_pop(lua, 1);
            return;
        }
        json_value_load(lua, json_next(key));
        lua_rawset(lua, -3);
    }
}

static void load_tagged(lua_State *lua, Json saved)
{
    if (strcmp(saved.key, TAG_PAIRS) == 0) {
        load_pairs(lua, saved);
    } else if (strcmp(saved.key, TAG_BYTES) == 0) {
        load_bytes(lua, saved);
    } else if (strcmp(saved.key, TAG_FLOAT) == 0) {
        lua_pushnumber(lua, strtod(json_text(saved), nullptr));
    } else if (strcmp(saved.key, TAG_INTEGER) == 0) {
        lua_pushinteger(lua, strtoll(json_text(saved), nullptr, 10));
    } else {
        json_fail(saved, "unknown kind of value");
        lua_pushnil(lua);
    }
}

void json_value_load(lua_State *lua, Json saved)
{
    bool is_list = cJSON_IsArray(saved.node);
    if (!is_list && !cJSON_IsObject(saved.node)) {
        json_value_push(lua, saved.node);
        return;
    }
    luaL_checkstack(lua, STACK_PER_LEVEL, nullptr);
    Json item = is_list ? json_first(saved) : json_first_member(saved);
    if (item.key && item.key[0] == '$') {
        load_tagged(lua, item);
        return;
    }
    lua_newtable(lua);
    for (lua_Integer place = 1; item.node; item = json_next(item), place++) {
        json_value_load(lua, item);
        if (is_list) {
            lua_rawseti(lua, -2, place);
        } else {
            lua_setfield(lua, -2, item.key);
        }
    }
}
