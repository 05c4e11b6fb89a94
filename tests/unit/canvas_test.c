#include "tests/unit/fixture.h"

#include <math.h>

#include "pictures/scene.h"

enum { SIDE = 23, WIDTH = 530, HEIGHT = 40 };

static Image numbered_image(uint32_t *pixels)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = 0xff000000 | (i + 1);
    }
    return (Image){.pixels = pixels, .width = SIDE, .height = SIDE};
}

static Sprite random_sprite(Random *random, const Image *image)
{
    Sprite sprite = {.image = image};
    sprite.source = box_at(3, 2, random_between(random, 1, 20), random_between(random, 1, 21));
    sprite.position.x = random_between(random, -20, WIDTH);
    sprite.position.y = random_between(random, -20, HEIGHT);
    uint64_t bits = random_next(random);
    sprite.paint = (Paint){.transpose = bits & 1, .flip_x = bits & 2, .flip_y = bits & 4};
    return sprite;
}

static uint32_t color_under(const Sprite *sprite, double x, double y)
{
    const Paint *paint = &sprite->paint;
    int width = paint->transpose ? box_height(sprite->source) : box_width(sprite->source);
    int height = paint->transpose ? box_width(sprite->source) : box_height(sprite->source);
    if (x < 0 || y < 0 || x >= width || y >= height) {
        return 0;
    }
    int across = paint->flip_x ? width - 1 - (int)x : (int)x;
    int down = paint->flip_y ? height - 1 - (int)y : (int)y;
    return image_pixel(sprite->image, sprite->source.left + (paint->transpose ? down : across),
                       sprite->source.top + (paint->transpose ? across : down));
}

static void check_and_clear(Canvas *canvas, const Sprite *sprite, const Transform *transform)
{
    double cosine = cos(transform->degrees * M_PI / 180);
    double sine = sin(transform->degrees * M_PI / 180);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int row = i / WIDTH;
        double x = i % WIDTH + 0.5 - sprite->position.x - transform->x;
        double y = row + 0.5 - sprite->position.y - transform->y;
        double u = (x * cosine + y * sine) / transform->scale_x + transform->pivot_x;
        double v = (y * cosine - x * sine) / transform->scale_y + transform->pivot_y;
        bool on_an_edge = fabs(u - round(u)) < 1e-3 || fabs(v - round(v)) < 1e-3;
        if (!on_an_edge) {
            assert_int_equal(canvas->pixels[i], color_under(sprite, u, v));
        }
        canvas->pixels[i] = 0;
    }
}

static void each_pixel_takes_the_colour_under_its_centre(void **)
{
    uint32_t pixels[SIDE * SIDE];
    Image image = numbered_image(pixels);
    Canvas canvas = canvas_new(WIDTH, HEIGHT);
    Random random = {1};
    for (int round = 0; round < 150; round++) {
        Sprite sprite = random_sprite(&random, &image);
        canvas_draw(&canvas, &sprite);
        check_and_clear(&canvas, &sprite, &(Transform){.scale_x = 1, .scale_y = 1});
        Transform transform = {.x = 0.25, .pivot_y = 4.5};
        transform.pivot_x = random_between(&random, -9, 30);
        transform.scale_x = (random_between(&random, -300, 300) + 0.5) / (round % 5 ? 70 : 3);
        transform.scale_y = (random_between(&random, -300, 300) + 0.5) / 70;
        transform.degrees = random_between(&random, -400, 400) * (round % 3 ? 1 : 90);
        canvas_draw_transformed(&canvas, &sprite, &transform);
        check_and_clear(&canvas, &sprite, &transform);
    }
    canvas_free(&canvas);
}

static void a_source_is_cut_to_an_image_that_shrank(void **)
{
    uint32_t pixels[SIDE * SIDE];
    Image image = numbered_image(pixels);
    Canvas canvas = canvas_new(WIDTH, HEIGHT);
    canvas_draw(&canvas, &(Sprite){.image = &image, .source = box_at(100, 100, 16, 16)});
    assert_int_equal(canvas.pixels[0], 0);
    canvas_draw(&canvas, &(Sprite){.image = &image, .source = box_at(SIDE - 1, SIDE - 1, 16, 16)});
    assert_int_equal(canvas.pixels[0], pixels[SIDE * SIDE - 1]);
    assert_int_equal(canvas.pixels[1] | canvas.pixels[WIDTH], 0);
    canvas_free(&canvas);
}

static void colours_cycle_and_keep_their_alpha(void **)
{
    static const uint32_t colors[] = {1, 2, 3};
    uint32_t pixels[] = {0xff000001, 0x80000002, 0xff000009, 0xff000003, 0xff000002};
    const uint32_t expected[] = {0xff000002, 0x80000003, 0xff000009, 0xff000001, 0xff000003};
    paint_shade(pixels, COUNT_OF(pixels),
                &(Paint){.cycle_colors = colors, .cycle_count = 3, .cycle_shift = 4});
    assert_memory_equal(pixels, expected, sizeof expected);
}

/* The canvas's first pixel counts the passes, and the others list their depths. */
static void note_turn(Scene *scene, const void *context)
{
    scene->canvas.pixels[++scene->canvas.pixels[0]] = (uint32_t)*(const int *)context;
}

static void start_counting(Scene *scene, const void *)
{
    scene->canvas.pixels[0] = 0;
}

static void a_scene_paints_in_order_from_its_foremost_cover(void **)
{
    enum { COUNT = 777 };
    Scene scene = scene_new(nullptr, (Point){WIDTH, HEIGHT});
    Random random = {2};
    int ranks[COUNT];
    scene_add_pass(&scene, (Depth){.layer = LAYER_BACKDROP}, nullptr, nullptr);
    scene_add_cover(&scene, (Depth){.layer = LAYER_GROUND}, start_counting, nullptr);
    for (int i = 0; i < COUNT; i++) {
        Depth depth = {.layer = (Layer)random_between(&random, LAYER_BELOW, LAYER_CANOPY)};
        depth.order = random_between(&random, -4, 4);
        depth.tie = random_between(&random, -4, 4);
        ranks[i] = (((int)depth.layer * 10 + depth.order) * 10 + depth.tie) * COUNT + i;
        scene_add_pass(&scene, depth, note_turn, &ranks[i]);
    }
    scene_paint(&scene);
    assert_int_equal(scene.canvas.pixels[0], COUNT);
    for (int i = 1; i < COUNT; i++) {
        assert_true(scene.canvas.pixels[i] < scene.canvas.pixels[i + 1]);
    }
    scene_free(&scene);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_takes_the_colour_under_its_centre),
        cmocka_unit_test(a_source_is_cut_to_an_image_that_shrank),
        cmocka_unit_test(colours_cycle_and_keep_their_alpha),
        cmocka_unit_test(a_scene_paints_in_order_from_its_foremost_cover),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
