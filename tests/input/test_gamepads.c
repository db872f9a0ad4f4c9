// Pads in the running game: noisy sticks, and pads that have no mapping.
#include "support/game_fixture.h"
#include "support/virtual_pad.h"
#include "ui/ui_internal.h"

static GameFixture *start_paused(void) {
    GameFixture *game = game_fixture_start(test_write_file("flat.txt", "P...\n####\n"), "default",
                                           (SessionConfig){0});
    game_fixture_tap(game, SDL_SCANCODE_ESCAPE);
    assert_string_equal(game_fixture_screen(game), "pause");
    return game;
}

static bool is_awake(const GameFixture *game) {
    return game->app->awake_until >= game->app->now;
}

TEST(only_a_stick_that_presses_something_wakes_a_paused_game) {
    g_autoptr(GameFixture) game = start_paused();
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 90);
    // At rest, and drifting outside the dead zone.
    const int centres[] = {0, 11000};
    for (size_t i = 0; i < G_N_ELEMENTS(centres); i++) {
        for (int frame = 0; frame < 10; frame++) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                                       (Sint16)(centres[i] + frame % 2 * 2000));
            game_fixture_frames(game, 1);
            assert_false(is_awake(game));
        }
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    game_fixture_frames(game, 1);
    assert_true(is_awake(game));
    assert_int_equal(input_nav(game->app->input, NAV_DOWN), 1);
    virtual_pad_detach(pad);
}

TEST(a_press_behind_queued_noise_is_not_lost) {
    g_autoptr(GameFixture) game = start_paused();
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 90);
    for (int i = 0; i < 20; i++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(i % 2 * 2000));
        SDL_PumpEvents();
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    SDL_PumpEvents();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    int before = game->app->frames_drawn;
    assert_true(app_run(game->app, NULL));
    assert_int_equal(game->app->frames_drawn, before + 1);
    assert_int_equal(input_nav(game->app->input, NAV_DOWN), 1);
    virtual_pad_detach(pad);
}

static int attach_unknown_pad(void) {
    return SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .nbuttons = 4, .name = "Odd Pad"});
}

TEST(a_pad_without_a_mapping_is_named_and_works_once_it_has_one) {
    g_autoptr(GameFixture) game = start_paused();
    int device = attach_unknown_pad();
    game_fixture_frames(game, 1);
    assert_contains(game->app->ui->toast, "\"Odd Pad\" cannot be used");

    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid, sizeof guid);
    memset(guid + 4, '0', 4); // mappings leave out the checksum of the name
    g_autofree char *mapping = g_strconcat(guid, ",Odd Pad,a:b2,", NULL);
    g_clear_pointer(&game, game_fixture_destroy);
    g_setenv("SDL_GAMECONTROLLERCONFIG", mapping, true);
    game = start_paused();
    SDL_Joystick *pad = SDL_JoystickOpen(attach_unknown_pad());
    game_fixture_frames(game, 1);
    g_unsetenv("SDL_GAMECONTROLLERCONFIG");
    assert_null(game->app->ui->toast);
    SDL_JoystickSetVirtualButton(pad, 2, true);
    game_fixture_frames(game, 2);
    assert_string_equal(game_fixture_screen(game), "play");
    virtual_pad_detach(pad);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_stick_that_presses_something_wakes_a_paused_game),
        cmocka_unit_test(a_press_behind_queued_noise_is_not_lost),
        cmocka_unit_test(a_pad_without_a_mapping_is_named_and_works_once_it_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
