/* Turns pictures into sprites. */
#ifndef RMRUN_EVENTS_SCREEN_PICTURE_VIEW_H
#define RMRUN_EVENTS_SCREEN_PICTURE_VIEW_H
#include "events/game.h"

void pictures_draw(const Game *game, Scene *scene);

#endif
