// What GLib's own build would find out about each platform.
#pragma once

#define _GNU_SOURCE 1
#define GETTEXT_PACKAGE "glib20"
#define GLIB_LOCALE_DIR ""
#define GLIB_CHARSETALIAS_DIR ""
#define GLIB_BINARY_AGE 0
#define GLIB_INTERFACE_AGE 0
#define SIZEOF_CHAR 1
#define SIZEOF_SHORT 2
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T __SIZEOF_POINTER__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4
#define USE_SYSTEM_PRINTF 1
#define HAVE_C99_SNPRINTF 1
#define HAVE_C99_VSNPRINTF 1
#define HAVE_VASPRINTF 1
#define HAVE_DIRENT_H 1
#define HAVE_LOCALE_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1

#ifdef _WIN32
#define _WIN32_WINNT 0x0601
#define _FILE_OFFSET_BITS 64
#define THREADS_WIN32 1
#define HAVE__ALIGNED_MALLOC 1
#define HAVE_MALLOC_H 1
#define NVALGRIND 1
#include <stdint.h>
#else
// WebAssembly has atomic operations, but without threads the compiler does not say so.
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1
#define THREADS_POSIX 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_FSYNC 1
#define HAVE_GMTIME_R 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_LC_MESSAGES 1
#define HAVE_LOCALTIME_R 1
#define HAVE_LSTAT 1
#define HAVE_MMAP 1
#define HAVE_POLL 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_READLINK 1
#define HAVE_SETENV 1
#define HAVE_STRERROR_R 1
#define HAVE_STRUCT_TM_TM_GMTOFF 1
#define HAVE_SYS_RESOURCE_H 1
#define HAVE_SYS_SELECT_H 1
#define HAVE_UNSETENV 1
#endif

// tools/ports/fetch puts these where GLib would call a function with one argument too many.
static inline int call_compare(const void *a, const void *b, void *compare) {
    return ((int (*)(const void *, const void *))compare)(a, b);
}

static inline void call_free(void *item, void *free_item) {
    ((void (*)(void *))free_item)(item);
}
