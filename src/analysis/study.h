// A study: the feels that a team compares, the courses and the questions. See docs/playtests.md.
#ifndef FEELKIT_ANALYSIS_STUDY_H
#define FEELKIT_ANALYSIS_STUDY_H

#include "analysis/study_dial.h"
#include "formats/feel_file.h"
#include "level/level.h"

enum {
    STUDY_MIN_FEELS = 2,
    STUDY_MAX_FEELS = 6,
    STUDY_MAX_COURSES = 8,
    STUDY_MAX_QUESTIONS = 5,
    STUDY_MAX_REPEATS = 16,
    STUDY_MAX_RATING = 5, // ratings run from 1
};

extern const AssetKind study_asset_kind;

typedef struct StudyFeel {
    const char *name;
    Feel own;       // the values from its file or blend
    Feel unmatched; // with the camera and juice that testers get
    Feel played;    // the same, rescaled if the study has `match`
} StudyFeel;

typedef struct StudyCourse {
    const char *name;
    Level *level;
} StudyCourse;

typedef struct StudyQuestion {
    const char *name, *text;
    const char *low, *high; // what the ends of the scale mean
} StudyQuestion;

typedef struct Study {
    const char *name, *title;
    const char *choice; // the question that picks A or B
    int repeats;        // how many times a tester plays each pair
    bool match;         // every feel is rescaled to the first one's speed and reach
    bool matched_alike; // that left two different feels with nearly the same values
    StudyDial dial;
    int feel_count, course_count, question_count;
    StudyFeel feels[STUDY_MAX_FEELS];
    StudyCourse courses[STUDY_MAX_COURSES];
    StudyQuestion questions[STUDY_MAX_QUESTIONS];
    Feel look; // its camera and juice are shared by all feels, unless they keep their own
    // Of the feels before matching, `match` and the levels, in their order. Matched values are left
    // out because they are measured, and so may differ slightly between builds.
    char hash[17];
    // Differs from `hash` if the study's look is ignored because it would make two feels identical.
    // Results from release 0.2.0 have this hash.
    char stated_look_hash[17];
    GPtrArray *warnings;
    GPtrArray *files; // every path that was read, its own first
    GStringChunk *texts;
} Study;

// From a name or a path; NULL on error.
Study *study_load(const AssetFolders *folders, const char *name, GError **error);
void study_destroy(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_destroy)

// The feel as it is played in a result with this hash, which is one of the study's two.
Feel study_played_feel(const Study *study, int index, const char *hash);

// Whether the name or path leads to a study, rather than to a feel or to nothing.
bool study_exists(const AssetFolders *folders, const char *name);

// The feel with this name in the study, or NULL with an error.
const StudyFeel *study_find_feel(const Study *study, const char *name, FileLocation location,
                                 GError **error);

// Writes a study of these saved feels and the shipped courses into the user's folder, under an
// unused name, and returns its path. `feel_paths` ends in NULL. The feels are matched, unless that
// would make two of them alike. If there are only two, there is a dial between them.
char *study_create_file(const AssetFolders *folders, const char *const *feel_paths, GError **error);

// Writes `folder`/NAME.ini with a full copy of each feel, and returns its path. The copy has the
// same hash if `course_paths`, relative to `folder`, are copies of the levels.
char *study_write_copy(const Study *study, const char *folder, const char *const *course_paths,
                       GError **error);

#endif
