/* Four pixels go at a time, in the vector types of GCC and Clang, which become SSE2, NEON or
 * WebAssembly SIMD. Left to itself the compiler multiplies in 32 bits, at a third of the speed. */
#include "pictures/paint.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define ALSO_FOR_AVX2
#endif

enum { QUAD = 4 };

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef int32_t SignedQuad __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
/* Two channels of each pixel of a Quad, with room to multiply them. */
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t SignedLanes __attribute__((vector_size(16)));

/* What a step needs besides the pixels. */
typedef struct Operands {
    Quad color;
    Lanes amount;
    Lanes red_blue_scale, alpha_green_scale;
} Operands;

typedef Quad Step(Quad target, Quad source, const Operands *operands);

ALWAYS_INLINE Quad repeat(uint32_t value)
{
    return (Quad){value, value, value, value};
}

ALWAYS_INLINE Quad load(const uint32_t *pixels)
{
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

ALWAYS_INLINE void run(Step *step, uint32_t *target, const uint32_t *source, int count,
                       Operands operands)
{
    int i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        Quad result = step(load(target + i), load(source + i), &operands);
        memcpy(target + i, &result, sizeof result);
    }
    for (; i < count; i++) {
        target[i] = step((Quad){target[i]}, (Quad){source[i]}, &operands)[0];
    }
}

ALWAYS_INLINE Lanes red_blue(Quad pixels)
{
    return (Lanes)pixels & 0xff;
}

ALWAYS_INLINE Lanes alpha_green(Quad pixels)
{
    return (Lanes)pixels >> 8;
}

ALWAYS_INLINE Quad join(Lanes red_and_blue, Lanes alpha_and_green)
{
    return (Quad)(red_and_blue | alpha_and_green << 8);
}

ALWAYS_INLINE Lanes in_both_lanes(Quad values)
{
    return (Lanes)(values | values << 16);
}

ALWAYS_INLINE Quad keep_alpha(Quad from, Quad colors)
{
    return (from & 0xff000000) | (colors & 0xffffff);
}

/* Rounds to nearest. */
ALWAYS_INLINE Lanes over_255(Lanes lanes)
{
    lanes += 128;
    return (lanes + (lanes >> 8)) >> 8;
}

ALWAYS_INLINE Lanes clamp_to_byte(SignedLanes lanes)
{
    return (Lanes)((lanes & (lanes > 0)) | (lanes > 255)) & 0xff;
}

ALWAYS_INLINE Quad mix(Quad under, Quad over, Lanes alpha)
{
    return join(over_255(red_blue(over) * alpha + red_blue(under) * (255 - alpha)),
                over_255(alpha_green(over) * alpha + alpha_green(under) * (255 - alpha)));
}

ALWAYS_INLINE Quad product(Quad a, Quad b)
{
    return join(over_255(red_blue(a) * red_blue(b)), over_255(alpha_green(a) * alpha_green(b)));
}

ALWAYS_INLINE Lanes alpha_of(Quad source, const Operands *operands)
{
    return over_255(in_both_lanes(source >> 24) * operands->amount);
}

ALWAYS_INLINE Quad blend_normal(Quad target, Quad source, const Operands *operands)
{
    return mix(target, source, alpha_of(source, operands));
}

/* Most of an image with soft edges is still wholly clear or wholly opaque. */
ALWAYS_INLINE Quad blend_solid(Quad target, Quad source, const Operands *operands)
{
    (void)operands;
    const uint64_t alphas = 0xff000000ff000000;
    Halves halves = (Halves)source;
    if ((halves[0] & halves[1] & alphas) == alphas) {
        return source;
    }
    return (halves[0] | halves[1]) & alphas ? mix(target, source, in_both_lanes(source >> 24))
                                            : target;
}

ALWAYS_INLINE Quad blend_add(Quad target, Quad source, const Operands *operands)
{
    Lanes alpha = alpha_of(source, operands);
    Lanes low = red_blue(target) + over_255(red_blue(source) * alpha);
    Lanes high = alpha_green(target) + over_255(alpha_green(source) * alpha);
    return join(clamp_to_byte((SignedLanes)low), clamp_to_byte((SignedLanes)high));
}

ALWAYS_INLINE Quad blend_subtract(Quad target, Quad source, const Operands *operands)
{
    return ~blend_add(~target, source, operands);
}

ALWAYS_INLINE Quad blend_multiply(Quad target, Quad source, const Operands *operands)
{
    return mix(target, product(target, source), alpha_of(source, operands));
}

ALWAYS_INLINE Quad blend_screen(Quad target, Quad source, const Operands *operands)
{
    return ~blend_multiply(~target, source ^ 0xffffff, operands);
}

void paint_blend(uint32_t *target, const uint32_t *source, int count, const Paint *paint)
{
    Operands operands = {.amount = in_both_lanes(repeat(255U - paint->transparency))};
    switch (paint->blend) {
    case BLEND_NORMAL:
        if (paint->transparency) {
            run(blend_normal, target, source, count, operands);
        } else {
            run(blend_solid, target, source, count, operands);
        }
        break;
    case BLEND_ADD:
        run(blend_add, target, source, count, operands);
        break;
    case BLEND_SUBTRACT:
        run(blend_subtract, target, source, count, operands);
        break;
    case BLEND_MULTIPLY:
        run(blend_multiply, target, source, count, operands);
        break;
    case BLEND_SCREEN:
        run(blend_screen, target, source, count, operands);
        break;
    }
}

ALWAYS_INLINE void mask_rows(uint32_t *restrict target, int target_pitch,
                             const uint32_t *restrict source, int source_pitch, int width,
                             int height)
{
    typedef int32_t Eight __attribute__((vector_size(32), aligned(4), may_alias));
    for (int y = 0; y < height; y++, target += target_pitch, source += source_pitch) {
        int x = 0;
        for (; x + 8 <= width; x += 8) {
            Eight over = *(const Eight *)(source + x);
            *(Eight *)(target + x) ^= (*(Eight *)(target + x) ^ over) & over >> 31;
        }
        for (; x < width; x++) {
            target[x] ^= (target[x] ^ source[x]) & (0U - (source[x] >> 31));
        }
    }
}

ALSO_FOR_AVX2 void paint_mask(uint32_t *target, int target_pitch, const uint32_t *source,
                              int source_pitch, int width, int height)
{
    /* Most sprites are one tile wide, and with a known width their rows unroll. */
    enum { TILE = 16 };
    if (width == TILE) {
        mask_rows(target, target_pitch, source, source_pitch, TILE, height);
    } else {
        mask_rows(target, target_pitch, source, source_pitch, width, height);
    }
}

ALWAYS_INLINE Quad replace(Quad target, Quad source, const Operands *operands)
{
    (void)target;
    (void)source;
    return operands->color;
}

ALWAYS_INLINE Quad flash(Quad target, Quad source, const Operands *operands)
{
    (void)source;
    return keep_alpha(target, mix(target, operands->color, operands->amount));
}

void paint_fill(uint32_t *target, int count, uint32_t color)
{
    Operands operands = {.color = repeat(color), .amount = in_both_lanes(repeat(color >> 24))};
    if (color >> 24 == 255) {
        run(replace, target, target, count, operands);
    } else {
        run(flash, target, target, count, operands);
    }
}

ALWAYS_INLINE Quad set_bits(Quad target, Quad source, const Operands *operands)
{
    (void)source;
    return target | operands->color;
}

ALWAYS_INLINE Quad multiply(Quad target, Quad source, const Operands *operands)
{
    (void)source;
    return product(target, operands->color);
}

/* `amount` is in 64ths. */
ALWAYS_INLINE Lanes away_from_grey(Lanes channels, Lanes grey, Lanes amount)
{
    return clamp_to_byte((SignedLanes)grey + ((SignedLanes)((channels - grey) * amount) >> 6));
}

ALWAYS_INLINE Quad saturate(Quad target, Quad source, const Operands *operands)
{
    (void)source;
    /* The weights of ITU-R BT.601, in 256ths. */
    Quad parts = (Quad)(red_blue(target) * (Lanes)repeat(77 << 16 | 29) +
                        alpha_green(target) * (Lanes)repeat(150));
    Lanes grey = in_both_lanes(((parts & 0xffff) + (parts >> 16)) >> 8);
    return keep_alpha(target, join(away_from_grey(red_blue(target), grey, operands->amount),
                                   away_from_grey(alpha_green(target), grey, operands->amount)));
}

/* Scales each channel toward 0, or its complement where `color` is set: that is toward 255. */
ALWAYS_INLINE Quad scale_channels(Quad target, Quad source, const Operands *operands)
{
    (void)source;
    target ^= operands->color;
    return operands->color ^ join((red_blue(target) * operands->red_blue_scale + 128) >> 8,
                                  (alpha_green(target) * operands->alpha_green_scale + 128) >> 8);
}

/* In 256ths. */
static uint32_t channel_scale(int tone)
{
    return (uint32_t)((TONE_RANGE - abs(tone)) * 256 / TONE_RANGE);
}

static void apply_tone(uint32_t *pixels, int count, Tone tone)
{
    if (tone.saturation) {
        uint32_t amount = (uint32_t)((TONE_RANGE + tone.saturation) * 64 / TONE_RANGE);
        run(saturate, pixels, pixels, count, (Operands){.amount = in_both_lanes(repeat(amount))});
    }
    if (tone.red || tone.green || tone.blue) {
        Operands operands = {
            .color = repeat((tone.red > 0 ? 0xff0000U : 0) | (tone.green > 0 ? 0xff00U : 0) |
                            (tone.blue > 0 ? 0xffU : 0)),
            .red_blue_scale =
                (Lanes)repeat(channel_scale(tone.red) << 16 | channel_scale(tone.blue)),
            .alpha_green_scale = (Lanes)repeat(channel_scale(0) << 16 | channel_scale(tone.green)),
        };
        run(scale_channels, pixels, pixels, count, operands);
    }
}

static void cycle_colors(uint32_t *pixels, int count, const Paint *paint)
{
    int shift = floor_mod(paint->cycle_shift, paint->cycle_count);
    for (int i = 0; i < count; i += QUAD) {
        size_t size = (size_t)min_int(QUAD, count - i) * sizeof *pixels;
        Quad before = {0};
        memcpy(&before, pixels + i, size);
        Quad after = before;
        for (int from = 0, to = shift; from < paint->cycle_count; from++, to++) {
            to = to == paint->cycle_count ? 0 : to;
            Quad matches = (Quad)((before ^ paint->cycle_colors[from]) << 8 == 0);
            after ^= (after ^ paint->cycle_colors[to]) & matches >> 8;
        }
        memcpy(pixels + i, &after, size);
    }
}

void paint_shade(uint32_t *pixels, int count, const Paint *paint)
{
    if (paint->opaque) {
        run(set_bits, pixels, pixels, count, (Operands){.color = repeat(0xff000000)});
    }
    if (paint->cycle_count) {
        cycle_colors(pixels, count, paint);
    }
    apply_tone(pixels, count, paint->tone);
    if (paint->multiply) {
        run(multiply, pixels, pixels, count, (Operands){.color = repeat(paint->multiply)});
    }
    if (paint->flash >> 24) {
        run(flash, pixels, pixels, count,
            (Operands){.color = repeat(paint->flash),
                       .amount = in_both_lanes(repeat(paint->flash >> 24))});
    }
}
