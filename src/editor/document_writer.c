// Writes a document over the text that it came from, so that whatever was not edited stays as
// typed.
#include "editor/document_writer.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/inifile.h"
#include "level/cells.h"
#include "level/text/text_header.h"
#include "level/text/text_level.h"

static void append_span(GString *out, const char *from, const char *to) {
    g_string_append_len(out, from, to - from);
}

// The header

// Copies a list of coordinates ("x y, x y"), shifting each by `by`. Returns where the list ends.
static const char *shift_coordinates(GString *out, const char *at, GridPoint offset) {
    for (int count = 0;; count++) {
        const char *number = at + strspn(at, " \t,\"");
        char *end = NULL;
        double value = g_ascii_strtod(number, &end);
        if (!*number || strchr(";\r\n", *number) || end == number) {
            return at;
        }
        int shift = count % 2 ? offset.y : offset.x;
        append_span(out, at, shift ? number : end);
        // Rounding avoids floating-point noise such as 3.1000000000000001.
        g_string_append(out, shift ? text_from_number(round((value + shift) * 1e9) / 1e9 + 0.0).text
                                   : "");
        at = end;
    }
}

char *document_header_text(const Document *document, GridPoint offset) {
    const char *copied = document->header;
    TextGrid grid = text_level_find_grid(copied);
    g_autoptr(GArray) entries = text_level_parse_header("", copied, grid.map_line, NULL);
    TextLines lines = text_lines(copied);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        while (lines.number < entry->location.line && text_next_line(&lines)) {
        }
        const char *value = lines.start + strcspn(lines.start, "=:") + 1;
        append_span(out, copied, value);
        copied = value;
        const EntityProperty *property = text_header_property(entry);
        if (property && (property->type == PROPERTY_POINT || property->type == PROPERTY_PATH)) {
            copied = shift_coordinates(out, value, offset);
        } else if (g_str_equal(entry->key, "feel") && document->feel) {
            g_string_append_printf(out, " \"%s\"", document->feel);
            copied = lines.start + lines.length;
        }
    }
    g_string_append(out, copied);
    return g_string_free(out, false);
}

// The grid

typedef struct Writer {
    const Document *document;
    TextGrid grid;
    TextLines *rows; // of the original text, bottom row first
    char blank;      // the original text's most common character for an empty cell
    // The parser ignores spaces at the edges, so at least one row must reach each side.
    bool reaches_left, reaches_right;
} Writer;

static const TextLines *old_row(const Writer *writer, int y) {
    y -= writer->document->origin.y;
    return y >= 0 && y < writer->grid.height ? &writer->rows[y] : NULL;
}

// The original row's length in cells of the current grid, including trailing spaces.
static int old_length(const Writer *writer, const TextLines *row) {
    return row && row->length > writer->grid.indent
               ? (int)(row->length - writer->grid.indent) + writer->document->origin.x
               : 0;
}

// Fills `glyphs` with a full-width row. Returns whether its cells match the original row's.
static bool format_row(const Writer *writer, int y, char *glyphs) {
    const Document *document = writer->document;
    const TextLines *row = old_row(writer, y);
    int length = old_length(writer, row);
    bool same = row && document->origin.x == 0;
    for (int x = 0; x < document->level->width; x++) {
        char old = ' ', glyph = cell_kinds[level_cell(document->level, x, y)].glyph;
        bool in_old_row = row && x >= document->origin.x && x < length;
        if (in_old_row) {
            old = row->start[writer->grid.indent + (size_t)(x - document->origin.x)];
        }
        bool kept = g_ascii_tolower(old) == g_ascii_tolower(glyph) || (old == ' ' && glyph == '.');
        same &= kept;
        glyphs[x] = (char)(kept && in_old_row ? old : glyph == '.' ? writer->blank : glyph);
    }
    return same;
}

// A short row stays as short as it was, and a row that reached the right edge still does.
static int row_width(const Writer *writer, int y, const char *glyphs) {
    const TextLines *row = old_row(writer, y);
    int width = writer->document->level->width;
    bool full = !row || row->length >= writer->grid.indent + (size_t)writer->grid.width;
    int min = full ? width : old_length(writer, row);
    while (width > 0 && (glyphs[width - 1] == ' ' || (glyphs[width - 1] == '.' && width > min))) {
        width--;
    }
    return width;
}

static void write_row(Writer *writer, int y, char *glyphs, GString *out) {
    const Level *level = writer->document->level;
    const TextLines *row = old_row(writer, y);
    bool same = format_row(writer, y, glyphs);
    int width = row_width(writer, y, glyphs);
    bool top = y == level->height - 1;
    if (top && !writer->reaches_right) {
        width = level->width;
        glyphs[width - 1] = '.';
        same = false;
    }
    bool would_vanish = width == 0 && (!same || top || y == 0);
    if (would_vanish || (top && !writer->reaches_left && glyphs[0] == ' ')) {
        width = MAX(width, 1);
        glyphs[0] = '.';
        same = false;
    }
    bool cut = level->width < writer->grid.width && old_length(writer, row) > level->width;
    bool grown = width > old_length(writer, row);
    if (row && same && !cut && !grown) {
        append_span(out, row->start, row->start + row->length);
    } else {
        g_string_append_printf(out, "%*s%.*s", (int)writer->grid.indent, "", width, glyphs);
    }
}

static void check_edges(Writer *writer, char *glyphs) {
    const Level *level = writer->document->level;
    // Only a [map] line that is indented further than the rows can make the reader drop spaces on
    // the left.
    writer->reaches_left = writer->grid.indent == writer->grid.map_indent;
    for (int y = 0; y < level->height && !(writer->reaches_left && writer->reaches_right); y++) {
        format_row(writer, y, glyphs);
        writer->reaches_left |= glyphs[0] != ' ';
        writer->reaches_right |= row_width(writer, y, glyphs) == level->width;
    }
}

static char most_common_blank(const Writer *writer) {
    gint64 dots_minus_spaces = 0;
    for (const TextLines *row = writer->rows; row < writer->rows + writer->grid.height; row++) {
        for (size_t i = writer->grid.indent; i < row->length; i++) {
            dots_minus_spaces += (row->start[i] == '.') - (row->start[i] == ' ');
        }
    }
    return dots_minus_spaces >= 0 ? '.' : ' ';
}

char *document_to_text(const Document *document) {
    const char *body = file_skip_bom(document->text);
    Writer writer = {.document = document, .grid = text_level_find_grid(body)};
    TextLines *rows = writer.rows = g_new0(TextLines, (size_t)writer.grid.height);
    TextLines lines = writer.grid.lines;
    for (int64_t y = writer.grid.height - 1; y >= 0 && text_next_line(&lines); y--) {
        rows[y] = lines;
    }
    writer.blank = most_common_blank(&writer);
    const char *line_end = text_line_ending(body);
    char *glyphs = g_malloc0((size_t)document->level->width);
    check_edges(&writer, glyphs);

    g_autofree char *header = document_header_text(document, (GridPoint){0, 0});
    GString *out = g_string_append(g_string_new_len(document->text, body - document->text), header);
    for (int y = document->level->height - 1; y >= 0; y--) {
        const TextLines *row = old_row(&writer, y);
        write_row(&writer, y, glyphs, out);
        if (y > 0 && row && row != rows) {
            append_span(out, row->start + row->length, row->rest);
        } else {
            g_string_append(out, y > 0 ? line_end : lines.start + lines.length);
        }
    }
    g_free(rows);
    g_free(glyphs);
    return g_string_free(out, false);
}
