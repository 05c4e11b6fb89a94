/* Reads Lua's values without running a script or making an object, either of which could change
 * how the game plays on. That also makes it safe in the middle of a frame. */
#ifndef RMRUN_EVENTS_INSPECT_VALUES_H
#define RMRUN_EVENTS_INSPECT_VALUES_H
#include "events/game.h"

/* Whose locals can be seen: a call's, or none if `task` is null. */
typedef struct Scope {
    const Task *task;
    int level;
} Scope;

/* Enough for any function here. */
enum { INSPECTION_STACK = 32 };

/* The value is on top of `lua`, and stays there. */
typedef void ValueVisit(lua_State *lua, const char *name, void *context);
/* Its locals, innermost last, then those outside it that it uses. */
void values_visit_scope(Scope scope, ValueVisit *visit, void *context);
/* The fields of the table at `index` whose keys are texts. */
void values_visit_fields(lua_State *lua, int index, ValueVisit *visit, void *context);

/* Texts are quoted, and tables opened to `depth`, which is at most 3. */
Path values_show(lua_State *lua, int index, int depth);
/* "12", or "true" for a switch. */
Path values_show_slot(bool is_switch, int32_t value);
/* "the hero", or "event 3 sign". */
Path values_name_actor(const Actor *actor);
void values_sort(PathList *texts);

#endif
