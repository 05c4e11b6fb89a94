#include "events/feature.h"

const Feature tiles_feature = {.name = "tiles"};
