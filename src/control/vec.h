#ifndef FEELKIT_CONTROL_VEC_H
#define FEELKIT_CONTROL_VEC_H

// A position in tiles or a velocity in tiles a second. x runs right and y up.
typedef struct ControlVec {
    double x, y;
} ControlVec;

#endif
