// Pads in the running game: noisy sticks, and pads that have no mapping.
#include "support/game.h"
#include "support/virtual_pad.h"
#include "ui/context.h"

static Game *start_paused(void) {
    Game *game = game_start(check_write("flat.txt", "P...\n####\n"), "default", (SessionSetup){0});
    game_tap(game, SDL_SCANCODE_ESCAPE);
    assert_string_equal(game_screen(game), "pause");
    return game;
}

static bool is_awake(const Game *game) {
    return game->shell->awake_until >= game->shell->now;
}

TEST(only_a_stick_that_presses_something_wakes_a_paused_game) {
    g_autoptr(Game) game = start_paused();
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_frames(game, 90);
    // At rest, and drifting outside the dead zone.
    const int centres[] = {0, 11000};
    for (size_t i = 0; i < G_N_ELEMENTS(centres); i++) {
        for (int frame = 0; frame < 10; frame++) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                                       (Sint16)(centres[i] + frame % 2 * 2000));
            game_frames(game, 1);
            assert_false(is_awake(game));
        }
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    game_frames(game, 1);
    assert_true(is_awake(game));
    assert_int_equal(input_nav(game->shell->input, NAV_DOWN), 1);
    virtual_pad_detach(pad);
}

TEST(a_press_behind_queued_noise_is_not_lost) {
    g_autoptr(Game) game = start_paused();
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_frames(game, 90);
    for (int i = 0; i < 20; i++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(i % 2 * 2000));
        SDL_PumpEvents();
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    SDL_PumpEvents();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    int before = game->shell->frames_drawn;
    assert_true(shell_run(game->shell, NULL));
    assert_int_equal(game->shell->frames_drawn, before + 1);
    assert_int_equal(input_nav(game->shell->input, NAV_DOWN), 1);
    virtual_pad_detach(pad);
}

static int attach_unknown_pad(void) {
    return SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .nbuttons = 4, .name = "Odd Pad"});
}

TEST(a_pad_without_a_mapping_is_named_and_works_once_it_has_one) {
    g_autoptr(Game) game = start_paused();
    int device = attach_unknown_pad();
    game_frames(game, 1);
    assert_contains(game->shell->ui->toast, "\"Odd Pad\" cannot be used");

    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid, sizeof guid);
    memset(guid + 4, '0', 4); // mappings leave out the checksum of the name
    g_autofree char *mapping = g_strconcat(guid, ",Odd Pad,a:b2,", NULL);
    g_clear_pointer(&game, game_stop);
    g_setenv("SDL_GAMECONTROLLERCONFIG", mapping, true);
    game = start_paused();
    SDL_Joystick *pad = SDL_JoystickOpen(attach_unknown_pad());
    game_frames(game, 1);
    g_unsetenv("SDL_GAMECONTROLLERCONFIG");
    assert_null(game->shell->ui->toast);
    SDL_JoystickSetVirtualButton(pad, 2, true);
    game_frames(game, 2);
    assert_string_equal(game_screen(game), "play");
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
