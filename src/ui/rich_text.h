// Centred lines of text in which {jump}, {move} and every other {action} are drawn as key caps.
#ifndef FEELKIT_UI_RICH_TEXT_H
#define FEELKIT_UI_RICH_TEXT_H

#include "ui/ui.h"

// The keys for left and right, on one cap.
KeyLabel rich_text_move_prompt(const Input *input);

typedef struct RichTextSpan {
    char *text; // a word, or what is printed on a key
    bool is_key;
    UiRect area; // relative to the top centre of the text
} RichTextSpan;

typedef struct RichText {
    GArray *spans;
    Vec size;
} RichText;

// Wraps the text to that width.
RichText rich_text_layout(Ui *ui, const char *text, double width);
void rich_text_clear(RichText *rich_text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RichText, rich_text_clear)

void rich_text_draw(Ui *ui, const RichText *rich_text, Vec top_middle);
// Draws it to the left of a place that is out of sight, so that its words are ready to show.
void rich_text_prepare(Ui *ui, const char *text, Vec hidden);

#endif
