/* A font's glyphs by character, and the two sources that fill them in. */
#ifndef RMRUN_PICTURES_TEXT_GLYPHS_H
#define RMRUN_PICTURES_TEXT_GLYPHS_H
#include "base/memory.h"
#include "pictures/font.h"

enum { GLYPHS_PER_PAGE = 256, GLYPH_PAGES = 0x110000 / GLYPHS_PER_PAGE };

typedef struct Glyphs {
    Pool pool;
    Glyph *pages[GLYPH_PAGES];
} Glyphs;

/* Zeros until someone fills it in. */
static inline Glyph *glyphs_at(Glyphs *glyphs, uint32_t character)
{
    Glyph **page = &glyphs->pages[character / GLYPHS_PER_PAGE];
    if (!*page) {
        *page = pool_new(&glyphs->pool, GLYPHS_PER_PAGE, sizeof(Glyph));
    }
    return &(*page)[character % GLYPHS_PER_PAGE];
}

/* Fills in every character of assets/font.txt. */
void pixel_font_read(Glyphs *glyphs);

typedef struct TrueType TrueType;

/* Null on failure. */
TrueType *true_type_open(const Files *files, const char *path, int size, bool smooth, Error *error);
/* Accepts null. */
void true_type_close(TrueType *font);
int true_type_height(const TrueType *font);
int true_type_ascent(const TrueType *font);
/* Fills in the character, if the font has it. */
void true_type_read(const TrueType *font, uint32_t character, Glyphs *glyphs);

#endif
