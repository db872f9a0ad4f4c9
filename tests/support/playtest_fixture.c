#include "playtest_fixture.h"

Study *playtest_fixture_load_study(const char *text) {
    test_write_file("flat.txt", "P.....G\n#######\n");
    Study *study = study_load(test_folders(), test_write_file("study.ini", text), NULL);
    assert_non_null(study);
    return study;
}

PlaytestFixture *playtest_fixture_create(const char *study_text, const char *folder) {
    PlaytestFixture *rig = g_new0(PlaytestFixture, 1);
    rig->game = game_fixture_create(test_folders());
    rig->study = playtest_fixture_load_study(study_text);
    rig->playtest = (Playtest){.app = rig->game->app,
                               .study = rig->study,
                               .description = result_describe_study(rig->study),
                               .folder = test_temp_path(folder)};
    playtest_open(&rig->playtest);
    g_autoptr(GPtrArray) unfinished = playtest_results(&rig->playtest, false);
    Result *result = unfinished->len ? g_ptr_array_steal_index(unfinished, 0) : NULL;
    rig->resumed = result != NULL;
    assert_true(playtest_begin_tester(&rig->playtest, result, "mina"));
    return rig;
}

void playtest_fixture_destroy(PlaytestFixture *rig) {
    json_decref(rig->playtest.description);
    playtest_clear(&rig->playtest);
    game_fixture_destroy(rig->game);
    study_destroy(rig->study);
    g_free(rig);
}
