#include "events/feature.h"

const Feature text_feature = {.name = "text"};
