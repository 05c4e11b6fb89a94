/* The sandbox's patterns against Lua's own, on random subjects and patterns. */
#include "tests/unit/fixture.h"

#include <lualib.h>

static const char describe[] =
    "local subject, pattern, init = ...\n"
    "local function all(...) local t = table.pack(...)\n"
    "  for i = 1, t.n do t[i] = tostring(t[i]) end return table.concat(t, ',') end\n"
    "local found = {}\n"
    "for a, b in subject:gmatch(pattern, init) do found[#found + 1] = all(a, b) end\n"
    "return table.concat({ all(subject:find(pattern, init)),\n"
    "  all(subject:find(pattern, init, true)), all(subject:match(pattern, init)),\n"
    "  table.concat(found, ';'), all(subject:gsub(pattern, '<%1%%%0>')),\n"
    "  all(subject:gsub(pattern, { a = 1, b = false }, 2)), all(subject:gsub(pattern, all))\n"
    "}, ' | ')";

static void push_random_text(lua_State *lua, Random *random, const char *const *pieces,
                             int piece_count, int longest)
{
    int count = random_between(random, 0, longest);
    lua_pushliteral(lua, "");
    for (int i = 0; i < count; i++) {
        lua_pushstring(lua, pieces[random_between(random, 0, piece_count - 1)]);
    }
    lua_concat(lua, count + 1);
}

static const char *outcome(lua_State *lua, Random random)
{
    static const char *const letters[] = {"a", "a", "b", "B", "1", " ",
                                          "(", ")", "-", "]", "%", "\xc3\xa9"};
    static const char *const pieces[] = {
        "a",      "b",    ".",     "%a",     "%d", "%S", "%p", "%W", "%u", "%x",  "[ab]",
        "[^a-b]", "[]a]", "[%d-]", "*",      "+",  "-",  "?",  "(",  ")",  "(.)", "(a*)",
        "()",     "%1",   "%b()",  "%f[%a]", "^",  "$",  "%%", "%",  "[",  "%("};
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    push_random_text(lua, &random, letters, COUNT_OF(letters), 8);
    push_random_text(lua, &random, pieces, COUNT_OF(pieces), 5);
    lua_pushinteger(lua, random_between(&random, -4, 5));
    return lua_pcall(lua, 3, 1, 0) == LUA_OK ? lua_tostring(lua, -1) : "error";
}

static void patterns_match_as_in_lua(void **)
{
    Game *game = fixture_open("tests/games/core");
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    assert_int_equal(luaL_loadstring(stock, describe), LUA_OK);
    assert_int_equal(luaL_loadstring(game->lua, describe), LUA_OK);
    for (uint64_t seed = 1; seed <= 20000; seed++) {
        assert_string_equal(outcome(game->lua, (Random){seed}), outcome(stock, (Random){seed}));
    }
    lua_close(stock);
    fixture_close(game);
}

int main()
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(patterns_match_as_in_lua)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
