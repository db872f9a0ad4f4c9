#include "game/map_roles/map_roles_screen.h"

#include <math.h>

#include "base/text.h"
#include "game/map_roles/map_roles_list.h"
#include "game/map_roles/map_roles_panel.h"
#include "game/map_roles/map_roles_view.h"
#include "game/play_launch.h"
#include "level/import/map_ini.h"
#include "level/load.h"

enum { PANEL_WIDTH = 480, FOOTER_HEIGHT = 40 };

typedef enum Page { PAGE_LIST, PAGE_ROLE, PAGE_SCALE, PAGE_START } Page;

typedef struct MapRolesScreen {
    Screen screen;
    Session *session;
    LevelSummary summary;
    const Level *level; // the session's, when the summary was read
    MapRolesView view;
    Page page;
    int entry;        // the one that is lit up or being changed, or -1
    int member;       // on PAGE_ROLE: which of the entry's members, from 1; or 0 for all of them
    Vec start;        // on PAGE_START: where the hero's feet would be
    char *next_focus; // a widget that is first drawn on the next frame, or NULL
    double list_scroll, page_scroll;
} MapRolesScreen;

// The sizes that are offered for a tile, in the map's cells.
static const double scales[] = {0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8};

static Ui *ui_of(const MapRolesScreen *roles) {
    return roles->screen.app->ui;
}

// Takes the id.
static void focus_next(MapRolesScreen *roles, char *id) {
    g_free(roles->next_focus);
    roles->next_focus = id;
}

static void show_list(MapRolesScreen *roles) {
    if (roles->page == PAGE_ROLE) {
        focus_next(roles, map_roles_entry_id(roles->entry));
    } else if (roles->page != PAGE_LIST) {
        focus_next(roles, g_strdup(roles->page == PAGE_SCALE ? "Scale" : "Start"));
    }
    roles->page = PAGE_LIST;
    roles->entry = -1;
}

// Reads the map again, and has the session play it.
static bool reload(MapRolesScreen *roles, GError **error) {
    LevelSummary summary = level_summary_create();
    bool loaded = session_reload_level(roles->session, &summary, error);
    if (loaded) {
        map_roles_list_sort(&summary, &roles->summary);
    }
    LevelSummary unwanted = loaded ? roles->summary : summary;
    roles->summary = loaded ? summary : roles->summary;
    level_summary_clear(&unwanted);
    roles->level = sim_level(roles->session->sim);
    return loaded;
}

// Call it after trying to save a choice. It takes the error from that, if there is one.
static bool apply_choice(MapRolesScreen *roles, GError *error) {
    App *app = roles->screen.app;
    if (error || !reload(roles, &error)) {
        ui_toast(app->ui, "%s", error->message);
        app_log(app, "map choice failed: %s", error->message);
        g_error_free(error);
        return false;
    }
    session_restart(roles->session);
    app_log(app, "map choice saved");
    return true;
}

static void draw_heading(Ui *ui, UiRect *area, const char *title, const char *text) {
    const UiTextStyle style = {UI_SMALL, UI_MUTED, UI_LEFT};
    ui_label(ui, ui_cut_top(area, 34), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, title);
    ui_cut_top(area, ui_paragraph(ui, *area, style, text) + 10);
}

// A role

static const LevelSummaryEntry *chosen_part(const MapRolesScreen *roles) {
    const LevelSummaryEntry *entry = level_summary_entry(&roles->summary, (guint)roles->entry);
    return roles->page == PAGE_ROLE && roles->member > 0
               ? level_summary_member(entry, (guint)roles->member - 1)
               : map_roles_list_target(&roles->summary, (guint)roles->entry);
}

static void show_roles(MapRolesScreen *roles, int entry) {
    roles->page = PAGE_ROLE;
    roles->entry = entry;
    roles->member = 0;
    roles->page_scroll = 0;
    MapRole role = chosen_part(roles)->role;
    focus_next(roles, g_strdup(role_name(role == ROLE_NONE ? ROLE_DECOR : role)));
}

static void run_member_selector(MapRolesScreen *roles, UiRect area) {
    const LevelSummaryEntry *entry = level_summary_entry(&roles->summary, (guint)roles->entry);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(labels, g_strdup("All of them"));
    for (guint i = 0; i < entry->members->len; i++) {
        g_ptr_array_add(labels, g_strconcat("Only ", level_summary_member(entry, i)->key, NULL));
    }
    if (ui_selector(ui_of(roles), "Which", area, (const char *const *)labels->pdata,
                    (int)labels->len, &roles->member)) {
        map_roles_view_show_entry(&roles->view, chosen_part(roles));
    }
}

static void set_role(MapRolesScreen *roles, MapRole role) {
    GError *error = NULL;
    g_autofree char *key = g_strdup(chosen_part(roles)->key);
    map_ini_set_role(&roles->summary, chosen_part(roles), role, &error);
    if (apply_choice(roles, error) && !map_roles_list_has_role(roles->summary.entries, key, role)) {
        ui_toast(ui_of(roles),
                 "That is saved, but \"%s\" is not read as %s: its layer's role or its shape rules "
                 "that out",
                 key, role_name(role));
    }
    show_list(roles);
}

static void run_role_page(MapRolesScreen *roles, UiRect area) {
    Ui *ui = ui_of(roles);
    const LevelSummaryEntry *entry = level_summary_entry(&roles->summary, (guint)roles->entry);
    bool has_several = entry->members->len > 1;
    g_autofree char *title = g_strdup(entry->what);
    *title = g_ascii_toupper(*title);
    draw_heading(ui, &area, title,
                 has_several ? "Choose a role. To change only one of them, click it in the level."
                             : "Choose a role.");
    if (has_several) {
        run_member_selector(roles, ui_cut_top(&area, 32));
        ui_cut_top(&area, 8);
    }
    MapRole role = map_roles_grid(ui, roles->session->view, area, entry->role, &roles->page_scroll);
    if (role != ROLE_NONE) {
        set_role(roles, role);
    }
}

// The scale

static char *scale_id(double cells) {
    return g_strdup_printf("%s cell%s", text_from_number(cells).text, cells == 1 ? "" : "s");
}

static char *describe_pixels(double pixels) {
    return g_strdup_printf("%s px", text_from_number(pixels).text);
}

static void show_scales(MapRolesScreen *roles) {
    focus_next(roles, scale_id(roles->summary.tile_size / roles->summary.cell_size));
    roles->page = PAGE_SCALE;
}

static void run_scale_page(MapRolesScreen *roles, UiRect area) {
    Ui *ui = ui_of(roles);
    draw_heading(ui, &area, "Scale",
                 "How large the hero is in this map. A larger hero also jumps higher and further.");
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        double pixels = scales[i] * roles->summary.cell_size;
        bool is_current = pixels == roles->summary.tile_size;
        g_autofree char *id = scale_id(scales[i]), *value = describe_pixels(pixels);
        const char *detail = is_current ? "In use" : scales[i] == 1 ? "The map's own grid" : "";
        MapRolesRow row = {id, id, detail, value, is_current ? UI_ACCENT : UI_MUTED, false};
        if (map_roles_row(ui, &area, row).activated) {
            GError *error = NULL;
            map_ini_set_tile_size(&roles->summary, pixels, &error);
            apply_choice(roles, error);
            roles->view.camera.scale = 0;
        }
    }
}

// The start

static Box hero_box(const MapRolesScreen *roles, Vec feet) {
    return box_standing(feet, sim_state(roles->session->sim)->size);
}

static void set_start(MapRolesScreen *roles) {
    GError *error = NULL;
    if (level_is_solid_at(roles->level, vec_add(roles->start, vec(0, 0.6)))) {
        ui_toast(ui_of(roles), "That is inside solid ground");
        return;
    }
    map_ini_set_start(&roles->summary, roles->start, &error);
    apply_choice(roles, error);
    show_list(roles);
}

// The hero stands in the middle of the tile that holds the point.
static void move_start(MapRolesScreen *roles, Vec point) {
    roles->start = vec(floor(CLAMP(point.x, 0, roles->level->width - 1)) + 0.5,
                       floor(CLAMP(point.y, 0, roles->level->height - 1)));
}

static void run_start_page(MapRolesScreen *roles, UiRect area) {
    Ui *ui = ui_of(roles);
    draw_heading(ui, &area, "Start",
                 "Click in the level where the hero should start, or move the mark with the arrow "
                 "keys or the pad.");
    Vec move = vec(ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT),
                   ui_take_nav(ui, NAV_UP) - ui_take_nav(ui, NAV_DOWN));
    if (move.x != 0 || move.y != 0) {
        move_start(roles, vec_add(roles->start, move));
        map_roles_view_show_box(&roles->view, box_grow(hero_box(roles, roles->start), 1));
    }
    if (ui_take_nav(ui, NAV_ACCEPT)) {
        set_start(roles);
    }
}

// The list

static void run_scale_and_start_rows(MapRolesScreen *roles, UiRect *rows) {
    Ui *ui = ui_of(roles);
    const LevelSummary *summary = &roles->summary;
    g_autofree char *size = describe_pixels(summary->tile_size);
    g_autofree char *position = g_strjoin(", ", text_from_fixed(roles->level->start.x, 1).text,
                                          text_from_fixed(roles->level->start.y, 1).text, NULL);
    UiResponse scale = map_roles_row(ui, rows,
                                     (MapRolesRow){"Scale", "Scale", "How large the hero is", size,
                                                   UI_TEXT, summary->tile_size_guessed});
    UiResponse start = map_roles_row(ui, rows,
                                     (MapRolesRow){"Start", "Start", "Where the hero starts",
                                                   position, UI_TEXT, summary->start_guessed});
    if ((scale.focused || start.focused) && roles->entry >= 0) {
        roles->entry = -1;
        map_roles_view_show_box(&roles->view, hero_box(roles, roles->level->start));
    }
    roles->start = roles->level->start;
    roles->page = start.activated ? PAGE_START : roles->page;
    if (scale.activated) {
        show_scales(roles);
    }
}

static void run_list_page(MapRolesScreen *roles, UiRect area) {
    Ui *ui = ui_of(roles);
    g_autofree char *path = map_ini_find(roles->summary.map_path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *text =
        g_strdup_printf("Click a row, or a part of the level, to change what it is. Choices are "
                        "saved in %s, and the map is left as it is.",
                        name);
    draw_heading(ui, &area, "How this map was read", text);
    run_scale_and_start_rows(roles, &area);
    ui_cut_top(&area, 8);
    int count = (int)roles->summary.entries->len, chosen = -1;
    UiRect rows = ui_scroll_begin(ui, area, count * MAP_ROLES_ROW_HEIGHT, &roles->list_scroll);
    for (int i = 0; i < count; i++) {
        const LevelSummaryEntry *entry = level_summary_entry(&roles->summary, (guint)i);
        UiResponse response = map_roles_entry_row(ui, &rows, entry, i);
        if (response.focused && roles->entry != i) {
            roles->entry = i;
            map_roles_view_show_entry(&roles->view, entry);
        }
        chosen = response.activated ? i : chosen;
    }
    ui_scroll_end(ui);
    if (chosen >= 0) {
        show_roles(roles, chosen);
    }
}

// The level

static void handle_level_mouse(MapRolesScreen *roles) {
    UiResponse response = map_roles_view_handle_mouse(&roles->view);
    Vec point = map_roles_view_mouse(&roles->view);
    if (roles->page == PAGE_START && (response.pointed || response.activated)) {
        move_start(roles, point);
        if (response.activated) {
            set_start(roles);
        }
        return;
    }
    if (roles->page == PAGE_ROLE && response.activated) {
        const LevelSummaryEntry *own = level_summary_entry(&roles->summary, (guint)roles->entry);
        int member = own->members->len > 1 ? map_roles_list_find_at(own->members, point) : -1;
        if (member >= 0) {
            roles->member = roles->member == member + 1 ? 0 : member + 1;
            return;
        }
    }
    bool points = response.activated || (response.pointed && roles->page == PAGE_LIST);
    int entry = points ? map_roles_list_find_at(roles->summary.entries, point) : -1;
    if (entry >= 0 && response.activated) {
        show_roles(roles, entry);
    } else if (entry >= 0) {
        roles->entry = entry;
        focus_next(roles, map_roles_entry_id(entry));
    }
}

// A choice changes everything that has the same key, so all of that is lit.
static void light_up(const MapRolesScreen *roles) {
    if (roles->entry < 0 || roles->page == PAGE_SCALE || roles->page == PAGE_START) {
        Vec feet = roles->page == PAGE_START ? roles->start : roles->level->start;
        map_roles_view_light_box(&roles->view, hero_box(roles, feet));
        return;
    }
    const LevelSummaryEntry *part = chosen_part(roles);
    map_roles_view_light_entry(&roles->view, part);
    for (guint i = 0; i < roles->summary.entries->len; i++) {
        const LevelSummaryEntry *other = level_summary_entry(&roles->summary, i);
        if (other != part && part->members && g_str_equal(other->key, part->key)) {
            map_roles_view_light_entry(&roles->view, other);
        }
    }
}

static void run_footer(MapRolesScreen *roles, UiRect area) {
    Ui *ui = ui_of(roles);
    const Input *input = ui_input(ui);
    const char *back = roles->page == PAGE_LIST ? "Play" : "Back";
    bool leaves = ui_button(ui, ui_inset(ui_cut_right(&area, 100), 0, 4), back, UI_PRIMARY);
    const UiPrompt prompts[] = {
        {input_nav_prompt(input, NAV_ACCEPT), roles->page == PAGE_LIST ? "Change" : "Choose"},
        {input_nav_prompt(input, NAV_BACK), back}};
    ui_prompts(ui, area, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    leaves |= ui_take_back(ui);
    if (leaves && roles->page != PAGE_LIST) {
        show_list(roles);
    } else if (leaves) {
        app_pop_screen(&roles->screen);
    }
}

static bool frame(Screen *screen) {
    static void (*const pages[])(MapRolesScreen *, UiRect) = {[PAGE_LIST] = run_list_page,
                                                              [PAGE_ROLE] = run_role_page,
                                                              [PAGE_SCALE] = run_scale_page,
                                                              [PAGE_START] = run_start_page};
    MapRolesScreen *roles = (MapRolesScreen *)screen;
    Ui *ui = ui_of(roles);
    if (roles->level != sim_level(roles->session->sim)) {
        reload(roles, NULL);
        show_list(roles);
    }
    if (roles->next_focus) {
        ui_focus(ui, roles->next_focus);
        focus_next(roles, NULL);
    }
    Page page = roles->page;
    ui_set_theme(ui, &ui_workbench_theme);
    roles->view.area = ui_screen(ui);
    UiRect panel = ui_cut_right(&roles->view.area, PANEL_WIDTH);
    ui_set_toast_area(ui, roles->view.area);
    ui_fill(ui, panel, 0, UI_SURFACE);
    panel = ui_inset(panel, 16, 10);
    UiRect footer = ui_cut_bottom(&panel, FOOTER_HEIGHT);
    pages[page](roles, panel);
    run_footer(roles, footer);
    handle_level_mouse(roles);
    if (input_pressed(screen->app->input, ACTION_MAP_ROLES)) {
        app_pop_screen(screen);
    }
    bool moving = map_roles_view_draw(&roles->view);
    light_up(roles);
    return moving || page != roles->page || roles->next_focus;
}

static void close_screen(Screen *screen) {
    MapRolesScreen *roles = (MapRolesScreen *)screen;
    level_summary_clear(&roles->summary);
    g_free(roles->next_focus);
}

static const ScreenType map_roles_screen_type = {
    .name = "map roles",
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};

bool map_roles_screen_is_offered(const Session *session) {
    const Level *level = sim_level(session->sim);
    return level_is_map(level) &&
           !asset_path_is_shipped(session->app->folders, &level_asset_kind, level->path);
}

void map_roles_screen_open(Session *session) {
    App *app = session->app;
    const Level *level = sim_level(session->sim);
    if (!map_roles_screen_is_offered(session)) {
        ui_toast(app->ui, "Only a Tiled or LDtk map of your own has roles to choose");
        return;
    }
    g_autoptr(GError) error = NULL;
    LevelSummary summary = level_summary_create();
    g_autoptr(Level) read = level_load_with_summary(app->folders, level->path, &summary, &error);
    if (!read) {
        ui_toast(app->ui, "%s", error->message);
        level_summary_clear(&summary);
        return;
    }
    map_roles_list_sort(&summary, NULL);
    MapRolesScreen *roles = g_new(MapRolesScreen, 1);
    *roles = (MapRolesScreen){.session = session,
                              .summary = summary,
                              .level = level,
                              .view.session = session,
                              .entry = -1};
    app_push_screen(app, &roles->screen, &map_roles_screen_type);
    ui_clear_toast(app->ui);
}
