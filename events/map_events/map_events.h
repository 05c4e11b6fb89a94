/* The events of the current map. An idle one is in no list that a frame goes through. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_MAP_EVENTS_H
#define RMRUN_EVENTS_MAP_EVENTS_MAP_EVENTS_H
#include "events/map_events/event_list.h"
#include "events/map_events/event_scripts.h"

/* One event's interest in one variable or switch. */
typedef struct Watch {
    Event *event;
    struct Watch *next;
} Watch;

struct Event {
    Actor actor;      /* First, so that an Actor which is not the hero is also an Event. */
    const Page *page; /* The active one; never NULL, but it may be missing. */
    int page_number;
    int handle;
    Origin origin;
    const MapEvent *source;
    const EventScript *script; /* NULL if it has none. */
    Page *own_first_page;      /* Page 1 with the map's fields, if the map sets any. */
    Watch *watches;
    int watch_count;
    int jobs;          /* Its scripts in the foreground's queue. */
    int autorun_frame; /* When it last started by itself. */
    bool broken;       /* A script of its own failed; none runs until the files are loaded again. */
    Task *task;        /* NULL until it has had a parallel page. */
    /* Each of these belongs to one feature, which frees it when the event is removed. */
    struct Mover *mover;
    struct Body *body;
    struct Machine *machine;
};

enum { REMEMBERED_QUESTIONS = 32 };

typedef struct MapEvents {
    EventList all, parallel, autorun;
    EventScript *scripts; /* The newest. */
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
    return actor->id == HERO_ID ? NULL : (Event *)actor;
}

/* Page `number`, which may be missing. */
const Page *event_page(const Event *event, int number);
/* Queues the active page on the foreground. False if it has no script, or is queued already. */
bool event_start(Game *game, Event *event);

/* Called when a value with WATCHER_PAGES has changed. */
void map_events_notice(Game *game, const Bank *bank, int id);
void map_events_run_entry_scripts(Game *game);
void map_events_run_parallel(Game *game);
/* For the foreground: queues the first autorun event that has not run in this frame, if any. */
bool map_events_queue_autorun(Game *game);
void map_events_end_job(Game *game, Event *event, bool failed);

/* The parts of the feature that have files of their own. */
void event_bind_script(Game *game, Event *event);
void event_unbind_script(Game *game, Event *event);
void event_pages_forget_watches(Game *game);
void wall_queries_open(Game *game);
void event_commands_open(Game *game);

#endif
