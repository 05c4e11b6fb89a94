#include "events/feature.h"

const Feature *const features[] = {
    &variables_feature,  &input_feature,    &actors_feature, &hero_feature,     &commons_feature,
    &map_events_feature, &movement_feature, &height_feature, &machines_feature, &hits_feature,
    &touch_feature,      &zones_feature,    &tiles_feature,  &camera_feature,   &text_feature,
    &messages_feature,   &timers_feature,   &screen_feature, &pictures_feature, &audio_feature,
    &foreground_feature, &transfer_feature, &saves_feature,  &flow_feature,     NULL,
};
