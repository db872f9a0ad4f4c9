#include "app/options.h"

#include "base/file.h"

static json_t *read_values(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return json_object();
    }
    g_autofree char *text = file_read_text(path, OPTIONS_LIMIT_MIB, error);
    if (!text) {
        return NULL;
    }
    json_error_t cause;
    json_auto_t *values = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    if (!json_is_object(values)) {
        problem_set(error, (Place){path, values ? 1 : cause.line},
                    "%s; no options are saved until this file is mended or removed",
                    values ? "this should be a JSON object" : cause.text);
        return NULL;
    }
    if (json_number_value(json_object_get(values, "format")) > OPTIONS_FORMAT) {
        problem_set(error, (Place){path, 0}, "a newer feelkit wrote this, so it is left alone");
        return NULL;
    }
    return json_incref(values);
}

bool options_load(Options *options, const Folders *folders, GError **error) {
    options->path = g_build_filename(folders->user, "options.json", NULL);
    json_t *values = read_values(options->path, error);
    options->values = values ? values : json_object();
    return values != NULL;
}

void options_clear(Options *options) {
    g_clear_pointer(&options->path, g_free);
    g_clear_pointer(&options->values, json_decref);
}

const json_t *options_get(const Options *options, const char *key) {
    return json_object_get(options->values, key);
}

bool options_set(Options *options, const char *key, json_t *value, GError **error) {
    json_object_set_new(options->values, key, value);
    json_auto_t *stored = read_values(options->path, error);
    if (!stored) {
        return false;
    }
    json_object_set_new(stored, "format", json_integer(OPTIONS_FORMAT));
    json_object_set(stored, key, value);
    g_autofree char *json = json_dumps(stored, JSON_INDENT(2));
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    g_autofree char *folder = g_path_get_dirname(options->path);
    g_mkdir_with_parents(folder, 0777);
    return file_write(options->path, text, -1, error);
}
