#include "game/session_internal.h"

#include "app/shutdown.h"
#include "game/campaign/rewards.h"
#include "workbench/tuning.h"

#define SLOW_SPEED 0.25

static bool show_level(Session *session, const Level *level, GError **error) {
    g_autofree char *title = g_strconcat(level->title, " - feelkit", NULL);
    window_set_title(&session->app->window, title);
    session->internal->prepared = (PreparedTextures){0};
    return view_set_level(session->view, level, error);
}

Session *session_create(App *app, const SessionConfig *config, GError **error) {
    Session *session = g_new(Session, 1);
    *session = (Session){.app = app,
                         .config = *config,
                         .sim = sim_create(config->level, &config->feel),
                         .internal = g_new(SessionInternal, 1)};
    *session->internal =
        (SessionInternal){.replay.script = config->script, .applied_feel = config->feel};
    session->view = view_create(app->window.renderer, app->folders, error);
    if (!session->view || !show_level(session, config->level, error)) {
        session_destroy(session);
        return NULL;
    }
    view_snap(session->view, session->sim);
    session->recorder = config->record ? recorder_create(session->sim) : NULL;
    if (config->workbench) {
        session->workbench = workbench_create(app->ui, app->folders, config->level,
                                              config->feel_path, &config->feel);
        time_trial_begin(&session->time_trial, app, session->sim);
        shutdown_add_saver(session_save_at_exit, session);
    }
    return session;
}

void session_destroy(Session *session) {
    shutdown_remove_saver(session);
    session_save_unsaved_tuning(session);
    session_save_speedrun(session);
    g_free(session->speedrun);
    level_info_clear(&session->level_info);
    author_ghost_clear(&session->internal->author_ghost);
    g_clear_pointer(&session->workbench, workbench_destroy);
    g_clear_pointer(&session->recorder, recorder_destroy);
    g_clear_pointer(&session->view, view_destroy);
    g_clear_pointer(&session->sim, sim_destroy);
    g_clear_pointer(&session->internal->edited_level, level_destroy);
    time_trial_clear(&session->time_trial);
    file_watch_clear(&session->internal->watches.level);
    file_watch_clear(&session->internal->watches.sheets);
    file_watch_clear(&session->internal->watches.feel);
    file_watch_clear(&session->internal->watches.ghosts);
    g_free(session->internal);
    g_free(session);
}

bool session_may_leave(Session *session) {
    return !session->workbench || session->internal->may_discard_tuning ||
           workbench_may_leave(session->workbench);
}

bool session_poll_leave_confirmed(Session *session) {
    bool leave = session->workbench && workbench_poll_leave_confirmed(session->workbench);
    session->internal->may_discard_tuning |= leave;
    return leave;
}

bool session_is_replaying(const Session *session) {
    return session->internal->replay.script != NULL;
}

void session_resume(Session *session) {
    session->internal->clock.unfocused = false;
}

InputMode session_input_mode(const Session *session) {
    return session->workbench ? workbench_input_mode(session->workbench) : INPUT_PLAY;
}

bool session_event(Session *session, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) {
        bool playing = !session_is_replaying(session) && session->app->window.paced;
        session->internal->clock.unfocused |=
            playing && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    return session->workbench && workbench_event(session->workbench, event);
}

// Ticks

static void log_hero(const Session *session, const char *what, const char *verb) {
    Vec position = sim_state(session->sim)->position;
    app_log(session->app, "%s %s on tick %d at %s %s", what, verb, session->ticks,
            text_from_number(position.x).text, text_from_number(position.y).text);
}

static void log_tick(const Session *session, unsigned events, bool was_moving) {
    for (unsigned event = 1; event && event <= events; event <<= 1) {
        if ((events & event) && sim_event_name(event)) {
            log_hero(session, "event", sim_event_name(event));
        }
    }
    if (was_moving != (sim_state(session->sim)->velocity.x != 0)) {
        log_hero(session, "hero", was_moving ? "stops" : "moves");
    }
}

// Resets everything that tracks the Sim, after it has restarted.
static void notify_restart(Session *session) {
    session->seconds_since_goal = 0;
    view_snap(session->view, session->sim);
    if (session->recorder) {
        recorder_restart(session->recorder, session->sim);
    }
    if (session->workbench) {
        workbench_restart(session->workbench, session->sim);
        time_trial_begin(&session->time_trial, session->app, session->sim);
    }
    log_hero(session, "hero", "restarts");
}

void session_restart(Session *session) {
    if (session->speedrun && session->speedrun->at_goal) {
        return; // the split is taken, and the way on is the goal screen
    }
    session->internal->replay.script = NULL;
    sim_restart(session->sim);
    notify_restart(session);
}

void session_retry(Session *session) {
    session->internal->replay.script = NULL;
    sim_retry(session->sim);
}

void session_skip(Session *session) {
    session->internal->replay.script = NULL;
    session->time_trial.untimed_reason = "a part was skipped";
    sim_skip(session->sim);
}

bool session_is_mirrored(const Session *session) {
    return session->workbench && !session->editing && rewards_mirror_is_on(&session->app->options);
}

static ControlIntent next_intent(Session *session) {
    ControlIntent live = input_take_intent(session->app->input), scripted;
    if (session_is_mirrored(session) && live.x != 0) {
        live.x = -live.x;
    }
    if (!session_is_replaying(session)) {
        return live;
    }
    bool more = script_next(&session->internal->replay, session->sim, &scripted);
    if (session->internal->replay.restarted) {
        notify_restart(session);
    }
    if (!more) {
        session->internal->replay.script = NULL;
        app_log(session->app, "replay ends");
    }
    return more ? scripted : live;
}

static void update_time_trial(Session *session) {
    TimeTrial *time_trial = &session->time_trial;
    time_trial->replayed |= session_is_replaying(session);
    if (time_trial->replayed) {
        time_trial->untimed_reason = "it was a replay";
    } else if (session->internal->clock.slow || session->internal->clock.frozen) {
        time_trial->untimed_reason = "it was in slow motion";
    } else if (sim_has_no_damage(session->sim)) {
        time_trial->untimed_reason = "no damage was on";
    }
    if (session->editing) {
        return;
    }
    time_trial_tick(time_trial, session->app, session->sim);
    if (session->speedrun &&
        speedrun_tick(session->speedrun, session->sim, time_trial_is_ranked(time_trial))) {
        session_save_speedrun(session);
    }
}

static void run_tick(Session *session, ControlIntent intent) {
    App *app = session->app;
    Sim *sim = session->sim;
    session->internal->clock.waiting = false;
    if (session->workbench && !session_is_replaying(session)) {
        sim_set_no_damage(sim, options_number(&app->options, OPTION_NO_DAMAGE));
    }
    if (session->recorder && !recorder_tick(session->recorder, sim, intent)) {
        ui_toast(app->ui, "The recording is full; it stops here");
    }
    bool was_moving = sim_state(sim)->velocity.x != 0;
    unsigned events = sim_tick(sim, intent);
    session->ticks++;
    bool finished = sim_state(sim)->phase == SIM_FINISHED;
    session->seconds_since_goal =
        finished ? session->seconds_since_goal + 1 / sim_feel(sim)->time_tick_rate : 0;
    double *idle = &session->internal->clock.idle_seconds;
    *idle = intent.x != 0 || intent.jump ? 0 : *idle + 1 / sim_feel(sim)->time_tick_rate;
    session->goal_time = events & SIM_GOAL ? sim_state(sim)->time : session->goal_time;
    view_tick(session->view, sim);
    audio_tick(app->audio, sim_state(sim), sim_feel(sim));
    audio_play_effects(app->audio, sim);
    if (session->workbench) {
        workbench_tick(session->workbench, sim, intent);
        update_time_trial(session);
    }
    ViewFeedback feedback = view_take_feedback(session->view);
    session->internal->clock.timestep.hit_stop =
        MAX(session->internal->clock.timestep.hit_stop, feedback.hit_stop);
    input_rumble(app->input, feedback.rumble, feedback.rumble_seconds);
    if (app->log.text) {
        log_tick(session, events, was_moving);
    }
    if (session->config.on_tick) {
        session->config.on_tick(session->config.context, sim);
    }
}

// A hero who starts in the air has fallen under the old rules before the first input, so in the
// game's levels the fall is played again.
static void check_rules(Session *session) {
    if (session->internal->clock.waiting && sim_state(session->sim)->time > 0 &&
        workbench_tuning(session->workbench)->level_lends) {
        session_restart(session);
    }
    time_trial_check_rules(&session->time_trial, session->app, session->sim);
}

static double tick_rate(const Session *session) {
    return sim_feel(session->sim)->time_tick_rate;
}

static void run_one_tick(Session *session) {
    run_tick(session, next_intent(session));
    session->internal->clock.undrawn_seconds += 1 / tick_rate(session);
}

void session_run_ticks(Session *session) {
    SessionClock *clock = &session->internal->clock;
    if (!session->app->window.paced) {
        run_one_tick(session);
        return;
    }
    Timestep *timestep = &clock->timestep;
    int speed = session->workbench ? options_number(&session->app->options, OPTION_SPEED) : 100;
    if (session->workbench && speed != session->time_trial.key.speed) {
        check_rules(session);
    }
    clock->undrawn_seconds += timestep_advance(timestep, session->app->elapsed,
                                               speed / 100.0 * (clock->slow ? SLOW_SPEED : 1));
    while (timestep->hit_stop <= 0 && timestep_take_tick(timestep, tick_rate(session))) {
        ControlIntent intent = next_intent(session);
        clock->waiting = session->workbench && !session->editing &&
                         !session_is_replaying(session) &&
                         time_trial_waits(&session->time_trial, session->sim, intent);
        if (!clock->waiting) {
            run_tick(session, intent);
        }
    }
}

// Sets the Sim's feel only when the workbench's has changed, because a replay can set it too.
static void apply_workbench_feel(Session *session) {
    Feel feel = tuning_played_feel(workbench_tuning(session->workbench));
    if (tuning_count_differences(&feel, &session->internal->applied_feel)) {
        session->internal->applied_feel = feel;
        sim_set_feel(session->sim, &feel);
        check_rules(session);
        app_log(session->app, "feel %s", workbench_feel_name(session->workbench));
    }
}

bool session_update(Session *session) {
    SessionClock *clock = &session->internal->clock;
    const Input *input = session->app->input;
    clock->unfocused = clock->unfocused && input_captured(input) == KEY_NONE;
    if (session->workbench) {
        workbench_update(session->workbench, session->sim);
        apply_workbench_feel(session);
        if (workbench_has_dialog(session->workbench)) {
            return false;
        }
        clock->slow ^= workbench_take_action(session->workbench, ACTION_SLOW_MOTION);
        clock->frozen ^= workbench_take_action(session->workbench, ACTION_FREEZE);
        if (workbench_take_action(session->workbench, ACTION_STEP)) {
            clock->frozen = true;
            run_one_tick(session);
        }
    }
    if (input_pressed(input, ACTION_RESTART)) {
        session_restart(session);
    } else if (session->workbench && input_pressed(input, ACTION_RETRY)) {
        session_retry(session);
    }
    if (clock->frozen || clock->unfocused || window_is_hidden(&session->app->window)) {
        return false;
    }
    session_run_ticks(session);
    return true;
}

// A new level means a new physics world, which cannot be restored exactly. Playing the recording
// again from its start keeps it true to what follows.
static void replay_recording(Sim *sim, const Recorder *recorder) {
    g_autofree char *text = recorder_text(recorder);
    g_autoptr(Script) script = script_parse("", text, NULL);
    Feel current = *sim_feel(sim);
    sim_set_feel(sim, &script->feel);
    sim_set_no_damage(sim, false);
    sim_restart(sim);
    ScriptCursor cursor = {.script = script};
    for (ControlIntent intent; script_next(&cursor, sim, &intent);) {
        sim_tick(sim, intent);
    }
    sim_set_feel(sim, &current);
}

// Puts back an earlier state, except for its entity numbers, which an edit may have changed.
static void restore_hero(Sim *sim, SimState before) {
    const SimState *now = sim_state(sim);
    before.checkpoint = now->checkpoint;
    before.entity = now->entity;
    before.ground = now->ground;
    sim_restore(sim, &before, NULL);
}

void session_set_level(Session *session, Level *level) {
    SessionWatches *watches = &session->internal->watches;
    bool same_gameplay = g_str_equal(level->hash, sim_level(session->sim)->hash);
    SimState before = *sim_state(session->sim);
    sim_set_level(session->sim, level);
    if (same_gameplay && session->recorder) {
        replay_recording(session->sim, session->recorder);
    } else if (same_gameplay) {
        restore_hero(session->sim, before);
    }
    g_autoptr(GError) error = NULL;
    show_level(session, level, &error);
    if (session->recorder && !same_gameplay) {
        sim_restart(session->sim);
        session_restart_recording(session);
        session->internal->replay.script = NULL;
    }
    Vec after = sim_state(session->sim)->position;
    if (after.x != before.position.x || after.y != before.position.y) {
        view_snap(session->view, session->sim);
    }
    if (session->workbench) {
        workbench_restart(session->workbench, session->sim);
        time_trial_check_rules(&session->time_trial, session->app, session->sim);
    }
    g_clear_pointer(&session->internal->edited_level, level_destroy);
    session->internal->edited_level = level;
    file_watch_set_paths(&watches->sheets, view_files(session->view));
    file_watch_clear(&watches->sheets);
    watches->sheets.error = g_steal_pointer(&error);
    log_hero(session, "hero", "is in the edited level");
}
