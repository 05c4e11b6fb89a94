#include "events/map_events/event_list.h"

#include <string.h>

#include "events/map_events/map_events.h"

/* Where the event `id` is, or belongs. */
static int place_of(const EventList *list, int id)
{
    int low = 0;
    int high = list->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (list->events[middle]->actor.id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Event *event_list_find(const EventList *list, int id)
{
    int place = place_of(list, id);
    return place < list->count && list->events[place]->actor.id == id ? list->events[place]
                                                                      : nullptr;
}

void event_list_set(EventList *list, Arena *arena, Event *event, bool listed)
{
    int place = place_of(list, event->actor.id);
    if (listed == (place < list->count && list->events[place] == event)) {
        return;
    }
    if (listed) {
        list->events =
            arena_reserve(arena, list->events, &list->capacity, list->count + 1, sizeof(Event *));
        memmove(list->events + place + 1, list->events + place,
                (size_t)(list->count++ - place) * sizeof(Event *));
        list->events[place] = event;
    } else {
        memmove(list->events + place, list->events + place + 1,
                (size_t)(--list->count - place) * sizeof(Event *));
    }
    if (place < list->cursor) {
        list->cursor += listed ? 1 : -1;
    }
}
