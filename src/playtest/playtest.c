#include "playtest/playtest.h"

#include <string.h>

#include "base/log.h"

// A feel counts as tried after this many seconds of input in a round, or on reaching the goal.
#define TRIED_SECONDS 1.5

static void record_tick(void *context, const Sim *sim) {
    Playtest *playtest = context;
    attempt_log_tick(&playtest->attempt_log, sim);
    double seconds =
        playtest->active_seconds[playtest->side] + playtest->attempt_log.active_seconds;
    playtest->tried[playtest->side] |= playtest->attempt_log.finished || seconds >= TRIED_SECONDS;
}

// Each attempt gets a new session, so that its recording replays on its own. If creating it fails,
// the old session is kept so that the frame can finish.
static void replace_session(Playtest *playtest, const Level *level, const Feel *feel) {
    SessionConfig config = {
        .level = level, .feel = *feel, .record = true, .on_tick = record_tick, .context = playtest};
    Session *session =
        session_create(playtest->app, &config, playtest->failure ? NULL : &playtest->failure);
    if (!session) {
        app_quit(playtest->app);
        return;
    }
    g_clear_pointer(&playtest->session, session_destroy);
    playtest->session = session;
    window_set_title(&playtest->app->window, "feelkit playtest");
    attempt_log_clear(&playtest->attempt_log);
    playtest->attempt_log = attempt_log_create();
}

void playtest_end_tester(Playtest *playtest) {
    g_clear_pointer(&playtest->result, result_destroy);
    Feel neutral = feel_default();
    replace_session(playtest, playtest->study->courses[0].level, &neutral);
}

// A report counts only one version of a study, so warn about other versions before anyone plays.
static void warn_of_other_versions(const Playtest *playtest) {
    g_autoptr(GPtrArray) paths = result_list(playtest->folder);
    int others = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Result) result = result_load(paths->pdata[i], NULL);
        others += result && result->rounds->len > 0 &&
                  g_str_equal(result->study_name, playtest->study->name) &&
                  !g_str_equal(result->hash, playtest->study->hash);
    }
    if (others > 0) {
        g_autofree char *text = g_strdup_printf(
            "This study's feels, looks or levels have changed since %d of the results "
            "here %s made. Old and new results cannot be counted together.",
            others, others == 1 ? "was" : "were");
        log_warning("%s: %s", playtest->folder, text);
        ui_toast(playtest->app->ui, "%s", text);
    }
}

void playtest_open(Playtest *playtest) {
    log_warning_all(playtest->study->warnings);
    warn_of_other_versions(playtest);
    playtest->attempts = json_array();
    playtest_end_tester(playtest);
    if (playtest->session) {
        welcome_screen_open(playtest);
    }
}

void playtest_clear(Playtest *playtest) {
    g_clear_pointer(&playtest->session, session_destroy);
    g_clear_pointer(&playtest->result, result_destroy);
    g_clear_error(&playtest->failure);
    g_clear_error(&playtest->save_error);
    json_decref(playtest->attempts);
    attempt_log_clear(&playtest->attempt_log);
}

// An unfinished result that was started with the shared look also matches, so that it can be
// resumed.
static bool is_of_study(const Result *result, const Study *study) {
    return (g_str_equal(result->hash, study->hash) ||
            (g_str_equal(result->hash, study->stated_look_hash) && result->rounds->len > 0 &&
             !result_is_complete(result))) &&
           result->feel_count == study->feel_count && result->course_count == study->course_count;
}

GPtrArray *playtest_results(const Playtest *playtest, bool complete) {
    GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)result_destroy);
    g_autoptr(GPtrArray) paths = result_list(playtest->folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Result) result = result_load(paths->pdata[i], NULL);
        if (result && result_is_complete(result) == complete &&
            is_of_study(result, playtest->study)) {
            g_ptr_array_add(results, g_steal_pointer(&result));
        }
    }
    return results;
}

// The file name uses only the letters and digits of the tester's name. The id makes it unique.
static char *path_for(const Playtest *playtest, const Result *result) {
    g_autoptr(GString) name = g_string_new("playtest-");
    for (const char *letter = result->name; *letter; letter = g_utf8_next_char(letter)) {
        gunichar code = g_utf8_get_char(letter);
        g_string_append_unichar(name, g_unichar_isalnum(code) ? code : '-');
    }
    g_string_append_printf(name, "-%.8s.json", result->id);
    return g_build_filename(playtest->folder, name->str, NULL);
}

static void set_saved_result(Playtest *playtest, Result *result) {
    g_clear_pointer(&playtest->result, result_destroy);
    playtest->result = result;
    playtest->unsaved = (ResultChanges){result->rounds->len, result->rounds->len};
}

static bool merge_and_save(Playtest *playtest) {
    g_clear_error(&playtest->save_error);
    Result *merged =
        result_merge_and_save(playtest->result, playtest->unsaved, &playtest->save_error);
    if (merged) {
        set_saved_result(playtest, merged);
    }
    return merged != NULL;
}

static void start_round(Playtest *playtest) {
    playtest->verdict = (RoundAnswers){0};
    if (!result_is_complete(playtest->result)) {
        playtest_start_attempt(playtest, SIDE_A);
    }
    json_array_clear(playtest->attempts);
    memset(playtest->tried, 0, sizeof playtest->tried);
    memset(playtest->active_seconds, 0, sizeof playtest->active_seconds);
}

bool playtest_save(Playtest *playtest) {
    guint rounds = playtest->result->rounds->len;
    bool saved = merge_and_save(playtest);
    if (playtest->result->rounds->len > rounds) {
        ui_toast(playtest->app->ui, "Continuing after the rounds played in another window");
        start_round(playtest);
    }
    return saved;
}

void playtest_catch_up(Playtest *playtest) {
    if (!playtest->attempt_log.moved && json_array_size(playtest->attempts) == 0) {
        playtest_save(playtest);
    }
}

bool playtest_begin_tester(Playtest *playtest, Result *result, const char *name) {
    if (!result) {
        g_autoptr(GRand) random = g_rand_new();
        result = result_create(playtest->study, playtest->description, name, false, random);
        result->path = path_for(playtest, result);
    }
    set_saved_result(playtest, result);
    if (!merge_and_save(playtest)) {
        g_clear_pointer(&playtest->result, result_destroy);
        return false;
    }
    start_round(playtest);
    return true;
}

// An attempt in which the hero never moved is not stored.
static void end_attempt(Playtest *playtest) {
    if (playtest->attempt_log.moved) {
        g_autofree char *recording = recorder_text(playtest->session->recorder);
        json_array_append_new(playtest->attempts, attempt_log_to_json(&playtest->attempt_log,
                                                                      playtest->side, recording));
        playtest->attempt_log.moved = false;
        playtest->active_seconds[playtest->side] += playtest->attempt_log.active_seconds;
    }
}

void playtest_start_attempt(Playtest *playtest, Side side) {
    const Result *result = playtest->result;
    Pairing pairing = g_array_index(result->plan, Pairing, result->rounds->len);
    end_attempt(playtest);
    playtest->side = side;
    Feel feel = study_played_feel(playtest->study, pairing.feel[side], result->hash);
    replace_session(playtest, playtest->study->courses[pairing.course].level, &feel);
    app_log(playtest->app, "attempt %s in round %u", result_side_names[side],
            result->rounds->len + 1);
}

bool playtest_may_choose(const Playtest *playtest) {
    return playtest->tried[SIDE_A] && playtest->tried[SIDE_B];
}

bool playtest_has_answers(const Playtest *playtest) {
    const RoundAnswers *verdict = &playtest->verdict, blank = {0};
    return verdict->chosen || *verdict->comment ||
           memcmp(verdict->ratings, blank.ratings, sizeof blank.ratings) != 0;
}

static size_t count_repeated_rounds(const Result *result) {
    return json_array_size(json_object_get(result->document, "repeated_rounds"));
}

void playtest_end_round(Playtest *playtest) {
    end_attempt(playtest);
    result_add_round(playtest->result, &playtest->verdict, playtest->attempts);
    playtest->attempts = json_array();
    size_t repeated = count_repeated_rounds(playtest->result);
    if (merge_and_save(playtest)) {
        app_log(playtest->app, "saved round %u", playtest->result->rounds->len);
    }
    if (count_repeated_rounds(playtest->result) > repeated) {
        ui_toast(
            playtest->app->ui,
            "A round was answered in two windows. Both answers are saved, and the first counts");
    }
    start_round(playtest);
}

void playtest_change_last_verdict(Playtest *playtest, const RoundAnswers *verdict) {
    guint last = playtest->result->rounds->len - 1;
    result_change_last_answers(playtest->result, verdict);
    playtest->unsaved.first_changed = MIN(playtest->unsaved.first_changed, last);
    if (playtest_save(playtest)) {
        app_log(playtest->app, "changed round %u", last + 1);
    }
}

char *playtest_round_name(const Playtest *playtest) {
    return g_strdup_printf("Round %u of %u", playtest->result->rounds->len + 1,
                           playtest->result->plan->len);
}
