#include "events/condition.h"

#include <string.h>

#include "events/args.h"

static void add_test(lua_State *lua, Condition *condition, Test test)
{
    if (condition->count == MAX_TESTS) {
        luaL_error(lua, "when: past the limit of %d tests", MAX_TESTS);
    }
    condition->tests[condition->count++] = test;
    condition->tests_state |= !test.bank;
}

/* A test that what the value on top names is on: in `bank`, or in the state if that is null. */
static Test read_subject(lua_State *lua, Bank *bank)
{
    if (bank) {
        return (Test){.bank = bank, .id = bank_check_id(lua, -1, bank), .low = 1, .high = 1};
    }
    return (Test){.key = game_intern(game_of(lua), value_text(lua, -1, "when: state"))};
}

/* The field is one name, or a list of them. */
static void read_flags(lua_State *lua, int index, const char *key, Bank *bank, bool negated,
                       Condition *condition)
{
    if (!field_push(lua, index, key)) {
        return;
    }
    int field = lua_gettop(lua);
    for (int i = 1; lua_istable(lua, field) ? lua_rawgeti(lua, field, i) != LUA_TNIL : i == 1;
         i++) {
        Test test = read_subject(lua, bank);
        test.negated = negated;
        add_test(lua, condition, test);
        lua_settop(lua, field);
    }
    lua_pop(lua, 1);
}

static const struct Comparison {
    const char *key;
    bool from_lowest, to_highest, negated;
} comparisons[] = {
    {"equals", false, false, false},  {"differs", false, false, true},
    {"at_least", false, true, false}, {"below", false, true, true},
    {"at_most", true, false, false},  {"above", true, false, true},
};

/* Compares `test`'s subject with the value on top. */
static Test read_comparison(lua_State *lua, Test test, const struct Comparison *comparison)
{
    bool ordered = comparison->from_lowest || comparison->to_highest;
    test.negated = comparison->negated;
    if (!test.bank && !ordered && lua_type(lua, -1) == LUA_TSTRING) {
        test.wanted = STATE_TEXT;
        test.text = game_intern(game_of(lua), value_text(lua, -1, comparison->key));
        return test;
    }
    int32_t value = variables_check_value(lua, -1);
    test.wanted = STATE_NUMBER;
    test.low = comparison->from_lowest ? INT32_MIN : value;
    test.high = comparison->to_highest ? INT32_MAX : value;
    return test;
}

/* Returns whether there was any comparison. */
static bool read_comparisons(lua_State *lua, int index, const char *subject, Bank *bank,
                             Condition *condition)
{
    int before = condition->count;
    for (int i = 0; i < COUNT_OF(comparisons); i++) {
        if (!field_push(lua, index, comparisons[i].key)) {
            continue;
        }
        if (!field_push(lua, index, subject)) {
            luaL_error(lua, "when: %s needs a variable or a state", comparisons[i].key);
        }
        Test test = read_subject(lua, bank);
        lua_pop(lua, 1);
        add_test(lua, condition, read_comparison(lua, test, &comparisons[i]));
        lua_pop(lua, 1);
    }
    return condition->count > before;
}

void condition_read(lua_State *lua, int index, Condition *condition)
{
    static const char *const keys[] = {"switch",   "not_switch", "state",   "not_state",
                                       "variable", "equals",     "differs", "at_least",
                                       "at_most",  "above",      "below",   nullptr};
    Game *game = game_of(lua);
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        luaL_error(lua, "when: a table such as { switch = \"night\" } expected, got %s",
                   luaL_typename(lua, index));
    }
    fields_check(lua, index, keys);
    *condition = (Condition){};
    read_flags(lua, index, "switch", &game->switches, false, condition);
    read_flags(lua, index, "not_switch", &game->switches, true, condition);
    read_flags(lua, index, "not_state", nullptr, true, condition);
    bool has_variable = field_push(lua, index, "variable");
    lua_pop(lua, has_variable);
    if (has_variable && !read_comparisons(lua, index, "variable", &game->variables, condition)) {
        luaL_error(lua,
                   "when: a variable needs equals, differs, at_least, at_most, above or below");
    }
    if (has_variable || !read_comparisons(lua, index, "state", nullptr, condition)) {
        read_flags(lua, index, "state", nullptr, false, condition);
    }
}

static bool is_in_range(const Test *test, double value)
{
    return value >= test->low && value <= test->high;
}

bool condition_holds(const Condition *condition)
{
    for (int i = 0; condition && i < condition->count; i++) {
        const Test *test = &condition->tests[i];
        if (test->bank && is_in_range(test, bank_get(test->bank, test->id)) == test->negated) {
            return false;
        }
    }
    return true;
}

/* The value is on top. One that was never set counts as 0, as a variable does. */
static bool state_matches(const Test *test, lua_State *lua)
{
    int type = lua_type(lua, -1);
    switch (test->wanted) {
    case STATE_NUMBER:
        return (type == LUA_TNUMBER || type == LUA_TNIL) &&
               is_in_range(test, lua_tonumber(lua, -1));
    case STATE_TEXT:
        return type == LUA_TSTRING && strcmp(lua_tostring(lua, -1), test->text) == 0;
    default:
        return lua_toboolean(lua, -1);
    }
}

bool condition_holds_of_state(const Condition *condition, lua_State *lua, int index)
{
    bool holds = true;
    for (int i = 0; holds && i < condition->count; i++) {
        const Test *test = &condition->tests[i];
        if (test->bank) {
            continue;
        }
        if (!field_push(lua, index, test->key)) {
            lua_pushnil(lua);
        }
        holds = state_matches(test, lua) != test->negated;
        lua_pop(lua, 1);
    }
    return holds;
}
