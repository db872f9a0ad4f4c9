// The report's section on times and deaths, with the testers' paths drawn over each course.
#include <math.h>

#include "playtest/attempt_log.h"
#include "playtest/report/html.h"

// More would hide the course.
enum { MAX_PATHS = 40, MAX_MARKS = 2000 };
// A small course is not scaled up beyond this.
enum { MAX_TILE_PIXELS = 36 };

// Returns the image's bounds in path units, with y down.
static Box picture_box(const ResultCourse *course) {
    Box frame = course->frame;
    return box_between(vec_scale(vec(frame.min.x, -frame.min.y), ATTEMPT_LOG_STEPS_PER_TILE),
                       vec_scale(vec(frame.max.x, -frame.max.y), ATTEMPT_LOG_STEPS_PER_TILE));
}

// Each kind's class, its words, and its shape as path data from its centre.
static const struct {
    const char *class_name, *words, *shape;
} marks[MISHAP_KINDS] = {{"overshoots", "overshot", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"},
                         {"turns", "turned back", "m-4 0l7 4v-8z"},
                         {"deaths", "died", "m-3-3l6 6m0-6l-6 6"}};

// A fall out of the level is marked at `floor`.
static void add_marks(GString *out, const Mishaps *mishaps, double floor) {
    for (MishapKind kind = 0; kind < MISHAP_KINDS; kind++) {
        const GArray *places = mishaps->places[kind];
        g_autoptr(GString) data = g_string_new(NULL);
        for (guint i = 0; i < MIN(places->len, MAX_MARKS); i++) {
            Vec at = vec_scale(g_array_index(places, Vec, i), ATTEMPT_LOG_STEPS_PER_TILE);
            g_string_append_printf(data, "M%.0f %.0f%s", at.x, fmax(at.y, floor),
                                   marks[kind].shape);
        }
        g_string_append_printf(out, "<path class='halo' d='%s'/><path class='%s' d='%s'/>",
                               data->str, marks[kind].class_name, data->str);
    }
}

static void add_caption(GString *out, const Report *report, int course, int feel) {
    PlayStats play = report->plays[course][feel];
    g_string_append(out, "<figcaption>");
    html_add_feel(out, report, feel);
    if (play.attempts == 0) {
        g_string_append(out, "<span>not played here</span></figcaption>");
        return;
    }
    if (isfinite(play.seconds)) {
        html_append(out, "<span><b>%.1f s</b> to the goal</span>", play.seconds);
    }
    html_append(out,
                "<span><b>%.1f</b> deaths an attempt</span><span><b>%d of %d</b> finished</span>",
                (double)play.deaths / play.attempts, play.finishes, play.attempts);
    for (MishapKind kind = 0; kind < MISHAP_KINDS; kind++) {
        html_append(out,
                    "<span><svg class='key' viewBox='-5 -5 10 10'><path class='%s' d='M0 0%s'/>"
                    "</svg>%s: <b>%u</b></span>",
                    marks[kind].class_name, marks[kind].shape, marks[kind].words,
                    report->mishaps[course][feel].places[kind]->len);
    }
    g_string_append(out, "</figcaption>");
}

static void add_figure(GString *out, const Report *report, int course, int feel) {
    PlayStats play = report->plays[course][feel];
    g_autoptr(GString) paths = g_string_new(NULL);
    Box box = picture_box(&report->study->courses[course]);
    guint stride = (guint)MAX(play.attempts - 1, 0) / MAX_PATHS + 1;
    for (guint i = 0; i < play.paths->len; i += stride) {
        // The reader has checked that a path is only numbers.
        g_string_append_printf(paths, "<path d='%s'/>", (const char *)play.paths->pdata[i]);
    }

    html_append(out, "\n<figure class='course f%d' id='paths%d-%d'>", feel, course, feel);
    add_caption(out, report, course, feel);
    g_string_append_printf(
        out,
        "<svg viewBox='%.1f %.1f %.1f %.1f' role='img' style='max-width:%.0fpx' "
        "aria-label='Paths and deaths'><use href='#course%d'/><g transform='scale(1 -1)'>"
        "<g class='paths' stroke-opacity='%.2f'>%s</g>",
        box.min.x, box.min.y, box_size(box).x, box_size(box).y,
        box_size(box).x / ATTEMPT_LOG_STEPS_PER_TILE * MAX_TILE_PIXELS, course,
        fmin(2.4 / sqrt(CLAMP(play.attempts, 1, MAX_PATHS)), 1), paths->str);
    add_marks(out, &report->mishaps[course][feel], 6 - box.max.y);
    g_string_append(out, "</g></svg></figure>");
}

void html_add_courses(GString *out, const Report *report) {
    html_open_section(out, report, "Times, deaths and paths",
                      "A line is an attempt (up to 40 are drawn). The time "
                      "is the median of each tester's best.");
    for (int i = 0; i < report->study->course_count; i++) {
        const ResultCourse *course = &report->study->courses[i];
        Box box = picture_box(course);
        html_append(out,
                    "\n<h3>%s <small>%s</small></h3><svg class='store'><defs><image id='course%d' "
                    "x='%.1f' y='%.1f' width='%.1f' height='%.1f' preserveAspectRatio='none' "
                    "opacity='.55' href='data:image/jpeg;base64,%s'/></defs></svg>",
                    course->name,
                    g_ascii_strcasecmp(course->title, course->name) ? course->title : "", i,
                    box.min.x, box.min.y, box_size(box).x, box_size(box).y, course->picture);
        for (int feel = 0; feel < report->feel_count; feel++) {
            add_figure(out, report, i, feel);
        }
    }
    g_string_append(out, "</section>");
}
