#include "cli/solve_output.h"

#include <stdio.h>

#include "base/text.h"

static double ticks_to_seconds(const SolveJob *job, int ticks) {
    return ticks / job->feel.time_tick_rate;
}

static void print_failure(const SolveJob *job) {
    const GArray *path = job->solution.path;
    SolveStatus status = job->solution.end;
    const char *advice = status == SOLVE_OUT_OF_TIME     ? "; --time allows more"
                         : status == SOLVE_OUT_OF_MEMORY ? "; --memory allows more"
                                                         : "";
    printf("no route%s (%s%s)\n", status == SOLVE_BLOCKED ? "" : " found",
           solve_failure_reason(&job->solution), advice);
    if (path->len > 0) {
        Vec end = g_array_index(path, Vec, path->len - 1);
        printf("  the nearest try got to x %.1f, y %.1f\n", end.x, end.y);
    }
}

static void print_key_changes(ControlIntent from, ControlIntent to) {
    const struct {
        const char *name;
        bool was, is;
    } keys[] = {{"left", from.x < 0, to.x < 0}, {"right", from.x > 0, to.x > 0},
                {"up", from.up, to.up},         {"down", from.down, to.down},
                {"jump", from.jump, to.jump},   {"dash", from.dash, to.dash},
                {"run", from.run, to.run},      {"grab", from.grab, to.grab}};
    const char *separator = "";
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].was != keys[i].is) {
            printf("%s%s %s", separator, keys[i].is ? "press" : "release", keys[i].name);
            separator = ", ";
        }
    }
}

static void print_tightest(const SolveJob *job) {
    const SolveInputChange *moment = &job->solution.tightest;
    bool found = job->solution.end == SOLVE_FOUND;
    if (moment->tick > 0) {
        printf("  %s: ", found ? "tightest moment" : "last too tight");
        print_key_changes(moment->from, moment->to);
        printf(" at %.2f s, x %.1f, y %.1f, which can be %d tick%s (%.0f ms) early or late\n",
               ticks_to_seconds(job, moment->tick), moment->at.x, moment->at.y, moment->slack_ticks,
               moment->slack_ticks == 1 ? "" : "s",
               1000 * ticks_to_seconds(job, moment->slack_ticks));
    } else if (found) {
        printf("  no tight moment: every change can be %g s early or late\n", SOLVE_HUMAN_HOLD);
    }
}

static const Entity *entity_of(const SolveJob *job, const SolveTarget *target) {
    return level_entity(job->level, target->entity);
}

static void print_collectibles(const SolveJob *job, EntityType kind, const char *name) {
    const GArray *targets = job->solution.targets;
    bool found = job->solution.end == SOLVE_FOUND;
    g_autoptr(GString) misses = g_string_new("");
    int count = 0, reached = 0;
    for (guint i = 0; i < targets->len; i++) {
        const SolveTarget *target = &g_array_index(targets, SolveTarget, i);
        if (entity_of(job, target)->type != kind) {
            continue;
        }
        Vec at = box_centre(entity_of(job, target)->box);
        count++;
        if (target->access == (found ? SOLVE_ON_ROUTE : SOLVE_REACHED)) {
            reached++;
        } else {
            g_string_append_printf(misses, "    x %.1f, y %.1f: %s\n", at.x, at.y,
                                   target->access == SOLVE_REACHED
                                       ? "reached, but no way on to the goal found"
                                       : "no route found");
        }
    }
    if (count > 0 || kind != ENTITY_SECRET) {
        printf("  %s: %d of %d reached%s\n%s", name, reached, count, found ? " and left again" : "",
               misses->str);
    }
}

void solve_output_print_job(const SolveJob *job, const char *level, const char *feel) {
    const Solution *solution = &job->solution;
    printf("%s with %s: ", level, feel);
    if (solution->end == SOLVE_FOUND) {
        printf("route found, %.2f s (%d ticks)\n", ticks_to_seconds(job, solution->ticks),
               solution->ticks);
    } else {
        print_failure(job);
    }
    if (job->options.human) {
        print_tightest(job);
    }
    if (job->options.reachability && solution->end != SOLVE_STOPPED) {
        print_collectibles(job, ENTITY_COIN, "coins");
        print_collectibles(job, ENTITY_CHECKPOINT, "checkpoints");
        print_collectibles(job, ENTITY_SECRET, "secrets");
    }
    if (solution->incomplete) {
        puts("  the search for them was cut short; --time allows more");
    }
}

static void print_padded(const char *text, int width, bool align_right) {
    for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
        width -= g_unichar_iswide(g_utf8_get_char_validated(at, -1)) ? 2 : 1;
    }
    printf("%*s%s%*s", align_right ? MAX(width, 0) : 0, "", text, align_right ? 0 : MAX(width, 0),
           "");
}

void solve_output_print_table(const SolveJob *jobs, char **levels, char **feels) {
    static const char *const failures[] = {
        [SOLVE_NO_GOAL] = "no goal",
        [SOLVE_BLOCKED] = "no route",
        [SOLVE_STALLED] = "no route found",
        [SOLVE_EXHAUSTED] = "no route found",
        [SOLVE_OUT_OF_TIME] = "no route found*",
        [SOLVE_OUT_OF_MEMORY] = "no route found*",
        [SOLVE_STOPPED] = "stopped",
    };
    guint rows = g_strv_length(levels), columns = g_strv_length(feels);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(cells, g_strdup("level"));
    for (guint column = 0; column < columns; column++) {
        g_ptr_array_add(cells, g_strdup(feels[column]));
    }
    bool ran_out = false;
    for (guint i = 0; i < rows * columns; i++) {
        SolveStatus end = jobs[i].solution.end;
        ran_out |= end == SOLVE_OUT_OF_TIME || end == SOLVE_OUT_OF_MEMORY;
        if (i % columns == 0) {
            g_ptr_array_add(cells, g_strdup(levels[i / columns]));
        }
        double seconds = ticks_to_seconds(&jobs[i], jobs[i].solution.ticks);
        g_ptr_array_add(cells, end == SOLVE_FOUND ? g_strdup_printf("%.2f s", seconds)
                                                  : g_strdup(failures[end]));
    }
    int *widths = g_new0(int, ++columns);
    for (guint i = 0; i < cells->len; i++) {
        widths[i % columns] = MAX(widths[i % columns], (int)strlen(cells->pdata[i]));
    }
    for (guint i = 0; i < cells->len; i++) {
        guint column = i % columns;
        print_padded(cells->pdata[i], widths[column] + (column > 0 ? 2 : 0), column > 0);
        fputs(column == columns - 1 ? "\n" : "", stdout);
    }
    g_free(widths);
    fputs(ran_out ? "* within the budget; --time and --memory allow more\n" : "", stdout);
}

void solve_output_draw(const SolveJob *job, LevelImage *image) {
    static const SDL_Color visited_colour = {70, 60, 255, 90}, path_colour = {255, 244, 214, 255},
                           missed_colour = {255, 70, 70, 255}, tightest_colour = {255, 170, 0, 150};
    const Solution *solution = &job->solution;
    const Level *level = job->level;
    level_image_fill_background(image);
    for (int i = 0; solution->end != SOLVE_FOUND && i < level->width * level->height; i++) {
        if (solution->visits[i]) {
            int row = i / level->width;
            Vec corner = vec(i % level->width, row);
            level_image_fill_box(image, (Box){corner, vec_add(corner, vec(1, 1))}, visited_colour);
        }
    }
    Vec body = vec(job->feel.body_width, job->feel.body_height);
    Vec *centres = g_new(Vec, solution->path->len);
    for (guint i = 0; i < solution->path->len; i++) {
        centres[i] = box_centre(box_standing(g_array_index(solution->path, Vec, i), body));
    }
    level_image_draw_path(image, centres, solution->path->len, path_colour);
    g_free(centres);
    if (solution->tightest.tick > 0) {
        level_image_fill_box(image, box_standing(solution->tightest.at, body), tightest_colour);
    }
    for (guint i = 0; i < solution->targets->len; i++) {
        const SolveTarget *target = &g_array_index(solution->targets, SolveTarget, i);
        if (target->access < (solution->end == SOLVE_FOUND ? SOLVE_ON_ROUTE : SOLVE_REACHED)) {
            level_image_draw_cross(image, box_centre(entity_of(job, target)->box), missed_colour);
        }
    }
}
