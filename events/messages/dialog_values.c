#include "events/messages/dialog_values.h"

#include "events/messages/messages.h"
#include "pictures/text/utf8.h"

int dialog_push_answer(lua_State *lua, const Dialog *dialog)
{
    const Prompt *prompt = &dialog->prompt;
    if (prompt->kind == PROMPT_NONE) {
        return 0;
    }
    if (prompt->kind == PROMPT_NAME) {
        luaL_Buffer name;
        luaL_buffinit(lua, &name);
        for (int i = 0; i < prompt->length; i++) {
            luaL_addstring(&name, utf8_encode(prompt->entry[i]).text);
        }
        luaL_pushresult(&name);
    } else if (prompt->kind == PROMPT_NUMBER) {
        lua_Integer number = 0;
        for (int i = 0; i < prompt->length; i++) {
            number = number * 10 + prompt->entry[i] - '0';
        }
        lua_pushinteger(lua, number);
    } else if (prompt->cursor == CANCEL_NOTHING) {
        lua_pushnil(lua);
    } else {
        lua_pushinteger(lua, prompt->cursor + 1);
    }
    return 1;
}

/* With `as_wrapped`, "\n" stands wherever a line ends, in place of the spaces there. */
static void push_cells(lua_State *lua, const Cell *cells, int count, bool as_wrapped)
{
    task_charge(lua, count);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (int i = 0; i < count; i++) {
        if (as_wrapped && i > 0 && cells[i].line != cells[i - 1].line) {
            while (luaL_bufflen(&text) && luaL_buffaddr(&text)[luaL_bufflen(&text) - 1] == ' ') {
                luaL_buffsub(&text, 1);
            }
            luaL_addchar(&text, '\n');
        }
        if (!as_wrapped || cells[i].character >= ' ') {
            luaL_addstring(&text, utf8_encode(cells[i].character).text);
        }
    }
    luaL_pushresult(&text);
}

int dialog_command_current(lua_State *lua)
{
    const Dialog *dialog = messages_current(game_of(lua));
    if (!dialog) {
        lua_pushnil(lua);
        return 1;
    }
    const Cell *page = dialog->text.cells + dialog->page_start;
    lua_newtable(lua);
    push_cells(lua, dialog->text.cells, dialog->text.count, false);
    lua_setfield(lua, -2, "text");
    push_cells(lua, page, dialog_page_end(dialog) - dialog->page_start, true);
    lua_setfield(lua, -2, "page");
    push_cells(lua, page, dialog->shown - dialog->page_start, true);
    lua_setfield(lua, -2, "shown");
    lua_pushboolean(lua, dialog->phase != PHASE_WRITING);
    lua_setfield(lua, -2, "waiting");
    if (dialog_push_answer(lua, dialog)) {
        lua_setfield(lua, -2, "answer");
    }
    if (dialog->prompt.kind == PROMPT_CHOICE) {
        lua_createtable(lua, dialog->prompt.count, 0);
        for (int i = 0; i < dialog->prompt.count; i++) {
            push_cells(lua, dialog->prompt.items[i].cells, dialog->prompt.items[i].count, false);
            lua_rawseti(lua, -2, i + 1);
        }
        lua_setfield(lua, -2, "choices");
    }
    return 1;
}
