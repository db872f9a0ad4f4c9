// A document and its file: reading, noticing outside edits, and saving without harm to either.
#ifndef FEELKIT_EDITOR_DOCUMENT_FILE_H
#define FEELKIT_EDITOR_DOCUMENT_FILE_H

#include "base/asset_path.h"
#include "editor/document.h"

typedef struct DocumentFile {
    const AssetFolders *folders;
    char *path;
    char *saved_text; // the file's bytes, as last read or saved
    Document *document;
} DocumentFile;

typedef enum DocumentFileStatus {
    DOCUMENT_FILE_UNCHANGED,
    DOCUMENT_FILE_MISSING,
    DOCUMENT_FILE_CHANGED,
    DOCUMENT_FILE_UNREADABLE, // or no longer a level; the error says why
} DocumentFileStatus;

// Reads the file, in place of whatever the store held. On an error that stays.
bool document_file_open(DocumentFile *document_file, const char *path, GError **error);
void document_file_clear(DocumentFile *document_file);

// How the file stands against what is known of it.
DocumentFileStatus document_file_status(const DocumentFile *document_file, GError **error);
bool document_file_is_shipped(const DocumentFile *document_file);

// Writes over the file, whatever it holds.
bool document_file_save(DocumentFile *document_file, GError **error);
// Saves as NAME-WORD.txt, or with a number if that is taken, in the user's levels folder. That is
// the store's file from then on.
bool document_file_save_copy(DocumentFile *document_file, const char *word, GError **error);

// The level as it was last read or saved.
Level *document_file_saved_level(const DocumentFile *document_file);

#endif
