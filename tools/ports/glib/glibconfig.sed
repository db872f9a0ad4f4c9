# Fills in GLib's glibconfig.h.in for both 32-bit WebAssembly and 64-bit Windows.
s/@glib_os@/#ifdef _WIN32\
#define G_OS_WIN32\
#define G_PLATFORM_WIN32\
#define G_PORT(web, windows) windows\
#else\
#define G_OS_UNIX\
#define GLIB_HAVE_ALLOCA_H\
#define G_PORT(web, windows) web\
#endif/
s/#mesondefine (GLIB_USING_SYSTEM_PRINTF|GLIB_STATIC_COMPILATION|G_ATOMIC_LOCK_FREE)/#define \1 1/
/#mesondefine/d
s/@glib_vacopy@/#define G_VA_COPY va_copy/
s/@glib_extension@//
s/.*@g_threads_impl_def@/#ifdef _WIN32\n#define G_THREADS_IMPL_WIN32\n#else\n#define G_THREADS_IMPL_POSIX\n#endif/
s/@GLIB_MAJOR_VERSION@/2/
s/@GLIB_MICRO_VERSION@/0/

s/@gint16@/short/
s/@gint32@/int/
s/@gint64@/long long/
s/@gint64_constant@/(val##LL)/
s/@guint64_constant@/(val##ULL)/
s/@gint16_modifier@/"h"/
s/@gint32_modifier@/""/
s/@gint64_modifier@/"ll"/
s/@gint([0-9]+)_format@/G_GINT\1_MODIFIER "i"/
s/@guint([0-9]+)_format@/G_GINT\1_MODIFIER "u"/
s/@(glongbits|gintbits)@/32/
s/@glib_long@/4/

# Sizes and pointers are as wide as each other.
s/@glib_(void_p|size_t|ssize_t)@/__SIZEOF_POINTER__/
s/@glib_(size|intptr)_type_define@/__PTRDIFF_TYPE__/
s/@glib_gpi_cast@/(gintptr)/
s/@glib_gpui_cast@/(guintptr)/
s/@g(size|ssize|intptr)_modifier@/G_PORT("l", "ll")/
s/@g(ssize|intptr)_format@/G_GSIZE_MODIFIER "i"/
s/@g(size|uintptr)_format@/G_GSIZE_MODIFIER "u"/
s/(G_[A-Z]+)@glib_msize_type@/G_PORT(\1LONG, \1INT64)/
s/(GU?INT)@gsizebits@(_TO_.E) \(val\)/G_PORT(\132\2 (val), \164\2 (val))/

s/@g_bs_native@/LE/
s/@g_bs_alien@/BE/
s/@g_byte_order@/G_LITTLE_ENDIAN/
s/@g_pollin@/1/
s/@g_pollpri@/2/
s/@g_pollout@/4/
s/@g_pollerr@/8/
s/@g_pollhup@/16/
s/@g_pollnval@/32/
s/@g_pollfd_format@/G_PORT("%d", "%#llx")/
s/@g_pid_type@/G_PORT(int, void *)/
s/@g_pid_format@/G_PORT("i", "p")/
s/(.)@g_dir_separator@./G_PORT(\1\/\1, \1\\\\\1)/
s/(.)@g_searchpath_separator@./G_PORT(\1:\1, \1;\1)/

# These are for sockets and plug-ins, which are not compiled.
/@g_(af|msg|module)_/d
