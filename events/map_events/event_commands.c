#include "events/map_events/event_commands.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"
#include "events/map_events/spawn.h"
#include "events/movement/movement.h"
#include "events/movement/step.h"

/* By id, by name or by handle. Null if the map has none such. */
static Event *find_event(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TUSERDATA:
        return event_of(actors_check(lua, index));
    case LUA_TSTRING:
        return event_by_name(game_of(lua), args_text(lua, index));
    default:
        return event_by_id(game_of(lua), args_int(lua, index, INT32_MIN, INT32_MAX));
    }
}

static int command_find_event(lua_State *lua)
{
    Event *event = find_event(lua, 1);
    actors_push(lua, event ? &event->actor : nullptr);
    return 1;
}

static void append_event(lua_State *lua, Event *event)
{
    actors_push(lua, &event->actor);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static int command_find_events(lua_State *lua)
{
    Game *game = game_of(lua);
    const EventList *all = &game->map_events->all;
    const char *name = lua_isnoneornil(lua, 1) ? nullptr : args_text(lua, 1);
    Event *first = name ? event_by_name(game, name) : nullptr;
    lua_newtable(lua);
    for (Event *event = first; event;
         event = event->next_namesake == first ? nullptr : event->next_namesake) {
        append_event(lua, event);
    }
    for (int i = 0; !name && i < all->count; i++) {
        if (!all->events[i]->erased) {
            append_event(lua, all->events[i]);
        }
    }
    task_charge(lua, (int64_t)lua_rawlen(lua, -1));
    return 1;
}

static int command_call_page(lua_State *lua)
{
    Event *event = find_event(lua, 1);
    int number = args_int(lua, 2, 1, MAX_PAGES);
    /* As in RPG Maker, a missing event or page is skipped, so a loop may try any tile. */
    if (!event || event_page(event, number)->run == LUA_NOREF) {
        return 0;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event_page(event, number)->run);
    lua_replace(lua, 1);
    actors_push(lua, &event->actor);
    lua_replace(lua, 2);
    if (number == PAGE_WALL && lua_gettop(lua) == 2) {
        actors_push(lua, &game_of(lua)->world.hero);
        lua_pushinteger(lua, 0);
        lua_pushinteger(lua, 0);
    }
    return task_call_nested(lua);
}

static int method_erase(lua_State *lua)
{
    Actor *actor = actors_peek(lua, 1);
    luaL_argcheck(lua, !actor || actor->id != HERO_ID, 1,
                  "the hero cannot be erased; set hero.hidden");
    if (actor) {
        event_erase(game_of(lua), event_of(actor));
    }
    return 0;
}

static void place(Game *game, Actor *actor, Point centre)
{
    movement_interrupt(game, actor);
    actors_move_to(game, actor, centre);
    mover_of(game, actor)->home = centre;
    if (actor->id == HERO_ID) {
        CALL_FEATURES(hero_placed, game);
    }
}

static int method_place(lua_State *lua)
{
    Game *game = game_of(lua);
    Actor *actor = actors_check(lua, 1);
    int next = 2;
    Point centre = actors_check_place(lua, &next);
    if (!lua_isnoneornil(lua, next)) {
        actors_turn(game, actor, actors_check_direction(lua, next));
    }
    place(game, actor, centre);
    return 0;
}

static int method_swap(lua_State *lua)
{
    Actor *one = actors_check(lua, 1);
    Actor *other = actors_check(lua, 2);
    Point centre = one->centre;
    place(game_of(lua), one, other->centre);
    place(game_of(lua), other, centre);
    return 0;
}

static void push_name(lua_State *lua, Actor *actor)
{
    lua_pushstring(lua, event_of(actor) ? event_of(actor)->source->name : "hero");
}

static void push_page(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, event_of(actor) ? event_of(actor)->page_number : 0);
}

void event_commands_open(Game *game)
{
    static const luaL_Reg commands[] = {{"find_event", command_find_event},
                                        {"find_events", command_find_events},
                                        {"call_page", command_call_page},
                                        {"spawn", event_spawn},
                                        {nullptr, nullptr}};
    static const luaL_Reg methods[] = {{"erase", method_erase},
                                       {"place", method_place},
                                       {"swap", method_swap},
                                       {nullptr, nullptr}};
    static const ActorField fields[] = {
        {"name", push_name, nullptr}, {"page", push_page, nullptr}, {nullptr, nullptr, nullptr}};
    args_register(game->lua, nullptr, commands);
    args_register(game->lua, "Actor", methods);
    actors_add_fields(game->lua, fields);
}
