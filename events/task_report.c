#include "events/task_report.h"

#include <string.h>

#include "events/game.h"

int task_author_level(lua_State *thread)
{
    int stock_level = -1;
    lua_Debug frame;
    for (int level = 0; level < DEEPEST_LOOK && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline >= 0 && !path_starts_with(frame.source + 1, BUILTIN)) {
            return level;
        }
        if (frame.currentline >= 0 && stock_level < 0) {
            stock_level = level;
        }
    }
    return stock_level;
}

Path task_place(lua_State *thread)
{
    lua_Debug frame;
    if (!lua_getstack(thread, task_author_level(thread), &frame)) {
        return (Path){""};
    }
    lua_getinfo(thread, "Sl", &frame);
    return path_format("%s:%d", frame.source + 1, frame.currentline);
}

Path task_describe(Origin origin)
{
    Path text = path_format("%s%s%s", origin.map ? "map " : "", origin.map ? origin.map : "",
                            origin.map && origin.kind ? ", " : "");
    if (origin.kind) {
        text = path_format("%s%s", text.text, origin.kind);
    }
    if (origin.name && origin.name[0]) {
        text = path_format("%s %s", text.text, origin.name);
    } else if (origin.id) {
        text = path_format("%s %d", text.text, origin.id);
    }
    return origin.page ? path_format("%s, page %d", text.text, origin.page) : text;
}

static void report(Game *game, const Task *task, Severity severity, const char *place,
                   const char *message)
{
    Path who = task_describe(task->origin);
    library_report(game->library, severity, "%s%s%s%s%s%s", place, place[0] ? ": " : "", message,
                   who.text[0] ? " (" : "", who.text, who.text[0] ? ")" : "");
}

/* What follows a leading "file.lua:12: ", or null. */
static const char *after_place(const char *message)
{
    const char *ending = strstr(message, ".lua:");
    const char *colon = strstr(message, ": ");
    return ending && colon && ending < colon && ending + strlen(".lua") < colon ? colon + 2
                                                                                : nullptr;
}

void task_report_error(Game *game, const Task *task, int status)
{
    Path place = task_place(task->thread);
    Path made =
        path_format("an error was raised with a %s, not a text", luaL_typename(task->thread, -1));
    const char *message =
        lua_type(task->thread, -1) == LUA_TSTRING ? lua_tostring(task->thread, -1) : made.text;
    if (status == LUA_ERRMEM) {
        made = path_format("scripts are past the limit of %d MiB of Lua memory", LIMIT_LUA_MIB);
        message = made.text;
    }
    const char *cause = after_place(message);
    /* Lua shortens a long path with dots; and a fault met in stock code is shown at the author's
     * line. */
    bool replace = cause &&
                   (path_starts_with(message, "...") || path_starts_with(message, BUILTIN)) &&
                   place.text[0] && !path_starts_with(place.text, BUILTIN);
    bool placed = cause || path_starts_with(message, path_format("%s: ", place.text).text);
    report(game, task, SEVERITY_ERROR, placed && !replace ? "" : place.text,
           replace ? cause : message);
}

void task_report_starved(Game *game, const Task *task)
{
    Path message = path_format("warning: this script has used its whole budget of %d instructions "
                               "in every frame for a second; does a loop lack a wait()?",
                               game->tasks.budget);
    report(game, task, SEVERITY_WARNING, task_place(task->thread).text, message.text);
}
