/* Some of the map's events, in order of id. Start with zeros. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_LIST_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_LIST_H
#include "base/arena.h"
#include "maps/actor.h"

typedef struct Event Event;

typedef struct EventList {
    Event **events;
    int count, capacity;
    int cursor; /* Of the loop in progress; adding and removing keep it right. */
} EventList;

/* Adds or removes the event, unless that is how things are. */
void event_list_set(EventList *list, Arena *arena, Event *event, bool listed);
/* Null if it is not listed. */
Event *event_list_find(const EventList *list, int id);

/* For `for (Event *e = event_list_first(list); e; e = event_list_next(list))`, whose body may
 * change the list but not loop over it again. */
static inline Event *event_list_next(EventList *list)
{
    return list->cursor < list->count ? list->events[list->cursor++] : nullptr;
}

static inline Event *event_list_first(EventList *list)
{
    list->cursor = 0;
    return event_list_next(list);
}

#endif
