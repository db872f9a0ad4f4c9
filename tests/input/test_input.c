// Keys and virtual pads, through SDL's event queue, to intent, actions, navigation and prompts.
#include "input/input.h"
#include "support/test.h"
#include "support/virtual_pad.h"

static void use_scheme(Input *input, const char *name) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SchemeFile) file = scheme_file_load(test_folders(), name, &error);
    assert_no_error(error);
    input_set_scheme(input, &file->scheme);
}

static int set_up(void **state) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
    *state = input_create();
    use_scheme(*state, "default");
    return 0;
}

static int tear_down(void **state) {
    input_destroy(*state);
    SDL_Quit();
    return 0;
}

static void key(Input *input, SDL_Scancode code, bool down) {
    input_handle(input,
                 &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {code}}});
}

static void tap(Input *input, SDL_Scancode code) {
    key(input, code, true);
    key(input, code, false);
}

static void pump(Input *input) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_handle(input, &event);
    }
}

static SDL_Joystick *attach(Input *input, Uint16 vendor, Uint16 product, Uint16 *rumble) {
    SDL_Joystick *pad = virtual_pad_attach(vendor, product, rumble);
    pump(input);
    return pad;
}

static void button(Input *input, SDL_Joystick *pad, SDL_GameControllerButton which, bool down) {
    SDL_JoystickSetVirtualButton(pad, which, down);
    pump(input);
}

// The intent once the stick has been there for a tick.
static ControlIntent stick(Input *input, SDL_Joystick *pad, int x, int y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)y);
    pump(input);
    return input_take_intent(input);
}

static void test_i1_a_tap_inside_one_frame_is_one_press(void **state) {
    const int ticks_per_frame[] = {0, 1, 4};
    for (size_t i = 0; i < G_N_ELEMENTS(ticks_per_frame); i++) {
        tap(*state, SDL_SCANCODE_SPACE);
        int held_ticks = 0;
        for (int frame = 0; frame < 3; frame++) {
            for (int tick = 0; tick < (frame ? 2 : ticks_per_frame[i]); tick++) {
                held_ticks += input_take_intent(*state).jump;
            }
            input_begin_frame(*state, frame);
        }
        assert_int_equal(held_ticks, 1);
    }
}

static void test_i2_pads_come_and_go(void **state) {
    Input *input = *state;
    SDL_Joystick *first = attach(input, 0, 0, NULL), *second = attach(input, 0, 0, NULL);
    assert_near(stick(input, first, 32767, 0).x, 1, 0);
    button(input, second, SDL_CONTROLLER_BUTTON_A, true);
    virtual_pad_detach(first);
    pump(input);
    ControlIntent intent = input_take_intent(input);
    assert_true(intent.x == 0 && intent.jump);

    first = attach(input, 0, 0, NULL);
    assert_near(stick(input, first, -32768, 0).x, -1, 0);
    button(input, second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_near(input_take_intent(input).x, 1, 0);
    virtual_pad_detach(first);
    virtual_pad_detach(second);
    pump(input);
    assert_int_equal(input_device(input), INPUT_KEYBOARD);
}

static void test_i3_sticks_in_every_scheme(void **state) {
    Input *input = *state;
    SDL_Joystick *pad = attach(input, 0, 0, NULL);
    g_autoptr(GPtrArray) paths = asset_path_list(test_folders(), &scheme_asset_kind);
    assert_true(paths->len >= 6);
    for (guint i = 0; i < paths->len; i++) {
        use_scheme(input, paths->pdata[i]);
        for (int side = -1; side <= 1; side += 2) {
            ControlIntent resting = stick(input, pad, side * 4915, 4915);
            assert_true(resting.x == 0 && !resting.down);
            ControlIntent leaning = stick(input, pad, side * 29697, 13848); // 25° down
            assert_true(leaning.x == side && !leaning.down);
            assert_near(stick(input, pad, side < 0 ? -32768 : 32767, 0).x, side, 0);
            ControlIntent crouching =
                stick(input, pad, side * 8481, 31650); // 15° off straight down
            assert_true(crouching.x == 0 && crouching.down);
            stick(input, pad, 0, 0);
        }
    }
    virtual_pad_detach(pad);
}

static void test_the_curve_shapes_a_half_push(void **state) {
    SDL_Joystick *pad = attach(*state, 0, 0, NULL);
    use_scheme(*state,
               test_write_file("curve.ini", "[options]\ndead_zone=0.2\nfull_zone=0.8\ncurve=2\n"));
    assert_near(stick(*state, pad, 16384, 0).x, 0.25, 0);
    virtual_pad_detach(pad);
}

static void test_i5_the_newest_direction_wins(void **state) {
    Input *input = *state;
    key(input, SDL_SCANCODE_LEFT, true);
    assert_near(input_take_intent(input).x, -1, 0);
    key(input, SDL_SCANCODE_D, true);
    assert_near(input_take_intent(input).x, 1, 0);
    key(input, SDL_SCANCODE_D, false);
    assert_near(input_take_intent(input).x, -1, 0);

    key(input, SDL_SCANCODE_SPACE, true);
    key(input, SDL_SCANCODE_Z, true);
    input_take_intent(input);
    key(input, SDL_SCANCODE_SPACE, false);
    assert_true(input_take_intent(input).jump);
    key(input, SDL_SCANCODE_Z, false);
    assert_false(input_take_intent(input).jump);
}

static void test_i6_nothing_outlasts_the_focus(void **state) {
    Input *input = *state;
    key(input, SDL_SCANCODE_RIGHT, true);
    tap(input, SDL_SCANCODE_SPACE);
    input_handle(input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    tap(input, SDL_SCANCODE_R);
    ControlIntent intent = input_take_intent(input);
    assert_true(intent.x == 0 && !intent.jump);
}

static void test_i7_the_bottom_button_jumps_and_is_named(void **state) {
    const struct {
        Uint16 vendor, product;
        const char *prompt;
    } makes[] = {{0x045e, 0x028e, "A"}, {0x054c, 0x09cc, "Cross"}, {0x057e, 0x2009, "B"}};
    Input *input = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(makes); i++) {
        SDL_Joystick *pad = attach(input, makes[i].vendor, makes[i].product, NULL);
        button(input, pad, SDL_CONTROLLER_BUTTON_A, true);
        assert_true(input_take_intent(input).jump);
        assert_string_equal(input_prompt(input, ACTION_JUMP).text, makes[i].prompt);
        tap(input, SDL_SCANCODE_LEFT);
        assert_string_equal(input_prompt(input, ACTION_JUMP).text, "Space");
        virtual_pad_detach(pad);
        pump(input);
        assert_false(input_take_intent(input).jump);
    }
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, true));
}

static void test_only_the_pad_in_use_rumbles(void **state) {
    Uint16 idle_rumble = 0, used_rumble = 0;
    SDL_Joystick *idle = attach(*state, 0, 0, &idle_rumble);
    SDL_Joystick *used = attach(*state, 0, 0, &used_rumble);
    button(*state, used, SDL_CONTROLLER_BUTTON_A, true);
    input_rumble(*state, 0.5, 1);
    tap(*state, SDL_SCANCODE_SPACE);
    input_rumble(*state, 1, 1);
    assert_int_equal(used_rumble, 32767);
    assert_int_equal(idle_rumble, 0);
    virtual_pad_detach(idle);
    virtual_pad_detach(used);
}

static void test_sprint_can_be_a_switch(void **state) {
    use_scheme(*state, "one-handed");
    for (int press = 1; press <= 4; press++) {
        tap(*state, SDL_SCANCODE_Q);
        input_take_intent(*state);
        assert_int_equal(input_take_intent(*state).run, press % 2);
    }
}

static void test_menus_repeat_and_leak_nothing_into_play(void **state) {
    Input *input = *state;
    input_set_mode(input, INPUT_MENU);
    key(input, SDL_SCANCODE_S, true);
    int moves = input_nav(input, NAV_DOWN);
    for (int frame = 1; frame <= 100; frame++) {
        input_begin_frame(input, frame * 0.01);
        moves += input_nav(input, NAV_DOWN);
        assert_true(frame > 30 || moves == 1);
    }
    assert_in_range(moves, 9, 13);

    key(input, SDL_SCANCODE_SPACE, true);
    key(input, SDL_SCANCODE_RIGHT, true);
    assert_int_equal(input_nav(input, NAV_ACCEPT), 1);
    input_set_mode(input, INPUT_PLAY);
    ControlIntent intent = input_take_intent(input);
    assert_true(intent.x == 1 && !intent.jump && !intent.down);
}

static void test_a_panel_shares_the_keys_with_the_hero(void **state) {
    Input *input = *state;
    key(input, SDL_SCANCODE_SPACE, true);
    input_set_mode(input, INPUT_SHARED);
    key(input, SDL_SCANCODE_A, true);
    key(input, SDL_SCANCODE_RIGHT, true);
    ControlIntent intent = input_take_intent(input);
    assert_true(intent.x == -1 && intent.jump);
    assert_int_equal(input_nav(input, NAV_RIGHT), 1);
    assert_int_equal(input_nav(input, NAV_LEFT), 0);
    assert_string_equal(input_prompt(input, ACTION_LEFT).text, "A");
}

static void test_i4_text_input_is_on_only_for_typing(void **state) {
    assert_false(SDL_IsTextInputActive());
    input_set_mode(*state, INPUT_TEXT);
    assert_true(SDL_IsTextInputActive());
    tap(*state, SDL_SCANCODE_R);
    assert_false(input_pressed(*state, ACTION_RESTART));
    input_set_mode(*state, INPUT_PLAY);
    assert_false(SDL_IsTextInputActive());
}

#define WITH_INPUT(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INPUT(test_i1_a_tap_inside_one_frame_is_one_press),
        WITH_INPUT(test_i2_pads_come_and_go),
        WITH_INPUT(test_i3_sticks_in_every_scheme),
        WITH_INPUT(test_i4_text_input_is_on_only_for_typing),
        WITH_INPUT(test_i5_the_newest_direction_wins),
        WITH_INPUT(test_i6_nothing_outlasts_the_focus),
        WITH_INPUT(test_i7_the_bottom_button_jumps_and_is_named),
        WITH_INPUT(test_the_curve_shapes_a_half_push),
        WITH_INPUT(test_only_the_pad_in_use_rumbles),
        WITH_INPUT(test_sprint_can_be_a_switch),
        WITH_INPUT(test_menus_repeat_and_leak_nothing_into_play),
        WITH_INPUT(test_a_panel_shares_the_keys_with_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
