/* Shows the part of a map that the camera sees. */
#ifndef RMRUN_PICTURES_MAP_VIEW_H
#define RMRUN_PICTURES_MAP_VIEW_H
#include "maps/world.h"
#include "pictures/scene.h"

void map_view_add(Scene *scene, const World *world);

#endif
