/* `zone` and `zones`. */
#include <string.h>

#include "events/args.h"
#include "events/table_fields.h"
#include "events/world/handlers.h"
#include "events/world/zones.h"

static void push_target(lua_State *lua, const ZoneTarget *target)
{
    lua_newtable(lua);
    if (target->common) {
        put_text(lua, "common", target->common);
        return;
    }
    put_text(lua, "map", target->map);
    put_int(lua, "x", target->tile.x);
    put_int(lua, "y", target->tile.y);
    if (target->direction) {
        put_int(lua, "direction", (int)target->direction);
    }
    put_text(lua, "sound", target->sound);
    put_bool(lua, "flash", target->flash);
}

void zone_push(lua_State *lua, const Zone *zone)
{
    if (!zone) {
        lua_pushnil(lua);
        return;
    }
    lua_newtable(lua);
    put_text(lua, "name", zone->name);
    put_text(lua, "kind", zone_kind_name(zone->kind));
    put_int(lua, "floor", zone->floor);
    put_int(lua, "roof", zone->roof);
    put_int(lua, "brightness", zone->brightness);
    put_text(lua, "ambient", zone->ambient);
    put_text(lua, "footstep", zone->footstep);
    push_properties(lua, zone->properties);
    lua_setfield(lua, -2, "properties");
    if (zone->kind != ZONE_PLAIN) {
        push_target(lua, &zone->target);
        lua_setfield(lua, -2, zone_kind_name(zone->kind));
    }
}

static int command_zone(lua_State *lua)
{
    static const char *const keys[] = {"enter", "leave", nullptr};
    handlers_define(lua, HANDLERS_ZONE, args_text(lua, 1), keys, 2);
    return 0;
}

static const Zone *check_zone_at(lua_State *lua)
{
    const Game *game = game_of(lua);
    Point point = {args_int(lua, 1, INT32_MIN, INT32_MAX), args_int(lua, 2, INT32_MIN, INT32_MAX)};
    point.x = clamp_int(point.x, -LIMIT_POSITION, LIMIT_POSITION);
    point.y = clamp_int(point.y, -LIMIT_POSITION, LIMIT_POSITION);
    return zone_at(game->world.map, point, zones_current(game));
}

static int command_current(lua_State *lua)
{
    zone_push(lua, zones_current(game_of(lua)));
    return 1;
}

static int command_at(lua_State *lua)
{
    zone_push(lua, check_zone_at(lua));
    return 1;
}

static int command_inside(lua_State *lua)
{
    const char *name = args_text(lua, 1);
    const Zone *zone = zones_current(game_of(lua));
    while (zone && strcmp(zone->name, name) != 0) {
        zone = zone->outer;
    }
    lua_pushboolean(lua, zone != nullptr);
    return 1;
}

static int command_heights(lua_State *lua)
{
    const Zone *zone = lua_isnoneornil(lua, 1) ? zones_current(game_of(lua)) : check_zone_at(lua);
    lua_pushinteger(lua, zone ? zone->floor : 0);
    lua_pushinteger(lua, zone ? zone->roof : LIMIT_POSITION);
    return 2;
}

void zone_commands_open(lua_State *lua)
{
    static const luaL_Reg globals[] = {{"zone", command_zone}, {nullptr, nullptr}};
    static const luaL_Reg commands[] = {{"current", command_current},
                                        {"at", command_at},
                                        {"inside", command_inside},
                                        {"heights", command_heights},
                                        {nullptr, nullptr}};
    args_register(lua, nullptr, globals);
    args_register(lua, "zones", commands);
}
