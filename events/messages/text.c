#include "events/messages/text.h"

#include <string.h>

#include "events/args.h"
#include "events/messages/expand.h"
#include "events/messages/locales.h"
#include "pictures/text/utf8.h"

typedef struct SkinChoice {
    int image;
    bool tiled;
} SkinChoice;

typedef struct Text {
    int language; /* The player's choice, so a new game keeps it. */
    SkinChoice skin, project_skin;
} Text;

Skin text_skin(const Game *game)
{
    return (Skin){images_get(game->library->images, game->text->skin.image),
                  game->text->skin.tiled};
}

const char *text_language(const Game *game)
{
    return locales_languages(game->library)[game->text->language];
}

const char *text_translated(const Game *game, const char *source)
{
    const char *translation = locales_find(game->library, game->text->language, source);
    return translation ? translation : source;
}

static int load_skin(Images *images, const char *name, Error *error)
{
    int id = images_load_picture(images, name, KEY_INDEX_ZERO, error);
    const Image *image = id ? images_get(images, id) : nullptr;
    if (image && (image->width != SKIN_WIDTH || image->height != SKIN_HEIGHT)) {
        return fail(error, "the window skin \"%s\" is %d by %d pixels, and must be %d by %d", name,
                    image->width, image->height, SKIN_WIDTH, SKIN_HEIGHT);
    }
    return id;
}

/* A setting or a save gives a name, or an object of `picture` and `tiled`. */
static SkinChoice read_skin(Images *images, Json value, Error *unusable)
{
    static const char *const keys[] = {"picture", "tiled", nullptr};
    if (cJSON_IsString(value.node)) {
        return (SkinChoice){load_skin(images, json_text(value), unusable), false};
    }
    json_check_keys(value, keys, nullptr);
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
    SkinChoice skin = {};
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
    static const char *const keys[] = {"tiled", nullptr};
    Game *game = game_of(lua);
    SkinChoice skin = game->text->project_skin;
    if (!lua_isnoneornil(lua, 1)) {
        Error error = {};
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
    size_t count = (size_t)expand_text(lua, source, 2, nullptr, nullptr);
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
    lua_pushstring(lua, text_language(game_of(lua)));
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
                                       {nullptr, nullptr}};
    static const luaL_Reg language[] = {{"get", command_language_get},
                                        {"set", command_language_set},
                                        {"list", command_language_list},
                                        {nullptr, nullptr}};
    args_register(game->lua, nullptr, globals);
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
        Error gone = {};
        SkinChoice skin = read_skin(game->library->images, value, &gone);
        game->text->skin = skin.image ? skin : game->text->project_skin;
    }
}

static void release_text(Library *library)
{
    fonts_close(library);
    locales_close(library->locales);
}

const Feature text_feature = {
    .name = "text",
    .open = open_text,
    .reset = reset_text,
    .save = save_text,
    .load = load_text,
    .forget_player = fonts_forget_warnings,
    .release = release_text,
};
