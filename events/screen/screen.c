#include "events/feature.h"

const Feature screen_feature = {.name = "screen"};
