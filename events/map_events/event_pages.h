/* Gives an event its script, and keeps the right page active as variables and switches change. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_PAGES_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_PAGES_H
#include "events/map_events/event_scripts.h"

/* What the active page says; a script may have said otherwise since. */
bool event_page_is_solid(const Event *event);
/* Page `number`, which may be missing. */
const Page *event_page(const Event *event, int number);

/* Makes the right page active. */
void event_refresh(Game *game, Event *event);

/* Called when a value with WATCHER_PAGES has changed. */
void map_events_notice(Game *game, const Bank *bank, int id);

/* Page 1 of `script`, which may be null, under the table of fields at `index`. May raise. */
Page *event_read_first_page(lua_State *lua, const EventScript *script, int index);
void event_bind_script(Game *game, Event *event);
void event_unbind_script(Game *game, Event *event);

#endif
