#include "latch.h"

// More waiting presses than this would be felt as lag.
enum { MOST_PRESSES = 4 };

static bool *button_of(ControlIntent *intent, int index) {
    bool *buttons[CONTROL_LATCH_BUTTONS] = {&intent->up,   &intent->down, &intent->jump,
                                            &intent->dash, &intent->run,  &intent->grab};
    return buttons[index];
}

void control_latch_feed(ControlLatch *latch, ControlIntent held) {
    for (int i = 0; i < CONTROL_LATCH_BUTTONS; i++) {
        bool pressed = *button_of(&held, i) && !*button_of(&latch->fed, i);
        if (pressed && latch->presses[i] < MOST_PRESSES) {
            latch->presses[i]++;
        }
    }
    if (held.x != 0 && latch->taken.x * held.x <= 0) {
        latch->tapped_x = held.x;
    }
    latch->fed = held;
}

ControlIntent control_latch_take(ControlLatch *latch) {
    ControlIntent intent = latch->fed;
    for (int i = 0; i < CONTROL_LATCH_BUTTONS; i++) {
        if (latch->presses[i] > 0) {
            bool press_now = !*button_of(&latch->taken, i);
            *button_of(&intent, i) = press_now;
            latch->presses[i] -= press_now;
        }
    }
    if (intent.x == 0) {
        intent.x = latch->tapped_x;
    }
    latch->tapped_x = 0;
    latch->taken = intent;
    return intent;
}
