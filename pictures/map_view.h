/* Shows the part of a map that the camera sees, at a cost that follows the screen's size. */
#ifndef RMRUN_PICTURES_MAP_VIEW_H
#define RMRUN_PICTURES_MAP_VIEW_H
#include "maps/world.h"
#include "pictures/scene.h"

/* As in play: under, among and over the actors. `world` must last until scene_paint. */
void map_view_add(Scene *scene, const World *world);
/* As in an editor: layer upon layer, with no backdrop and no parallax. */
void map_view_add_flat(Scene *scene, const World *world);
/* How the cell value `value` looks in this frame, unscaled and not yet placed. */
Sprite map_view_sprite(const Scene *scene, const World *world, uint32_t value);

#endif
