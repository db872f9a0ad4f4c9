#include "base/json_store.h"

#include "base/file.h"

json_t *json_store_read(const char *path, int format, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return json_object();
    }
    g_autofree char *text = file_read_text(path, JSON_STORE_MAX_MIB, error);
    if (!text) {
        return NULL;
    }
    json_error_t cause;
    json_auto_t *values = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    if (!json_is_object(values)) {
        error_set(error, (FileLocation){path, values ? 1 : cause.line},
                  "%s; nothing is saved in this file until it is fixed or removed",
                  values ? "this should be a JSON object" : cause.text);
        return NULL;
    }
    if (json_number_value(json_object_get(values, "format")) > format) {
        error_set(error, (FileLocation){path, 0},
                  "a newer feelkit wrote this, so it is not changed");
        return NULL;
    }
    return json_incref(values);
}

bool json_store_write(const char *path, const json_t *values, GError **error) {
    g_autofree char *json = json_dumps(values, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return file_write_creating_folder(path, text, error);
}
