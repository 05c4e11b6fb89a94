#include "events/kit/transitions.h"

#include "events/actors.h"
#include "events/kit/hits.h"
#include "events/kit/machine.h"
#include "events/kit/reading.h"
#include "events/map_events/map_events.h"

/* A script that fails stops its machine, so that the error is reported once. */
static bool call_script(lua_State *lua, Machine *machine, int script, int detail)
{
    const Event *event = event_of(machine->actor);
    Origin origin = event ? event->origin : (Origin){.kind = "machine", .name = machine->name};
    reading_push_kept(lua, script);
    actors_push(lua, machine->actor);
    if (detail) {
        lua_pushvalue(lua, detail);
    }
    if (!task_call(lua, origin, detail ? 2 : 1, 1)) {
        machine->state = nullptr;
    }
    bool agreed = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return agreed;
}

void machine_set_state(Game *game, Machine *machine, const State *state, const Clip *via)
{
    machine->state = state;
    machine->state_name = state->name;
    machine->entries++;
    machine->clock = machine->wish_time = 0;
    machine->ground = nullptr;
    machine->playhead = (Playhead){.animation = via ? via : state->animation};
    machine->on_the_way = via != nullptr;
    machine_dress(game, machine);
    hits_expect(game, machine);
    machine_wake(game, machine);
}

void machine_begin(lua_State *lua, Machine *machine)
{
    if (machine->entering && machine->state) {
        machine->entering = false;
        if (machine->state->enter) {
            call_script(lua, machine, machine->state->enter, 0);
        }
    }
}

void machine_become(lua_State *lua, Machine *machine, const State *state, const Clip *via)
{
    machine_set_state(game_of(lua), machine, state, via);
    machine->entering = true;
    machine_begin(lua, machine);
}

static bool is_near_hero(const Game *game, const Actor *actor, int64_t distance)
{
    int64_t x = game->world.hero.centre.x - actor->centre.x;
    int64_t y = game->world.hero.centre.y - actor->centre.y;
    return x * x + y * y <= distance * distance;
}

static bool matches(const Game *game, const Machine *machine, const Transition *transition,
                    const Occasion *occasion)
{
    if (transition->cue != occasion->cue) {
        return false;
    }
    switch (occasion->cue) {
    case CUE_TIMER:
        return machine->clock % transition->time == 0;
    case CUE_NEAR:
        return is_near_hero(game, machine->actor, transition->distance);
    case CUE_FAR:
        return !is_near_hero(game, machine->actor, transition->distance);
    default:
        return (!transition->name || transition->name == occasion->name) &&
               (!transition->flags || transition->flags & occasion->flags);
    }
}

static bool is_unchanged(const Machine *machine, unsigned entries)
{
    return machine->state && machine->entries == entries;
}

/* A script that changes the state itself has the last word. */
static bool try_transition(lua_State *lua, Machine *machine, const Transition *transition,
                           const Occasion *occasion)
{
    unsigned entries = machine->entries;
    int top = lua_gettop(lua);
    int detail = 0;
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    if (occasion->push_detail && (transition->guard || transition->action)) {
        occasion->push_detail(lua, occasion->context);
        detail = top + 1;
    }
    bool taken = !transition->guard || call_script(lua, machine, transition->guard, detail);
    if (taken && transition->action && is_unchanged(machine, entries)) {
        call_script(lua, machine, transition->action, detail);
    }
    lua_settop(lua, top);
    if (!is_unchanged(machine, entries)) {
        return true;
    }
    if (taken && (transition->to || transition->via)) {
        machine_become(lua, machine, transition->to ? transition->to : machine->state,
                       transition->via);
    }
    return taken;
}

bool machine_tell(lua_State *lua, Machine *machine, Occasion occasion)
{
    machine_begin(lua, machine);
    if (!machine_awaits(machine, occasion.cue)) {
        return false;
    }
    const State *state = machine->state;
    unsigned entries = machine->entries;
    bool taken = false;
    for (int i = 0; i < state->transition_count && is_unchanged(machine, entries); i++) {
        const Transition *transition = &state->transitions[i];
        /* Each timer keeps its own time, so one that is due does not hide another. */
        if ((!taken || occasion.cue == CUE_TIMER) &&
            matches(game_of(lua), machine, transition, &occasion)) {
            taken |= try_transition(lua, machine, transition, &occasion);
        }
    }
    return taken;
}
