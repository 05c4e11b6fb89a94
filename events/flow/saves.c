#include "events/feature.h"
#include "events/flow/store.h"

const Feature saves_feature = {
    .name = "saves", .forget_player = store_release, .release = store_release};
