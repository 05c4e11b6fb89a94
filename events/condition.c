#include "events/condition.h"

#include "events/args.h"

static void add_test(lua_State *lua, Condition *condition, Test test)
{
    if (condition->count == MAX_TESTS) {
        luaL_error(lua, "when: past the limit of %d tests", MAX_TESTS);
    }
    condition->tests[condition->count++] = test;
}

/* The field is one switch, or a list of them. */
static void read_switches(lua_State *lua, int index, const char *key, bool negated,
                          Condition *condition)
{
    if (!field_push(lua, index, key)) {
        return;
    }
    Bank *bank = &game_of(lua)->switches;
    int field = lua_gettop(lua);
    for (int i = 1; lua_istable(lua, field) ? lua_rawgeti(lua, field, i) != LUA_TNIL : i == 1;
         i++) {
        add_test(lua, condition, (Test){bank, bank_check_id(lua, -1, bank), 1, 1, negated});
    }
    lua_settop(lua, field - 1);
}

static void read_variable(lua_State *lua, int index, Condition *condition)
{
    static const struct {
        const char *key;
        bool from_lowest, to_highest, negated;
    } comparisons[] = {
        {"equals", false, false, false},  {"differs", false, false, true},
        {"at_least", false, true, false}, {"below", false, true, true},
        {"at_most", true, false, false},  {"above", true, false, true},
    };
    Bank *bank = &game_of(lua)->variables;
    int top = lua_gettop(lua);
    int id = field_push(lua, index, "variable") ? bank_check_id(lua, -1, bank) : 0;
    int before = condition->count;
    for (int i = 0; i < COUNT_OF(comparisons); i++) {
        if (!field_push(lua, index, comparisons[i].key)) {
            continue;
        }
        if (!id) {
            luaL_error(lua, "when: %s needs a variable", comparisons[i].key);
        }
        int32_t value = variables_check_value(lua, -1);
        add_test(lua, condition,
                 (Test){bank, id, comparisons[i].from_lowest ? INT32_MIN : value,
                        comparisons[i].to_highest ? INT32_MAX : value, comparisons[i].negated});
    }
    if (id && condition->count == before) {
        luaL_error(lua,
                   "when: a variable needs equals, differs, at_least, at_most, above or below");
    }
    lua_settop(lua, top);
}

void condition_read(lua_State *lua, int index, Condition *condition)
{
    static const char *const keys[] = {"switch",   "not_switch", "variable", "equals", "differs",
                                       "at_least", "at_most",    "above",    "below",  NULL};
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        luaL_error(lua, "when: a table such as { switch = \"night\" } expected, got %s",
                   luaL_typename(lua, index));
    }
    fields_check(lua, index, keys);
    condition->count = 0;
    read_switches(lua, index, "switch", false, condition);
    read_switches(lua, index, "not_switch", true, condition);
    read_variable(lua, index, condition);
}

bool condition_holds(const Condition *condition)
{
    for (int i = 0; condition && i < condition->count; i++) {
        const Test *test = &condition->tests[i];
        int32_t value = bank_get(test->bank, test->id);
        if ((value >= test->low && value <= test->high) == test->negated) {
            return false;
        }
    }
    return true;
}
