/* What `event(name, pages)` and `on_enter(f)` define, by map and name. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_SCRIPTS_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_SCRIPTS_H
#include "events/page.h"

enum { PAGE_INTERACT = 1, PAGE_WALL = 2, MAX_PAGES = 100, MAX_PAGES_IN_ALL = 300'000 };

typedef struct EventScript {
    Page *pages; /* Page n is at n - 1. */
    int page_count;
    const char *place;
    struct EventScript *older;
} EventScript;

void event_scripts_open(Game *game);
/* Frees every script. */
void event_scripts_forget(Game *game);
/* Looks in the map's own events file, then in scripts/. Null if neither has it. */
const EventScript *event_scripts_find(Game *game, const char *map, const char *name);
/* `script` may be null. A page that is not there is `missing_page`. */
const Page *event_script_page(const EventScript *script, int number);
/* Runs what `on_enter` was given for every map, then for this one. */
void event_scripts_enter(Game *game, const char *map);

#endif
