/* Pictures in a save, where images go by name. */
#ifndef RMRUN_EVENTS_SCREEN_PICTURE_SAVES_H
#define RMRUN_EVENTS_SCREEN_PICTURE_SAVES_H
#include "events/game.h"

void pictures_save(Game *game, cJSON *saved);
void pictures_load(Game *game, Json saved);

#endif
