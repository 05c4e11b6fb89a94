#include "pictures/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct SceneLayer SceneLayer;

typedef struct SceneItem {
    Sprite sprite;
    ScenePass *pass;
    const void *context;
    Depth depth;   /* Of a pass. */
    int transform; /* From 1; 0 for none. */
} SceneItem;

typedef struct SceneKey {
    int64_t rank; /* A Depth's `order`, then its `tie`. */
    int item;
    bool covers;
} SceneKey;

Scene scene_new(const Images *images, Point size)
{
    return (Scene){.canvas = canvas_new(size.x, size.y),
                   .spare = canvas_new(size.x, size.y),
                   .images = images};
}

void scene_free(Scene *scene)
{
    canvas_free(&scene->canvas);
    canvas_free(&scene->spare);
    free(scene->items);
    free(scene->transforms);
    free(scene->spare_keys);
    for (int i = 0; i < LAYER_COUNT; i++) {
        free(scene->layers[i].keys);
    }
}

/* Returns the item to fill in. */
static inline SceneItem *add(Scene *scene, Depth depth, bool covers)
{
    SceneLayer *layer = &scene->layers[depth.layer];
    if (scene->count == scene->capacity || layer->count == layer->capacity) {
        scene->items =
            memory_reserve(scene->items, &scene->capacity, scene->count + 1, sizeof(SceneItem));
        layer->keys =
            memory_reserve(layer->keys, &layer->capacity, layer->count + 1, sizeof(SceneKey));
    }
    int64_t rank = depth.order * ((int64_t)1 << 32) + ((int64_t)depth.tie - INT32_MIN);
    layer->unsorted |= layer->count > 0 && rank < layer->keys[layer->count - 1].rank;
    layer->keys[layer->count++] = (SceneKey){rank, scene->count, covers};
    return &scene->items[scene->count++];
}

void scene_add(Scene *scene, Depth depth, const Sprite *sprite)
{
    const Canvas *canvas = &scene->canvas;
    int side = max_int(box_width(sprite->source), box_height(sprite->source));
    if (boxes_overlap(box_at(sprite->position.x, sprite->position.y, side, side),
                      canvas_box(canvas))) {
        bool covers = side >= canvas->width && canvas_is_covered(canvas, sprite);
        *add(scene, depth, covers) = (SceneItem){.sprite = *sprite};
    }
}

void scene_add_transformed(Scene *scene, Depth depth, const Sprite *sprite,
                           const Transform *transform)
{
    scene->transforms = memory_reserve(scene->transforms, &scene->transform_capacity,
                                       scene->transform_count + 1, sizeof *transform);
    scene->transforms[scene->transform_count++] = *transform;
    *add(scene, depth, false) = (SceneItem){.sprite = *sprite, .transform = scene->transform_count};
}

void scene_add_pass(Scene *scene, Depth depth, ScenePass *pass, const void *context)
{
    *add(scene, depth, false) = (SceneItem){.pass = pass, .context = context, .depth = depth};
}

void scene_add_cover(Scene *scene, Depth depth, ScenePass *pass, const void *context)
{
    *add(scene, depth, true) = (SceneItem){.pass = pass, .context = context, .depth = depth};
}

/* Joins the sorted runs before and from `middle`. */
static void merge(SceneKey *keys, int middle, int end, SceneKey *spare)
{
    if (keys[middle - 1].rank <= keys[middle].rank) {
        return;
    }
    memcpy(spare, keys, (size_t)middle * sizeof *keys);
    for (int left = 0, right = middle; left < middle;) {
        SceneKey *next = &keys[left + right - middle];
        *next = right < end && keys[right].rank < spare[left].rank ? keys[right++] : spare[left++];
    }
}

/* Unlike qsort, a merge sort keeps equals in order, and allocates nothing. */
static void sort(Scene *scene, SceneLayer *layer)
{
    scene->spare_keys =
        memory_reserve(scene->spare_keys, &scene->spare_capacity, layer->count, sizeof(SceneKey));
    for (int run = 1; run < layer->count; run *= 2) {
        for (int at = 0; at + run < layer->count; at += 2 * run) {
            merge(layer->keys + at, run, min_int(2 * run, layer->count - at), scene->spare_keys);
        }
    }
}

static void paint_item(Scene *scene, const SceneItem *item)
{
    if (item->pass) {
        scene->painting = item->depth;
        item->pass(scene, item->context);
    } else if (item->transform) {
        canvas_draw_transformed(&scene->canvas, &item->sprite,
                                &scene->transforms[item->transform - 1]);
    } else {
        canvas_draw(&scene->canvas, &item->sprite);
    }
}

/* Sorts from the front, as far back as the foremost cover. Returns whether there is one. */
static bool find_first_visible(Scene *scene, int *layer_index, int *key_index)
{
    for (int i = LAYER_COUNT - 1; i >= 0; i--) {
        SceneLayer *layer = &scene->layers[i];
        if (layer->unsorted) {
            sort(scene, layer);
        }
        for (int key = layer->count - 1; key >= 0; key--) {
            if (layer->keys[key].covers) {
                *layer_index = i;
                *key_index = key;
                return true;
            }
        }
    }
    return false;
}

void scene_paint(Scene *scene)
{
    int layer = 0;
    int key = 0;
    if (!find_first_visible(scene, &layer, &key)) {
        canvas_fill(&scene->canvas, canvas_box(&scene->canvas), 0xff000000);
    }
    for (; layer < LAYER_COUNT; layer++, key = 0) {
        for (; key < scene->layers[layer].count; key++) {
            paint_item(scene, &scene->items[scene->layers[layer].keys[key].item]);
        }
    }
    for (int i = 0; i < LAYER_COUNT; i++) {
        scene->layers[i].count = 0;
        scene->layers[i].unsorted = false;
    }
    scene->count = scene->transform_count = 0;
}
