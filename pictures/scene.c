#include "pictures/scene.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct SceneItem {
    Sprite sprite;
    ScenePass *pass;
    const void *context;
} SceneItem;

typedef struct SceneKey {
    Depth depth;
    int item;
} SceneKey;

Scene scene_new(const Images *images, Point size)
{
    return (Scene){.canvas = canvas_new(size.x, size.y), .images = images};
}

void scene_free(Scene *scene)
{
    canvas_free(&scene->canvas);
    free(scene->items);
    free(scene->keys);
}

static void add(Scene *scene, Depth depth, SceneItem item)
{
    scene->items =
        memory_reserve(scene->items, &scene->item_capacity, scene->count + 1, sizeof *scene->items);
    scene->keys =
        memory_reserve(scene->keys, &scene->key_capacity, scene->count + 1, sizeof *scene->keys);
    scene->items[scene->count] = item;
    scene->keys[scene->count] = (SceneKey){depth, scene->count};
    scene->count++;
}

void scene_add(Scene *scene, Depth depth, const Sprite *sprite)
{
    int side = max_int(box_width(sprite->source), box_height(sprite->source));
    if (boxes_overlap(box_at(sprite->position.x, sprite->position.y, side, side),
                      canvas_box(&scene->canvas))) {
        add(scene, depth, (SceneItem){.sprite = *sprite});
    }
}

void scene_add_pass(Scene *scene, Depth depth, ScenePass *pass, const void *context)
{
    add(scene, depth, (SceneItem){.pass = pass, .context = context});
}

static int compare_keys(const void *left, const void *right)
{
    const SceneKey *a = left;
    const SceneKey *b = right;
    if (a->depth.layer != b->depth.layer) {
        return a->depth.layer < b->depth.layer ? -1 : 1;
    }
    if (a->depth.order != b->depth.order) {
        return a->depth.order < b->depth.order ? -1 : 1;
    }
    if (a->depth.tie != b->depth.tie) {
        return a->depth.tie < b->depth.tie ? -1 : 1;
    }
    return a->item - b->item;
}

void scene_paint(Scene *scene)
{
    canvas_fill(&scene->canvas, canvas_box(&scene->canvas), 0xff000000);
    if (scene->count > 1) {
        qsort(scene->keys, (size_t)scene->count, sizeof *scene->keys, compare_keys);
    }
    for (int i = 0; i < scene->count; i++) {
        const SceneItem *item = &scene->items[scene->keys[i].item];
        if (item->pass) {
            item->pass(scene, item->context);
        } else {
            canvas_draw(&scene->canvas, &item->sprite);
        }
    }
    scene->count = 0;
}
