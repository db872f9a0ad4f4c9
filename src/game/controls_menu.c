#include "game/controls_menu.h"

#include "base/file.h"
#include "base/text.h"

enum { ROWS = (ACTION_COUNT + 1) / 2, ROW_HEIGHT = 36, LABEL_WIDTH = 136, KEY_GAP = 6 };

typedef enum Step { BROWSING, CAPTURING, RESOLVING } Step;

struct ControlsMenu {
    Ui *ui;
    const AssetFolders *folders;
    Scheme edited;
    bool changed; // the document differs from the file
    Step step;
    // What is being bound:
    Action action;
    InputDevice device;
    Key key;
};

ControlsMenu *controls_menu_create(Ui *ui, const AssetFolders *folders) {
    ControlsMenu *menu = g_new(ControlsMenu, 1);
    *menu = (ControlsMenu){.ui = ui, .folders = folders};
    return menu;
}

void controls_menu_destroy(ControlsMenu *menu) {
    g_free(menu);
}

InputMode controls_menu_input_mode(const ControlsMenu *menu) {
    return menu->step == CAPTURING ? INPUT_CAPTURE : INPUT_MENU;
}

static void remove_last_key(ControlsMenu *menu, Action action, InputDevice device) {
    const Key *key = menu->edited.keys[action][device];
    while (key[0] && key[1]) {
        key++;
    }
    if (*key && !scheme_is_reserved(*key)) {
        scheme_unbind(&menu->edited, action, *key);
        menu->changed = true;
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
static void draw_keys(const ControlsMenu *menu, UiRect area, Action action, const Key *keys) {
    Ui *ui = menu->ui;
    if (keys[0] && keys[1] && keys_width(ui, keys) > area.w) {
        ui_label(ui, ui_cut_left(&area, 18), (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, "…");
        while (keys[1] && keys_width(ui, keys) > area.w) {
            keys++;
        }
    }
    for (const Key *key = keys; *key; key++) {
        KeyLabel prompt = input_key_prompt(ui_input(ui), *key);
        double width = ui_key_cap_width(ui, prompt.text);
        UiRect cap = ui_centred(ui_cut_left(&area, width), width, 22);
        if (scheme_conflict(&menu->edited, action, *key) != ACTION_COUNT) {
            ui_fill(ui, ui_inset(cap, -2, -2), 6, UI_GOLD);
        }
        ui_key_cap(ui, vec(cap.x, cap.y + cap.h / 2), prompt.text);
        ui_cut_left(&area, KEY_GAP);
    }
}

// What else the focused cell's keys do.
static void draw_conflicts(const ControlsMenu *menu, UiRect area, Action action, const Key *keys) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Key *key = keys; *key; key++) {
        Action other = scheme_conflict(&menu->edited, action, *key);
        if (other != ACTION_COUNT) {
            g_string_append_printf(text, "  %s is also %s.",
                                   input_key_prompt(ui_input(menu->ui), *key).text,
                                   actions[other].label);
        }
    }
    ui_label(menu->ui, area, (UiTextStyle){UI_BODY, UI_GOLD, UI_RIGHT}, text->str);
}

static void run_cell(ControlsMenu *menu, UiRect area, UiRect note, Action action,
                     InputDevice device) {
    Ui *ui = menu->ui;
    char id[48];
    g_snprintf(id, sizeof id, "%s on the %s", actions[action].name, device ? "pad" : "keyboard");
    UiResponse response = ui_interact(ui, id, area);
    if (response.activated) {
        menu->step = CAPTURING;
        menu->action = action;
        menu->device = device;
    } else if (response.focused && ui_take_nav(ui, NAV_CLEAR)) {
        remove_last_key(menu, action, device);
    }
    SDL_Color fill = response.hovered || response.focused ? UI_RAISED : UI_SUNKEN;
    ui_bordered_box(ui, area, 6, fill, response.focused ? UI_ACCENT : fill);
    draw_keys(menu, ui_inset(area, 8, 0), action, menu->edited.keys[action][device]);
    if (response.focused) {
        draw_conflicts(menu, note, action, menu->edited.keys[action][device]);
    }
}

// Row by row, which is the order in which the focus moves.
static void run_bindings(ControlsMenu *menu, UiRect area, UiRect note) {
    const char *const headings[INPUT_DEVICE_COUNT] = {"Keyboard", "Pad"};
    for (int row = -1; row < ROWS; row++) {
        UiRect line = ui_inset(ui_cut_top(&area, row < 0 ? 28 : ROW_HEIGHT), 0, 2);
        for (int side = 0; side < 2 && row + side * ROWS < ACTION_COUNT; side++) {
            Action action = (Action)(MAX(row, 0) + side * ROWS);
            UiRect cells = ui_column(line, side, 2, 36);
            ui_label(menu->ui, ui_cut_left(&cells, LABEL_WIDTH),
                     (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT},
                     row < 0 ? "" : actions[action].label);
            for (InputDevice device = 0; device < INPUT_DEVICE_COUNT; device++) {
                UiRect cell = ui_column(cells, (int)device, INPUT_DEVICE_COUNT, 6);
                if (row < 0) {
                    ui_label(menu->ui, ui_inset(cell, 8, 0),
                             (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, headings[device]);
                } else {
                    run_cell(menu, cell, note, action, device);
                }
            }
        }
    }
}

// The area that is left beside the label.
static UiRect labelled(Ui *ui, UiRect area, const char *label) {
    ui_label(ui, ui_cut_left(&area, LABEL_WIDTH), (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT}, label);
    return ui_inset(area, 0, 2);
}

static bool run_slider(Ui *ui, UiRect area, const char *label, UiRange range, double *value) {
    area = labelled(ui, area, label);
    UiRect figure = ui_cut_right(&area, 48);
    bool changed = ui_slider(ui, label, area, range, value);
    ui_label(ui, figure, (UiTextStyle){UI_BODY, UI_MUTED, UI_RIGHT},
             text_from_fixed(*value, 2).text);
    return changed;
}

// The chooser only says which way to go: the schemes are listed afresh for each step.
static SchemeFile *run_chooser(ControlsMenu *menu, UiRect area, const SchemeFile *file) {
    const char *const labels[] = {file->name, file->name, file->name};
    int step = 1;
    if (!ui_selector(menu->ui, "Scheme", labelled(menu->ui, area, "Scheme"), labels, 3, &step)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    SchemeFile *next = scheme_file_cycle(menu->folders, file, step - 1, &error);
    if (error) {
        ui_toast(menu->ui, "%s", error->message);
    }
    return next;
}

// Left and right change these, so each has a row to itself.
static void run_options(ControlsMenu *menu, UiRect area) {
    Ui *ui = menu->ui;
    Scheme *edited = &menu->edited;
    int toggle = edited->toggle_sprint;
    menu->changed |=
        ui_selector(ui, "Sprint", labelled(ui, ui_cut_top(&area, ROW_HEIGHT), "Sprint"),
                    (const char *const[]){"Hold", "Toggle"}, 2, &toggle);
    edited->toggle_sprint = toggle;
    menu->changed |= run_slider(ui, ui_cut_top(&area, ROW_HEIGHT), "Stick dead zone",
                                (UiRange){0, 0.6, 0.01, 1}, &edited->dead_zone);
    menu->changed |= run_slider(ui, area, "Stick curve", (UiRange){0, 4, 0.1, 1}, &edited->curve);
}

static void draw_help(Ui *ui, UiRect area, const char *error) {
    const char *help = "Changes are saved as you make them. A shipped scheme stays as it is, and "
                       "you get a copy of your own.\nA gold outline marks a key that does two "
                       "things. The keys that work these menus never change.";
    ui_fill(ui, area, 8, UI_SUNKEN);
    ui_paragraph(ui, ui_inset(area, 18, 14),
                 (UiTextStyle){UI_BODY, error ? UI_DANGER : UI_MUTED, UI_LEFT},
                 error ? error : help);
}

// With `alone`, the key is taken from every other action.
static void bind(ControlsMenu *menu, bool alone) {
    menu->step = BROWSING;
    if (!scheme_bind(&menu->edited, menu->action, menu->key)) {
        ui_toast(menu->ui, "%s already has %d keys; remove one first", actions[menu->action].label,
                 SCHEME_MAX_KEYS);
        return;
    }
    for (Action other = 0; alone && other < ACTION_COUNT; other++) {
        if (other != menu->action) {
            scheme_unbind(&menu->edited, other, menu->key);
        }
    }
    menu->changed = true;
}

static void run_capture(ControlsMenu *menu) {
    Ui *ui = menu->ui;
    const Input *input = ui_input(ui);
    g_autofree char *title =
        g_strdup_printf("Press a %s for %s", menu->device == INPUT_PAD ? "pad button" : "key",
                        actions[menu->action].label);
    UiRect area = ui_dialog_begin(ui, title, 520, 40);
    bool cancel = ui_button(ui, ui_cut_right(&area, 100), "Cancel", UI_PLAIN);
    ui_cut_right(&area, 10);
    bool remove = ui_button(ui, ui_cut_right(&area, 170), "Remove the last", UI_PLAIN);
    UiPrompt prompt = {input_key_prompt(input, scheme_menu_key(input_device(input))), "Cancel"};
    ui_prompts(ui, area, UI_LEFT, &prompt, 1);
    ui_dialog_end(ui);

    Key key = input_mode(input) == INPUT_CAPTURE ? input_captured(input) : KEY_NONE;
    if (remove) {
        remove_last_key(menu, menu->action, menu->device);
    }
    if (cancel || remove || (key && (scheme_is_reserved(key) || key_device(key) != menu->device))) {
        menu->step = BROWSING;
    } else if (key) {
        menu->key = key;
        menu->step = RESOLVING;
        if (scheme_conflict(&menu->edited, menu->action, key) == ACTION_COUNT) {
            bind(menu, false);
        }
    }
}

static void run_conflict(ControlsMenu *menu) {
    enum { MOVE, SHARE, CANCEL, ANSWERS };
    Action other = scheme_conflict(&menu->edited, menu->action, menu->key);
    g_autofree char *text = g_strdup_printf("%s is already %s. Use it for %s instead, or for both?",
                                            input_key_prompt(ui_input(menu->ui), menu->key).text,
                                            other == ACTION_COUNT ? "in use" : actions[other].label,
                                            actions[menu->action].label);
    int answer = ui_message_box(menu->ui, "That one is taken", text,
                                (const char *const[]){"Instead", "Both", "Cancel"}, ANSWERS);
    if (answer == MOVE || answer == SHARE) {
        bind(menu, answer == MOVE);
    } else if (answer == CANCEL) {
        menu->step = BROWSING;
    }
}

static SchemeFile *save(ControlsMenu *menu, const SchemeFile *file) {
    menu->changed = false;
    g_autoptr(GError) error = NULL;
    SchemeFile *saved = scheme_file_save(menu->folders, file, &menu->edited, &error);
    if (!saved) {
        ui_toast(menu->ui, "%s", error->message);
    } else if (!file_is_same(saved->files->pdata[0], file->files->pdata[0])) {
        ui_toast(menu->ui, "Saved as your own scheme, %s", saved->name);
    }
    return saved;
}

ControlsMenuResult controls_menu_run(ControlsMenu *menu, const SchemeFile *file,
                                     const char *error) {
    Ui *ui = menu->ui;
    const Input *input = ui_input(ui);
    menu->edited = menu->changed ? menu->edited : file->scheme;
    Step step = menu->step;
    ui_fill(ui, ui_screen(ui), 0, UI_SURFACE);
    UiRect page = ui_centred(ui_screen(ui), UI_WIDTH - 80, UI_HEIGHT - 40);
    UiRect heading = ui_cut_top(&page, 50), foot = ui_cut_bottom(&page, 36);
    ui_label(ui, heading, (UiTextStyle){UI_HEADING, UI_TEXT, UI_LEFT}, "Controls");

    UiRect top = ui_cut_top(&page, 4 * ROW_HEIGHT);
    UiRect options = ui_column(top, 0, 2, 36), done = ui_cut_right(&foot, 120);
    ControlsMenuResult outcome = {run_chooser(menu, ui_cut_top(&options, ROW_HEIGHT), file), false};
    run_options(menu, options);
    draw_help(ui, ui_inset(ui_column(top, 1, 2, 36), 0, 2), error);
    ui_cut_top(&page, 12);
    run_bindings(menu, page, ui_inset(ui_cut_right(&foot, 600), 16, 0));
    const UiPrompt prompts[] = {{input_nav_prompt(input, NAV_ACCEPT), "Add a key"},
                                {input_nav_prompt(input, NAV_CLEAR), "Remove the last"},
                                {input_nav_prompt(input, NAV_BACK), "Back"}};
    ui_prompts(ui, foot, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    outcome.done = ui_button(ui, done, "Done", UI_PRIMARY) || ui_take_nav(ui, NAV_BACK);

    if (step == CAPTURING) {
        run_capture(menu);
    } else if (step == RESOLVING) {
        run_conflict(menu);
    }
    if (menu->changed && !outcome.scheme && (outcome.done || !ui_is_dragging(ui))) {
        outcome.scheme = save(menu, file);
    }
    return outcome;
}
