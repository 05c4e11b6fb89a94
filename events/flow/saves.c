#include "events/feature.h"

const Feature saves_feature = {.name = "saves"};
