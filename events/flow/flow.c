#include "events/feature.h"

const Feature flow_feature = {.name = "flow"};
