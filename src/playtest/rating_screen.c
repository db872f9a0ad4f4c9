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
    RatingScreen *rating = (RatingScreen *)screen;
    app_draw_backdrop(screen);
    rating->form.questions = rating->playtest->result->questions;
    rating->form.question_count = rating->playtest->result->question_count;
    // Space is ignored because it is the jump key. A gamepad needs its jump button to answer, so
    // the
    // button guard only ignores that for a moment.
    rating->form.ignores_buttons = button_guard_update(&rating->guard, screen->app) ||
                                   input_captured(screen->app->input) == SDL_SCANCODE_SPACE;
    PlaytestFormStatus end = playtest_run_form(screen->app->ui, &rating->form);
    if (end == PLAYTEST_FORM_DONE && rating->form.is_change) {
        playtest_change_last_verdict(rating->playtest, &rating->last);
    } else if (end == PLAYTEST_FORM_DONE) {
        playtest_end_round(rating->playtest);
    }
    if (end != PLAYTEST_FORM_OPEN) {
        ui_play_sound(screen->app->ui, end == PLAYTEST_FORM_DONE ? UI_SOUND_CHOOSE : UI_SOUND_BACK);
        app_pop_screen(screen);
    }
    return false;
}

// Uses scancodes, so that the digits need no Shift on AZERTY keyboards.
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
    RatingScreen *rating = g_new0(RatingScreen, 1);
    rating->playtest = playtest;
    rating->guard = button_guard_start(playtest->app);
    rating->form =
        (PlaytestForm){.title = choice_question(playtest), .verdict = &playtest->verdict};
    app_push_screen(playtest->app, &rating->screen, &kind);
    return rating;
}

void rating_screen_open(Playtest *playtest) {
    open_form(playtest);
}

void playtest_last_verdict_open(Playtest *playtest) {
    RatingScreen *rating = open_form(playtest);
    rating->last = result_last_answers(playtest->result);
    rating->title =
        g_strdup_printf("Round %u: %s", playtest->result->rounds->len, choice_question(playtest));
    rating->form =
        (PlaytestForm){.title = rating->title, .verdict = &rating->last, .is_change = true};
}
