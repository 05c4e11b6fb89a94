#include "events/feature.h"

const Feature zones_feature = {.name = "zones"};
