#include "analysis/study.h"

#include <string.h>

#include "analysis/blend.h"
#include "base/file.h"
#include "level/load.h"

// The default number of repeats aims for at most this many rounds, but every pair is always played.
enum { DEFAULT_MAX_ROUNDS = 12 };

const AssetKind study_asset_kind = {"study", "assets/studies", "studies", STRING_LIST(".ini"),
                                    NULL};

static const StudyQuestion default_questions[] = {
    {"control", "How much in control were you?", "Not at all", "Completely"},
    {"fun", "How much fun was it?", "None", "Lots"},
    {"difficulty", "How hard was it?", "Very easy", "Very hard"},
};

typedef struct Reader {
    Study *study;
    const AssetFolders *folders;
    bool own_looks;
    FileLocation look_location; // of the "look" line, if there is one
} Reader;

static const char *intern(Study *study, const char *text) {
    return g_string_chunk_insert(study->texts, text);
}

static bool check_limit(int count, int max, const char *what, const IniEntry *entry,
                        GError **error) {
    return count < max ||
           error_fail(error, entry->location, "too many %s; the limit is %d", what, max);
}

static bool load_feel(Reader *reader, const IniEntry *entry, Feel *feel, GError **error) {
    g_autofree char *path =
        asset_path_find(reader->folders, &feel_asset_kind, entry->value, entry->location, error);
    g_autoptr(FeelFile) file = path ? feel_file_load(reader->folders, path, error) : NULL;
    if (file) {
        *feel = file->feel;
        text_array_extend(reader->study->files, file->files);
    }
    return file;
}

static bool read_setting(Reader *reader, const IniEntry *entry, GError **error) {
    enum { TITLE, CHOICE, LOOK, REPEATS };
    Study *study = reader->study;
    switch (error_match_choice("key", entry->key, STRING_LIST("title", "choice", "look", "repeats"),
                               entry->location, error)) {
    case TITLE:
        study->title = intern(study, entry->value);
        return true;
    case CHOICE:
        study->choice = intern(study, entry->value);
        return true;
    case LOOK:
        reader->own_looks = g_ascii_strcasecmp(entry->value, "own") == 0;
        reader->look_location = entry->location;
        return reader->own_looks || load_feel(reader, entry, &study->look, error);
    case REPEATS:
        return text_to_int(entry->value, entry->key, 1, STUDY_MAX_REPEATS, &study->repeats,
                           entry->location, error);
    default:
        return false;
    }
}

static bool add_feel(Study *study, const IniEntry *entry, const Feel *feel, GError **error) {
    if (study_find_feel(study, entry->key, entry->location, NULL)) {
        return error_fail(error, entry->location, "another feel is named \"%s\"; rename one",
                          entry->key);
    }
    if (!check_limit(study->feel_count, STUDY_MAX_FEELS, "feels", entry, error)) {
        return false;
    }
    study->feels[study->feel_count++] = (StudyFeel){intern(study, entry->key), *feel, *feel};
    return true;
}

static bool read_feel(Reader *reader, const IniEntry *entry, GError **error) {
    Feel feel;
    return load_feel(reader, entry, &feel, error) && add_feel(reader->study, entry, &feel, error);
}

static bool read_blend(Reader *reader, const IniEntry *entry, GError **error) {
    Study *study = reader->study;
    g_auto(GStrv) parts = g_strsplit(entry->value, ",", 3);
    if (g_strv_length(parts) < 2) {
        return error_fail(
            error, entry->location,
            "a blend needs two of the study's feels and an optional fraction, such as "
            "\"instant, chaotic, 0.5\"");
    }
    double fraction = 0.5;
    const StudyFeel *from = study_find_feel(study, g_strstrip(parts[0]), entry->location, error);
    const StudyFeel *to =
        from ? study_find_feel(study, g_strstrip(parts[1]), entry->location, error) : NULL;
    if (!to || (parts[2] && !text_to_number(g_strstrip(parts[2]), "the fraction", 0, 1, &fraction,
                                            entry->location, error))) {
        return false;
    }
    Feel feel = blend_feels(&from->own, &to->own, fraction);
    return add_feel(study, entry, &feel, error);
}

static bool read_course(Reader *reader, const IniEntry *entry, GError **error) {
    Study *study = reader->study;
    if (!check_limit(study->course_count, STUDY_MAX_COURSES, "courses", entry, error)) {
        return false;
    }
    g_autofree char *path =
        asset_path_find(reader->folders, &course_asset_kind, entry->value, entry->location, NULL);
    path = path ? path : level_find(reader->folders, entry->value, entry->location, error);
    Level *level = path ? level_load(reader->folders, path, error) : NULL;
    if (level) {
        study->courses[study->course_count++] = (StudyCourse){intern(study, entry->key), level};
        text_array_extend(study->files, level->files);
    }
    return level;
}

static bool read_question(Reader *reader, const IniEntry *entry, GError **error) {
    Study *study = reader->study;
    g_auto(GStrv) parts = g_strsplit(entry->value, "|", -1);
    guint count = g_strv_length(parts);
    if (count != 1 && count != 3) {
        return error_fail(
            error, entry->location,
            "write a question alone, or as \"question | what 1 means | what %d means\"",
            STUDY_MAX_RATING);
    }
    if (!check_limit(study->question_count, STUDY_MAX_QUESTIONS, "questions", entry, error)) {
        return false;
    }
    study->questions[study->question_count++] =
        (StudyQuestion){intern(study, entry->key), intern(study, g_strstrip(parts[0])),
                        count == 3 ? intern(study, g_strstrip(parts[1])) : "Not at all",
                        count == 3 ? intern(study, g_strstrip(parts[2])) : "Very"};
    return true;
}

// Section by section, so that a blend may come before its feels in the file.
static bool read_entries(Reader *reader, const GArray *entries, GError **error) {
    static bool (*const readers[])(Reader *, const IniEntry *, GError **) = {
        read_setting, read_feel, read_blend, read_course, read_question};
    for (int pass = 0; pass < (int)G_N_ELEMENTS(readers); pass++) {
        for (guint i = 0; i < entries->len; i++) {
            const IniEntry *entry = &g_array_index(entries, IniEntry, i);
            int section =
                error_match_choice("section", *entry->section ? entry->section : "study",
                                   STRING_LIST("study", "feels", "blends", "courses", "questions"),
                                   entry->location, error);
            if (section < 0 || (section == pass && !readers[pass](reader, entry, error))) {
                return false;
            }
        }
    }
    return true;
}

// Values at their defaults are left out and the rest are sorted, so that a release that adds or
// moves tunables gives the same hash.
static void compute_hash(const Study *study, char hash[static sizeof study->hash]) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->feel_count; i++) {
        g_ptr_array_add(lines, g_strdup_printf("feel %d", i));
        for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
            double value = tunable_get(row, &study->feels[i].played);
            if (value != row->initial) {
                g_ptr_array_add(lines, g_strdup_printf("feel %d %s %s", i, row->name,
                                                       text_from_number(value).text));
            }
        }
    }
    for (int i = 0; i < study->course_count; i++) {
        g_ptr_array_add(lines, g_strdup_printf("course %d %s", i, study->courses[i].level->hash));
    }
    text_array_sort(lines);
    g_ptr_array_add(lines, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_strlcpy(hash, sum, sizeof study->hash);
}

static Feel with_look(Feel feel, const Feel *look) {
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (!tunable_is_movement(row)) {
            tunable_set(row, &feel, tunable_get(row, look));
        }
    }
    return feel;
}

static bool are_equal(const Feel *a, const Feel *b) {
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (tunable_get(row, a) != tunable_get(row, b)) {
            return false;
        }
    }
    return true;
}

// A shared look would make two feels identical if they differ only in camera and juice. In that
// case every feel keeps its own look.
static void choose_looks(const Reader *reader, const char *path) {
    Study *study = reader->study;
    StudyFeel *feels = study->feels, *end = feels + study->feel_count;
    for (StudyFeel *feel = feels; feel < end; feel++) {
        feel->played = reader->own_looks ? feel->own : with_look(feel->own, &study->look);
    }
    compute_hash(study, study->stated_look_hash);
    bool own_looks = reader->own_looks;
    for (const StudyFeel *a = feels; a < end; a++) {
        for (const StudyFeel *b = a + 1; b < end; b++) {
            if (are_equal(&a->own, &b->own)) {
                g_ptr_array_add(study->warnings,
                                g_strdup_printf("%s: the feels %s and %s have the same values, so "
                                                "testers cannot tell them apart",
                                                path, a->name, b->name));
            } else if (!own_looks && are_equal(&a->played, &b->played)) {
                own_looks = true;
                if (reader->look_location.line > 0) {
                    g_ptr_array_add(study->warnings,
                                    g_strdup_printf("%s:%d: the feels %s and %s differ only in "
                                                    "camera and juice, so every feel keeps its own",
                                                    path, reader->look_location.line, a->name,
                                                    b->name));
                }
            }
        }
    }
    for (StudyFeel *feel = feels; own_looks && feel < end; feel++) {
        feel->played = feel->own;
    }
    compute_hash(study, study->hash);
}

Feel study_played_feel(const Study *study, int index, const char *hash) {
    const StudyFeel *feel = &study->feels[index];
    return g_str_equal(hash, study->hash) ? feel->played : with_look(feel->own, &study->look);
}

static bool finish(const Reader *reader, FileLocation location, GError **error) {
    Study *study = reader->study;
    if (study->feel_count < STUDY_MIN_FEELS) {
        return error_fail(error, location,
                          "a study needs %d to %d lines under [feels], such as \"tight = instant\"",
                          STUDY_MIN_FEELS, STUDY_MAX_FEELS);
    }
    if (study->course_count == 0) {
        return error_fail(error, location,
                          "a study needs a line under [courses], such as \"mixed = mixed\"");
    }
    if (study->question_count == 0) {
        memcpy(study->questions, default_questions, sizeof default_questions);
        study->question_count = G_N_ELEMENTS(default_questions);
    }
    int pairs = study->feel_count * (study->feel_count - 1) / 2;
    if (study->repeats == 0) {
        int every_course = study->course_count * (pairs == 1 ? 2 : 1);
        study->repeats = CLAMP(DEFAULT_MAX_ROUNDS / pairs, 1, every_course);
    }
    choose_looks(reader, study->files->pdata[0]);
    return true;
}

Study *study_load(const AssetFolders *folders, const char *name, GError **error) {
    g_autofree char *path =
        asset_path_find(folders, &study_asset_kind, name, (FileLocation){0}, error);
    g_autoptr(GArray) entries = path ? inifile_read(path, error) : NULL;
    if (!entries) {
        return NULL;
    }
    g_autoptr(Study) study = g_slice_new0(Study);
    g_autofree char *own_name = asset_path_stem(path);
    study->texts = g_string_chunk_new(256);
    study->files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(study->files, g_strdup(path));
    study->name = study->title = intern(study, own_name);
    study->choice = "Which felt better?";
    study->look = feel_default();
    study->warnings = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {.study = study, .folders = folders};
    return read_entries(&reader, entries, error) && finish(&reader, (FileLocation){path, 0}, error)
               ? g_steal_pointer(&study)
               : NULL;
}

void study_destroy(Study *study) {
    for (int i = 0; i < study->course_count; i++) {
        level_destroy(study->courses[i].level);
    }
    g_ptr_array_unref(study->files);
    g_ptr_array_unref(study->warnings);
    g_string_chunk_free(study->texts);
    g_slice_free(Study, study);
}

bool study_exists(const AssetFolders *folders, const char *name) {
    g_autofree char *path =
        asset_path_find(folders, &study_asset_kind, name, (FileLocation){0}, NULL);
    g_autofree char *text = path ? file_read_text(path, INIFILE_MAX_MIB, NULL) : NULL;
    TextLines lines = text_lines(text ? text : "");
    return text_find_line(&lines, "[feels]") || text_find_line(&lines, "[courses]") ||
           text_find_line(&lines, "[study]");
}

const StudyFeel *study_find_feel(const Study *study, const char *name, FileLocation location,
                                 GError **error) {
    const char *names[STUDY_MAX_FEELS + 1] = {0};
    for (int i = 0; i < study->feel_count; i++) {
        names[i] = study->feels[i].name;
    }
    if (!names[0]) {
        error_set(error, location, "list \"%s\" under [feels] first", name);
        return NULL;
    }
    int index = error_match_choice("feel", name, names, location, error);
    return index >= 0 ? &study->feels[index] : NULL;
}
