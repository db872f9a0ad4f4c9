#include "ui/prose.h"

#include <math.h>
#include <string.h>

enum { MOST_PIECES = 200 };
static const double LINE = 30;

InputPrompt prose_move_prompt(const Input *input) {
    InputPrompt left = input_prompt(input, ACTION_LEFT), right = input_prompt(input, ACTION_RIGHT);
    InputPrompt both = left;
    if (strcmp(left.text, right.text) != 0) {
        g_snprintf(both.text, sizeof both.text, "%s %s", left.text, right.text);
    }
    return both;
}

static bool take_mark(const char **text, const char *name) {
    size_t length = strlen(name);
    bool found = **text == '{' && g_ascii_strncasecmp(*text + 1, name, length) == 0 &&
                 (*text)[length + 1] == '}';
    *text += found ? length + 2 : 0;
    return found;
}

// An action with no key is shown by its name.
static ProsePiece key_piece(InputPrompt prompt, const char *name) {
    return (ProsePiece){.text = g_strdup(prompt.text[0] ? prompt.text : name), .is_key = true};
}

static ProsePiece take_piece(const Input *input, const char **text) {
    if (take_mark(text, "move")) {
        return key_piece(prose_move_prompt(input), "move");
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (take_mark(text, actions[action].name)) {
            return key_piece(input_prompt(input, action), actions[action].name);
        }
    }
    const char *word = *text;
    *text += 1 + strcspn(word + 1, " \r\n{");
    return (ProsePiece){.text = g_strndup(word, (gsize)(*text - word))};
}

static void end_line(Prose *prose, guint first, double width) {
    for (guint i = first; i < prose->pieces->len; i++) {
        g_array_index(prose->pieces, ProsePiece, i).area.x -= width / 2;
    }
    prose->size = vec(fmax(prose->size.x, width), prose->size.y + LINE);
}

Prose prose_lay_out(Ui *ui, const char *text, double width) {
    Prose prose = {.pieces = g_array_new(false, false, sizeof(ProsePiece))};
    guint first = 0;
    double end = 0;
    while (prose.pieces->len < MOST_PIECES) {
        size_t blanks = strspn(text, " \r\n");
        bool breaks = memchr(text, '\n', blanks) != NULL;
        text += blanks;
        if (!*text) {
            break;
        }
        ProsePiece piece = take_piece(ui_input(ui), &text);
        double x = end > 0 && blanks ? end + UI_LARGE * 0.35 : end;
        double length = fmin(width, piece.is_key ? ui_key_cap_width(ui, piece.text)
                                                 : ui_text_width(ui, UI_LARGE, piece.text));
        if (end > 0 && (breaks || x + length > width)) {
            end_line(&prose, first, end);
            first = prose.pieces->len;
            x = 0;
        }
        piece.area = (UiRect){x, prose.size.y, length, LINE};
        g_array_append_val(prose.pieces, piece);
        end = x + length;
    }
    end_line(&prose, first, end);
    return prose;
}

void prose_clear(Prose *prose) {
    for (guint i = 0; i < prose->pieces->len; i++) {
        g_free(g_array_index(prose->pieces, ProsePiece, i).text);
    }
    g_array_unref(prose->pieces);
}

void prose_draw(Ui *ui, const Prose *prose, Vec top_middle) {
    for (guint i = 0; i < prose->pieces->len; i++) {
        const ProsePiece *piece = &g_array_index(prose->pieces, ProsePiece, i);
        UiRect area = piece->area;
        area.x += top_middle.x;
        area.y += top_middle.y;
        if (piece->is_key) {
            ui_key_cap(ui, vec(area.x, area.y + LINE / 2), piece->text);
        } else {
            ui_label(ui, area, (UiStyle){UI_LARGE, UI_INK, UI_LEFT}, piece->text);
        }
    }
}
