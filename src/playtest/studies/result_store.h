// The results in the user's folder: those played on this machine, and those that testers sent.
#ifndef FEELKIT_PLAYTEST_STUDIES_RESULT_STORE_H
#define FEELKIT_PLAYTEST_STUDIES_RESULT_STORE_H

#include "base/asset_path.h"

// The results that have one study hash.
typedef struct ResultGroup {
    char *hash, *title;
    GPtrArray *paths;
    GHashTable *testers; // a set of ids
} ResultGroup;

// Where playtests on this machine keep their results. The caller frees it.
char *result_store_folder(const AssetFolders *folders);

// An array of ResultGroup. Results without a finished round are left out.
GPtrArray *result_store_list(const AssetFolders *folders);

typedef struct ResultImport {
    int count;     // of the results that were found
    char *hash;    // of the last one's study, or NULL
    char *problem; // why the first file that is not a result was left out, or NULL
} ResultImport;

// Copies the results among these files and folders into the store. Nothing is ever replaced.
ResultImport result_store_import(const AssetFolders *folders, const GPtrArray *paths);
void result_import_clear(ResultImport *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ResultImport, result_import_clear)

#endif
