// A pack that is one web page: the built page, with the staged files in one of its elements.
#include <string.h>

#include "base/file.h"
#include "playtest/pack/runtime.h"

#define ELEMENT_START "<script id=\"packed\" type=\"text/plain\">"

static char *page_path(const AssetFolders *folders) {
    return g_build_filename(folders->data, "web", "feelkit.html", NULL);
}

static bool check(const AssetFolders *folders, const char *output, GError **error) {
    g_autofree char *path = page_path(folders);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return error_fail(error, ((FileLocation){output, 0}),
                          "this feelkit has no page to pack. Run \"make web\" in its source and "
                          "install it again, or copy a feelkit.html to %s",
                          path);
    }
    return runtime_check_version(path, "web", error);
}

// Each file is a line with its name and its bytes. Both are in base64, so no text of the user's can
// end the element, and the feels' names are not in plain view.
static void append_files(GString *page, StagingDir *staging) {
    g_autoptr(GPtrArray) names = staging_dir_list(staging);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_str_has_prefix(name, "game/")) {
            size_t length = 0;
            g_autofree char *bytes = staging_dir_read(staging, name, &length);
            name += strlen("game/");
            g_autofree char *coded_name = g_base64_encode((const guchar *)name, strlen(name));
            g_autofree char *coded = g_base64_encode((const guchar *)bytes, bytes ? length : 0);
            g_string_append_printf(page, "%s %s\n", coded_name, coded);
        }
    }
}

static void write_page(StagingDir *staging, const AssetFolders *folders, const char *output) {
    g_autofree char *path = page_path(folders);
    size_t length = 0;
    g_autofree char *built = file_read(path, STAGING_FILE_MAX_MIB, &length, &staging->error);
    if (!built) {
        return;
    }
    const char *start = strstr(built, ELEMENT_START);
    const char *end = start ? strstr(start, "</script>") : NULL;
    if (!end) {
        error_set(&staging->error, (FileLocation){path, 0},
                  "is not feelkit's page; \"make web\" builds it");
        return;
    }
    g_autoptr(GString) page = g_string_new_len(built, start - built);
    g_string_append(page, ELEMENT_START);
    append_files(page, staging);
    g_string_append(page, end);
    if (!staging->error) {
        file_write(output, page->str, (gssize)page->len, &staging->error);
    }
}

static void add_program(StagingDir *staging, const AssetFolders *folders) {
    g_ptr_array_add(staging->read, page_path(folders));
    runtime_add_user_sprites(staging, folders);
}

static char *instructions(void) {
    return g_strdup("Open it in a browser, or put it on a site. It needs no other file.");
}

const PackRuntime page_runtime = {.extensions = STRING_LIST(".html", ".htm"),
                                  .check = check,
                                  .add_program = add_program,
                                  .add_launcher = runtime_add_arguments,
                                  .write = write_page,
                                  .instructions = instructions,
                                  .licences = "the page's Files menu"};
