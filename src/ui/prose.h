// Centred lines of text in which {jump}, {move} and every other {action} are drawn as key caps.
#ifndef FEELKIT_UI_PROSE_H
#define FEELKIT_UI_PROSE_H

#include "ui/ui.h"

// The keys for left and right, on one cap.
InputPrompt prose_move_prompt(const Input *input);

typedef struct ProsePiece {
    char *text; // a word, or what is printed on a key
    bool is_key;
    UiRect area; // from the middle of the top of the whole
} ProsePiece;

typedef struct Prose {
    GArray *pieces;
    Vec size;
} Prose;

// Wraps the text to that width.
Prose prose_lay_out(Ui *ui, const char *text, double width);
void prose_clear(Prose *prose);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Prose, prose_clear)

void prose_draw(Ui *ui, const Prose *prose, Vec top_middle);

#endif
