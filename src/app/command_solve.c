// feelkit solve: whether a feel can finish a level, and how.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "app/setup.h"
#include "app/solve_report.h"
#include "base/file.h"
#include "base/text.h"

typedef struct Request {
    char **feel_names, **changes;
    char *script_path, *picture_path, *seconds, *memory, *slack;
    gboolean human, survey;

    char **level_names; // borrowed
    GArray *setups;     // of Setup, one for each level
    GArray *jobs;       // of SolveJob, level by level
    GPtrArray *files;   // all that was read
} Request;

static void request_clear(Request *request) {
    g_strfreev(request->feel_names);
    g_strfreev(request->changes);
    g_free(request->script_path);
    g_free(request->picture_path);
    g_free(request->seconds);
    g_free(request->memory);
    g_free(request->slack);
    g_array_unref(request->jobs);
    g_array_unref(request->setups);
    g_ptr_array_unref(request->files);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static void clear_setup(void *setup) {
    setup_clear(setup);
}

static void clear_job(void *job) {
    solve_clear(job);
}

static Request request_create(void) {
    Request request = {.setups = g_array_new(false, true, sizeof(Setup)),
                       .jobs = g_array_new(false, true, sizeof(SolveJob)),
                       .files = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(request.setups, clear_setup);
    g_array_set_clear_func(request.jobs, clear_job);
    return request;
}

static bool read_options(const Request *request, SolveOptions *options, GError **error) {
    *options = solve_defaults();
    options->human = request->human || request->slack;
    options->survey = request->survey;
    return (!request->seconds || text_to_number(request->seconds, "the time", 0.01, 86400,
                                                &options->seconds, (Place){"--time", 0}, error)) &&
           (!request->memory || text_to_int(request->memory, "the memory", 1, 16384,
                                            &options->memory_mib, (Place){"--memory", 0}, error)) &&
           (!request->slack || text_to_number(request->slack, "the slack", 0, SOLVE_HUMAN_HOLD,
                                              &options->slack, (Place){"--slack", 0}, error));
}

// Adds a job for each feel.
static bool add_level(Request *request, const Folders *folders, const char *name,
                      SolveOptions options, GError **error) {
    char **feels = request->feel_names;
    Setup setup = {.level_name = g_strdup(name),
                   .feel_name = g_strdup(feels ? feels[0] : NULL),
                   .changes = g_strdupv(request->changes)};
    bool loaded = setup_load(&setup, folders, error);
    g_array_append_val(request->setups, setup);
    if (!loaded) {
        return false;
    }
    text_copy_all(request->files, setup.files);
    SolveJob job = {.level = setup.level, .feel = setup.feel, .options = options};
    g_array_append_val(request->jobs, job);
    for (guint i = 1; feels && feels[i]; i++) {
        g_autoptr(FeelFile) file = setup_open_feel(folders, feels[i], error);
        if (!file || !setup_change_feel(&setup, &file->feel, error)) {
            return false;
        }
        text_copy_all(request->files, file->files);
        job.feel = file->feel;
        g_array_append_val(request->jobs, job);
    }
    return true;
}

static bool check_outputs(const Invocation *call, const Request *request, GError **error) {
    const char *script = request->script_path, *picture = request->picture_path;
    if ((script || picture) && request->jobs->len > 1) {
        return command_misused(call, "-o and --picture take one level and one feel", error);
    }
    return command_check_outputs(script, picture, request->files, error);
}

// A signal's handler can reach nothing but a global.
static volatile sig_atomic_t interrupted;

static void interrupt(int number G_GNUC_UNUSED) {
    interrupted = true;
}

static bool watch(const SolveJob *jobs, guint count) {
    guint done = 0;
    int percent = 0;
    for (guint i = count; i-- > 0;) {
        bool is_done = g_atomic_int_get(&jobs[i].done);
        done += is_done;
        percent = is_done ? percent : g_atomic_int_get(&jobs[i].percent);
    }
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
        if (done < count) {
            fprintf(stderr,
                    "Search %u of %u: %d%% of the way (up to %g s and %d MiB; Ctrl-C stops)",
                    done + 1, count, percent, jobs->options.seconds, jobs->options.memory_mib);
        }
    }
    return !interrupted;
}

static void print_results(const Request *request) {
    const SolveJob *jobs = &g_array_index(request->jobs, SolveJob, 0);
    guint count = request->jobs->len, feels = count / request->setups->len;
    if (count > 1) {
        char own[] = "its own feel";
        solve_report_table(jobs, request->level_names,
                           request->feel_names ? request->feel_names : (char *[]){own, NULL});
    }
    for (guint i = 0; i < count && (count == 1 || jobs->options.human || jobs->options.survey);
         i++) {
        const Setup *setup = &g_array_index(request->setups, Setup, i / feels);
        fputs(count > 1 && i == 0 ? "\n" : "", stdout);
        solve_report_job(&jobs[i], setup->level_name,
                         request->feel_names ? request->feel_names[i % feels]
                                             : setup->feel_file->name);
    }
}

static bool write_picture(const Request *request, const Folders *folders, GError **error) {
    const SolveJob *job = &g_array_index(request->jobs, SolveJob, 0);
    g_autoptr(Portrait) portrait =
        portrait_create(folders, job->level, portrait_natural_scale(job->level), error);
    if (!portrait || !command_check_output(request->picture_path, portrait->files, error)) {
        return false;
    }
    solve_report_draw(job, portrait);
    return portrait_save_png(portrait, request->picture_path, error);
}

static ExitStatus answer(Request *request, const Folders *folders, GError **error) {
    SolveJob *jobs = &g_array_index(request->jobs, SolveJob, 0);
    void (*before)(int) = signal(SIGINT, interrupt);
    solve_run_all(jobs, request->jobs->len, watch);
    signal(SIGINT, before);
    print_results(request);
    const char *script = jobs->solution.script;
    if ((request->script_path && script && !file_write(request->script_path, script, -1, error)) ||
        (request->picture_path && !write_picture(request, folders, error))) {
        return EXIT_BAD_INPUT;
    }
    for (guint i = 0; i < request->jobs->len; i++) {
        if (jobs[i].solution.end != SOLVE_FOUND) {
            return EXIT_NO;
        }
    }
    return EXIT_DONE;
}

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Request) request = request_create();
    const GOptionEntry entries[] = {
        {"feel", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request.feel_names,
         "A feel's name or path; give several to compare them", "FEEL"},
        SETUP_CHANGES_OPTION(request),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request.script_path,
         "Write the route as an input script", "SCRIPT"},
        {"picture", 0, 0, G_OPTION_ARG_FILENAME, &request.picture_path,
         "Draw the route, or where the player did get", "PNG"},
        {"human", 0, 0, G_OPTION_ARG_NONE, &request.human,
         "Find a route that allows for human timing, and its tightest moment", NULL},
        {"slack", 0, 0, G_OPTION_ARG_FILENAME, &request.slack,
         "How early or late each press and release may then be (0.05)", "SECONDS"},
        {"coins", 0, 0, G_OPTION_ARG_NONE, &request.survey,
         "Say which coins and checkpoints can be reached and left again", NULL},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &request.seconds,
         "The most time for each level and feel (30)", "SECONDS"},
        {"memory", 0, 0, G_OPTION_ARG_FILENAME, &request.memory,
         "The most memory for each search (512)", "MIB"},
        G_OPTION_ENTRY_NULL};
    SolveOptions options;
    if (!command_parse(call, entries, 1, G_MAXINT, error) ||
        !read_options(&request, &options, error)) {
        return EXIT_BAD_INPUT;
    }
    request.level_names = call->arguments;
    for (char **name = call->arguments; *name; name++) {
        if (!add_level(&request, call->folders, *name, options, error)) {
            return EXIT_BAD_INPUT;
        }
    }
    return check_outputs(call, &request, error) ? answer(&request, call->folders, error)
                                                : EXIT_BAD_INPUT;
}

const Command command_solve = {
    "solve", "LEVEL... [--feel FEEL]... [-o SCRIPT] [--picture PNG] [--human] [--coins]",
    "Search for a route to the goal, with each feel", run};
