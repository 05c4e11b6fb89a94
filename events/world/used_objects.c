/* The record is a table in the registry: by map name, then by kind, then by word of 64 cells. It
 * knows nothing of any map's size or tiles, so it outlives edits to them. */
#include <string.h>

#include "events/sandbox/sandbox.h"
#include "events/world/handlers.h"
#include "events/world/tiles.h"

#define USED "rmrun.used_objects"

enum { WORD_BITS = 64 };
enum { LONGEST_CHAIN = 16 }; /* Of objects whose used tile is another object. */

static void push_kinds(lua_State *lua, const char *map)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, USED);
    luaL_getsubtable(lua, -1, map);
    lua_remove(lua, -2);
}

static void push_words(lua_State *lua, const char *map, const char *kind)
{
    push_kinds(lua, map);
    luaL_getsubtable(lua, -1, kind);
    lua_remove(lua, -2);
}

static int bit_of(Point cell)
{
    return cell.y * LIMIT_MAP_SIDE + cell.x;
}

/* An object is known by its top left cell on the map. */
static Point first_cell(const TileObject *object)
{
    return (Point){max_int(object->cells.left, 0), max_int(object->cells.top, 0)};
}

/* These two work on the words on top of the stack. */
static uint64_t read_word(lua_State *lua, lua_Integer index)
{
    lua_rawgeti(lua, -1, index);
    uint64_t word = (uint64_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return word;
}

static void write_bit(lua_State *lua, int bit, bool used)
{
    uint64_t mask = UINT64_C(1) << bit % WORD_BITS;
    uint64_t word = read_word(lua, bit / WORD_BITS);
    lua_pushinteger(lua, (lua_Integer)(used ? word | mask : word & ~mask));
    lua_rawseti(lua, -2, bit / WORD_BITS);
}

/* Puts the list of its keys under the table on top. Returns their count. */
static int push_keys_under(lua_State *lua)
{
    int count = sandbox_push_keys(lua, lua_gettop(lua));
    lua_insert(lua, -2);
    return count;
}

typedef void CellVisit(void *context, Point cell);

static void each_cell(lua_State *lua, CellVisit *visit, void *context)
{
    int count = push_keys_under(lua);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -2, i);
        int index = (int)lua_tointeger(lua, -1);
        lua_pop(lua, 1);
        int bit = index * WORD_BITS;
        for (uint64_t word = read_word(lua, index); word; word >>= 1, bit++) {
            if (word & 1) {
                visit(context, (Point){bit % LIMIT_MAP_SIDE, bit / LIMIT_MAP_SIDE});
            }
        }
    }
    lua_remove(lua, -2);
}

/* Calls `visit` with each name in the table on top, and with its value pushed. */
typedef void NameVisit(lua_State *lua, const char *name, void *context);

static void each_name(lua_State *lua, NameVisit *visit, void *context)
{
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    int count = push_keys_under(lua);
    for (int i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -2, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, -3);
        visit(lua, lua_tostring(lua, -2), context);
    }
    lua_remove(lua, -2);
}

bool used_objects_has(Game *game, const TileObject *object)
{
    lua_State *lua = running_lua(game);
    int bit = bit_of(first_cell(object));
    push_words(lua, game->world.map->name, object->kind);
    bool used = read_word(lua, bit / WORD_BITS) >> bit % WORD_BITS & 1;
    lua_pop(lua, 1);
    return used;
}

static void set_used(Game *game, const TileObject *object, bool used)
{
    lua_State *lua = running_lua(game);
    push_words(lua, game->world.map->name, object->kind);
    write_bit(lua, bit_of(first_cell(object)), used);
    lua_pop(lua, 1);
}

/* Follows the used tiles as far as they are used up in their turn, as with a rock that cracks and
 * then breaks. */
static void show_from(Game *game, TileObject object, Point cell)
{
    const char *shown[LONGEST_CHAIN];
    for (int count = 0; count < LONGEST_CHAIN && used_objects_has(game, &object); count++) {
        for (int i = 0; i < count; i++) {
            if (strcmp(shown[i], object.kind) == 0) {
                return;
            }
        }
        shown[count] = object.kind;
        tile_object_show_used(&game->world, &object);
        if (!tile_object_at(&game->world, TILES_NOW, cell, nullptr, &object)) {
            return;
        }
    }
}

/* The laid object that is of `kind`, or else the one that may have turned into it. */
static bool find_laid(const World *world, Point cell, const char *kind, TileObject *laid)
{
    return (kind && tile_object_at(world, TILES_LAID, cell, kind, laid)) ||
           tile_object_at(world, TILES_LAID, cell, nullptr, laid);
}

bool used_objects_find(Game *game, Point cell, const char *kind, TileObject *object)
{
    bool found = false;
    TileObject link;
    if (!find_laid(&game->world, cell, kind, &link)) {
        return false;
    }
    for (int i = 0; i < LONGEST_CHAIN && link.kind && used_objects_has(game, &link); i++) {
        if (!kind || strcmp(kind, link.kind) == 0) {
            *object = link;
            found = true;
        }
        link.tile = map_tile(game->world.map, (uint32_t)link.tile->used);
        link.kind = tile_kind(link.tile);
    }
    return found;
}

void used_objects_use(Game *game, const TileObject *object)
{
    set_used(game, object, true);
    show_from(game, *object, first_cell(object));
}

void used_objects_restore(Game *game, const TileObject *object)
{
    set_used(game, object, false);
    TileObject laid;
    if (find_laid(&game->world, first_cell(object), object->kind, &laid)) {
        tile_object_show_unused(&game->world, &laid);
        show_from(game, laid, first_cell(object));
    }
}

void used_objects_show_at(Game *game, Point cell, const char *kind)
{
    TileObject object;
    if (tile_object_at(&game->world, TILES_LAID, cell, kind, &object)) {
        show_from(game, object, cell);
    }
}

typedef struct Showing {
    Game *game;
    const char *kind;
} Showing;

static void show_cell(void *context, Point cell)
{
    const Showing *showing = context;
    used_objects_show_at(showing->game, cell, showing->kind);
}

static void show_kind(lua_State *lua, const char *kind, void *game)
{
    each_cell(lua, show_cell, &(Showing){game, kind});
}

void used_objects_show(Game *game)
{
    push_kinds(game->lua, game->world.map->name);
    each_name(game->lua, show_kind, game);
    lua_pop(game->lua, 1);
}

static void regrow_kind(lua_State *lua, const char *kind, void *map)
{
    if (!handlers_push_field(lua, HANDLERS_TILE_OBJECT, kind, "regrows")) {
        return;
    }
    if (lua_toboolean(lua, -1)) {
        push_kinds(lua, map);
        lua_pushnil(lua);
        lua_setfield(lua, -2, kind);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void used_objects_regrow(Game *game)
{
    push_kinds(game->lua, game->world.map->name);
    each_name(game->lua, regrow_kind, (void *)game->world.map->name);
    lua_pop(game->lua, 1);
}

void used_objects_reset(Game *game)
{
    lua_pushnil(game->lua);
    lua_setfield(game->lua, LUA_REGISTRYINDEX, USED);
}

static void save_cell(void *list, Point cell)
{
    cJSON_AddItemToArray(list, cJSON_CreateNumber(cell.x));
    cJSON_AddItemToArray(list, cJSON_CreateNumber(cell.y));
}

static void save_kind(lua_State *lua, const char *kind, void *saved)
{
    each_cell(lua, save_cell, cJSON_AddArrayToObject(saved, kind));
}

static void save_map(lua_State *lua, const char *map, void *saved)
{
    each_name(lua, save_kind, cJSON_AddObjectToObject(saved, map));
}

/* { map: { kind: [x, y, x, y...] } } */
void used_objects_save(Game *game, cJSON *saved)
{
    luaL_getsubtable(game->lua, LUA_REGISTRYINDEX, USED);
    each_name(game->lua, save_map, saved);
    lua_pop(game->lua, 1);
}

void used_objects_load(Game *game, Json saved)
{
    for (Json map = json_first_member(saved); map.node; map = json_next(map)) {
        for (Json kind = json_first_member(map); kind.node; kind = json_next(kind)) {
            push_words(game->lua, map.key, kind.key);
            for (Json x = json_first(kind); x.node; x = json_next(json_next(x))) {
                Point cell = {json_int(x, 0, LIMIT_MAP_SIDE - 1),
                              json_int(json_next(x), 0, LIMIT_MAP_SIDE - 1)};
                write_bit(game->lua, bit_of(cell), true);
            }
            lua_pop(game->lua, 1);
        }
    }
}
