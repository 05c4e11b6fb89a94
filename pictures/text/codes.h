/* Splits a message into characters and {codes}. It allocates nothing, and any bytes are safe. */
#ifndef RMRUN_PICTURES_TEXT_CODES_H
#define RMRUN_PICTURES_TEXT_CODES_H
#include <stdint.h>

#include "base/error.h"

enum { LONGEST_CODE = 63, FASTEST_TEXT = 1000, LONGEST_TEXT_WAIT = 3600 };

typedef enum CodeKind {
    CODE_CHARACTER,
    CODE_VALUE, /* A placeholder, by `name`. */
    CODE_COLOR, /* As for skin_draw_glyph. */
    CODE_SPEED, /* Characters a second. */
    CODE_INSTANT,
    CODE_WAIT, /* Frames. */
    CODE_KEY,
    CODE_CLOSE,
} CodeKind;

typedef struct Code {
    CodeKind kind;
    uint32_t value;
    char name[LONGEST_CODE + 1];
} Code;

/* Takes the next one. False at the end of the text, and on failure. */
bool codes_next(const char **text, Code *code, Error *error);
/* Reads the whole text only for its faults. */
bool codes_check(const char *text, Error *error);

#endif
