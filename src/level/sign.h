// The settings of a sign.
#ifndef FEELKIT_LEVEL_SIGN_H
#define FEELKIT_LEVEL_SIGN_H

#include "level/entity.h"

typedef struct Sign {
    Vec at; // its foot
    char *text;
    char *needs; // a move's name, "none", or NULL to go by the keys in the text
} Sign;

// NULL for an entity of another kind.
static inline Sign *sign_of(const Entity *entity) {
    return entity->type == ENTITY_SIGN ? entity->settings : NULL;
}

// A sign whose text starts with "=" is a label, which has no post and is always shown. This is the
// rest of its text, or NULL for any other sign.
static inline const char *sign_label(const Sign *sign) {
    return sign->text[0] == '=' ? sign->text + 1 + (sign->text[1] == ' ') : NULL;
}

#endif
