#include "pictures/cell_view.h"

#include <string.h>

enum { USUAL_WIDTH = 16 };

/* The cells, on the map or not, whose tiles touch the canvas if they stick out by `reach`. */
static Box cells_in_view(const LayerView *view, Box reach)
{
    Point cell = view->world->map->cell;
    const Canvas *canvas = &view->scene->canvas;
    return (Box){floor_div(-view->corner.x - reach.right, cell.x),
                 floor_div(-view->corner.y - reach.bottom, cell.y),
                 floor_div(canvas->width - 1 - view->corner.x + reach.left, cell.x) + 1,
                 floor_div(canvas->height - 1 - view->corner.y + reach.top, cell.y) + 1};
}

static Box cells_to_draw(const LayerView *view)
{
    return box_intersection(cells_in_view(view, view->world->map->reach),
                            world_all_cells(view->world));
}

/* The `step`th of the numbers from `first` up to `end`, in the map's order of drawing. */
static int in_order(int first, int end, int step, int direction)
{
    return direction > 0 ? first + step : end - 1 - step;
}

static bool is_unscaled(const Tile *tile)
{
    return tile->size.x == box_width(tile->source) && tile->size.y == box_height(tile->source);
}

/* Whether its pixels, as they are in the image, are exactly those of its cell. */
static bool is_plain(const LayerView *view, const Tile *frame, uint32_t value)
{
    const Map *map = view->world->map;
    if (!frame->opaque || value > CELL_TILE || frame->size.x != map->cell.x ||
        frame->size.y != map->cell.y || frame->offset.x || frame->offset.y || !is_unscaled(frame) ||
        map->tilesets[frame->tileset].cycle.count) {
        return false;
    }
    const Image *image = images_get(view->scene->images, frame->image);
    return frame->source.right <= image->width && frame->source.bottom <= image->height;
}

static bool is_plain_layer(const LayerView *view)
{
    return paint_is_solid(&view->paint) && !paint_shades(&view->paint);
}

static void copy_tile(const LayerView *view, const Tile *frame, Point cell)
{
    const Canvas *canvas = &view->scene->canvas;
    const Image *image = images_get(view->scene->images, frame->image);
    Point at = {view->corner.x + cell.x * frame->size.x, view->corner.y + cell.y * frame->size.y};
    Box shown =
        box_intersection(box_at(at.x, at.y, frame->size.x, frame->size.y), canvas_box(canvas));
    if (box_is_empty(shown)) {
        return;
    }
    ptrdiff_t source_pitch = image->width;
    ptrdiff_t target_pitch = canvas->width;
    const uint32_t *source = image->pixels + (frame->source.top + shown.top - at.y) * source_pitch +
                             frame->source.left + shown.left - at.x;
    uint32_t *target = canvas_row(canvas, shown.top) + shown.left;
    for (ptrdiff_t y = 0; y < box_height(shown); y++) {
        /* With a constant size the compiler copies in place, with no call. */
        if (box_width(shown) == USUAL_WIDTH) {
            memcpy(target + y * target_pitch, source + y * source_pitch,
                   USUAL_WIDTH * sizeof *target);
        } else {
            memcpy(target + y * target_pitch, source + y * source_pitch,
                   (size_t)box_width(shown) * sizeof *target);
        }
    }
}

/* A tile stands on its cell's bottom left corner. */
static Sprite placed_sprite(const LayerView *view, const Tile *frame, uint32_t value, Point cell)
{
    Point size = view->world->map->cell;
    Sprite sprite = tile_sprite(view->scene, view->world, frame, value, view->paint);
    sprite.position.x = view->corner.x + cell.x * size.x + frame->offset.x;
    sprite.position.y = view->corner.y + (cell.y + 1) * size.y + frame->offset.y -
                        (sprite.paint.transpose ? frame->size.x : frame->size.y);
    return sprite;
}

static Transform stretch(const Tile *frame, uint32_t value)
{
    double x = (double)frame->size.x / box_width(frame->source);
    double y = (double)frame->size.y / box_height(frame->source);
    return value & CELL_TRANSPOSE ? (Transform){.scale_x = y, .scale_y = x}
                                  : (Transform){.scale_x = x, .scale_y = y};
}

static void paint_tile(const LayerView *view, const Tile *frame, uint32_t value, Point cell)
{
    Sprite sprite = placed_sprite(view, frame, value, cell);
    if (is_unscaled(frame)) {
        canvas_draw(&view->scene->canvas, &sprite);
    } else {
        Transform transform = stretch(frame, value);
        canvas_draw_transformed(&view->scene->canvas, &sprite, &transform);
    }
}

static void add_sorted_tile(const LayerView *view, const Tile *frame, uint32_t value, Point cell)
{
    int feet = (cell.y + 1) * view->world->map->cell.y + frame->offset.y +
               tile_now(view->world, value)->foot;
    Depth depth = layer_view_depth(view, MAP_SORTED, feet, 0);
    Sprite sprite = placed_sprite(view, frame, value, cell);
    if (is_unscaled(frame)) {
        scene_add(view->scene, depth, &sprite);
    } else {
        Transform transform = stretch(frame, value);
        scene_add_transformed(view->scene, depth, &sprite, &transform);
    }
}

/* What a cell value comes to in this frame. Neighbours are often alike, and then share one. */
typedef struct CellLook {
    uint32_t value;
    const Tile *frame;
    MapLevel level; /* MAP_AUTO if it shows nothing. */
    bool plain;
} CellLook;

static CellLook look_of(const LayerView *view, uint32_t value)
{
    const Tile *tile = tile_now(view->world, value);
    const Tile *frame = tile_animated(view->scene, view->world, tile);
    if (!frame->image) {
        return (CellLook){.value = value};
    }
    return (CellLook){value, frame, layer_view_level(view, tile->level),
                      is_plain(view, frame, value) && is_plain_layer(view)};
}

CellsLeft cell_view_add_sorted(const LayerView *view)
{
    Box cells = cells_to_draw(view);
    Box to_cover = cells_in_view(view, (Box){});
    Point order = view->world->map->render_step;
    CellsLeft left = {};
    CellLook look = {};
    int64_t covered = 0;
    for (int row = 0; row < box_height(cells); row++) {
        Point cell = {0, in_order(cells.top, cells.bottom, row, order.y)};
        const uint32_t *values = world_layer_row(view->world, view->index, cell.y);
        for (int column = 0; column < box_width(cells); column++) {
            cell.x = in_order(cells.left, cells.right, column, order.x);
            if (values[cell.x] != look.value) {
                look = look_of(view, values[cell.x]);
            }
            left.under |= look.level == MAP_UNDER;
            left.over |= look.level == MAP_OVER;
            covered += look.plain && look.level == MAP_UNDER && box_holds(to_cover, cell);
            if (look.level == MAP_SORTED) {
                add_sorted_tile(view, look.frame, look.value, cell);
            }
        }
    }
    left.covers = covered == (int64_t)box_width(to_cover) * box_height(to_cover);
    return left;
}

void cell_view_paint(const LayerView *view, MapLevel level)
{
    Box cells = cells_to_draw(view);
    Point order = view->world->map->render_step;
    CellLook look = {};
    for (int row = 0; row < box_height(cells); row++) {
        Point cell = {0, in_order(cells.top, cells.bottom, row, order.y)};
        const uint32_t *values = world_layer_row(view->world, view->index, cell.y);
        for (int column = 0; column < box_width(cells); column++) {
            cell.x = in_order(cells.left, cells.right, column, order.x);
            if (values[cell.x] != look.value) {
                look = look_of(view, values[cell.x]);
            }
            if (!look.frame || look.level != level) {
                continue;
            }
            if (look.plain) {
                copy_tile(view, look.frame, cell);
            } else {
                paint_tile(view, look.frame, look.value, cell);
            }
        }
    }
}
