// The widgets, worked by mouse, keyboard and pad.
#include "support/ui_rig.h"
#include "support/virtual_pad.h"
#include "ui/prose.h"

enum { ITEMS = 12 };

typedef struct Form {
    int clicks, item, answer, tab;
    double amount;
    bool on, asking;
    char name[10];
} Form;

static void draw_form(UiRig *rig) {
    static const char *const tabs[] = {"One", "Two"}, *const answers[] = {"Yes", "No"};
    static const UiItem items[ITEMS] = {{.label = "a"}, {.label = "locked", .disabled = true},
                                        {.label = "c"}, {.label = "c"},
                                        {.label = "e"}, {.label = "f"},
                                        {.label = "g"}, {.label = "h"},
                                        {.label = "i"}, {.label = "j"},
                                        {.label = "k"}, {.label = "마지막"}};
    Form *form = rig->screen.data;
    Ui *ui = rig->ui;
    UiRect area = {900, 300, 316, 400};
    ui_tabs(ui, ui_cut_top(&area, 30), tabs, 2, &form->tab);
    form->clicks += ui_button(ui, ui_cut_top(&area, 30), "Go", UI_PLAIN);
    ui_slider(ui, "amount", ui_cut_top(&area, 30), (UiRange){0, 3, 0.1, 1}, &form->amount);
    ui_toggle(ui, "on", ui_cut_top(&area, 30), &form->on);
    ui_field(ui, "name", ui_cut_top(&area, 30), form->name, sizeof form->name);
    int item = ui_menu(ui, area, items, ITEMS, NULL);
    form->item = item >= 0 ? item : form->item;
    if (form->asking) {
        form->answer = ui_question(ui, "Sure?", "It cannot be undone.", answers, 2);
        form->asking = form->answer < 0;
    }
}

static UiRig *open_form(Form *form, int width, int height, double ratio) {
    UiRig *rig = ui_rig_create(width, height, ratio, (UiRigScreen){draw_form, .data = form});
    ui_rig_frame(rig);
    return rig;
}

static void clicks_land_where_they_look(G_GNUC_UNUSED void **state) {
    const double sizes[][3] = {{960, 540, 1}, {1920, 1080, 1.5}, {3840, 2160, 2}, {1001, 701, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Form form = {0};
        g_autoptr(UiRig) rig = open_form(&form, (int)sizes[i][0], (int)sizes[i][1], sizes[i][2]);
        assert_true(ui_screen(rig->ui).w > UI_WIDTH - 0.01);
        assert_true(ui_screen(rig->ui).h > UI_HEIGHT - 0.01);
        SDL_Rect button = ui_to_pixels(rig->ui, ui_area_of(rig->ui, "Go"));
        const Uint32 *pixels = rig->picture->pixels;
        assert_int_not_equal(pixels[(button.y + button.h / 2) * rig->picture->w + button.x + 2], 0);
        ui_rig_click(rig, "Go");
        assert_int_equal(form.clicks, 1);
        Vec middle = ui_rig_find(rig, "amount");
        ui_rig_drag(rig, middle, vec(middle.x - 120, 10));
        assert_true(form.amount == 0.3);
    }
}

static void draw_text(UiRig *rig) {
    ui_fill(rig->ui, ui_screen(rig->ui), 0, UI_WELL);
    ui_label(rig->ui, (UiRect){0, 0, 40, 40}, (UiStyle){UI_LARGE, UI_INK, UI_LEFT},
             rig->screen.data);
}

// A won sign has strokes side by side, and a backslash is one stroke on every row.
static void a_backslash_is_not_a_won_sign(G_GNUC_UNUSED void **state) {
    g_autoptr(UiRig) rig =
        ui_rig_create(1280, 720, 1, (UiRigScreen){draw_text, .data = (char[]){"\\"}});
    ui_rig_frame(rig);
    int most = 0;
    for (int y = 0; y < 40; y++) {
        const Uint32 *row = (Uint32 *)rig->picture->pixels + y * rig->picture->w;
        int strokes = 0;
        for (int x = 1; x < 40; x++) {
            strokes += (row[x] & 0x8000) && !(row[x - 1] & 0x8000);
        }
        most = MAX(most, strokes);
    }
    assert_int_equal(most, 1);
}

static void a_tail_does_not_lift_its_word(G_GNUC_UNUSED void **state) {
    for (int height = 360; height <= 1080; height += 45) {
        g_autoptr(UiRig) rig =
            ui_rig_create(height * 16 / 9, height, 1, (UiRigScreen){.draw = draw_text});
        char words[][3] = {"l", "ly"};
        int tops[2] = {0};
        for (int i = 0; i < 2; i++) {
            rig->screen.data = words[i];
            ui_rig_frame(rig);
            const Uint32 *pixels = rig->picture->pixels;
            int at = 0;
            while (at < rig->picture->w * height && !(pixels[at] & 0x8000)) {
                at++;
            }
            tops[i] = at / rig->picture->w;
        }
        assert_in_range(tops[0], 1, height - 1);
        assert_int_equal(tops[0], tops[1]);
    }
}

static void two_clicks_in_one_frame_both_count(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    ui_rig_mouse(rig, SDL_MOUSEBUTTONDOWN, ui_rig_find(rig, "on"));
    ui_rig_mouse(rig, SDL_MOUSEBUTTONUP, ui_rig_find(rig, "on"));
    ui_rig_click(rig, "Go");
    assert_true(form.on);
    assert_int_equal(form.clicks, 1);
    ui_rig_drag(rig, ui_rig_find(rig, "Go"), vec(10, 10));
    assert_int_equal(form.clicks, 1);
}

static void press(UiRig *rig, SDL_Scancode key, int times) {
    for (int i = 0; i < times; i++) {
        ui_rig_key(rig, key, 0);
    }
}

static void the_keyboard_reaches_everything(G_GNUC_UNUSED void **state) {
    Form form = {.item = -1};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    press(rig, SDL_SCANCODE_RETURN, 1);
    press(rig, SDL_SCANCODE_PAGEDOWN, 1);
    press(rig, SDL_SCANCODE_DOWN, 1);
    press(rig, SDL_SCANCODE_RIGHT, 3);
    press(rig, SDL_SCANCODE_DOWN, 1);
    press(rig, SDL_SCANCODE_RETURN, 1);
    assert_true(form.clicks == 1 && form.tab == 1 && form.amount == 0.3 && form.on);
    press(rig, SDL_SCANCODE_DOWN, 3);
    press(rig, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.item, -1); // it is locked
    press(rig, SDL_SCANCODE_DOWN, 2);
    press(rig, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.item, 3); // the second with that label
    press(rig, SDL_SCANCODE_UP, 8);
    ui_rig_frame(rig);
    ui_rig_click(rig, "마지막"); // the focus wrapped round, and scrolled it into view
    assert_int_equal(form.item, ITEMS - 1);
}

static void a_field_keeps_whole_letters(G_GNUC_UNUSED void **state) {
    Form form = {.name = "old"};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    ui_rig_click(rig, "name");
    assert_true(SDL_IsTextInputActive());
    ui_rig_type(rig, "a점프하기");
    assert_string_equal(form.name, "a점프");
    assert_false(SDL_IsTextInputActive());
    press(rig, SDL_SCANCODE_RETURN, 1);
    press(rig, SDL_SCANCODE_END, 1);
    press(rig, SDL_SCANCODE_BACKSPACE, 1);
    ui_rig_type(rig, "!");
    assert_string_equal(form.name, "a점!");
    press(rig, SDL_SCANCODE_RETURN, 1);
    press(rig, SDL_SCANCODE_BACKSPACE, 1);
    press(rig, SDL_SCANCODE_ESCAPE, 1);
    assert_string_equal(form.name, "a점!");
}

static void a_pad_can_spell_a_name(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    ui_focus(rig->ui, "name");
    ui_rig_frame(rig);
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        ui_rig_button(rig, pad, presses[i]);
    }
    assert_string_equal(form.name, "ba");
    virtual_pad_detach(pad);
}

static void a_question_holds_all_input(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    Vec go = ui_rig_find(rig, "Go");
    form.asking = true;
    ui_rig_frame(rig);
    ui_rig_drag(rig, go, go);
    press(rig, SDL_SCANCODE_ESCAPE, 1);
    assert_true(form.clicks == 0 && form.answer == 1 && !form.asking);
    press(rig, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.clicks, 1); // the focus came back
}

static void text_stays_inside_its_area(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    const UiStyle style = {UI_BODY, UI_INK, UI_LEFT};
    g_autofree char *huge = g_strnfill(100000, 'w');
    const char *texts[] = {"A few words that are much too long for it",
                           "점프와달리기를조율하는작업대", "broken \xff\xfe bytes in a long line",
                           huge};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        double width = ui_label(rig->ui, (UiRect){0, 0, 120, 20}, style, texts[i]);
        assert_true(width > 80 && width <= 121);
        assert_true(ui_paragraph_height(rig->ui, 120, style, texts[i]) > 2 * UI_BODY);
    }
}

static void signs_name_the_keys(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    g_auto(Prose) prose = prose_lay_out(rig->ui, " {move}, or{JUMP}\n{dash} {x} 점프 {", 400);
    const char *const expected[] = {"← →", ",", "or", "Space", "X", "{x}", "점프", "{"};
    assert_int_equal(prose.pieces->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < prose.pieces->len; i++) {
        const ProsePiece *piece = &g_array_index(prose.pieces, ProsePiece, i);
        assert_string_equal(piece->text, expected[i]);
        assert_int_equal(piece->is_key, i == 0 || i == 3 || i == 4);
        assert_int_equal(piece->area.y > 0, i >= 4);
    }
}

TEST(a_syllable_that_is_being_composed_is_kept_on_a_click_elsewhere) {
    Form form = {0};
    g_autoptr(UiRig) rig = open_form(&form, 1280, 720, 1);
    ui_rig_click(rig, "name");
    ui_event(rig->ui, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "점"}});
    ui_event(rig->ui, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "프"}});
    ui_rig_frame(rig);
    ui_rig_click(rig, "Go");
    assert_string_equal(form.name, "점프");
}

enum { MOST_STEPS = 900 };

typedef struct Line {
    Vec from, step;
    int steps, pieces;
    double width;
} Line;

static void draw_line(UiRig *rig) {
    const Line *line = rig->screen.data;
    Vec points[MOST_STEPS + 1];
    for (int i = 0; i <= line->pieces; i++) {
        points[i] =
            vec_add(line->from, vec_scale(line->step, (double)i * line->steps / line->pieces));
    }
    SDL_FillRect(rig->picture, NULL, 0);
    ui_line(rig->ui, points, line->pieces + 1, line->width, UI_INK);
}

static GBytes *picture_of(UiRig *rig) {
    ui_rig_frame(rig);
    return g_bytes_new(rig->picture->pixels, (gsize)rig->picture->pitch * (gsize)rig->picture->h);
}

TEST(a_level_line_looks_as_its_pixels_drawn_one_by_one) {
    static const Vec steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Line line = {.pieces = 1};
    g_autoptr(UiRig) rig = ui_rig_create(640, 360, 1, (UiRigScreen){draw_line, .data = &line});
    g_autoptr(GBytes) blank = picture_of(rig);
    for (int i = 0; i < 24; i++) {
        line = (Line){{g_rand_double_range(random, 10, 1270), g_rand_double_range(random, 10, 710)},
                      steps[i % 4],
                      g_rand_int_range(random, 4, MOST_STEPS),
                      1,
                      g_rand_double_range(random, 1, 9)};
        g_autoptr(GBytes) whole = picture_of(rig);
        line.pieces = line.steps;
        g_autoptr(GBytes) pieced = picture_of(rig);
        assert_false(g_bytes_equal(whole, blank));
        assert_true(g_bytes_equal(whole, pieced));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_land_where_they_look),
        cmocka_unit_test(a_backslash_is_not_a_won_sign),
        cmocka_unit_test(a_tail_does_not_lift_its_word),
        cmocka_unit_test(two_clicks_in_one_frame_both_count),
        cmocka_unit_test(the_keyboard_reaches_everything),
        cmocka_unit_test(a_field_keeps_whole_letters),
        cmocka_unit_test(a_pad_can_spell_a_name),
        cmocka_unit_test(a_question_holds_all_input),
        cmocka_unit_test(text_stays_inside_its_area),
        cmocka_unit_test(signs_name_the_keys),
        cmocka_unit_test(a_syllable_that_is_being_composed_is_kept_on_a_click_elsewhere),
        cmocka_unit_test(a_level_line_looks_as_its_pixels_drawn_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
