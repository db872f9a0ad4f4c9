#include "playtest/playtest.h"

#include <string.h>

#include "base/log.h"
#include "game/hud/hud.h"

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
        playtest_leave(playtest);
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

void playtest_leave(Playtest *playtest) {
    if (playtest->kind == PLAYTEST_ALONE) {
        app_quit(playtest->app);
    } else if (playtest->welcome) {
        app_pop_screen(playtest->welcome);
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
        const ResultDial *dial = &playtest->result->dial;
        for (int i = 0; i < DIAL_MAX_COUNT && dial->played < dial->study.rounds; i++) {
            playtest->dial_positions[i] = dial->plan[dial->played].start[i];
            playtest->dial_moved[i] = false;
        }
        playtest_start_attempt(playtest, SIDE_A);
    }
    json_array_clear(playtest->attempts);
    memset(playtest->tried, 0, sizeof playtest->tried);
    memset(playtest->active_seconds, 0, sizeof playtest->active_seconds);
}

bool playtest_save(Playtest *playtest) {
    guint rounds = result_rounds_played(playtest->result);
    bool saved = merge_and_save(playtest);
    if (result_rounds_played(playtest->result) > rounds) {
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

static Feel dial_feel(const Playtest *playtest) {
    const Result *result = playtest->result;
    Feel from = study_played_feel(playtest->study, result->dial.study.from, result->hash);
    Feel to = study_played_feel(playtest->study, result->dial.study.to, result->hash);
    double settings[DIAL_MAX_COUNT];
    result_dial_settings(&result->dial, playtest->dial_positions, settings);
    return study_dial_feel(&from, &to, settings);
}

void playtest_start_attempt(Playtest *playtest, Side side) {
    const Result *result = playtest->result;
    end_attempt(playtest);
    playtest->side = side;
    int course;
    Feel feel;
    if (result_has_all_pairs(result)) {
        course = result->dial.plan[result->dial.played].course;
        feel = dial_feel(playtest);
    } else {
        Pairing pairing = g_array_index(result->plan, Pairing, result->rounds->len);
        course = pairing.course;
        feel = study_played_feel(playtest->study, pairing.feel[side], result->hash);
    }
    replace_session(playtest, playtest->study->courses[course].level, &feel);
    app_log(playtest->app, "attempt %s in round %u", result_side_names[side],
            result_rounds_played(result) + 1);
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

// The result has taken the round's attempts.
static void save_round(Playtest *playtest) {
    playtest->attempts = json_array();
    size_t repeated = count_repeated_rounds(playtest->result);
    if (merge_and_save(playtest)) {
        app_log(playtest->app, "saved round %u", result_rounds_played(playtest->result));
    }
    if (count_repeated_rounds(playtest->result) > repeated) {
        ui_toast(
            playtest->app->ui,
            "A round was answered in two windows. Both answers are saved, and the first counts");
    }
    start_round(playtest);
}

void playtest_end_round(Playtest *playtest) {
    end_attempt(playtest);
    result_add_round(playtest->result, &playtest->verdict, playtest->attempts);
    save_round(playtest);
}

void playtest_move_dial(Playtest *playtest, int dial, int position) {
    position = CLAMP(position, 0, DIAL_NOTCHES);
    if (position != playtest->dial_positions[dial]) {
        playtest->dial_positions[dial] = position;
        playtest->dial_moved[dial] = true;
        Feel feel = dial_feel(playtest);
        sim_set_feel(playtest->session->sim, &feel);
        ui_play_sound(playtest->app->ui, UI_SOUND_MOVE);
        app_log(playtest->app, "dial %d at %d", dial + 1, position);
    }
}

void playtest_end_dial_round(Playtest *playtest) {
    double settings[DIAL_MAX_COUNT];
    result_dial_settings(&playtest->result->dial, playtest->dial_positions, settings);
    end_attempt(playtest);
    result_add_dial_round(playtest->result, settings, playtest->attempts);
    save_round(playtest);
}

void playtest_change_last_verdict(Playtest *playtest, const RoundAnswers *verdict) {
    guint last = playtest->result->rounds->len - 1;
    result_change_last_answers(playtest->result, verdict);
    playtest->unsaved.first_changed = MIN(playtest->unsaved.first_changed, last);
    if (playtest_save(playtest)) {
        app_log(playtest->app, "changed round %u", last + 1);
    }
}

// Whether any feel of the study has the move, so that the hint is the same for all.
static bool any_feel_changes(const Study *study, int row) {
    bool changes = false;
    for (int i = 0; i < study->feel_count; i++) {
        changes |= tunable_get(&tunables[row], &study->feels[i].played) != tunables[row].initial;
    }
    return changes;
}

int playtest_count_rounds(const Study *study) {
    return study->repeats * study->feel_count * (study->feel_count - 1) / 2 + study->dial.rounds;
}

PlaytestHud playtest_hud(const Playtest *playtest) {
    return (PlaytestHud){.round = (int)result_rounds_played(playtest->result),
                         .rounds = (int)result_rounds_planned(playtest->result),
                         .side = playtest->side,
                         .prompts_at_top = hud_has_thin_floor(sim_level(playtest->session->sim)),
                         .may_choose = playtest_may_choose(playtest),
                         .dash = any_feel_changes(playtest->study, TUNABLE_dash_speed),
                         .grab = any_feel_changes(playtest->study, TUNABLE_grab_rope) ||
                                 any_feel_changes(playtest->study, TUNABLE_grab_ledge_reach) ||
                                 any_feel_changes(playtest->study, TUNABLE_grab_strength),
                         .sprint = any_feel_changes(playtest->study, TUNABLE_sprint_speed)};
}

char *playtest_round_name(const Playtest *playtest) {
    return g_strdup_printf("Round %u of %u", result_rounds_played(playtest->result) + 1,
                           result_rounds_planned(playtest->result));
}
