#include "events/messages/messages.h"

#include "events/commons.h"
#include "events/foreground.h"
#include "events/messages/dialog_values.h"
#include "events/messages/text.h"

enum { REPEAT_DELAY = 20, REPEAT_INTERVAL = 4 };

const char *const placement_names[] = {"top", "middle", "bottom", "auto", nullptr};
static const DialogStyle stock_style = {.placement = PLACE_AUTO, .speed = 120};

typedef struct Window {
    Dialog *dialog; /* Stays while the window slides out. */
    int dialog_ref;
    const Task *holder; /* Only compared, since it may be gone. Null while the window is free. */
    int taken_at;       /* The game's frame. */
    int unasked;        /* Ticks since the holder last asked after its dialog. */
    int openness;
    /* The lowest ticket that waited in the last tick, and so far in this one; 0 for none. */
    lua_KContext first_in_line, next_in_line;
} Window;

typedef struct Messages {
    Window world, paused; /* A pause has a window of its own, and leaves the world's as it is. */
    int world_frame;
    lua_KContext tickets;
    DialogStyle style;
    int face_job; /* The foreground job that the default face belongs to. */
} Messages;

static Window *window_of_script(const Game *game)
{
    return game->tasks.pauser == game->tasks.current ? &game->messages->paused
                                                     : &game->messages->world;
}

static void drop_dialog(Game *game, Window *window)
{
    if (window->dialog) {
        luaL_unref(game->lua, LUA_REGISTRYINDEX, window->dialog_ref);
        window->dialog = nullptr;
    }
}

static bool may_take(const Game *game, const Window *window, lua_KContext ticket)
{
    if (window->holder) {
        return window->holder == game->tasks.current && window->dialog->phase == PHASE_DONE;
    }
    return !window->first_in_line || ticket <= window->first_in_line;
}

static void take(lua_State *lua, Window *window)
{
    Game *game = game_of(lua);
    lua_pushvalue(lua, -1);
    int ref = luaL_ref(lua, LUA_REGISTRYINDEX);
    drop_dialog(game, window);
    window->dialog = lua_touserdata(lua, -1);
    window->dialog_ref = ref;
    window->holder = game->tasks.current;
    window->taken_at = game->frame;
    game->busy |= BUSY_MESSAGE;
}

static int await_dialog(lua_State *lua, int, lua_KContext ticket)
{
    const Dialog *dialog = lua_touserdata(lua, -1);
    if (dialog->phase == PHASE_DONE) {
        return dialog_push_answer(lua, dialog);
    }
    Window *window = window_of_script(game_of(lua));
    if (may_take(game_of(lua), window, ticket)) {
        take(lua, window);
    }
    if (window->holder && window->dialog == dialog) {
        window->unasked = 0;
    } else if (!window->next_in_line || ticket < window->next_in_line) {
        window->next_in_line = ticket;
    }
    return task_wait(lua, 1, ticket, await_dialog);
}

int messages_show(lua_State *lua)
{
    return await_dialog(lua, LUA_OK, ++game_of(lua)->messages->tickets);
}

void messages_put_away(Game *game)
{
    drop_dialog(game, &game->messages->world);
    game->messages->world = (Window){};
}

const Dialog *messages_just_read(const Game *game)
{
    const Window *window = window_of_script(game);
    bool read = window->holder == game->tasks.current && window->dialog->phase == PHASE_DONE;
    return read && window->dialog->prompt.kind == PROMPT_NONE ? window->dialog : nullptr;
}

const Dialog *messages_current(const Game *game)
{
    const Messages *messages = game->messages;
    const Window *window = messages->paused.holder ? &messages->paused : &messages->world;
    return window->holder && window->dialog->phase != PHASE_DONE ? window->dialog : nullptr;
}

DialogStyle *messages_default_style(Game *game)
{
    Messages *messages = game->messages;
    if (messages->face_job != game->foreground->finished) {
        messages->face_job = game->foreground->finished;
        messages->style.face = stock_style.face;
    }
    return &messages->style;
}

/* An arrow that was already down when the prompt appeared does not repeat. */
static Press read_press(const Input *input, const Dialog *dialog, bool *repeated)
{
    for (int key = KEY_MENU; key >= KEY_LEFT; key--) {
        int held = input_frames_held(input, key);
        *repeated = key <= KEY_DOWN && held >= REPEAT_DELAY && held % REPEAT_INTERVAL == 0 &&
                    held <= dialog->phase_frames + 1;
        if (held == 1 || *repeated) {
            return (Press)(PRESS_LEFT + key - KEY_LEFT);
        }
    }
    return PRESS_NONE;
}

static void sound_cue(Game *game, Cue cue)
{
    static const char *const names[] = {nullptr, "cursor", "confirm", "cancel"};
    const Common *common = cue == CUE_NONE ? nullptr : commons_find(game, "message.sound");
    if (common) {
        lua_rawgeti(game->lua, LUA_REGISTRYINDEX, common->run);
        lua_pushstring(game->lua, names[cue]);
        task_call(game->lua, (Origin){.kind = "common event", .name = common->name}, 1, 0);
    }
}

static void tick_window(Game *game, Window *window)
{
    window->first_in_line = window->next_in_line;
    window->next_in_line = 0;
    /* A dialog that is done has kept the window for one frame, in case its script had more. */
    if (window->holder && (window->dialog->phase == PHASE_DONE || ++window->unasked > 2)) {
        window->holder = nullptr;
    }
    if (!window->holder) {
        window->openness = max_int(window->openness - 1, 0);
        if (!window->openness) {
            drop_dialog(game, window);
        }
    } else if (window->openness < SLIDE_FRAMES) {
        window->openness++;
    } else {
        bool repeated = false;
        Press press = window->taken_at == game->frame
                          ? PRESS_NONE
                          : read_press(&game->input, window->dialog, &repeated);
        sound_cue(game, dialog_step(window->dialog, press, repeated));
    }
}

static void tick_messages(Game *game)
{
    Messages *messages = game->messages;
    Window *world = &messages->world;
    bool world_ran = messages->world_frame != game->world_frame && !game->tasks.pauser;
    bool closing = world->holder ? world->dialog->phase == PHASE_DONE : world->openness > 0;
    messages->world_frame = game->world_frame;
    if (world_ran || closing) {
        tick_window(game, world);
    }
    tick_window(game, &messages->paused);
    if (!world->holder && !messages->paused.holder) {
        game->busy &= ~(unsigned)BUSY_MESSAGE;
    }
}

static void paint_window(Scene *scene, const void *context)
{
    const Game *game = context;
    const Messages *messages = game->messages;
    const Window *window = messages->paused.dialog ? &messages->paused : &messages->world;
    int face = window->dialog->style.face.image;
    DialogArt art = {text_font(game), text_skin(game),
                     face ? images_get(scene->images, face) : nullptr};
    dialog_draw(window->dialog, &art, &scene->canvas, window->openness);
}

static void draw_messages(const Game *game, Scene *scene)
{
    if (game->messages->world.dialog || game->messages->paused.dialog) {
        scene_add_pass(scene, (Depth){.layer = LAYER_WINDOWS}, paint_window, game);
    }
}

static void open_messages(Game *game, Error *)
{
    game->messages = arena_new(game->arena, sizeof(Messages));
    message_commands_open(game->lua);
}

static void reset_messages(Game *game)
{
    drop_dialog(game, &game->messages->world);
    drop_dialog(game, &game->messages->paused);
    *game->messages = (Messages){.style = stock_style};
}

static void save_messages(Game *game, cJSON *saved)
{
    const DialogStyle *style = &game->messages->style;
    cJSON_AddStringToObject(saved, "position", placement_names[style->placement]);
    cJSON_AddBoolToObject(saved, "transparent", style->transparent);
    cJSON_AddNumberToObject(saved, "speed", style->speed);
}

static void load_messages(Game *game, Json saved)
{
    DialogStyle *style = &game->messages->style;
    style->placement = (Placement)json_choice_or(json_get(saved, "position"), (int)style->placement,
                                                 placement_names);
    style->transparent = json_bool_or(json_get(saved, "transparent"), style->transparent);
    style->speed = json_int_or(json_get(saved, "speed"), style->speed, 1, FASTEST_TEXT);
}

const Feature messages_feature = {
    .name = "messages",
    .open = open_messages,
    .reset = reset_messages,
    .tick_always = tick_messages,
    .draw = draw_messages,
    .save = save_messages,
    .load = load_messages,
};
