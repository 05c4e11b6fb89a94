#include "events/check/checker.h"

#include <stdarg.h>
#include <string.h>

int checker_count(Checker *checker, Tally tally, const char *name, int amount)
{
    lua_State *scratch = checker->scratch;
    lua_getfield(scratch, (int)tally, name);
    int count = (int)lua_tointeger(scratch, -1);
    lua_pop(scratch, 1);
    if (amount) {
        lua_pushinteger(scratch, count + amount);
        lua_setfield(scratch, (int)tally, name);
    }
    return count;
}

/* Loading a file, and reading it, can meet one fault; only the first says who was running. */
static bool is_news(Checker *checker, const char *text)
{
    const char *origin = strstr(text, " (map ");
    Path gist = path_format("%.*s", origin ? (int)(origin - text) : LIMIT_PATH, text);
    return checker_count(checker, TALLY_REPORT, gist.text, 1) == 0;
}

void checker_report(Checker *checker, Severity severity, const char *place, const char *format, ...)
{
    char message[2 * ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char text[sizeof message + LIMIT_PATH];
    bool unlabelled = severity == SEVERITY_WARNING && !strstr(message, "warning: ");
    snprintf(text, sizeof text, "%s%s%s%s", place ? place : "", place ? ": " : "",
             unlabelled ? "warning: " : "", message);
    if (is_news(checker, text)) {
        checker->totals.faults += severity == SEVERITY_ERROR;
        checker->totals.warnings += severity == SEVERITY_WARNING;
        checker->reporter.report(checker->reporter.context, severity, text);
    }
}

static void hear_failure(void *checker, const char *text)
{
    Path file = path_format("%.*s", (int)strcspn(text, ":"), text);
    checker_count(checker, TALLY_BROKEN, file.text, 1);
    checker_hear(checker, SEVERITY_ERROR, text);
}

Error checker_error(Checker *checker)
{
    return (Error){.listener = hear_failure, .context = checker};
}

/* Whether a map misses a script only because a fault kept its file from defining it. */
static bool follows_from_another(Checker *checker, const char *text)
{
    static const char lead[] = "no event(\"";
    const char *name = strstr(text, lead);
    if (!name) {
        return false;
    }
    name += strlen(lead);
    return checker_has(checker, TALLY_EVENT,
                       path_format("%.*s", (int)strcspn(name, "\""), name).text);
}

void checker_hear(void *context, Severity severity, const char *text)
{
    Checker *checker = context;
    if (severity == SEVERITY_PRINT || follows_from_another(checker, text)) {
        return;
    }
    if (!checker->verdict) {
        checker_report(checker, severity, nullptr, "%s", text);
        return;
    }
    const char *after_place = strstr(text, ": ");
    const char *cause = after_place ? after_place + 2 : text;
    if (severity == SEVERITY_ERROR) {
        fail(checker->verdict, "%s", cause);
    } else {
        checker_report(checker, severity, checker->place.text, "%s", cause);
    }
}

int checker_push_argument(Checker *checker, const Use *call, int argument)
{
    lua_State *scratch = checker->scratch;
    Constant constant = call->arguments[argument];
    lua_pushliteral(scratch, "return ");
    lua_pushlstring(scratch, constant.start, (size_t)constant.length);
    lua_concat(scratch, 2);
    if (luaL_loadstring(scratch, lua_tostring(scratch, -1)) != LUA_OK ||
        lua_pcall(scratch, 0, 1, 0) != LUA_OK) {
        lua_pop(scratch, 1);
        lua_pushnil(scratch);
    }
    lua_remove(scratch, -2);
    return lua_type(scratch, -1);
}

const char *checker_text_argument(Checker *checker, const Use *call, int argument)
{
    return checker_push_argument(checker, call, argument) == LUA_TSTRING
               ? lua_tostring(checker->scratch, -1)
               : nullptr;
}

Path checker_word(Token token)
{
    int quote = token.kind == TOKEN_TEXT && token.length >= 2;
    return path_format("%.*s", token.length - 2 * quote, token.length ? token.start + quote : "");
}

Path checker_full_name(const Use *use)
{
    return path_format("%s%s%s", checker_word(use->name).text, use->field.length ? "." : "",
                       checker_word(use->field).text);
}

Path checker_map(const Checker *checker)
{
    return path_starts_with(checker->file, "events/") ? path_stem(checker->file) : (Path){""};
}

void checker_assume_name(Checker *checker, Bank *bank, const char *name)
{
    if (!bank_find(bank, name)) {
        bank_name(checker->game, bank, name, LAST_ENGINE_ID + 1);
    }
}
