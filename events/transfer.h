/* Takes the hero to another place: `before_transfer`, the change of map, then `after_transfer`. */
#ifndef RMRUN_EVENTS_TRANSFER_H
#define RMRUN_EVENTS_TRANSFER_H
#include "events/game.h"

typedef struct Destination {
    const Map *map;
    Point centre;        /* Subpixels. */
    Direction direction; /* 0 leaves it as it is. */
} Destination;

/* The middle of a tile of the map `name`. Fails if there is no such map or tile. */
bool transfer_find(Library *library, const char *name, Point tile, Destination *destination,
                   Error *error);
/* Takes effect at the end of the frame, once no message is open. A later request wins. */
void transfer_request(Game *game, Destination destination);
/* From the request until `after_transfer` has ended. */
bool transfer_is_pending(const Game *game);
/* The running script of `before_transfer` or `after_transfer`; it may not have begun. */
Task *transfer_task(const Game *game);

/* For game_start: aims at the project's start; gives the aim, which a load may change; and, once
 * the map is entered, runs its entry scripts. */
bool transfer_aim_at_start(Game *game, Error *error);
Destination *transfer_destination(const Game *game);
void transfer_settle(Game *game);

#endif
