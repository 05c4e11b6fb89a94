#include "pictures/actor_view.h"

#include "maps/relief.h"
#include "pictures/map_view.h"

enum { SMALLEST_SHADOW = 5, SHADOW_ROWS = 4 };

typedef struct View {
    Scene *scene;
    const World *world;
    const Sheets *sheets;
} View;

/* The map pixel under the middle of its feet, when it is on the ground. */
static Point feet_of(const World *world, const Actor *actor)
{
    int drop =
        relief_is_side_view(world) ? actor->half.y : max_int(actor->half.y, world->cell.y / 2);
    return (Point){floor_div(actor->centre.x, SUBPIXELS),
                   floor_div(actor->centre.y + drop, SUBPIXELS)};
}

Layer actor_view_layer(Level level)
{
    static const Layer layers[] = {
        [LEVEL_SAME] = LAYER_ACTORS, [LEVEL_BELOW] = LAYER_BELOW, [LEVEL_ABOVE] = LAYER_ABOVE};
    return layers[level];
}

/* What can be stood on sorts by its back, so that whoever is on top of it is in front. */
static Depth depth_of(const World *world, const Actor *actor)
{
    int order = actor_bears(actor) ? floor_div(actor_box(actor).top + world->cell.y / 4, SUBPIXELS)
                                   : feet_of(world, actor).y;
    return (Depth){actor_view_layer(actor->look.level), order, actor->id};
}

/* `context` is the world's actor. */
static void paint_shadow(Scene *scene, const void *context)
{
    static const int insets[SHADOW_ROWS] = {2, 0, 0, 2};
    const Actor *actor = context;
    int half = max_int(actor->half.x / SUBPIXELS, SMALLEST_SHADOW);
    int x = floor_div(actor->centre.x, SUBPIXELS) - scene->camera.x;
    int y = floor_div(actor->centre.y + actor->half.y - actor->floor, SUBPIXELS) - scene->camera.y;
    for (int row = 0; row < SHADOW_ROWS; row++) {
        int reach = half - insets[row];
        canvas_fill(&scene->canvas, box_at(x - reach, y + row - 1, 2 * reach, 1), 0x58000000);
    }
}

static void add_sprite(const View *view, const Actor *actor, const Look *look, Point offset)
{
    if (!look->image && !look->tile) {
        return;
    }
    Scene *scene = view->scene;
    Sprite sprite;
    if (look->image) {
        sprite = sheets_sprite(view->sheets, scene->images, look, actor->direction);
    } else {
        sprite = map_view_sprite(scene, view->world, look->tile);
        sprite.paint.transparency = look->transparency;
        sprite.paint.flash = look->flash;
        sprite.paint.flip_x ^= look->mirrored;
    }
    Point feet = feet_of(view->world, actor);
    sprite.position.x = feet.x + offset.x - box_width(sprite.source) / 2 - scene->camera.x;
    sprite.position.y =
        feet.y + offset.y - box_height(sprite.source) - actor->z / SUBPIXELS - scene->camera.y;
    scene_add(scene, depth_of(view->world, actor), &sprite);
}

static void add_part(const View *view, const Actor *actor, const Part *part)
{
    Look look = actor->look;
    look.image = part->image ? part->image : look.image;
    look.pose = (Pose)part->row;
    look.mirrored ^= part->mirrored;
    /* An event may show a machine in a picture of its own, with fewer cells. */
    Sheet sheet = sheets_get(view->sheets, look.image);
    look.cell = part->cell ? (part->cell - 1) % (sheet.columns * sheet.rows) + 1 : 0;
    add_sprite(view, actor, &look,
               (Point){actor->look.mirrored ? -part->offset.x : part->offset.x, part->offset.y});
}

static bool add_actor(Actor *actor, void *context)
{
    const View *view = context;
    const Look *look = &actor->look;
    bool is_hero = actor->id == HERO_ID;
    if (look->hidden || !(is_hero || look->image || look->tile || actor->figure)) {
        return false;
    }
    if (actor->z > actor->floor && !relief_is_side_view(view->world)) {
        Depth depth = depth_of(view->world, actor);
        depth.tie = -1;
        scene_add_pass(view->scene, depth, paint_shadow, actor);
    }
    /* The hero himself is picture 1. */
    if (!is_hero && !actor->figure) {
        add_sprite(view, actor, look, (Point){});
    }
    for (int i = 0; actor->figure && i < actor->figure->count; i++) {
        add_part(view, actor, &actor->figure->parts[i]);
    }
    return false;
}

void actor_view_add(Scene *scene, const World *world, const Sheets *sheets, int margin)
{
    View view = {scene, world, sheets};
    margin += PART_REACH;
    Box seen =
        box_at((scene->camera.x - margin) * SUBPIXELS, (scene->camera.y - margin) * SUBPIXELS,
               (scene->canvas.width + 2 * margin) * SUBPIXELS,
               (scene->canvas.height + 2 * margin) * SUBPIXELS);
    actor_grid_find(&world->actors, seen, add_actor, &view);
}
