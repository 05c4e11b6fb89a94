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
    NULL,
};
