// Detects what kind of file a path holds, to explain wrong arguments and protect users' files.
#ifndef FEELKIT_FORMATS_FILE_KIND_H
#define FEELKIT_FORMATS_FILE_KIND_H

typedef enum FileKind {
    FILE_OTHER, // or absent, or not an ordinary file
    FILE_SCRIPT,
    FILE_LEVEL, // this kind and those below are users' work, which must not be overwritten
    FILE_FEEL,
    FILE_RESULT,
    FILE_UNKNOWN, // such as a study, a map in JSON, or any of the others with a mistake
} FileKind;

FileKind file_kind_of(const char *path);

// Such as "a level".
const char *file_kind_name(FileKind kind);

#endif
