#include "pictures/text/codes.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/spelling.h"
#include "pictures/text/skin.h"
#include "pictures/text/utf8.h"

/* RPG Maker's own signs, and "/" for the end of a colour. */
static const struct {
    const char *sign;
    CodeKind kind;
    uint32_t value;
} signs[] = {
    {"!", CODE_KEY, 0},     {".", CODE_WAIT, 16},          {"|", CODE_WAIT, 61},
    {">", CODE_INSTANT, 1}, {"<", CODE_INSTANT, 0},        {"^", CODE_CLOSE, 0},
    {"/", CODE_COLOR, 0},   {"_", CODE_CHARACTER, 0x202f},
};

/* Of the first row of the built-in skin. */
static const char *const color_names[] = {"white",  "blue", "orange", "gray",  "yellow", "red",
                                          "purple", "pink", "cyan",   "green", nullptr};

static bool read_number(Code *code, const char *digits, int low, int high, Error *error)
{
    size_t count = strspn(digits, "0123456789");
    long value = strtol(digits, nullptr, 10);
    code->value = (uint32_t)value;
    return (count > 0 && !digits[count] && value >= low && value <= high) ||
           fail(error, "{%s}: a number from %d to %d expected", code->name, low, high);
}

static bool read_color(Code *code, const char *text, Error *error)
{
    if (*text >= '0' && *text <= '9') {
        return read_number(code, text, 0, SKIN_COLORS - 1, error);
    }
    if (*text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7]) {
        code->value = 0xff000000 | (uint32_t)strtoul(text + 1, nullptr, 16);
        return true;
    }
    int place = spelling_find(text, color_names);
    code->value = (uint32_t)place;
    return place >= 0 || fail(error, "{%s}: a colour's number, name or #RRGGBB expected%s",
                              code->name, spelling_among(text, color_names).hint);
}

static bool interpret(Code *code, Error *error)
{
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (strcmp(code->name, signs[i].sign) == 0) {
            code->kind = signs[i].kind;
            code->value = signs[i].value;
            return true;
        }
    }
    const char *colon = strchr(code->name, ':');
    if (!colon) {
        code->kind = CODE_VALUE;
        return true;
    }
    if (path_starts_with(code->name, "color:")) {
        code->kind = CODE_COLOR;
        return read_color(code, colon + 1, error);
    }
    if (path_starts_with(code->name, "speed:")) {
        code->kind = CODE_SPEED;
        return read_number(code, colon + 1, 1, FASTEST_TEXT, error);
    }
    if (path_starts_with(code->name, "wait:")) {
        code->kind = CODE_WAIT;
        return read_number(code, colon + 1, 0, LONGEST_TEXT_WAIT, error);
    }
    return fail(error, "{%s} is unknown; use color:, speed: or wait:", code->name);
}

bool codes_next(const char **text, Code *code, Error *error)
{
    code->kind = CODE_CHARACTER;
    code->value = utf8_next(text);
    if ((code->value == '{' || code->value == '}') && **text == (char)code->value) {
        ++*text;
        return true;
    }
    if (code->value != '{') {
        return code->value != 0;
    }
    size_t size = strcspn(*text, "{}\n");
    if ((*text)[size] != '}' || size == 0 || size > LONGEST_CODE) {
        return fail(error, "a { starts no code; write {{ for the character itself");
    }
    memcpy(code->name, *text, size);
    code->name[size] = '\0';
    *text += size + 1;
    return interpret(code, error);
}

bool codes_check(const char *text, Error *error)
{
    Code code;
    while (codes_next(&text, &code, error)) {
    }
    return !error->failed;
}
