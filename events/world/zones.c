#include "events/world/zones.h"

#include <stdlib.h>
#include <string.h>

#include "events/commons.h"
#include "events/transfer.h"
#include "events/world/handlers.h"

enum { TELEPORT_COOLDOWN = 30 }; /* Frames. */
enum { STRIDE = 2400 };          /* Subpixels between two footsteps. */

/* What lasts for one visit to a map. */
typedef struct Visit {
    const Zone *current;
    const Zone *armed;    /* The teleport that he walked into, until it fires or he leaves it. */
    bool *exits_fired;    /* By zone. */
    int walked;           /* Since the last footstep. */
    const char *saved_in; /* Until he has arrived from a save: the name of his zone in it, or "". */
} Visit;

typedef struct Zones {
    Visit visit;
    Point position; /* The hero's, when last seen. */
    bool placed;    /* He was put at `placed_at`, and the zones have yet to hear of it. */
    Point placed_at;
    int cooldown;
    bool teleporting;
    int height;                 /* Above the floor, while `teleporting`. */
    bool in_transfer, was_busy; /* In this frame, and BUSY_TRANSFER in the last. */
    Reactions reactions;
} Zones;

const Zone *zones_current(const Game *game)
{
    return game->zones->visit.current;
}

int zones_floor(const Game *game)
{
    return zones_current(game) ? zones_current(game)->floor : 0;
}

int zones_roof(const Game *game)
{
    return zones_current(game) ? zones_current(game)->roof : LIMIT_POSITION;
}

int zones_floor_at(const Game *game, Point position)
{
    const Zone *zone = zone_at(game->world.map, position, zones_current(game));
    return zone ? zone->floor : 0;
}

bool zones_hero_is_in_transfer(const Game *game)
{
    return game->zones->in_transfer;
}

bool zones_check_target(Game *game, const Map *map, const Zone *zone, Error *error)
{
    const ZoneTarget *target = &zone->target;
    Error cause = {};
    Destination destination;
    if (target->map) {
        transfer_find(game->library, target->map, target->tile, &destination, &cause);
    } else if (target->common && !commons_find(game, target->common)) {
        fail(&cause, "no common event is named \"%s\"", target->common);
    }
    return !cause.failed || fail(error, "%s: the %s \"%s\" at tile %d, %d: %s", map->path,
                                 zone_kind_name(zone->kind), zone->name,
                                 zone->bounds.left / (map->cell.x * SUBPIXELS),
                                 zone->bounds.top / (map->cell.y * SUBPIXELS), cause.text);
}

/* Runs a common event on a zone, which may be null, and tells it whether he was put there. */
static void run_policy(Game *game, const char *name, const Zone *zone, bool arrived)
{
    const Common *common = commons_find(game, name);
    if (common) {
        lua_rawgeti(game->lua, LUA_REGISTRYINDEX, common->run);
        zone_push(game->lua, zone);
        lua_pushboolean(game->lua, arrived);
        reactions_start(game, &game->zones->reactions,
                        (Origin){.kind = "common event", .name = common->name}, 2);
    }
}

static void run_handler(Game *game, const Zone *zone, const char *key)
{
    if (handlers_push_field(game->lua, HANDLERS_ZONE, zone->name, key)) {
        zone_push(game->lua, zone);
        reactions_start(game, &game->zones->reactions, handlers_origin(game, "zone", zone->name),
                        1);
    }
}

/* Enters `zone` and those around it that he is not in yet, outermost first. */
static void enter_down_to(Game *game, const Zone *zone)
{
    Visit *visit = &game->zones->visit;
    if (zone && zone != visit->current) {
        enter_down_to(game, zone->outer);
        visit->current = zone;
        run_handler(game, zone, "enter");
    }
}

static void change_zone(Game *game, const Zone *zone)
{
    Visit *visit = &game->zones->visit;
    visit->armed = nullptr;
    while (visit->current && !zone_is_within(zone, visit->current)) {
        const Zone *left = visit->current;
        visit->current = left->outer;
        run_handler(game, left, "leave");
    }
    enter_down_to(game, zone);
}

static void fire(Game *game, const Zone *zone, const char *policy)
{
    Error error = {};
    if (zones_check_target(game, game->world.map, zone, &error)) {
        run_policy(game, policy, zone, false);
    } else {
        library_report(game->library, SEVERITY_ERROR, "%s", error.text);
    }
}

/* At the rim of a zone he may stand on either floor: `floor_before` is that of the frame before. */
static bool teleport_if_due(Game *game, int floor_before)
{
    Zones *zones = game->zones;
    const Zone *zone = zones->visit.armed;
    if (!zone || zones->cooldown) {
        return false;
    }
    zones->visit.armed = nullptr;
    zones->cooldown = TELEPORT_COOLDOWN;
    zones->teleporting = true;
    zones->height = max_int(0, game->world.hero.z - max_int(floor_before, zone->floor));
    fire(game, zone, "zone.teleport");
    return true;
}

static bool exit_if_due(Game *game, const Zone *zone)
{
    bool *fired = &game->zones->visit.exits_fired[zone - game->world.map->zones];
    if (zone->kind != ZONE_EXIT || *fired) {
        return false;
    }
    *fired = true;
    fire(game, zone, "zone.exit");
    return true;
}

/* Stops where something takes him away, since he never got farther; returns that point. */
static Point follow_path(Game *game, ZonePath path)
{
    Visit *visit = &game->zones->visit;
    int floor_before = zones_floor(game);
    for (Point point; zone_path_next(game->world.map, &path, &point);) {
        const Zone *zone = zone_at(game->world.map, point, visit->current);
        if (zone == visit->current) {
            continue;
        }
        bool from_within = zone_is_within(visit->current, zone);
        change_zone(game, zone);
        if (game->zones->placed) {
            return point;
        }
        if (!zone || from_within) {
            continue;
        }
        visit->armed = zone->kind == ZONE_TELEPORT ? zone : nullptr;
        if (teleport_if_due(game, floor_before) || exit_if_due(game, zone)) {
            return point;
        }
    }
    teleport_if_due(game, floor_before);
    return path.to;
}

static void count_steps(Game *game, Point from, Point to)
{
    Visit *visit = &game->zones->visit;
    const Zone *zone = visit->current;
    if (!zone || !zone->footstep || game->world.hero.z > zone->floor) {
        return;
    }
    visit->walked += max_int(abs(to.x - from.x), abs(to.y - from.y));
    if (visit->walked >= STRIDE) {
        visit->walked %= STRIDE;
        run_policy(game, "zone.footstep", zone, false);
    }
}

static void land(Game *game)
{
    int z = zones_floor(game) + game->zones->height;
    bank_set(game, &game->variables, VAR_Z, z);
    bank_set(game, &game->variables, VAR_NEXT_Z, z);
}

/* Of several with that name, one that holds `position` if there is one. */
static const Zone *find_named(const Map *map, const char *name, Point position)
{
    const Zone *found = nullptr;
    for (const Zone *zone = map->zones; name[0] && zone < map->zones + map->zone_count; zone++) {
        if (strcmp(zone->name, name) == 0 && (!found || zone_holds(zone, position))) {
            found = zone;
        }
    }
    return found;
}

/* He did not walk here, so nothing on the way is crossed, and no teleport or exit fires. */
static void arrive(Game *game, Point position)
{
    Zones *zones = game->zones;
    zones->placed = false;
    zones->position = position;
    /* A save's variables already show what that zone's `enter` did. */
    if (zones->visit.saved_in) {
        zones->visit.current = find_named(game->world.map, zones->visit.saved_in, position);
        zones->visit.saved_in = nullptr;
    }
    const Zone *zone = zone_at(game->world.map, position, zones->visit.current);
    change_zone(game, zone);
    if (zones->teleporting) {
        zones->teleporting = false;
        zones->cooldown = TELEPORT_COOLDOWN;
        land(game);
    }
    run_policy(game, "zone.ambience", zone, true);
}

/* A script that places him may be a zone's own, so the zones' scripts wait for the next tick. */
static void place_hero(Game *game)
{
    game->zones->placed = true;
    game->zones->placed_at = game->world.hero.centre;
    if (!game->tasks.current) {
        arrive(game, game->world.hero.centre);
    }
}

static void tick_zones(Game *game)
{
    Zones *zones = game->zones;
    reactions_continue(game, &zones->reactions);
    if (zones->placed) {
        arrive(game, zones->placed_at);
    }
    Point from = zones->position;
    Point to = game->world.hero.centre;
    bool moved = from.x != to.x || from.y != to.y;
    zones->in_transfer = zones->was_busy || (game->busy & BUSY_TRANSFER);
    zones->was_busy = game->busy & BUSY_TRANSFER;
    if (zones->in_transfer || zones->visit.saved_in) {
        if (moved || zones->visit.saved_in) {
            place_hero(game);
        }
        return;
    }
    zones->cooldown -= zones->cooldown > 0;
    if (zones->placed) {
        return;
    }
    const Zone *before = zones->visit.current;
    zones->position = follow_path(game, (ZonePath){.from = from, .to = to});
    if (zones->visit.current != before) {
        run_policy(game, "zone.ambience", zones->visit.current, false);
    }
    count_steps(game, from, zones->position);
}

static void enter_map(Game *game)
{
    size_t count = (size_t)game->world.map->zone_count;
    game->zones->visit.exits_fired = arena_new(game->arena, count + 1);
}

/* A new or loaded game also leaves the map, but that is not the hero leaving a zone. */
static void leave_map(Game *game)
{
    Visit *visit = &game->zones->visit;
    if (game->busy & BUSY_TRANSFER) {
        change_zone(game, nullptr);
    }
    arena_free(game->arena, visit->exits_fired, (size_t)game->world.map->zone_count + 1);
    *visit = (Visit){};
}

static void save_zones(Game *game, cJSON *saved)
{
    const Map *map = game->world.map;
    const Zone *zone = zones_current(game);
    while (zone && !zone->name[0]) {
        zone = zone->outer;
    }
    cJSON_AddStringToObject(saved, "current", zone ? zone->name : "");
    cJSON *exits = cJSON_AddArrayToObject(saved, "exits");
    for (int i = 0; i < map->zone_count; i++) {
        if (game->zones->visit.exits_fired[i] && map->zones[i].name[0]) {
            cJSON_AddItemToArray(exits, cJSON_CreateString(map->zones[i].name));
        }
    }
}

static void load_zones(Game *game, Json saved)
{
    lua_State *lua = game->lua;
    const Map *map = game->world.map;
    game->zones->visit.saved_in = game_intern(game, json_text_or(json_get(saved, "current"), ""));
    lua_newtable(lua);
    for (Json name = json_first(json_get(saved, "exits")); name.node; name = json_next(name)) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, json_text(name));
    }
    for (int i = 0; i < map->zone_count; i++, lua_pop(lua, 1)) {
        game->zones->visit.exits_fired[i] = lua_getfield(lua, -1, map->zones[i].name) != LUA_TNIL;
    }
    lua_pop(lua, 1);
}

static void open_zones(Game *game, Error *)
{
    game->zones = arena_new(game->arena, sizeof(Zones));
    zone_commands_open(game->lua);
}

static void forget_zone_scripts(Game *game)
{
    reactions_stop(game, &game->zones->reactions);
    handlers_forget(game->lua, HANDLERS_ZONE);
}

static void reset_zones(Game *game)
{
    reactions_stop(game, &game->zones->reactions);
    *game->zones = (Zones){};
}

const Feature zones_feature = {
    .name = "zones",
    .open = open_zones,
    .reset = reset_zones,
    .forget_scripts = forget_zone_scripts,
    .leave_map = leave_map,
    .enter_map = enter_map,
    .hero_placed = place_hero,
    .tick = tick_zones,
    .save = save_zones,
    .load_on_map = load_zones,
};
