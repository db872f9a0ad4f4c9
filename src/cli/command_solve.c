// feelkit solve: whether a feel can finish a level, and how.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "analysis/solve/route.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/solve_output.h"
#include "game/launch_config.h"
#include "render/image_file.h"
#include "sim/feel_moves.h"

typedef struct Request {
    char **feel_names, **changes, **without;
    char *draft_path, *script_path, *picture_path, *seconds, *memory, *slack;
    gboolean human, reachability;

    char **level_names; // borrowed
    GArray *configs;    // of LaunchConfig, one for each level
    GArray *jobs;       // of SolveJob, level by level
    GByteArray *draft;  // or NULL
    GPtrArray *files;   // every input file
} Request;

static void request_clear(Request *request) {
    g_strfreev(request->feel_names);
    g_strfreev(request->changes);
    g_strfreev(request->without);
    g_free(request->draft_path);
    g_clear_pointer(&request->draft, g_byte_array_unref);
    g_free(request->script_path);
    g_free(request->picture_path);
    g_free(request->seconds);
    g_free(request->memory);
    g_free(request->slack);
    g_array_unref(request->jobs);
    g_array_unref(request->configs);
    g_ptr_array_unref(request->files);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static Request request_create(void) {
    Request request = {.configs = g_array_new(false, true, sizeof(LaunchConfig)),
                       .jobs = g_array_new(false, true, sizeof(SolveJob)),
                       .files = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(request.configs, (GDestroyNotify)launch_config_clear);
    g_array_set_clear_func(request.jobs, (GDestroyNotify)solve_clear);
    return request;
}

static bool read_draft(Request *request, GError **error) {
    g_autoptr(Script) script = script_load(request->draft_path, error);
    if (script) {
        request->draft = route_from_script(script);
        g_ptr_array_add(request->files, g_strdup(request->draft_path));
    }
    return script != NULL;
}

static bool read_options(const Request *request, SolveOptions *options, GError **error) {
    *options = solve_defaults();
    options->human = request->human || request->slack || request->draft;
    options->draft = request->draft;
    options->reachability = request->reachability;
    return (!request->seconds ||
            text_to_number(request->seconds, "the time", 0.01, 86400, &options->seconds,
                           (FileLocation){"--time", 0}, error)) &&
           (!request->memory ||
            text_to_int(request->memory, "the memory", 1, 16384, &options->memory_mib,
                        (FileLocation){"--memory", 0}, error)) &&
           (!request->slack ||
            text_to_number(request->slack, "the slack", 0, SOLVE_HUMAN_HOLD, &options->slack,
                           (FileLocation){"--slack", 0}, error));
}

// Adds a job for each feel.
static bool add_level(Request *request, const AssetFolders *folders, const char *name,
                      SolveOptions options, GError **error) {
    char **feels = request->feel_names;
    LaunchConfig config = {.level_name = g_strdup(name),
                           .feel_name = g_strdup(feels ? feels[0] : NULL),
                           .changes = g_strdupv(request->changes)};
    bool loaded = launch_config_load(&config, folders, error);
    g_array_append_val(request->configs, config);
    if (!loaded) {
        return false;
    }
    text_array_extend(request->files, config.files);
    SolveJob job = {.level = config.level, .feel = config.feel, .options = options};
    g_array_append_val(request->jobs, job);
    for (guint i = 1; feels && feels[i]; i++) {
        g_autoptr(FeelFile) file = launch_config_open_feel(folders, feels[i], error);
        if (!file || !launch_config_apply_overrides(&config, &file->feel, error)) {
            return false;
        }
        text_array_extend(request->files, file->files);
        job.feel = file->feel;
        g_array_append_val(request->jobs, job);
    }
    return true;
}

// Takes a move out of every feel, or a kind of entity out of every level. "ladder" and "rope" are
// both, and both go: a feel that cannot swing would still climb a rope as a ladder.
static bool take_away(Request *request, const char *name, GError **error) {
    const char *names[FEEL_MOVE_COUNT + ENTITY_TYPE_COUNT + 1] = {NULL};
    for (int i = 0; i < FEEL_MOVE_COUNT + ENTITY_TYPE_COUNT; i++) {
        names[i] =
            i < FEEL_MOVE_COUNT ? feel_move_names[i] : entity_kinds[i - FEEL_MOVE_COUNT]->name;
    }
    int found =
        error_match_choice("move or entity", name, names, (FileLocation){"--without", 0}, error);
    for (guint i = 0; found >= 0 && found < FEEL_MOVE_COUNT && i < request->jobs->len; i++) {
        feel_remove_move(&g_array_index(request->jobs, SolveJob, i).feel, (FeelMove)found);
    }
    for (int type = 0; found >= 0 && type < ENTITY_TYPE_COUNT; type++) {
        bool is_named = g_str_equal(entity_kinds[type]->name, names[found]);
        for (guint i = 0; is_named && i < request->configs->len; i++) {
            level_remove_kind(g_array_index(request->configs, LaunchConfig, i).level,
                              (EntityType)type);
        }
    }
    return found >= 0;
}

static bool check_outputs(const CommandLine *command_line, const Request *request, GError **error) {
    const char *script = request->script_path, *picture = request->picture_path;
    if ((script || picture) && request->jobs->len > 1) {
        return command_usage_error(command_line, "-o and --picture take one level and one feel",
                                   error);
    }
    return command_check_outputs(script, picture, request->files, error);
}

// This is global because a signal handler takes no context.
static volatile sig_atomic_t interrupted;

static void interrupt(int number G_GNUC_UNUSED) {
    interrupted = true;
}

static bool report_progress(const SolveJob *jobs, guint count) {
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
    guint count = request->jobs->len, feels = count / request->configs->len;
    if (count > 1) {
        char own[] = "its own feel";
        solve_output_print_table(jobs, request->level_names,
                                 request->feel_names ? request->feel_names : (char *[]){own, NULL});
    }
    for (guint i = 0;
         i < count && (count == 1 || jobs->options.human || jobs->options.reachability); i++) {
        const LaunchConfig *config = &g_array_index(request->configs, LaunchConfig, i / feels);
        fputs(count > 1 && i == 0 ? "\n" : "", stdout);
        solve_output_print_job(&jobs[i], config->level_name,
                               request->feel_names ? request->feel_names[i % feels]
                                                   : config->feel_file->name);
    }
}

static bool write_picture(const Request *request, const AssetFolders *folders, GError **error) {
    const SolveJob *job = &g_array_index(request->jobs, SolveJob, 0);
    g_autoptr(LevelImage) image =
        level_image_create(folders, job->level, level_image_native_scale(job->level), error);
    if (!image || !command_check_output(request->picture_path, image->files, error)) {
        return false;
    }
    solve_output_draw(job, image);
    return image_file_save_png(image->surface, request->picture_path, error);
}

static ExitStatus run_jobs(Request *request, const AssetFolders *folders, GError **error) {
    SolveJob *jobs = &g_array_index(request->jobs, SolveJob, 0);
    void (*before)(int) = signal(SIGINT, interrupt);
    solve_run_all(jobs, request->jobs->len, report_progress);
    signal(SIGINT, before);
    print_results(request);
    const char *script = jobs->solution.script;
    if ((request->script_path && script && !file_write(request->script_path, script, -1, error)) ||
        (request->picture_path && !write_picture(request, folders, error))) {
        return EXIT_BAD_INPUT;
    }
    for (guint i = 0; i < request->jobs->len; i++) {
        if (jobs[i].solution.end != SOLVE_FOUND) {
            return EXIT_NEGATIVE;
        }
    }
    return EXIT_OK;
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(Request) request = request_create();
    const GOptionEntry entries[] = {
        {"feel", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request.feel_names,
         "A feel's name or path; give several to compare them", "FEEL"},
        LAUNCH_CONFIG_SET_OPTION(request),
        {"without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.without,
         "Take a move or a kind of entity away, to see whether the level needs it", "NAME"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request.script_path,
         "Write the route as an input script", "SCRIPT"},
        {"picture", 0, 0, G_OPTION_ARG_FILENAME, &request.picture_path,
         "Draw the route, or the area reached if there is none", "PNG"},
        {"human", 0, 0, G_OPTION_ARG_NONE, &request.human,
         "Find a route that allows for human timing, and its tightest moment", NULL},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &request.draft_path,
         "Check this route's human timing, and search on from where it fails", "SCRIPT"},
        {"slack", 0, 0, G_OPTION_ARG_FILENAME, &request.slack,
         "How early or late each press and release may be (default 0.05)", "SECONDS"},
        {"coins", 0, 0, G_OPTION_ARG_NONE, &request.reachability,
         "Say which coins and checkpoints can be reached and left again", NULL},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &request.seconds,
         "Time limit for each level and feel (default 30)", "SECONDS"},
        {"memory", 0, 0, G_OPTION_ARG_FILENAME, &request.memory,
         "Memory limit for each search (default 512)", "MIB"},
        G_OPTION_ENTRY_NULL};
    SolveOptions options;
    if (!command_parse(command_line, entries, 1, G_MAXINT, error) ||
        (request.draft_path && !read_draft(&request, error)) ||
        !read_options(&request, &options, error)) {
        return EXIT_BAD_INPUT;
    }
    request.level_names = command_line->arguments;
    for (char **name = command_line->arguments; *name; name++) {
        if (!add_level(&request, command_line->folders, *name, options, error)) {
            return EXIT_BAD_INPUT;
        }
    }
    for (char **name = request.without; name && *name; name++) {
        if (!take_away(&request, *name, error)) {
            return EXIT_BAD_INPUT;
        }
    }
    return check_outputs(command_line, &request, error)
               ? run_jobs(&request, command_line->folders, error)
               : EXIT_BAD_INPUT;
}

const Command command_solve = {
    "solve", "LEVEL... [--feel FEEL]... [-o SCRIPT] [--picture PNG] [--human] [--coins]",
    "Search for a route to the goal with each feel.", run};
