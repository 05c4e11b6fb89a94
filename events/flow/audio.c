#include "events/feature.h"

const Feature audio_feature = {.name = "audio"};
