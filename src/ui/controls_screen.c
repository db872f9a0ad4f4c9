#include "ui/controls_screen.h"

#include "base/file.h"
#include "base/text.h"

enum { ROWS = (ACTION_COUNT + 1) / 2, ROW_HEIGHT = 36, LABEL_WIDTH = 136, KEY_GAP = 6 };

typedef enum Step { BROWSING, CAPTURING, RESOLVING } Step;

struct ControlsScreen {
    Ui *ui;
    const Folders *folders;
    Scheme draft;
    bool changed; // the draft differs from the file
    Step step;
    // What is being bound:
    Action action;
    InputDevice device;
    Key key;
};

ControlsScreen *controls_screen_create(Ui *ui, const Folders *folders) {
    ControlsScreen *screen = g_new(ControlsScreen, 1);
    *screen = (ControlsScreen){.ui = ui, .folders = folders};
    return screen;
}

void controls_screen_destroy(ControlsScreen *screen) {
    g_free(screen);
}

InputMode controls_screen_input_mode(const ControlsScreen *screen) {
    return screen->step == CAPTURING ? INPUT_CAPTURE : INPUT_MENU;
}

static void remove_last_key(ControlsScreen *screen, Action action, InputDevice device) {
    const Key *key = screen->draft.keys[action][device];
    while (key[0] && key[1]) {
        key++;
    }
    if (*key && !scheme_is_reserved(*key)) {
        scheme_unbind(&screen->draft, action, *key);
        screen->changed = true;
    }
}

static double keys_width(Ui *ui, const Key *keys) {
    double width = -KEY_GAP;
    for (; *keys; keys++) {
        width += ui_key_cap_width(ui, input_key_prompt(ui_input(ui), *keys).text) + KEY_GAP;
    }
    return width;
}

// If they do not all fit, the first are left out, so that the one just added can be seen.
static void draw_keys(const ControlsScreen *screen, UiRect area, Action action, const Key *keys) {
    Ui *ui = screen->ui;
    if (keys[0] && keys[1] && keys_width(ui, keys) > area.w) {
        ui_label(ui, ui_cut_left(&area, 18), (UiStyle){UI_SMALL, UI_MUTED, UI_LEFT}, "…");
        while (keys[1] && keys_width(ui, keys) > area.w) {
            keys++;
        }
    }
    for (const Key *key = keys; *key; key++) {
        InputPrompt prompt = input_key_prompt(ui_input(ui), *key);
        double width = ui_key_cap_width(ui, prompt.text);
        UiRect cap = ui_centred(ui_cut_left(&area, width), width, 22);
        if (scheme_conflict(&screen->draft, action, *key) != ACTION_COUNT) {
            ui_fill(ui, ui_inset(cap, -2, -2), 6, UI_GOLD);
        }
        ui_key_cap(ui, vec(cap.x, cap.y + cap.h / 2), prompt.text);
        ui_cut_left(&area, KEY_GAP);
    }
}

// What else the focused cell's keys do.
static void draw_conflicts(const ControlsScreen *screen, UiRect area, Action action,
                           const Key *keys) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Key *key = keys; *key; key++) {
        Action other = scheme_conflict(&screen->draft, action, *key);
        if (other != ACTION_COUNT) {
            g_string_append_printf(text, "  %s is also %s.",
                                   input_key_prompt(ui_input(screen->ui), *key).text,
                                   actions[other].label);
        }
    }
    ui_label(screen->ui, area, (UiStyle){UI_BODY, UI_GOLD, UI_RIGHT}, text->str);
}

static void run_cell(ControlsScreen *screen, UiRect area, UiRect note, Action action,
                     InputDevice device) {
    Ui *ui = screen->ui;
    char id[48];
    g_snprintf(id, sizeof id, "%s on the %s", actions[action].name, device ? "pad" : "keyboard");
    UiTouch touch = ui_touch(ui, id, area);
    if (touch.activated) {
        screen->step = CAPTURING;
        screen->action = action;
        screen->device = device;
    } else if (touch.focused && ui_take_nav(ui, NAV_CLEAR)) {
        remove_last_key(screen, action, device);
    }
    SDL_Color fill = touch.hovered || touch.focused ? UI_RAISED : UI_WELL;
    ui_card(ui, area, 6, fill, touch.focused ? UI_ACCENT : fill);
    draw_keys(screen, ui_inset(area, 8, 0), action, screen->draft.keys[action][device]);
    if (touch.focused) {
        draw_conflicts(screen, note, action, screen->draft.keys[action][device]);
    }
}

// Row by row, which is the order in which the focus moves.
static void run_bindings(ControlsScreen *screen, UiRect area, UiRect note) {
    const char *const headings[INPUT_DEVICES] = {"Keyboard", "Pad"};
    for (int row = -1; row < ROWS; row++) {
        UiRect line = ui_inset(ui_cut_top(&area, row < 0 ? 28 : ROW_HEIGHT), 0, 2);
        for (int side = 0; side < 2 && row + side * ROWS < ACTION_COUNT; side++) {
            Action action = (Action)(MAX(row, 0) + side * ROWS);
            UiRect cells = ui_column(line, side, 2, 36);
            ui_label(screen->ui, ui_cut_left(&cells, LABEL_WIDTH),
                     (UiStyle){UI_BODY, UI_INK, UI_LEFT}, row < 0 ? "" : actions[action].label);
            for (InputDevice device = 0; device < INPUT_DEVICES; device++) {
                UiRect cell = ui_column(cells, (int)device, INPUT_DEVICES, 6);
                if (row < 0) {
                    ui_label(screen->ui, ui_inset(cell, 8, 0),
                             (UiStyle){UI_SMALL, UI_MUTED, UI_LEFT}, headings[device]);
                } else {
                    run_cell(screen, cell, note, action, device);
                }
            }
        }
    }
}

// The area that is left beside the label.
static UiRect labelled(Ui *ui, UiRect area, const char *label) {
    ui_label(ui, ui_cut_left(&area, LABEL_WIDTH), (UiStyle){UI_BODY, UI_INK, UI_LEFT}, label);
    return ui_inset(area, 0, 2);
}

static bool run_slider(Ui *ui, UiRect area, const char *label, UiRange range, double *value) {
    area = labelled(ui, area, label);
    UiRect figure = ui_cut_right(&area, 48);
    bool changed = ui_slider(ui, label, area, range, value);
    ui_label(ui, figure, (UiStyle){UI_BODY, UI_MUTED, UI_RIGHT}, text_from_fixed(*value, 2).text);
    return changed;
}

// The chooser only says which way to go: the schemes are listed afresh for each step.
static SchemeFile *run_chooser(ControlsScreen *screen, UiRect area, const SchemeFile *file) {
    const char *const labels[] = {file->name, file->name, file->name};
    int step = 1;
    if (!ui_chooser(screen->ui, "Scheme", labelled(screen->ui, area, "Scheme"), labels, 3, &step)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    SchemeFile *next = scheme_file_step(screen->folders, file, step - 1, &error);
    if (error) {
        ui_toast(screen->ui, "%s", error->message);
    }
    return next;
}

// Left and right change these, so each has a row to itself.
static void run_options(ControlsScreen *screen, UiRect area) {
    Ui *ui = screen->ui;
    Scheme *draft = &screen->draft;
    int toggle = draft->toggle_sprint;
    screen->changed |=
        ui_chooser(ui, "Sprint", labelled(ui, ui_cut_top(&area, ROW_HEIGHT), "Sprint"),
                   (const char *const[]){"Hold", "Toggle"}, 2, &toggle);
    draft->toggle_sprint = toggle;
    screen->changed |= run_slider(ui, ui_cut_top(&area, ROW_HEIGHT), "Stick dead zone",
                                  (UiRange){0, 0.6, 0.01, 1}, &draft->dead_zone);
    screen->changed |= run_slider(ui, area, "Stick curve", (UiRange){0, 4, 0.1, 1}, &draft->curve);
}

static void draw_help(Ui *ui, UiRect area, const char *error) {
    const char *help = "Changes are saved as you make them. A shipped scheme stays as it is, and "
                       "you get a copy of your own.\nA gold outline marks a key that does two "
                       "things. The keys that work these menus never change.";
    ui_fill(ui, area, 8, UI_WELL);
    ui_paragraph(ui, ui_inset(area, 18, 14),
                 (UiStyle){UI_BODY, error ? UI_DANGER : UI_MUTED, UI_LEFT}, error ? error : help);
}

// With `alone`, the key is taken from every other action.
static void bind(ControlsScreen *screen, bool alone) {
    screen->step = BROWSING;
    if (!scheme_bind(&screen->draft, screen->action, screen->key)) {
        ui_toast(screen->ui, "%s already has %d keys; remove one first",
                 actions[screen->action].label, SCHEME_MOST_KEYS);
        return;
    }
    for (Action other = 0; alone && other < ACTION_COUNT; other++) {
        if (other != screen->action) {
            scheme_unbind(&screen->draft, other, screen->key);
        }
    }
    screen->changed = true;
}

static void run_capture(ControlsScreen *screen) {
    Ui *ui = screen->ui;
    const Input *input = ui_input(ui);
    g_autofree char *title =
        g_strdup_printf("Press a %s for %s", screen->device == INPUT_PAD ? "pad button" : "key",
                        actions[screen->action].label);
    UiRect area = ui_dialog_begin(ui, title, 520, 40);
    bool cancel = ui_button(ui, ui_cut_right(&area, 100), "Cancel", UI_PLAIN);
    ui_cut_right(&area, 10);
    bool remove = ui_button(ui, ui_cut_right(&area, 170), "Remove the last", UI_PLAIN);
    UiPrompt prompt = {input_key_prompt(input, scheme_menu_key(input_device(input))), "Cancel"};
    ui_prompts(ui, area, UI_LEFT, &prompt, 1);
    ui_dialog_end(ui);

    Key key = input_mode(input) == INPUT_CAPTURE ? input_captured(input) : KEY_NONE;
    if (remove) {
        remove_last_key(screen, screen->action, screen->device);
    }
    if (cancel || remove ||
        (key && (scheme_is_reserved(key) || key_device(key) != screen->device))) {
        screen->step = BROWSING;
    } else if (key) {
        screen->key = key;
        screen->step = RESOLVING;
        if (scheme_conflict(&screen->draft, screen->action, key) == ACTION_COUNT) {
            bind(screen, false);
        }
    }
}

static void run_conflict(ControlsScreen *screen) {
    enum { MOVE, SHARE, CANCEL, ANSWERS };
    Action other = scheme_conflict(&screen->draft, screen->action, screen->key);
    g_autofree char *text = g_strdup_printf(
        "%s is already %s. Use it for %s instead, or for both?",
        input_key_prompt(ui_input(screen->ui), screen->key).text,
        other == ACTION_COUNT ? "in use" : actions[other].label, actions[screen->action].label);
    int answer = ui_question(screen->ui, "That one is taken", text,
                             (const char *const[]){"Instead", "Both", "Cancel"}, ANSWERS);
    if (answer == MOVE || answer == SHARE) {
        bind(screen, answer == MOVE);
    } else if (answer == CANCEL) {
        screen->step = BROWSING;
    }
}

static SchemeFile *save(ControlsScreen *screen, const SchemeFile *file) {
    screen->changed = false;
    g_autoptr(GError) error = NULL;
    SchemeFile *saved = scheme_file_save(screen->folders, file, &screen->draft, &error);
    if (!saved) {
        ui_toast(screen->ui, "%s", error->message);
    } else if (!file_is_same(saved->files->pdata[0], file->files->pdata[0])) {
        ui_toast(screen->ui, "Saved as your own scheme, %s", saved->name);
    }
    return saved;
}

ControlsOutcome controls_screen_run(ControlsScreen *screen, const SchemeFile *file,
                                    const char *error) {
    Ui *ui = screen->ui;
    const Input *input = ui_input(ui);
    screen->draft = screen->changed ? screen->draft : file->scheme;
    Step step = screen->step;
    ui_fill(ui, ui_screen(ui), 0, UI_SURFACE);
    UiRect page = ui_centred(ui_screen(ui), UI_WIDTH - 80, UI_HEIGHT - 40);
    UiRect heading = ui_cut_top(&page, 50), foot = ui_cut_bottom(&page, 36);
    ui_label(ui, heading, (UiStyle){UI_HEADING, UI_INK, UI_LEFT}, "Controls");

    UiRect top = ui_cut_top(&page, 4 * ROW_HEIGHT);
    UiRect options = ui_column(top, 0, 2, 36), done = ui_cut_right(&foot, 120);
    ControlsOutcome outcome = {run_chooser(screen, ui_cut_top(&options, ROW_HEIGHT), file), false};
    run_options(screen, options);
    draw_help(ui, ui_inset(ui_column(top, 1, 2, 36), 0, 2), error);
    ui_cut_top(&page, 12);
    run_bindings(screen, page, ui_inset(ui_cut_right(&foot, 600), 16, 0));
    const UiPrompt prompts[] = {{input_nav_prompt(input, NAV_ACCEPT), "Add a key"},
                                {input_nav_prompt(input, NAV_CLEAR), "Remove the last"},
                                {input_nav_prompt(input, NAV_BACK), "Back"}};
    ui_prompts(ui, foot, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    outcome.done = ui_button(ui, done, "Done", UI_PRIMARY) || ui_take_nav(ui, NAV_BACK);

    if (step == CAPTURING) {
        run_capture(screen);
    } else if (step == RESOLVING) {
        run_conflict(screen);
    }
    if (screen->changed && !outcome.scheme && (outcome.done || !ui_is_dragging(ui))) {
        outcome.scheme = save(screen, file);
    }
    return outcome;
}
