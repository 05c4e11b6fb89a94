#include "maps/relief.h"

typedef struct Search {
    const Actor *actor;
    Footing footing;
} Search;

/* One frame's fall may have taken the actor below a top that it was over when it moved. */
static bool is_underfoot(const Actor *actor, int top)
{
    return top <= actor->z + FASTEST_FALL;
}

static bool consider_actor(Actor *other, void *context)
{
    Search *search = context;
    const Actor *actor = search->actor;
    Footing *footing = &search->footing;
    if (other == actor || !actor_bears(other)) {
        return false;
    }
    int top = actor_top(other);
    if (!is_underfoot(actor, top)) {
        if (other->solid && other->z > actor->z) {
            footing->roof = min_int(footing->roof, other->z);
        }
        return false;
    }
    bool holds = other->solid || box_holds(actor_box(other), actor->centre);
    bool wins_tie = !footing->support || other->id > footing->support->id;
    if (holds && (top > footing->floor || (top == footing->floor && wins_tie))) {
        footing->floor = top;
        footing->support = other;
    }
    return false;
}

Footing relief_footing(const World *world, const Actor *actor, Footing open)
{
    Search search = {actor, open};
    Box cells = world_cells_under(world, actor_box(actor));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            const TerrainKind *kind = relief_kind(world, world_terrain(world, (Point){x, y}));
            if (kind && kind->height && is_underfoot(actor, kind->height)) {
                search.footing.floor = max_int(search.footing.floor, kind->height);
            }
        }
    }
    if (world->relief->has_bearers) {
        actor_grid_find(&world->actors, actor_box(actor), consider_actor, &search);
    }
    return search.footing;
}
