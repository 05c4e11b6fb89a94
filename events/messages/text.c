#include "events/messages/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "events/args.h"
#include "events/messages/expand.h"
#include "events/messages/locales.h"
#include "events/task_report.h"
#include "pictures/text/utf8.h"

enum { SMALLEST_FONT = 6, LARGEST_FONT = 96, MOST_MISSING_GLYPHS = 20 };

typedef struct Fonts {
    Font *font;
    uint32_t missing[MOST_MISSING_GLYPHS]; /* Those that were warned of. */
    int missing_count;
} Fonts;

typedef struct SkinChoice {
    int image;
    bool tiled;
} SkinChoice;

typedef struct Text {
    int language; /* The player's choice, so a new game keeps it. */
    SkinChoice skin, project_skin;
} Text;

Font *text_font(const Game *game)
{
    return game->library->fonts->font;
}

Skin text_skin(const Game *game)
{
    return (Skin){images_get(game->library->images, game->text->skin.image),
                  game->text->skin.tiled};
}

const char *text_translated(const Game *game, const char *source)
{
    const char *translation = locales_find(game->library, game->text->language, source);
    return translation ? translation : source;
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
    static const char *const keys[] = {"file", "size", "smooth", NULL};
    if (!setting.node) {
        return font_open_builtin();
    }
    if (cJSON_IsString(setting.node)) {
        return font_open_true_type(files, json_text(setting), PIXEL_FONT_HEIGHT, true,
                                   setting.error);
    }
    json_check_keys(setting, keys, NULL);
    const char *path = json_text(json_get(setting, "file"));
    int size =
        json_int_or(json_get(setting, "size"), PIXEL_FONT_HEIGHT, SMALLEST_FONT, LARGEST_FONT);
    bool smooth = json_bool_or(json_get(setting, "smooth"), true);
    return setting.error->failed ? NULL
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
static int load_skin(Images *images, const char *name, Error *error)
{
    int id = images_load_picture(images, name, KEY_INDEX_ZERO, error);
    const Image *image = id ? images_get(images, id) : NULL;
    if (image && (image->width != SKIN_WIDTH || image->height != SKIN_HEIGHT)) {
        return fail(error, "the window skin \"%s\" is %d by %d pixels, and must be %d by %d", name,
                    image->width, image->height, SKIN_WIDTH, SKIN_HEIGHT);
    }
    return id;
}

/* A setting or a save gives a name, or an object of `picture` and `tiled`. */
static SkinChoice read_skin(Images *images, Json value, Error *unusable)
{
    static const char *const keys[] = {"picture", "tiled", NULL};
    if (cJSON_IsString(value.node)) {
        return (SkinChoice){load_skin(images, json_text(value), unusable), false};
    }
    json_check_keys(value, keys, NULL);
    const char *name = json_text(json_get(value, "picture"));
    bool tiled = json_bool_or(json_get(value, "tiled"), false);
    return (SkinChoice){load_skin(images, name, unusable), tiled};
}

static bool has_project_skin(const Text *text)
{
    return text->skin.image == text->project_skin.image &&
           text->skin.tiled == text->project_skin.tiled;
}

bool window_skin_reload(Game *game, Error *error)
{
    Images *images = game->library->images;
    Json setting = project_setting(&game->library->project, "window_skin", error);
    SkinChoice skin = {0};
    if (setting.node) {
        skin = read_skin(images, setting, error);
    } else {
        skin.image = images_load(images, BUILTIN "assets/window_skin.png", KEY_NONE, error);
    }
    if (!skin.image) {
        return false;
    }
    if (has_project_skin(game->text)) {
        game->text->skin = skin;
    }
    game->text->project_skin = skin;
    return true;
}

static int command_window_skin(lua_State *lua)
{
    static const char *const keys[] = {"tiled", NULL};
    Game *game = game_of(lua);
    SkinChoice skin = game->text->project_skin;
    if (!lua_isnoneornil(lua, 1)) {
        Error error = {0};
        fields_check(lua, 2, keys);
        skin.tiled = field_bool(lua, 2, "tiled", false);
        skin.image = load_skin(game->library->images, args_text(lua, 1), &error);
        if (!skin.image) {
            return args_raise(lua, &error);
        }
    }
    game->text->skin = skin;
    return 0;
}

static void append_character(void *context, CodeKind kind, uint32_t value)
{
    char **end = context;
    if (kind == CODE_CHARACTER) {
        *end = stpcpy(*end, utf8_encode(value).text);
    }
}

static int command_tr(lua_State *lua)
{
    const char *source = args_text(lua, 1);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
    lua_settop(lua, 2);
    size_t count = (size_t)expand_text(lua, source, 2, NULL, NULL);
    luaL_Buffer buffer;
    char *start = luaL_buffinitsize(lua, &buffer, count * sizeof(Utf8));
    char *end = start;
    expand_text(lua, source, 2, append_character, &end);
    luaL_pushresultsize(&buffer, (size_t)(end - start));
    return 1;
}

static int command_literal(lua_State *lua)
{
    const char *text = args_text(lua, 1);
    task_charge(lua, (int64_t)strlen(text));
    luaL_gsub(lua, luaL_gsub(lua, text, "{", "{{"), "}", "}}");
    return 1;
}

static int command_text_size(lua_State *lua)
{
    const char *text = args_text(lua, 1);
    task_charge(lua, (int64_t)strlen(text));
    Point size = font_measure(text_font(game_of(lua)), text);
    lua_pushinteger(lua, size.x);
    lua_pushinteger(lua, size.y);
    return 2;
}

static int command_language_get(lua_State *lua)
{
    const Game *game = game_of(lua);
    lua_pushstring(lua, locales_languages(game->library)[game->text->language]);
    return 1;
}

static int command_language_set(lua_State *lua)
{
    Game *game = game_of(lua);
    game->text->language = args_choice(lua, 1, locales_languages(game->library));
    return 0;
}

static int command_language_list(lua_State *lua)
{
    const char *const *names = locales_languages(game_of(lua)->library);
    lua_newtable(lua);
    for (int i = 0; names[i]; i++) {
        lua_pushstring(lua, names[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static void open_text(Game *game, Error *error)
{
    static const luaL_Reg globals[] = {{"tr", command_tr},
                                       {"literal", command_literal},
                                       {"text_size", command_text_size},
                                       {"window_skin", command_window_skin},
                                       {NULL, NULL}};
    static const luaL_Reg language[] = {{"get", command_language_get},
                                        {"set", command_language_set},
                                        {"list", command_language_list},
                                        {NULL, NULL}};
    args_register(game->lua, NULL, globals);
    args_register(game->lua, "language", language);
    Library *library = game->library;
    if (!library->fonts) {
        fonts_reload(library, error);
    }
    if (!library->locales) {
        locales_reload(library, error);
    }
    game->text = arena_new(game->arena, sizeof(Text));
    game->text->language = DEFAULT_LANGUAGE;
    window_skin_reload(game, error);
}

static void reset_text(Game *game)
{
    game->text->skin = game->text->project_skin;
}

static void save_text(Game *game, cJSON *saved)
{
    const Text *text = game->text;
    if (!has_project_skin(text)) {
        cJSON *skin = cJSON_AddObjectToObject(saved, "skin");
        cJSON_AddStringToObject(skin, "picture",
                                images_name(game->library->images, text->skin.image));
        cJSON_AddBoolToObject(skin, "tiled", text->skin.tiled);
    }
}

/* A skin that an update of the game has removed gives way to the project's. */
static void load_text(Game *game, Json saved)
{
    Json value = json_get(saved, "skin");
    if (value.node) {
        Error gone = {0};
        SkinChoice skin = read_skin(game->library->images, value, &gone);
        game->text->skin = skin.image ? skin : game->text->project_skin;
    }
}

static void forget_warnings(Library *library)
{
    if (library->fonts) {
        library->fonts->missing_count = 0;
    }
}

static void release_text(Library *library)
{
    if (library->fonts) {
        font_close(library->fonts->font);
    }
    free(library->fonts);
    locales_close(library->locales);
}

const Feature text_feature = {
    .name = "text",
    .open = open_text,
    .reset = reset_text,
    .save = save_text,
    .load = load_text,
    .forget_player = forget_warnings,
    .release = release_text,
};
