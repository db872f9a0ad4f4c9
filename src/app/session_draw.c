// A session's picture: the world, its ghosts, the HUD and the workbench.
#include "app/session.h"

#include "ui/hud.h"

static void draw_world(Session *session, SDL_Rect viewport) {
    bool whole_ticks = session->frozen || !session->shell->display.paced;
    ViewGhost ghosts[WORKBENCH_MOST_GHOSTS + 1];
    Shell *shell = session->shell;
    ViewFrame frame = {
        .viewport = viewport,
        .share =
            whole_ticks ? 1 : clock_share(&session->clock, sim_feel(session->sim)->time_tick_rate),
        .elapsed = session->undrawn,
        .calm = options_number(&shell->options, OPTION_CALM) / 100.0,
        .ghosts = ghosts,
    };
    frame.ghost_count = session->bench ? workbench_ghosts(session->bench, frame.share, ghosts) : 0;
    if (options_number(&shell->options, OPTION_GHOST) && !session->editing) {
        double seconds = sim_state(session->sim)->time -
                         (1 - frame.share) / sim_feel(session->sim)->time_tick_rate;
        frame.ghost_count += race_ghost(&session->race, seconds, &ghosts[frame.ghost_count]);
    }
    view_draw(session->view, session->sim, &frame);
    Vec chest = vec_add(view_hero(session->view), vec(0, sim_state(session->sim)->size.y / 2));
    shell->iris_centre = ui_from_point(shell->ui, view_to_screen(session->view, chest));
    session->undrawn = 0;
}

static SDL_Rect whole_window(const Session *session) {
    SDL_Rect all = {0};
    SDL_GetRendererOutputSize(session->shell->display.renderer, &all.w, &all.h);
    return all;
}

void session_backdrop(Session *session) {
    draw_world(session, whole_window(session));
}

static const char *status_of(const Session *session) {
    const struct {
        bool holds;
        const char *text;
    } statuses[] = {{session->away, "Paused: press any key"},
                    {session->frozen, "Frozen"},
                    {session->slow, "Slow motion"},
                    {session->replay.script && session->shell->display.paced, "Replay"}};
    for (size_t i = 0; i < G_N_ELEMENTS(statuses); i++) {
        if (statuses[i].holds) {
            return statuses[i].text;
        }
    }
    return NULL;
}

UiRect session_draw(Session *session) {
    Workbench *bench = session->bench;
    Hud hud = {
        .viewport = bench ? workbench_viewport(bench) : whole_window(session),
        .feel_name = bench ? workbench_feel_name(bench) : NULL,
        .unsaved = bench && workbench_is_unsaved(bench),
        .hint = bench != NULL,
        .status = status_of(session),
        .goal_time = session->goal_time,
        .error = session_error(session),
    };
    draw_world(session, hud.viewport);
    if (bench) {
        workbench_draw_sights(bench, session->view, session->sim);
    }
    UiRect room = hud_draw(session->shell->ui, session->view, session->sim, &hud);
    if (bench) {
        workbench_draw(bench, session->sim);
    }
    return room;
}
