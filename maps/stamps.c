/* Each stamp is filed under its top left corner, in the finest of several grids whose squares are
 * as large as it is. The keys are sorted, so an empty square takes no memory. */
#include "maps/stamps.h"

#include <stdlib.h>

enum { FINEST_SQUARE = 128 };

typedef struct StampKey {
    int side; /* Of the grid's squares. */
    int row, column;
    int stamp;
} StampKey;

static int compare_keys(const void *left, const void *right)
{
    const StampKey *a = left;
    const StampKey *b = right;
    if (a->side != b->side) {
        return a->side - b->side;
    }
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

void stamps_index(MapLayer *layer, Pool *pool)
{
    StampKey *keys = pool_new(pool, (size_t)layer->stamp_count, sizeof *keys);
    for (int i = 0; i < layer->stamp_count; i++) {
        Box bounds = layer->stamps[i].bounds;
        int side = FINEST_SQUARE;
        while (side < max_int(box_width(bounds), box_height(bounds))) {
            side *= 2;
        }
        keys[i] = (StampKey){side, floor_div(bounds.top, side), floor_div(bounds.left, side), i};
    }
    qsort(keys, (size_t)layer->stamp_count, sizeof *keys, compare_keys);
    layer->stamp_keys = keys;
}

static int first_key_from(const MapLayer *layer, StampKey least)
{
    int low = 0;
    for (int high = layer->stamp_count; low < high;) {
        int middle = (low + high) / 2;
        if (compare_keys(&layer->stamp_keys[middle], &least) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void stamps_find(const MapLayer *layer, Box pixels, StampVisitor *visit, const void *context)
{
    int coarsest = layer->stamp_count ? layer->stamp_keys[layer->stamp_count - 1].side : 0;
    for (int side = FINEST_SQUARE; side <= coarsest; side *= 2) {
        for (int row = floor_div(pixels.top, side) - 1; row * side < pixels.bottom; row++) {
            StampKey least = {side, row, floor_div(pixels.left, side) - 1, 0};
            StampKey past = {side, row, floor_div(pixels.right, side) + 1, 0};
            for (int i = first_key_from(layer, least), end = first_key_from(layer, past); i < end;
                 i++) {
                int stamp = layer->stamp_keys[i].stamp;
                if (boxes_overlap(layer->stamps[stamp].bounds, pixels)) {
                    visit(stamp, context);
                }
            }
        }
    }
}
