#include "pictures/weather.h"

#include <math.h>

#include "base/random.h"

enum {
    MARGIN = 16,       /* Particles wrap round this far off the canvas. */
    HAZE_PERIOD = 256, /* Pixels. */
    SPEED_UNIT = 16,   /* Speeds are in these parts of a pixel a frame. */
};

const char *const weather_names[] = {"none", "rain", "snow", "fog", "sand", nullptr};

typedef struct Particles {
    Point speed; /* Of the slowest; the fastest has twice as much. */
    void (*paint)(Canvas *canvas, Point place, int age, bool is_near);
} Particles;

static double wave(int64_t at, int period)
{
    return sin((double)(at % period) * 2 * M_PI / period);
}

static void paint_drop(Canvas *canvas, Point place, int, bool is_near)
{
    for (int i = 0; i < (is_near ? 3 : 2); i++) {
        canvas_fill(canvas, box_at(place.x - i, place.y + 4 * i, 1, 4),
                    is_near ? 0xb0d0e0ff : 0x80b0c8f0);
    }
}

static void paint_flake(Canvas *canvas, Point place, int age, bool is_near)
{
    int side = is_near ? 2 : 1;
    int sway = (int)lround(3 * side * wave(age, 128));
    canvas_fill(canvas, box_at(place.x + sway, place.y, side, side), 0xf0ffffff);
}

static void paint_grain(Canvas *canvas, Point place, int age, bool is_near)
{
    int sway = (int)lround(2 * wave(age, 32));
    canvas_fill(canvas, box_at(place.x, place.y + sway, is_near ? 5 : 2, 1),
                is_near ? 0xc0f0d8a0 : 0xc0906830);
}

/* Where something that moves at `speed` from `start` is, in a field that repeats. */
static int drift(const Scene *scene, int start, int speed, int camera, int period)
{
    int64_t moved = (int64_t)speed * scene->frame / SPEED_UNIT;
    return floor_mod(start + (int)(moved % period) - camera, period);
}

static void paint_particles(Scene *scene, int strength, Particles particles)
{
    /* RPG Maker's 20, 60 and 100, on a screen of its size. */
    int count = (40 * strength - 20) * (scene->canvas.width * scene->canvas.height / 320) / 240;
    Point field = {scene->canvas.width + 2 * MARGIN, scene->canvas.height + 2 * MARGIN};
    Random same_each_frame = {};
    for (int i = 0; i < count; i++) {
        int pace = random_between(&same_each_frame, 64, 128);
        int x = random_between(&same_each_frame, 0, field.x);
        int y = random_between(&same_each_frame, 0, field.y);
        Point place = {
            drift(scene, x, particles.speed.x * pace / 64, scene->camera.x, field.x) - MARGIN,
            drift(scene, y, particles.speed.y * pace / 64, scene->camera.y, field.y) - MARGIN};
        particles.paint(&scene->canvas, place, scene->frame % 4096 + x, pace > 96);
    }
}

/* One strip of thicker and thinner haze, which each row shifts and thins in its own way. */
static void paint_haze(Scene *scene, int strength, uint32_t color, int speed)
{
    uint32_t strip[2 * HAZE_PERIOD];
    for (int x = 0; x < HAZE_PERIOD; x++) {
        double alpha =
            20 + 50 * strength + 16 * wave(x, HAZE_PERIOD) + 6 * wave(x, HAZE_PERIOD / 2);
        strip[x] = strip[x + HAZE_PERIOD] = (uint32_t)alpha << 24 | color;
    }
    Canvas *canvas = &scene->canvas;
    for (int y = 0; y < canvas->height; y++) {
        int64_t down = (int64_t)y + scene->camera.y;
        int bend = (int)(70 * wave(down + scene->frame / 8, 230) + 20 * wave(down, 83));
        int shift = drift(scene, bend, -speed, -scene->camera.x, HAZE_PERIOD);
        Paint paint = {.transparency = (uint8_t)(20 + 20 * wave(down - scene->frame / 6, 140))};
        for (int x = 0; x < canvas->width; x += HAZE_PERIOD) {
            paint_blend(canvas_row(canvas, y) + x, strip + shift,
                        min_int(HAZE_PERIOD, canvas->width - x), &paint);
        }
    }
}

static void paint_weather(Scene *scene, const void *context)
{
    const Weather *weather = context;
    switch (weather->kind) {
    case WEATHER_RAIN:
        paint_particles(scene, weather->strength, (Particles){{-14, 56}, paint_drop});
        break;
    case WEATHER_SNOW:
        paint_particles(scene, weather->strength, (Particles){{-2, 8}, paint_flake});
        break;
    case WEATHER_FOG:
        paint_haze(scene, weather->strength, 0xe0e4e8, 4);
        break;
    case WEATHER_SAND:
        paint_haze(scene, weather->strength, 0xd0a860, -48);
        paint_particles(scene, weather->strength + 1, (Particles){{-64, 8}, paint_grain});
        break;
    case WEATHER_NONE:
        break;
    }
}

void weather_add(Scene *scene, const Weather *weather)
{
    scene_add_pass(scene, (Depth){.layer = LAYER_WEATHER}, paint_weather, weather);
}
