#include "events/flow/flow.h"

#include <string.h>

#include "events/args.h"
#include "events/commons.h"
#include "events/flow/saves.h"
#include "events/flow/settings.h"
#include "events/flow/sounds.h"
#include "events/messages/messages.h"

#define TITLE "menu.title"

enum { SWITCH_MENU_ACCESS = 100, SWITCH_SAVE_ACCESS };

typedef struct Flow {
    Task task;
    bool has_title;
    bool skip_title; /* In the start that is under way, or has been asked for. */
    bool starting;
    bool on_title; /* `task` is, or last was, the title screen. */
    bool loaded;
    bool game_over; /* It begins as soon as the world is not paused. */
    int starts;
} Flow;

Task *flow_task(const Game *game)
{
    return &game->flow->task;
}

bool flow_is_on_title(const Game *game)
{
    return game->flow->on_title && game->flow->task.thread;
}

/* Runs the common event as if inside pause(): game_step gives it its later turns. */
static void open_menu(Game *game, const char *name)
{
    const Common *common = commons_find(game, name);
    Task *task = &game->flow->task;
    if (!common || task->thread) {
        return;
    }
    game->flow->on_title = strcmp(name, TITLE) == 0;
    common_begin(game, common, task);
    task->pause_depth = 1;
    game->tasks.pauser = task;
    task_continue(game, task);
}

/* The title screen is shown over a new game that has not had its first frame. */
static void show_title_at_start(Game *game)
{
    Flow *flow = game->flow;
    if (!flow->starting) {
        return;
    }
    bool wanted = flow->has_title && !flow->skip_title && !flow->loaded;
    flow->starting = flow->skip_title = false;
    if (wanted) {
        open_menu(game, TITLE);
    }
}

static int find_menu_access(const Game *game)
{
    return bank_find(&game->switches, "menu_access");
}

int flow_unchanged_menu_access(const Game *game)
{
    int id = find_menu_access(game);
    return bank_get(&game->switches, id) == game->flow->has_title ? id : 0;
}

static bool wants_pause_menu(const Game *game)
{
    return (game->input.pressed >> KEY_MENU & 1) && !game->busy &&
           bank_get(&game->switches, SWITCH_GAME) &&
           bank_get(&game->switches, find_menu_access(game));
}

static void tick_flow(Game *game)
{
    if (game->tasks.pauser || game->restart) {
        return;
    }
    if (game->flow->game_over) {
        game->flow->game_over = false;
        messages_put_away(game);
        open_menu(game, "menu.game_over");
    } else if (wants_pause_menu(game)) {
        open_menu(game, "menu.pause");
    }
}

/* What follows a command that ends the game must not run. */
static int end_script(lua_State *lua)
{
    Game *game = game_of(lua);
    if (game->tasks.current->pacing != PACING_UNHURRIED) {
        task_stop(game, game->tasks.current);
    }
    return 0;
}

static int restart(lua_State *lua, bool skip_title)
{
    Game *game = game_of(lua);
    saves_write_pending(lua);
    game->flow->skip_title = skip_title;
    game_restart(game, "");
    return end_script(lua);
}

static int command_new_game(lua_State *lua)
{
    return restart(lua, true);
}

static int command_return_to_title(lua_State *lua)
{
    return restart(lua, false);
}

static int command_quit_game(lua_State *lua)
{
    saves_write_pending(lua);
    game_of(lua)->quit = true;
    return end_script(lua);
}

static int command_game_over(lua_State *lua)
{
    saves_write_pending(lua);
    saves_forget_pending(lua);
    game_of(lua)->flow->game_over = true;
    return end_script(lua);
}

static int command_game_starts(lua_State *lua)
{
    const Flow *flow = game_of(lua)->flow;
    lua_pushinteger(lua, flow->starts);
    lua_pushboolean(lua, flow->loaded);
    return 2;
}

static int load_picture(Library *library, Json name)
{
    Error cause = {};
    int image =
        name.node ? images_load_picture(library->images, json_text(name), KEY_NONE, &cause) : 0;
    if (cause.failed) {
        json_fail(name, "%s", cause.text);
    }
    return image;
}

int flow_load_icon(Library *library, Error *error)
{
    return load_picture(library, project_setting(&library->project, "icon", error));
}

/* Returns whether there is a title screen. */
static bool check_title_screen(Library *library, Json title)
{
    static const char *const keys[] = {"picture", "music", "show_title", nullptr};
    if (!cJSON_IsObject(title.node)) {
        return json_bool_or(title, false);
    }
    json_check_keys(title, keys, nullptr);
    json_bool_or(json_get(title, "show_title"), true);
    load_picture(library, json_get(title, "picture"));
    Json music = json_get(title, "music");
    Error cause = {};
    if (music.node && !sounds_find(library, json_text(music), &cause)) {
        json_fail(music, "%s", cause.text);
    }
    return true;
}

/* A project that has a switch of this name keeps its own. */
static void set_access(Game *game, const char *name, int id, bool allowed)
{
    if (!bank_find(&game->switches, name)) {
        bank_name(game, &game->switches, name, id);
    }
    bank_set(game, &game->switches, bank_find(&game->switches, name), allowed);
}

static void reset_flow(Game *game)
{
    Flow *flow = game->flow;
    task_stop(game, &flow->task);
    flow->starts++;
    flow->starting = true;
    flow->loaded = flow->game_over = false;
    set_access(game, "menu_access", SWITCH_MENU_ACCESS, flow->has_title);
    set_access(game, "save_access", SWITCH_SAVE_ACCESS, true);
}

static void note_load(Game *game, Json)
{
    game->flow->loaded = true;
}

static void open_flow(Game *game, Error *error)
{
    static const luaL_Reg commands[] = {
        {"new_game", command_new_game},       {"return_to_title", command_return_to_title},
        {"quit_game", command_quit_game},     {"game_over", command_game_over},
        {"game_starts", command_game_starts}, {nullptr, nullptr}};
    Library *library = game->library;
    game->flow = arena_new(game->arena, sizeof(Flow));
    game->flow->has_title =
        check_title_screen(library, project_setting(&library->project, "title_screen", error));
    flow_load_icon(library, error);
    args_register(game->lua, nullptr, commands);
    settings_open(game->lua);
}

const Feature flow_feature = {
    .name = "flow",
    .open = open_flow,
    .reset = reset_flow,
    .hero_placed = show_title_at_start,
    .tick = tick_flow,
    .load = note_load,
};
