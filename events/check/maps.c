/* Opens every map as the game would, and follows the ways that lead to each. */
#include <string.h>

#include "base/spelling.h"
#include "events/check/checker.h"
#include "events/flow/sounds.h"
#include "events/map_events/event_scripts.h"
#include "events/transfer.h"
#include "maps/tile_object.h"
#include "maps/zone.h"

static const char *script_name(const MapEvent *event)
{
    return event->script ? event->script : event->name;
}

static bool may_be_opened(Game *game, const Map *map, Point position)
{
    for (int i = 0; i < map->event_count; i++) {
        const MapEvent *event = &map->events[i];
        if (box_holds(event->box, position) &&
            event_script_page(event_scripts_find(game, map->name, script_name(event)), PAGE_WALL)
                ->exists) {
            return true;
        }
    }
    return false;
}

static bool has_tile_object(const Map *map, Point tile)
{
    for (int layer = 0; layer < map->layer_count; layer++) {
        if (map->layers[layer].cells &&
            tile_kind(map_tile(map, map_layer_row(map, layer, tile.y)[tile.x]))) {
            return true;
        }
    }
    return false;
}

static void check_footing(Checker *checker, const char *place, const Map *map, Point position)
{
    Point tile = {floor_div(position.x, map->cell.x * SUBPIXELS),
                  floor_div(position.y, map->cell.y * SUBPIXELS)};
    bool on_map = box_holds(box_at(0, 0, map->width, map->height), tile);
    int terrain = on_map ? map->terrain[tile.y * map->width + tile.x] : TERRAIN_WALL;
    if (terrain < TERRAIN_WALL || may_be_opened(checker->game, map, position)) {
        return;
    }
    bool may_change = (on_map && has_tile_object(map, tile)) ||
                      checker_has(checker, TALLY_RESHAPED, map->name) ||
                      checker_has(checker, TALLY_RESHAPED, "");
    checker_report(checker, may_change ? SEVERITY_WARNING : SEVERITY_ERROR, place,
                   "tile %d, %d of the map %s is a wall (terrain %d)", tile.x, tile.y, map->name,
                   terrain);
}

/* False, with no report, for a map whose own faults have had theirs. */
static bool check_map_is_sound(Checker *checker, const char *place, const char *name)
{
    Error error = {};
    Path path;
    if (checker_has(checker, TALLY_MAP, name)) {
        return true;
    }
    if (!map_find(checker->library->files, name, &path, &error)) {
        checker_report(checker, SEVERITY_ERROR, place, "%s", error.text);
        return false;
    }
    /* One in a folder inside maps/ is not among those listed. */
    error = checker_error(checker);
    return strchr(name, '/') && library_map(checker->library, name, &error);
}

void check_destination(Checker *checker, const char *place, const char *map, const Point *tile)
{
    Error error = {};
    Destination destination;
    if (!check_map_is_sound(checker, place, map) || !tile) {
        return;
    }
    if (transfer_find(checker->library, map, *tile, &destination, &error)) {
        check_footing(checker, place, destination.map, destination.centre);
    } else {
        checker_report(checker, SEVERITY_ERROR, place, "%s", error.text);
    }
}

void check_sound(Checker *checker, const char *place, const char *name)
{
    Error error = {};
    if (name && *name && !sounds_find(checker->library, name, &error)) {
        checker_report(checker, SEVERITY_ERROR, place, "%s", error.text);
    }
}

static void check_zone(Checker *checker, const Map *map, int index)
{
    const Zone *zone = &map->zones[index];
    Path place = zone->name[0] ? path_format("%s: the zone \"%s\"", map->path, zone->name)
                               : path_format("%s: zones[%d]", map->path, index);
    if (!zone->outer || zone->ambient != zone->outer->ambient) {
        check_sound(checker, place.text, zone->ambient);
    }
    if (!zone->outer || zone->footstep != zone->outer->footstep) {
        check_sound(checker, place.text, zone->footstep);
    }
    check_sound(checker, place.text, zone->target.sound);
    if (zone->target.common) {
        check_common_exists(checker, place.text, zone->target.common);
    } else if (zone->kind != ZONE_PLAIN) {
        check_destination(checker, place.text, zone->target.map, &zone->target.tile);
    }
}

static void note_mentions(Checker *checker, const cJSON *properties)
{
    for (const cJSON *item = properties ? properties->child : nullptr; item; item = item->next) {
        if (cJSON_IsString(item)) {
            checker_count(checker, TALLY_MENTION, item->valuestring, 1);
        }
    }
}

static void note_placed(Checker *checker, const Map *map, const char *name)
{
    checker_count(checker, TALLY_PLACED, path_format("%s/%s", map->name, name).text, 1);
    checker_count(checker, TALLY_PLACED, path_format("/%s", name).text, 1);
}

static void enter_map(Game *game, void *map)
{
    game_change_map(game, map);
}

static void check_map(Checker *checker, Map *map)
{
    game_protect(checker->game, enter_map, map);
    for (int i = 0; i < map->event_count; i++) {
        note_placed(checker, map, script_name(&map->events[i]));
        note_mentions(checker, map->events[i].properties);
    }
    for (int i = 0; i < map->note_count; i++) {
        note_mentions(checker, map->notes[i].properties);
    }
    for (int i = 0; i < map->zone_count; i++) {
        note_placed(checker, map, map->zones[i].name);
        check_zone(checker, map, i);
    }
}

static void check_start(Checker *checker)
{
    static const char place[] = PROJECT_FILE ": start";
    const Project *project = &checker->library->project;
    Error error = {};
    if (!project->start_map[0]) {
        return;
    }
    check_destination(checker, place, project->start_map,
                      project->start.x >= 0 ? &project->start : nullptr);
    if (project->start.x >= 0 || !checker_has(checker, TALLY_MAP, project->start_map)) {
        return;
    }
    if (transfer_aim_at_start(checker->game, &error)) {
        const Destination *start = transfer_destination(checker->game);
        check_footing(checker, place, start->map, start->centre);
    } else {
        checker_report(checker, SEVERITY_ERROR, nullptr, "%s", error.text);
    }
}

void check_picture(Checker *checker, const char *place, const char *name)
{
    Error error = {};
    if (!images_load_picture(checker->library->images, name, KEY_INDEX_ZERO, &error)) {
        checker_report(checker, SEVERITY_ERROR, place, "%s", error.text);
    }
}

static void check_events_files(Checker *checker, const PathList *maps)
{
    PathList files = files_list(checker->library->files, "events", ".lua");
    for (int i = 0; i < files.count; i++) {
        Path name = path_stem(files.paths[i]);
        if (path_list_has(maps, name.text)) {
            continue;
        }
        Spelling spelling = {.typed = name.text};
        for (int map = 0; map < maps->count; map++) {
            spelling_offer(&spelling, maps->paths[map]);
        }
        checker_report(checker, SEVERITY_WARNING, files.paths[i], "no map is named \"%s\"%s",
                       name.text, spelling.hint);
    }
    path_list_free(&files);
}

static void check_all(Game *game, void *context)
{
    Checker *checker = context;
    for (int i = 0; i < game->library->map_count; i++) {
        check_map(checker, game->library->maps[i]);
    }
    check_start(checker);
    check_picture(checker, PROJECT_FILE ": hero.picture", game->library->project.hero_picture);
}

void check_maps(Checker *checker)
{
    PathList names = map_names(checker->library->files);
    for (int i = 0; i < names.count; i++) {
        Error error = checker_error(checker);
        if (library_map(checker->library, names.paths[i], &error)) {
            checker_count(checker, TALLY_MAP, names.paths[i], 1);
        }
    }
    checker->totals.maps = names.count;
    check_events_files(checker, &names);
    path_list_free(&names);
    game_protect(checker->game, check_all, checker);
}
