#include "events/kit/riders.h"

#include "events/kit/height.h"
#include "events/kit/machine.h"
#include "events/map_events/map_events.h"
#include "events/movement/movement.h"
#include "events/movement/step.h"
#include "events/screen/picture.h"

static bool collect_rider(Actor *actor, void *context)
{
    Riders *riders = context;
    const Actor *lift = riders->lift;
    bool rides =
        actor != lift && !actor->platform && actor->look.level != LEVEL_BELOW &&
        (actor->id == HERO_ID || machine_of(riders->game, actor)) &&
        (relief_is_side_view(&riders->game->world)
             ? actor_box(actor).bottom == actor_box(lift).top
             : actor->z == actor_top(lift) && height_footing(riders->game, actor).support == lift);
    if (rides) {
        riders->actors[riders->count++] = actor;
    }
    return riders->count == MAX_RIDERS;
}

static void carry_one(Game *game, Actor *rider, Point move, int rise)
{
    Point from = actor_pixel(rider);
    int from_lift = floor_div(rider->z, SUBPIXELS);
    step_push(game, rider, move, CORNERS_STOP);
    height_set(game, rider, rider->z + rise);
    if (rider->id == HERO_ID) {
        /* The main loop may have shown him already, or be stopped. */
        pictures_carry_hero(game, point_minus(actor_pixel(rider), from),
                            floor_div(rider->z, SUBPIXELS) - from_lift);
        game->movement->hero_carried = true;
    }
}

static void carry(Game *game, const Riders *riders, Point move, int rise)
{
    for (int i = 0; i < riders->count; i++) {
        Actor *rider = riders->actors[i];
        if (!event_of(rider) || !event_of(rider)->erased) {
            carry_one(game, rider, move, rise);
        }
    }
}

void riders_board(Game *game, const Actor *lift, Point move, Riders *riders)
{
    riders->game = game;
    riders->lift = lift;
    riders->count = 0;
    if (!riders_may_board(&game->world, lift)) {
        return;
    }
    Box above = actor_box(lift);
    above.top--;
    actor_grid_find(&game->world.actors, above, collect_rider, riders);
    /* A solid lift that goes up a side view must move its riders out of its own way first. */
    Point early = {0, lift->solid && relief_is_side_view(&game->world) ? min_int(move.y, 0) : 0};
    riders->from = point_plus(lift->centre, early);
    riders->from_z = lift->z;
    carry(game, riders, early, 0);
}

void riders_follow(Game *game, const Riders *riders)
{
    const Actor *lift = riders->lift;
    if (riders->count > 0) {
        carry(game, riders, point_minus(lift->centre, riders->from), lift->z - riders->from_z);
    }
}
