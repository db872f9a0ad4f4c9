// Everything that a key or a pad button can be bound to.
#ifndef FEELKIT_INPUT_ACTION_H
#define FEELKIT_INPUT_ACTION_H

typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_DASH,
    ACTION_RUN,
    ACTION_GRAB, // the last that moves the hero
    ACTION_RESTART,
    ACTION_RETRY,
    ACTION_MENU,
    ACTION_NEXT_FEEL,
    ACTION_OWN_FEEL,
    ACTION_NEXT_CONTROLS,
    ACTION_PANEL,
    ACTION_GHOST,
    ACTION_REGROUP,
    ACTION_ARC,
    ACTION_PLOT,
    ACTION_OVERLAY,
    ACTION_SLOW_MOTION,
    ACTION_FREEZE,
    ACTION_STEP,
    ACTION_EDITOR,
    ACTION_MAP_ROLES,
    ACTION_FULL_SCREEN,
    ACTION_COUNT
} Action;

typedef struct ActionInfo {
    const char *name;  // in a scheme's file: "next_feel"
    const char *label; // on screen: "Next feel"
} ActionInfo;

extern const ActionInfo actions[ACTION_COUNT];

#endif
