#include "pictures/text/passage.h"

#include "pictures/text/utf8.h"

enum { TICKS_PER_SECOND = 60 * TICKS_PER_FRAME };

void passage_add(Passage *passage, CodeKind kind, uint32_t value)
{
    switch (kind) {
    case CODE_CHARACTER:
        passage->cells[passage->count++] =
            (Cell){.character = value,
                   .color = passage->color,
                   .ticks = passage->instant ? 0 : TICKS_PER_SECOND / passage->speed};
        passage->instant &= value != '\n';
        break;
    case CODE_WAIT:
        passage->cells[passage->count++] = (Cell){.ticks = (int)value * TICKS_PER_FRAME};
        break;
    case CODE_KEY:
        passage->cells[passage->count++] = (Cell){.awaits_key = true};
        break;
    case CODE_COLOR:
        passage->color = value;
        break;
    case CODE_SPEED:
        passage->speed = (int)value;
        break;
    case CODE_INSTANT:
        passage->instant = value;
        break;
    case CODE_CLOSE:
        passage->closes_itself = true;
        break;
    case CODE_VALUE:
        break;
    }
}

static bool is_among(uint32_t character, const char *set)
{
    while (*set) {
        if (utf8_next(&set) == character) {
            return true;
        }
    }
    return false;
}

/* Korean is left out, since it is written with spaces. */
static bool is_unspaced_script(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xffef) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

/* The lists also keep French's spaced punctuation beside its word. */
static bool may_break_between(uint32_t last_seen, uint32_t before, uint32_t after)
{
    static const char never_first[] =
        " !?:;»),、。，．・：；？！）」』】〕〉》ー々…ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    static const char never_last[] = "(«¿¡（「『【〔〈《";
    bool chance =
        is_among(before, " -–—\u200b") || is_unspaced_script(before) || is_unspaced_script(after);
    return chance && !is_among(after, never_first) && !is_among(last_seen, never_last);
}

static bool ends_line(uint32_t character)
{
    return character == '\n' || character == '\f';
}

static int advance_of(Font *font, uint32_t character)
{
    return character && !ends_line(character) ? font_glyph(font, character)->advance : 0;
}

/* The first cell that is not on the line which starts at `start`. Spaces may hang past the end. */
static int find_line_end(const Passage *passage, int start, Font *font, int width)
{
    int last_break = start;
    uint32_t before = 0;
    uint32_t last_seen = 0;
    for (int i = start, x = 0; i < passage->count; i++) {
        uint32_t character = passage->cells[i].character;
        if (ends_line(character)) {
            return i + 1;
        }
        if (!character) {
            continue;
        }
        if (last_seen && may_break_between(last_seen, before, character)) {
            last_break = i;
        }
        x += advance_of(font, character);
        if (x > width && character != ' ' && before) {
            return last_break > start ? last_break : i;
        }
        before = character;
        last_seen = character == ' ' ? last_seen : character;
    }
    return passage->count;
}

int passage_wrap(Passage *passage, Font *font, int width, int lines_per_page)
{
    int widest = 0;
    for (int i = 0, line = 0; i < passage->count; line++) {
        int x = 0;
        for (int end = find_line_end(passage, i, font, width); i < end; i++) {
            Cell *cell = &passage->cells[i];
            cell->x = x;
            cell->line = line;
            x += advance_of(font, cell->character);
            if (cell->character == '\f') {
                line += lines_per_page - 1 - line % lines_per_page;
            }
        }
        widest = max_int(widest, x);
    }
    return widest;
}
