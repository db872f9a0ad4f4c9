// The screen for choosing a control scheme and rebinding it. Each change is saved at once.
#include "app/app.h"
#include "base/file.h"
#include "base/text.h"
#include "ui/pixel.h"

enum { ROWS = (ACTION_COUNT + 1) / 2, ROW_HEIGHT = 26, OPTION_HEIGHT = 38 };
enum { LABEL_WIDTH = 136, KEY_GAP = 6, COLUMN_GAP = 28 };

typedef enum ControlsState { BROWSING, CAPTURING, RESOLVING_CONFLICT } ControlsState;

typedef struct ControlsScreen {
    Screen screen;
    Ui *ui;
    Scheme edited;
    bool changed; // `edited` differs from the file
    ControlsState state;
    // The binding that is being added:
    Action action;
    InputDevice device;
    Key key;
} ControlsScreen;

static void remove_last_key(ControlsScreen *controls, Action action, InputDevice device) {
    const Key *key = controls->edited.keys[action][device];
    while (key[0] && key[1]) {
        key++;
    }
    if (*key && !scheme_is_reserved(*key)) {
        scheme_unbind(&controls->edited, action, *key);
        controls->changed = true;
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
static void draw_keys(const ControlsScreen *controls, UiRect area, Action action, const Key *keys) {
    Ui *ui = controls->ui;
    if (keys[0] && keys[1] && keys_width(ui, keys) > area.w) {
        ui_label(ui, ui_cut_left(&area, 18), (UiTextStyle){UI_SMALL, PIXEL_MUTED, UI_LEFT}, "…");
        while (keys[1] && keys_width(ui, keys) > area.w) {
            keys++;
        }
    }
    for (const Key *key = keys; *key; key++) {
        KeyLabel prompt = input_key_prompt(ui_input(ui), *key);
        double width = ui_key_cap_width(ui, prompt.text);
        UiRect cap = ui_centred(ui_cut_left(&area, width), width, 22);
        if (scheme_conflict(&controls->edited, action, *key) != ACTION_COUNT) {
            pixel_box(ui, (UiRect){cap.x - 3, cap.y - 3, cap.w + 6, cap.h + 7}, UI_DANGER,
                      UI_DANGER);
        }
        ui_key_cap(ui, vec(cap.x, cap.y + cap.h / 2), prompt.text);
        ui_cut_left(&area, KEY_GAP);
    }
}

// Names the other actions that the focused cell's keys are bound to.
static void draw_conflicts(const ControlsScreen *controls, UiRect area, Action action,
                           const Key *keys) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Key *key = keys; *key; key++) {
        Action other = scheme_conflict(&controls->edited, action, *key);
        if (other != ACTION_COUNT) {
            g_string_append_printf(text, "  %s is also %s.",
                                   input_key_prompt(ui_input(controls->ui), *key).text,
                                   actions[other].label);
        }
    }
    ui_label(controls->ui, area, (UiTextStyle){UI_BODY, UI_DANGER, UI_RIGHT}, text->str);
}

static void run_cell(ControlsScreen *controls, UiRect area, UiRect note, Action action,
                     InputDevice device) {
    Ui *ui = controls->ui;
    char id[48];
    g_snprintf(id, sizeof id, "%s on the %s", actions[action].name, device ? "pad" : "keyboard");
    UiResponse response = ui_interact(ui, id, area);
    if (response.activated) {
        controls->state = CAPTURING;
        controls->action = action;
        controls->device = device;
    } else if (response.focused && ui_take_nav(ui, NAV_CLEAR)) {
        remove_last_key(controls, action, device);
    }
    SDL_Color fill = response.focused   ? PIXEL_ACCENT
                     : response.hovered ? PIXEL_RAISED
                                        : PIXEL_OUTLINE;
    pixel_box(ui, area, fill, response.focused ? PIXEL_GOLD : fill);
    draw_keys(controls, (UiRect){area.x + 8, area.y - 1, area.w - 16, area.h}, action,
              controls->edited.keys[action][device]);
    if (response.focused) {
        draw_conflicts(controls, note, action, controls->edited.keys[action][device]);
    }
}

// Draws row by row, because the focus moves in drawing order.
static void run_bindings(ControlsScreen *controls, UiRect area, UiRect note) {
    const char *const headings[INPUT_DEVICE_COUNT] = {"Keyboard", "Pad"};
    for (int row = -1; row < ROWS; row++) {
        UiRect line = ui_inset(ui_cut_top(&area, ROW_HEIGHT), 0, 1);
        for (int side = 0; side < 2 && row + side * ROWS < ACTION_COUNT; side++) {
            Action action = (Action)(MAX(row, 0) + side * ROWS);
            UiRect cells = ui_column(line, side, 2, COLUMN_GAP);
            UiRect label = ui_cut_left(&cells, LABEL_WIDTH);
            if (row < 0) {
                pixel_text(controls->ui, label, (PixelTextStyle){2, PIXEL_GOLD, UI_LEFT},
                           side ? "Tools" : "Play");
            } else {
                ui_label(controls->ui, label, (UiTextStyle){UI_BODY, PIXEL_TEXT, UI_LEFT},
                         actions[action].label);
            }
            for (InputDevice device = 0; device < INPUT_DEVICE_COUNT; device++) {
                UiRect cell = ui_column(cells, (int)device, INPUT_DEVICE_COUNT, 6);
                if (row < 0) {
                    pixel_text(controls->ui, ui_inset(cell, 6, 0),
                               (PixelTextStyle){2, PIXEL_TEAL, UI_LEFT}, headings[device]);
                } else {
                    run_cell(controls, cell, note, action, device);
                }
            }
        }
    }
}

// Draws a label at the left of the area, and returns the rest.
static UiRect draw_label(Ui *ui, UiRect area, const char *label) {
    ui_label(ui, ui_cut_left(&area, LABEL_WIDTH), (UiTextStyle){UI_BODY, PIXEL_TEXT, UI_LEFT},
             label);
    return ui_inset(area, 0, 1);
}

static bool run_slider(Ui *ui, UiRect area, const char *label, UiRange range, double *value) {
    area = draw_label(ui, area, label);
    UiRect number = ui_cut_right(&area, 76);
    bool changed = ui_slider(ui, label, area, range, value);
    pixel_text(ui, number, (PixelTextStyle){2, PIXEL_GOLD, UI_RIGHT},
               text_from_fixed(*value, 2).text);
    return changed;
}

// Returns the newly selected scheme, or NULL. The selector only gives a direction, because the
// folders are read again for each step.
static SchemeFile *run_scheme_selector(ControlsScreen *controls, UiRect area,
                                       const SchemeFile *file) {
    const char *const labels[] = {file->name, file->name, file->name};
    int step = 1;
    if (!ui_selector(controls->ui, "Scheme", draw_label(controls->ui, area, "Scheme"), labels, 3,
                     &step)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    SchemeFile *next = scheme_file_cycle(controls->screen.app->folders, file, step - 1, &error);
    if (error) {
        ui_toast(controls->ui, "%s", error->message);
    }
    return next;
}

// Left and right change these, so each has a row to itself.
static void run_options(ControlsScreen *controls, UiRect area) {
    Ui *ui = controls->ui;
    Scheme *edited = &controls->edited;
    int toggle = edited->toggle_sprint;
    controls->changed |=
        ui_selector(ui, "Sprint", draw_label(ui, ui_cut_top(&area, OPTION_HEIGHT), "Sprint"),
                    (const char *const[]){"Hold", "Toggle"}, 2, &toggle);
    edited->toggle_sprint = toggle;
    controls->changed |= run_slider(ui, ui_cut_top(&area, OPTION_HEIGHT), "Stick dead zone",
                                    (UiRange){0, 0.6, 0.01, 1}, &edited->dead_zone);
    controls->changed |=
        run_slider(ui, area, "Stick curve", (UiRange){0, 4, 0.1, 1}, &edited->curve);
}

static void draw_help(Ui *ui, UiRect area, const char *error) {
    const char *help =
        "Changes are saved as you make them. If you change a built-in scheme, it is saved "
        "as your own copy.\nA red outline marks a key that is bound to two actions. "
        "The keys for the menus cannot be changed.";
    pixel_panel(ui, area, PIXEL_OUTLINE, PIXEL_BORDER);
    ui_paragraph(ui, ui_inset(area, 22, 18),
                 (UiTextStyle){UI_BODY, error ? UI_DANGER : PIXEL_MUTED, UI_LEFT},
                 error ? error : help);
}

// With `exclusive`, the key is also removed from every other action.
static void bind(ControlsScreen *controls, bool exclusive) {
    controls->state = BROWSING;
    if (!scheme_bind(&controls->edited, controls->action, controls->key)) {
        ui_toast(controls->ui, "%s already has %d keys; remove one first",
                 actions[controls->action].label, SCHEME_MAX_KEYS);
        return;
    }
    for (Action other = 0; exclusive && other < ACTION_COUNT; other++) {
        if (other != controls->action) {
            scheme_unbind(&controls->edited, other, controls->key);
        }
    }
    controls->changed = true;
}

static void run_capture(ControlsScreen *controls) {
    Ui *ui = controls->ui;
    const Input *input = ui_input(ui);
    g_autofree char *title =
        g_strdup_printf("Press a %s for %s", controls->device == INPUT_PAD ? "pad button" : "key",
                        actions[controls->action].label);
    UiRect area = ui_dialog_begin(ui, title, 640, 44);
    bool cancel = ui_button(ui, ui_cut_right(&area, 130), "Cancel", UI_PLAIN);
    ui_cut_right(&area, 10);
    bool remove = ui_button(ui, ui_cut_right(&area, 250), "Remove the last", UI_PLAIN);
    UiPrompt prompt = {input_key_prompt(input, scheme_menu_key(input_device(input))), "Cancel"};
    ui_prompts(ui, area, UI_LEFT, &prompt, 1);
    ui_dialog_end(ui);

    Key key = input_mode(input) == INPUT_CAPTURE ? input_captured(input) : KEY_NONE;
    if (remove) {
        remove_last_key(controls, controls->action, controls->device);
    }
    if (cancel || remove ||
        (key && (scheme_is_reserved(key) || key_device(key) != controls->device))) {
        controls->state = BROWSING;
    } else if (key) {
        controls->key = key;
        controls->state = RESOLVING_CONFLICT;
        if (scheme_conflict(&controls->edited, controls->action, key) == ACTION_COUNT) {
            bind(controls, false);
        }
    }
}

static void run_conflict(ControlsScreen *controls) {
    enum { MOVE, SHARE, CANCEL, ANSWERS };
    Action other = scheme_conflict(&controls->edited, controls->action, controls->key);
    g_autofree char *text = g_strdup_printf(
        "%s is already %s. Use it for %s instead, or for both?",
        input_key_prompt(ui_input(controls->ui), controls->key).text,
        other == ACTION_COUNT ? "in use" : actions[other].label, actions[controls->action].label);
    int answer = ui_message_box(controls->ui, "Already in use", text,
                                (const char *const[]){"Instead", "Both", "Cancel"}, ANSWERS);
    if (answer == MOVE || answer == SHARE) {
        bind(controls, answer == MOVE);
    } else if (answer == CANCEL) {
        controls->state = BROWSING;
    }
}

static SchemeFile *save(ControlsScreen *controls, const SchemeFile *file) {
    controls->changed = false;
    g_autoptr(GError) error = NULL;
    SchemeFile *saved =
        scheme_file_save(controls->screen.app->folders, file, &controls->edited, &error);
    if (!saved) {
        ui_toast(controls->ui, "%s", error->message);
    } else if (!file_is_same(saved->files->pdata[0], file->files->pdata[0])) {
        ui_toast(controls->ui, "Saved as your own scheme, %s", saved->name);
    }
    return saved;
}

static bool frame(Screen *screen) {
    ControlsScreen *controls = (ControlsScreen *)screen;
    App *app = screen->app;
    Ui *ui = app->ui;
    const SchemeFile *file = app->scheme;
    controls->edited = controls->changed ? controls->edited : file->scheme;
    ControlsState state = controls->state;
    app_draw_backdrop(screen);
    UiRect page = ui_window(ui, "Controls", 1180, 4 * OPTION_HEIGHT + (ROWS + 1) * ROW_HEIGHT + 54);
    UiRect top = ui_cut_top(&page, 4 * OPTION_HEIGHT), bottom = ui_cut_bottom(&page, 42);
    ui_cut_top(&page, 12);
    UiRect options = ui_column(top, 0, 2, COLUMN_GAP), button = ui_cut_right(&bottom, 140);
    SchemeFile *next = run_scheme_selector(controls, ui_cut_top(&options, OPTION_HEIGHT), file);
    run_options(controls, options);
    draw_help(ui, ui_column(top, 1, 2, COLUMN_GAP), app_error(app));
    run_bindings(controls, page, ui_inset(ui_cut_right(&bottom, 520), 16, 0));
    const UiPrompt prompts[] = {{input_nav_prompt(app->input, NAV_ACCEPT), "Add a key"},
                                {input_nav_prompt(app->input, NAV_CLEAR), "Remove the last"},
                                {input_nav_prompt(app->input, NAV_BACK), "Back"}};
    ui_prompts(ui, bottom, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    bool done = ui_button(ui, button, "Done", UI_PRIMARY) || ui_take_nav(ui, NAV_BACK);

    if (state == CAPTURING) {
        run_capture(controls);
    } else if (state == RESOLVING_CONFLICT) {
        run_conflict(controls);
    }
    if (controls->changed && !next && (done || !ui_is_dragging(ui))) {
        next = save(controls, file);
    }
    if (next) {
        app_use_scheme(app, next);
        ui_play_sound(ui, UI_SOUND_CHOOSE);
    }
    if (done) {
        ui_play_sound(ui, UI_SOUND_BACK);
        app_pop_screen(screen);
    }
    return false;
}

static InputMode mode(const Screen *screen) {
    return ((const ControlsScreen *)screen)->state == CAPTURING ? INPUT_CAPTURE : INPUT_MENU;
}

static bool open_screen(Screen *screen, G_GNUC_UNUSED ScreenArgs args) {
    ((ControlsScreen *)screen)->ui = screen->app->ui;
    return true;
}

const ScreenType controls_screen_type = {
    .name = "controls",
    .size = sizeof(ControlsScreen),
    .open = open_screen,
    .frame = frame,
    .input_mode = mode,
};
