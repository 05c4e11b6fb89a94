#include "events/feature.h"

const Feature hits_feature = {.name = "hits"};
