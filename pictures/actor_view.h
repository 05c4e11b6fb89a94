/* Shows the actors that the camera sees, each standing on the bottom of its tile. */
#ifndef RMRUN_PICTURES_ACTOR_VIEW_H
#define RMRUN_PICTURES_ACTOR_VIEW_H
#include "maps/world.h"
#include "pictures/scene.h"
#include "pictures/sheet.h"

/* `margin` is the longest side of any actor's picture, in pixels. */
void actor_view_add(Scene *scene, const World *world, const Sheets *sheets, int margin);
Layer actor_view_layer(Level level);

#endif
