#include "game/menus/level_card.h"

#include <math.h>
#include <string.h>

#include "game/menus/award_panels.h"

enum { MARGIN = 9, THUMBNAIL_HEIGHT = 188, MAX_CANDIDATES = 400 };

// A region with `point` at the fraction `x_fraction` of its width, moved to stay inside the level.
static Box region_around(const Level *level, Vec point, double x_fraction, Vec size) {
    Vec corner = {fmax(fmin(point.x - size.x * x_fraction, level->width - size.x), 0),
                  fmax(fmin(point.y - size.y * 0.3, level->height - size.y), 0)};
    return (Box){corner, vec_add(corner, size)};
}

// What moves makes the best picture.
static double kind_weight(const EntityKind *kind) {
    return kind->build || kind->moves ? 2 : 1.2;
}

// A region scores higher if it shows many kinds of entity and is about a quarter solid.
static double thumbnail_score(const Level *level, Box region) {
    int counts[ENTITY_TYPE_COUNT] = {0}, solid = 0, cells = 0;
    for (int y = (int)region.min.y; y < region.max.y; y++) {
        for (int x = (int)region.min.x; x < region.max.x; x++, cells++) {
            solid += level_cell(level, x, y) == CELL_SOLID;
        }
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box_grow(region, -0.5), found);
    for (guint i = 0; i < found->len; i++) {
        counts[level_entity(level, g_array_index(found, guint, i))->type]++;
    }
    if (counts[ENTITY_SECRET] > 0 || counts[ENTITY_COVER] > 0) {
        return -INFINITY; // the picture would give the secret away
    }
    double score = -10 * fabs((double)solid / MAX(cells, 1) - 0.27);
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        score += kind_weight(entity_kinds[type]) * sqrt(MIN(counts[type], 5));
    }
    return score;
}

// Tries only regions around the start and the harmless entities, which are near the player's path.
static Box best_thumbnail_region(const Level *level, Vec size) {
    Box best = region_around(level, level->start, 0.2, size);
    double best_score = thumbnail_score(level, best);
    for (guint i = 0, tries = 0; i < level->entities->len && tries < MAX_CANDIDATES; i++) {
        const Entity *entity = level_entity(level, i);
        bool harmless = entity_collider(entity, 0).type != COLLIDER_HAZARD;
        for (int side = 0; harmless && side < 3; side++, tries++) {
            Box region = region_around(level, entity->box.min, 0.15 + 0.3 * side, size);
            double score = thumbnail_score(level, region);
            best = score > best_score ? region : best;
            best_score = fmax(best_score, score);
        }
    }
    return best;
}

SDL_Texture *level_card_render_thumbnail(const App *app, View *view, const Level *level) {
    SDL_Renderer *renderer = app->window.renderer;
    SDL_Rect to =
        ui_to_pixels(app->ui, (UiRect){0, 0, LEVEL_CARD_WIDTH - 2 * MARGIN, THUMBNAIL_HEIGHT});
    SDL_Texture *thumbnail =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, to.w, to.h);
    if (thumbnail && SDL_SetRenderTarget(renderer, thumbnail) == 0) {
        double scale = VIEW_TILE_PIXELS * fmax(round(ui_scale(app->ui)), 1);
        view_set_level(view, level, NULL);
        view_draw_region(view, best_thumbnail_region(level, vec(to.w / scale, to.h / scale)), to);
        SDL_SetRenderTarget(renderer, NULL);
    }
    return thumbnail;
}

static void draw_notice(const App *app, UiRect area, const char *mark, SDL_Color colour,
                        const char *text) {
    area = ui_inset(area, 10, 10);
    pixel_text(app->ui, ui_cut_top(&area, 70), (PixelTextStyle){6, colour, UI_CENTRE}, mark);
    ui_clip(app->ui, &area);
    ui_paragraph(app->ui, area, (UiTextStyle){UI_SMALL, PIXEL_MUTED, UI_CENTRE}, text);
    ui_clip(app->ui, NULL);
}

static void draw_progress(Ui *ui, UiRect row, const LevelListEntry *entry) {
    const Progress *progress = &entry->progress;
    if (entry->info.medal_times[MEDAL_GOLD] > 0) {
        pixel_award(ui, award_for_medal(entry->medal), ui_centre(ui_cut_left(&row, 38)), 2);
    }
    if (entry->has_secret) {
        pixel_award(ui, progress->secret ? PIXEL_SHARD : PIXEL_NO_SHARD,
                    ui_centre(ui_cut_left(&row, 38)), 2);
    }
    if (entry->coins > 0) {
        bool all = progress->coins >= entry->coins;
        pixel_icon(ui, PIXEL_COIN, ui_centre(ui_cut_right(&row, 28)), 2);
        pixel_text_unenlarged(ui, row, (PixelTextStyle){2, all ? PIXEL_GOLD : PIXEL_TEXT, UI_RIGHT},
                              ui_format_ratio(progress->coins, entry->coins).text);
    }
}

static void draw_badges(const App *app, UiRect frame, const LevelListEntry *entry,
                        SDL_Color border) {
    if (entry->number > 0) {
        UiRect tag = {frame.x - 12, frame.y - 18, 68, 38};
        g_autofree char *text = g_strdup_printf("%u-%d", entry->world + 1, entry->number);
        pixel_panel(app->ui, tag, PIXEL_SURFACE, border);
        pixel_text_unenlarged(app->ui, tag, (PixelTextStyle){2, PIXEL_TEXT, UI_CENTRE}, text);
    }
    if (entry->progress.clears > 0) {
        pixel_icon(app->ui, entry->progress.coins >= entry->coins ? PIXEL_STAR : PIXEL_FLAG,
                   vec(frame.x + frame.w - 22, frame.y + 22), 3);
    }
}

// With larger text, every card has room for two lines, so that a long title grows as a short one
// does. The title is broken at the space that leaves its longer line shortest.
static void draw_title(const App *app, UiRect area, SDL_Color colour, const char *title) {
    Ui *ui = app->ui;
    bool is_large = options_number(&app->options, OPTION_LARGE_TEXT);
    PixelTextStyle style = {is_large ? 3 : 2, colour, UI_CENTRE};
    const char *best = NULL;
    double width = pixel_text_width(ui, style.zoom, title);
    bool wraps = is_large && width > area.w;
    for (const char *space = strchr(title, ' '); wraps && space; space = strchr(space + 1, ' ')) {
        g_autofree char *first = g_strndup(title, (gsize)(space - title));
        double longer = fmax(pixel_text_width(ui, style.zoom, first),
                             pixel_text_width(ui, style.zoom, space + 1));
        best = longer < width ? space : best;
        width = fmin(width, longer);
    }
    if (best) {
        g_autofree char *first = g_strndup(title, (gsize)(best - title));
        pixel_text_unenlarged(ui, ui_cut_top(&area, area.h / 2), style, first);
    }
    pixel_text_unenlarged(ui, area, style, best ? best + 1 : title);
}

void level_card_draw(const App *app, UiRect area, const LevelListEntry *entry,
                     SDL_Texture *thumbnail, bool highlighted) {
    SDL_Color border = highlighted ? PIXEL_GOLD : PIXEL_BORDER;
    if (highlighted) {
        pixel_panel(app->ui, ui_inset(area, -6, -6), PIXEL_GOLD, PIXEL_ACCENT);
    }
    pixel_panel(app->ui, area, PIXEL_SURFACE, border);
    area = ui_inset(area, MARGIN, MARGIN);
    int extra_line = options_number(&app->options, OPTION_LARGE_TEXT) ? 26 : 0;
    UiRect frame = ui_cut_top(&area, THUMBNAIL_HEIGHT - extra_line);
    ui_fill(app->ui, frame, 0, PIXEL_OUTLINE);
    const char *title = entry->path ? entry->title : "New level";
    area = ui_inset(area, 0, 4);
    draw_title(app, ui_cut_top(&area, 38 + extra_line), highlighted ? PIXEL_GOLD : PIXEL_TEXT,
               title ? title : "");
    area = ui_inset(area, 2, 0);
    if (!entry->path) {
        draw_notice(app, frame, "+", PIXEL_GOLD,
                    "Paint a level of your own, or drop a text, Tiled or LDtk file here.");
    } else if (entry->error_message) {
        // Leave out the folder, so that the rest of the message fits.
        g_autofree char *folder = g_path_get_dirname(entry->path);
        size_t skip = g_str_has_prefix(entry->error_message, folder) ? strlen(folder) + 1 : 0;
        draw_notice(app, frame, "!", UI_DANGER, entry->error_message + skip);
        pixel_text(app->ui, area, (PixelTextStyle){2, UI_DANGER, UI_CENTRE}, "Cannot open");
    } else if (thumbnail) {
        SDL_Rect to = ui_to_pixels(app->ui, frame);
        SDL_Rect from = {0};
        SDL_QueryTexture(thumbnail, NULL, NULL, &from.w, &from.h);
        from.y = MAX(from.h - to.h, 0); // a taller title takes its room from the sky
        to.w = from.w;
        to.h = from.h -= from.y;
        SDL_RenderCopy(app->window.renderer, thumbnail, &from, &to);
        draw_progress(app->ui, area, entry);
    }
    draw_badges(app, frame, entry, border);
}
