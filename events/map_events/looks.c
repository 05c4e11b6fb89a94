#include "events/map_events/looks.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"

enum { WHITE = 0xffffff, ALPHA_SHIFT = 24, FLASH_FRAMES = 12, LONGEST_FLASH = 36000 };

const char *const level_names[] = {"same", "below", "above", nullptr};

typedef struct Flash {
    int actor; /* By id, because it may be removed meanwhile. */
    uint32_t color;
    int left, frames;
} Flash;

static void show_flash(Actor *actor, const Flash *flash)
{
    uint32_t strength = (uint32_t)(UINT8_MAX * flash->left / flash->frames);
    actor->look.flash = strength ? strength << ALPHA_SHIFT | flash->color : 0;
}

void looks_fade_flashes(Game *game)
{
    MapEvents *events = game->map_events;
    int kept = 0;
    for (int i = 0; i < events->flash_count; i++) {
        Flash flash = events->flashes[i];
        Actor *actor = actors_by_id(game, flash.actor);
        if (!actor) {
            continue;
        }
        show_flash(actor, &flash);
        if (flash.left-- > 0) {
            events->flashes[kept++] = flash;
        }
    }
    events->flash_count = kept;
}

void looks_end_flashes(Game *game)
{
    game->map_events->flash_count = 0;
    game->world.hero.look.flash = 0;
}

static int method_flash(lua_State *lua)
{
    Game *game = game_of(lua);
    MapEvents *events = game->map_events;
    Actor *actor = actors_check(lua, 1);
    Flash flash = {.actor = actor->id,
                   .color = (uint32_t)args_int_or(lua, 2, WHITE, 0, WHITE),
                   .frames = args_int_or(lua, 3, FLASH_FRAMES, 1, LONGEST_FLASH)};
    flash.left = flash.frames;
    task_charge(lua, events->flash_count / 16);
    int place = 0;
    while (place < events->flash_count && events->flashes[place].actor != actor->id) {
        place++;
    }
    show_flash(actor, &flash);
    flash.left--;
    events->flash_count = max_int(events->flash_count, place + 1);
    events->flashes = arena_reserve(game->arena, events->flashes, &events->flash_capacity,
                                    events->flash_count, sizeof flash);
    events->flashes[place] = flash;
    return 0;
}

void looks_set_character(lua_State *lua, Look *look, int index)
{
    Game *game = game_of(lua);
    int character = value_int(lua, index, "character", 0, CHARSET_CHARACTERS - 1);
    if (!look->image ||
        !sheets_use_characters(&game->sheets, game->arena, game->library->images, look->image)) {
        luaL_error(lua, "character: needs a picture that is a CharSet, 288 x 256 pixels");
    }
    look->character = character;
}

static void push_picture(lua_State *lua, Actor *actor)
{
    const Images *images = game_of(lua)->library->images;
    lua_pushstring(lua, actor->look.image ? images_name(images, actor->look.image) : nullptr);
}

static void set_picture(lua_State *lua, Actor *actor, int index)
{
    actor->look.image = lua_toboolean(lua, index) ? actors_check_picture(lua, index) : 0;
    actor->look.tile = 0;
}

static void push_character(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->look.character);
}

static void set_character(lua_State *lua, Actor *actor, int index)
{
    looks_set_character(lua, &actor->look, index);
}

static void push_cell(lua_State *lua, Actor *actor)
{
    if (actor->look.cell) {
        lua_pushinteger(lua, actor->look.cell);
    } else {
        lua_pushnil(lua);
    }
}

static void set_cell(lua_State *lua, Actor *actor, int index)
{
    actor->look.cell = lua_toboolean(lua, index) ? value_int(lua, index, "cell", 1, INT32_MAX) : 0;
}

static void push_opacity(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, opacity_of(actor->look.transparency));
}

static void set_opacity(lua_State *lua, Actor *actor, int index)
{
    actor->look.transparency = transparency_of(value_int(lua, index, "opacity", 0, OPAQUE));
}

static void push_hidden(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, actor->look.hidden);
}

static void set_hidden(lua_State *lua, Actor *actor, int index)
{
    actor->look.hidden = value_bool(lua, index, "hidden");
}

static void push_mirrored(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, actor->look.mirrored);
}

static void set_mirrored(lua_State *lua, Actor *actor, int index)
{
    actor->look.mirrored = value_bool(lua, index, "mirrored");
}

static void push_level(lua_State *lua, Actor *actor)
{
    lua_pushstring(lua, level_names[actor->look.level]);
}

static void set_level(lua_State *lua, Actor *actor, int index)
{
    actor->look.level = (Level)value_choice(lua, index, "level", level_names);
}

static void push_size(lua_State *lua, Actor *actor)
{
    const Bank *variables = &game_of(lua)->variables;
    lua_pushinteger(lua, actor->id == HERO_ID ? bank_get(variables, VAR_HERO_SIZE) : actor->half.x);
}

static void set_size(lua_State *lua, Actor *actor, int index)
{
    Game *game = game_of(lua);
    int size = value_int(lua, index, "size", 0, LIMIT_SIZE);
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_HERO_SIZE, size);
    } else {
        actors_set_box(game, actor, (Point){size, size});
    }
}

void looks_open(Game *game)
{
    static const ActorField fields[] = {
        {"picture", push_picture, set_picture},
        {"character", push_character, set_character},
        {"cell", push_cell, set_cell},
        {"opacity", push_opacity, set_opacity},
        {"hidden", push_hidden, set_hidden},
        {"mirrored", push_mirrored, set_mirrored},
        {"level", push_level, set_level},
        {"size", push_size, set_size},
        {nullptr, nullptr, nullptr},
    };
    static const luaL_Reg methods[] = {{"flash", method_flash}, {nullptr, nullptr}};
    actors_add_fields(game->lua, fields);
    args_register(game->lua, "Actor", methods);
}
