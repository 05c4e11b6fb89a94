#include "events/kit/height.h"

#include <string.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/world/zones.h"
#include "maps/floors.h"
#include "maps/walls.h"

enum { DEFAULT_GRAVITY = 20, FULL_SPEED = 100, FASTEST_TERRAIN = 1000 };

/* Where zones overlap, the hero stays in the one that he was in. That is nothing to an event. */
static int zone_floor_under(const Game *game, const Actor *actor)
{
    return actor->id == HERO_ID ? zones_floor_at(game, actor->centre)
                                : floors_at(&game->world, actor->centre);
}

Footing height_footing(const Game *game, Actor *actor)
{
    Footing open = {.floor = zone_floor_under(game, actor),
                    .roof = actor->id == HERO_ID ? zones_roof(game) : LIMIT_POSITION};
    Footing footing =
        relief_is_side_view(&game->world) ? open : relief_footing(&game->world, actor, open);
    actor->floor = footing.floor;
    return footing;
}

const TerrainKind *height_ground(const Game *game, Actor *actor)
{
    const World *world = &game->world;
    const TerrainKind *kind =
        relief_kind(world, world_terrain(world, world_cell_at(world, actor->centre)));
    if (!kind) {
        return nullptr;
    }
    Footing footing = height_footing(game, actor);
    bool raised = !kind->height && footing.floor > zone_floor_under(game, actor);
    return raised || footing.support || actor->z > footing.floor ? nullptr : kind;
}

void height_set(Game *game, Actor *actor, int z)
{
    actor->z = clamp_int(z, -LIMIT_POSITION, LIMIT_POSITION);
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_Z, actor->z);
    }
}

void height_set_top(Game *game, Actor *actor, int height, bool platform)
{
    actor->height = height;
    actor->platform = platform;
    game->height->relief.has_bearers |= height || platform;
}

static Direction field_direction(lua_State *lua, int table, const char *key)
{
    return field_push(lua, table, key) ? actors_check_direction(lua, -1) : DIRECTION_NONE;
}

static int command_terrain_kind(lua_State *lua)
{
    static const char *const keys[] = {"name",  "height", "ledge",     "platform",  "hazard",
                                       "speed", "grip",   "current_x", "current_y", nullptr};
    Game *game = game_of(lua);
    int terrain = args_int(lua, 1, 0, TERRAIN_MAX);
    lua_settop(lua, 2);
    fields_check(lua, 2, keys);
    TerrainKind kind = {.name = game_intern(game, field_text(lua, 2, "name", ""))};
    kind.height = field_int(lua, 2, "height", 0, 1, LIMIT_SIZE);
    kind.ledge = field_direction(lua, 2, "ledge");
    kind.platform = field_bool(lua, 2, "platform", false);
    kind.hazard = field_bool(lua, 2, "hazard", false);
    kind.speed = field_int(lua, 2, "speed", FULL_SPEED, 0, FASTEST_TERRAIN);
    kind.grip = field_int(lua, 2, "grip", 0, 1, LIMIT_SIZE);
    kind.current.x = field_int(lua, 2, "current_x", 0, -LIMIT_SIZE, LIMIT_SIZE);
    kind.current.y = field_int(lua, 2, "current_y", 0, -LIMIT_SIZE, LIMIT_SIZE);
    game->height->relief.kinds[terrain] = lua_isnil(lua, 2) ? (TerrainKind){} : kind;
    return 0;
}

static int method_footing(lua_State *lua)
{
    Footing footing = height_footing(game_of(lua), actors_check(lua, 1));
    lua_pushinteger(lua, footing.floor);
    lua_pushinteger(lua, footing.roof);
    if (!footing.support) {
        return 2;
    }
    actors_push(lua, footing.support);
    return 3;
}

static int method_obstacle(lua_State *lua)
{
    Actor *actor = actors_check(lua, 1);
    int reach = args_int_or(lua, 2, 1, 1, LIMIT_SIZE);
    Point move = point_times(direction_step(actor->direction), reach);
    actors_push(lua, walls_correct(&game_of(lua)->world, actor, move, CORNERS_STOP).bumped);
    return 1;
}

static void push_ledge(lua_State *lua, Actor *actor)
{
    const World *world = &game_of(lua)->world;
    Box cells = world_cells_under(world, actor_box(actor));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            const TerrainKind *kind = relief_kind(world, world_terrain(world, (Point){x, y}));
            if (kind && kind->ledge) {
                lua_pushinteger(lua, kind->ledge);
                return;
            }
        }
    }
    lua_pushnil(lua);
}

static int command_solid_floors(lua_State *lua)
{
    game_of(lua)->height->relief.solid_floors = args_bool(lua, 1);
    return 0;
}

static void push_ground(lua_State *lua, Actor *actor)
{
    const TerrainKind *kind = height_ground(game_of(lua), actor);
    lua_pushstring(lua, kind ? kind->name : nullptr);
}

static void push_height(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->height);
}

static void set_height(lua_State *lua, Actor *actor, int index)
{
    height_set_top(game_of(lua), actor, value_int(lua, index, "height", 0, LIMIT_SIZE),
                   actor->platform);
}

static void open_height(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"terrain_kind", command_terrain_kind},
                                        {"solid_floors", command_solid_floors},
                                        {nullptr, nullptr}};
    static const luaL_Reg methods[] = {
        {"footing", method_footing}, {"obstacle", method_obstacle}, {nullptr, nullptr}};
    static const ActorField fields[] = {{"ground", push_ground, nullptr},
                                        {"ledge", push_ledge, nullptr},
                                        {"height", push_height, set_height},
                                        {nullptr, nullptr, nullptr}};
    game->height = arena_new(game->arena, sizeof(Height));
    bank_name(game, &game->variables, "gravity", VAR_GRAVITY);
    bank_name(game, &game->switches, "side_view", SWITCH_SIDE_VIEW);
    game->world.relief = &game->height->relief;
    args_register(game->lua, nullptr, commands);
    args_register(game->lua, "Actor", methods);
    actors_add_fields(game->lua, fields);
}

static void reset_height(Game *game)
{
    game->world.hero.floor = game->world.hero.height = 0;
    bank_set(game, &game->variables, VAR_GRAVITY, DEFAULT_GRAVITY);
}

static void forget_kinds(Game *game)
{
    game->height->relief.solid_floors = false;
    for (int terrain = 0; terrain <= TERRAIN_MAX; terrain++) {
        game->height->relief.kinds[terrain] = (TerrainKind){};
    }
}

static void forget_bearers(Game *game)
{
    game->height->relief.has_bearers = false;
}

static void follow_switch(Game *game)
{
    game->height->relief.side_view = bank_get(&game->switches, SWITCH_SIDE_VIEW);
}

static void set_view(Game *game, bool side_view)
{
    bank_set(game, &game->switches, SWITCH_SIDE_VIEW, side_view);
    follow_switch(game);
}

static bool map_is_side_view(const Map *map)
{
    return cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(map->properties, "side_view"));
}

static void take_view_from_map(Game *game)
{
    set_view(game, map_is_side_view(game->world.map));
}

/* A load enters the map, which sets the switch; this keeps a script's change to it. */
static void save_view(Game *game, cJSON *saved)
{
    bool side_view = bank_get(&game->switches, SWITCH_SIDE_VIEW);
    if (side_view != map_is_side_view(game->world.map)) {
        cJSON_AddStringToObject(saved, "map", game->world.map->name);
        cJSON_AddBoolToObject(saved, "side_view", side_view);
    }
}

static void load_view(Game *game, Json saved)
{
    if (strcmp(json_text_or(json_get(saved, "map"), ""), game->world.map->name) == 0) {
        set_view(game, json_bool_or(json_get(saved, "side_view"), false));
    }
}

const Feature height_feature = {.name = "height",
                                .open = open_height,
                                .reset = reset_height,
                                .forget_scripts = forget_kinds,
                                .leave_map = forget_bearers,
                                .enter_map = take_view_from_map,
                                .tick = follow_switch,
                                .save = save_view,
                                .load_on_map = load_view};
