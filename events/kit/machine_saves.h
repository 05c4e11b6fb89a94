/* What a save keeps of an event's machine. A loaded one goes on in the state of the same name, and
 * does not run `enter` again, so what that made is neither made twice nor missing. */
#ifndef RMRUN_EVENTS_KIT_MACHINE_SAVES_H
#define RMRUN_EVENTS_KIT_MACHINE_SAVES_H
#include "events/kit/machine.h"

/* False if it has none, if a script of its own has failed, or if its `data` is not plain data. */
bool machine_can_be_saved(Game *game, const Event *event);
/* Null if there is nothing to keep. The caller keeps its attachment's holder. */
cJSON *machine_save(Game *game, const Event *event);
/* `holder` may be null. A machine or a state that the game no longer has starts afresh. */
void machine_load(Game *game, Event *event, Json saved, const Actor *holder);

#endif
