/* Finds, once a frame, which areas strike which, and tells both sides. */
#ifndef RMRUN_EVENTS_KIT_HITS_H
#define RMRUN_EVENTS_KIT_HITS_H
#include "events/kit/machine.h"

enum { MAX_CONTACTS = 65536, MAX_AREA_CONTACTS = 32 };

/* One side of a contact, as it was before either side heard of any. */
typedef struct Party {
    Machine *machine;
    int id, z, weight;
    Point centre, speed;
} Party;

typedef struct Contact {
    Party striker, target;
    HitFlags flags;
} Contact;

typedef struct Contacts {
    Contact *items; /* By the striker's id, then the target's. */
    int count, capacity;
} Contacts;

typedef struct Hits {
    FlagNames flags;
    Contacts now, before;
    /* Over all the states that events have been in on this map. */
    HitFlags taken;
    int overhang;
} Hits;

/* Widens the search for what the machine's new state can be struck by. */
void hits_expect(Game *game, const Machine *machine);
/* Whether the area counts in the frame that the machine is showing. For an overlay: draw
 * hit_area_box of each such area of machine_of(game, actor)->state, and that state's `name`. */
bool hits_area_is_live(const Machine *machine, const HitArea *area);

#endif
