#include "app/session.h"

#include "app/shutdown.h"
#include "ui/tuning.h"

#define SLOW_SPEED 0.25

static bool show_level(Session *session, const Level *level, GError **error) {
    g_autofree char *title = g_strconcat(level->title, " - feelkit", NULL);
    display_set_title(&session->shell->display, title);
    return view_set_level(session->view, level, error);
}

Session *session_create(Shell *shell, const SessionSetup *setup, GError **error) {
    Session *session = g_new(Session, 1);
    *session = (Session){.shell = shell,
                         .setup = *setup,
                         .sim = sim_create(setup->level, &setup->feel),
                         .replay = {.script = setup->script},
                         .bench_feel = setup->feel};
    session->view = view_create(shell->display.renderer, shell->folders, error);
    if (!session->view || !show_level(session, setup->level, error)) {
        session_destroy(session);
        return NULL;
    }
    view_snap(session->view, session->sim);
    session->recorder = setup->record ? recorder_create(session->sim) : NULL;
    if (setup->workbench) {
        session->bench = workbench_create(shell->ui, shell->folders, setup->level, setup->feel_path,
                                          &setup->feel);
        race_begin(&session->race, shell, session->sim);
        shutdown_add_saver(session_save_at_exit, session);
    }
    return session;
}

void session_destroy(Session *session) {
    shutdown_remove_saver(session);
    session_keep_tuning(session);
    g_clear_pointer(&session->bench, workbench_destroy);
    g_clear_pointer(&session->recorder, recorder_destroy);
    g_clear_pointer(&session->view, view_destroy);
    g_clear_pointer(&session->sim, sim_destroy);
    g_clear_pointer(&session->edited, level_destroy);
    race_clear(&session->race);
    watch_clear(&session->level_watch);
    watch_clear(&session->sheet_watch);
    watch_clear(&session->feel_watch);
    watch_clear(&session->ghost_watch);
    g_free(session);
}

bool session_may_leave(Session *session) {
    return !session->bench || session->may_drop_tuning || workbench_may_leave(session->bench);
}

bool session_take_leave(Session *session) {
    bool leave = session->bench && workbench_take_leave(session->bench);
    session->may_drop_tuning |= leave;
    return leave;
}

InputMode session_input_mode(const Session *session) {
    return session->bench ? workbench_input_mode(session->bench) : INPUT_PLAY;
}

bool session_event(Session *session, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) {
        bool playing = !session->replay.script && session->shell->display.paced;
        session->away |= playing && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    return session->bench && workbench_event(session->bench, event);
}

// Ticks

static void log_hero(const Session *session, const char *what, const char *word) {
    Vec at = sim_state(session->sim)->position;
    shell_log(session->shell, "%s %s on tick %d at %s %s", what, word, session->ticks,
              text_from_number(at.x).text, text_from_number(at.y).text);
}

static void log_tick(const Session *session, unsigned events, bool was_moving) {
    for (unsigned event = 1; event && event <= events; event <<= 1) {
        if (events & event) {
            log_hero(session, "event", sim_event_name(event));
        }
    }
    if (was_moving != (sim_state(session->sim)->velocity.x != 0)) {
        log_hero(session, "hero", was_moving ? "stops" : "moves");
    }
}

// Tells all that follow the Sim that it has restarted.
static void follow_restart(Session *session) {
    session->finished = 0;
    view_snap(session->view, session->sim);
    if (session->recorder) {
        recorder_restart(session->recorder, session->sim);
    }
    if (session->bench) {
        workbench_restart(session->bench, session->sim);
        race_begin(&session->race, session->shell, session->sim);
    }
    log_hero(session, "hero", "restarts");
}

void session_restart(Session *session) {
    session->replay.script = NULL;
    sim_restart(session->sim);
    follow_restart(session);
}

static ControlIntent next_intent(Session *session) {
    ControlIntent live = input_take_intent(session->shell->input), scripted;
    if (!session->replay.script) {
        return live;
    }
    bool more = script_next(&session->replay, session->sim, &scripted);
    if (session->replay.restarted) {
        follow_restart(session);
    }
    if (!more) {
        session->replay.script = NULL;
        shell_log(session->shell, "replay ends");
    }
    return more ? scripted : live;
}

static void follow_race(Session *session) {
    Race *race = &session->race;
    race->replayed |= session->replay.script != NULL;
    if (race->replayed) {
        race->untimed = "it was a replay";
    } else if (session->slow || session->frozen) {
        race->untimed = "it was in slow motion";
    }
    if (!session->editing) {
        race_tick(race, session->shell, session->sim);
    }
}

static void run_tick(Session *session) {
    Shell *shell = session->shell;
    Sim *sim = session->sim;
    ControlIntent intent = next_intent(session);
    if (session->recorder && !recorder_tick(session->recorder, sim, intent)) {
        ui_toast(shell->ui, "The recording is full; it stops here");
    }
    bool was_moving = sim_state(sim)->velocity.x != 0;
    unsigned events = sim_tick(sim, intent);
    session->ticks++;
    bool finished = sim_state(sim)->phase == SIM_FINISHED;
    session->finished = finished ? session->finished + 1 / sim_feel(sim)->time_tick_rate : 0;
    session->goal_time = events & SIM_GOAL ? sim_state(sim)->time : session->goal_time;
    view_tick(session->view, sim);
    audio_tick(shell->audio, sim_state(sim), sim_feel(sim));
    if (session->bench) {
        workbench_tick(session->bench, sim, intent);
        follow_race(session);
    }
    ViewFeedback feedback = view_take_feedback(session->view);
    session->clock.held = MAX(session->clock.held, feedback.hit_stop);
    input_rumble(shell->input, feedback.rumble, feedback.rumble_seconds);
    if (shell->log) {
        log_tick(session, events, was_moving);
    }
    if (session->setup.on_tick) {
        session->setup.on_tick(session->setup.context, sim);
    }
}

static double tick_rate(const Session *session) {
    return sim_feel(session->sim)->time_tick_rate;
}

static void run_one_tick(Session *session) {
    run_tick(session);
    session->undrawn += 1 / tick_rate(session);
}

void session_run(Session *session) {
    if (!session->shell->display.paced) {
        run_one_tick(session);
        return;
    }
    Clock *clock = &session->clock;
    int speed = session->bench ? options_number(&session->shell->options, OPTION_SPEED) : 100;
    if (session->bench && speed != session->race.key.speed) {
        race_check(&session->race, session->shell, session->sim);
    }
    session->undrawn += clock_advance(clock, session->shell->elapsed,
                                      speed / 100.0 * (session->slow ? SLOW_SPEED : 1));
    while (clock->held <= 0 && clock_take_tick(clock, tick_rate(session))) {
        run_tick(session);
    }
}

// Only a change made on the workbench is passed on, since a replay makes changes of its own.
static void follow_workbench(Session *session) {
    const Feel *feel = workbench_feel(session->bench);
    if (tuning_differences(feel, &session->bench_feel)) {
        session->bench_feel = *feel;
        sim_set_feel(session->sim, feel);
        race_check(&session->race, session->shell, session->sim);
        shell_log(session->shell, "feel %s", workbench_feel_name(session->bench));
    }
}

bool session_update(Session *session) {
    const Input *input = session->shell->input;
    session->away = session->away && input_captured(input) == KEY_NONE;
    if (session->bench) {
        workbench_update(session->bench, session->sim);
        follow_workbench(session);
        if (workbench_is_asking(session->bench)) {
            return false;
        }
        session->slow ^= workbench_take_action(session->bench, ACTION_SLOW_MOTION);
        session->frozen ^= workbench_take_action(session->bench, ACTION_FREEZE);
        if (workbench_take_action(session->bench, ACTION_STEP)) {
            session->frozen = true;
            run_one_tick(session);
        }
    }
    if (input_pressed(input, ACTION_RESTART)) {
        session_restart(session);
    }
    if (session->frozen || session->away || display_is_hidden(&session->shell->display)) {
        return false;
    }
    session_run(session);
    return true;
}

void session_set_level(Session *session, Level *level) {
    bool plays_alike = g_str_equal(level->hash, sim_level(session->sim)->hash);
    SimState before = *sim_state(session->sim);
    sim_set_level(session->sim, level);
    if (plays_alike) {
        sim_restore(session->sim, &before);
    }
    g_autoptr(GError) error = NULL;
    show_level(session, level, &error);
    if (session->recorder && !plays_alike) {
        sim_restart(session->sim);
        session_restart_recording(session);
        session->replay.script = NULL;
    }
    Vec after = sim_state(session->sim)->position;
    if (after.x != before.position.x || after.y != before.position.y) {
        view_snap(session->view, session->sim);
    }
    if (session->bench) {
        workbench_restart(session->bench, session->sim);
        race_check(&session->race, session->shell, session->sim);
    }
    g_clear_pointer(&session->edited, level_destroy);
    session->edited = level;
    watch_follow(&session->sheet_watch, view_files(session->view));
    watch_clear(&session->sheet_watch);
    session->sheet_watch.error = g_steal_pointer(&error);
    log_hero(session, "hero", "is in the edited level");
}
