#include "events/feature.h"

const Feature timers_feature = {.name = "timers"};
