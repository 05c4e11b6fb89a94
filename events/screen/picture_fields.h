/* The names and ranges of a picture's fields, which options and saves share. */
#ifndef RMRUN_EVENTS_SCREEN_PICTURE_FIELDS_H
#define RMRUN_EVENTS_SCREEN_PICTURE_FIELDS_H
#include "events/screen/picture.h"

extern const int picture_defaults[PICTURE_FIELDS];

/* Reads the options at `index`, if there are any, into `fields`. */
void picture_read_options(lua_State *lua, int index, PictureKind kind, int *fields);
/* The same for the first MOVING_FIELDS. It lets `wait` and `easing` pass. */
void picture_read_move_options(lua_State *lua, int index, int *fields);
void picture_push_fields(lua_State *lua, const int *fields);
/* These two take the first `count` fields, and leave out those that have their default. */
void picture_save_fields(const int *fields, int count, cJSON *saved);
void picture_load_fields(int *fields, int count, Json saved);

#endif
