#include "events/feature.h"

const Feature *const features[] = {
    &variables_feature,
    &input_feature,
    &actors_feature,
    &hero_feature,
    /* Lifts carry the hero before the main loop shows him. */
    &height_feature,
    &machines_feature,
    /* Parallel scripts, then what moves by itself, then what it has run into. */
    &commons_feature,
    &map_events_feature,
    &movement_feature,
    &hits_feature,
    &touch_feature,
    &zones_feature,
    &tiles_feature,
    /* What is seen and heard. */
    &camera_feature,
    &text_feature,
    &messages_feature,
    &timers_feature,
    &screen_feature,
    &pictures_feature,
    &audio_feature,
    /* The foreground, and what it has asked for. */
    &foreground_feature,
    &transfer_feature,
    &saves_feature,
    &flow_feature,
    nullptr,
};

void features_load_on_map(Game *game, Json saved, bool (*takes_part)(const Feature *feature))
{
    for (int pass = 0; pass < 2; pass++) {
        for (const Feature *const *feature = features; *feature; feature++) {
            void (*load)(Game *, Json) = pass ? (*feature)->load_on_map : (*feature)->load_terrain;
            if (load && (!takes_part || takes_part(*feature))) {
                load(game, json_get(saved, (*feature)->name));
            }
        }
    }
}
