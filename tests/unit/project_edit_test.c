#include "runtime/tools/project_edit.h"

#include <stdlib.h>
#include <string.h>

#include "tests/unit/fixture.h"

/* Single quotes stand for double ones. */
static char *as_json(const char *text)
{
    char *json = memory_copy_text(text);
    for (char *quote; (quote = strchr(json, '\''));) {
        *quote = '"';
    }
    return json;
}

static void check(const char *before, const char *after)
{
    Bytes text = {as_json(before), strlen(before)};
    char *expected = as_json(after);
    project_edit_set_hero(&text, "speed", 200);
    project_edit_set_hero(&text, "size", 30);
    assert_string_equal(text.data, expected);
    assert_int_equal(text.size, strlen(expected));
    free(text.data);
    free(expected);
}

static void only_the_numbers_that_differ_change(void **)
{
    check("{ 'title' : '\\'hero\\': {', 'hero' : {'size':4.5e2 ,  'speed' : 200.0}, 'start': {} }",
          "{ 'title' : '\\'hero\\': {', 'hero' : {'size':30 ,  'speed' : 200.0}, 'start': {} }");
    check("{'a':{'hero':{'speed':1}},'h\\u0065ro':{'speed':1,'size':2},'start':{'x':1}}",
          "{'a':{'hero':{'speed':1}},'h\\u0065ro':{'speed':200,'size':30},'start':{'x':1}}");
}

static void a_missing_key_follows_its_neighbours(void **)
{
    check("{'start': {'x': 1}, 'hero': {'speed': 1}}",
          "{'start': {'x': 1}, 'hero': {'speed': 200, 'size': 30}}");
    check(
        "{'start':{'x':1},'hero':{\r\n\t\t'rows':3\r\n\t}}",
        "{'start':{'x':1},'hero':{\r\n\t\t'rows':3,\r\n\t\t'speed':200,\r\n\t\t'size':30\r\n\t}}");
}

static void a_missing_hero_is_written_like_the_start(void **)
{
    check("{'start':{'x':1}}", "{'start':{'x':1},'hero':{'speed':200,'size':30}}");
    check("{ 'start': { 'x': 1 }, 'hero': {} }",
          "{ 'start': { 'x': 1 }, 'hero': { 'speed': 200, 'size': 30 } }");
    check("\xef\xbb\xbf{\n  'start': {\n    'x': 1\n  }\n}\n",
          "\xef\xbb\xbf{\n  'start': {\n    'x': 1\n  },\n"
          "  'hero': {\n    'speed': 200,\n    'size': 30\n  }\n}\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_numbers_that_differ_change),
        cmocka_unit_test(a_missing_key_follows_its_neighbours),
        cmocka_unit_test(a_missing_hero_is_written_like_the_start),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
