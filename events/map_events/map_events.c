#include "events/map_events/map_events.h"

#include "events/actors.h"
#include "events/foreground.h"
#include "pictures/actor_view.h"

static void push_page_call(lua_State *thread, Event *event)
{
    lua_rawgeti(thread, LUA_REGISTRYINDEX, event->page->run);
    actors_push_handle(thread, &event->actor, &event->handle);
}

static Origin origin_of_page(const Event *event)
{
    Origin origin = event->origin;
    origin.page = event->page_number;
    return origin;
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
    /* Made here, where running out of memory can be caught. */
    actors_push(game->tasks.current ? game->tasks.current->thread : game->lua, &event->actor);
    lua_pop(game->tasks.current ? game->tasks.current->thread : game->lua, 1);
    push_page_call(foreground_queue(game, origin_of_page(event), event), event);
    return true;
}

void map_events_end_job(Game *game, Event *event, bool failed)
{
    (void)game;
    event->jobs--;
    event->broken |= failed;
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
            push_page_call(task_begin(game, event->task, origin_of_page(event)), event);
        }
        task_continue(game, event->task);
        event->broken |= event->task->failed;
    }
}

void map_events_run_entry_scripts(Game *game)
{
    event_scripts_enter(game, game_intern(game, game->world.map->name));
}

static void add_events(Game *game)
{
    const Map *map = game->world.map;
    const char *map_name = game_intern(game, map->name);
    for (int i = 0; i < map->event_count; i++) {
        const MapEvent *source = &map->events[i];
        Event *event = arena_new(game->arena, sizeof *event);
        event->actor.id = source->id;
        event->actor.direction = DIRECTION_DOWN;
        event->actor.centre = (Point){source->box.left + box_width(source->box) / 2,
                                      source->box.top + box_height(source->box) / 2};
        event->page = &missing_page;
        event->source = source;
        event->origin =
            (Origin){.map = map_name, .kind = "event", .name = source->name, .id = source->id};
        event_list_set(&game->map_events->all, game->arena, event, true);
        event_bind_script(game, event);
    }
}

static void unbind_scripts(Game *game)
{
    MapEvents *events = game->map_events;
    event_pages_forget_watches(game);
    events->parallel.count = events->autorun.count = 0;
    for (int i = 0; i < events->all.count; i++) {
        event_unbind_script(game, events->all.events[i]);
    }
}

static void remove_events(Game *game)
{
    EventList *all = &game->map_events->all;
    unbind_scripts(game);
    while (all->count > 0) {
        Event *event = all->events[all->count - 1];
        CALL_FEATURES(event_removed, game, event);
        all->count--;
        if (event->task) {
            task_stop(game, event->task);
        }
        actors_drop_handle(game->lua, &event->handle);
        actor_grid_remove(&event->actor);
        arena_free(game->arena, event->task, sizeof(Task));
        arena_free(game->arena, event, sizeof *event);
    }
}

static void forget_scripts(Game *game)
{
    unbind_scripts(game);
    event_scripts_forget(game);
}

static void bind_scripts(Game *game)
{
    const EventList *all = &game->map_events->all;
    for (int i = 0; i < all->count; i++) {
        event_bind_script(game, all->events[i]);
    }
}

static void open_map_events(Game *game, Error *error)
{
    (void)error;
    game->map_events = arena_new(game->arena, sizeof(MapEvents));
    event_scripts_open(game);
    event_commands_open(game);
    wall_queries_open(game);
}

static void draw_events(const Game *game, Scene *scene)
{
    actor_view_add(scene, &game->world, &game->sheets, game->map_events->longest_picture);
}

const Feature map_events_feature = {
    .name = "events",
    .open = open_map_events,
    .forget_scripts = forget_scripts,
    .scripts_loaded = bind_scripts,
    .leave_map = remove_events,
    .enter_map = add_events,
    .tick = map_events_run_parallel,
    .draw = draw_events,
};
