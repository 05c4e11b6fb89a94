/* The project's font, and warnings about the characters that it lacks. */
#include <stdlib.h>

#include "base/memory.h"
#include "events/messages/text.h"
#include "events/task_report.h"
#include "pictures/text/utf8.h"

enum { SMALLEST_FONT = 6, LARGEST_FONT = 96, MOST_MISSING_GLYPHS = 20 };

typedef struct Fonts {
    Font *font;
    uint32_t missing[MOST_MISSING_GLYPHS]; /* Those that were warned of. */
    int missing_count;
} Fonts;

Font *text_font(const Game *game)
{
    return game->library->fonts->font;
}

static bool note_as_missing(Fonts *fonts, uint32_t character)
{
    for (int i = 0; i < fonts->missing_count; i++) {
        if (fonts->missing[i] == character) {
            return false;
        }
    }
    fonts->missing[fonts->missing_count++] = character;
    return true;
}

void text_warn_of_missing(lua_State *lua, const char *text)
{
    Library *library = game_of(lua)->library;
    Fonts *fonts = library->fonts;
    while (*text && fonts->missing_count < MOST_MISSING_GLYPHS) {
        uint32_t character = utf8_next(&text);
        if (character < ' ' || !font_glyph(fonts->font, character)->missing ||
            !note_as_missing(fonts, character)) {
            continue;
        }
        Path place = task_place(lua);
        library_report(library, SEVERITY_WARNING,
                       "%s%sthe font has no \"%s\" (U+%04X); set \"font\" in " PROJECT_FILE
                       " to one that has it",
                       place.text, place.text[0] ? ": " : "", utf8_encode(character).text,
                       character);
    }
}

static Font *open_font(const Files *files, Json setting)
{
    static const char *const keys[] = {"file", "size", "smooth", nullptr};
    if (!setting.node) {
        return font_open_builtin();
    }
    if (cJSON_IsString(setting.node)) {
        return font_open_true_type(files, json_text(setting), PIXEL_FONT_HEIGHT, true,
                                   setting.error);
    }
    json_check_keys(setting, keys, nullptr);
    const char *path = json_text(json_get(setting, "file"));
    int size =
        json_int_or(json_get(setting, "size"), PIXEL_FONT_HEIGHT, SMALLEST_FONT, LARGEST_FONT);
    bool smooth = json_bool_or(json_get(setting, "smooth"), true);
    return setting.error->failed ? nullptr
                                 : font_open_true_type(files, path, size, smooth, setting.error);
}

bool fonts_reload(Library *library, Error *error)
{
    Font *font = open_font(library->files, project_setting(&library->project, "font", error));
    if (!font) {
        return false;
    }
    if (!library->fonts) {
        library->fonts = memory_new(1, sizeof(Fonts));
    }
    font_close(library->fonts->font);
    *library->fonts = (Fonts){.font = font};
    return true;
}

/* 0 on failure. */
void fonts_forget_warnings(Library *library)
{
    if (library->fonts) {
        library->fonts->missing_count = 0;
    }
}

void fonts_close(Library *library)
{
    if (library->fonts) {
        font_close(library->fonts->font);
    }
    free(library->fonts);
}
