// One tester's result file. It is JSON, and holds all that a report needs, so that a report reads
// no study, feel or level and runs no simulation. docs/playtests.md lists its fields.
#ifndef FEELKIT_PLAYTEST_RESULT_H
#define FEELKIT_PLAYTEST_RESULT_H

#include <jansson.h>

#include "playtest/result_dial.h"
#include "playtest/round_plan.h"

enum { RESULT_FORMAT = 1, RESULT_MAX_MIB = 64 };

// "a", "b" and "neither", then NULL.
extern const char *const result_side_names[];

// In these structs, texts and JSON values belong to the Result's document.
typedef struct Attempt {
    Side side;
    bool finished;
    double seconds;
    const json_t *deaths; // x, y, x, y...
    const char *path;     // see attempt_log.h
} Attempt;

typedef struct Round {
    Pairing pairing;
    Side choice;
    const json_t *ratings[SIDES]; // by the question's name
    const char *comment;
    GArray *attempts; // of Attempt
} Round;

typedef struct ResultFeel {
    const char *name;
    const json_t *values;  // by "section.key": every tunable of the release that wrote it
    const json_t *figures; // objects with a label, a unit and a value, which may be null
    const json_t *jump, *tap_jump, *speed_up, *stop; // curves: x, y, x, y...
} ResultFeel;

typedef struct ResultCourse {
    const char *name, *title;
    Box frame;           // what the picture covers
    const char *picture; // a JPEG in base64, or ""
} ResultCourse;

typedef struct Result {
    json_t *document;
    char *path;
    const char *id, *name; // the tester's
    bool simulated;
    const char *hash, *study_name, *title;
    const char *choice; // the question that picks A or B; NULL in a result from 0.2.0 or earlier
    int feel_count, course_count, question_count;
    ResultFeel feels[STUDY_MAX_FEELS];
    ResultCourse courses[STUDY_MAX_COURSES];
    StudyQuestion questions[STUDY_MAX_QUESTIONS];
    GArray *plan;   // of Pairing
    GArray *rounds; // of Round: those played, which follow the plan
    ResultDial dial;
} Result;

// A tester's answers at the end of a round. A rating of 0 means that none was given.
typedef struct RoundAnswers {
    bool chosen; // false while the form waits for a choice
    Side choice;
    int ratings[STUDY_MAX_QUESTIONS][SIDES];
    char comment[400];
} RoundAnswers;

// Returns the description of the study that every result embeds. This measures the feels.
json_t *result_describe_study(const Study *study);
// Sets a course's image in that description.
void result_set_course_image(json_t *description, int course, Box frame, GBytes *jpeg);

// A new tester, with an id and a plan from `random`. The result has no path yet.
Result *result_create(const Study *study, json_t *description, const char *name, bool simulated,
                      GRand *random);
// NULL if the file is damaged, is something else, or comes from a later format.
Result *result_load(const char *path, GError **error);
// The paths in a folder that may be results, in order of name.
GPtrArray *result_list(const char *folder);
void result_destroy(Result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Result, result_destroy)

// Adds the plan's next round. Takes ownership of `attempts`, an array of attempt_log_to_json()
// values.
void result_add_round(Result *result, const RoundAnswers *answers, json_t *attempts);
// These two need at least one round.
RoundAnswers result_last_answers(const Result *result);
void result_change_last_answers(Result *result, const RoundAnswers *answers);
// Adds the next dial round, and takes ownership of `attempts`.
void result_add_dial_round(Result *result, const double settings[DIAL_MAX_COUNT], json_t *attempts);
// These three count paired rounds and dial rounds together.
guint result_rounds_played(const Result *result);
guint result_rounds_planned(const Result *result);
bool result_is_complete(const Result *result);
bool result_has_all_pairs(const Result *result);
// Replaces the file. See result_merge.h for one that another program may be writing too.
bool result_save(const Result *result, GError **error);

// The feel with a ResultFeel's values. One that its release did not have stays at its default.
Feel result_stored_feel(const json_t *values);

// The rating, or 0 if it was not given.
int result_rating(const Round *round, Side side, const char *question);

// Every `stride`th of an array of Vec, and its last, as x, y, x, y... to three decimals.
json_t *result_points_to_json(const GArray *points, guint stride);
Vec result_point(const json_t *points, size_t index);
static inline size_t result_point_count(const json_t *points) {
    return json_array_size(points) / 2;
}

// Shared by result_read.c and result_write.c. They validate a document, taking ownership of it, and
// one of its rounds.
Result *result_from_json(json_t *document, const char *path, GError **error);
bool result_read_round(Result *result, json_t *round, json_error_t *cause);

#endif
