#include "events/flow/settings.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/flow/store.h"
#include "events/game.h"
#include "events/json_value.h"

#define SETTINGS_FILE "settings.json"

enum { MAX_SETTINGS = 256, MAX_NAME = 64, MAX_TEXT = 1024, COST_OF_A_WRITE = 5000 };

static const struct Range {
    const char *name;
    int fallback, low, high;
} ranges[] = {
    [SETTING_MUSIC_VOLUME] = {"music_volume", 100, 0, 100},
    [SETTING_SOUND_VOLUME] = {"sound_volume", 100, 0, 100},
    [SETTING_WINDOW_SCALE] = {"window_scale", 0, 0, 16},
    [SETTING_DEAD_ZONE] = {"dead_zone", 30, 5, 90},
};

static const struct Range *range_of(const char *name)
{
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (strcmp(ranges[i].name, name) == 0) {
            return &ranges[i];
        }
    }
    return nullptr;
}

void settings_persist(Library *library)
{
    SaveStore *store = store_of(library);
    store->settings_persist = true;
    if (!store_has(library, SETTINGS_FILE)) {
        return;
    }
    Error error = {};
    Path label = store_label(library, SETTINGS_FILE);
    Bytes text;
    cJSON *tree = store_read(library, SETTINGS_FILE, &text, &error)
                      ? json_parse(text, label.text, &error)
                      : nullptr;
    free(text.data);
    json_first_member(json_root(tree, label.text, &error));
    if (error.failed) {
        library_report(library, SEVERITY_WARNING, "%s (using the default settings)", error.text);
        cJSON_Delete(tree);
    } else {
        cJSON_Delete(store->settings);
        store->settings = tree;
    }
}

const cJSON *settings_get(Library *library, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(store_of(library)->settings, name);
}

int settings_number(Library *library, Setting setting)
{
    const struct Range *range = &ranges[setting];
    const cJSON *value = settings_get(library, range->name);
    return cJSON_IsNumber(value) ? clamp_int(value->valueint, range->low, range->high)
                                 : range->fallback;
}

static void write_settings(Library *library)
{
    Error error = {};
    char *text = cJSON_Print(store_of(library)->settings);
    if (!store_write(library, SETTINGS_FILE, nullptr, text, &error)) {
        library_report(library, SEVERITY_WARNING, "%s", error.text);
    }
    cJSON_free(text);
}

void settings_set(Library *library, const char *name, cJSON *value)
{
    SaveStore *store = store_of(library);
    const cJSON *old = settings_get(library, name);
    if (library->replaying || old == value || cJSON_Compare(old, value, true)) {
        cJSON_Delete(value);
        return;
    }
    cJSON_DeleteItemFromObjectCaseSensitive(store->settings, name);
    cJSON_AddItemToObject(store->settings, name, value);
    if (store->settings_persist) {
        write_settings(library);
    }
}

void settings_set_number(Library *library, Setting setting, int value)
{
    settings_set(library, ranges[setting].name, cJSON_CreateNumber(value));
}

static int command_get(lua_State *lua)
{
    Library *library = game_of(lua)->library;
    const char *name = args_text(lua, 1);
    library->consulted++;
    const struct Range *range = range_of(name);
    if (range) {
        lua_pushinteger(lua, settings_number(library, (Setting)(range - ranges)));
    } else if (strcmp(name, SETTING_FULLSCREEN) == 0) {
        lua_pushboolean(lua, cJSON_IsTrue(settings_get(library, name)));
    } else {
        json_value_push(lua, settings_get(library, name));
    }
    return 1;
}

static cJSON *check_value(lua_State *lua, const char *name)
{
    const struct Range *range = range_of(name);
    if (lua_isnil(lua, 2)) {
        return nullptr;
    }
    if (range) {
        return cJSON_CreateNumber(args_int(lua, 2, range->low, range->high));
    }
    if (lua_isboolean(lua, 2) || strcmp(name, SETTING_FULLSCREEN) == 0) {
        return cJSON_CreateBool(args_bool(lua, 2));
    }
    if (lua_type(lua, 2) == LUA_TNUMBER) {
        return cJSON_CreateNumber(args_number(lua, 2, INT32_MIN, INT32_MAX));
    }
    const char *text = args_text(lua, 2);
    luaL_argcheck(lua, strlen(text) <= MAX_TEXT && json_value_is_text(lua, 2), 2,
                  "UTF-8 text of at most 1024 bytes expected");
    return cJSON_CreateString(text);
}

static int command_set(lua_State *lua)
{
    Library *library = game_of(lua)->library;
    const char *name = args_text(lua, 1);
    library->consulted++;
    luaL_checkany(lua, 2);
    luaL_argcheck(lua, strlen(name) <= MAX_NAME && json_value_is_text(lua, 1), 1,
                  "a name of at most 64 bytes expected");
    if (!settings_get(library, name) &&
        cJSON_GetArraySize(store_of(library)->settings) >= MAX_SETTINGS) {
        return luaL_error(lua, "settings are past the limit of %d", MAX_SETTINGS);
    }
    task_charge(lua, COST_OF_A_WRITE);
    settings_set(library, name, check_value(lua, name));
    return 0;
}

void settings_open(lua_State *lua)
{
    static const luaL_Reg commands[] = {
        {"get", command_get}, {"set", command_set}, {nullptr, nullptr}};
    args_register(lua, "settings", commands);
}
