/* string.find, match, gmatch and gsub, on a matcher that the budget can see. */
#include <lualib.h>
#include <string.h>

#include "events/args.h"
#include "events/sandbox/matcher.h"
#include "events/sandbox/sandbox.h"

static size_t size_of(Span span)
{
    return (size_t)(span.end - span.start);
}

static Span check_span(lua_State *lua, int index)
{
    size_t size;
    const char *start = luaL_checklstring(lua, index, &size);
    return (Span){start, start + size};
}

static Matcher check_matcher(lua_State *lua, int subject, int pattern)
{
    return (Matcher){
        .lua = lua, .subject = check_span(lua, subject), .pattern = check_span(lua, pattern)};
}

static bool take_anchor(Matcher *matcher)
{
    bool anchored = size_of(matcher->pattern) > 0 && *matcher->pattern.start == '^';
    matcher->pattern.start += anchored;
    return anchored;
}

/* The offset that an `init` argument stands for; it may be past the end. */
static size_t check_offset(lua_State *lua, int index, size_t size)
{
    lua_Integer init = luaL_optinteger(lua, index, 1);
    if (init > 0) {
        return (size_t)init - 1;
    }
    return init == 0 || init < -(lua_Integer)size ? 0 : (size_t)((lua_Integer)size + init);
}

/* The first match from `offset` on, unless it ends at `taken`. Its `end` is null if there is none.
 */
static Span search(Matcher *matcher, size_t offset, bool anchored, const char *taken)
{
    for (; offset <= size_of(matcher->subject); offset++) {
        Span match = {matcher->subject.start + offset, nullptr};
        match.end = matcher_match(matcher, match.start);
        if (match.end && match.end != taken) {
            return match;
        }
        if (anchored) {
            break;
        }
    }
    return (Span){};
}

static Span search_plain(Matcher *matcher, size_t offset)
{
    size_t size = size_of(matcher->pattern);
    for (; offset + size <= size_of(matcher->subject); offset++) {
        const char *at = matcher->subject.start + offset;
        matcher_spend(matcher,
                      (offset % 4 == 0) + (*at == *matcher->pattern.start ? size / 16 : 0));
        if (memcmp(at, matcher->pattern.start, size) == 0) {
            return (Span){at, at + size};
        }
    }
    return (Span){};
}

/* With no captures, the first is the whole match. */
static void push_capture(const Matcher *matcher, int index, Span match)
{
    lua_State *lua = matcher->lua;
    if (index > 0 && index >= matcher->capture_count) {
        luaL_error(lua, "invalid capture index %%%d in replacement string", index + 1);
    }
    Capture capture =
        index < matcher->capture_count ? matcher->captures[index] : (Capture){.span = match};
    if (!capture.span.end) {
        luaL_error(lua, "unfinished capture");
    } else if (capture.is_position) {
        lua_pushinteger(lua, capture.span.start - matcher->subject.start + 1);
    } else {
        lua_pushlstring(lua, capture.span.start, size_of(capture.span));
    }
}

static int push_captures(const Matcher *matcher, Span match, int at_least)
{
    int count = matcher->capture_count > at_least ? matcher->capture_count : at_least;
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(matcher, i, match);
    }
    return count;
}

static int push_nothing(lua_State *lua)
{
    lua_pushnil(lua);
    return 1;
}

static bool has_specials(Span pattern)
{
    for (const char *at = pattern.start; at < pattern.end; at++) {
        if (*at && strchr("^$*+?.([%-", *at)) {
            return true;
        }
    }
    return false;
}

static int command_find(lua_State *lua)
{
    Matcher matcher = check_matcher(lua, 1, 2);
    size_t offset = check_offset(lua, 3, size_of(matcher.subject));
    matcher_spend(&matcher, size_of(matcher.pattern));
    bool plain = lua_toboolean(lua, 4) || !has_specials(matcher.pattern);
    Span match = plain ? search_plain(&matcher, offset)
                       : search(&matcher, offset, take_anchor(&matcher), nullptr);
    if (!match.end) {
        return push_nothing(lua);
    }
    lua_pushinteger(lua, match.start - matcher.subject.start + 1);
    lua_pushinteger(lua, match.end - matcher.subject.start);
    return 2 + push_captures(&matcher, match, 0);
}

static int command_match(lua_State *lua)
{
    Matcher matcher = check_matcher(lua, 1, 2);
    size_t offset = check_offset(lua, 3, size_of(matcher.subject));
    Span match = search(&matcher, offset, take_anchor(&matcher), nullptr);
    return match.end ? push_captures(&matcher, match, 1) : push_nothing(lua);
}

enum { SUBJECT = 1, PATTERN, OFFSET, HAS_MATCHED };

static int next_match(lua_State *lua)
{
    Matcher matcher = check_matcher(lua, lua_upvalueindex(SUBJECT), lua_upvalueindex(PATTERN));
    size_t offset = (size_t)lua_tointeger(lua, lua_upvalueindex(OFFSET));
    const char *taken = lua_toboolean(lua, lua_upvalueindex(HAS_MATCHED))
                            ? matcher.subject.start + offset
                            : nullptr;
    Span match = search(&matcher, offset, false, taken);
    if (!match.end) {
        return 0;
    }
    lua_pushinteger(lua, match.end - matcher.subject.start);
    lua_replace(lua, lua_upvalueindex(OFFSET));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(HAS_MATCHED));
    return push_captures(&matcher, match, 1);
}

static int command_gmatch(lua_State *lua)
{
    size_t offset =
        check_offset(lua, OFFSET, size_of(check_matcher(lua, SUBJECT, PATTERN).subject));
    lua_settop(lua, PATTERN);
    lua_pushinteger(lua, (lua_Integer)offset);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, next_match, HAS_MATCHED);
    return 1;
}

enum { REPLACEMENT = 3, MOST };

static void add_template(Matcher *matcher, luaL_Buffer *result, Span match)
{
    Span text = check_span(matcher->lua, REPLACEMENT);
    matcher_spend(matcher, size_of(text));
    for (const char *at = text.start; at < text.end; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addchar(result, *at);
        } else if (*at == '0') {
            luaL_addlstring(result, match.start, size_of(match));
        } else if (*at >= '1' && *at <= '9') {
            push_capture(matcher, *at - '1', match);
            luaL_addvalue(result);
        } else {
            luaL_error(matcher->lua, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_replacement(Matcher *matcher, luaL_Buffer *result, Span match)
{
    lua_State *lua = matcher->lua;
    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(matcher, result, match);
        return;
    }
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(matcher, 0, match);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(matcher, match, 1), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, match.start, size_of(match));
    }
    if (!lua_isstring(lua, -1)) {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
    luaL_addvalue(result);
}

static int command_gsub(lua_State *lua)
{
    Matcher matcher = check_matcher(lua, SUBJECT, PATTERN);
    luaL_argexpected(lua,
                     lua_isstring(lua, REPLACEMENT) || lua_istable(lua, REPLACEMENT) ||
                         lua_isfunction(lua, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(lua, MOST, LUA_MAXINTEGER);
    bool anchored = take_anchor(&matcher);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    const char *copied = matcher.subject.start;
    lua_Integer count = 0;
    for (; count < most && !(anchored && count); count++) {
        Span match = search(&matcher, (size_t)(copied - matcher.subject.start), anchored,
                            count ? copied : nullptr);
        if (!match.end) {
            break;
        }
        luaL_addlstring(&result, copied, (size_t)(match.start - copied));
        add_replacement(&matcher, &result, match);
        copied = match.end;
    }
    luaL_addlstring(&result, copied, (size_t)(matcher.subject.end - copied));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

void sandbox_mend_patterns(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"find", command_find},
                                         {"match", command_match},
                                         {"gmatch", command_gmatch},
                                         {"gsub", command_gsub},
                                         {nullptr, nullptr}};
    args_register(lua, LUA_STRLIBNAME, functions);
}
