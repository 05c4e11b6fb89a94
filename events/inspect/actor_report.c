#include "events/inspect/actor_report.h"

#include <string.h>

#include "events/actors.h"
#include "events/inspect/values.h"
#include "events/kit/machine.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"

enum { PROPERTIES_USER_VALUE = 2 };

/* Nil until a script has asked for them: till then they are as the map gives them. */
static void push_properties(lua_State *lua, Actor *actor)
{
    if (event_of(actor) && !event_of(actor)->handle) {
        lua_pushnil(lua);
        return;
    }
    actors_push(lua, actor);
    lua_getiuservalue(lua, -1, PROPERTIES_USER_VALUE);
    lua_remove(lua, -2);
}

bool actor_report_push_field(lua_State *lua, Actor *actor, const char *name)
{
    Point tile = world_cell_at(&game_of(lua)->world, actor->centre);
    const struct {
        const char *name;
        int value;
    } numbers[] = {
        {"id", actor->id},  {"x", actor->centre.x}, {"y", actor->centre.y},
        {"z", actor->z},    {"tile_x", tile.x},     {"direction", (int)actor->direction},
        {"tile_y", tile.y},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (strcmp(name, numbers[i].name) == 0) {
            lua_pushinteger(lua, numbers[i].value);
            return true;
        }
    }
    if (strcmp(name, "state") == 0 && event_of(actor)) {
        state_push_values(lua, event_of(actor));
        return true;
    }
    if (strcmp(name, "properties") == 0) {
        push_properties(lua, actor);
        return true;
    }
    return false;
}

/* Pops the table, or nil. */
static Path take_table(lua_State *lua)
{
    Path text = lua_isnil(lua, -1) ? path_format("{}") : values_show(lua, -1, 2);
    lua_pop(lua, 1);
    return text;
}

static Path show_properties(lua_State *lua, Actor *actor)
{
    push_properties(lua, actor);
    const cJSON *given =
        event_of(actor) && lua_isnil(lua, -1) ? event_of(actor)->source->properties : nullptr;
    Path text = take_table(lua);
    for (const cJSON *item = given ? given->child : nullptr; item; item = item->next) {
        char *value = cJSON_PrintUnformatted(item);
        text = path_format("%s %s = %s%s", item == given->child ? "{" : text.text, item->string,
                           value, item->next ? "," : " }");
        cJSON_free(value);
    }
    return text;
}

static void report_page(const Event *event, PathList *lines)
{
    static const char *const triggers[] = {"action", "touch", "parallel", "autorun"};
    const EventScript *script = event->script;
    path_list_add(lines, path_format("script: %s%s", script ? script->place : "none",
                                     event->broken ? ", stopped by an error" : "")
                             .text);
    if (script) {
        path_list_add(lines, path_format("page: %d of %d, %s", event->page_number,
                                         script->page_count, triggers[event->page->trigger])
                                 .text);
    }
}

void actor_report(Game *game, Actor *actor, PathList *lines)
{
    static const char *const directions[] = {"nowhere", "down", "left", "right", "up"};
    lua_State *lua = game->lua;
    const Event *event = event_of(actor);
    if (event) {
        report_page(event, lines);
    }
    Point tile = world_cell_at(&game->world, actor->centre);
    path_list_add(lines, path_format("place: tile %d, %d (%d, %d, %d), facing %s", tile.x, tile.y,
                                     actor->centre.x, actor->centre.y, actor->z,
                                     directions[actor->direction])
                             .text);
    path_list_add(lines, path_format("size: %d by %d, %s%s", actor->half.x, actor->half.y,
                                     actor->solid ? "solid" : "not solid",
                                     actor->through ? ", goes through walls" : "")
                             .text);
    const Machine *machine = machine_of(game, actor);
    if (machine) {
        path_list_add(lines, path_format("machine: %s, in %s for %d frames", machine->name,
                                         machine->state_name, machine->clock)
                                 .text);
    }
    if (!lua_checkstack(lua, INSPECTION_STACK)) {
        return;
    }
    if (event) {
        state_push_values(lua, event);
        path_list_add(lines, path_format("state: %s", take_table(lua).text).text);
    }
    path_list_add(lines, path_format("properties: %s", show_properties(lua, actor).text).text);
}

Actor *actor_report_find(const Game *game, const char *name)
{
    const EventList *all = &game->map_events->all;
    for (int i = 0; i < all->count; i++) {
        Actor *actor = &all->events[i]->actor;
        if (strcmp(actor_report_name(actor), name) == 0 ||
            strcmp(path_format("%d", actor->id).text, name) == 0) {
            return actor;
        }
    }
    return nullptr;
}

void actor_report_offer_names(const Game *game, PathList *names)
{
    const EventList *all = &game->map_events->all;
    for (int i = 0; i < all->count; i++) {
        if (all->events[i]->source->name[0]) {
            path_list_add(names, all->events[i]->source->name);
        }
    }
}

const char *actor_report_name(const Actor *actor)
{
    return actor->id == HERO_ID ? "" : ((const Event *)actor)->source->name;
}

int actor_report_questions(const Game *game, const Point **tiles)
{
    const MapEvents *events = game->map_events;
    *tiles = events->questions;
    return events->question_frame == game->frame ? events->question_count : 0;
}
