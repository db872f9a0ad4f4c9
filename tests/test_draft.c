// The editable text level: what it writes back, its history, and the sketch that is drawn of it.
#include "level/cells.h"
#include "level/draft/sketch.h"
#include "support/check.h"

static Draft *open_draft(const char *text) {
    g_autoptr(GError) error = NULL;
    Draft *draft = draft_create("level.txt", text, &error);
    assert_no_error(error);
    return draft;
}

static void assert_text(const Draft *draft, const char *expected) {
    g_autofree char *text = draft_text(draft);
    assert_string_equal(text, expected);
}

static void dab(Draft *draft, int x, int y, Cell cell) {
    draft_line(draft, (Spot){x, y}, (Spot){x, y}, cell);
    draft_settle(draft);
}

TEST(only_the_painted_cell_changes_in_the_file) {
    g_autoptr(Draft) draft =
        open_draft("\xEF\xBB\xBF; mine\r\nTitle = 점프 ; note\r\n  [MAP]\r\n\r\n"
                   "  ..O.  \r\n\r\n  p g\r\n  ######\r\n\r\n");
    dab(draft, 4, 1, CELL_SPIKES);
    assert_text(draft, "\xEF\xBB\xBF; mine\r\nTitle = 점프 ; note\r\n  [MAP]\r\n\r\n"
                       "  ..O.  \r\n\r\n  p g.^\r\n  ######\r\n\r\n");
}

TEST(growing_moves_the_header_with_the_ground) {
    g_autoptr(Draft) draft = open_draft("[mover a]\npath = 0.1 1,  2 1.50 ; 3 4\nsize = 2 1\n"
                                        "[sign a]\nAT: \"1 1\"\ntext = at 1 1\n[map]\nP.\n##");
    assert_true(draft_resize(draft, (Margins){3, 1, 1, 1}, NULL));
    assert_text(draft,
                "[mover a]\npath = 3.1 2,  5 2.5 ; 3 4\nsize = 2 1\n"
                "[sign a]\nAT: \"4 2\"\ntext = at 1 1\n[map]\n......\n...P..\n...##.\n......");
    assert_near(g_array_index(draft->level->signs, Sign, 0).at.x, 4, 0);
}

TEST(there_is_always_one_start) {
    g_autoptr(Draft) draft = open_draft("P...\n####\n");
    draft_rectangle(draft, (Spot){0, 1}, (Spot){1, 1}, CELL_ICE);
    draft_settle(draft);
    assert_text(draft, "PI..\n####\n");
    // Dragging it over the ground leaves no holes.
    draft_line(draft, (Spot){0, 1}, (Spot){2, 0}, CELL_START);
    draft_line(draft, (Spot){2, 0}, (Spot){3, 1}, CELL_START);
    assert_text(draft, ".I.P\n####\n");
    g_autoptr(GError) error = NULL;
    assert_false(draft_resize(draft, (Margins){.right = -1}, &error));
    assert_contains(error->message, "start");
    assert_false(draft_resize(draft, (Margins){.top = LEVEL_MOST_SIDE}, NULL));
    assert_text(draft, ".I.P\n####\n");
}

TEST(it_is_unsaved_whenever_the_history_has_left_the_save) {
    g_autoptr(Draft) draft = open_draft("P..\n");
    dab(draft, 1, 0, CELL_EMPTY);
    assert_false(draft_is_unsaved(draft));
    dab(draft, 1, 0, CELL_COIN);
    draft_mark_saved(draft);
    draft_undo(draft);
    assert_true(draft_is_unsaved(draft));
    draft_redo(draft);
    assert_false(draft_is_unsaved(draft));
    draft_undo(draft);
    dab(draft, 2, 0, CELL_COIN);
    assert_true(draft_is_unsaved(draft));
    assert_false(draft_can_redo(draft));
}

static int roll(GRand *dice, int least, int most) {
    return g_rand_int_range(dice, least, most + 1);
}

// Ragged, indented, and with any line ends.
static char *random_level(GRand *dice) {
    const char *end = (const char *[]){"\n", "\r\n", "\r"}[roll(dice, 0, 2)];
    const char *glyphs = (const char *[]){"......#o", "      #O", ". #i/\\="}[roll(dice, 0, 2)];
    GString *text = g_string_new(roll(dice, 0, 3) ? "" : "\xEF\xBB\xBF");
    if (roll(dice, 0, 2)) {
        g_string_append_printf(text, "[sign]%sat = 1.25 2 ; x%stext = hi%s%*s[map]%s", end, end,
                               end, roll(dice, 0, 4), "", end);
    }
    int rows = roll(dice, 1, 6), start = roll(dice, 0, rows - 1), indent = roll(dice, 0, 3);
    for (int row = 0; row < rows; row++) {
        g_string_append_printf(text, "%*s", roll(dice, 0, 5) ? indent : 0, "");
        for (int left = roll(dice, 0, 7); left > 0; left--) {
            g_string_append_c(text, glyphs[roll(dice, 0, (int)strlen(glyphs) - 1)]);
        }
        g_string_append(text, row == start ? "p" : "");
        g_string_append(text, row < rows - 1 || roll(dice, 0, 1) ? end : "");
    }
    return g_string_free(text, false);
}

static void random_edit(Draft *draft, GRand *dice) {
    Spot ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i].x = roll(dice, -1, draft->level->width);
        ends[i].y = roll(dice, -1, draft->level->height);
    }
    Cell cell = roll(dice, 0, 1) ? CELL_EMPTY : (Cell)roll(dice, 0, CELL_KINDS - 1);
    int what = roll(dice, 0, 7);
    if (what < 5) {
        (what % 2 ? draft_line : draft_rectangle)(draft, ends[0], ends[1], cell);
        draft_settle(draft);
    } else if (what == 5) {
        (cell ? draft_redo : draft_undo)(draft);
    } else {
        Margins margins = {0};
        int *sides[] = {&margins.left, &margins.right, &margins.bottom, &margins.top};
        int side = roll(dice, 0, 3);
        *sides[side] = roll(dice, -2, 2);
        draft_resize(draft, margins, NULL);
    }
}

static void assert_reads_back(const Draft *draft) {
    g_autofree char *text = draft_text(draft);
    g_autoptr(Draft) again = open_draft(text);
    const Level *a = draft->level, *b = again->level;
    if (a->width != b->width || a->height != b->height ||
        memcmp(a->cells, b->cells, (size_t)a->width * (size_t)a->height) != 0) {
        fail_msg("%d by %d, from\n%s|\nwas saved as\n%s|", a->width, a->height, draft->text, text);
    }
    assert_near(a->start.x, b->start.x, 0);
    assert_near(a->start.y, b->start.y, 0);
    assert_int_equal(a->signs->len, b->signs->len);
    for (guint i = 0; i < a->signs->len; i++) {
        assert_near(g_array_index(b->signs, Sign, i).at.x, 1.25 + draft->origin.x, 0);
        assert_near(g_array_index(b->signs, Sign, i).at.y, 2 + draft->origin.y, 0);
    }
}

TEST(any_painting_reads_back_and_undoes_to_the_same_bytes) {
    for (guint32 seed = 0; seed < 3000; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autofree char *first = random_level(dice);
        g_autoptr(Draft) draft = open_draft(first);
        for (int i = 0; i < 12; i++) {
            random_edit(draft, dice);
            assert_reads_back(draft);
        }
        g_autofree char *last = draft_text(draft);
        int steps = 0;
        for (; draft_can_undo(draft); steps++) {
            draft_undo(draft);
        }
        assert_text(draft, first);
        while (steps-- > 0) {
            draft_redo(draft);
        }
        assert_text(draft, last);
    }
}

TEST(a_sketch_holds_what_is_in_view_and_little_more) {
    g_autoptr(Draft) draft = open_draft("P\n");
    assert_true(draft_resize(draft, (Margins){.right = 1999, .top = 499}, NULL));
    dab(draft, 1010, 305, CELL_COIN);
    dab(draft, 10, 5, CELL_COIN);
    Box seen = {{1000, 300}, {1040, 320}};
    Sketch *sketch = sketch_create(draft, seen);
    assert_in_range(sketch->part->width * sketch->part->height, 800, 10000);
    assert_int_equal(sketch->whole.things->len, 1);
    assert_near(box_centre(g_array_index(sketch->whole.things, Thing, 0).box).x, 1010.5, 1e-9);
    assert_true(sketch_is_current(sketch, draft, box_move(seen, vec(5, 5))));
    assert_false(sketch_is_current(sketch, draft, box_move(seen, vec(40, 0))));
    draft_undo(draft);
    assert_false(sketch_is_current(sketch, draft, seen));
    sketch_destroy(sketch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_painted_cell_changes_in_the_file),
        cmocka_unit_test(growing_moves_the_header_with_the_ground),
        cmocka_unit_test(there_is_always_one_start),
        cmocka_unit_test(it_is_unsaved_whenever_the_history_has_left_the_save),
        cmocka_unit_test(any_painting_reads_back_and_undoes_to_the_same_bytes),
        cmocka_unit_test(a_sketch_holds_what_is_in_view_and_little_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
