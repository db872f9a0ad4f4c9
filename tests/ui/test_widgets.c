// The widgets, worked by mouse, keyboard and pad.
#include "support/ui_fixture.h"
#include "support/virtual_pad.h"
#include "ui/rich_text.h"

enum { ITEMS = 12 };

typedef struct Form {
    int clicks, item, answer, tab;
    double amount;
    bool on, asking;
    char name[10];
} Form;

static void draw_form(UiFixture *fixture) {
    static const char *const tabs[] = {"One", "Two"}, *const answers[] = {"Yes", "No"};
    static const UiMenuItem items[ITEMS] = {{.label = "a"}, {.label = "locked", .disabled = true},
                                            {.label = "c"}, {.label = "c"},
                                            {.label = "e"}, {.label = "f"},
                                            {.label = "g"}, {.label = "h"},
                                            {.label = "i"}, {.label = "j"},
                                            {.label = "k"}, {.label = "마지막"}};
    Form *form = fixture->screen.data;
    Ui *ui = fixture->ui;
    ui_set_theme(ui, &ui_workbench_theme);
    UiRect area = {900, 300, 316, 400};
    ui_tabs(ui, ui_cut_top(&area, 30), tabs, 2, &form->tab);
    form->clicks += ui_button(ui, ui_cut_top(&area, 30), "Go", UI_PLAIN);
    ui_slider(ui, "amount", ui_cut_top(&area, 30), (UiRange){0, 3, 0.1, 1}, &form->amount);
    ui_toggle(ui, "on", ui_cut_top(&area, 30), &form->on);
    ui_text_field(ui, "name", ui_cut_top(&area, 30), form->name, sizeof form->name);
    int item = ui_menu(ui, area, items, ITEMS, NULL);
    form->item = item >= 0 ? item : form->item;
    if (form->asking) {
        form->answer = ui_message_box(ui, "Sure?", "It cannot be undone.", answers, 2);
        form->asking = form->answer < 0;
    }
}

static UiFixture *open_form(Form *form, int width, int height, double ratio) {
    UiFixture *fixture =
        ui_fixture_create(width, height, ratio, (UiFixtureScreen){draw_form, .data = form});
    ui_fixture_frame(fixture);
    return fixture;
}

static void clicks_land_where_they_look(G_GNUC_UNUSED void **state) {
    const double sizes[][3] = {{960, 540, 1}, {1920, 1080, 1.5}, {3840, 2160, 2}, {1001, 701, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Form form = {0};
        g_autoptr(UiFixture) fixture =
            open_form(&form, (int)sizes[i][0], (int)sizes[i][1], sizes[i][2]);
        assert_true(ui_screen(fixture->ui).w > UI_WIDTH - 0.01);
        assert_true(ui_screen(fixture->ui).h > UI_HEIGHT - 0.01);
        SDL_Rect button = ui_to_pixels(fixture->ui, ui_widget_rect(fixture->ui, "Go"));
        const Uint32 *pixels = fixture->picture->pixels;
        assert_int_not_equal(pixels[(button.y + button.h / 2) * fixture->picture->w + button.x + 2],
                             0);
        ui_fixture_click(fixture, "Go");
        assert_int_equal(form.clicks, 1);
        Vec middle = ui_fixture_find(fixture, "amount");
        ui_fixture_drag(fixture, middle, vec(middle.x - 120, 10));
        assert_true(form.amount == 0.3);
    }
}

static void draw_text(UiFixture *fixture) {
    ui_fill(fixture->ui, ui_screen(fixture->ui), 0, UI_SUNKEN);
    ui_label(fixture->ui, (UiRect){0, 0, 40, 40}, (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT},
             fixture->screen.data);
}

// A won sign has strokes side by side, and a backslash is one stroke on every row.
static void a_backslash_is_not_a_won_sign(G_GNUC_UNUSED void **state) {
    g_autoptr(UiFixture) fixture =
        ui_fixture_create(1280, 720, 1, (UiFixtureScreen){draw_text, .data = (char[]){"\\"}});
    ui_fixture_frame(fixture);
    int max = 0;
    for (int y = 0; y < 40; y++) {
        const Uint32 *row = (Uint32 *)fixture->picture->pixels + y * fixture->picture->w;
        int strokes = 0;
        for (int x = 1; x < 40; x++) {
            strokes += (row[x] & 0x8000) && !(row[x - 1] & 0x8000);
        }
        max = MAX(max, strokes);
    }
    assert_int_equal(max, 1);
}

static void a_tail_does_not_lift_its_word(G_GNUC_UNUSED void **state) {
    for (int height = 360; height <= 1080; height += 45) {
        g_autoptr(UiFixture) fixture =
            ui_fixture_create(height * 16 / 9, height, 1, (UiFixtureScreen){.draw = draw_text});
        char words[][3] = {"l", "ly"};
        int tops[2] = {0};
        for (int i = 0; i < 2; i++) {
            fixture->screen.data = words[i];
            ui_fixture_frame(fixture);
            const Uint32 *pixels = fixture->picture->pixels;
            int at = 0;
            while (at < fixture->picture->w * height && !(pixels[at] & 0x8000)) {
                at++;
            }
            tops[i] = at / fixture->picture->w;
        }
        assert_in_range(tops[0], 1, height - 1);
        assert_int_equal(tops[0], tops[1]);
    }
}

static void two_clicks_in_one_frame_both_count(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONDOWN, ui_fixture_find(fixture, "on"));
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONUP, ui_fixture_find(fixture, "on"));
    ui_fixture_click(fixture, "Go");
    assert_true(form.on);
    assert_int_equal(form.clicks, 1);
    ui_fixture_drag(fixture, ui_fixture_find(fixture, "Go"), vec(10, 10));
    assert_int_equal(form.clicks, 1);
}

static void press(UiFixture *fixture, SDL_Scancode key, int times) {
    for (int i = 0; i < times; i++) {
        ui_fixture_key(fixture, key, 0);
    }
}

static void the_keyboard_reaches_everything(G_GNUC_UNUSED void **state) {
    Form form = {.item = -1};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    press(fixture, SDL_SCANCODE_RETURN, 1);
    press(fixture, SDL_SCANCODE_PAGEDOWN, 1);
    press(fixture, SDL_SCANCODE_DOWN, 1);
    press(fixture, SDL_SCANCODE_RIGHT, 3);
    press(fixture, SDL_SCANCODE_DOWN, 1);
    press(fixture, SDL_SCANCODE_RETURN, 1);
    assert_true(form.clicks == 1 && form.tab == 1 && form.amount == 0.3 && form.on);
    press(fixture, SDL_SCANCODE_DOWN, 3);
    press(fixture, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.item, -1); // it is locked
    press(fixture, SDL_SCANCODE_DOWN, 2);
    press(fixture, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.item, 3); // the second with that label
    press(fixture, SDL_SCANCODE_UP, 8);
    ui_fixture_frame(fixture);
    ui_fixture_click(fixture, "마지막"); // the focus wrapped round, and scrolled it into view
    assert_int_equal(form.item, ITEMS - 1);
}

static void a_field_keeps_whole_letters(G_GNUC_UNUSED void **state) {
    Form form = {.name = "old"};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    ui_fixture_click(fixture, "name");
    assert_true(SDL_IsTextInputActive());
    ui_fixture_type(fixture, "a점프하기");
    assert_string_equal(form.name, "a점프");
    assert_false(SDL_IsTextInputActive());
    press(fixture, SDL_SCANCODE_RETURN, 1);
    press(fixture, SDL_SCANCODE_END, 1);
    press(fixture, SDL_SCANCODE_BACKSPACE, 1);
    ui_fixture_type(fixture, "!");
    assert_string_equal(form.name, "a점!");
    press(fixture, SDL_SCANCODE_RETURN, 1);
    press(fixture, SDL_SCANCODE_BACKSPACE, 1);
    press(fixture, SDL_SCANCODE_ESCAPE, 1);
    assert_string_equal(form.name, "a점!");
}

static void a_pad_can_spell_a_name(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    ui_focus(fixture->ui, "name");
    ui_fixture_frame(fixture);
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        ui_fixture_button(fixture, pad, presses[i]);
    }
    assert_string_equal(form.name, "ba");
    virtual_pad_detach(pad);
}

static void a_question_holds_all_input(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    Vec go = ui_fixture_find(fixture, "Go");
    form.asking = true;
    ui_fixture_frame(fixture);
    ui_fixture_drag(fixture, go, go);
    press(fixture, SDL_SCANCODE_ESCAPE, 1);
    assert_true(form.clicks == 0 && form.answer == 1 && !form.asking);
    press(fixture, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(form.clicks, 1); // the focus came back
}

static void text_stays_inside_its_area(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    const UiTextStyle style = {UI_BODY, UI_TEXT, UI_LEFT};
    g_autofree char *huge = g_strnfill(100000, 'w');
    const char *texts[] = {"A few words that are much too long for it",
                           "점프와달리기를조율하는작업대", "broken \xff\xfe bytes in a long line",
                           huge};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        double width = ui_label(fixture->ui, (UiRect){0, 0, 120, 20}, style, texts[i]);
        assert_true(width > 80 && width <= 121);
        assert_true(ui_paragraph_height(fixture->ui, 120, style, texts[i]) > 2 * UI_BODY);
    }
}

static void signs_name_the_keys(G_GNUC_UNUSED void **state) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    g_auto(RichText) rich_text =
        rich_text_layout(fixture->ui, " {move}, or{JUMP}\n{dash} {x} 점프 {", 400);
    const char *const expected[] = {"← →", ",", "or", "Space", "X", "{x}", "점프", "{"};
    assert_int_equal(rich_text.spans->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < rich_text.spans->len; i++) {
        const RichTextSpan *span = &g_array_index(rich_text.spans, RichTextSpan, i);
        assert_string_equal(span->text, expected[i]);
        assert_int_equal(span->is_key, i == 0 || i == 3 || i == 4);
        assert_int_equal(span->area.y > 0, i >= 4);
    }
}

TEST(a_syllable_that_is_being_composed_is_kept_on_a_click_elsewhere) {
    Form form = {0};
    g_autoptr(UiFixture) fixture = open_form(&form, 1280, 720, 1);
    ui_fixture_click(fixture, "name");
    ui_event(fixture->ui, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "점"}});
    ui_event(fixture->ui, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "프"}});
    ui_fixture_frame(fixture);
    ui_fixture_click(fixture, "Go");
    assert_string_equal(form.name, "점프");
}

enum { MOST_STEPS = 900 };

typedef struct Line {
    Vec from, step;
    int steps, spans;
    double width;
} Line;

static void draw_line(UiFixture *fixture) {
    const Line *line = fixture->screen.data;
    Vec points[MOST_STEPS + 1];
    for (int i = 0; i <= line->spans; i++) {
        points[i] =
            vec_add(line->from, vec_scale(line->step, (double)i * line->steps / line->spans));
    }
    SDL_FillRect(fixture->picture, NULL, 0);
    ui_line(fixture->ui, points, line->spans + 1, line->width, UI_TEXT);
}

static GBytes *picture_of(UiFixture *fixture) {
    ui_fixture_frame(fixture);
    return g_bytes_new(fixture->picture->pixels,
                       (gsize)fixture->picture->pitch * (gsize)fixture->picture->h);
}

TEST(a_level_line_looks_as_its_pixels_drawn_one_by_one) {
    static const Vec steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Line line = {.spans = 1};
    g_autoptr(UiFixture) fixture =
        ui_fixture_create(640, 360, 1, (UiFixtureScreen){draw_line, .data = &line});
    g_autoptr(GBytes) blank = picture_of(fixture);
    for (int i = 0; i < 24; i++) {
        line = (Line){{g_rand_double_range(random, 10, 1270), g_rand_double_range(random, 10, 710)},
                      steps[i % 4],
                      g_rand_int_range(random, 4, MOST_STEPS),
                      1,
                      g_rand_double_range(random, 1, 9)};
        g_autoptr(GBytes) whole = picture_of(fixture);
        line.spans = line.steps;
        g_autoptr(GBytes) pieced = picture_of(fixture);
        assert_false(g_bytes_equal(whole, blank));
        assert_true(g_bytes_equal(whole, pieced));
    }
}

typedef struct MenuPage {
    const UiTheme *theme;
    UiMenu menus[2];
    int shown, chosen;
    UiSound sound;
} MenuPage;

static void draw_menu_page(UiFixture *fixture) {
    static const UiMenuItem items[] = {
        {.label = "Play"}, {.label = "속도", .value = "1", .adjustable = true}, {.label = "Back"}};
    MenuPage *page = fixture->screen.data;
    ui_set_theme(fixture->ui, page->theme);
    int chosen = ui_menu(fixture->ui, (UiRect){0, 0, 700, 400}, items, G_N_ELEMENTS(items),
                         &page->menus[page->shown]);
    page->chosen = chosen >= 0 ? chosen : page->chosen;
    page->sound = MAX(page->sound, ui_sound(fixture->ui));
}

static void menus_adjust_values_and_keep_their_focus_in_both_themes(G_GNUC_UNUSED void **state) {
    const UiTheme *themes[] = {&ui_pixel_theme, &ui_workbench_theme};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        MenuPage page = {.theme = themes[i], .chosen = -1};
        g_autoptr(UiFixture) fixture =
            ui_fixture_create(640, 360, 1, (UiFixtureScreen){draw_menu_page, .data = &page});
        ui_fixture_frame(fixture);
        press(fixture, SDL_SCANCODE_LEFT, 1);
        assert_int_equal(page.chosen, -1);
        press(fixture, SDL_SCANCODE_DOWN, 1);
        press(fixture, SDL_SCANCODE_LEFT, 1);
        assert_true(page.chosen == 1 && page.menus[0].step == -1);
        assert_int_equal(page.sound, i == 0 ? UI_SOUND_CHOOSE : UI_SOUND_NONE);
        // The other menu has the same labels, and still starts at its own first item.
        page.shown = 1;
        ui_fixture_frame(fixture);
        press(fixture, SDL_SCANCODE_UP, 1);
        press(fixture, SDL_SCANCODE_RETURN, 1);
        assert_int_equal(page.chosen, 2);
        page.shown = 0;
        ui_fixture_frame(fixture);
        press(fixture, SDL_SCANCODE_RETURN, 1);
        assert_true(page.chosen == 1 && page.menus[0].step == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_land_where_they_look),
        cmocka_unit_test(a_backslash_is_not_a_won_sign),
        cmocka_unit_test(a_tail_does_not_lift_its_word),
        cmocka_unit_test(two_clicks_in_one_frame_both_count),
        cmocka_unit_test(the_keyboard_reaches_everything),
        cmocka_unit_test(menus_adjust_values_and_keep_their_focus_in_both_themes),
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
