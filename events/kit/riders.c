#include "events/kit/riders.h"

#include "events/kit/height.h"
#include "events/kit/machine.h"
#include "events/map_events/map_events.h"
#include "events/movement/step.h"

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

void riders_find(const Game *game, const Actor *lift, Riders *riders)
{
    riders->game = game;
    riders->lift = lift;
    riders->count = 0;
    if (actor_bears(lift) || (lift->solid && relief_is_side_view(&game->world))) {
        Box above = actor_box(lift);
        above.top--;
        actor_grid_find(&game->world.actors, above, collect_rider, riders);
    }
}

void riders_carry(Game *game, const Riders *riders, Point move, int rise)
{
    for (int i = 0; i < riders->count; i++) {
        Actor *rider = riders->actors[i];
        if (!event_of(rider) || !event_of(rider)->erased) {
            step_push(game, rider, move, CORNERS_STOP);
            height_set(game, rider, rider->z + rise);
        }
    }
}
