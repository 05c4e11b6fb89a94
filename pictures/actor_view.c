#include "pictures/actor_view.h"

typedef struct View {
    Scene *scene;
    const World *world;
    const Sheets *sheets;
} View;

static bool add_actor(Actor *actor, void *context)
{
    static const Layer layers[] = {
        [LEVEL_SAME] = LAYER_ACTORS, [LEVEL_BELOW] = LAYER_BELOW, [LEVEL_ABOVE] = LAYER_ABOVE};
    const View *view = context;
    const Look *look = &actor->look;
    if (!look->image || look->hidden) {
        return false;
    }
    Sheet sheet = sheets_get(view->sheets, look->image);
    Sprite sprite = {.image = images_get(view->scene->images, look->image)};
    sprite.source = sheet_cell(sheet, sprite.image, sheet_cell_of(sheet, look, actor->direction));
    sprite.paint =
        (Paint){.transparency = look->transparency, .flip_x = look->mirrored, .flash = look->flash};
    int feet =
        floor_div(actor->centre.y + max_int(actor->half.y, view->world->cell.y / 2), SUBPIXELS);
    sprite.position.x = floor_div(actor->centre.x, SUBPIXELS) - box_width(sprite.source) / 2 -
                        view->scene->camera.x;
    sprite.position.y =
        feet - box_height(sprite.source) - actor->z / SUBPIXELS - view->scene->camera.y;
    scene_add(view->scene, (Depth){layers[look->level], feet, actor->id}, &sprite);
    return false;
}

void actor_view_add(Scene *scene, const World *world, const Sheets *sheets, int margin)
{
    View view = {scene, world, sheets};
    Box seen =
        box_at((scene->camera.x - margin) * SUBPIXELS, (scene->camera.y - margin) * SUBPIXELS,
               (scene->canvas.width + 2 * margin) * SUBPIXELS,
               (scene->canvas.height + 2 * margin) * SUBPIXELS);
    actor_grid_find(&world->actors, seen, add_actor, &view);
}
