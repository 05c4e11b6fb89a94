/* Steps through UTF-8, and writes it. */
#ifndef RMRUN_PICTURES_TEXT_UTF8_H
#define RMRUN_PICTURES_TEXT_UTF8_H
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

typedef struct Utf8 {
    char text[5];
} Utf8;

/* Takes one character, or returns 0 and stays at the end. Any bytes are safe: each malformed
 * sequence gives REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **text);
Utf8 utf8_encode(uint32_t character);

#endif
