#include "events/kit/machine_saves.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/kit/machine_commands.h"
#include "events/kit/reading.h"
#include "events/kit/transitions.h"
#include "events/map_events/map_events.h"

/* The numbers of a Machine that are kept as they are. One that is 0 is left out. */
static const struct Number {
    const char *key;
    size_t offset;
    int low, high;
} numbers[] = {
    {"clock", offsetof(Machine, clock), 0, INT32_MAX},
    {"speed_x", offsetof(Machine, speed.x), -LIMIT_POSITION, LIMIT_POSITION},
    {"speed_y", offsetof(Machine, speed.y), -LIMIT_POSITION, LIMIT_POSITION},
    {"speed_z", offsetof(Machine, speed_z), -LIMIT_SIZE, LIMIT_SIZE},
    {"wish_x", offsetof(Machine, wish.x), -LIMIT_SIZE, LIMIT_SIZE},
    {"wish_y", offsetof(Machine, wish.y), -LIMIT_SIZE, LIMIT_SIZE},
    {"wish_time", offsetof(Machine, wish_time), 0, 2 * LONGEST_TIME},
    {"offset_x", offsetof(Machine, attachment.offset.x), -LIMIT_SIZE, LIMIT_SIZE},
    {"offset_y", offsetof(Machine, attachment.offset.y), -LIMIT_SIZE, LIMIT_SIZE},
    {"offset_z", offsetof(Machine, attachment.z), -LIMIT_SIZE, LIMIT_SIZE},
};

static int *number_in(Machine *machine, const struct Number *number)
{
    return (int *)((char *)machine + number->offset);
}

/* Arguments: the data, and the object to add it to. */
static int add_data(lua_State *lua)
{
    json_value_save(lua, 1, lua_touserdata(lua, 2), "data");
    return 0;
}

static bool save_data(lua_State *lua, const Machine *machine, cJSON *saved)
{
    if (machine->data == LUA_NOREF) {
        return true;
    }
    lua_pushcfunction(lua, add_data);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, machine->data);
    lua_pushlightuserdata(lua, saved);
    bool plain = lua_pcall(lua, 2, 0, 0) == LUA_OK;
    lua_pop(lua, !plain);
    return plain;
}

bool machine_can_be_saved(Game *game, const Event *event)
{
    const Machine *machine = machine_of(game, &event->actor);
    cJSON *trial = cJSON_CreateObject();
    bool can = machine && save_data(game->lua, machine, trial);
    cJSON_Delete(trial);
    return can;
}

static void save_progress(Machine *machine, cJSON *saved)
{
    cJSON_AddStringToObject(saved, "state", machine->state->name);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (*number_in(machine, &numbers[i])) {
            cJSON_AddNumberToObject(saved, numbers[i].key, *number_in(machine, &numbers[i]));
        }
    }
    if (machine->weight != machine->blueprint->weight) {
        cJSON_AddNumberToObject(saved, "weight", machine->weight);
    }
    cJSON_AddNumberToObject(saved, "half_x", machine->actor->half.x);
    cJSON_AddNumberToObject(saved, "half_y", machine->actor->half.y);
    cJSON_AddBoolToObject(saved, "entering", machine->entering);
    cJSON_AddBoolToObject(saved, "airborne", machine->airborne);
    if (machine->playhead.animation && !machine->on_the_way) {
        cJSON_AddNumberToObject(saved, "frame", machine->playhead.index);
        cJSON_AddNumberToObject(saved, "frame_time", machine->playhead.time);
        cJSON_AddBoolToObject(saved, "held", machine->playhead.held);
    }
}

cJSON *machine_save(Game *game, const Event *event)
{
    Machine *machine = event->machine;
    if (!machine || (!machine->name && !machine->page_name)) {
        return nullptr;
    }
    cJSON *saved = cJSON_CreateObject();
    if (machine->name) {
        cJSON_AddStringToObject(saved, "name", machine->name);
    }
    if (machine->name != machine->page_name) {
        cJSON_AddTrueToObject(saved, "by_script");
    }
    if (machine->state && save_data(game->lua, machine, saved)) {
        save_progress(machine, saved);
    }
    return saved;
}

/* Over the blueprint's, so that a field which an update has added is there. */
static void load_data(lua_State *lua, Machine *machine, Json saved)
{
    json_value_load(lua, saved);
    if (lua_istable(lua, -1)) {
        machine_push_data(lua, machine);
        fields_copy(lua, -2, -1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static void load_playhead(Playhead *playhead, Json saved)
{
    int index = json_int_or(json_get(saved, "frame"), 0, 0, MAX_BLUEPRINT_ITEMS);
    if (playhead->animation && index < playhead->animation->count) {
        playhead->index = index;
        playhead->time = json_int_or(json_get(saved, "frame_time"), 0, 0, LONGEST_TIME);
        playhead->held =
            json_bool_or(json_get(saved, "held"), false) && !playhead->animation->loops;
    }
}

static void load_progress(Game *game, Machine *machine, Json saved)
{
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        *number_in(machine, &numbers[i]) =
            json_int_or(json_get(saved, numbers[i].key), 0, numbers[i].low, numbers[i].high);
    }
    machine->speed = point_clamp(machine->speed, LIMIT_SIZE);
    machine->weight = json_int_or(json_get(saved, "weight"), machine->weight, 1, LIMIT_SIZE);
    machine->entering = json_bool_or(json_get(saved, "entering"), false);
    machine->airborne = json_bool_or(json_get(saved, "airborne"), false);
    Point half = {json_int(json_get(saved, "half_x"), 1, LIMIT_POSITION),
                  json_int(json_get(saved, "half_y"), 1, LIMIT_POSITION)};
    actors_set_box(game, machine->actor, point_clamp(half, LIMIT_SIZE));
    load_playhead(&machine->playhead, saved);
    machine_show(machine);
    load_data(game->lua, machine, json_get(saved, "data"));
}

void machine_load(Game *game, Event *event, Json saved, const Actor *holder)
{
    const char *name = json_text_or(json_get(saved, "name"), nullptr);
    const Blueprint *blueprint = name ? blueprint_find(game->lua, name, nullptr) : nullptr;
    if (json_bool_or(json_get(saved, "by_script"), false) && (blueprint || !name)) {
        machine_start(game, &event->actor, blueprint);
    }
    Machine *machine = machine_of(game, &event->actor);
    const State *state =
        machine && machine->blueprint == blueprint
            ? blueprint_state(blueprint, json_text_or(json_get(saved, "state"), ""), nullptr)
            : nullptr;
    if (!state) {
        return;
    }
    machine_set_state(game, machine, state, nullptr);
    load_progress(game, machine, saved);
    machine->attachment.made = holder != nullptr;
    machine->attachment.holder = holder ? holder->id : 0;
}
