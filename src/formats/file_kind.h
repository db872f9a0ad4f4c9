// What an existing file holds, for when it is given in the wrong place.
#ifndef FEELKIT_FORMATS_FILE_KIND_H
#define FEELKIT_FORMATS_FILE_KIND_H

typedef enum FileKind {
    FILE_OTHER, // or absent, or not an ordinary file
    FILE_SCRIPT,
    FILE_LEVEL, // from here on they are someone's work, which no command could make again
    FILE_FEEL,
    FILE_RESULT,
    FILE_UNKNOWN, // such as a study, a map in JSON, or any of the others with a mistake
} FileKind;

FileKind file_kind_of(const char *path);

// Such as "a level".
const char *file_kind_name(FileKind kind);

#endif
