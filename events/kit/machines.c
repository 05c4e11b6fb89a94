/* Starts and stops machines, as pages, scripts and reloads ask. */
#include "events/actors.h"
#include "events/kit/height.h"
#include "events/kit/machine.h"
#include "events/kit/machine_commands.h"
#include "events/kit/machine_steps.h"
#include "events/kit/transitions.h"
#include "events/map_events/map_events.h"

static Machine **slot_of(const Game *game, const Actor *actor)
{
    Event *event = event_of((Actor *)actor);
    return event ? &event->machine : &game->machines->hero;
}

Machine *machine_of(const Game *game, const Actor *actor)
{
    Machine *machine = *slot_of(game, actor);
    return machine && machine->state ? machine : nullptr;
}

Point machine_speed(const Game *game, const Actor *actor)
{
    if (actor->id == HERO_ID) {
        Point speed = {bank_get(&game->variables, VAR_SPEED_X),
                       bank_get(&game->variables, VAR_SPEED_Y)};
        return point_clamp(speed, LIMIT_SIZE);
    }
    const Machine *machine = machine_of(game, actor);
    return machine ? machine->speed : (Point){};
}

void machine_wake(Game *game, Machine *machine)
{
    Machines *machines = game->machines;
    machine->settled = false;
    if (!machine->awake) {
        machine->awake = true;
        machines->awake = arena_reserve(game->arena, machines->awake, &machines->capacity,
                                        machines->count + 1, sizeof(Machine *));
        machines->awake[machines->count++] = machine;
    }
}

void machine_show(Machine *machine)
{
    const Frame *frame = playhead_frame(&machine->playhead);
    machine->actor->figure = frame && machine->actor->id != HERO_ID ? &frame->figure : nullptr;
}

void machine_dress(Game *game, Machine *machine)
{
    const State *state = machine->state;
    Actor *actor = machine->actor;
    const Event *event = event_of(actor);
    if (!event) {
        return;
    }
    if (!actor->look.image && !actor->look.tile) {
        actor->look.image = machine->blueprint->image;
    }
    actor->look.level = state->level == UNSAID ? event->page->look.level : (Level)state->level;
    actors_set_solid(game, actor,
                     state->solid == UNSAID ? event->page->solidity == SOLID_YES : state->solid);
    actor->passes_hero = !actor->solid;
    actor->through = state->through || event->page->through;
    actor->bold = state->bold;
    height_set_top(game, actor, state->height, state->platform);
    machine->growing = state->half.x != 0;
    machine_show(machine);
}

static void undress(Game *game, Event *event, const Blueprint *blueprint)
{
    Actor *actor = &event->actor;
    if (actor->look.image == blueprint->image) {
        actor->look.image = event->page->look.image;
    }
    actors_set_solid(game, actor, event_page_is_solid(event));
    actor->through = event->page->through;
    actor->look.level = event->page->look.level;
    actor->figure = nullptr;
    actor->platform = actor->bold = actor->passes_hero = false;
    actor->height = 0;
}

static void stop(Game *game, Machine *machine)
{
    Actor *actor = machine->actor;
    if (machine->blueprint && event_of(actor)) {
        undress(game, event_of(actor), machine->blueprint);
    }
    luaL_unref(game->lua, LUA_REGISTRYINDEX, machine->data);
    *machine = (Machine){.actor = actor,
                         .entries = machine->entries + 1,
                         .awake = machine->awake,
                         .data = LUA_NOREF,
                         .page_name = machine->page_name};
}

static Machine *provide_machine(Game *game, Actor *actor)
{
    Machine **slot = slot_of(game, actor);
    if (!*slot) {
        *slot = arena_new(game->arena, sizeof(Machine));
        **slot = (Machine){.actor = actor, .data = LUA_NOREF};
    }
    return *slot;
}

/* Picks up after a reload, in the state of the same name. */
static void resume(Game *game, Machine *machine, const Blueprint *blueprint)
{
    const State *state = blueprint_state(blueprint, machine->state_name, nullptr);
    machine->blueprint = blueprint;
    machine->entering |= !state;
    machine_set_state(game, machine, state ? state : blueprint->start, nullptr);
}

void machine_start(Game *game, Actor *actor, const Blueprint *blueprint)
{
    Machine *machine = provide_machine(game, actor);
    if (blueprint && !machine->blueprint && machine->name == blueprint->name) {
        resume(game, machine, blueprint);
        return;
    }
    stop(game, machine);
    if (!blueprint) {
        return;
    }
    machine->blueprint = blueprint;
    machine->name = blueprint->name;
    machine->weight = blueprint->weight;
    machine->entering = true;
    machine_set_state(game, machine, blueprint->start, nullptr);
    if (machine->growing) {
        actors_set_box(game, actor, blueprint->start->half);
    }
}

static void start_by_name(Game *game, Actor *actor, const char *name)
{
    Error error = {};
    const Blueprint *blueprint = name ? blueprint_find(game->lua, name, &error) : nullptr;
    if (error.failed) {
        library_report(game->library, SEVERITY_ERROR, "%s: event %d: %s", game->world.map->path,
                       actor->id, error.text);
    }
    machine_start(game, actor, blueprint);
}

/* A page that asks for the same machine as the one before lets it run on. */
static void follow_page(Game *game, Event *event)
{
    const char *name = event->page->machine;
    if (!name && !event->machine) {
        return;
    }
    Machine *machine = provide_machine(game, &event->actor);
    if (event->erased) {
        /* Its data lasts to the end of the frame, for the contacts that it has already made. */
        machine->state = nullptr;
        machine->entries++;
    } else if (name != machine->page_name) {
        machine->page_name = name;
        start_by_name(game, &event->actor, name);
    } else if (machine->state) {
        machine_dress(game, machine);
        machine_wake(game, machine);
    } else if (!machine->blueprint) {
        start_by_name(game, &event->actor, machine->name ? machine->name : name);
    }
}

static void release(Game *game, Event *event)
{
    Machine *machine = event->machine;
    if (machine) {
        stop(game, machine);
        machine->actor = nullptr;
        machine_wake(game, machine);
        event->machine = nullptr;
    }
}

static void suspend(Machine *machine)
{
    if (machine) {
        machine->state = nullptr;
        machine->blueprint = nullptr;
        machine->playhead = (Playhead){};
        machine->actor->figure = nullptr;
    }
}

static void forget_blueprints(Game *game)
{
    const EventList *all = &game->map_events->all;
    for (int i = 0; i < all->count; i++) {
        suspend(all->events[i]->machine);
    }
    suspend(game->machines->hero);
    blueprints_forget(game->lua);
}

static void tell_hero_placed(Game *game)
{
    if (game->machines->hero) {
        machine_tell(game->lua, game->machines->hero, (Occasion){.cue = CUE_PLACED});
    }
}

static void reset_machines(Game *game)
{
    if (game->machines->hero) {
        stop(game, game->machines->hero);
    }
}

static void open_machines(Game *game, Error *)
{
    game->machines = arena_new(game->arena, sizeof(Machines));
    blueprints_open(game->lua);
    machine_commands_open(game->lua);
}

const Feature machines_feature = {
    .name = "machines",
    .open = open_machines,
    .reset = reset_machines,
    .forget_scripts = forget_blueprints,
    .hero_placed = tell_hero_placed,
    .page_changed = follow_page,
    .event_removed = release,
    .tick = machines_tick,
};
