/* One frame's drawing. Each part of the game adds what it shows, in any order, and the scene paints
 * it all from back to front. It lives outside the arena, and keeps its memory between frames. */
#ifndef RMRUN_PICTURES_SCENE_H
#define RMRUN_PICTURES_SCENE_H
#include "pictures/canvas.h"

typedef enum Layer {
    LAYER_BACKDROP,
    LAYER_GROUND, /* The map's layers under the actors. */
    LAYER_BELOW,
    LAYER_ACTORS, /* `order` is the map pixel under the feet. */
    LAYER_CANOPY, /* The map's layers over the actors. */
    LAYER_ABOVE,
    LAYER_WEATHER,
    LAYER_TINT,
    LAYER_PICTURES,
    LAYER_FLASH,
    LAYER_FADE,
    LAYER_WINDOWS,
    LAYER_TOP,
} Layer;

enum { LAYER_COUNT = LAYER_TOP + 1 };

/* Compared field by field; among equals, what was added later is in front. */
typedef struct Depth {
    Layer layer;
    int order;
    int tie;
} Depth;

typedef struct Scene Scene;
/* Paints straight onto `scene->canvas`, over all that is behind it. */
typedef void ScenePass(Scene *scene, const void *context);

struct Scene {
    Canvas canvas;
    const Images *images;
    Point camera;   /* The map pixel at the canvas's top left. */
    Point shake;    /* Already part of `camera`; for what shakes without scrolling. */
    int frame;      /* Of the world's clock, which a pause stops. */
    Depth painting; /* Of the pass that is running. */
    struct SceneItem *items;
    int count, capacity;
    struct SceneLayer {
        struct SceneKey *keys;
        int count, capacity;
        bool unsorted;
    } layers[LAYER_COUNT];
    Transform *transforms;
    int transform_count, transform_capacity;
    struct SceneKey *spare_keys;
    int spare_capacity;
    Canvas spare; /* As large as `canvas`, for any pass to use while it runs. */
};

/* Borrows `images`. Release with scene_free. */
Scene scene_new(const Images *images, Point size);
void scene_free(Scene *scene);

/* A sprite that is off the canvas is dropped at once. */
void scene_add(Scene *scene, Depth depth, const Sprite *sprite);
void scene_add_transformed(Scene *scene, Depth depth, const Sprite *sprite,
                           const Transform *transform);
/* `context` must last until scene_paint. */
void scene_add_pass(Scene *scene, Depth depth, ScenePass *pass, const void *context);
/* A pass that replaces every pixel: nothing behind it is painted, not even the black. */
void scene_add_cover(Scene *scene, Depth depth, ScenePass *pass, const void *context);
/* Paints over black, and forgets what was added. */
void scene_paint(Scene *scene);

#endif
