/* Gives an event its script, and keeps the right page active as variables and switches change. */
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"

const Page *event_page(const Event *event, int number)
{
    return number == PAGE_INTERACT && event->own_first_page
               ? event->own_first_page
               : event_script_page(event->script, number);
}

/* 0 if no page holds. */
static int choose_page(const Event *event)
{
    for (int number = event->script ? event->script->page_count : 0; number > PAGE_WALL; number--) {
        const Page *page = event_page(event, number);
        if (page->exists && condition_holds(page->when)) {
            return number;
        }
    }
    const Page *first = event_page(event, PAGE_INTERACT);
    return first->exists && condition_holds(first->when) ? PAGE_INTERACT : 0;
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

static void activate(Game *game, Event *event, int number)
{
    const Page *page = number ? event_page(event, number) : &missing_page;
    relist(game, event, event->page->trigger, page->trigger);
    event->page = page;
    event->page_number = number;
    Actor *actor = &event->actor;
    actor->look = page->look;
    actor->solid =
        page->solidity == SOLID_YES || (page->solidity == SOLID_IF_PICTURED && page->look.image);
    if (page->direction) {
        actor->direction = page->direction;
    }
    Point half = {box_width(event->source->box) / 2, box_height(event->source->box) / 2};
    actor_grid_place(&game->world.actors, actor, actor->centre,
                     page->size >= 0 ? (Point){page->size, page->size} : half);
    CALL_FEATURES(page_changed, game, event);
}

static void refresh(Game *game, Event *event)
{
    int number = choose_page(event);
    if (number == event->page_number) {
        return;
    }
    /* As in RPG Maker, another page ends a parallel script at once; no page lets it reach a wait.
     */
    if (event->task && event->task->running && number == 0) {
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
        refresh(game, watch->event);
    }
}

static void watch_conditions(Game *game, Event *event)
{
    int pages = max_int(event->script ? event->script->page_count : 0, PAGE_INTERACT);
    for (int number = 1; number <= pages; number++) {
        const Condition *when = event_page(event, number)->when;
        event->watch_count += when ? when->count : 0;
    }
    if (event->watch_count == 0) {
        return;
    }
    Watch *watch = event->watches =
        arena_new(game->arena, (size_t)event->watch_count * sizeof *watch);
    for (int number = 1; number <= pages; number++) {
        const Condition *when = event_page(event, number)->when;
        for (int i = 0; when && i < when->count; i++, watch++) {
            const Test *test = &when->tests[i];
            struct Watches *watches = watches_of(game, test->bank);
            watches->by_id = arena_reserve(game->arena, watches->by_id, &watches->capacity,
                                           test->id + 1, sizeof(Watch *));
            *watch = (Watch){event, watches->by_id[test->id]};
            watches->by_id[test->id] = watch;
            bank_slot(game, test->bank, test->id)->watchers |= WATCHER_PAGES;
        }
    }
}

void event_pages_forget_watches(Game *game)
{
    Bank *const banks[] = {&game->variables, &game->switches};
    for (int i = 0; i < COUNT_OF(banks); i++) {
        struct Watches *watches = watches_of(game, banks[i]);
        for (int id = 0; id < watches->capacity; id++) {
            if (watches->by_id[id]) {
                banks[i]->slots[id].watchers &= ~(unsigned)WATCHER_PAGES;
            }
            watches->by_id[id] = NULL;
        }
    }
}

/* The map's fields win over the script's, because they belong to this one event. */
static int read_own_first_page(lua_State *lua)
{
    Event *event = lua_touserdata(lua, 1);
    const Page *shared = event_script_page(event->script, PAGE_INTERACT);
    json_value_push(lua, event->source->page);
    if (shared->fields != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, shared->fields);
        for (lua_pushnil(lua); lua_next(lua, 3); lua_pop(lua, 2)) {
            lua_pushvalue(lua, -2);
            if (lua_rawget(lua, 2) == LUA_TNIL) {
                lua_pushvalue(lua, -3);
                lua_pushvalue(lua, -3);
                lua_rawset(lua, 2);
            }
        }
    } else if (shared->run != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, shared->run);
        lua_setfield(lua, 2, "run");
    }
    Page page = page_read(lua, 2);
    event->own_first_page = arena_new(game_of(lua)->arena, sizeof page);
    *event->own_first_page = page;
    return 0;
}

void event_bind_script(Game *game, Event *event)
{
    const Map *map = game->world.map;
    const MapEvent *source = event->source;
    lua_State *lua = game->lua;
    event->script =
        event_scripts_find(game, map->name, source->script ? source->script : source->name);
    if (source->script && !event->script) {
        library_report(game->library, SEVERITY_ERROR,
                       "%s: %s: no event(\"%s\", ...) in events/%s.lua or in scripts/", map->path,
                       source->place, source->script, map->name);
    }
    if (source->page) {
        lua_pushcfunction(lua, read_own_first_page);
        lua_pushlightuserdata(lua, event);
        if (lua_pcall(lua, 1, 0, 0) != LUA_OK) {
            library_report(game->library, SEVERITY_ERROR, "%s: %s: %s", map->path, source->place,
                           lua_tostring(lua, -1));
            lua_pop(lua, 1);
        }
    }
    event->broken = false;
    event->actor.asked = event_page(event, PAGE_WALL)->run != LUA_NOREF;
    watch_conditions(game, event);
    activate(game, event, choose_page(event));
}

/* The caller has forgotten the watches. */
void event_unbind_script(Game *game, Event *event)
{
    if (event->own_first_page) {
        page_free(game, event->own_first_page);
    }
    arena_free(game->arena, event->own_first_page, sizeof(Page));
    arena_free(game->arena, event->watches, (size_t)event->watch_count * sizeof(Watch));
    event->own_first_page = NULL;
    event->watches = NULL;
    event->watch_count = 0;
    event->script = NULL;
    event->page = &missing_page;
    event->actor.asked = false;
}
