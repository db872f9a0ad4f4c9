// The editable text level: what it writes back, its history, and the preview that is drawn of it.
#include "editor/palette.h"
#include "editor/preview.h"
#include "level/sign.h"
#include "support/test.h"

static Document *open_document(const char *text) {
    g_autoptr(GError) error = NULL;
    Document *document = document_create("level.txt", text, &error);
    assert_no_error(error);
    return document;
}

static void assert_text(const Document *document, const char *expected) {
    g_autofree char *text = document_to_text(document);
    assert_string_equal(text, expected);
}

static void dab(Document *document, int x, int y, Cell cell) {
    document_paint_line(document, (GridPoint){x, y}, (GridPoint){x, y}, cell);
    document_commit_step(document);
}

TEST(only_the_painted_cell_changes_in_the_file) {
    g_autoptr(Document) document =
        open_document("\xEF\xBB\xBF; mine\r\nTitle = 점프 ; note\r\n  [MAP]\r\n\r\n"
                      "  ..O.  \r\n\r\n  p g\r\n  ######\r\n\r\n");
    dab(document, 4, 1, CELL_SPIKES);
    assert_text(document, "\xEF\xBB\xBF; mine\r\nTitle = 점프 ; note\r\n  [MAP]\r\n\r\n"
                          "  ..O.  \r\n\r\n  p g.^\r\n  ######\r\n\r\n");
}

TEST(growing_moves_the_header_with_the_ground) {
    g_autoptr(Document) document =
        open_document("[mover a]\npath = 0.1 1,  2 1.50 ; 3 4\nsize = 2 1\n"
                      "[sign a]\nAT: \"1 1\"\ntext = at 1 1\n[map]\nP.\n##");
    assert_true(document_resize(document, (Margins){3, 1, 1, 1}, NULL));
    assert_text(document,
                "[mover a]\npath = 3.1 2,  5 2.5 ; 3 4\nsize = 2 1\n"
                "[sign a]\nAT: \"4 2\"\ntext = at 1 1\n[map]\n......\n...P..\n...##.\n......");
    assert_near(sign_of(level_entity(document->level, 1))->at.x, 4, 0);
}

TEST(bodies_keep_their_places_and_comments_through_a_resize) {
    g_autoptr(Document) document =
        open_document("[Bridge Span] ; rope\nfrom = 0 1 ; west\nto = 3 "
                      "1\n[crate Big]\nat = 1 2\nsize = 2 1\n[map]\nPB.");
    assert_true(document_resize(document, (Margins){.left = 2, .bottom = 1}, NULL));
    assert_text(document,
                "[Bridge Span] ; rope\nfrom = 2 2 ; west\nto = 5 2\n[crate Big]\nat = 3 3\n"
                "size = 2 1\n[map]\n..PB.\n.....");
    g_autoptr(Level) level = document_build_level(document, "level.txt", NULL);
    assert_int_equal(level->bodies->len, 5);
    assert_near(level_body(level, 3)->centre.x, 4, 1e-9);
}

TEST(the_preview_has_the_bodies_in_view_where_they_belong) {
    g_autoptr(Document) document = open_document("[seesaw s]\nat = 205 1\n[map]\nP\n");
    assert_true(document_resize(document, (Margins){.right = 299, .top = 9}, NULL));
    dab(document, 210, 3, CELL_CRATE);
    dab(document, 5, 3, CELL_BOULDER);
    Preview *preview = preview_create(document, (Box){{200, 0}, {220, 10}});
    assert_int_equal(preview->whole.bodies->len, 2);
    assert_near(level_body(&preview->whole, 0)->centre.x, 205, 1e-9);
    assert_near(level_body(&preview->whole, 1)->centre.x, 210.5, 1e-9);
    preview_destroy(preview);
}

TEST(painting_stops_at_the_limit_on_bodies) {
    g_autoptr(Document) document = open_document("[bridge b]\nfrom = 0 1\nto = 6 1\n[map]\nP\n");
    assert_true(document_resize(document, (Margins){.right = 99, .top = 49}, NULL));
    for (int i = 0; i < 2; i++) {
        document_paint_rectangle(document, (GridPoint){0, 0}, (GridPoint){99, 49}, CELL_CRATE);
        assert_true(document->hit_body_limit);
        g_autoptr(Level) level = document_build_level(document, "level.txt", NULL);
        assert_non_null(level);
        assert_int_equal(level->bodies->len, LEVEL_MAX_BODIES);
        dab(document, 1, 0, CELL_BOULDER);
        assert_int_equal(level_cell(document->level, 1, 0), CELL_BOULDER);
        document_undo(document);
    }
}

TEST(the_palette_offers_just_what_a_text_level_can_hold) {
    bool offered[CELL_KINDS] = {false};
    for (Cell cell = CELL_EMPTY; !offered[cell]; cell = palette_step(cell, 1)) {
        offered[cell] = true;
        assert_int_equal(palette_step(palette_step(cell, -1), 1), cell);
    }
    for (Cell cell = 0; cell < CELL_KINDS; cell++) {
        bool can_be_section = cell > CELL_START && entity_kinds[cell_entity_type(cell)]->bounds;
        assert_int_equal(offered[cell], cell_kinds[cell].glyph || can_be_section);
    }
}

TEST(there_is_always_one_start) {
    g_autoptr(Document) document = open_document("P...\n####\n");
    document_paint_rectangle(document, (GridPoint){0, 1}, (GridPoint){1, 1}, CELL_ICE);
    document_commit_step(document);
    assert_text(document, "PI..\n####\n");
    // Dragging it over the ground leaves no holes.
    document_paint_line(document, (GridPoint){0, 1}, (GridPoint){2, 0}, CELL_START);
    document_paint_line(document, (GridPoint){2, 0}, (GridPoint){3, 1}, CELL_START);
    assert_text(document, ".I.P\n####\n");
    g_autoptr(GError) error = NULL;
    assert_false(document_resize(document, (Margins){.right = -1}, &error));
    assert_contains(error->message, "start");
    assert_false(document_resize(document, (Margins){.top = LEVEL_MAX_SIDE}, NULL));
    assert_text(document, ".I.P\n####\n");
}

TEST(it_is_unsaved_whenever_the_history_has_left_the_save) {
    g_autoptr(Document) document = open_document("P..\n");
    dab(document, 1, 0, CELL_EMPTY);
    assert_false(document_is_unsaved(document));
    dab(document, 1, 0, CELL_COIN);
    document_mark_saved(document);
    document_undo(document);
    assert_true(document_is_unsaved(document));
    document_redo(document);
    assert_false(document_is_unsaved(document));
    document_undo(document);
    dab(document, 2, 0, CELL_COIN);
    assert_true(document_is_unsaved(document));
    assert_false(document_can_redo(document));
}

static int roll(GRand *dice, int min, int max) {
    return g_rand_int_range(dice, min, max + 1);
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

static void random_edit(Document *document, GRand *dice) {
    GridPoint ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i].x = roll(dice, -1, document->level->width);
        ends[i].y = roll(dice, -1, document->level->height);
    }
    Cell cell = roll(dice, 0, 1) ? CELL_EMPTY : palette_step(CELL_EMPTY, roll(dice, 0, CELL_KINDS));
    cell = palette_is_section(cell) ? CELL_SOLID : cell;
    int what = roll(dice, 0, 7);
    if (what < 5) {
        (what % 2 ? document_paint_line : document_paint_rectangle)(document, ends[0], ends[1],
                                                                    cell);
        document_commit_step(document);
    } else if (what == 5) {
        (cell ? document_redo : document_undo)(document);
    } else {
        Margins margins = {0};
        int *sides[] = {&margins.left, &margins.right, &margins.bottom, &margins.top};
        int side = roll(dice, 0, 3);
        *sides[side] = roll(dice, -2, 2);
        document_resize(document, margins, NULL);
    }
}

static void assert_reads_back(const Document *document) {
    g_autofree char *text = document_to_text(document);
    g_autoptr(Document) again = open_document(text);
    const Level *a = document->level, *b = again->level;
    if (a->width != b->width || a->height != b->height ||
        memcmp(a->cells, b->cells, (size_t)a->width * (size_t)a->height) != 0) {
        fail_msg("%d by %d, from\n%s|\nwas saved as\n%s|", a->width, a->height, document->text,
                 text);
    }
    assert_near(a->start.x, b->start.x, 0);
    assert_near(a->start.y, b->start.y, 0);
    assert_int_equal(a->entities->len, b->entities->len);
    for (guint i = 0; i < a->entities->len; i++) {
        assert_near(sign_of(level_entity(b, i))->at.x, 1.25 + document->origin.x, 0);
        assert_near(sign_of(level_entity(b, i))->at.y, 2 + document->origin.y, 0);
    }
}

TEST(any_painting_reads_back_and_undoes_to_the_same_bytes) {
    for (guint32 seed = 0; seed < 3000; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autofree char *first = random_level(dice);
        g_autoptr(Document) document = open_document(first);
        for (int i = 0; i < 12; i++) {
            random_edit(document, dice);
            assert_reads_back(document);
        }
        g_autofree char *last = document_to_text(document);
        int steps = 0;
        for (; document_can_undo(document); steps++) {
            document_undo(document);
        }
        assert_text(document, first);
        while (steps-- > 0) {
            document_redo(document);
        }
        assert_text(document, last);
    }
}

TEST(a_sketch_holds_what_is_in_view_and_little_more) {
    g_autoptr(Document) document = open_document("P\n");
    assert_true(document_resize(document, (Margins){.right = 1999, .top = 499}, NULL));
    dab(document, 1010, 305, CELL_COIN);
    dab(document, 10, 5, CELL_COIN);
    Box seen = {{1000, 300}, {1040, 320}};
    Preview *preview = preview_create(document, seen);
    assert_in_range(preview->part->width * preview->part->height, 800, 10000);
    assert_int_equal(preview->whole.entities->len, 1);
    assert_near(box_centre(g_array_index(preview->whole.entities, Entity, 0).box).x, 1010.5, 1e-9);
    assert_true(preview_is_current(preview, document, box_move(seen, vec(5, 5))));
    assert_false(preview_is_current(preview, document, box_move(seen, vec(40, 0))));
    document_undo(document);
    assert_false(preview_is_current(preview, document, seen));
    preview_destroy(preview);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_painted_cell_changes_in_the_file),
        cmocka_unit_test(growing_moves_the_header_with_the_ground),
        cmocka_unit_test(bodies_keep_their_places_and_comments_through_a_resize),
        cmocka_unit_test(the_preview_has_the_bodies_in_view_where_they_belong),
        cmocka_unit_test(painting_stops_at_the_limit_on_bodies),
        cmocka_unit_test(the_palette_offers_just_what_a_text_level_can_hold),
        cmocka_unit_test(there_is_always_one_start),
        cmocka_unit_test(it_is_unsaved_whenever_the_history_has_left_the_save),
        cmocka_unit_test(any_painting_reads_back_and_undoes_to_the_same_bytes),
        cmocka_unit_test(a_sketch_holds_what_is_in_view_and_little_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
