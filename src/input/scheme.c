#include "input/scheme.h"

Key scheme_menu_key(InputDevice device) {
    return device == INPUT_PAD ? KEY_BUTTON(START) : SDL_SCANCODE_ESCAPE;
}

bool scheme_is_reserved(Key key) {
    return key == scheme_menu_key(key_device(key));
}

bool scheme_binds(const Scheme *scheme, Action action, Key key) {
    for (const Key *bound = scheme->keys[action][key_device(key)]; *bound; bound++) {
        if (*bound == key) {
            return true;
        }
    }
    return action == ACTION_MENU && scheme_is_reserved(key);
}

Action scheme_conflict(const Scheme *scheme, Action action, Key key) {
    Action other = 0;
    while (other < ACTION_COUNT && (other == action || !scheme_binds(scheme, other, key))) {
        other++;
    }
    return other;
}

void scheme_unbind(Scheme *scheme, Action action, Key key) {
    Key *keys = scheme->keys[action][key_device(key)];
    int kept = 0;
    for (int i = 0; i < SCHEME_MAX_KEYS; i++) {
        Key bound = keys[i];
        keys[i] = KEY_NONE;
        if (bound != key || scheme_is_reserved(key)) {
            keys[kept++] = bound;
        }
    }
}

bool scheme_bind(Scheme *scheme, Action action, Key key) {
    if (scheme_is_reserved(key)) {
        return false;
    }
    scheme_unbind(scheme, action, key);
    Key *keys = scheme->keys[action][key_device(key)];
    int count = 0;
    while (keys[count]) {
        count++;
    }
    if (count < SCHEME_MAX_KEYS) {
        keys[count] = key;
    }
    return count < SCHEME_MAX_KEYS;
}
