/* Each command makes a dialog, and hands it to the window. */
#include <string.h>

#include "events/args.h"
#include "events/messages/dialog_values.h"
#include "events/messages/expand.h"
#include "events/messages/message_style.h"
#include "events/messages/messages.h"
#include "events/messages/text.h"
#include "pictures/text/utf8.h"

enum { MOST_ITEMS = 10000, DEFAULT_NAME_LENGTH = 12 };
/* Every command has its stack so. */
enum { ARGUMENT = 1, OPTIONS, VALUES };

#define PROMPT_KEYS STYLE_KEYS, "values", "text", "default"

static const char stock_letters[] = "ABCDEFGHIJKLM"
                                    "NOPQRSTUVWXYZ"
                                    "abcdefghijklm"
                                    "nopqrstuvwxyz"
                                    "àáâäçèéêëíîïñ"
                                    "óôöùúüßøåæœ-'"
                                    "0123456789 ";

static void begin_command(lua_State *lua, const char *const *keys)
{
    lua_settop(lua, OPTIONS);
    task_check_may_wait(lua);
    fields_check(lua, OPTIONS, keys);
    if (!field_push(lua, OPTIONS, "values")) {
        lua_pushnil(lua);
    } else if (!lua_istable(lua, VALUES)) {
        luaL_error(lua, "values: table expected, got %s", luaL_typename(lua, VALUES));
    }
}

static void add_to_passage(void *passage, CodeKind kind, uint32_t value)
{
    passage_add(passage, kind, value);
}

static void warn_of_missing(lua_State *lua, const Passage *passage)
{
    for (int i = 0; i < passage->count; i++) {
        text_warn_of_missing(lua, utf8_encode(passage->cells[i].character).text);
    }
}

static void write_passage(lua_State *lua, Passage *passage, const char *source)
{
    expand_text(lua, source, VALUES, add_to_passage, passage);
    warn_of_missing(lua, passage);
}

/* Pushes a dialog of `text`. If that is null, it keeps on view the page that the script has just
 * shown. There is room for `item_cells` more cells after the text's. */
static Dialog *push_dialog(lua_State *lua, const char *text, int item_count, int item_cells)
{
    Game *game = game_of(lua);
    const Dialog *read = text ? nullptr : messages_just_read(game);
    DialogStyle style =
        message_style_read(lua, OPTIONS, read ? read->style : *messages_default_style(game));
    int kept = read ? read->shown - read->page_start : 0;
    int cell_count = item_cells + (text ? expand_text(lua, text, VALUES, nullptr, nullptr) : kept);
    Dialog *dialog = lua_newuserdatauv(lua,
                                       sizeof(Dialog) + (size_t)item_count * sizeof(Passage) +
                                           (size_t)cell_count * sizeof(Cell),
                                       0);
    Passage *items = (Passage *)(dialog + 1);
    *dialog = (Dialog){
        .style = style,
        .text = {.cells = (Cell *)(items + item_count), .count = kept, .speed = style.speed},
        .prompt = {.items = item_count ? items : nullptr, .on_cancel = CANCEL_REFUSED},
        .shown = kept};
    if (read) {
        memcpy(dialog->text.cells, read->text.cells + read->page_start,
               (size_t)kept * sizeof(Cell));
    } else if (text) {
        write_passage(lua, &dialog->text, text);
    }
    return dialog;
}

static Dialog *push_prompt(lua_State *lua, PromptKind kind, int item_count, int item_cells)
{
    Dialog *dialog =
        push_dialog(lua, field_text(lua, OPTIONS, "text", nullptr), item_count, item_cells);
    dialog->prompt.kind = kind;
    return dialog;
}

/* Its cells follow those of the item before it, which is complete. */
static Passage *add_item(Dialog *dialog)
{
    Prompt *prompt = &dialog->prompt;
    const Passage *last = prompt->count ? &prompt->items[prompt->count - 1] : &dialog->text;
    prompt->items[prompt->count] = (Passage){.cells = last->cells + last->count, .speed = 1};
    return &prompt->items[prompt->count++];
}

static int show(lua_State *lua, Dialog *dialog)
{
    const Game *game = game_of(lua);
    int hero_y = bank_get(&game->variables, VAR_Y) / SUBPIXELS - game->world.camera.y;
    dialog_arrange(dialog, text_font(game), game->library->project.screen, hero_y);
    return messages_show(lua);
}

static int command_message(lua_State *lua)
{
    static const char *const keys[] = {STYLE_KEYS, "values", nullptr};
    const char *text = args_text(lua, ARGUMENT);
    begin_command(lua, keys);
    return show(lua, push_dialog(lua, text, 0, 0));
}

static const char *choice_label(lua_State *lua, int place)
{
    lua_rawgeti(lua, ARGUMENT, place);
    const char *label = value_text(lua, -1, "a choice");
    lua_pop(lua, 1);
    return label;
}

static int read_cancel(lua_State *lua, int count)
{
    int on_cancel = CANCEL_REFUSED;
    if (field_push(lua, OPTIONS, "cancel")) {
        if (!lua_isboolean(lua, -1)) {
            on_cancel = value_int(lua, -1, "cancel", 1, count) - 1;
        } else if (lua_toboolean(lua, -1)) {
            on_cancel = CANCEL_NOTHING;
        }
        lua_pop(lua, 1);
    }
    return on_cancel;
}

static int command_choice(lua_State *lua)
{
    static const char *const keys[] = {PROMPT_KEYS, "cancel", nullptr};
    luaL_checktype(lua, ARGUMENT, LUA_TTABLE);
    begin_command(lua, keys);
    lua_Unsigned length = lua_rawlen(lua, ARGUMENT);
    if (length < 1 || length > MOST_ITEMS) {
        return luaL_error(lua, "a list of 1 to %d choices expected", MOST_ITEMS);
    }
    int count = (int)length;
    int cells = 0;
    for (int i = 1; i <= count; i++) {
        cells += expand_text(lua, choice_label(lua, i), VALUES, nullptr, nullptr);
    }
    Dialog *dialog = push_prompt(lua, PROMPT_CHOICE, count, cells);
    for (int i = 1; i <= count; i++) {
        write_passage(lua, add_item(dialog), choice_label(lua, i));
    }
    dialog->prompt.cursor = field_int(lua, OPTIONS, "default", 1, 1, count) - 1;
    dialog->prompt.on_cancel = read_cancel(lua, count);
    return show(lua, dialog);
}

static int command_input_number(lua_State *lua)
{
    static const char *const keys[] = {PROMPT_KEYS, nullptr};
    int digits = args_int(lua, ARGUMENT, 1, MOST_DIGITS);
    begin_command(lua, keys);
    int highest = 0;
    for (int i = 0; i < digits; i++) {
        highest = highest * 10 + 9;
    }
    int number = field_int(lua, OPTIONS, "default", 0, 0, highest);
    Dialog *dialog = push_prompt(lua, PROMPT_NUMBER, 0, 0);
    dialog->prompt.count = dialog->prompt.length = digits;
    for (int i = digits - 1; i >= 0; i--, number /= 10) {
        dialog->prompt.entry[i] = (uint32_t)('0' + number % 10);
    }
    return show(lua, dialog);
}

static int command_input_name(lua_State *lua)
{
    static const char *const keys[] = {PROMPT_KEYS, "length", "letters", nullptr};
    lua_pushnil(lua);
    lua_insert(lua, ARGUMENT);
    begin_command(lua, keys);
    const char *letters = field_text(lua, OPTIONS, "letters", stock_letters);
    const char *name = field_text(lua, OPTIONS, "default", "");
    /* So that a name is plain text even when a script joins it to a message. */
    if (!*letters || strlen(letters) > MOST_ITEMS || strpbrk(letters, "{}\n\f")) {
        return luaL_error(lua, "letters: 1 to %d bytes expected, without braces or line breaks",
                          MOST_ITEMS);
    }
    int room = (int)strlen(letters) + 2;
    Dialog *dialog = push_prompt(lua, PROMPT_NAME, room, room);
    text_warn_of_missing(lua, letters);
    while (*letters) {
        passage_add(add_item(dialog), CODE_CHARACTER, utf8_next(&letters));
    }
    passage_add(add_item(dialog), CODE_CHARACTER, NAME_ERASE);
    passage_add(add_item(dialog), CODE_CHARACTER, NAME_ACCEPT);
    Prompt *prompt = &dialog->prompt;
    prompt->longest = field_int(lua, OPTIONS, "length", DEFAULT_NAME_LENGTH, 1, LONGEST_NAME);
    while (*name && prompt->length < prompt->longest) {
        prompt->entry[prompt->length++] = utf8_next(&name);
    }
    return show(lua, dialog);
}

static int command_defaults(lua_State *lua)
{
    static const char *const keys[] = {STYLE_KEYS, nullptr};
    luaL_checktype(lua, 1, LUA_TTABLE);
    fields_check(lua, 1, keys);
    DialogStyle *style = messages_default_style(game_of(lua));
    *style = message_style_read(lua, 1, *style);
    return 0;
}

void message_commands_open(lua_State *lua)
{
    static const luaL_Reg globals[] = {{"message", command_message},
                                       {"choice", command_choice},
                                       {"input_number", command_input_number},
                                       {"input_name", command_input_name},
                                       {nullptr, nullptr}};
    static const luaL_Reg commands[] = {
        {"defaults", command_defaults}, {"current", dialog_command_current}, {nullptr, nullptr}};
    args_register(lua, nullptr, globals);
    args_register(lua, "messages", commands);
}
