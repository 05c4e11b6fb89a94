#include "pictures/map_view.h"

static void paint_layers(Scene *scene, const void *context)
{
    const World *world = context;
    const Map *map = world->map;
    Box seen = box_at(scene->camera.x * SUBPIXELS, scene->camera.y * SUBPIXELS,
                      scene->canvas.width * SUBPIXELS, scene->canvas.height * SUBPIXELS);
    Box cells = box_intersection(world_cells_under(world, seen), world_all_cells(world));
    for (int i = 0; i < map->layer_count; i++) {
        for (int y = cells.top; y < cells.bottom; y++) {
            for (int x = cells.left; x < cells.right; x++) {
                const Tile *tile = &map->tiles[map->layers[i].cells[y * map->width + x]];
                if (!tile->image) {
                    continue;
                }
                Sprite sprite = {.image = images_get(scene->images, tile->image),
                                 .source = tile->source};
                sprite.position =
                    (Point){x * map->cell.x - scene->camera.x, y * map->cell.y - scene->camera.y};
                canvas_draw(&scene->canvas, &sprite);
            }
        }
    }
}

void map_view_add(Scene *scene, const World *world)
{
    scene_add_pass(scene, (Depth){.layer = LAYER_GROUND}, paint_layers, world);
}
