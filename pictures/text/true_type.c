#include <SDL_ttf.h>
#include <stdlib.h>

#include "pictures/text/glyphs.h"

/* A glyph's side, in multiples of the font's size, past which the file must be damaged. */
enum { LARGEST_GLYPH = 8 };

struct TrueType {
    Bytes file; /* The library reads from it for as long as the font is open. */
    TTF_Font *font;
    int size;
    bool smooth;
};

TrueType *true_type_open(const Files *files, const char *path, int size, bool smooth, Error *error)
{
    Bytes file;
    if (!files_read(files, path, &file, error)) {
        return nullptr;
    }
    TrueType *font = memory_new(1, sizeof *font);
    *font = (TrueType){.file = file, .size = size, .smooth = smooth};
    if (TTF_Init() == 0) {
        font->font = TTF_OpenFontRW(SDL_RWFromConstMem(file.data, (int)file.size), 1, size);
    }
    if (!font->font || true_type_height(font) < 1 ||
        true_type_height(font) > LARGEST_GLYPH * size) {
        fail(error, "%s: not a TrueType or OpenType font that has the size %d", path, size);
        true_type_close(font);
        return nullptr;
    }
    TTF_SetFontHinting(font->font, smooth ? TTF_HINTING_NORMAL : TTF_HINTING_MONO);
    return font;
}

void true_type_close(TrueType *font)
{
    if (font) {
        TTF_CloseFont(font->font);
        TTF_Quit();
        free(font->file.data);
        free(font);
    }
}

int true_type_height(const TrueType *font)
{
    return TTF_FontHeight(font->font);
}

int true_type_ascent(const TrueType *font)
{
    return TTF_FontAscent(font->font);
}

/* ARGB. Null for a glyph with no width. */
static SDL_Surface *render(const TrueType *font, uint32_t character)
{
    SDL_Color white = {255, 255, 255, 255};
    if (font->smooth) {
        return TTF_RenderGlyph32_Blended(font->font, character, white);
    }
    SDL_Surface *keyed = TTF_RenderGlyph32_Solid(font->font, character, white);
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(keyed, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(keyed);
    return surface;
}

static uint8_t *coverage_of(const SDL_Surface *surface, Pool *pool)
{
    uint8_t *coverage = pool_new(pool, (size_t)surface->w, (size_t)surface->h);
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = (const uint32_t *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < surface->w; x++) {
            coverage[y * surface->w + x] = (uint8_t)(row[x] >> 24);
        }
    }
    return coverage;
}

void true_type_read(const TrueType *font, uint32_t character, Glyphs *glyphs)
{
    Box ink; /* Here y grows upward from the baseline. */
    int advance;
    if (!TTF_GlyphIsProvided32(font->font, character) ||
        TTF_GlyphMetrics32(font->font, character, &ink.left, &ink.right, &ink.top, &ink.bottom,
                           &advance) != 0 ||
        max_int(advance, max_int(box_width(ink), box_height(ink))) > LARGEST_GLYPH * font->size) {
        return;
    }
    Glyph *glyph = glyphs_at(glyphs, character);
    *glyph = (Glyph){.advance = max_int(advance, 0), .known = true};
    SDL_Surface *surface = render(font, character);
    if (surface) {
        glyph->coverage = coverage_of(surface, &glyphs->pool);
        glyph->box = box_at(min_int(ink.left, 0), min_int(true_type_ascent(font) - ink.bottom, 0),
                            surface->w, surface->h);
        SDL_FreeSurface(surface);
    }
}
