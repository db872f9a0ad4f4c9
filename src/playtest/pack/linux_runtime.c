// Copies the running program into a staging folder, with everything that it needs on another Linux
// machine.
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "playtest/pack/staging_dir.h"

// The C library must be the machine's own, since its loader and its graphics drivers depend on it.
#define HOST_LIBRARIES "^(ld-|lib(c|m|mvec|dl|rt|pthread|resolv|util)\\.so)"
// These libraries affect gameplay or file parsing, so the packed copies are always used. For the
// others the machine's copy is preferred, because its drivers may need a newer version.
#define OWN_LIBRARIES "^lib(SDL|box2d|jansson)"

// Copies the program's shared libraries, and returns their resolved paths.
static GPtrArray *add_libraries(StagingDir *staging, const char *program) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    // Where SDL2 is a layer over SDL3, it loads SDL3 while running, so ldd has to be told of it.
    // ldd skips it if it is absent.
    const char *preload = "LD_PRELOAD=libSDL3.so.0";
    g_autofree char *listing =
        staging_dir_run((const char *[]){"env", preload, "ldd", program, NULL}, &staging->error);
    g_autoptr(GRegex) line =
        g_regex_new("^\\s*(\\S+) => (.+) \\(0x", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(line, listing ? listing : "", 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *path = g_match_info_fetch(match, 2);
        if (!g_regex_match_simple(HOST_LIBRARIES, name, 0, 0)) {
            char *real = file_resolve(path);
            bool own = g_regex_match_simple(OWN_LIBRARIES, name, 0, 0);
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
    g_autofree char *listing = staging_dir_run((const char *const *)arguments, NULL);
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

void staging_dir_add_runtime(StagingDir *staging, const AssetFolders *folders) {
    g_autofree char *program =
        staging->error ? NULL : g_file_read_link("/proc/self/exe", &staging->error);
    if (!program) {
        return;
    }
    g_autoptr(GPtrArray) libraries = add_libraries(staging, program);
    staging_dir_copy(staging, program, "game/feelkit");
    static const char *const data[] = {"assets", "levels", "font.ttf", "LICENSE"};
    for (size_t i = 0; i < G_N_ELEMENTS(data); i++) {
        g_autofree char *from = g_build_filename(folders->data, data[i], NULL);
        g_autofree char *to = g_build_filename("game", data[i], NULL);
        staging_dir_copy(staging, from, to);
    }
    // The user's sprites override the shipped ones, so copy them over those in the archive too.
    g_autofree char *sprites = g_build_filename(folders->user, "sprites", NULL);
    if (g_file_test(sprites, G_FILE_TEST_IS_DIR)) {
        staging_dir_copy(staging, sprites, "game/assets/sprites");
    }
    add_licences(staging, libraries);
}

// The script uses the loader's $ORIGIN, because LD_LIBRARY_PATH cannot hold a path with a colon in
// it.
void staging_dir_add_launcher(StagingDir *staging, const char *arguments) {
    g_autofree char *script = g_strdup_printf(
        "#!/bin/sh\n"
        "here=$(dirname \"$(readlink -f \"$0\")\")\n"
        "system=/usr/lib/$(uname -m)-linux-gnu:/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib\n"
        "export LD_LIBRARY_PATH=\"\\$ORIGIN/lib:$system:\\$ORIGIN/lib/spare\"\n"
        "results=$here/results\n"
        "[ -w \"$here\" ] || results=${XDG_DATA_HOME:-$HOME/.local/share}/feelkit/results\n"
        "exec \"$here/game/feelkit\" %s \"$@\"\n",
        arguments);
    staging_dir_write(staging, "play", script, 0755);
}

char *staging_dir_requirements(void) {
    g_autofree char *system = staging_dir_run(STRING_LIST("uname", "-sm"), NULL);
    char library[64] = "";
#ifdef _CS_GNU_LIBC_VERSION
    confstr(_CS_GNU_LIBC_VERSION, library, sizeof library);
#endif
    return g_strdup_printf("It runs on %s, with %s or later and a desktop.",
                           system ? g_strchomp(system) : "this kind of system",
                           *library ? library : "this C library");
}
