// Asks for the round's choice and ratings.
#include "app/playtest/button_guard.h"
#include "app/playtest/playtest.h"
#include "ui/playtest.h"

typedef struct VerdictScreen {
    Screen screen;
    Playtest *playtest;
    PlaytestForm form;
    Verdict last; // what the form edits, if it is for the last round
    char *title;
    ButtonGuard guard;
} VerdictScreen;

// A tester who resumes is asked what they were asked before, even if the study has been reworded.
static const char *choice_question(const Playtest *playtest) {
    return playtest->result->choice ? playtest->result->choice : playtest->study->choice;
}

static bool frame(Screen *screen) {
    VerdictScreen *verdict = (VerdictScreen *)screen;
    shell_draw_backdrop(screen);
    verdict->form.questions = verdict->playtest->result->questions;
    verdict->form.question_count = verdict->playtest->result->question_count;
    // Space jumps, so it never answers. A pad has no other button to answer with.
    verdict->form.ignores_buttons = button_guard_update(&verdict->guard, screen->shell) ||
                                    input_captured(screen->shell->input) == SDL_SCANCODE_SPACE;
    PlaytestFormEnd end = playtest_run_form(screen->shell->ui, &verdict->form);
    if (end == PLAYTEST_DONE && verdict->form.is_change) {
        playtest_change_last_verdict(verdict->playtest, &verdict->last);
    } else if (end == PLAYTEST_DONE) {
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

static void close_screen(Screen *screen) {
    g_free(((VerdictScreen *)screen)->title);
}

static VerdictScreen *open_form(Playtest *playtest) {
    static const ScreenKind kind = {
        .name = "verdict", .frame = frame, .event = event, .close = close_screen};
    VerdictScreen *verdict = g_new0(VerdictScreen, 1);
    verdict->playtest = playtest;
    verdict->guard = button_guard_start(playtest->shell);
    verdict->form =
        (PlaytestForm){.title = choice_question(playtest), .verdict = &playtest->verdict};
    shell_push(playtest->shell, &verdict->screen, &kind);
    return verdict;
}

void playtest_verdict_open(Playtest *playtest) {
    open_form(playtest);
}

void playtest_last_verdict_open(Playtest *playtest) {
    VerdictScreen *verdict = open_form(playtest);
    verdict->last = result_last_verdict(playtest->result);
    verdict->title =
        g_strdup_printf("Round %u: %s", playtest->result->rounds->len, choice_question(playtest));
    verdict->form =
        (PlaytestForm){.title = verdict->title, .verdict = &verdict->last, .is_change = true};
}
