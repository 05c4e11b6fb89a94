/* The events of the current map. An idle one is in no list that a frame goes through. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_MAP_EVENTS_H
#define RMRUN_EVENTS_MAP_EVENTS_MAP_EVENTS_H
#include "events/map_events/event_list.h"
#include "events/map_events/event_names.h"
#include "events/map_events/event_pages.h"
#include "events/map_events/event_scripts.h"

/* One event's interest in one variable or switch. */
typedef struct Watch {
    Event *event;
    const Test *test;
    struct Watch *next, *previous;
} Watch;

/* Whether saves keep a spawned event. */
typedef enum Keeping { KEEP_NEVER, KEEP_WITH_MACHINE, KEEP_ALWAYS } Keeping;

struct Event {
    Actor actor; /* First, so that an Actor which is not the hero is also an Event. */
    Mover mover;
    const Page *page; /* The active one; never null, but it may be missing. */
    int page_number;
    /* In the registry; 0 until they are needed. */
    int handle, state;
    int spawn_fields; /* Page 1's, as given to `spawn`. */
    Origin origin;
    const MapEvent *source;    /* The map's, or its own if it was spawned. */
    const EventScript *script; /* Null if it has none. */
    Page *own_first_page;      /* Page 1 with the map's fields, if the map sets any. */
    Watch *watches;
    int watch_count;
    int jobs;          /* Its scripts in the foreground's queue. */
    int autorun_frame; /* When it last started by itself. */
    bool broken;       /* A script of its own failed; none runs until the files are loaded again. */
    bool erased;       /* It has no page, and is freed at the end of the frame. */
    bool spawned;
    Keeping keeping;       /* If it was spawned. */
    int maker;             /* The id of the event whose machine spawned it, or 0. */
    Direction turned_from; /* Where it faced before the hero spoke to it; else 0. */
    Event *next_namesake, *previous_namesake; /* A ring, once names are indexed. */
    Task *task;                               /* Null until it has had a parallel page. */
    struct Machine *machine; /* Null until it has had one. The machines' feature frees it. */
};

enum { REMEMBERED_QUESTIONS = 32 };

typedef struct MapEvents {
    EventList all, parallel, autorun, erased;
    int last_id;
    bool entering; /* The `on_enter` scripts are running. */
    bool resumed;  /* The map is as a save or a reload had it, and was not walked into. */
    bool bound;    /* The scripts have finished loading. */
    int names;     /* A table in the registry, made by the first search for a name; else 0. */
    struct Flash *flashes;
    int flash_count, flash_capacity;
    EventScript *scripts; /* The newest. */
    int page_total;       /* In all of them. */
    struct Watches {
        Watch **by_id;
        int capacity;
    } variable_watches, switch_watches;
    int longest_picture; /* Pixels. */
    /* The tiles that scripts were asked, or asked, about in `question_frame`. */
    Point questions[REMEMBERED_QUESTIONS];
    int question_count, question_frame;
} MapEvents;

static inline Event *event_of(Actor *actor)
{
    return actor->id == HERO_ID ? nullptr : (Event *)actor;
}

/* Borrows `source`. The caller binds its script. */
Event *event_add(Game *game, const MapEvent *source);
/* Queues the active page on the foreground. False if it has no script, or is queued already. */
bool event_start(Game *game, Event *event);
/* Takes it off the map at once. It is freed, after `event_removed`, when no script can hold it. */
void event_erase(Game *game, Event *event);
/* Null if the map has none such, or it is erased. */
Event *event_by_id(const Game *game, int id);

void map_events_run_entry_scripts(Game *game);
void map_events_run_parallel(Game *game);
/* For the foreground: queues the first autorun event that has not run in this frame, if any. */
bool map_events_queue_autorun(Game *game);
void map_events_end_job(Game *game, Event *event, bool failed);

#endif
