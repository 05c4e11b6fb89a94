/* Text whose codes have been read: a cell for each character or pause, broken into lines. */
#ifndef RMRUN_PICTURES_TEXT_PASSAGE_H
#define RMRUN_PICTURES_TEXT_PASSAGE_H
#include "pictures/font.h"
#include "pictures/text/codes.h"

enum { TICKS_PER_FRAME = 1200 };

typedef struct Cell {
    uint32_t character; /* 0 in a pause. */
    uint32_t color;
    int ticks; /* That it takes to appear. */
    int x, line;
    bool awaits_key;
} Cell;

typedef struct Passage {
    Cell *cells;
    int count;
    bool closes_itself;
    /* What the codes so far have set. */
    uint32_t color;
    int speed;
    bool instant;
} Passage;

/* `cells` has room for one more. */
void passage_add(Passage *passage, CodeKind kind, uint32_t value);
/* Gives each cell its place, and returns the widest line's width. "\n" starts a line, and "\f" a
 * page. A line breaks at a space, after a hyphen, or around Chinese and Japanese characters. */
int passage_wrap(Passage *passage, Font *font, int width, int lines_per_page);

#endif
