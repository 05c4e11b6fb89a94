/* The pixel loops: how a row of an image is coloured, and laid over what is there. */
#ifndef RMRUN_PICTURES_PAINT_H
#define RMRUN_PICTURES_PAINT_H
#include <stdint.h>

typedef enum Blend { BLEND_NORMAL, BLEND_ADD, BLEND_SUBTRACT, BLEND_MULTIPLY, BLEND_SCREEN } Blend;

enum { TONE_RANGE = 100, MAX_TONE = 2 * TONE_RANGE };

/* Each from -100 (none; grey) through 0 (as it is) to 100 (full; twice as vivid). */
typedef struct Tone {
    int8_t red, green, blue, saturation;
} Tone;

/* All zeros paints the image as it is. */
typedef struct Paint {
    uint8_t transparency; /* 255 is invisible. */
    bool transpose;       /* Swaps x and y, before the flips. */
    bool flip_x, flip_y;
    bool opaque; /* Ignores the image's alpha. */
    Blend blend;
    Tone tone;
    uint32_t multiply; /* ARGB, unless 0. */
    uint32_t flash;    /* ARGB, where alpha is the strength. */
    /* Palette cycling: a pixel whose RGB is one of these takes the one `cycle_shift` places on. */
    const uint32_t *cycle_colors;
    int cycle_count, cycle_shift;
} Paint;

/* From red, green, blue and saturation as RPG Maker gives them: 0 to MAX_TONE. */
static inline Tone tone_from_percents(const int *percents)
{
    return (Tone){(int8_t)(percents[0] - TONE_RANGE), (int8_t)(percents[1] - TONE_RANGE),
                  (int8_t)(percents[2] - TONE_RANGE), (int8_t)(percents[3] - TONE_RANGE)};
}

static inline bool tone_is_neutral(Tone tone)
{
    return !(tone.red | tone.green | tone.blue | tone.saturation);
}

/* Whether paint_shade changes any colour or alpha. */
static inline bool paint_shades(const Paint *paint)
{
    return paint->opaque || paint->cycle_count || paint->multiply || paint->flash >> 24 ||
           !tone_is_neutral(paint->tone);
}

/* Whether each pixel's own alpha is all that decides how it is laid. */
static inline bool paint_is_solid(const Paint *paint)
{
    return !paint->transparency && paint->blend == BLEND_NORMAL &&
           (!paint->multiply || paint->multiply >> 24 == 255);
}

/* Applies `opaque`, the cycle, `tone`, `multiply` and `flash`, in that order. */
void paint_shade(uint32_t *pixels, int count, const Paint *paint);
/* Lays `source` over `target` by its alpha, `transparency` and `blend`. */
void paint_blend(uint32_t *target, const uint32_t *source, int count, const Paint *paint);
/* The same for a block of solid paint whose alphas are all 0 or 255. Pitches are in pixels. */
void paint_mask(uint32_t *target, int target_pitch, const uint32_t *source, int source_pitch,
                int width, int height);
/* Lays one ARGB colour over `target`. */
void paint_fill(uint32_t *target, int count, uint32_t color);

#endif
