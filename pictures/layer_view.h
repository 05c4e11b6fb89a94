/* One layer of a map in one frame: where it lies on the canvas, and how its tiles look there. */
#ifndef RMRUN_PICTURES_LAYER_VIEW_H
#define RMRUN_PICTURES_LAYER_VIEW_H
#include "maps/world.h"
#include "pictures/scene.h"

enum { PANORAMA_LAYER = -1 };

typedef struct LayerView {
    Scene *scene;
    const World *world;
    const MapLayer *layer;
    int index;
    bool flat;    /* See map_view_add_flat. */
    Point corner; /* Where the layer's pixel 0, 0 is on the canvas. */
    Paint paint;
} LayerView;

LayerView layer_view(Scene *scene, const World *world, int index, bool flat);
/* The level of something on the layer that by itself would be at `own`. */
MapLevel layer_view_level(const LayerView *view, MapLevel own);
/* `feet` is a pixel of the layer. Among equals, a higher `place` is in front. */
Depth layer_view_depth(const LayerView *view, MapLevel level, int feet, int place);

const Tile *tile_animated(const Scene *scene, const World *world, const Tile *tile);
/* `frame` is what tile_animated gave for the cell value `value`, and has an image. */
Sprite tile_sprite(const Scene *scene, const World *world, const Tile *frame, uint32_t value,
                   Paint paint);

static inline const Tile *tile_now(const World *world, uint32_t value)
{
    return &world->tiles[value & CELL_TILE];
}

#endif
