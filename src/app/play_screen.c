// The running game.
#include "app/screens.h"

// Time to see the hero arrive.
#define GOAL_DELAY 0.7

typedef struct PlayScreen {
    Screen screen;
    Session *session;
} PlayScreen;

static Session *session_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->session;
}

static bool frame(Screen *screen) {
    Shell *shell = screen->shell;
    Session *session = session_of(screen);
    bool menu = input_pressed(shell->input, ACTION_MENU) && input_mode(shell->input) != INPUT_MENU;
    // The picture comes first: music opens the sound device.
    if (shell->frames_drawn > 0) {
        audio_play_music(shell->audio, sim_level(session->sim)->theme);
    }
    bool moving = !menu && session_update(session);
    session_draw(session, NULL);
    if (session_take_leave(session)) {
        shell_quit(shell);
    } else if (menu) {
        pause_screen_open(session);
    } else if (moving && session->finished > GOAL_DELAY && !session->replay.script) {
        goal_screen_open(session);
    }
    return moving;
}

static InputMode mode(const Screen *screen) {
    return session_input_mode(session_of(screen));
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    return session_event(session_of(screen), sdl_event);
}

static void backdrop(Screen *screen) {
    session_backdrop(session_of(screen));
}

static bool watch(Screen *screen) {
    return session_watch(session_of(screen));
}

static bool may_quit(Screen *screen) {
    return session_may_leave(session_of(screen));
}

void play_screen_open(Session *session) {
    static const ScreenKind kind = {"play", frame, mode, event, backdrop, watch, may_quit, NULL};
    PlayScreen *play = g_new0(PlayScreen, 1);
    play->session = session;
    shell_push(session->shell, &play->screen, &kind);
}
