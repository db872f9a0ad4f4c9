// Draws a session: the world, its ghosts, the HUD and the workbench.
#include "game/session_internal.h"

#include "game/campaign/rewards.h"
#include "game/hud/hud.h"
#include "game/hud/speedrun_hud.h"
#include "render/texture.h"

// Fills in the ghosts that the options ask for, and returns their number.
static int race_ghosts(Session *session, double fraction, ViewGhost ghosts[2]) {
    const App *app = session->app;
    const Level *level = session->config.level;
    int choice = session->editing ? GHOST_OFF : options_number(&app->options, OPTION_GHOST);
    double seconds =
        sim_state(session->sim)->time - (1 - fraction) / sim_feel(session->sim)->time_tick_rate;
    int count = 0;
    if (choice >= GHOST_AUTHOR && g_str_equal(level->hash, sim_level(session->sim)->hash)) {
        count += author_ghost_at(&session->internal->author_ghost, app->folders, level, seconds,
                                 &ghosts[count]);
    }
    if (choice == GHOST_BEST || choice == GHOST_BOTH) {
        count += time_trial_ghost(&session->time_trial, seconds, &ghosts[count]);
    }
    return count;
}

static void draw_world(Session *session, SDL_Rect viewport) {
    SessionClock *clock = &session->internal->clock;
    bool whole_ticks = clock->frozen || clock->waiting || !session->app->window.paced;
    ViewGhost ghosts[WORKBENCH_MAX_GHOSTS + 2];
    App *app = session->app;
    ViewFrame frame = {
        .viewport = viewport,
        .fraction = whole_ticks ? 1
                                : timestep_fraction(&clock->timestep,
                                                    sim_feel(session->sim)->time_tick_rate),
        .elapsed = clock->undrawn_seconds,
        .reduce_motion = options_number(&app->options, OPTION_REDUCE_MOTION) / 100.0,
        .ghosts = ghosts,
        .high_contrast = options_number(&app->options, OPTION_HIGH_CONTRAST),
        .mirrored = session_is_mirrored(session),
    };
    if (session->workbench) {
        frame.ghost_count = workbench_ghosts(session->workbench, frame.fraction, ghosts);
        frame.ghost_count += race_ghosts(session, frame.fraction, ghosts + frame.ghost_count);
        view_set_outfit(session->view, rewards_outfit(&app->options));
    }
    view_draw(session->view, session->sim, &frame);
    Vec chest =
        vec_add(view_hero_position(session->view), vec(0, sim_state(session->sim)->size.y / 2));
    app_set_iris_centre(app, ui_from_point(app->ui, view_to_screen(session->view, chest)));
    clock->undrawn_seconds = 0;
}

static SDL_Rect whole_window(const Session *session) {
    SDL_Rect rect = {0};
    SDL_GetRendererOutputSize(session->app->window.renderer, &rect.w, &rect.h);
    return rect;
}

void session_draw_backdrop(Session *session) {
    draw_world(session, whole_window(session));
}

const char *session_status_text(const Session *session) {
    const SessionClock *clock = &session->internal->clock;
    const struct {
        bool active;
        const char *text;
    } statuses[] = {{clock->unfocused, "Paused: press any key"},
                    {clock->frozen, "Frozen"},
                    {sim_state(session->sim)->stuck, "Stuck: hero too big"},
                    {clock->slow, "Slow motion"},
                    {session_is_replaying(session) && session->app->window.paced, "Replay"}};
    for (size_t i = 0; i < G_N_ELEMENTS(statuses); i++) {
        if (statuses[i].active) {
            return statuses[i].text;
        }
    }
    return NULL;
}

// The key that ends the status, so that one pressed by mistake does not leave the player stuck.
static UiPrompt status_prompt(const Session *session) {
    const SessionClock *clock = &session->internal->clock;
    const Input *input = session->app->input;
    if (clock->unfocused || !(clock->frozen || clock->slow)) {
        return (UiPrompt){0};
    }
    if (clock->frozen) {
        return (UiPrompt){input_prompt(input, ACTION_FREEZE), "Go on"};
    }
    return (UiPrompt){input_prompt(input, ACTION_SLOW_MOTION), "Full speed"};
}

// A graphics card needs the level's art and texts again when it has lost them or the scale changes.
static void prepare_textures(Session *session, const Hud *hud) {
    Ui *ui = session->app->ui;
    PreparedTextures *last = &session->internal->prepared;
    PreparedTextures now = {texture_generation(session->app->window.renderer), ui_scale(ui),
                            view_scale(session->view)};
    if (now.generation > 0 &&
        (now.generation != last->generation || now.ui_scale != last->ui_scale ||
         now.view_scale != last->view_scale)) {
        *last = now;
        view_prepare(session->view);
        hud_prepare(ui, session->sim, hud);
    }
}

UiRect session_draw(Session *session) {
    Workbench *workbench = session->workbench;
    App *app = session->app;
    const Tuning *tuning = workbench ? workbench_tuning(workbench) : NULL;
    Hud hud = {
        .viewport = workbench ? workbench_viewport(workbench) : whole_window(session),
        .tuning = tuning,
        .sign_placement = &session->internal->sign_placement,
        .hidden = options_number(&app->options, OPTION_NO_HUD),
        .feel_is_new = tuning && feel_notice_update(&session->internal->feel_notice, app, tuning),
        .status = session_status_text(session),
        .status_prompt = status_prompt(session),
        .goal_time = session->goal_time,
        .idle_seconds = session->internal->clock.idle_seconds,
        .error = session_error(session),
    };
    if (tuning && tuning->level_lends && !session->editing && !workbench_is_open(workbench)) {
        hud.time_trial = &session->time_trial;
        hud.level_info = &session->level_info;
    }
    draw_world(session, hud.viewport);
    prepare_textures(session, &hud);
    if (workbench) {
        workbench_draw_overlay(workbench, session->view, session->sim);
    }
    UiRect free_area = hud_draw(app->ui, session->view, session->sim, &hud);
    if (session->speedrun && !hud.hidden) {
        speedrun_hud_draw(
            app->ui, (UiRect){free_area.x, free_area.y, speedrun_hud_width(session->speedrun), 44},
            session->speedrun);
    }
    if (hud.feel_is_new) {
        feel_notice_draw(app->ui, free_area, tuning);
    }
    if (workbench) {
        workbench_draw(workbench, session->sim);
    }
    return free_area;
}
