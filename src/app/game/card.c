#include "app/game/card.h"

#include <math.h>
#include <string.h>

enum { MARGIN = 9, PICTURE_HEIGHT = 228, MOST_TRIES = 400 };

// With the point `across` of the way from its left edge, if the level's edges allow.
static Box region_round(const Level *level, Vec point, double across, Vec size) {
    Vec corner = {fmax(fmin(point.x - size.x * across, level->width - size.x), 0),
                  fmax(fmin(point.y - size.y * 0.3, level->height - size.y), 0)};
    return (Box){corner, vec_add(corner, size)};
}

// The more kinds of things it shows the better, and it should not be mostly rock.
static double liveliness(const Level *level, Box region) {
    static const double worth[] = {
        [THING_SPIKES] = 0.6, [THING_SAW] = 2,        [THING_SPRING] = 2,
        [THING_COIN] = 1.3,   [THING_CHECKPOINT] = 1, [THING_GOAL] = 0,
        [THING_LADDER] = 0.7, [THING_ICE] = 1.5,      [THING_CONVEYOR] = 1};
    int counts[G_N_ELEMENTS(worth)] = {0}, rock = 0, cells = 0;
    for (int y = (int)region.min.y; y < region.max.y; y++) {
        for (int x = (int)region.min.x; x < region.max.x; x++, cells++) {
            rock += level_cell(level, x, y) == CELL_SOLID;
        }
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_things(level, box_grow(region, -1.5), found);
    for (guint i = 0; i < found->len; i++) {
        counts[g_array_index(level->things, Thing, g_array_index(found, guint, i)).kind]++;
    }
    double score = -10 * fabs((double)rock / MAX(cells, 1) - 0.27);
    for (size_t kind = 0; kind < G_N_ELEMENTS(worth); kind++) {
        score += worth[kind] * sqrt(MIN(counts[kind], 5));
    }
    return score;
}

// It looks only round things that are on or near the path, so that the picture has ground and air.
static Box liveliest_region(const Level *level, Vec size) {
    Box best = region_round(level, level->start, 0.2, size);
    double most = liveliness(level, best);
    for (guint i = 0, tries = 0; i < level->things->len && tries < MOST_TRIES; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        for (int side = 0; thing->kind != THING_SPIKES && side < 3; side++, tries++) {
            Box region = region_round(level, thing->box.min, 0.15 + 0.3 * side, size);
            double score = liveliness(level, region);
            best = score > most ? region : best;
            most = fmax(most, score);
        }
    }
    return best;
}

SDL_Texture *card_paint(const Shell *shell, View *view, const Level *level) {
    SDL_Renderer *renderer = shell->display.renderer;
    SDL_Rect to = ui_to_pixels(shell->ui, (UiRect){0, 0, CARD_WIDTH - 2 * MARGIN, PICTURE_HEIGHT});
    SDL_Texture *picture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, to.w, to.h);
    if (picture && SDL_SetRenderTarget(renderer, picture) == 0) {
        double scale = VIEW_TILE_PIXELS * fmax(round(ui_scale(shell->ui)), 1);
        view_set_level(view, level, NULL);
        view_draw_region(view, liveliest_region(level, vec(to.w / scale, to.h / scale)), to);
        SDL_SetRenderTarget(renderer, NULL);
    }
    return picture;
}

static void draw_notice(const Shell *shell, UiRect area, const char *mark, SDL_Color colour,
                        const char *text) {
    area = ui_inset(area, 10, 10);
    skin_text(shell->skin, ui_cut_top(&area, 110), (SkinStyle){8, colour, UI_CENTRE}, mark);
    ui_clip(shell->ui, &area);
    ui_paragraph(shell->ui, area, (UiStyle){UI_BODY, SKIN_MIST, UI_CENTRE}, text);
    ui_clip(shell->ui, NULL);
}

static void draw_record(Skin *skin, UiRect row, const Listing *listing) {
    const Progress *progress = &listing->progress;
    UiRect left = ui_cut_left(&row, 142);
    skin_icon(skin, SKIN_CLOCK, vec(ui_cut_left(&left, 28).x + 12, row.y + row.h / 2), 2);
    skin_text(skin, left, (SkinStyle){2, progress->time > 0 ? SKIN_CREAM : SKIN_MIST, UI_LEFT},
              progress->time > 0 ? skin_time(progress->time).text : "-:--.--");
    if (listing->coins > 0) {
        bool all = progress->coins >= listing->coins;
        skin_icon(skin, SKIN_COIN, vec(ui_cut_right(&row, 24).x + 14, row.y + row.h / 2), 2);
        skin_text(skin, row, (SkinStyle){2, all ? SKIN_GOLD : SKIN_CREAM, UI_RIGHT},
                  skin_share(progress->coins, listing->coins).text);
    }
}

static void draw_badges(const Shell *shell, UiRect frame, const Listing *listing, SDL_Color rim) {
    if (listing->number > 0) {
        UiRect tag = {frame.x - 15, frame.y - 18, 74, 42};
        g_autofree char *text = g_strdup_printf("%u-%d", listing->world + 1, listing->number);
        skin_plate(shell->ui, tag, SKIN_DEEP, rim);
        skin_text(shell->skin, tag, (SkinStyle){2, SKIN_CREAM, UI_CENTRE}, text);
    }
    if (listing->progress.clears > 0) {
        skin_icon(shell->skin, listing->progress.coins >= listing->coins ? SKIN_STAR : SKIN_FLAG,
                  vec(frame.x + frame.w - 26, frame.y + 26), 4);
    }
}

void card_draw(const Shell *shell, UiRect area, const Listing *listing, SDL_Texture *picture,
               bool lit) {
    SDL_Color rim = lit ? SKIN_GOLD : SKIN_STONE;
    if (lit) {
        skin_plate(shell->ui, ui_inset(area, -6, -6), SKIN_GOLD, SKIN_FUR);
    }
    skin_plate(shell->ui, area, SKIN_DEEP, rim);
    area = ui_inset(area, MARGIN, MARGIN);
    UiRect frame = ui_cut_top(&area, PICTURE_HEIGHT);
    ui_fill(shell->ui, frame, 0, SKIN_NIGHT);
    const char *title = listing->path ? listing->title : "New level";
    area = ui_inset(area, 6, 8);
    skin_text(shell->skin, ui_cut_top(&area, 44),
              (SkinStyle){2, lit ? SKIN_GOLD : SKIN_CREAM, UI_CENTRE}, title ? title : "");
    if (!listing->path) {
        draw_notice(shell, frame, "+", SKIN_GOLD,
                    "Paint a level of your own, or drop a text, Tiled or LDtk file here.");
    } else if (listing->complaint) {
        // The folder would leave no room for the cause.
        g_autofree char *folder = g_path_get_dirname(listing->path);
        size_t skip = g_str_has_prefix(listing->complaint, folder) ? strlen(folder) + 1 : 0;
        draw_notice(shell, frame, "!", UI_DANGER, listing->complaint + skip);
        skin_text(shell->skin, area, (SkinStyle){2, UI_DANGER, UI_CENTRE}, "Cannot be opened");
    } else if (picture) {
        SDL_Rect to = ui_to_pixels(shell->ui, frame);
        SDL_QueryTexture(picture, NULL, NULL, &to.w, &to.h);
        SDL_RenderCopy(shell->display.renderer, picture, NULL, &to);
        draw_record(shell->skin, area, listing);
    }
    draw_badges(shell, frame, listing, rim);
}
