// A pack for Windows: a zip with play.exe, which takes its data and its arguments from game/.
#include "base/zip.h"
#include "playtest/pack/runtime.h"

// On Windows the program is beside its data. Elsewhere it is carried in a folder of its own.
static char *find_program_file(const AssetFolders *folders, const char *name) {
    g_autofree char *own = g_build_filename(folders->data, "feelkit.exe", NULL);
    return g_build_filename(folders->data, g_file_test(own, G_FILE_TEST_EXISTS) ? "" : "windows",
                            name, NULL);
}

static bool check(const AssetFolders *folders, const char *output, GError **error) {
    g_autofree char *program = find_program_file(folders, "feelkit.exe");
    if (!g_file_test(program, G_FILE_TEST_EXISTS)) {
        return error_fail(
            error, ((FileLocation){output, 0}),
            "this feelkit has no Windows program to pack. Run \"make windows\" in its "
            "source and install it again, or pack a page, NAME.html");
    }
    return runtime_check_version(program, "windows", error);
}

static void add_program(StagingDir *staging, const AssetFolders *folders) {
    g_autofree char *program = find_program_file(folders, "feelkit.exe");
    g_autofree char *licences = find_program_file(folders, "LICENSES.txt");
    staging_dir_copy(staging, program, "play.exe");
    staging_dir_copy(staging, licences, "LICENSES.txt");
    runtime_add_data(staging, folders);
}

static void write_zip(StagingDir *staging, const AssetFolders *folders, const char *output) {
    (void)folders;
    g_autofree char *top = g_path_get_basename(staging->root);
    g_autoptr(GPtrArray) names = staging_dir_list(staging);
    g_autoptr(ZipWriter) zip = zip_writer_create();
    for (guint i = 0; i < names->len && !staging->error; i++) {
        size_t length = 0;
        g_autofree char *bytes = staging_dir_read(staging, names->pdata[i], &length);
        g_autofree char *name = g_strconcat(top, "/", names->pdata[i], NULL);
        if (bytes && !zip_writer_add(zip, name, bytes, length)) {
            error_set(&staging->error, (FileLocation){output, 0},
                      "would pass a zip's limit of 65,535 files or 2 GiB");
        }
    }
    if (!staging->error) {
        zip_writer_save(zip, output, &staging->error);
    }
}

static char *instructions(void) {
    return g_strdup("Extract all of it, and double-click play.exe. Nothing needs installing.\n"
                    "It runs on 64-bit Windows.");
}

const PackRuntime windows_runtime = {.extensions = STRING_LIST(".zip"),
                                     .check = check,
                                     .add_program = add_program,
                                     .add_launcher = runtime_add_arguments,
                                     .write = write_zip,
                                     .instructions = instructions,
                                     .licences = "LICENSES.txt"};
