#include "maps/actor_grid.h"

#include "base/bounds.h"

enum { BITS_PER_TIER = 2, MAX_SIDE_BITS = 9, MAX_CLAIM_BITS = 10 };

static int bucket_bits(int tier)
{
    return FINEST_BUCKET_BITS + tier * BITS_PER_TIER;
}

static size_t tier_size(const GridTier *tier)
{
    return sizeof(Actor *) << (2 * tier->side_bits);
}

static Actor **bucket_at(const GridTier *tier, int column, int row)
{
    int mask = (1 << tier->side_bits) - 1;
    return &tier->buckets[((row & mask) << tier->side_bits) | (column & mask)];
}

static size_t claims_size(const ActorGrid *grid)
{
    return sizeof(Actor *) << (2 * grid->claim_bits);
}

static Actor **claim_at(const ActorGrid *grid, int column, int row)
{
    int mask = (1 << grid->claim_bits) - 1;
    return &grid->claims[((row & mask) << grid->claim_bits) | (column & mask)];
}

static void end_claim(Actor **claim)
{
    if (*claim) {
        (*claim)->has_claims = false;
        *claim = nullptr;
    }
}

Actor **actor_grid_claim(ActorGrid *grid, Actor *actor, Point cell, Point size)
{
    if (!grid->claims) {
        grid->cell = size;
        while (grid->claim_bits < MAX_CLAIM_BITS &&
               grid->extent / min_int(size.x, size.y) > 1 << grid->claim_bits) {
            grid->claim_bits++;
        }
        grid->claims = (Actor **)arena_new(grid->arena, claims_size(grid));
    }
    Actor **claim = claim_at(grid, cell.x, cell.y);
    end_claim(claim);
    *claim = actor;
    return claim;
}

static void end_claims(ActorGrid *grid, Box box)
{
    int last = (1 << grid->claim_bits) - 1;
    int left = floor_div(box.left, grid->cell.x);
    int top = floor_div(box.top, grid->cell.y);
    for (int row = top; row <= top + last && row * grid->cell.y < box.bottom; row++) {
        for (int column = left; column <= left + last && column * grid->cell.x < box.right;
             column++) {
            end_claim(claim_at(grid, column, row));
        }
    }
}

void actor_grid_reset(ActorGrid *grid, int extent)
{
    arena_free(grid->arena, (void *)grid->claims, claims_size(grid));
    for (int i = 0; i < grid->tier_count; i++) {
        arena_free(grid->arena, grid->tiers[i].buckets, tier_size(&grid->tiers[i]));
    }
    *grid = (ActorGrid){.arena = grid->arena, .extent = extent};
}

static void open_tier(ActorGrid *grid, int index)
{
    GridTier *tier = &grid->tiers[index];
    while (tier->side_bits < MAX_SIDE_BITS &&
           grid->extent >> (bucket_bits(index) + tier->side_bits)) {
        tier->side_bits++;
    }
    tier->buckets = arena_new(grid->arena, tier_size(tier));
    grid->tier_count = max_int(grid->tier_count, index + 1);
}

void actor_grid_place(ActorGrid *grid, Actor *actor, Point centre, Point half)
{
    actor->centre = point_clamp(centre, LIMIT_POSITION);
    actor->half = (Point){max_int(half.x, 1), max_int(half.y, 1)};
    actor->has_claims = false;
    if (grid->claims) {
        end_claims(grid, actor_box(actor));
    }
    actor_grid_refile(grid, actor);
}

void actor_grid_refile(ActorGrid *grid, Actor *actor)
{
    int reach = max_int(actor->half.x, actor->half.y);
    int index = 0;
    while (index < GRID_TIERS - 1 && reach > 1 << (bucket_bits(index) - 1)) {
        index++;
    }
    GridTier *tier = &grid->tiers[index];
    if (!tier->buckets) {
        open_tier(grid, index);
    }
    tier->reach = max_int(tier->reach, reach);
    int bits = bucket_bits(index);
    Actor **bucket = bucket_at(tier, actor->centre.x >> bits, actor->centre.y >> bits);
    if (bucket == actor->bucket) {
        return;
    }
    actor_grid_remove(actor);
    actor->bucket = bucket;
    actor->next_in_bucket = *bucket;
    *bucket = actor;
}

void actor_grid_remove(Actor *actor)
{
    Actor **link = actor->bucket;
    if (!link) {
        return;
    }
    while (*link != actor) {
        link = &(*link)->next_in_bucket;
    }
    *link = actor->next_in_bucket;
    actor->bucket = nullptr;
}

Actor *actor_grid_find(const ActorGrid *grid, Box box, ActorVisit *visit, void *context)
{
    for (int index = 0; index < grid->tier_count; index++) {
        const GridTier *tier = &grid->tiers[index];
        if (!tier->buckets) {
            continue;
        }
        int bits = bucket_bits(index);
        int last = (1 << tier->side_bits) - 1;
        int left = (box.left - tier->reach) >> bits;
        int top = (box.top - tier->reach) >> bits;
        int right = min_int((box.right + tier->reach) >> bits, left + last);
        int bottom = min_int((box.bottom + tier->reach) >> bits, top + last);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                for (Actor *actor = *bucket_at(tier, column, row); actor;
                     actor = actor->next_in_bucket) {
                    if (boxes_overlap(actor_box(actor), box) && visit(actor, context)) {
                        return actor;
                    }
                }
            }
        }
    }
    return nullptr;
}

void actor_grid_prefetch(const ActorGrid *grid, Point position)
{
    const GridTier *tier = &grid->tiers[0];
    if (!tier->buckets || !grid->claims) {
        return;
    }
    Point bucket = {position.x >> FINEST_BUCKET_BITS, position.y >> FINEST_BUCKET_BITS};
    Point cell = {position.x / grid->cell.x, position.y / grid->cell.y};
    for (int row = -1; row <= 1; row++) {
        __builtin_prefetch((const void *)bucket_at(tier, bucket.x, bucket.y + row));
        __builtin_prefetch((const void *)claim_at(grid, cell.x, cell.y + row));
    }
}
