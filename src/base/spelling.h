// Suggests what a misspelt word was meant to be.
#ifndef FEELKIT_BASE_SPELLING_H
#define FEELKIT_BASE_SPELLING_H

// Words are compared, and quoted in errors, up to this many bytes.
enum { SPELLING_MAX_WORD_LENGTH = 64 };

// The choice that is spelt most like `word`, or NULL if none is near. `choices` ends in NULL.
const char *spelling_closest_match(const char *word, const char *const *choices);

// Returns `did you mean "nearest"?`, or else a short list of the choices. The caller frees it.
char *spelling_suggestion(const char *word, const char *const *choices);

#endif
