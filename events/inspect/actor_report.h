/* Describes the hero or an event to the author, under the rules of values.h. */
#ifndef RMRUN_EVENTS_INSPECT_ACTOR_REPORT_H
#define RMRUN_EVENTS_INSPECT_ACTOR_REPORT_H
#include "events/game.h"

/* Adds lines of "what: value": its page, place, machine, state and properties. */
void actor_report(Game *game, Actor *actor, PathList *lines);
/* Pushes one of the few fields that can be read without side effects, or returns false. */
bool actor_report_push_field(lua_State *lua, Actor *actor, const char *name);
/* The map's event of that name or id, or null. */
Actor *actor_report_find(const Game *game, const char *name);
void actor_report_offer_names(const Game *game, PathList *names);
/* Empty for the hero, and for an event that has none. */
const char *actor_report_name(const Actor *actor);
/* The tiles that scripts were asked, or asked, about in this frame. Returns their number. */
int actor_report_questions(const Game *game, const Point **tiles);

#endif
