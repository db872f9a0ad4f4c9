// Asks for the round's choice and ratings.
#include "app/playtest/playtest.h"
#include "ui/playtest.h"

typedef struct VerdictScreen {
    Screen screen;
    Playtest *playtest;
    PlaytestForm form;
} VerdictScreen;

static bool frame(Screen *screen) {
    VerdictScreen *verdict = (VerdictScreen *)screen;
    shell_draw_backdrop(screen);
    PlaytestFormEnd end = playtest_run_form(screen->shell->ui, &verdict->form);
    if (end == PLAYTEST_DONE) {
        playtest_end_round(verdict->playtest);
    }
    if (end != PLAYTEST_OPEN) {
        audio_menu(screen->shell->audio, end == PLAYTEST_DONE ? AUDIO_CHOOSE : AUDIO_BACK);
        shell_pop(screen);
    }
    return false;
}

// By position, so that the digits need no Shift on AZERTY.
static bool event(Screen *screen, const SDL_Event *sdl_event) {
    if (sdl_event->type == SDL_KEYDOWN && !sdl_event->key.repeat) {
        int code = (int)sdl_event->key.keysym.scancode;
        int digit = 1 + code - (code >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1);
        if (digit >= 1 && digit <= STUDY_BEST_RATING) {
            ((VerdictScreen *)screen)->form.digit = digit;
        }
    }
    return false;
}

void playtest_verdict_open(Playtest *playtest) {
    static const ScreenKind kind = {.name = "verdict", .frame = frame, .event = event};
    VerdictScreen *verdict = g_new0(VerdictScreen, 1);
    verdict->playtest = playtest;
    verdict->form = (PlaytestForm){.title = playtest->study->choice,
                                   .questions = playtest->result->questions,
                                   .question_count = playtest->result->question_count,
                                   .verdict = &playtest->verdict};
    shell_push(playtest->shell, &verdict->screen, &kind);
}
