/* How scripts hold the hero and events: `hero`, `self`, and the fields and methods that they share.
 * Other features add their own. A handle outlives its event, and using it then is an error,
 * except for `exists`, `state` and `properties`. */
#ifndef RMRUN_EVENTS_ACTORS_H
#define RMRUN_EVENTS_ACTORS_H
#include "events/game.h"

typedef struct ActorField {
    const char *name;
    void (*push)(lua_State *lua, Actor *actor);
    /* The new value is at `index`. Null if the field is read-only. */
    void (*set)(lua_State *lua, Actor *actor, int index);
} ActorField;

/* `fields` is static, and ends with a null name. Methods go in the global table `Actor`. */
void actors_add_fields(lua_State *lua, const ActorField *fields);

/* The hero, an event, or nil for null. */
void actors_push(lua_State *lua, Actor *actor);
/* Tells the handle, if the event has one, that the event is gone. */
void actors_drop_handle(lua_State *lua, Event *event);
/* Raises unless the value is a handle whose actor is still there. */
Actor *actors_check(lua_State *lua, int index);
/* The same, but null if the actor is gone. */
Actor *actors_peek(lua_State *lua, int index);
/* Null if it is not on the map. */
Actor *actors_by_id(Game *game, int id);

/* Raises unless each key of the table at `index` is a field that can be set, and its picture loads.
 */
void actors_check_fields(lua_State *lua, int index, const char *what);
/* Sets the fields in the table at `fields` on the handle at `index`, in the order of `pairs`. */
void actors_set_fields(lua_State *lua, int index, int fields);
/* Pushes the actor's lasting table of properties. */
void actors_push_properties(lua_State *lua, Actor *actor);
/* Pops the table. */
void actors_set_properties(lua_State *lua, Actor *actor);

/* Moves any actor, through walls; the hero's variables follow. */
void actors_move_to(Game *game, Actor *actor, Point centre);
/* Like a move, this leaves an erased event off the map. */
void actors_set_box(Game *game, Actor *actor, Point half);
void actors_set_solid(Game *game, Actor *actor, bool solid);
void actors_turn(Game *game, Actor *actor, Direction direction);

/* A position, from the arguments at `*index`, which it moves past: two numbers of tiles, or one
 * handle or table whose `x` and `y` are subpixels. */
Point actors_check_place(lua_State *lua, int *index);
/* "down" or 1, and so on. */
Direction actors_check_direction(lua_State *lua, int index);
/* Loads the named picture for an actor, and returns its image. */
int actors_check_picture(lua_State *lua, int index);

#endif
