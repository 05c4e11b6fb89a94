/* How scripts hold the hero and events: `hero`, `self`, and the fields and methods that they share.
 * Other features add their own. A handle outlives its event, and using it then is an error. */
#ifndef RMRUN_EVENTS_ACTORS_H
#define RMRUN_EVENTS_ACTORS_H
#include "events/game.h"

typedef struct ActorField {
    const char *name;
    void (*push)(lua_State *lua, Actor *actor);
    /* The new value is at `index`. NULL if the field is read-only. */
    void (*set)(lua_State *lua, Actor *actor, int index);
} ActorField;

/* `fields` is static, and ends with a NULL name. Methods go in the global table `Actor`. */
void actors_add_fields(lua_State *lua, const ActorField *fields);

/* `handle` is where the actor's owner keeps the handle's reference; at first 0. */
void actors_push_handle(lua_State *lua, Actor *actor, int *handle);
void actors_drop_handle(lua_State *lua, int *handle);
/* The hero, or an event. */
void actors_push(lua_State *lua, Actor *actor);
/* Raises unless the value is a handle whose actor is still there. */
Actor *actors_check(lua_State *lua, int index);

/* Moves any actor, through walls; the hero's variables follow. */
void actors_move_to(Game *game, Actor *actor, Point centre);
void actors_turn(Game *game, Actor *actor, Direction direction);

/* "down" or 1, and so on. */
Direction actors_check_direction(lua_State *lua, int index);
/* Loads the named picture for an actor, and returns its image. */
int actors_check_picture(lua_State *lua, int index);

#endif
