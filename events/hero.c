#include "events/hero.h"

#include "events/json_value.h"

static int32_t get(const Game *game, int id)
{
    return game->variables.slots[id].value;
}

static void set(Game *game, int id, int32_t value)
{
    bank_set(game, &game->variables, id, value);
}

static int hero_size(const Game *game)
{
    return clamp_int(get(game, VAR_HERO_SIZE), 0, LIMIT_SIZE);
}

static void place(Game *game)
{
    World *world = &game->world;
    int size = hero_size(game);
    actor_grid_place(&world->actors, &world->hero, (Point){get(game, VAR_X), get(game, VAR_Y)},
                     (Point){size, size});
    Point centre = world->hero.centre;
    Point tile = world_cell_at(world, centre);
    set(game, VAR_TILE_X, tile.x);
    set(game, VAR_TILE_Y, tile.y);
    set(game, VAR_MOD_X, centre.x - tile.x * world->cell.x);
    set(game, VAR_MOD_Y, centre.y - tile.y * world->cell.y);
}

static void fit_to_map(Game *game)
{
    set(game, VAR_HERO_ZESI, game->world.cell.x - hero_size(game));
    place(game);
}

void hero_follow_variable(Game *game, int id)
{
    Actor *hero = &game->world.hero;
    switch (id) {
    case VAR_Z:
        hero->z = clamp_int(get(game, VAR_Z), -LIMIT_POSITION, LIMIT_POSITION);
        break;
    case VAR_DIRECTION:
        hero->direction =
            (Direction)clamp_int(get(game, VAR_DIRECTION), DIRECTION_DOWN, DIRECTION_UP);
        break;
    case VAR_HERO_SIZE:
        fit_to_map(game);
        break;
    default:
        /* So that a write in the middle of a lap is not undone at its end. */
        set(game, id - VAR_X + VAR_NEXT_X, get(game, id));
        place(game);
    }
}

/* The side on which the box reaches its tile's neighbour, as the tutorial reckons it. */
static int adjacent_side(int offset, int size, int cell)
{
    return offset < size ? -1 : offset >= cell - size;
}

void hero_note_correction(Game *game, Point from, Point to)
{
    const World *world = &game->world;
    Point before = world_cell_at(world, from);
    Point after = world_cell_at(world, to);
    set(game, VAR_DELTA_X, after.x - before.x);
    set(game, VAR_DELTA_Y, after.y - before.y);
    set(game, VAR_ADJACENT_X,
        adjacent_side(to.x - after.x * world->cell.x, world->hero.half.x, world->cell.x));
    set(game, VAR_ADJACENT_Y,
        adjacent_side(to.y - after.y * world->cell.y, world->hero.half.y, world->cell.y));
}

static void open_hero(Game *game, Error *)
{
    static const int followed[] = {VAR_X, VAR_Y, VAR_Z, VAR_DIRECTION, VAR_HERO_SIZE};
    for (int i = 0; i < COUNT_OF(followed); i++) {
        game->variables.slots[followed[i]].watchers |= WATCHER_HERO;
    }
}

static void reset_hero(Game *game)
{
    const Project *project = &game->library->project;
    game->world.hero.solid = true;
    game->world.hero.through = false;
    game->world.hero.look = (Look){};
    set(game, VAR_HERO_SPEED, project->hero_speed);
    set(game, VAR_HERO_SIZE, project->hero_size);
    set(game, VAR_DIRECTION, DIRECTION_DOWN);
}

/* Scripts read project.json as `project`, with the hero's defaults filled in. */
static void publish_project(Game *game)
{
    const Project *project = &game->library->project;
    lua_State *lua = game->lua;
    json_value_push(lua, project->tree);
    lua_pushstring(lua, project->title);
    lua_setfield(lua, -2, "title");
    luaL_getsubtable(lua, -1, "hero");
    lua_pushstring(lua, project->hero_picture);
    lua_setfield(lua, -2, "picture");
    lua_pushinteger(lua, project->hero_rows);
    lua_setfield(lua, -2, "rows");
    luaL_getsubtable(lua, -2, "screen");
    lua_pushinteger(lua, project->screen.x);
    lua_setfield(lua, -2, "width");
    lua_pushinteger(lua, project->screen.y);
    lua_setfield(lua, -2, "height");
    lua_pop(lua, 2);
    lua_setglobal(lua, "project");
}

const Feature hero_feature = {.name = "hero",
                              .open = open_hero,
                              .reset = reset_hero,
                              .forget_scripts = publish_project,
                              .enter_map = fit_to_map};
