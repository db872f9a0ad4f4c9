// A document and its file: loading, detecting external changes and saving.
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
    DOCUMENT_FILE_UNREADABLE, // cannot be read or parsed; the error says why
} DocumentFileStatus;

// Loads the file, replacing the current document. On error the current document is kept.
bool document_file_open(DocumentFile *document_file, const char *path, GError **error);
void document_file_clear(DocumentFile *document_file);

// Compares the file on disk with the text that was last loaded or saved.
DocumentFileStatus document_file_status(const DocumentFile *document_file, GError **error);
bool document_file_is_shipped(const DocumentFile *document_file);

// Overwrites the file without checking for external changes.
bool document_file_save(DocumentFile *document_file, GError **error);
// Saves as NAME-WORD.txt in the user's levels folder, adding a number if that exists. The copy
// becomes the document's file.
bool document_file_save_copy(DocumentFile *document_file, const char *word, GError **error);

// The level as it was last read or saved.
Level *document_file_saved_level(const DocumentFile *document_file);

#endif
