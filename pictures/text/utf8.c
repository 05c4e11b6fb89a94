#include "pictures/text/utf8.h"

/* The lowest character that needs that many bytes after the first. */
static const uint32_t lowest[] = {0, 0x80, 0x800, 0x10000};

uint32_t utf8_next(const char **text)
{
    uint32_t first = (unsigned char)**text;
    *text += first != 0;
    if (first < 0x80) {
        return first;
    }
    if (first < 0xc0 || first >= 0xf8) {
        return REPLACEMENT_CHARACTER;
    }
    int more = 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t character = first & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if ((**text & 0xc0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character < lowest[more] || character > 0x10ffff || surrogate ? REPLACEMENT_CHARACTER
                                                                         : character;
}

Utf8 utf8_encode(uint32_t character)
{
    static const uint32_t marks[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= lowest[1]) + (character >= lowest[2]) + (character >= lowest[3]);
    Utf8 bytes = {{}};
    for (int i = more; i > 0; i--, character >>= 6) {
        bytes.text[i] = (char)(0x80 | (character & 0x3f));
    }
    bytes.text[0] = (char)(marks[more] | character);
    return bytes;
}
