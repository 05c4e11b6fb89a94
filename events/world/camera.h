/* What the camera's commands and its share of a save have in common. */
#ifndef RMRUN_EVENTS_WORLD_CAMERA_H
#define RMRUN_EVENTS_WORLD_CAMERA_H
#include "events/game.h"
#include "maps/camera.h"

typedef struct Camera {
    View view;
    Actor *target;
    bool in_pause; /* Its glide began inside pause(), and so goes on there. */
} Camera;

/* The view that the map and the project ask for. */
View camera_starting_view(const Game *game, Error *error);
void camera_jump_to_target(Game *game);

void camera_save(Game *game, cJSON *saved);
void camera_load(Game *game, Json saved);

#endif
