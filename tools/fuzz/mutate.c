// Mutations that keep a file's syntax valid. Random bytes alone seldom get past the XML and JSON
// parsers to the code that gives values their meaning.
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max, unsigned seed);

static const char *const edges[] = {
    "0",     "1",        "-1",         "2",          "3",           "0.5",
    "0.05",  "0.1",      "1e-9",       "1e-300",     "8",           "16",
    "-16",   "45",       "100",        "200",        "240",         "256",
    "4096",  "8192",     "-8192",      "100000",     "99999999",    "-99999999",
    "1e300", "16777216", "2147483647", "4294967295", "-2147483648", "9223372036854775807"};

typedef struct Span {
    int start, length;
} Span;

// The first run of these characters at or after a random offset.
static Span pick(const GString *text, const char *characters, bool within, GRand *random) {
    size_t (*const run)(const char *, const char *) = within ? strspn : strcspn;
    size_t (*const gap)(const char *, const char *) = within ? strcspn : strspn;
    const char *at = text->str + g_rand_int_range(random, 0, (int)text->len + 1);
    at += run(at, characters);
    at += gap(at, characters);
    return (Span){(int)(at - text->str), (int)run(at, characters)};
}

static void replace(GString *text, Span span, const char *with, int length) {
    g_autofree char *copy = g_strndup(with, (size_t)length);
    g_string_insert(g_string_erase(text, span.start, span.length), span.start, copy);
}

static void change(GString *text, GRand *random) {
    static const char letters[] = G_CSET_a_2_z G_CSET_A_2_Z "_";
    enum { EDGE, OTHER_EDGE, SWAP_WORD, COPY_LINE, DROP_LINE, KINDS };
    int kind = g_rand_int_range(random, 0, KINDS);
    if (kind <= OTHER_EDGE) {
        const char *edge = edges[g_rand_int_range(random, 0, G_N_ELEMENTS(edges))];
        replace(text, pick(text, "-" G_CSET_DIGITS, true, random), edge, (int)strlen(edge));
        return;
    }
    bool word = kind == SWAP_WORD;
    Span from = pick(text, word ? letters : "\n", word, random);
    Span to = pick(text, word ? letters : "\n", word, random);
    if (kind == COPY_LINE) {
        to.length = 0;
        from.length++;
    }
    replace(text, to, text->str + from.start, kind == DROP_LINE ? 0 : from.length);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max, unsigned seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    if (g_rand_int_range(random, 0, 3) == 0) {
        return LLVMFuzzerMutate(data, size, max);
    }
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    change(text, random);
    size = MIN(text->len, max);
    memcpy(data, text->str, size);
    return size;
}
