/* Where the screen looks. It works in whole pixels from the same rounding as sprites, so whoever it
 * follows stays on one pixel of the screen. */
#ifndef RMRUN_MAPS_CAMERA_H
#define RMRUN_MAPS_CAMERA_H
#include "maps/map.h"

typedef enum CameraMode { CAMERA_FOLLOW, CAMERA_ROOMS, CAMERA_FIXED } CameraMode;
/* By mode; ends with null. */
extern const char *const camera_mode_names[];

enum { LIMIT_GLIDE_FRAMES = 1'000'000, CAMERA_REACH = LIMIT_MAP_SIDE * LIMIT_TILE_SIDE };

/* All in pixels. */
typedef struct View {
    Point screen, extent; /* The sizes of the screen and of the map. */
    CameraMode mode;
    Point focus; /* What is followed. */
    Point fixed; /* The screen's top left in CAMERA_FIXED. */
    Point room_size;
    int slide_frames;
    Point pan;
    /* A glide is a distance from where the camera should be, which shrinks to nothing. */
    Point lag;
    int glide_frames, frames_left;
    bool sliding; /* The glide is from one room to the next. */
} View;

/* The camera that a map's properties ask for; `mode` is for a map that names none. */
View camera_for_map(const Map *map, Point screen, CameraMode mode, Error *error);

/* The map pixel at the screen's top left: now, and once any glide is over. */
Point camera_position(const View *camera);
Point camera_goal(const View *camera);

/* Starts a slide if `focus` is in another room. */
void camera_track(View *camera, Point focus);
/* Goes from `position` to the goal in that many frames; 0 is at once. */
void camera_glide(View *camera, Point position, int frames);
/* Sets the pan that brings the goal to `position`, or as near as the map's edges allow. */
void camera_pan_to(View *camera, Point position);
/* Once a frame. */
void camera_advance(View *camera);

#endif
