/* Shows what the world is made of: walls, boxes, hit areas and zones. */
#ifndef RMRUN_RUNTIME_TOOLS_OVERLAY_H
#define RMRUN_RUNTIME_TOOLS_OVERLAY_H
#include "runtime/tools/workbench.h"

void overlay_draw_world(Workbench *bench);
/* The hero's place, his zone and the budget. Cuts what it takes off `room`. */
void overlay_draw_figures(Workbench *bench, Box *room);
void overlay_mark_actor(Workbench *bench, const Actor *actor);
/* Describes the actor in a panel that it cuts off `room`. True if that was clicked. */
bool overlay_draw_actor(Workbench *bench, Actor *actor, Box *room);
/* Null if there is none under the mouse. */
Actor *overlay_pick(const Workbench *bench);

#endif
