// Placing, moving, reshaping, linking, copying and deleting entities, and what that does to the
// file.
#include "editor/body_run.h"
#include "editor/handles.h"
#include "editor/palette.h"
#include "editor/placement.h"
#include "editor/route_search.h"
#include "editor/selection.h"
#include "formats/feel_file.h"
#include "support/test.h"

#define GRID "[map]\n..........\n.P.oB....G\n##########\n"
#define LINKED "[gate east]\nat = 7 1\n\n[switch]\nat = 5 1\ntarget = East\n\n" GRID

static Document *open_text(const char *text) {
    g_autoptr(GError) error = NULL;
    Document *document = document_create("level.txt", text, &error);
    assert_no_error(error);
    return document;
}

static void assert_text(const Document *document, const char *expected) {
    g_autofree char *text = document_to_text(document);
    assert_string_equal(text, expected);
}

static GArray *select_items(const Item *items, guint count) {
    return g_array_append_vals(g_array_new(false, false, sizeof(Item)), items, count);
}

#define SELECT(...)                                                                                \
    select_items((const Item[]){__VA_ARGS__}, G_N_ELEMENTS(((const Item[]){__VA_ARGS__})))
#define SECTION(index) ((Item){.section = (index)})
#define GLYPH(x, y) ((Item){-1, {(x), (y)}})

// The saved file must give what the editor shows.
static void commit_and_check(Document *document) {
    document_commit_step(document);
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = document_build_level(document, "level.txt", &error);
    assert_no_error(error);
    for (guint i = 0; i < document->level->entities->len; i++) {
        assert_memory_equal(&level_entity(level, i)->box, &level_entity(document->level, i)->box,
                            sizeof(Box));
    }
}

static void place(Document *document, Cell cell, GridPoint from, GridPoint to, Item *item) {
    *item = (Item){-1, from};
    if (palette_is_section(cell)) {
        g_auto(Entity) entity = placement_create((EntityType)cell_entity_type(cell), from, to);
        g_autoptr(GError) error = NULL;
        document_add_entity(document, &entity, &error);
        assert_no_error(error);
        item->section = (int)document->level->entities->len - 1;
    } else {
        document_paint_line(document, from, from, cell);
    }
    commit_and_check(document);
}

// Each handle ends up where it was dragged to.
static void drag_each_handle(Document *document, Item *item) {
    assert_true(item_make_section(document, item, NULL));
    commit_and_check(document);
    g_auto(Entity) original = item_entity(document->level, *item);
    g_autoptr(GArray) handles = handles_list(&original);
    for (guint i = 0; i < handles->len; i++) {
        const Handle *handle = &g_array_index(handles, Handle, i);
        if (handle->type == HANDLE_LINK || handle->type == HANDLE_NEW_WAYPOINT) {
            continue;
        }
        Vec by = handle->type == HANDLE_LENGTH
                     ? vec_scale(handle->rate, 0.5 / vec_length(handle->rate))
                     : vec(copysign(0.5, handle->rate.x), copysign(0.5, handle->rate.y));
        g_auto(Entity) edited = entity_copy(&original);
        handles_drag(&edited, handle, by);
        assert_true(document_change_entity(document, (guint)item->section, &edited, NULL));
        g_autoptr(GArray) after = handles_list(level_entity(document->level, (guint)item->section));
        Vec moved = vec_sub(g_array_index(after, Handle, i).at, handle->at);
        assert_near(vec_dot(moved, by) / vec_dot(by, by), 1, 0.02);
        document_cancel_step(document);
    }
}

static void edit_one(const char *text, Cell cell, GridPoint to) {
    g_autoptr(Document) document = open_text(text);
    assert_true(document_resize(document, (Margins){.right = 60, .top = 30}, NULL));
    g_autofree char *empty = document_to_text(document);
    Item item;
    place(document, cell, (GridPoint){20, 12}, to, &item);
    Box placed = item_box(document->level, item);
    assert_true(box_overlaps(placed, grid_box((GridPoint){20, 12}, to)));
    Item found;
    assert_true(
        item_find_at(document->level, box_centre(item_body(document->level, item)), true, &found));
    assert_true(item_equal(found, item));

    g_autoptr(GArray) selection = SELECT(item);
    assert_true(selection_move(document, selection, vec(3, -1), NULL));
    commit_and_check(document);
    assert_near(selection_box(document->level, selection).min.x, placed.min.x + 3, 1e-6);
    if (item_is_editable(document->level, g_array_index(selection, Item, 0))) {
        drag_each_handle(document, &g_array_index(selection, Item, 0));
    }
    g_autoptr(Clipboard) copy = selection_copy(document->level, selection);
    assert_true(selection_delete(document, selection, NULL));
    assert_true(selection_paste(document, selection, copy, (GridPoint){40, 5}, NULL));
    commit_and_check(document);
    assert_int_equal(item_cell(document->level, g_array_index(selection, Item, 0)), cell);
    assert_true(selection_delete(document, selection, NULL));
    assert_text(document, empty);
    while (document_can_undo(document)) {
        document_undo(document);
    }
    assert_text(document, text);
}

TEST(every_kind_is_placed_moved_reshaped_copied_and_deleted) {
    const char *text = "; mine\r\ntitle = Yard\r\n\r\n; the grid\r\n[map]\r\nP.\r\n##\r\n";
    Palette palette = palette_create();
    bool offered[ENTITY_TYPE_COUNT] = {false};
    for (int i = 0; i < palette.count; i++) {
        int type = cell_entity_type(palette.cells[i]);
        if (type >= 0) {
            offered[type] = true;
            edit_one(text, palette.cells[i], (GridPoint){20, 12});
            edit_one(text, palette.cells[i], (GridPoint){24, 15});
        }
    }
    assert_null(memchr(offered, false, sizeof offered));
}

TEST(a_move_changes_only_the_numbers_that_it_must) {
    g_autoptr(Document) document = open_text(
        "  [Mover Lift] ; up\n  ; slow\n  PATH: 1 1,1 4 ; there and back\n  speed=2.50\n" GRID);
    g_autoptr(GArray) selection = SELECT(SECTION(0));
    assert_true(selection_move(document, selection, vec(0.5, 0), NULL));
    assert_text(document, "  [Mover Lift] ; up\n  ; slow\n  PATH: 1.5 1, 1.5 4 ; there and back\n"
                          "  speed=2.50\n" GRID);
    assert_true(selection_delete(document, selection, NULL));
    assert_text(document, "  ; slow\n" GRID);
}

TEST(a_glyph_gets_a_section_for_its_properties_even_without_a_header) {
    g_autoptr(Document) document = open_text("PB\n##\n");
    Item item = GLYPH(1, 1);
    assert_true(item_make_section(document, &item, NULL));
    assert_true(document_set_property(document, 0, "mass", "3", NULL));
    assert_text(document, "[crate-a]\nat = 1 1\nmass = 3\n\n[map]\nP.\n##\n");
    assert_true(document_is_unsaved(document));
    document_undo(document);
    assert_text(document, "PB\n##\n");
    assert_false(document_is_unsaved(document));
    document_redo(document);
    assert_int_equal(document->level->entities->len, 1);
}

TEST(one_glyph_of_a_run_becomes_a_section_of_one_cell) {
    g_autoptr(Document) document = open_text("P~~~\n####\n");
    for (int x = 1; x <= 2; x++) {
        Item item = GLYPH(x, 1);
        assert_true(item_make_section(document, &item, NULL));
        Box box = item_box(document->level, item), cell = grid_box(item.cell, item.cell);
        assert_memory_equal(&box, &cell, sizeof box);
    }
}

TEST(a_value_that_the_file_cannot_hold_is_refused) {
    const char *text = "[sign]\nat = 1 1\ntext = Hello\n[bridge]\nfrom = 1 1\nto = 5 1\n" GRID;
    g_autoptr(Document) document = open_text(text);
    assert_false(document_set_property(document, 0, "text", "Stop ; look", NULL));
    assert_false(document_set_property(document, 1, "sag", "9", NULL));
    assert_false(document_set_property(document, 1, "to", "1 1", NULL));
    assert_text(document, text);
    assert_false(document_is_unsaved(document));
}

TEST(glyphs_move_together_and_never_replace_a_cell) {
    g_autoptr(Document) document = open_text(GRID);
    g_autoptr(GArray) selection = SELECT(GLYPH(1, 1), GLYPH(3, 1), GLYPH(4, 1));
    assert_true(selection_move(document, selection, vec(1, 0), NULL));
    document_commit_step(document);
    assert_near(document->level->start.x, 2.5, 0);
    const Vec refused[] = {{0, -1}, {4, 0}, {0, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GArray) tried = g_array_copy(selection);
        assert_false(selection_move(document, tried, refused[i], NULL));
        document_cancel_step(document);
    }
    assert_true(selection_delete(document, selection, NULL));
    assert_text(document, "[map]\n..........\n..P......G\n##########\n");
}

TEST(links_follow_copies_and_go_with_their_target) {
    g_autoptr(Document) document = open_text(LINKED);
    g_autoptr(GArray) selection = SELECT(SECTION(1), SECTION(0));
    g_autoptr(Clipboard) copy = selection_copy(document->level, selection);
    assert_true(selection_paste(document, selection, copy, (GridPoint){0, 2}, NULL));
    assert_true(document_remove_entity(document, 0, NULL));
    assert_text(document,
                "[switch]\nat = 5 1\ntarget =\n\n[switch-a]\nat = 0 2\ntarget = gate-a\n\n"
                "[gate-a]\nat = 2 2\n\n" GRID);
    document_undo(document);
    assert_text(document, LINKED);
}

static Feel default_feel(void) {
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), "default", NULL);
    return file->feel;
}

static char *ask_solver(const char *text) {
    g_autoptr(Document) document = open_text(text);
    Feel feel = default_feel();
    RouteSearch *search = route_search_start(document, &feel, NULL);
    while (!route_search_solution(search)) {
        g_usleep(1000);
        route_search_poll(search);
    }
    assert_true(route_search_solution(search)->path->len > 0);
    assert_false(route_search_is_stale(search, document, &feel));
    document_paint_line(document, (GridPoint){0, 0}, (GridPoint){0, 0}, CELL_ICE);
    assert_true(route_search_is_stale(search, document, &feel));
    char *answer = route_search_describe(search);
    route_search_destroy(search);
    return answer;
}

TEST(the_solver_gives_a_route_or_says_why_there_is_none) {
    g_autofree char *open = ask_solver("P....G\n######\n");
    assert_contains(open, "It can be finished");
    g_autofree char *gap = ask_solver(
        "P........................................G\n##......................................##\n");
    assert_contains(gap, "No route: a gap is too wide");
}

TEST(bodies_far_from_the_start_run_while_the_document_stays_as_it_is) {
    g_autoptr(Document) document = open_text("P\n#\n");
    assert_true(document_resize(document, (Margins){.right = 499, .top = 9}, NULL));
    document_paint_line(document, (GridPoint){0, 0}, (GridPoint){499, 0}, CELL_SOLID);
    document_paint_line(document, (GridPoint){450, 8}, (GridPoint){450, 8}, CELL_CRATE);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    View *view = view_create(renderer, test_folders(), NULL);
    Feel feel = default_feel();
    BodyRun *run = body_run_create(document, &feel, NULL);
    ViewFrame frame = {.free_camera = &(ViewFreeCamera){{450.5, 3}, 32}};
    for (int i = 0; i < 120; i++) {
        body_run_advance(run, view, 1 / 60.0, &frame);
    }
    assert_near(sim_body(run->sim, 0)->centre.y, 1.5, 0.05);
    assert_int_equal(level_cell(document->level, 450, 8), CELL_CRATE);
    body_run_destroy(run);
    g_clear_pointer(&view, view_destroy);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_placed_moved_reshaped_copied_and_deleted),
        cmocka_unit_test(a_move_changes_only_the_numbers_that_it_must),
        cmocka_unit_test(a_glyph_gets_a_section_for_its_properties_even_without_a_header),
        cmocka_unit_test(one_glyph_of_a_run_becomes_a_section_of_one_cell),
        cmocka_unit_test(a_value_that_the_file_cannot_hold_is_refused),
        cmocka_unit_test(glyphs_move_together_and_never_replace_a_cell),
        cmocka_unit_test(links_follow_copies_and_go_with_their_target),
        cmocka_unit_test(the_solver_gives_a_route_or_says_why_there_is_none),
        cmocka_unit_test(bodies_far_from_the_start_run_while_the_document_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
