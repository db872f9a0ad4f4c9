// Dial rounds, through the real screens.
#include "support/playtest_fixture.h"
#include "support/virtual_pad.h"

// Playing the first dial round that the folder's tester has not finished.
static PlaytestFixture *rig_start(const char *folder) {
    const char *text =
        "repeats = 1\n[feels]\na = instant\nb = chaotic\n[courses]\nflat = flat.txt\n"
        "[dial]\nbetween = a, b\nseparate = true\n";
    PlaytestFixture *rig = playtest_fixture_create(text, folder);
    if (!rig->resumed) {
        playtest_end_round(&rig->playtest);
    }
    round_screen_open(&rig->playtest);
    game_fixture_frames(rig->game, 4);
    assert_string_equal(game_fixture_screen(rig->game), "dial");
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    return rig;
}

// Moves the selected dial to the end with the study's first or second feel.
static void turn_to(PlaytestFixture *rig, int dial, bool second) {
    const ResultDial *stored = &rig->playtest.result->dial;
    bool right = second != stored->plan[stored->played].reversed[dial];
    game_fixture_tap(rig->game, right ? SDL_SCANCODE_G : SDL_SCANCODE_H);
    game_fixture_hold(rig->game, right ? SDL_SCANCODE_H : SDL_SCANCODE_G, 130);
}

static void keep(PlaytestFixture *rig) {
    game_fixture_tap(rig->game, SDL_SCANCODE_TAB);
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    game_fixture_frames(rig->game, 2);
}

// Chooses the second feel's running and the first one's jumping, while running.
static void play_round(PlaytestFixture *rig) {
    int played = rig->playtest.result->dial.played;
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    turn_to(rig, DIAL_RUNNING, true);
    keep(rig);
    assert_int_equal(rig->playtest.result->dial.played, played);
    game_fixture_tap(rig->game, SDL_SCANCODE_F);
    turn_to(rig, DIAL_JUMPING, false);
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    const Feel *feel = sim_feel(rig->playtest.session->sim);
    assert_near(feel->run_deceleration, rig->study->feels[1].played.run_deceleration, 0);
    assert_near(feel->jump_height, rig->study->feels[0].played.jump_height, 0);
    keep(rig);
}

TEST(keys_move_the_dials_in_play_and_a_tester_resumes_between_rounds) {
    PlaytestFixture *first = rig_start("keys");
    play_round(first);
    playtest_fixture_destroy(first);
    g_autoptr(PlaytestFixture) rig = rig_start("keys");
    play_round(rig);
    assert_string_equal(game_fixture_screen(rig->game), "thanks");
    g_autoptr(Result) saved = result_load(rig->playtest.result->path, NULL);
    assert_int_equal(saved->dial.played, 2);
    for (int round = 0; round < 2; round++) {
        assert_near(saved->dial.settings[round][DIAL_RUNNING], 1, 0);
        assert_near(saved->dial.settings[round][DIAL_JUMPING], 0, 0);
    }
}

TEST(the_mouse_and_a_pad_move_a_dial) {
    g_autoptr(PlaytestFixture) rig = rig_start("devices");
    game_fixture_click(rig->game, "Jumping");
    assert_int_equal(rig->playtest.dial_positions[DIAL_JUMPING], DIAL_NOTCHES / 2);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    game_fixture_frames(rig->game, 2);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    game_fixture_frames(rig->game, 3);
    virtual_pad_detach(pad);
    assert_int_equal(rig->playtest.dial_positions[DIAL_JUMPING], DIAL_NOTCHES / 2 + 1);
}

TEST(a_round_played_in_two_windows_counts_as_first_saved) {
    g_autoptr(PlaytestFixture) rig = rig_start("windows");
    g_autoptr(Result) other = result_load(rig->playtest.result->path, NULL);
    result_add_dial_round(other, (double[]){0.5, 0.5}, json_array());
    assert_true(result_save(other, NULL));
    play_round(rig);
    g_autoptr(Result) saved = result_load(other->path, NULL);
    assert_int_equal(saved->dial.played, 1);
    assert_near(saved->dial.settings[0][DIAL_RUNNING], 0.5, 0);
    assert_int_equal(json_array_size(json_object_get(saved->document, "repeated_rounds")), 1);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_dials_in_play_and_a_tester_resumes_between_rounds),
        cmocka_unit_test(the_mouse_and_a_pad_move_a_dial),
        cmocka_unit_test(a_round_played_in_two_windows_counts_as_first_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
