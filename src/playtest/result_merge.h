// Saves a result without losing what another window has saved for the same tester.
#ifndef FEELKIT_PLAYTEST_RESULT_MERGE_H
#define FEELKIT_PLAYTEST_RESULT_MERGE_H

#include "playtest/result.h"

// What has changed in a result since it was last loaded or saved.
typedef struct ResultChanges {
    guint first_new;     // rounds from this index on have not been saved
    guint first_changed; // those from this one up to `first_new` have had their answers changed
} ResultChanges;

// Applies the changes to the file as it is on disk, under a lock, and returns the merged result, or
// NULL on error. A new round that the file already has goes into its "repeated_rounds", which
// reports do not count. A file that is unreadable or someone else's is left alone, and the result
// gets a new path beside it.
Result *result_merge_and_save(const Result *result, ResultChanges changes, GError **error);

#endif
