// Changes a study's file a line at a time, so that its comments and other lines are kept. The file
// need not be a complete study yet. Plain values are set with inifile_update().
#ifndef FEELKIT_ANALYSIS_STUDY_EDIT_H
#define FEELKIT_ANALYSIS_STUDY_EDIT_H

#include "analysis/study.h"

// Writes a matched study of the shipped courses and no feels into the user's folder, under an
// unused name. Returns its path, or NULL.
char *study_edit_create(const AssetFolders *folders, GError **error);
// Deletes the file if it is still exactly as study_edit_create() wrote it.
void study_edit_remove_if_untouched(const char *path);
// Copies a shipped study, or one of the user's, into the user's folder.
char *study_edit_copy(const AssetFolders *folders, const char *path, GError **error);

// The keys under [feels] and then [blends]. They belong to `entries`.
GPtrArray *study_edit_feel_names(const GArray *entries);

// Adding the second feel also adds a dial between the two.
bool study_edit_add_feel(const AssetFolders *folders, const char *path, const char *feel_path,
                         GError **error);
// Removes a feel or blend by its key. A dial that ended at it moves to the first two that are left.
bool study_edit_remove_feel(const char *path, const char *name, GError **error);

// The ends of the dial as indexes in study_edit_feel_names(). False if there is no dial.
bool study_edit_find_dial(const GArray *entries, int ends[2]);
bool study_edit_set_dial(const char *path, const char *from, const char *to, GError **error);
bool study_edit_remove_dial(const char *path, GError **error);

// The path of the level that a line under [courses] names, or NULL.
char *study_find_course(const AssetFolders *folders, const IniEntry *entry, GError **error);
bool study_edit_add_course(const AssetFolders *folders, const char *path, const char *level_path,
                           GError **error);

// Replaces the question at `index`, or adds one if that is the number of questions. NULL removes
// it. The question's own name is ignored.
bool study_edit_set_question(const Study *study, int index, const StudyQuestion *question,
                             GError **error);

#endif
