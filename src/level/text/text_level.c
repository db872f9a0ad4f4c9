#include "level/text/text_level.h"

#include <string.h>

#include "base/inifile.h"
#include "level/cells.h"
#include "level/overlap_limit.h"
#include "level/text/text_header.h"

// Editors add and strip spaces at the end of a line unseen, so those cannot widen a level.
static size_t row_length(const TextLines *lines) {
    size_t length = lines->length;
    while (length > 0 && lines->start[length - 1] == ' ') {
        length--;
    }
    return length;
}

TextGrid text_level_find_grid(const char *text) {
    TextLines lines = text_lines(text);
    size_t indent = text_find_line(&lines, "[map]") ? strspn(lines.start, " ") : 0;
    TextGrid grid = {
        .lines = lines, .map_line = lines.number, .map_indent = indent, .indent = indent};
    for (TextLines before = lines; text_next_line(&lines); before = lines) {
        if (strspn(lines.start, " \t") == lines.length) {
            continue;
        }
        if (grid.height == 0) {
            grid.lines = before;
        }
        grid.height = lines.number - grid.lines.number;
        grid.width = MAX(grid.width, (int64_t)row_length(&lines));
        grid.indent = MIN(grid.indent, strspn(lines.start, " "));
    }
    grid.width -= (int64_t)grid.indent;
    return grid;
}

static bool report_bad_glyph(const TextLines *lines, const char *glyph, FileLocation location,
                             GError **error) {
    int column = (int)(glyph - lines->start) + 1;
    if (*glyph == '\t') {
        return error_fail(error, location,
                          "column %d holds a tab, whose width is unclear; use spaces or dots",
                          column);
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (Cell cell = 0; cell < CELL_KINDS; cell++) {
        if (cell_kinds[cell].glyph) {
            g_string_append_printf(known, " %c", cell_kinds[cell].glyph);
        }
    }
    bool like_header = memchr(lines->start, '=', lines->length) || strchr("[;", *glyph);
    return error_fail(error, location, "unknown glyph \"%.*s\" in column %d; the glyphs are%s%s",
                      (int)(g_utf8_next_char(glyph) - glyph), glyph, column, known->str,
                      like_header ? " (a header goes above a [map] line)" : "");
}

static bool read_grid(Level *level, TextGrid grid, GError **error) {
    uint8_t cell_of[256];
    memset(cell_of, CELL_KINDS, sizeof cell_of);
    cell_of[' '] = CELL_EMPTY;
    for (Cell cell = 0; cell < CELL_KINDS; cell++) {
        cell_of[(uint8_t)g_ascii_tolower(cell_kinds[cell].glyph)] = (uint8_t)cell;
        cell_of[(uint8_t)g_ascii_toupper(cell_kinds[cell].glyph)] = (uint8_t)cell;
    }
    int start_line = 0, top_line = grid.lines.number + 1;
    for (int y = level->height - 1; y >= 0 && text_next_line(&grid.lines); y--) {
        FileLocation location = {level->path, grid.lines.number};
        for (size_t i = grid.indent, length = row_length(&grid.lines); i < length; i++) {
            Cell cell = cell_of[(uint8_t)grid.lines.start[i]];
            int x = (int)(i - grid.indent);
            if (cell == CELL_KINDS) {
                return report_bad_glyph(&grid.lines, grid.lines.start + i, location, error);
            }
            if (cell == CELL_START && start_line) {
                return error_fail(
                    error, location,
                    "a second start P, after the one on line %d; a level has exactly one",
                    start_line);
            }
            if (cell == CELL_START) {
                start_line = location.line;
                level->start = vec(x + 0.5, y);
            }
            if (cell != CELL_EMPTY) {
                level_set_cell(level, x, y, cell);
            }
        }
    }
    return start_line || error_fail(error, ((FileLocation){level->path, top_line}),
                                    "the level has no start; put one P where the player begins");
}

GArray *text_level_parse_header(const char *path, const char *text, int map_line, GError **error) {
    return inifile_parse(path, map_line ? text : "", map_line, error);
}

Level *text_level_parse_unfinished(const char *path, const char *text, GError **error) {
    TextGrid grid = text_level_find_grid(text);
    g_autoptr(GArray) header = text_level_parse_header(path, text, grid.map_line, error);
    if (!header) {
        return NULL;
    }
    g_autoptr(Level) level = level_create(path, MAX(grid.width, 1), MAX(grid.height, 1), error);
    if (!level || !text_header_apply(level, header, error) || !read_grid(level, grid, error) ||
        !assembly_check_limit(level, error)) {
        return NULL;
    }
    return g_steal_pointer(&level);
}

Level *text_level_parse(const char *path, const char *text, GError **error) {
    g_autoptr(Level) level = text_level_parse_unfinished(path, text, error);
    if (level) {
        level_finish(level);
    }
    return level && overlap_limit_check(level, error) ? g_steal_pointer(&level) : NULL;
}
