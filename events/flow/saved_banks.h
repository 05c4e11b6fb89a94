/* Variables and switches in a save. One that has a name is known by it, so it may be renumbered. */
#ifndef RMRUN_EVENTS_FLOW_SAVED_BANKS_H
#define RMRUN_EVENTS_FLOW_SAVED_BANKS_H
#include "events/game.h"

void saved_bank_write(Game *game, const Bank *bank, cJSON *saved);
void saved_bank_read(Game *game, Bank *bank, Json saved);
/* For what refers to one of them, or with 0 to none. The caller owns the result. */
cJSON *saved_bank_write_id(const Bank *bank, int id);
int saved_bank_read_id(const Bank *bank, Json saved);

#endif
