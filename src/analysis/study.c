#include "analysis/study.h"

#include <math.h>
#include <string.h>

#include "analysis/blend.h"
#include "analysis/feel_rescale.h"
#include "analysis/study_edit.h"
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
    FileLocation match_location, dial_location;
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
    enum { TITLE, CHOICE, LOOK, REPEATS, MATCH };
    Study *study = reader->study;
    switch (error_match_choice("key", entry->key,
                               STRING_LIST("title", "choice", "look", "repeats", "match"),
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
    case MATCH:
        reader->match_location = entry->location;
        return text_to_bool(entry->value, entry->key, &study->match, entry->location, error);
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
    study->feels[study->feel_count++] = (StudyFeel){intern(study, entry->key), *feel, *feel, *feel};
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

static bool read_dial_ends(Study *study, const IniEntry *entry, GError **error) {
    g_auto(GStrv) names = g_strsplit(entry->value, ",", -1);
    const StudyFeel *ends[2] = {NULL, NULL};
    for (int i = 0; g_strv_length(names) == 2 && i < 2; i++) {
        ends[i] = study_find_feel(study, g_strstrip(names[i]), entry->location, error);
        if (!ends[i]) {
            return false;
        }
    }
    if (ends[0] == ends[1]) {
        return error_fail(error, entry->location,
                          "a dial runs between two different feels of the study, such as "
                          "\"instant, chaotic\"");
    }
    study->dial.from = (int)(ends[0] - study->feels);
    study->dial.to = (int)(ends[1] - study->feels);
    return true;
}

static bool read_dial(Reader *reader, const IniEntry *entry, GError **error) {
    enum { BETWEEN, ROUNDS, SEPARATE };
    StudyDial *dial = &reader->study->dial;
    dial->rounds = MAX(dial->rounds, DIAL_MIN_ROUNDS);
    reader->dial_location = entry->location;
    switch (error_match_choice("key", entry->key, STRING_LIST("between", "rounds", "separate"),
                               entry->location, error)) {
    case BETWEEN:
        return read_dial_ends(reader->study, entry, error);
    case ROUNDS:
        return text_to_int(entry->value, entry->key, DIAL_MIN_ROUNDS, DIAL_MAX_ROUNDS,
                           &dial->rounds, entry->location, error);
    case SEPARATE:
        return text_to_bool(entry->value, entry->key, &dial->separate, entry->location, error);
    default:
        return false;
    }
}

static bool read_course(Reader *reader, const IniEntry *entry, GError **error) {
    Study *study = reader->study;
    if (!check_limit(study->course_count, STUDY_MAX_COURSES, "courses", entry, error)) {
        return false;
    }
    g_autofree char *path = study_find_course(reader->folders, entry, error);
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
        read_setting, read_feel, read_blend, read_course, read_question, read_dial};
    for (int pass = 0; pass < (int)G_N_ELEMENTS(readers); pass++) {
        for (guint i = 0; i < entries->len; i++) {
            const IniEntry *entry = &g_array_index(entries, IniEntry, i);
            int section = error_match_choice(
                "section", *entry->section ? entry->section : "study",
                STRING_LIST("study", "feels", "blends", "courses", "questions", "dial"),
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
    if (study->match) {
        g_ptr_array_add(lines, g_strdup("match"));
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

// `tolerance` is a fraction of each value.
static bool are_close(const Feel *a, const Feel *b, double tolerance) {
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (fabs(tunable_get(row, a) - tunable_get(row, b)) >
            tolerance * fabs(tunable_get(row, a))) {
            return false;
        }
    }
    return true;
}

static bool are_equal(const Feel *a, const Feel *b) {
    return are_close(a, b, 0);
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
    for (StudyFeel *feel = feels; feel < end; feel++) {
        feel->unmatched = feel->played = own_looks ? feel->own : feel->played;
    }
    compute_hash(study, study->hash);
}

static bool match_feels(Study *study, FileLocation location, GError **error) {
    StudyFeel *feels = study->feels, *end = feels + study->feel_count;
    g_autoptr(Measurer) measurer = measurer_create();
    Metrics target = measure_motion(measurer, &feels->played, false);
    for (StudyFeel *b = feels + 1; b < end; b++) {
        g_autofree char *cause = NULL;
        if (!feel_rescale(measurer, &b->played, &target, &cause)) {
            return error_fail(error, location,
                              "%s cannot be matched to %s within 3%%: %s; list another feel "
                              "first, or set match = false",
                              b->name, feels->name, cause);
        }
        for (const StudyFeel *a = feels; a < b; a++) {
            if (are_close(&a->played, &b->played, STUDY_MATCH_TOLERANCE) &&
                !are_close(&a->unmatched, &b->unmatched, STUDY_MATCH_TOLERANCE)) {
                study->matched_alike = true;
                g_ptr_array_add(study->warnings,
                                g_strdup_printf("%s:%d: the feels %s and %s differ only in speed "
                                                "and reach; set match = false to compare those",
                                                location.file, location.line, a->name, b->name));
            }
        }
    }
    return true;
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
    if (study->dial.rounds > 0 && study->dial.from == study->dial.to) {
        return error_fail(error, reader->dial_location,
                          "[dial] needs a line such as \"between = %s, %s\"", study->feels[0].name,
                          study->feels[1].name);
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
    return !study->match || match_feels(study, reader->match_location, error);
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
