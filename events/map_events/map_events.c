#include "events/map_events/map_events.h"

#include "events/actors.h"
#include "events/foreground.h"
#include "events/map_events/event_commands.h"
#include "events/map_events/event_loads.h"
#include "events/map_events/event_saves.h"
#include "events/map_events/interaction.h"
#include "events/map_events/looks.h"
#include "events/map_events/state.h"
#include "events/map_events/wall_queries.h"
#include "pictures/actor_view.h"

static void push_page_call(lua_State *thread, Event *event)
{
    lua_rawgeti(thread, LUA_REGISTRYINDEX, event->page->run);
    actors_push(thread, &event->actor);
}

static bool can_run(const Event *event)
{
    return event->page->run != LUA_NOREF && !event->broken;
}

bool event_start(Game *game, Event *event)
{
    if (!can_run(event) || event->jobs) {
        return false;
    }
    /* The handle is made here, where running out of memory can be caught. */
    lua_State *lua = game->tasks.current ? game->tasks.current->thread : game->lua;
    actors_push(lua, &event->actor);
    lua_pop(lua, 1);
    Origin origin = event->origin;
    origin.name = game_intern(game, origin.name); /* The script may outlast the map. */
    push_page_call(foreground_queue(game, origin, event), event);
    return true;
}

void map_events_end_job(Game *game, Event *event, bool failed)
{
    event->jobs--;
    event->broken |= failed;
    if (event->turned_from) {
        actors_turn(game, &event->actor, event->turned_from);
    }
}

bool map_events_queue_autorun(Game *game)
{
    const EventList *list = &game->map_events->autorun;
    for (int i = 0; i < list->count; i++) {
        Event *event = list->events[i];
        if (event->autorun_frame != game->frame && event_start(game, event)) {
            event->autorun_frame = game->frame;
            return true;
        }
    }
    return false;
}

void map_events_run_parallel(Game *game)
{
    EventList *list = &game->map_events->parallel;
    for (Event *event = event_list_first(list); event; event = event_list_next(list)) {
        if (!can_run(event)) {
            continue;
        }
        if (!event->task) {
            event->task = arena_new(game->arena, sizeof(Task));
        }
        if (!event->task->thread) {
            push_page_call(task_begin(game, event->task, event->origin), event);
        }
        task_continue(game, event->task);
        event->broken |= event->task->failed;
    }
}

void map_events_run_entry_scripts(Game *game)
{
    game->map_events->entering = true;
    event_scripts_enter(game, game_intern(game, game->world.map->name));
    game->map_events->entering = false;
}

Event *event_by_id(const Game *game, int id)
{
    Event *event = event_list_find(&game->map_events->all, id);
    return event && !event->erased ? event : nullptr;
}

Event *event_add(Game *game, const MapEvent *source)
{
    MapEvents *events = game->map_events;
    Event *event = arena_new(game->arena, sizeof *event);
    event->actor.id = events->last_id = source->id;
    event->actor.direction = DIRECTION_DOWN;
    event->actor.centre = event->mover.home = box_centre(source->box);
    event->page = &missing_page;
    event->source = source;
    event->origin = (Origin){.map = game_intern(game, game->world.map->name),
                             .kind = "event",
                             .name = source->name,
                             .id = source->id};
    event_list_set(&events->all, game->arena, event, true);
    event_names_add(game, event);
    return event;
}

static void add_events(Game *game)
{
    const Map *map = game->world.map;
    game->map_events->last_id = 0;
    game->map_events->resumed = false;
    for (int i = 0; i < map->event_count; i++) {
        Event *event = event_add(game, &map->events[i]);
        state_attach(game, event);
        event_bind_script(game, event);
    }
}

void event_erase(Game *game, Event *event)
{
    if (event->erased) {
        return;
    }
    event->erased = true;
    event->actor.asked = false;
    event_names_remove(game, event);
    event_refresh(game, event);
    actor_grid_remove(&event->actor);
    event_list_set(&game->map_events->erased, game->arena, event, true);
}

static void remove_event(Game *game, Event *event)
{
    event_unbind_script(game, event);
    CALL_FEATURES(event_removed, game, event);
    event_list_set(&game->map_events->all, game->arena, event, false);
    event_list_set(&game->map_events->erased, game->arena, event, false);
    if (event->task) {
        task_stop(game, event->task);
    }
    actors_drop_handle(game->lua, event);
    state_detach(game, event);
    actor_grid_remove(&event->actor);
    if (event->spawn_fields) {
        luaL_unref(game->lua, LUA_REGISTRYINDEX, event->spawn_fields);
    }
    if (event->spawned) {
        arena_free(game->arena, (MapEvent *)event->source, sizeof(MapEvent));
    }
    arena_free(game->arena, event->task, sizeof(Task));
    arena_free(game->arena, event, sizeof *event);
}

/* One whose script is on the foreground stays until that ends, so that `self` goes on working. */
static void remove_erased(Game *game)
{
    const EventList *erased = &game->map_events->erased;
    const Job *job = game->foreground->first;
    for (int i = erased->count - 1; i >= 0; i--) {
        if (!job || job->event != erased->events[i]) {
            remove_event(game, erased->events[i]);
        }
    }
}

static void remove_events(Game *game)
{
    const EventList *all = &game->map_events->all;
    event_names_forget(game);
    looks_end_flashes(game);
    while (all->count > 0) {
        remove_event(game, all->events[all->count - 1]);
    }
}

static void forget_scripts(Game *game)
{
    MapEvents *events = game->map_events;
    events->bound = false;
    for (int i = events->all.count - 1; i >= 0; i--) {
        event_unbind_script(game, events->all.events[i]);
    }
    event_scripts_forget(game);
}

static void bind_scripts(Game *game)
{
    MapEvents *events = game->map_events;
    events->bound = true;
    for (int i = 0; i < events->all.count; i++) {
        event_bind_script(game, events->all.events[i]);
    }
}

static void tick_events(Game *game)
{
    looks_fade_flashes(game);
    map_events_run_parallel(game);
}

static void open_map_events(Game *game, Error *)
{
    game->map_events = arena_new(game->arena, sizeof(MapEvents));
    event_scripts_open(game);
    event_commands_open(game);
    interaction_open(game);
    wall_queries_open(game);
    looks_open(game);
    state_open(game);
}

static void draw_events(const Game *game, Scene *scene)
{
    actor_view_add(scene, &game->world, &game->sheets, game->map_events->longest_picture);
}

const Feature map_events_feature = {
    .name = "events",
    .open = open_map_events,
    .reset = state_reset,
    .forget_scripts = forget_scripts,
    .scripts_loaded = bind_scripts,
    .leave_map = remove_events,
    .enter_map = add_events,
    .tick = tick_events,
    .tick_always = remove_erased,
    .draw = draw_events,
    .save = event_saves_write,
    .load = state_load,
    .load_on_map = event_loads_read,
};
