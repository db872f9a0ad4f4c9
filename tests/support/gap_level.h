// A level with a gap, for window tests that tune a value and paint over the gap.
#ifndef FEELKIT_TESTS_SUPPORT_GAP_LEVEL_H
#define FEELKIT_TESTS_SUPPORT_GAP_LEVEL_H

#include <SDL.h>

#define GAP_LEVEL "..........\n.P........\n###....###\n###....###\n"

// In a 1280x720 window: the panel's field for run.max_speed, and the gap's ends in the editor.
static const SDL_Point MAX_SPEED = {1170, 351}, GAP_LEFT = {588, 382}, GAP_RIGHT = {684, 382};

#endif
