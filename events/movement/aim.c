#include "events/movement/aim.h"

#include <stdlib.h>

#include "events/movement/step.h"

/* The odds are RPG Maker's. */
enum { PURPOSEFUL_PERCENT = 80, SIGHT_TILES = 20 };

static Point reversed(Point way)
{
    return point_times(way, -1);
}

static Point right_of(Point way)
{
    return (Point){-way.y, way.x};
}

static Point any_way(Game *game)
{
    return direction_step((Direction)random_between(&game->random, DIRECTION_DOWN, DIRECTION_UP));
}

static Point wander(Game *game, Point ahead)
{
    Point right = right_of(ahead);
    Point left = reversed(right);
    const Point ways[] = {ahead, ahead, ahead, left, left, right, right, reversed(ahead), {}, {}};
    return ways[random_between(&game->random, 0, COUNT_OF(ways) - 1)];
}

/* Along the longer axis of `offset`, or for a step that is blocked there, along the other. */
static Point head_along(Game *game, Actor *actor, Point offset, Verb verb)
{
    Point way = direction_step(direction_along(offset));
    Point cell = game->world.cell;
    Point other = way.x ? (Point){0, sign_int(offset.y / (cell.y / 2))}
                        : (Point){sign_int(offset.x / (cell.x / 2)), 0};
    bool sidesteps = verb == VERB_STEP && (other.x || other.y) &&
                     !walls_way_is_clear(&game->world, actor, actor->centre, way);
    return sidesteps ? other : way;
}

static Point mostly_along(Game *game, Actor *actor, Point offset)
{
    Point cell = game->world.cell;
    bool in_sight = abs(offset.x) <= SIGHT_TILES * cell.x && abs(offset.y) <= SIGHT_TILES * cell.y;
    return in_sight && random_between(&game->random, 1, 100) <= PURPOSEFUL_PERCENT
               ? head_along(game, actor, offset, VERB_STEP)
               : any_way(game);
}

static Point patrol(Mover *mover, Point axis)
{
    if ((axis.x && !mover->heading.x) || (axis.y && !mover->heading.y)) {
        mover->heading = axis;
    }
    return mover->heading;
}

Point aim_way(Game *game, Actor *actor, const Command *command)
{
    Point ahead = direction_step(actor->direction);
    Point to_hero = point_minus(game->world.hero.centre, actor->centre);
    switch (command->aim) {
    case AIM_FIXED:
        return command->point;
    case AIM_FORWARD:
        return ahead;
    case AIM_BACKWARD:
        return reversed(ahead);
    case AIM_RIGHT_HAND:
        return right_of(ahead);
    case AIM_LEFT_HAND:
        return reversed(right_of(ahead));
    case AIM_EITHER_HAND:
        return right_of(random_between(&game->random, 0, 1) ? ahead : reversed(ahead));
    case AIM_RANDOM:
        return any_way(game);
    case AIM_TOWARD:
        return head_along(game, actor, to_hero, command->verb);
    case AIM_AWAY:
        return head_along(game, actor, reversed(to_hero), command->verb);
    case AIM_WANDER:
        return wander(game, ahead);
    case AIM_APPROACH:
        return mostly_along(game, actor, to_hero);
    case AIM_FLEE:
        return mostly_along(game, actor, reversed(to_hero));
    default:
        return patrol(mover_of(game, actor), command->point);
    }
}
