#include "ui/rich_text.h"

#include <math.h>
#include <string.h>

#include "ui/ui_internal.h"

enum { MAX_SPANS = 200 };
static const double LINE_HEIGHT = 30;

KeyLabel rich_text_move_prompt(const Input *input) {
    KeyLabel left = input_prompt(input, ACTION_LEFT), right = input_prompt(input, ACTION_RIGHT);
    KeyLabel both = left;
    if (strcmp(left.text, right.text) != 0) {
        g_snprintf(both.text, sizeof both.text, "%s %s", left.text, right.text);
    }
    return both;
}

static bool parse_placeholder(const char **text, const char *name) {
    size_t length = strlen(name);
    bool found = **text == '{' && g_ascii_strncasecmp(*text + 1, name, length) == 0 &&
                 (*text)[length + 1] == '}';
    *text += found ? length + 2 : 0;
    return found;
}

// An action with no key is shown by its name.
static RichTextSpan key_span(KeyLabel prompt, const char *name) {
    return (RichTextSpan){.text = g_strdup(prompt.text[0] ? prompt.text : name), .is_key = true};
}

static RichTextSpan parse_span(const Input *input, const char **text) {
    if (parse_placeholder(text, "move")) {
        return key_span(rich_text_move_prompt(input), "move");
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (parse_placeholder(text, actions[action].name)) {
            return key_span(input_prompt(input, action), actions[action].name);
        }
    }
    const char *word = *text;
    *text += 1 + strcspn(word + 1, " \r\n{");
    return (RichTextSpan){.text = g_strndup(word, (gsize)(*text - word))};
}

static void end_line(RichText *rich_text, guint first, double width) {
    for (guint i = first; i < rich_text->spans->len; i++) {
        g_array_index(rich_text->spans, RichTextSpan, i).area.x -= width / 2;
    }
    rich_text->size = vec(fmax(rich_text->size.x, width), rich_text->size.y + LINE_HEIGHT);
}

RichText rich_text_layout(Ui *ui, const char *text, double width) {
    RichText rich_text = {.spans = g_array_new(false, false, sizeof(RichTextSpan))};
    guint first = 0;
    double end = 0;
    while (rich_text.spans->len < MAX_SPANS) {
        size_t blanks = strspn(text, " \r\n");
        bool breaks = memchr(text, '\n', blanks) != NULL;
        text += blanks;
        if (!*text) {
            break;
        }
        RichTextSpan span = parse_span(ui_input(ui), &text);
        double x = end > 0 && blanks ? end + UI_LARGE * 0.35 : end;
        double length = fmin(width, span.is_key ? ui_key_cap_width(ui, span.text)
                                                : ui_text_width(ui, UI_LARGE, span.text));
        if (end > 0 && (breaks || x + length > width)) {
            end_line(&rich_text, first, end);
            first = rich_text.spans->len;
            x = 0;
        }
        span.area = (UiRect){x, rich_text.size.y, length, LINE_HEIGHT};
        g_array_append_val(rich_text.spans, span);
        end = x + length;
    }
    end_line(&rich_text, first, end);
    return rich_text;
}

void rich_text_clear(RichText *rich_text) {
    for (guint i = 0; i < rich_text->spans->len; i++) {
        g_free(g_array_index(rich_text->spans, RichTextSpan, i).text);
    }
    g_array_unref(rich_text->spans);
}

void rich_text_draw(Ui *ui, const RichText *rich_text, Vec top_middle) {
    for (guint i = 0; i < rich_text->spans->len; i++) {
        const RichTextSpan *span = &g_array_index(rich_text->spans, RichTextSpan, i);
        UiRect area = span->area;
        area.x += top_middle.x;
        area.y += top_middle.y;
        if (span->is_key) {
            ui_key_cap(ui, vec(area.x, area.y + LINE_HEIGHT / 2), span->text);
        } else {
            ui_label(ui, area, (UiTextStyle){UI_LARGE, ui->theme->palette().text, UI_LEFT},
                     span->text);
        }
    }
}

void rich_text_prepare(Ui *ui, const char *text, Vec hidden) {
    g_auto(RichText) rich_text = rich_text_layout(ui, text, INFINITY);
    rich_text_draw(ui, &rich_text, vec(hidden.x - rich_text.size.x, hidden.y));
}
