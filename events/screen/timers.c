/* The `timer` commands: countdowns that can show on the screen, and drive pages. */
#include "events/args.h"
#include "events/flow/saved_banks.h"
#include "events/messages/text.h"

enum { TIMER_COUNT = 8, FRAMES_A_SECOND = 60, MAX_SECONDS = 100 * 60 * 60 };

typedef struct Timer {
    int frames;
    int variable; /* If not 0, it follows the seconds left. */
    int ended;    /* If not 0, the switch that is turned on at the end. */
    bool running, visible;
} Timer;

typedef struct Timers {
    Timer all[TIMER_COUNT];
} Timers;

static int seconds_left(const Timer *timer)
{
    return (timer->frames + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
}

static void set_frames(Game *game, Timer *timer, int frames)
{
    timer->frames = frames;
    if (timer->variable) {
        bank_set(game, &game->variables, timer->variable, seconds_left(timer));
    }
}

static Timer *check_timer(lua_State *lua)
{
    return &game_of(lua)->timers->all[args_int(lua, 1, 1, TIMER_COUNT) - 1];
}

static int check_frames(lua_State *lua)
{
    return (int)(args_number(lua, 2, 0, MAX_SECONDS) * FRAMES_A_SECOND + 0.5);
}

static int check_bank_option(lua_State *lua, const char *key, const Bank *bank)
{
    return field_push(lua, 3, key) ? bank_check_id(lua, lua_gettop(lua), bank) : 0;
}

static int command_start(lua_State *lua)
{
    static const char *const keys[] = {"visible", "variable", "switch", nullptr};
    Game *game = game_of(lua);
    Timer *timer = check_timer(lua);
    int frames = check_frames(lua);
    fields_check(lua, 3, keys);
    Timer started = {.running = true, .visible = field_bool(lua, 3, "visible", true)};
    started.variable = check_bank_option(lua, "variable", &game->variables);
    started.ended = check_bank_option(lua, "switch", &game->switches);
    *timer = started;
    set_frames(game, timer, frames);
    if (timer->ended) {
        bank_set(game, &game->switches, timer->ended, false);
    }
    return 0;
}

static int command_set(lua_State *lua)
{
    Timer *timer = check_timer(lua);
    set_frames(game_of(lua), timer, check_frames(lua));
    return 0;
}

static int command_stop(lua_State *lua)
{
    check_timer(lua)->running = false;
    return 0;
}

static int command_resume(lua_State *lua)
{
    Timer *timer = check_timer(lua);
    timer->running |= timer->frames > 0;
    return 0;
}

static int command_left(lua_State *lua)
{
    const Timer *timer = check_timer(lua);
    lua_pushinteger(lua, seconds_left(timer));
    lua_pushboolean(lua, timer->running);
    return 2;
}

static void open_timers(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"start", command_start}, {"set", command_set},
                                        {"stop", command_stop},   {"resume", command_resume},
                                        {"left", command_left},   {nullptr, nullptr}};
    game->timers = arena_new(game->arena, sizeof(Timers));
    args_register(game->lua, "timer", commands);
}

static void reset_timers(Game *game)
{
    *game->timers = (Timers){};
}

static void tick_timers(Game *game)
{
    for (int i = 0; i < TIMER_COUNT; i++) {
        Timer *timer = &game->timers->all[i];
        if (!timer->running) {
            continue;
        }
        set_frames(game, timer, max_int(timer->frames - 1, 0));
        timer->running = timer->frames > 0;
        if (!timer->running && timer->ended) {
            bank_set(game, &game->switches, timer->ended, true);
        }
    }
}

/* Odd timers go down the left of the screen, and even ones down the right. */
static void paint_timers(Scene *scene, const void *context)
{
    enum { MARGIN = 4, PADDING = 3 };
    const Game *game = context;
    for (int i = 0; i < TIMER_COUNT; i++) {
        const Timer *timer = &game->timers->all[i];
        if (!timer->running || !timer->visible) {
            continue;
        }
        char text[32];
        snprintf(text, sizeof text, "%02d:%02d", seconds_left(timer) / 60,
                 seconds_left(timer) % 60);
        Point size = font_measure(text_font(game), text);
        size.x += 2 * PADDING;
        Point place = {i % 2 ? scene->canvas.width - MARGIN - size.x : MARGIN,
                       MARGIN + i / 2 * (size.y + MARGIN)};
        canvas_fill(&scene->canvas, box_at(place.x, place.y, size.x, size.y + 1), 0x90000000);
        place.x += PADDING;
        font_draw(text_font(game), &scene->canvas, place, text, 0xffffffff, 0xff000000);
    }
}

/* Over the flash and under the fade. */
static void draw_timers(const Game *game, Scene *scene)
{
    scene_add_pass(scene, (Depth){.layer = LAYER_FLASH, .order = 1}, paint_timers, game);
}

static void save_timers(Game *game, cJSON *saved)
{
    cJSON *list = cJSON_AddArrayToObject(saved, "all");
    for (int i = 0; i < TIMER_COUNT; i++) {
        const Timer *timer = &game->timers->all[i];
        if (!timer->running && !timer->frames) {
            continue;
        }
        cJSON *item = cJSON_CreateObject();
        cJSON_AddNumberToObject(item, "id", i + 1);
        cJSON_AddNumberToObject(item, "frames", timer->frames);
        cJSON_AddItemToObject(item, "variable",
                              saved_bank_write_id(&game->variables, timer->variable));
        cJSON_AddItemToObject(item, "switch", saved_bank_write_id(&game->switches, timer->ended));
        cJSON_AddBoolToObject(item, "running", timer->running);
        cJSON_AddBoolToObject(item, "visible", timer->visible);
        cJSON_AddItemToArray(list, item);
    }
}

static void load_timers(Game *game, Json saved)
{
    for (Json item = json_first(json_get(saved, "all")); item.node; item = json_next(item)) {
        int id = json_int(json_get(item, "id"), 1, TIMER_COUNT);
        game->timers->all[id - 1] =
            (Timer){json_int(json_get(item, "frames"), 0, MAX_SECONDS * FRAMES_A_SECOND),
                    saved_bank_read_id(&game->variables, json_get(item, "variable")),
                    saved_bank_read_id(&game->switches, json_get(item, "switch")),
                    json_bool_or(json_get(item, "running"), false),
                    json_bool_or(json_get(item, "visible"), true)};
    }
}

const Feature timers_feature = {.name = "timers",
                                .open = open_timers,
                                .reset = reset_timers,
                                .tick = tick_timers,
                                .draw = draw_timers,
                                .save = save_timers,
                                .load = load_timers};
