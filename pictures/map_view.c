#include "pictures/map_view.h"

#include "maps/stamps.h"
#include "pictures/cell_view.h"

static Sprite image_sprite(const LayerView *view)
{
    const Image *image = images_get(view->scene->images, view->layer->image);
    return (Sprite){image, box_at(0, 0, image->width, image->height), view->corner, view->paint};
}

static void paint_repeated_image(const LayerView *view)
{
    Canvas *canvas = &view->scene->canvas;
    Sprite sprite = image_sprite(view);
    Point end = {view->layer->repeat_x ? canvas->width : view->corner.x + 1,
                 view->layer->repeat_y ? canvas->height : view->corner.y + 1};
    for (int y = view->corner.y; y < end.y; y += sprite.image->height) {
        for (int x = view->corner.x; x < end.x; x += sprite.image->width) {
            sprite.position = (Point){x, y};
            canvas_draw(canvas, &sprite);
        }
    }
}

/* The depth that a pass was added at says which layer, and which of its levels, to paint. */
static void paint_layer(Scene *scene, const World *world, bool flat)
{
    LayerView view = layer_view(scene, world, scene->painting.order, flat);
    if (view.layer->cells) {
        cell_view_paint(&view, scene->painting.layer == LAYER_CANOPY ? MAP_OVER : MAP_UNDER);
    } else {
        paint_repeated_image(&view);
    }
}

static void paint_in_play(Scene *scene, const void *world)
{
    paint_layer(scene, world, false);
}

static void paint_flat(Scene *scene, const void *world)
{
    paint_layer(scene, world, true);
}

static void add_pass(const LayerView *view, MapLevel level, bool covers)
{
    (covers ? scene_add_cover : scene_add_pass)(view->scene, layer_view_depth(view, level, 0, 0),
                                                view->flat ? paint_flat : paint_in_play,
                                                view->world);
}

static void add_cells(const LayerView *view)
{
    CellsLeft left = cell_view_add_sorted(view);
    if (left.under) {
        add_pass(view, MAP_UNDER, left.covers);
    }
    if (left.over) {
        add_pass(view, MAP_OVER, false);
    }
}

static void add_image(const LayerView *view)
{
    const MapLayer *layer = view->layer;
    MapLevel level = layer_view_level(view, MAP_UNDER);
    Sprite sprite = image_sprite(view);
    if (layer->repeat_x || layer->repeat_y) {
        bool hides = sprite.image->coverage == COVERAGE_OPAQUE && paint_is_solid(&view->paint);
        add_pass(view, level == MAP_OVER ? MAP_OVER : MAP_UNDER,
                 hides && layer->repeat_x && layer->repeat_y);
    } else {
        scene_add(view->scene, layer_view_depth(view, level, sprite.image->height, 0), &sprite);
    }
}

static void add_stamp(int place, const void *context)
{
    const LayerView *view = context;
    const Stamp *stamp = &view->layer->stamps[place];
    const Tile *tile = tile_now(view->world, stamp->value);
    const Tile *frame = tile_animated(view->scene, view->world, tile);
    if (!frame->image || (stamp->is_marker && !view->flat)) {
        return;
    }
    Sprite sprite = tile_sprite(view->scene, view->world, frame, stamp->value, view->paint);
    sprite.position = view->corner;
    sprite.paint.transparency =
        (uint8_t)(255 - (255 - sprite.paint.transparency) * (255 - stamp->transparency) / 255);
    Point natural = {box_width(frame->source), box_height(frame->source)};
    natural = sprite.paint.transpose ? (Point){natural.y, natural.x} : natural;
    /* So that a place halfway between two pixels rounds up, as it does in Tiled. */
    const double nudge = 1.0 / 4096;
    Transform transform = {.x = stamp->pivot_x + nudge,
                           .y = stamp->pivot_y + nudge,
                           .scale_x = stamp->width / natural.x,
                           .scale_y = stamp->height / natural.y,
                           .degrees = stamp->degrees};
    transform.pivot_x = (stamp->pivot_x - stamp->x) / transform.scale_x;
    transform.pivot_y = (stamp->pivot_y - stamp->y) / transform.scale_y;
    MapLevel level = layer_view_level(view, tile->level == MAP_AUTO ? MAP_SORTED : tile->level);
    scene_add_transformed(view->scene,
                          layer_view_depth(view, level, stamp->bounds.bottom + tile->foot, place),
                          &sprite, &transform);
}

static void add_layers(Scene *scene, const World *world, bool flat)
{
    for (int i = PANORAMA_LAYER; i < world->map->layer_count; i++) {
        LayerView view = layer_view(scene, world, i, flat);
        if (!view.layer->visible || view.layer->transparency == 255) {
            continue;
        }
        if (view.layer->cells) {
            add_cells(&view);
        } else if (view.layer->image) {
            add_image(&view);
        } else {
            stamps_find(
                view.layer,
                box_moved(canvas_box(&scene->canvas), (Point){-view.corner.x, -view.corner.y}),
                add_stamp, &view);
        }
    }
}

static void paint_backdrop(Scene *scene, const void *map)
{
    canvas_fill(&scene->canvas, canvas_box(&scene->canvas), ((const Map *)map)->backdrop);
}

void map_view_add(Scene *scene, const World *world)
{
    uint32_t backdrop = world->map->backdrop;
    if (backdrop) {
        (backdrop >> 24 == 255 ? scene_add_cover : scene_add_pass)(
            scene, (Depth){LAYER_BACKDROP, INT32_MIN, 0}, paint_backdrop, world->map);
    }
    add_layers(scene, world, false);
}

void map_view_add_flat(Scene *scene, const World *world)
{
    add_layers(scene, world, true);
}

Sprite map_view_sprite(const Scene *scene, const World *world, uint32_t value)
{
    static const Image nothing = {};
    const Tile *frame = tile_animated(scene, world, tile_now(world, value));
    return frame->image ? tile_sprite(scene, world, frame, value, (Paint){})
                        : (Sprite){.image = &nothing};
}
