/* The clock, and the way from devices to keys. The gamepad is one of SDL's virtual ones. */
#include "tests/unit/fixture.h"

#include "runtime/window/devices.h"
#include "runtime/window/pacer.h"

#define BIT(key) ((Keys)1 << (key))

static constexpr int64_t second = 1'000'000'000;

static void speed_does_not_follow_the_display(void **)
{
    static const int rates[] = {30, 59, 60, 75, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = {.next = second};
        Random jitter = {1};
        int steps = 0;
        for (int frame = 0; frame <= 10 * rates[i]; frame++) {
            steps += pacer_take_steps(&pacer, second + frame * second / rates[i] +
                                                  random_between(&jitter, -1'000'000, 1'000'000));
        }
        assert_in_range(steps, 599, 601);
    }
}

static void a_stall_is_not_caught_up(void **)
{
    Pacer pacer = {};
    assert_int_equal(pacer_take_steps(&pacer, 0), 1);
    assert_int_equal(pacer_take_steps(&pacer, 2 * second + 1000), MAX_CATCH_UP);
    assert_int_equal(pacer_take_steps(&pacer, 2 * second + 2000), 0);
    assert_int_equal(pacer_take_steps(&pacer, 2 * second + second / 50), 1);
}

typedef struct Rig {
    Game *game;
    Devices devices;
} Rig;

static int open_rig(void **state)
{
    Rig *rig = *state = test_calloc(1, sizeof *rig);
    rig->game = fixture_open("tests/games/input");
    rig->devices.dead_zone = 30;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

static int close_rig(void **state)
{
    Rig *rig = *state;
    devices_close(&rig->devices);
    SDL_Quit();
    fixture_close(rig->game);
    test_free(rig);
    return 0;
}

static void send_key(Rig *rig, SDL_Scancode code, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym.scancode = code}};
    devices_handle_event(&rig->devices, &rig->game->input, &event);
}

static Keys next_keys(Rig *rig)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        devices_handle_event(&rig->devices, &rig->game->input, &event);
    }
    return devices_take_keys(&rig->devices, &rig->game->input);
}

static void each_tap_between_two_steps_counts_once(void **state)
{
    for (int edge = 0; edge < 4; edge++) {
        send_key(*state, SDL_SCANCODE_Z, edge % 2 == 0);
    }
    static const Keys seen[] = {BIT(KEY_ACTION), 0, BIT(KEY_ACTION), 0, 0};
    for (int step = 0; step < COUNT_OF(seen); step++) {
        assert_int_equal(next_keys(*state), seen[step]);
    }
}

static void a_key_is_held_while_any_of_its_controls_is(void **state)
{
    send_key(*state, SDL_SCANCODE_LEFT, true);
    assert_int_equal(next_keys(*state), BIT(KEY_LEFT));
    send_key(*state, SDL_SCANCODE_A, true);
    send_key(*state, SDL_SCANCODE_LEFT, false);
    assert_int_equal(next_keys(*state), BIT(KEY_LEFT));
    send_key(*state, SDL_SCANCODE_A, false);
    assert_int_equal(next_keys(*state), 0);
}

static int plug_in(Rig *rig)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    next_keys(rig);
    next_keys(rig);
    return index;
}

static SDL_Joystick *joystick_at(int index)
{
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

/* The keys once the stick has been at this tilt, in percent, for a moment. */
static Keys tilt(Rig *rig, int index, int x, int y)
{
    SDL_JoystickSetVirtualAxis(joystick_at(index), 0, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX / 100));
    SDL_JoystickSetVirtualAxis(joystick_at(index), 1, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX / 100));
    next_keys(rig);
    next_keys(rig);
    return next_keys(rig) & (BIT(KEY_ACTION) - 1);
}

static void a_stick_lets_go_in_its_dead_zone_and_when_unplugged(void **state)
{
    int index = plug_in(*state);
    assert_int_equal(tilt(*state, index, 90, 20), BIT(KEY_RIGHT));
    assert_int_equal(tilt(*state, index, 10, 0), 0);
    assert_int_equal(tilt(*state, index, -60, -60), BIT(KEY_LEFT) | BIT(KEY_UP));
    SDL_JoystickDetachVirtual(index);
    assert_int_equal(next_keys(*state), 0);
    index = plug_in(*state);
    assert_int_equal(tilt(*state, index, 0, 100), BIT(KEY_DOWN));
}

static void a_button_presses_its_key_and_is_named_for_remapping(void **state)
{
    Rig *rig = *state;
    SDL_JoystickSetVirtualButton(joystick_at(plug_in(rig)), SDL_CONTROLLER_BUTTON_START, 1);
    assert_int_equal(next_keys(rig), BIT(KEY_MENU));
    assert_string_equal(control_name(rig->game->input.pressed_control), "pad start");
}

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_does_not_follow_the_display),
        cmocka_unit_test(a_stall_is_not_caught_up),
        RIG_TEST(each_tap_between_two_steps_counts_once),
        RIG_TEST(a_key_is_held_while_any_of_its_controls_is),
        RIG_TEST(a_stick_lets_go_in_its_dead_zone_and_when_unplugged),
        RIG_TEST(a_button_presses_its_key_and_is_named_for_remapping),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
