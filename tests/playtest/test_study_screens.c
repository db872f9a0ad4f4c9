// The Playtests screens: editing a study, adding results, trying it and packing it.
#include <string.h>

#include "app/platform.h"
#include "playtest/studies/result_store.h"
#include "playtest/studies/study_screen.h"
#include "support/game_fixture.h"
#include "support/study_fixture.h"

static const char STUDY[] =
    "; our notes\r\n[study]\r\ntitle = 어느 쪽?\r\nrepeats = 1\r\n[feels]\r\n"
    "a = instant\r\nb = chaotic\r\n[courses]\r\nflat = flat.txt\r\n";

typedef struct Rig {
    AssetFolders folders;
    GameFixture *game;
    const char *path;
} Rig;

static int open_list(void **state) {
    Rig *rig = *state = g_new0(Rig, 1);
    g_autofree char *user = g_uuid_string_random();
    g_autofree char *study = g_strconcat(user, "/studies/ours.ini", NULL);
    g_autofree char *level = g_strconcat(user, "/studies/flat.txt", NULL);
    test_write_file(level, "P.G\n###\n");
    rig->path = test_write_file(study, STUDY);
    rig->folders = (AssetFolders){test_folders()->data, (char *)test_temp_path(user)};
    rig->game = game_fixture_create(&rig->folders);
    app_open_screen(rig->game->app, SCREEN_STUDIES, (ScreenArgs){0});
    game_fixture_frames(rig->game, 2);
    return 0;
}

static int close_list(void **state) {
    game_fixture_destroy(((Rig *)*state)->game);
    g_free(*state);
    return 0;
}

// Clicks each widget of a list that is separated by "|".
static void click(Rig *rig, const char *ids) {
    g_auto(GStrv) parts = g_strsplit(ids, "|", -1);
    for (char **id = parts; *id; id++) {
        game_fixture_click(rig->game, *id);
        game_fixture_frames(rig->game, 2);
    }
}

static void type(Rig *rig, const char *id, const char *text) {
    click(rig, id);
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    game_fixture_frames(rig->game, 1);
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
}

static void drop(Rig *rig, const char *path) {
    platform_push_file(path);
    game_fixture_frames(rig->game, 3);
}

static const StudyScreen *shown(const Rig *rig) {
    assert_string_equal(game_fixture_screen(rig->game), "study");
    return (const StudyScreen *)app_top_screen(rig->game->app);
}

static const char *write_result(const Rig *rig, const char *name, const char *file) {
    g_autoptr(Study) study = study_load(&rig->folders, rig->path, NULL);
    json_auto_t *description = result_describe_study(study);
    g_autoptr(Result) result =
        study_fixture_consistent_tester(study, description, name, (int[]){0, 1}, 0);
    g_free(result->path);
    result->path = g_strdup(test_write_file(file, ""));
    assert_true(result_save(result, NULL));
    return test_temp_path(file);
}

static void every_setting_reaches_the_file_and_its_comments_stay(void **state) {
    Rig *rig = *state;
    click(rig, "어느 쪽?|default|2 Courses");
    drop(rig, test_write_file("elsewhere/동굴.txt", "P..G\n####\n"));
    click(rig, "3 Questions|remove 1|Add a question");
    type(rig, "question 3", "손맛은 어땠나요?");
    type(rig, "high 3", "최고");
    type(rig, "question 1", "cut ; here");
    type(rig, "question 1", "a | b");
    click(rig, "4 Method|Match speed and reach|End with dial rounds|Dial rounds|dial to|"
               "One dial for running, one for jumping|1 Feels|instant");
    g_autoptr(GError) error = NULL;
    g_autoptr(Study) study = study_load(&rig->folders, rig->path, &error);
    assert_no_error(error);
    assert_true(study->match && study->dial.separate);
    assert_int_equal(study->dial.rounds, 3);
    assert_int_equal(study->feel_count, 2);
    assert_string_equal(study->feels[study->dial.to].name, "default");
    assert_string_equal(study->courses[1].name, "동굴");
    assert_int_equal(study->question_count, 3);
    assert_string_equal(study->questions[0].text, "How much fun was it?");
    assert_string_equal(study->questions[2].text, "손맛은 어땠나요?");
    assert_string_equal(study->questions[2].high, "최고");
    g_autofree char *text = test_read_file(rig->path);
    assert_true(g_str_has_prefix(text, "; our notes\r\n"));
}

static void dropped_results_are_kept_and_guard_their_study(void **state) {
    Rig *rig = *state;
    const char *first = write_result(rig, "민아", "mail/renamed by mail.txt");
    write_result(rig, "jun", "mail/playtest-jun.json");
    test_write_file("mail/broken.json", "{");
    app_pop_screen(app_top_screen(rig->game->app));
    app_open_screen(rig->game->app, SCREEN_TITLE, (ScreenArgs){0});
    drop(rig, first);
    game_fixture_frames(rig->game, 2);
    assert_int_equal(shown(rig)->report->testers->len, 1);
    drop(rig, test_temp_path("mail"));
    assert_int_equal(shown(rig)->report->testers->len, 2);

    click(rig, "1 Feels|default");
    game_fixture_tap(rig->game, SDL_SCANCODE_ESCAPE);
    click(rig, "default|Make a copy|default");
    assert_int_equal(shown(rig)->study->feel_count, 3);
    assert_null(shown(rig)->report);
    g_autofree char *text = test_read_file(rig->path);
    assert_string_equal(text, STUDY);

    // The results outlive their study.
    click(rig,
          "All playtests|Delete 어느 쪽?|Keep it|Delete 어느 쪽?|Delete|Delete 어느 쪽?|Delete|"
          "어느 쪽?");
    assert_null(shown(rig)->path);
    click(rig, "Export|feelkit");
    g_autofree char *export =
        g_build_filename(rig->folders.user, "exports/playtest-choice.ini", NULL);
    g_autoptr(FeelFile) exported = feel_file_load(&rig->folders, export, NULL);
    assert_non_null(exported);
    click(rig, "Save and play");
    g_autoptr(FeelFile) chosen = feel_file_load(&rig->folders, "playtest-choice", NULL);
    g_autoptr(FeelFile) chaotic = feel_file_load(&rig->folders, "chaotic", NULL);
    assert_non_null(chosen);
    assert_near(chosen->feel.run_deceleration, chaotic->feel.run_deceleration, 0);
    assert_near(exported->feel.run_deceleration, chaotic->feel.run_deceleration, 0);
}

static void a_trial_and_an_untouched_study_leave_nothing_behind(void **state) {
    Rig *rig = *state;
    click(rig, "New playtest|5 Test|All playtests|어느 쪽?|5 Test|Try the test");
    type(rig, "name", "lead");
    assert_string_equal(game_fixture_screen(rig->game), "round");
    game_fixture_frames(rig->game, 2);
    click(rig, "Stop for now|Back");
    assert_null(shown(rig)->report);
    g_autofree char *results = result_store_folder(&rig->folders);
    g_autofree char *blank = g_build_filename(rig->folders.user, "studies/study-1.ini", NULL);
    assert_false(g_file_test(results, G_FILE_TEST_EXISTS));
    assert_false(g_file_test(blank, G_FILE_TEST_EXISTS));
}

static void the_file_to_send_holds_the_study(void **state) {
    Rig *rig = *state;
    click(rig, "어느 쪽?|5 Test|For Linux");
    while (ui_widget_rect(rig->game->app->ui, "Close").w == 0) {
        g_usleep(50000);
        game_fixture_frames(rig->game, 1);
    }
    g_autofree char *archive = g_strdup_printf("%s/to-send/playtest-%.6s.tar.gz", rig->folders.user,
                                               shown(rig)->study->hash);
    g_auto(ProcessResult) tar = test_spawn((const char *[]){"tar", "-tf", archive, NULL});
    assert_contains(tar.out, "game/study/ours.ini");
}

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_list, close_list)

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    study_fixture_install_opener();
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_setting_reaches_the_file_and_its_comments_stay),
        RIG_TEST(dropped_results_are_kept_and_guard_their_study),
        RIG_TEST(a_trial_and_an_untouched_study_leave_nothing_behind),
        RIG_TEST(the_file_to_send_holds_the_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
