#include "events/map_events/event_pages.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"

const Page *event_page(const Event *event, int number)
{
    return number == PAGE_INTERACT && event->own_first_page
               ? event->own_first_page
               : event_script_page(event->script, number);
}

static bool page_holds(Game *game, const Event *event, int number)
{
    const Page *page = event_page(event, number);
    return page->exists && condition_holds(page->when) &&
           (!page->when || !page->when->tests_state || state_satisfies(game, event, page->when));
}

/* 0 if no page holds. */
static int choose_page(Game *game, const Event *event)
{
    if (event->erased) {
        return 0;
    }
    for (int number = event->script ? event->script->page_count : 0; number > PAGE_WALL; number--) {
        if (page_holds(game, event, number)) {
            return number;
        }
    }
    return page_holds(game, event, PAGE_INTERACT) ? PAGE_INTERACT : 0;
}

static void relist(Game *game, Event *event, Trigger before, Trigger after)
{
    MapEvents *events = game->map_events;
    if (before == TRIGGER_AUTORUN || after == TRIGGER_AUTORUN) {
        event_list_set(&events->autorun, game->arena, event, after == TRIGGER_AUTORUN);
    }
    if (before == TRIGGER_PARALLEL || after == TRIGGER_PARALLEL) {
        event_list_set(&events->parallel, game->arena, event, after == TRIGGER_PARALLEL);
    }
}

/* A tile object is its own picture, as long as page 1 is in force or there is no page 1. */
static uint32_t own_tile(const Event *event)
{
    if (!event->source->tile || event->page->look.image || event->erased) {
        return 0;
    }
    int first = event_page(event, PAGE_INTERACT)->exists ? PAGE_INTERACT : 0;
    return event->page_number == first ? event->source->tile : 0;
}

bool event_page_is_solid(const Event *event)
{
    const Page *page = event->page;
    return page->solidity == SOLID_IF_PICTURED ? page->look.image || own_tile(event)
                                               : page->solidity == SOLID_YES;
}

static void activate(Game *game, Event *event, int number)
{
    const Page *page = number ? event_page(event, number) : &missing_page;
    Actor *actor = &event->actor;
    relist(game, event, event->page->trigger, page->trigger);
    if (page->through != event->page->through) {
        actor->through = page->through;
    }
    event->page = page;
    event->page_number = event->origin.page = number;
    actor->look = page->look;
    actor->look.tile = own_tile(event);
    actor->solid = event_page_is_solid(event);
    if (page->direction) {
        actors_turn(game, actor, page->direction);
    }
    Point half = {box_width(event->source->box) / 2, box_height(event->source->box) / 2};
    actor_grid_place(&game->world.actors, actor, actor->centre,
                     page->size >= 0 ? (Point){page->size, page->size} : half);
    CALL_FEATURES(page_changed, game, event);
}

void event_refresh(Game *game, Event *event)
{
    int number = choose_page(game, event);
    if (number == event->page_number && !event->erased) {
        return;
    }
    /* As in RPG Maker, a new page ends a parallel script at once; with none, it runs to a wait. */
    if (event->task && event->task->running && number == 0 && !event->erased) {
        event->task->stop_at_wait = true;
    } else if (event->task) {
        task_stop(game, event->task);
    }
    activate(game, event, number);
}

static struct Watches *watches_of(const Game *game, const Bank *bank)
{
    return bank == &game->variables ? &game->map_events->variable_watches
                                    : &game->map_events->switch_watches;
}

void map_events_notice(Game *game, const Bank *bank, int id)
{
    for (const Watch *watch = watches_of(game, bank)->by_id[id]; watch; watch = watch->next) {
        event_refresh(game, watch->event);
    }
}

static void begin_watch(Game *game, Watch *watch, Event *event, const Test *test)
{
    struct Watches *watches = watches_of(game, test->bank);
    watches->by_id = arena_reserve(game->arena, watches->by_id, &watches->capacity, test->id + 1,
                                   sizeof(Watch *));
    *watch = (Watch){event, test, watches->by_id[test->id], nullptr};
    if (watch->next) {
        watch->next->previous = watch;
    }
    watches->by_id[test->id] = watch;
    bank_slot(game, test->bank, test->id)->watchers |= WATCHER_PAGES;
}

static void end_watch(Game *game, const Watch *watch)
{
    const Test *test = watch->test;
    Watch **first = &watches_of(game, test->bank)->by_id[test->id];
    *(watch->previous ? &watch->previous->next : first) = watch->next;
    if (watch->next) {
        watch->next->previous = watch->previous;
    }
    if (!*first) {
        bank_slot(game, test->bank, test->id)->watchers &= ~(unsigned)WATCHER_PAGES;
    }
}

/* Returns how many watches the event needs, and begins them if it has room for them. */
static int watch_conditions(Game *game, Event *event)
{
    int count = 0;
    int pages = max_int(event->script ? event->script->page_count : 0, PAGE_INTERACT);
    for (int number = 1; number <= pages; number++) {
        const Condition *when = event_page(event, number)->when;
        for (int i = 0; when && i < when->count; i++) {
            if (when->tests[i].bank && event->watches) {
                begin_watch(game, &event->watches[count], event, &when->tests[i]);
            }
            count += when->tests[i].bank != nullptr;
        }
    }
    return count;
}

/* The event's fields win over the script's, because they belong to this one event. */
Page *event_read_first_page(lua_State *lua, const EventScript *script, int index)
{
    const Page *shared = event_script_page(script, PAGE_INTERACT);
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    int merged = lua_gettop(lua);
    if (shared->fields != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, shared->fields);
        fields_copy(lua, merged + 1, merged);
    } else if (shared->run != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, shared->run);
        lua_setfield(lua, merged, "run");
    }
    fields_copy(lua, index, merged);
    Page read = page_read(lua, merged);
    lua_settop(lua, merged - 1);
    Page *page = arena_new(game_of(lua)->arena, sizeof read);
    *page = read;
    return page;
}

static int read_own_first_page(lua_State *lua)
{
    Event *event = lua_touserdata(lua, 1);
    if (event->spawn_fields) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, event->spawn_fields);
    } else {
        json_value_push(lua, event->source->page);
    }
    event->own_first_page = event_read_first_page(lua, event->script, -1);
    return 0;
}

/* A crowd's events are alike, and listed together: they can all use one page. */
static Page *share_first_page(const Game *game, const Event *event)
{
    enum { EVENTS_COMPARED = 8 };
    for (int i = 1; event->source->page && i <= EVENTS_COMPARED; i++) {
        const Event *other = event_list_find(&game->map_events->all, event->actor.id - i);
        if (other && other->own_first_page && other->script == event->script &&
            cJSON_Compare(other->source->page, event->source->page, true)) {
            other->own_first_page->sharers++;
            return other->own_first_page;
        }
    }
    return nullptr;
}

static void find_script(Game *game, Event *event)
{
    const Map *map = game->world.map;
    const MapEvent *source = event->source;
    const char *name = source->script || event->spawned ? source->script : source->name;
    event->script = name ? event_scripts_find(game, map->name, name) : nullptr;
    if (source->script && !event->script) {
        library_report(game->library, SEVERITY_ERROR,
                       "%s: %s: no event(\"%s\", ...) in events/%s.lua or in scripts/", map->path,
                       source->place, source->script, map->name);
    }
}

void event_bind_script(Game *game, Event *event)
{
    lua_State *lua = game->lua;
    find_script(game, event);
    if (!event->own_first_page) {
        event->own_first_page = share_first_page(game, event);
    }
    if ((event->source->page || event->spawn_fields) && !event->own_first_page) {
        lua_pushcfunction(lua, read_own_first_page);
        lua_pushlightuserdata(lua, event);
        if (lua_pcall(lua, 1, 0, 0) != LUA_OK) {
            library_report(game->library, SEVERITY_ERROR, "%s: %s: %s", game->world.map->path,
                           event->source->place, lua_tostring(lua, -1));
            lua_pop(lua, 1);
        }
    }
    event->broken = false;
    event->actor.asked = !event->erased && event_page(event, PAGE_WALL)->run != LUA_NOREF;
    event->watch_count = watch_conditions(game, event);
    if (event->watch_count > 0) {
        event->watches = arena_new(game->arena, (size_t)event->watch_count * sizeof(Watch));
        watch_conditions(game, event);
    }
    activate(game, event, choose_page(game, event));
}

void event_unbind_script(Game *game, Event *event)
{
    relist(game, event, event->page->trigger, missing_page.trigger);
    for (int i = 0; i < event->watch_count; i++) {
        end_watch(game, &event->watches[i]);
    }
    if (event->own_first_page && event->own_first_page->sharers-- == 0) {
        page_free(game, event->own_first_page);
        arena_free(game->arena, event->own_first_page, sizeof(Page));
    }
    arena_free(game->arena, event->watches, (size_t)event->watch_count * sizeof(Watch));
    event->own_first_page = nullptr;
    event->watches = nullptr;
    event->watch_count = 0;
    event->script = nullptr;
    event->page = &missing_page;
    event->actor.asked = false;
}
