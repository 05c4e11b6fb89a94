#include "events/feature.h"

const Feature machines_feature = {.name = "machines"};
