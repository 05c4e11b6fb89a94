#include "pictures/layer_view.h"

enum { OUT_OF_SIGHT = 1 << 28, PLACES_IN_A_LAYER = 1 << 23 };

static int64_t floor_div_wide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* One axis. `seen` is how far the camera is from the parallax origin. */
static int64_t own_motion(int seen, int parallax, int drift, int frame)
{
    return seen - floor_div_wide((int64_t)seen * parallax, PARALLAX_ONE) +
           floor_div_wide((int64_t)drift * frame, SUBPIXELS);
}

/* What repeats every `period` pixels starts at or just before 0. */
static int narrow(int64_t position, int period)
{
    if (period) {
        return (int)(position + floor_div_wide(-position, period) * period);
    }
    return position < -OUT_OF_SIGHT || position > OUT_OF_SIGHT ? OUT_OF_SIGHT : (int)position;
}

static Point find_corner(const LayerView *view)
{
    const Scene *scene = view->scene;
    const Map *map = view->world->map;
    const MapLayer *layer = view->layer;
    int64_t x = layer->offset.x - scene->camera.x;
    int64_t y = layer->offset.y - scene->camera.y;
    if (!view->flat) {
        Point eye = map->parallax_by_centre
                        ? (Point){scene->canvas.width / 2, scene->canvas.height / 2}
                        : (Point){0, 0};
        x += own_motion(scene->camera.x + eye.x - map->parallax_origin.x, layer->parallax.x,
                        layer->drift.x, scene->frame);
        y += own_motion(scene->camera.y + eye.y - map->parallax_origin.y, layer->parallax.y,
                        layer->drift.y, scene->frame);
    }
    const Image *image = layer->image ? images_get(scene->images, layer->image) : nullptr;
    return (Point){narrow(x, image && layer->repeat_x ? image->width : 0),
                   narrow(y, image && layer->repeat_y ? image->height : 0)};
}

static void paint_set_cycle(Paint *paint, ColorCycle cycle, int frame)
{
    if (cycle.count) {
        paint->cycle_colors = cycle.colors;
        paint->cycle_count = cycle.count;
        paint->cycle_shift = frame / cycle.frames % cycle.count;
    }
}

LayerView layer_view(Scene *scene, const World *world, int index, bool flat)
{
    static const Blend blends[] = {
        [MAP_NORMAL] = BLEND_NORMAL, [MAP_ADD] = BLEND_ADD, [MAP_MULTIPLY] = BLEND_MULTIPLY};
    const MapLayer *layer = index == PANORAMA_LAYER ? &world->panorama : &world->layers[index];
    LayerView view = {.scene = scene, .world = world, .layer = layer, .index = index, .flat = flat};
    view.corner = find_corner(&view);
    view.paint = (Paint){.transparency = layer->transparency,
                         .multiply = layer->tint,
                         .blend = blends[layer->blend]};
    paint_set_cycle(&view.paint, layer->cycle, scene->frame);
    return view;
}

MapLevel layer_view_level(const LayerView *view, MapLevel own)
{
    const MapLayer *layer = view->layer;
    MapLevel level = layer->level != MAP_AUTO ? layer->level : own;
    bool is_distant = layer->parallax.x != PARALLAX_ONE || layer->parallax.y != PARALLAX_ONE;
    return view->flat || level == MAP_AUTO || (level == MAP_SORTED && is_distant) ? MAP_UNDER
                                                                                  : level;
}

Depth layer_view_depth(const LayerView *view, MapLevel level, int feet, int place)
{
    if (view->index == PANORAMA_LAYER) {
        return (Depth){LAYER_BACKDROP, PANORAMA_LAYER, 0};
    }
    if (level != MAP_SORTED) {
        return (Depth){level == MAP_OVER ? LAYER_CANOPY : LAYER_GROUND, view->index, place};
    }
    /* The tie is negative, so an actor whose feet are level with a tile's stands before it. */
    return (Depth){LAYER_ACTORS, feet + view->corner.y + view->scene->camera.y,
                   INT32_MIN + view->index * PLACES_IN_A_LAYER + place};
}

const Tile *tile_animated(const Scene *scene, const World *world, const Tile *tile)
{
    if (!tile->frame_count) {
        return tile;
    }
    int64_t time =
        (int64_t)scene->frame * TILE_TICKS_PER_FRAME % tile->frames[tile->frame_count - 1].end;
    const TileFrame *frame = tile->frames;
    while (time >= frame->end) {
        frame++;
    }
    return &world->tiles[frame->tile];
}

Sprite tile_sprite(const Scene *scene, const World *world, const Tile *frame, uint32_t value,
                   Paint paint)
{
    paint.flip_x = value & CELL_FLIP_X;
    paint.flip_y = value & CELL_FLIP_Y;
    paint.transpose = value & CELL_TRANSPOSE;
    paint_set_cycle(&paint, world->map->tilesets[frame->tileset].cycle, scene->frame);
    return (Sprite){
        .image = images_get(scene->images, frame->image), .source = frame->source, .paint = paint};
}
