/* Several pixels go at a time, in the vector types of GCC and Clang, which become AVX2, SSE2, NEON
 * or WebAssembly SIMD. Left to itself the compiler multiplies in 32 bits, at a third of the speed.
 */
#include "pictures/paint.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"

#define ALWAYS_INLINE [[gnu::always_inline]] static inline

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#define BATCH 8
#else
#define ALSO_FOR_AVX2
#define BATCH 4
#endif

typedef uint32_t Batch __attribute__((vector_size(4 * BATCH)));
typedef int32_t SignedBatch __attribute__((vector_size(4 * BATCH)));
typedef uint64_t Pairs __attribute__((vector_size(4 * BATCH)));
/* Two channels of each pixel of a Batch, with room to multiply them. */
typedef uint16_t Lanes __attribute__((vector_size(4 * BATCH)));
typedef int16_t SignedLanes __attribute__((vector_size(4 * BATCH)));

/* What a step needs besides the pixels. */
typedef struct Operands {
    Batch color;
    Lanes amount;
    Lanes red_blue_scale, alpha_green_scale;
    const Paint *paint;
    int cycle_shift;
} Operands;

ALWAYS_INLINE Batch repeat(uint32_t value)
{
    return (Batch){} + value;
}

ALWAYS_INLINE Batch load(const uint32_t *pixels)
{
    Batch batch;
    memcpy(&batch, pixels, sizeof batch);
    return batch;
}

/* Applies `step(target, source, &operands)` along a row. A macro, because a step that is called
 * through a pointer is not inlined, and its AVX2 caller would pass vectors in other registers. */
#define RUN(step, target, source, count, ...)                                          \
    do {                                                                               \
        const Operands given = __VA_ARGS__;                                            \
        int i = 0;                                                                     \
        for (; i + BATCH <= (count); i += BATCH) {                                     \
            Batch result = step(load((target) + i), load((source) + i), &given);       \
            memcpy((target) + i, &result, sizeof result);                              \
        }                                                                              \
        for (; i < (count); i++) {                                                     \
            (target)[i] = step((Batch){(target)[i]}, (Batch){(source)[i]}, &given)[0]; \
        }                                                                              \
    } while (0)

ALWAYS_INLINE Lanes red_blue(Batch pixels)
{
    return (Lanes)pixels & 0xff;
}

ALWAYS_INLINE Lanes alpha_green(Batch pixels)
{
    return (Lanes)pixels >> 8;
}

ALWAYS_INLINE Batch join(Lanes red_and_blue, Lanes alpha_and_green)
{
    return (Batch)(red_and_blue | alpha_and_green << 8);
}

ALWAYS_INLINE Lanes in_both_lanes(Batch values)
{
    return (Lanes)(values | values << 16);
}

ALWAYS_INLINE Batch keep_alpha(Batch from, Batch colors)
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

ALWAYS_INLINE Batch mix(Batch under, Batch over, Lanes alpha)
{
    return join(over_255(red_blue(over) * alpha + red_blue(under) * (255 - alpha)),
                over_255(alpha_green(over) * alpha + alpha_green(under) * (255 - alpha)));
}

ALWAYS_INLINE Batch product(Batch a, Batch b)
{
    return join(over_255(red_blue(a) * red_blue(b)), over_255(alpha_green(a) * alpha_green(b)));
}

ALWAYS_INLINE Lanes alpha_of(Batch source, const Operands *operands)
{
    return over_255(in_both_lanes(source >> 24) * operands->amount);
}

ALWAYS_INLINE Batch blend_normal(Batch target, Batch source, const Operands *operands)
{
    return mix(target, source, alpha_of(source, operands));
}

/* Most of an image with soft edges is still wholly clear or wholly opaque. */
ALWAYS_INLINE Batch blend_solid(Batch target, Batch source, const Operands *)
{
    const uint64_t alphas = 0xff000000ff000000;
    Pairs pairs = (Pairs)source;
    uint64_t all = alphas;
    uint64_t any = 0;
    for (int i = 0; i < BATCH / 2; i++) {
        all &= pairs[i];
        any |= pairs[i];
    }
    if (all == alphas) {
        return source;
    }
    return any & alphas ? mix(target, source, in_both_lanes(source >> 24)) : target;
}

ALWAYS_INLINE Batch blend_add(Batch target, Batch source, const Operands *operands)
{
    Lanes alpha = alpha_of(source, operands);
    Lanes low = red_blue(target) + over_255(red_blue(source) * alpha);
    Lanes high = alpha_green(target) + over_255(alpha_green(source) * alpha);
    return join(clamp_to_byte((SignedLanes)low), clamp_to_byte((SignedLanes)high));
}

ALWAYS_INLINE Batch blend_subtract(Batch target, Batch source, const Operands *operands)
{
    return ~blend_add(~target, source, operands);
}

ALWAYS_INLINE Batch blend_multiply(Batch target, Batch source, const Operands *operands)
{
    return mix(target, product(target, source), alpha_of(source, operands));
}

ALWAYS_INLINE Batch blend_screen(Batch target, Batch source, const Operands *operands)
{
    return ~blend_multiply(~target, source ^ 0xffffff, operands);
}

ALSO_FOR_AVX2 void paint_blend(uint32_t *target, const uint32_t *source, int count,
                               const Paint *paint)
{
    Operands operands = {.amount = in_both_lanes(repeat(255U - paint->transparency))};
    switch (paint->blend) {
    case BLEND_NORMAL:
        if (paint->transparency) {
            RUN(blend_normal, target, source, count, operands);
        } else {
            RUN(blend_solid, target, source, count, operands);
        }
        break;
    case BLEND_ADD:
        RUN(blend_add, target, source, count, operands);
        break;
    case BLEND_SUBTRACT:
        RUN(blend_subtract, target, source, count, operands);
        break;
    case BLEND_MULTIPLY:
        RUN(blend_multiply, target, source, count, operands);
        break;
    case BLEND_SCREEN:
        RUN(blend_screen, target, source, count, operands);
        break;
    }
}

ALWAYS_INLINE void mask_rows(uint32_t *target, int target_pitch, const uint32_t *source,
                             int source_pitch, int width, int height)
{
    for (int y = 0; y < height; y++, target += target_pitch, source += source_pitch) {
        int x = 0;
        for (; x + BATCH <= width; x += BATCH) {
            Batch under = load(target + x);
            Batch over = load(source + x);
            under ^= (under ^ over) & (Batch)((SignedBatch)over >> 31);
            memcpy(target + x, &under, sizeof under);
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

ALWAYS_INLINE Batch replace(Batch, Batch, const Operands *operands)
{
    return operands->color;
}

ALWAYS_INLINE Batch flash(Batch target, Batch, const Operands *operands)
{
    return keep_alpha(target, mix(target, operands->color, operands->amount));
}

ALSO_FOR_AVX2 void paint_fill(uint32_t *target, int count, uint32_t color)
{
    Operands operands = {.color = repeat(color), .amount = in_both_lanes(repeat(color >> 24))};
    if (color >> 24 == 255) {
        RUN(replace, target, target, count, operands);
    } else {
        RUN(flash, target, target, count, operands);
    }
}

ALWAYS_INLINE Batch set_bits(Batch target, Batch, const Operands *operands)
{
    return target | operands->color;
}

ALWAYS_INLINE Batch multiply(Batch target, Batch, const Operands *operands)
{
    return product(target, operands->color);
}

/* `amount` is in 64ths. */
ALWAYS_INLINE Lanes away_from_grey(Lanes channels, Lanes grey, Lanes amount)
{
    return clamp_to_byte((SignedLanes)grey + ((SignedLanes)((channels - grey) * amount) >> 6));
}

ALWAYS_INLINE Batch saturate(Batch target, Batch, const Operands *operands)
{
    /* The weights of ITU-R BT.601, in 256ths. */
    Batch parts = (Batch)(red_blue(target) * (Lanes)repeat(77 << 16 | 29) +
                          alpha_green(target) * (Lanes)repeat(150));
    Lanes grey = in_both_lanes(((parts & 0xffff) + (parts >> 16)) >> 8);
    return keep_alpha(target, join(away_from_grey(red_blue(target), grey, operands->amount),
                                   away_from_grey(alpha_green(target), grey, operands->amount)));
}

/* Scales each channel toward 0, or its complement where `color` is set: that is toward 255. */
ALWAYS_INLINE Batch scale_channels(Batch target, Batch, const Operands *operands)
{
    target ^= operands->color;
    return operands->color ^ join((red_blue(target) * operands->red_blue_scale + 128) >> 8,
                                  (alpha_green(target) * operands->alpha_green_scale + 128) >> 8);
}

/* In 256ths. */
static uint32_t channel_scale(int tone)
{
    return (uint32_t)((TONE_RANGE - abs(tone)) * 256 / TONE_RANGE);
}

ALWAYS_INLINE void apply_tone(uint32_t *pixels, int count, Tone tone)
{
    if (tone.saturation) {
        uint32_t amount = (uint32_t)((TONE_RANGE + tone.saturation) * 64 / TONE_RANGE);
        RUN(saturate, pixels, pixels, count, (Operands){.amount = in_both_lanes(repeat(amount))});
    }
    if (tone.red || tone.green || tone.blue) {
        Operands operands = {
            .color = repeat((tone.red > 0 ? 0xff0000U : 0) | (tone.green > 0 ? 0xff00U : 0) |
                            (tone.blue > 0 ? 0xffU : 0)),
            .red_blue_scale =
                (Lanes)repeat(channel_scale(tone.red) << 16 | channel_scale(tone.blue)),
            .alpha_green_scale = (Lanes)repeat(channel_scale(0) << 16 | channel_scale(tone.green)),
        };
        RUN(scale_channels, pixels, pixels, count, operands);
    }
}

ALWAYS_INLINE Batch cycle_colors(Batch target, Batch source, const Operands *operands)
{
    const Paint *paint = operands->paint;
    for (int from = 0, to = operands->cycle_shift; from < paint->cycle_count; from++, to++) {
        to = to == paint->cycle_count ? 0 : to;
        Batch matches = (Batch)((source ^ paint->cycle_colors[from]) << 8 == 0);
        target ^= (target ^ paint->cycle_colors[to]) & matches >> 8;
    }
    return target;
}

ALSO_FOR_AVX2 void paint_shade(uint32_t *pixels, int count, const Paint *paint)
{
    if (paint->opaque) {
        RUN(set_bits, pixels, pixels, count, (Operands){.color = repeat(0xff000000)});
    }
    if (paint->cycle_count) {
        RUN(cycle_colors, pixels, pixels, count,
            (Operands){.paint = paint,
                       .cycle_shift = floor_mod(paint->cycle_shift, paint->cycle_count)});
    }
    apply_tone(pixels, count, paint->tone);
    if (paint->multiply) {
        RUN(multiply, pixels, pixels, count, (Operands){.color = repeat(paint->multiply)});
    }
    if (paint->flash >> 24) {
        RUN(flash, pixels, pixels, count,
            (Operands){.color = repeat(paint->flash),
                       .amount = in_both_lanes(repeat(paint->flash >> 24))});
    }
}
