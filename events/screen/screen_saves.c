/* The screen's effects in a save. */
#include "events/screen/screen.h"

static const char *const tone_names[TONES] = {"red", "green", "blue", "saturation"};

static cJSON *add_effect(cJSON *saved, const char *name, Tween tween)
{
    cJSON *effect = cJSON_AddObjectToObject(saved, name);
    tween_save(tween, effect);
    return effect;
}

static void add_tint(cJSON *saved, const char *name, const Tint *tint)
{
    cJSON *to = add_effect(saved, name, tint->tween);
    cJSON *from = cJSON_AddObjectToObject(to, "from");
    for (int i = 0; i < TONES; i++) {
        cJSON_AddNumberToObject(from, tone_names[i], tint->from[i]);
        cJSON_AddNumberToObject(to, tone_names[i], tint->to[i]);
    }
}

/* A fade is left out: the script that would bring the screen back does not survive a load. */
void screen_save(Game *game, cJSON *saved)
{
    const Screen *screen = game->screen;
    add_tint(saved, "tint", &screen->tint);
    add_tint(saved, "brightness", &screen->brightness);
    cJSON *flash = add_effect(saved, "flash", screen->flash.tween);
    cJSON_AddNumberToObject(flash, "color", screen->flash.color);
    cJSON_AddNumberToObject(flash, "strength", screen->flash.strength);
    cJSON_AddBoolToObject(flash, "loop", screen->flash.loops);
    cJSON *shake = add_effect(saved, "shake", screen->shake.tween);
    cJSON_AddNumberToObject(shake, "strength", screen->shake.strength);
    cJSON_AddNumberToObject(shake, "speed", screen->shake.speed);
    cJSON_AddStringToObject(shake, "axis", axis_names[screen->shake.axis]);
    cJSON_AddBoolToObject(shake, "loop", screen->shake.loops);
    cJSON *weather = cJSON_AddObjectToObject(saved, "weather");
    cJSON_AddStringToObject(weather, "kind", weather_names[screen->weather.kind]);
    cJSON_AddNumberToObject(weather, "strength", screen->weather.strength);
}

static Tint load_tint(Json saved)
{
    Tint tint = {.tween = tween_load(saved)};
    for (int i = 0; i < TONES; i++) {
        Json from = json_get(json_get(saved, "from"), tone_names[i]);
        tint.from[i] = json_int_or(from, TONE_RANGE, 0, MAX_TONE);
        tint.to[i] = json_int_or(json_get(saved, tone_names[i]), TONE_RANGE, 0, MAX_TONE);
    }
    return tint;
}

void screen_load(Game *game, Json saved)
{
    Screen *screen = game->screen;
    screen->tint = load_tint(json_get(saved, "tint"));
    screen->brightness = load_tint(json_get(saved, "brightness"));
    Json flash = json_get(saved, "flash");
    screen->flash = (Flash){tween_load(flash), json_int_or(json_get(flash, "color"), 0, 0, WHITE),
                            json_int_or(json_get(flash, "strength"), 0, 0, PERCENT),
                            json_bool_or(json_get(flash, "loop"), false)};
    Json shake = json_get(saved, "shake");
    screen->shake =
        (Shake){tween_load(shake), json_int_or(json_get(shake, "strength"), 0, 0, MAX_SHAKE),
                json_int_or(json_get(shake, "speed"), 1, 1, MAX_SHAKE),
                (Axis)json_choice_or(json_get(shake, "axis"), AXIS_X, axis_names),
                json_bool_or(json_get(shake, "loop"), false)};
    Json weather = json_get(saved, "weather");
    screen->weather = (Weather){
        (WeatherKind)json_choice_or(json_get(weather, "kind"), WEATHER_NONE, weather_names),
        json_int_or(json_get(weather, "strength"), 1, 1, STRONGEST_WEATHER)};
}
