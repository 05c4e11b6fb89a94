/* Starts a touch page once for each contact between its event and the hero.
 *
 * A contact begins when their boxes overlap, or one is stopped by the other, and lasts until there
 * is a gap between them. Brushing past, flush, is no contact. */
#ifndef RMRUN_EVENTS_MOVEMENT_TOUCH_H
#define RMRUN_EVENTS_MOVEMENT_TOUCH_H
#include "events/game.h"
#include "maps/walls.h"

/* One move of an actor's centre. */
typedef struct Trail {
    Point from, to;
    Point push; /* On each axis, the way in which it was stopped, or 0. */
} Trail;

static inline Trail touch_trail(Point from, Point move, Correction result)
{
    return (Trail){from,
                   result.centre,
                   {result.blocked_x * sign_int(move.x), result.blocked_y * sign_int(move.y)}};
}

/* The hero, or an event with a touch page, has made this move. */
void touch_note_move(Game *game, Actor *actor, Trail trail);
/* A script worked out this move for the hero. It counts if he is at its end later in the frame. */
void touch_expect_move(Game *game, Trail trail);

#endif
