// Asks for the round's choice and ratings.
#include "playtest/button_guard.h"
#include "playtest/playtest.h"
#include "playtest/playtest_ui.h"

typedef struct RatingScreen {
    Screen screen;
    Playtest *playtest;
    PlaytestForm form;
    RoundAnswers last; // what the form edits, if it is for the last round
    char *title;
    ButtonGuard guard;
} RatingScreen;

// A tester who resumes is asked what they were asked before, even if the study has been reworded.
static const char *choice_question(const Playtest *playtest) {
    return playtest->result->choice ? playtest->result->choice : playtest->study->choice;
}

static bool frame(Screen *screen) {
    RatingScreen *verdict = (RatingScreen *)screen;
    app_draw_backdrop(screen);
    verdict->form.questions = verdict->playtest->result->questions;
    verdict->form.question_count = verdict->playtest->result->question_count;
    // Space jumps, so it never answers. A pad has no other button to answer with.
    verdict->form.ignores_buttons = button_guard_update(&verdict->guard, screen->app) ||
                                    input_captured(screen->app->input) == SDL_SCANCODE_SPACE;
    PlaytestFormStatus end = playtest_run_form(screen->app->ui, &verdict->form);
    if (end == PLAYTEST_FORM_DONE && verdict->form.is_change) {
        playtest_change_last_verdict(verdict->playtest, &verdict->last);
    } else if (end == PLAYTEST_FORM_DONE) {
        playtest_end_round(verdict->playtest);
    }
    if (end != PLAYTEST_FORM_OPEN) {
        audio_play_menu_sound(screen->app->audio,
                              end == PLAYTEST_FORM_DONE ? AUDIO_CHOOSE : AUDIO_BACK);
        app_pop_screen(screen);
    }
    return false;
}

// By position, so that the digits need no Shift on AZERTY.
static bool event(Screen *screen, const SDL_Event *sdl_event) {
    if (sdl_event->type == SDL_KEYDOWN && !sdl_event->key.repeat) {
        int code = (int)sdl_event->key.keysym.scancode;
        int digit = 1 + code - (code >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1);
        if (digit >= 1 && digit <= STUDY_MAX_RATING) {
            ((RatingScreen *)screen)->form.digit = digit;
        }
    }
    return false;
}

static void close_screen(Screen *screen) {
    g_free(((RatingScreen *)screen)->title);
}

static RatingScreen *open_form(Playtest *playtest) {
    static const ScreenType kind = {
        .name = "verdict", .frame = frame, .event = event, .close = close_screen};
    RatingScreen *verdict = g_new0(RatingScreen, 1);
    verdict->playtest = playtest;
    verdict->guard = button_guard_start(playtest->app);
    verdict->form =
        (PlaytestForm){.title = choice_question(playtest), .verdict = &playtest->verdict};
    app_push_screen(playtest->app, &verdict->screen, &kind);
    return verdict;
}

void rating_screen_open(Playtest *playtest) {
    open_form(playtest);
}

void playtest_last_verdict_open(Playtest *playtest) {
    RatingScreen *verdict = open_form(playtest);
    verdict->last = result_last_answers(playtest->result);
    verdict->title =
        g_strdup_printf("Round %u: %s", playtest->result->rounds->len, choice_question(playtest));
    verdict->form =
        (PlaytestForm){.title = verdict->title, .verdict = &verdict->last, .is_change = true};
}
