#include "events/kit/read_state.h"

#include "events/kit/read_animation.h"
#include "events/kit/reading.h"
#include "events/map_events/looks.h"

enum { DEFAULT_AREA_HEIGHT = 1000, DEFAULT_SPEED = 50, DEFAULT_WANDER_TIME = 60 };
enum { MOST_BOUNCE = 200 };

const char *const state_keys[] = {"animation", "areas",    "enter", "size",      "solid",  "level",
                                  "height",    "platform", "bold",  "through",   "wander", "chase",
                                  "follow",    "roll",     "fall",  "in_scenes", nullptr};

static const char *const no_keys[] = {nullptr};

static HitArea read_area(lua_State *lua)
{
    static const char *const keys[] = {"strikes", "takes", "group", "during", "x",    "y",
                                       "ahead",   "size",  "z",     "height", nullptr};
    reading_check(lua, -1, "an area", keys, nullptr);
    HitArea area = {.group = reading_name(lua, -1, "group")};
    area.strikes = reading_flags(lua, -1, "strikes");
    area.takes = reading_flags(lua, -1, "takes");
    area.during = reading_name(lua, -1, "during");
    area.offset.x = field_int(lua, -1, "x", 0, -LIMIT_SIZE, LIMIT_SIZE);
    area.offset.y = field_int(lua, -1, "y", 0, -LIMIT_SIZE, LIMIT_SIZE);
    area.ahead = field_int(lua, -1, "ahead", 0, -LIMIT_SIZE, LIMIT_SIZE);
    area.half = reading_size(lua, -1);
    area.z = field_int(lua, -1, "z", 0, -LIMIT_SIZE, LIMIT_SIZE);
    area.height = field_int(lua, -1, "height", DEFAULT_AREA_HEIGHT, 1, LIMIT_SIZE);
    if (!area.strikes && !area.takes) {
        luaL_error(lua, "an area needs `strikes` or `takes`");
    }
    return area;
}

static void read_areas(lua_State *lua, int table, State *state)
{
    if (!field_push(lua, table, "areas")) {
        return;
    }
    state->area_count = reading_check(lua, -1, "the list `areas`", no_keys, nullptr);
    state->areas = reading_new(lua, state->area_count, sizeof(HitArea));
    for (int i = 0; i < state->area_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        state->areas[i] = read_area(lua);
        state->strikes |= state->areas[i].strikes;
        state->takes |= state->areas[i].takes;
    }
    lua_pop(lua, 1);
}

/* Pushes a controller's options, or `true` for none. Pushes nothing if it is off. */
static bool push_controller(lua_State *lua, int table, const char *key, const char *const *keys)
{
    if (!field_push(lua, table, key)) {
        return false;
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        return false;
    }
    if (!lua_isboolean(lua, -1)) {
        reading_check(lua, -1, key, keys, nullptr);
    }
    return true;
}

static void read_drive(lua_State *lua, int table, Controls *controls)
{
    static const struct {
        const char *name;
        const char *keys[3];
        int speed, slowest;
    } drives[] = {[DRIVE_WANDER] = {"wander", {"speed", "time"}, DEFAULT_SPEED, 0},
                  [DRIVE_CHASE] = {"chase", {"speed", "dead_zone"}, DEFAULT_SPEED, -LIMIT_SIZE},
                  [DRIVE_ROLL] = {"roll", {"friction", "bounce"}, 0, 0},
                  [DRIVE_FOLLOW] = {"follow", {"speed", "dead_zone"}, 0, 0}};
    for (int drive = DRIVE_WANDER; drive < COUNT_OF(drives); drive++) {
        if (!push_controller(lua, table, drives[drive].name, drives[drive].keys)) {
            continue;
        }
        if (controls->drive != DRIVE_STAND) {
            luaL_error(lua, "`%s` and `%s` cannot both move it; use two states",
                       drives[controls->drive].name, drives[drive].name);
        }
        controls->drive = (Drive)drive;
        controls->speed =
            field_int(lua, -1, "speed", drives[drive].speed, drives[drive].slowest, LIMIT_SIZE);
        controls->time = field_int(lua, -1, "time", DEFAULT_WANDER_TIME, 1, LONGEST_TIME);
        controls->dead_zone = field_int(lua, -1, "dead_zone", 0, 0, LIMIT_POSITION);
        controls->friction = field_int(lua, -1, "friction", 0, 0, LIMIT_SIZE);
        controls->wall_bounce = field_int(lua, -1, "bounce", 0, 0, MOST_BOUNCE);
        lua_pop(lua, 1);
    }
}

static void read_fall(lua_State *lua, int table, Controls *controls)
{
    static const char *const keys[] = {"gravity", "bounce", nullptr};
    controls->falls = push_controller(lua, table, "fall", keys);
    if (controls->falls) {
        controls->gravity = field_int(lua, -1, "gravity", UNSAID, 0, LIMIT_SIZE);
        controls->floor_bounce = field_int(lua, -1, "bounce", 0, 0, MOST_BOUNCE);
        lua_pop(lua, 1);
    }
}

static void read_cue(lua_State *lua, Transition *transition)
{
    static const char *const cues[] = {"hit",     "strike", "wall",     "landing", "stop",
                                       "terrain", "timer",  "done",     "frame",   "near",
                                       "far",     "signal", "orphaned", "placed",  nullptr};
    static const char *const details[CUE_PLACED + 1][2] = {
        [CUE_HIT] = {"flag"},     [CUE_STRIKE] = {"flag"}, [CUE_TERRAIN] = {"name"},
        [CUE_TIMER] = {"time"},   [CUE_FRAME] = {"name"},  [CUE_NEAR] = {"distance"},
        [CUE_FAR] = {"distance"}, [CUE_SIGNAL] = {"name"}};
    static const char *const keys[] = {"on", "guard", "action", "to", "via", nullptr};
    int cue = field_choice(lua, -1, "on", UNSAID, cues);
    if (cue == UNSAID) {
        luaL_error(lua,
                   "a transition is a table with `on`, as in { on = \"wall\", to = \"rest\" }");
        return;
    }
    const char *what = lua_pushfstring(lua, "a \"%s\" transition", cues[cue]);
    reading_check(lua, -2, what, keys, details[cue]);
    transition->cue = (Cue)cue;
    transition->name = reading_name(lua, -2, "name");
    transition->flags = reading_flags(lua, -2, "flag");
    transition->time = field_int(lua, -2, "time", 0, 1, LONGEST_TIME);
    transition->distance = field_int(lua, -2, "distance", 0, 1, LIMIT_POSITION);
    bool measures = cue == CUE_TIMER || cue == CUE_NEAR || cue == CUE_FAR;
    if (measures && !transition->time && !transition->distance) {
        luaL_error(lua, "%s needs `%s`", what, details[cue][0]);
    }
    lua_pop(lua, 1);
}

static Transition read_transition(lua_State *lua, int machine, const Blueprint *blueprint)
{
    Transition transition = {};
    read_cue(lua, &transition);
    transition.guard = reading_keep(lua, -1, "guard", LUA_TFUNCTION);
    transition.action = reading_keep(lua, -1, "action", LUA_TFUNCTION);
    const char *to = field_text(lua, -1, "to", nullptr);
    Error error = {};
    transition.to = to ? blueprint_state(blueprint, to, &error) : nullptr;
    if (error.failed) {
        args_raise(lua, &error);
    }
    if (field_push(lua, -1, "via")) {
        transition.via = read_animation(lua, machine);
    }
    return transition;
}

static void read_transitions(lua_State *lua, int table, int machine, const Blueprint *blueprint,
                             State *state)
{
    int own = (int)lua_rawlen(lua, table);
    state->transition_count = own + (int)lua_rawlen(lua, machine);
    state->transitions = reading_new(lua, state->transition_count, sizeof(Transition));
    for (int i = 0; i < state->transition_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, i < own ? table : machine, (i < own ? i : i - own) + 1);
        state->transitions[i] = read_transition(lua, machine, blueprint);
        state->cues |= 1U << state->transitions[i].cue;
    }
}

/* Pushes the state's fields over the machine's. */
static int push_merged(lua_State *lua, int table, int machine)
{
    lua_newtable(lua);
    for (const char *const *key = state_keys; *key; key++) {
        if (field_push(lua, table, *key) || field_push(lua, machine, *key)) {
            lua_setfield(lua, -2, *key);
        }
    }
    return lua_gettop(lua);
}

static void read_box(lua_State *lua, int fields, State *state)
{
    state->half = reading_size(lua, fields);
    state->solid = field_push(lua, fields, "solid") ? value_bool(lua, -1, "solid") : UNSAID;
    state->level = field_choice(lua, fields, "level", UNSAID, level_names);
    state->height = field_int(lua, fields, "height", 0, 0, LIMIT_SIZE);
    state->platform = field_bool(lua, fields, "platform", false);
    state->through = field_bool(lua, fields, "through", false);
    state->bold = field_bool(lua, fields, "bold", state->controls.drive == DRIVE_ROLL);
}

void read_state(lua_State *lua, int table, int machine, const Blueprint *blueprint, State *state)
{
    reading_check(lua, table, "a state", state_keys, nullptr);
    int fields = push_merged(lua, table, machine);
    read_drive(lua, fields, &state->controls);
    read_fall(lua, fields, &state->controls);
    read_box(lua, fields, state);
    read_areas(lua, fields, state);
    state->in_scenes = field_bool(lua, fields, "in_scenes", false);
    state->enter = reading_keep(lua, fields, "enter", LUA_TFUNCTION);
    if (field_push(lua, fields, "animation")) {
        state->animation = read_animation(lua, machine);
    }
    read_transitions(lua, table, machine, blueprint, state);
    lua_settop(lua, fields - 1);
}
