#include "pictures/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    STRIP = 512,   /* Pixels that are fetched, shaded and laid in one go. */
    FRACTION = 24, /* Bits of a fixed-point place in a sprite. */
};

/* A sprite as it looks once flipped: its pixel x, y is the image's `start + x*across + y*down`. */
typedef struct Source {
    const Image *image;
    const Paint *paint;
    int width, height;
    ptrdiff_t start, across, down;
} Source;

/* A place in a Source, or a step between two, in fixed point. */
typedef struct Place {
    int64_t x, y;
} Place;

typedef struct Span {
    int64_t first, end;
} Span;

Canvas canvas_new(int width, int height)
{
    return (Canvas){memory_new((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    canvas->pixels = nullptr;
}

void canvas_fill(Canvas *canvas, Box box, uint32_t color)
{
    box = box_intersection(box, canvas_box(canvas));
    if (box_is_empty(box) || !(color >> 24)) {
        return;
    }
    for (int y = box.top; y < box.bottom; y++) {
        paint_fill(canvas_row(canvas, y) + box.left, box_width(box), color);
    }
}

void canvas_tone(Canvas *canvas, Tone tone)
{
    paint_shade(canvas->pixels, canvas->width * canvas->height, &(Paint){.tone = tone});
}

static inline Source source_of(const Sprite *sprite)
{
    const Image *image = sprite->image;
    const Paint *paint = &sprite->paint;
    Box box = box_intersection(sprite->source, box_at(0, 0, image->width, image->height));
    Source source = {image,
                     paint,
                     .width = paint->transpose ? box_height(box) : box_width(box),
                     .height = paint->transpose ? box_width(box) : box_height(box),
                     .start = (ptrdiff_t)box.top * image->width + box.left,
                     .across = paint->transpose ? image->width : 1,
                     .down = paint->transpose ? 1 : image->width};
    if (paint->flip_x) {
        source.start += source.across * (source.width - 1);
        source.across = -source.across;
    }
    if (paint->flip_y) {
        source.start += source.down * (source.height - 1);
        source.down = -source.down;
    }
    return source;
}

/* COVERAGE_BLENDED unless its pixels can simply be copied or skipped. */
static inline Coverage coverage_of(const Source *source)
{
    if (!paint_is_solid(source->paint)) {
        return COVERAGE_BLENDED;
    }
    if (source->paint->opaque) {
        return COVERAGE_OPAQUE;
    }
    return source->image->coverage;
}

static inline void lay(Canvas *canvas, Box box, const uint32_t *pixels, int pitch,
                       const Source *source)
{
    uint32_t *target = canvas_row(canvas, box.top) + box.left;
    Coverage coverage = coverage_of(source);
    enum { WORTH_A_CALL = 32 };
    if (coverage == COVERAGE_MASKED ||
        (source->image->coverage == COVERAGE_OPAQUE && coverage == COVERAGE_OPAQUE &&
         box_width(box) < WORTH_A_CALL)) {
        paint_mask(target, canvas->width, pixels, pitch, box_width(box), box_height(box));
        return;
    }
    for (ptrdiff_t y = 0; y < box_height(box); y++) {
        if (coverage == COVERAGE_OPAQUE) {
            memcpy(target + y * canvas->width, pixels + y * pitch,
                   (size_t)box_width(box) * sizeof *target);
        } else {
            paint_blend(target + y * canvas->width, pixels + y * pitch, box_width(box),
                        source->paint);
        }
    }
}

static inline ptrdiff_t offset_of(const Source *source, int64_t x, int64_t y)
{
    return source->start + (ptrdiff_t)x * source->across + (ptrdiff_t)y * source->down;
}

static void fetch_row(uint32_t *restrict pixels, int count, const Source *source, ptrdiff_t at)
{
    const Image *image = source->image;
    if (source->across == 1) {
        memcpy(pixels, image->pixels + at, (size_t)count * sizeof *pixels);
    } else {
        for (int i = 0; i < count; i++) {
            pixels[i] = image->pixels[at + i * source->across];
        }
    }
}

/* `corner` is the pixel of the source at the top left of `shown`. */
static void draw_through_buffer(Canvas *canvas, Box shown, const Source *source, Point corner)
{
    uint32_t pixels[STRIP];
    for (int x = 0; x < box_width(shown); x += STRIP) {
        int width = min_int(STRIP, box_width(shown) - x);
        int rows = STRIP / width;
        for (int y = 0; y < box_height(shown); y += rows) {
            int height = min_int(rows, box_height(shown) - y);
            for (int row = 0; row < height; row++) {
                fetch_row(pixels + (ptrdiff_t)row * width, width, source,
                          offset_of(source, corner.x + x, corner.y + y + row));
            }
            paint_shade(pixels, width * height, source->paint);
            lay(canvas, box_at(shown.left + x, shown.top + y, width, height), pixels, width,
                source);
        }
    }
}

static inline Box shown_box(const Canvas *canvas, const Source *source, Point position)
{
    return box_intersection(box_at(position.x, position.y, source->width, source->height),
                            canvas_box(canvas));
}

void canvas_draw(Canvas *canvas, const Sprite *sprite)
{
    Source source = source_of(sprite);
    Box shown = shown_box(canvas, &source, sprite->position);
    if (box_is_empty(shown) || sprite->paint.transparency == 255) {
        return;
    }
    Point corner = {shown.left - sprite->position.x, shown.top - sprite->position.y};
    if (source.across != 1 || paint_shades(&sprite->paint)) {
        draw_through_buffer(canvas, shown, &source, corner);
    } else {
        lay(canvas, shown, sprite->image->pixels + offset_of(&source, corner.x, corner.y),
            (int)source.down, &source);
    }
}

bool canvas_is_covered(const Canvas *canvas, const Sprite *sprite)
{
    Source source = source_of(sprite);
    Box shown = shown_box(canvas, &source, sprite->position);
    return box_width(shown) == canvas->width && box_height(shown) == canvas->height &&
           coverage_of(&source) == COVERAGE_OPAQUE;
}

static void fetch_line(uint32_t *restrict pixels, int count, const Source *source, Place at,
                       Place step)
{
    const Source from = *source;
    const Image *image = from.image;
    for (int i = 0; i < count; i++, at.x += step.x, at.y += step.y) {
        pixels[i] = image->pixels[offset_of(&from, at.x >> FRACTION, at.y >> FRACTION)];
    }
}

static int64_t divide_up(int64_t value, int64_t divisor)
{
    return value / divisor + (value % divisor > 0);
}

/* Narrows `span` to the i for which `start + i * step` lies within `size` pixels. */
static Span narrow(Span span, int64_t start, int64_t step, int size)
{
    int64_t end = (int64_t)size << FRACTION;
    if (step == 0) {
        return start >= 0 && start < end ? span : (Span){};
    }
    if (step < 0) {
        start = end - 1 - start;
        step = -step;
    }
    int64_t first = divide_up(-start, step);
    int64_t last = divide_up(end - start, step);
    return (Span){first > span.first ? first : span.first, last < span.end ? last : span.end};
}

/* A Transform, worked out for one sprite. */
typedef struct Mapping {
    Transform transform; /* Its x and y are on the canvas. */
    double cosine, sine;
} Mapping;

static int64_t to_fixed(double value)
{
    return llrint(value * (1 << FRACTION));
}

static Place step_in_source(const Mapping *mapping, double x, double y)
{
    return (Place){
        to_fixed((x * mapping->cosine + y * mapping->sine) / mapping->transform.scale_x),
        to_fixed((y * mapping->cosine - x * mapping->sine) / mapping->transform.scale_y)};
}

/* What lies under the centre of a pixel of the canvas. */
static Place place_in_source(const Mapping *mapping, int x, int y)
{
    /* Keeps a centre that falls on the edge of two pixels from wavering as steps add up. */
    enum { NUDGE = STRIP };
    const Transform *transform = &mapping->transform;
    double across = x + 0.5 - transform->x;
    double down = y + 0.5 - transform->y;
    Place place = step_in_source(mapping, across, down);
    return (Place){place.x + to_fixed(transform->pivot_x) + NUDGE,
                   place.y + to_fixed(transform->pivot_y) + NUDGE};
}

static int64_t wave_shift(const Transform *transform, int y)
{
    if (transform->wave == 0) {
        return 0;
    }
    double turns = (y + 0.5 - transform->y) / transform->wave_length + transform->wave_phase;
    return llround(transform->wave * sin(2 * M_PI * turns));
}

static int clamp_to(double value, int size)
{
    return value > 0 ? (int)(value < size ? value : size) : 0;
}

/* The part of the canvas that the sprite may touch. */
static Box reach(const Canvas *canvas, const Source *source, const Mapping *mapping)
{
    const Transform *transform = &mapping->transform;
    double middle_x = (source->width / 2.0 - transform->pivot_x) * transform->scale_x;
    double middle_y = (source->height / 2.0 - transform->pivot_y) * transform->scale_y;
    double x = transform->x + middle_x * mapping->cosine - middle_y * mapping->sine;
    double y = transform->y + middle_x * mapping->sine + middle_y * mapping->cosine;
    double half_x = source->width * transform->scale_x / 2;
    double half_y = source->height * transform->scale_y / 2;
    double wide =
        fabs(half_x * mapping->cosine) + fabs(half_y * mapping->sine) + fabs(transform->wave);
    double high = fabs(half_x * mapping->sine) + fabs(half_y * mapping->cosine);
    return (Box){clamp_to(x - wide - 1, canvas->width), clamp_to(y - high, canvas->height),
                 clamp_to(x + wide + 2, canvas->width), clamp_to(y + high + 1, canvas->height)};
}

static void draw_strip(Canvas *canvas, Box strip, const Source *source, const Mapping *mapping)
{
    uint32_t pixels[STRIP];
    Place step = step_in_source(mapping, 1, 0);
    Place fetched = {-1, -1};
    Place down = step_in_source(mapping, 0, 1);
    Place row = place_in_source(mapping, strip.left, strip.top);
    for (int y = strip.top; y < strip.bottom; y++, row.x += down.x, row.y += down.y) {
        int64_t shift = wave_shift(&mapping->transform, y);
        Place at = {row.x - shift * step.x, row.y - shift * step.y};
        Span span = narrow((Span){0, box_width(strip)}, at.x, step.x, source->width);
        span = narrow(span, at.y, step.y, source->height);
        if (span.first >= span.end) {
            continue;
        }
        int count = (int)(span.end - span.first);
        /* An upright, enlarged sprite repeats its rows. */
        Place line = {at.x, at.y >> FRACTION};
        if (step.y != 0 || line.x != fetched.x || line.y != fetched.y) {
            fetch_line(pixels, count, source,
                       (Place){at.x + span.first * step.x, at.y + span.first * step.y}, step);
            paint_shade(pixels, count, source->paint);
            fetched = line;
        }
        lay(canvas, box_at(strip.left + (int)span.first, y, count, 1), pixels, 0, source);
    }
}

void canvas_draw_transformed(Canvas *canvas, const Sprite *sprite, const Transform *transform)
{
    /* Below this the largest image is half a pixel, and places would overflow. */
    const double least_scale = 0.5 / LIMIT_IMAGE_SIDE;
    Source source = source_of(sprite);
    if (source.width <= 0 || source.height <= 0 || sprite->paint.transparency == 255 ||
        fabs(transform->scale_x) < least_scale || fabs(transform->scale_y) < least_scale) {
        return;
    }
    double radians = fmod(transform->degrees, 360) * M_PI / 180;
    Mapping mapping = {*transform, cos(radians), sin(radians)};
    mapping.transform.x += sprite->position.x;
    mapping.transform.y += sprite->position.y;
    Box shown = reach(canvas, &source, &mapping);
    for (int y = shown.top; y < shown.bottom; y += STRIP) {
        for (int x = shown.left; x < shown.right; x += STRIP) {
            draw_strip(canvas, box_intersection(box_at(x, y, STRIP, STRIP), shown), &source,
                       &mapping);
        }
    }
}
