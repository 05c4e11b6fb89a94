#include "events/map_events/wall_queries.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"
#include "maps/obstacles.h"

static void remember_question(Game *game, Point cell)
{
    MapEvents *events = game->map_events;
    if (events->question_frame != game->frame) {
        events->question_count = 0;
    }
    events->question_frame = game->frame;
    if (events->question_count < REMEMBERED_QUESTIONS) {
        events->questions[events->question_count++] = cell;
    }
}

/* What page 2 reads, and what a query inside it must leave as it was. */
typedef struct Asking {
    Point cell;
    int terrain, event;
    bool is_wall;
} Asking;

static Asking swap_asking(Game *game, Asking asking)
{
    Bank *variables = &game->variables;
    Asking before = {{bank_get(variables, VAR_CHECK_X), bank_get(variables, VAR_CHECK_Y)},
                     bank_get(variables, VAR_TERRAIN_ID),
                     bank_get(variables, VAR_EVENT_ID),
                     bank_get(&game->switches, SWITCH_IS_WALL)};
    bank_set(game, variables, VAR_CHECK_X, asking.cell.x);
    bank_set(game, variables, VAR_CHECK_Y, asking.cell.y);
    bank_set(game, variables, VAR_TERRAIN_ID, asking.terrain);
    bank_set(game, variables, VAR_EVENT_ID, asking.event);
    bank_set(game, &game->switches, SWITCH_IS_WALL, asking.is_wall);
    return before;
}

static bool ask_page_two(void *context, Actor *asked, WallQuestion question)
{
    Game *game = context;
    Event *event = event_of(asked);
    if (event->broken) {
        return question.is_wall;
    }
    const Task *caller = game->tasks.current;
    lua_State *lua = caller ? caller->thread : game->lua;
    luaL_checkstack(lua, 8, nullptr);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event_page(event, PAGE_WALL)->run);
    actors_push(lua, asked);
    actors_push(lua, question.mover);
    lua_pushinteger(lua, question.step.x);
    lua_pushinteger(lua, question.step.y);
    remember_question(game, question.cell);
    Asking outer =
        swap_asking(game, (Asking){question.cell, world_terrain(&game->world, question.cell),
                                   asked->id, question.is_wall});
    Origin origin = event->origin;
    origin.page = PAGE_WALL;
    bool answered = task_call(lua, origin, 4, 1);
    event->broken |= !answered;
    bool is_wall =
        lua_isboolean(lua, -1) ? lua_toboolean(lua, -1) : bank_get(&game->switches, SWITCH_IS_WALL);
    lua_pop(lua, 1);
    if (caller && caller->origin.page == PAGE_WALL) {
        swap_asking(game, outer);
    }
    return answered ? is_wall : question.is_wall;
}

static Point check_cell(lua_State *lua)
{
    /* Every tile off the map is alike, and one far off would overflow. */
    return (Point){clamp_int(args_int(lua, 1, INT32_MIN, INT32_MAX), -1, LIMIT_MAP_SIDE),
                   clamp_int(args_int(lua, 2, INT32_MIN, INT32_MAX), -1, LIMIT_MAP_SIDE)};
}

static int command_terrain_id(lua_State *lua)
{
    lua_pushinteger(lua, world_terrain(&game_of(lua)->world, check_cell(lua)));
    return 1;
}

static bool keep_highest_id(Actor *actor, void *highest)
{
    *(int *)highest = max_int(*(int *)highest, actor->id);
    return false;
}

static int command_event_id(lua_State *lua)
{
    const World *world = &game_of(lua)->world;
    int highest = 0;
    actor_grid_find(&world->actors, world_cell_box(world, check_cell(lua)), keep_highest_id,
                    &highest);
    lua_pushinteger(lua, highest);
    return 1;
}

static int command_is_wall(lua_State *lua)
{
    Game *game = game_of(lua);
    Point cell = check_cell(lua);
    Point step = {args_int_or(lua, 3, 0, -1, 1), args_int_or(lua, 4, 0, -1, 1)};
    remember_question(game, cell);
    Obstacles obstacles;
    obstacles_begin(&obstacles, &game->world, &game->world.hero);
    lua_pushboolean(lua, obstacles_fill(&obstacles, cell, step));
    return 1;
}

void wall_queries_open(Game *game)
{
    static const luaL_Reg commands[] = {{"terrain_id", command_terrain_id},
                                        {"event_id", command_event_id},
                                        {"is_wall", command_is_wall},
                                        {nullptr, nullptr}};
    args_register(game->lua, nullptr, commands);
    game->world.ask = ask_page_two;
    game->world.ask_context = game;
}
