#include "events/feature.h"

const Feature height_feature = {.name = "height"};
