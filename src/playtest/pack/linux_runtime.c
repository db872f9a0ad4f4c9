// A pack for Linux: a tar archive of the running program, with everything that it needs on another
// machine.
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "playtest/pack/runtime.h"

// The C library must be the machine's own, since its loader and its graphics drivers depend on it.
static const char *const host_libraries[] = {
    "ld-",      "libc.so",       "libm.so",      "libmvec.so", "libdl.so",
    "librt.so", "libpthread.so", "libresolv.so", "libutil.so", NULL};
// These libraries affect gameplay or file parsing, so the packed copies are always used. For the
// others the machine's copy is preferred, because its drivers may need a newer version.
static const char *const own_libraries[] = {"libSDL", "libbox2d", "libjansson", NULL};

#define OWN_PROGRAM "/proc/self/exe"

static bool starts_with_any(const char *name, const char *const *prefixes) {
    while (*prefixes && !g_str_has_prefix(name, *prefixes)) {
        prefixes++;
    }
    return *prefixes != NULL;
}

// Runs a program on the PATH and returns its output, or NULL if it could not be run.
static char *run_program(const char *const *arguments, GError **error) {
    char *out = NULL;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &out, NULL, NULL, error);
    return out;
}

// Copies the program's shared libraries, and returns their resolved paths.
static GPtrArray *add_libraries(StagingDir *staging, const char *program) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    // Where SDL2 is a layer over SDL3, it loads SDL3 while running, so ldd has to be told of it.
    // ldd skips it if it is absent.
    const char *preload = "LD_PRELOAD=libSDL3.so.0";
    g_autofree char *listing =
        run_program((const char *[]){"env", preload, "ldd", program, NULL}, &staging->error);
    g_auto(GStrv) lines = g_strsplit(listing ? listing : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        // A line reads "NAME => PATH (0xADDRESS)".
        const char *name = g_strchug(*line);
        char *arrow = strstr(*line, " => "), *address = g_strrstr(*line, " (0x");
        if (arrow && address && address > arrow + strlen(" => ") &&
            !starts_with_any(name, host_libraries)) {
            *arrow = *address = '\0';
            char *real = file_resolve(arrow + strlen(" => "));
            bool own = starts_with_any(name, own_libraries);
            g_autofree char *to = g_build_filename("game/lib", own ? "" : "spare", name, NULL);
            staging_dir_copy(staging, real, to);
            g_ptr_array_add(paths, real);
        }
    }
    if (paths->len == 0 && !staging->error) {
        error_set(&staging->error, (FileLocation){program, 0}, "ldd did not list its libraries");
    }
    return paths;
}

static bool add_licence(StagingDir *staging, const char *package) {
    g_autofree char *from = g_strdup_printf("/usr/share/doc/%s/copyright", package);
    g_autofree char *to = g_strdup_printf("licences/%s.txt", package);
    bool found = g_file_test(from, G_FILE_TEST_EXISTS);
    if (found) {
        staging_dir_copy(staging, from, to);
    }
    return found;
}

// dpkg prints "package:architecture: path". It may know a file under /lib or under /usr/lib.
static char *package_of(const char *listing, const char *path) {
    g_autofree char *ending = g_strconcat(strrchr(path, '/'), "\n", NULL);
    const char *start = listing ? strstr(listing, ending) : NULL;
    while (start && start > listing && start[-1] != '\n') {
        start--;
    }
    return start ? g_strndup(start, strcspn(start, ":,")) : NULL;
}

static void add_licences(StagingDir *staging, const GPtrArray *files) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "dpkg-query", "--search", NULL);
    for (guint i = 0; i < files->len; i++) {
        const char *path = files->pdata[i];
        g_strv_builder_add_many(
            builder, path, g_str_has_prefix(path, "/usr/") ? path + strlen("/usr") : NULL, NULL);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autofree char *listing = run_program((const char *const *)arguments, NULL);
    g_autoptr(GString) missing = g_string_new(NULL);
    bool shared_box2d = false;
    for (guint i = 0; i < files->len; i++) {
        shared_box2d |= strstr(files->pdata[i], "/libbox2d.") != NULL;
        g_autofree char *package = package_of(listing, files->pdata[i]);
        if (!package || !add_licence(staging, package)) {
            g_string_append_printf(missing, " %s", strrchr(files->pdata[i], '/') + 1);
        }
    }
    // A statically linked Box2D and the font are not in the list of libraries, so look them up by
    // name.
    if (!shared_box2d && !add_licence(staging, "libbox2d-dev")) {
        g_string_append(missing, " Box2D");
    }
    if (!add_licence(staging, "fonts-nanum")) {
        g_string_append(missing, " Nanum");
    }
    // Debian's notices refer to these for the full texts.
    if (listing) {
        staging_dir_copy(staging, "/usr/share/common-licenses", "licences/common-licenses");
    }
    if (missing->len > 0) {
        log_warning(
            "add these licences before the archive leaves your team; they were not found:%s",
            missing->str);
    }
}

static void add_program(StagingDir *staging, const AssetFolders *folders) {
    g_autofree char *program =
        staging->error ? NULL : g_file_read_link(OWN_PROGRAM, &staging->error);
    if (!program) {
        return;
    }
    g_autoptr(GPtrArray) libraries = add_libraries(staging, program);
    staging_dir_copy(staging, program, "game/feelkit");
    runtime_add_data(staging, folders);
    add_licences(staging, libraries);
}

// The script uses the loader's $ORIGIN, because LD_LIBRARY_PATH cannot hold a path with a colon in
// it.
static void add_launcher(StagingDir *staging, PackLaunch launch) {
    g_autoptr(GString) arguments = g_string_new(launch.command);
    if (launch.file) {
        g_autofree char *quoted = g_shell_quote(launch.file);
        g_string_append_printf(arguments, " \"$here/game/\"%s", quoted);
    }
    if (launch.feel) {
        g_autofree char *quoted = g_shell_quote(launch.feel);
        g_string_append_printf(arguments, " --feel %s", quoted);
    }
    if (g_str_equal(launch.command, "playtest")) {
        g_string_append(arguments, " --results \"$results\"");
    }
    g_autofree char *script = g_strdup_printf(
        "#!/bin/sh\n"
        "here=$(dirname \"$(readlink -f \"$0\")\")\n"
        "system=/usr/lib/$(uname -m)-linux-gnu:/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib\n"
        "export LD_LIBRARY_PATH=\"\\$ORIGIN/lib:$system:\\$ORIGIN/lib/spare\"\n"
        "results=$here/results\n"
        "[ -w \"$here\" ] || results=${XDG_DATA_HOME:-$HOME/.local/share}/feelkit/results\n"
        "exec \"$here/game/feelkit\" %s \"$@\"\n",
        arguments->str);
    staging_dir_write(staging, "play", script, 0755);
}

static char *instructions(void) {
    g_autofree char *system = run_program(STRING_LIST("uname", "-sm"), NULL);
    char library[64] = "";
#ifdef _CS_GNU_LIBC_VERSION
    confstr(_CS_GNU_LIBC_VERSION, library, sizeof library);
#endif
    return g_strdup_printf("Unpack it anywhere, and run ./play in its folder. Nothing needs "
                           "installing.\nIt runs on %s, with %s or later and a desktop.",
                           system ? g_strchomp(system) : "this kind of system",
                           *library ? library : "this C library");
}

static void write_archive(StagingDir *staging, const AssetFolders *folders, const char *archive) {
    (void)folders;
    g_autofree char *top = g_path_get_basename(staging->root);
    g_autofree char *name = g_path_get_basename(archive);
    g_autofree char *temporary_archive = g_build_filename(staging->temporary, name, NULL);
    const char *arguments[] = {
        "tar",       "--create",    "--auto-compress", "--force-local",   "--owner=0",
        "--group=0", "--sort=name", "--file",          temporary_archive, "--",
        top,         NULL};
    int status = 0;
    if (!g_spawn_sync(staging->temporary, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                      NULL, NULL, &status, &staging->error) ||
        !g_spawn_check_wait_status(status, &staging->error)) {
        g_prefix_error(&staging->error, "%s: tar could not make it: ", archive);
        return;
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(temporary_archive, false, &staging->error);
    if (file) {
        file_write(archive, g_mapped_file_get_contents(file),
                   (gssize)g_mapped_file_get_length(file), &staging->error);
    }
}

static bool check(const AssetFolders *folders, const char *output, GError **error) {
    (void)folders;
    return g_file_test(OWN_PROGRAM, G_FILE_TEST_EXISTS) ||
           error_fail(error, ((FileLocation){output, 0}),
                      "only feelkit on Linux can pack for Linux; pack a page, NAME.html");
}

const PackRuntime linux_runtime = {
    .extensions = STRING_LIST(".tar.gz", ".tgz", ".tar.xz", ".tar.zst", ".tar"),
    .check = check,
    .add_program = add_program,
    .add_launcher = add_launcher,
    .write = write_archive,
    .instructions = instructions,
    .licences = "licences/"};
