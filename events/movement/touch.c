#include "events/feature.h"

const Feature touch_feature = {.name = "touch"};
