/* The `screen` commands: fades, tint, flash, shake and weather. */
#include "events/screen/screen.h"

#include "events/args.h"

enum { FADE_FRAMES = 35, FLASH_FRAMES = 12, SHAKE_FRAMES = 30, SHAKE_TURN = 64 };

const char *const axis_names[] = {"x", "y", "both", nullptr};

static int hidden_now(const Fade *fade)
{
    return tween_value(fade->tween, fade->from, fade->to);
}

static void tint_now(const Tint *tint, int *percents)
{
    for (int i = 0; i < TONES; i++) {
        percents[i] = tween_value(tint->tween, tint->from[i], tint->to[i]);
    }
}

/* The screen comes back the way it went, unless the script says otherwise. */
static int fade_to(lua_State *lua, int hidden)
{
    static const char *const keys[] = {"style", "color", "easing", "wait", nullptr};
    Fade *fade = &game_of(lua)->screen->fade;
    Fade usual = hidden ? (Fade){} : *fade;
    fields_check(lua, 2, keys);
    Fade next = {.tween = tween_check(lua, 1, FADE_FRAMES), .from = hidden_now(fade), .to = hidden};
    next.style = (TransitionStyle)field_choice(lua, 2, "style", (int)usual.style, transition_names);
    next.color = (uint32_t)field_int(lua, 2, "color", (int)usual.color, 0, WHITE);
    bool waits = tween_check_wait(lua, 2, next.tween.frames > 0);
    *fade = next;
    return tween_wait(lua, next.tween, waits);
}

static int command_fade_out(lua_State *lua)
{
    return fade_to(lua, FULLY_HIDDEN);
}

static int command_fade_in(lua_State *lua)
{
    return fade_to(lua, 0);
}

static int command_is_hidden(lua_State *lua)
{
    lua_pushboolean(lua, hidden_now(&game_of(lua)->screen->fade) == FULLY_HIDDEN);
    return 1;
}

static int command_tint(lua_State *lua)
{
    static const char *const keys[] = {"easing", "wait", nullptr};
    Screen *screen = game_of(lua)->screen;
    fields_check(lua, 6, keys);
    Tint tint = {.tween = tween_check(lua, 5, 0)};
    tint_now(&screen->tint, tint.from);
    for (int i = 0; i < TONES; i++) {
        tint.to[i] = args_int_or(lua, i + 1, TONE_RANGE, 0, MAX_TONE);
    }
    bool waits = tween_check_wait(lua, 6, false);
    screen->tint = tint;
    return tween_wait(lua, tint.tween, waits);
}

static int command_brightness(lua_State *lua)
{
    Screen *screen = game_of(lua)->screen;
    int percent = args_int(lua, 1, 0, MAX_TONE);
    Tint tint = {.tween = tween_check(lua, 2, 0), .to = {percent, percent, percent, TONE_RANGE}};
    tint_now(&screen->brightness, tint.from);
    screen->brightness = tint;
    return 0;
}

static int command_flash(lua_State *lua)
{
    static const char *const keys[] = {"strength", "loop", "easing", "wait", nullptr};
    fields_check(lua, 3, keys);
    Flash flash = {.color = args_int_or(lua, 1, WHITE, 0, WHITE)};
    flash.tween = tween_check(lua, 2, FLASH_FRAMES);
    flash.strength = field_int(lua, 3, "strength", PERCENT, 0, PERCENT);
    flash.loops = field_bool(lua, 3, "loop", false);
    bool waits = tween_check_wait(lua, 3, false);
    game_of(lua)->screen->flash = flash;
    return tween_wait(lua, flash.tween, waits);
}

static int command_shake(lua_State *lua)
{
    static const char *const keys[] = {"speed", "axis", "loop", "wait", nullptr};
    fields_check(lua, 3, keys);
    Shake shake = {.strength = args_int(lua, 1, 0, MAX_SHAKE)};
    shake.tween = tween_check(lua, 2, SHAKE_FRAMES);
    shake.speed = field_int(lua, 3, "speed", USUAL_SHAKE_SPEED, 1, MAX_SHAKE);
    shake.axis = (Axis)field_choice(lua, 3, "axis", AXIS_X, axis_names);
    shake.loops = field_bool(lua, 3, "loop", false);
    bool waits = tween_check_wait(lua, 3, false);
    game_of(lua)->screen->shake = shake;
    return tween_wait(lua, shake.tween, waits);
}

static int command_weather(lua_State *lua)
{
    WeatherKind kind = (WeatherKind)args_choice(lua, 1, weather_names);
    game_of(lua)->screen->weather = (Weather){kind, args_int_or(lua, 2, 2, 1, STRONGEST_WEATHER)};
    return 0;
}

static void open_screen(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"fade_out", command_fade_out},
                                        {"fade_in", command_fade_in},
                                        {"is_hidden", command_is_hidden},
                                        {"tint", command_tint},
                                        {"flash", command_flash},
                                        {"shake", command_shake},
                                        {"weather", command_weather},
                                        {"brightness", command_brightness},
                                        {nullptr, nullptr}};
    game->screen = arena_new(game->arena, sizeof(Screen));
    args_register(game->lua, "screen", commands);
}

static void reset_screen(Game *game)
{
    *game->screen = (Screen){.tint.to = {TONE_RANGE, TONE_RANGE, TONE_RANGE, TONE_RANGE},
                             .shake.speed = USUAL_SHAKE_SPEED,
                             .weather.strength = 1};
    game->screen->brightness = game->screen->tint;
    game->shake = (Point){};
}

static void end_flash(Game *game)
{
    game->screen->flash = (Flash){};
}

/* The script that would have brought the screen back is gone. */
static void end_fade(Game *game)
{
    game->screen->fade = (Fade){};
}

/* Two parabolas stand in for a sine, since the simulation keeps to integers. */
static int swing(int amplitude, int phase)
{
    enum { HALF = SHAKE_TURN / 2, PEAK = HALF * HALF / 4 };
    int along = phase % HALF;
    int size = (amplitude * along * (HALF - along) + PEAK / 2) / PEAK;
    return phase % SHAKE_TURN < HALF ? size : -size;
}

static Point shake_offset(const Shake *shake)
{
    if (!shake->strength || tween_has_ended(shake->tween)) {
        return (Point){};
    }
    int amplitude = 1 + 2 * shake->strength;
    int phase = shake->tween.elapsed * (shake->speed + 2);
    /* At the same pace the two axes would make a straight line. */
    int phase_y = shake->axis == AXIS_BOTH ? phase * 3 / 2 : phase;
    return (Point){shake->axis == AXIS_Y ? 0 : swing(amplitude, phase),
                   shake->axis == AXIS_X ? 0 : swing(amplitude, phase_y)};
}

static void tick_screen(Game *game)
{
    Screen *screen = game->screen;
    tween_advance(&screen->fade.tween, game);
    tween_advance(&screen->tint.tween, game);
    tween_advance(&screen->brightness.tween, game);
    tween_advance(&screen->flash.tween, game);
    tween_advance(&screen->shake.tween, game);
    if (screen->flash.loops && tween_has_ended(screen->flash.tween)) {
        screen->flash.tween.elapsed = 0;
    }
    if (screen->shake.loops) {
        screen->shake.tween.frames = MAX_TWEEN_FRAMES;
        screen->shake.tween.elapsed %= 2 * SHAKE_TURN;
    }
    game->shake = shake_offset(&screen->shake);
}

static void paint_tint(Scene *scene, const void *tint)
{
    int percents[TONES];
    tint_now(tint, percents);
    canvas_tone(&scene->canvas, tone_from_percents(percents));
}

static void paint_flash(Scene *scene, const void *context)
{
    const Flash *flash = context;
    int alpha = tween_value(flash->tween, flash->strength * 255 / PERCENT, 0);
    canvas_fill(&scene->canvas, canvas_box(&scene->canvas),
                (uint32_t)alpha << 24 | (uint32_t)flash->color);
}

static void paint_fade(Scene *scene, const void *context)
{
    const Game *game = context;
    const Fade *fade = &game->screen->fade;
    Point hero = game->world.hero.centre;
    Point focus = {hero.x / SUBPIXELS - scene->camera.x, hero.y / SUBPIXELS - scene->camera.y};
    transition_paint(&scene->canvas,
                     &(Transition){fade->style, hidden_now(fade), fade->color, focus});
}

static void draw_screen(const Game *game, Scene *scene)
{
    const Screen *screen = game->screen;
    weather_add(scene, &screen->weather);
    scene_add_pass(scene, (Depth){.layer = LAYER_TINT}, paint_tint, &screen->tint);
    scene_add_pass(scene, (Depth){.layer = LAYER_TINT}, paint_tint, &screen->brightness);
    scene_add_pass(scene, (Depth){.layer = LAYER_FLASH}, paint_flash, &screen->flash);
    int hidden = hidden_now(&screen->fade);
    if (hidden == FULLY_HIDDEN) {
        scene_add_cover(scene, (Depth){.layer = LAYER_FADE}, paint_fade, game);
    } else if (hidden) {
        scene_add_pass(scene, (Depth){.layer = LAYER_FADE}, paint_fade, game);
    }
}

const Feature screen_feature = {.name = "screen",
                                .open = open_screen,
                                .reset = reset_screen,
                                .leave_map = end_flash,
                                .script_failed = end_fade,
                                .tick_always = tick_screen,
                                .draw = draw_screen,
                                .save = screen_save,
                                .load_on_map = screen_load};
