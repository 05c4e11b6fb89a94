#include "events/feature.h"

const Feature movement_feature = {.name = "movement"};
