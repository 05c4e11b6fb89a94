#include "events/feature.h"

const Feature messages_feature = {.name = "messages"};
