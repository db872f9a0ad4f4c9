// Windows.
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <commdlg.h>
#include <shellapi.h>

#include "app/platform_internal.h"
#include "base/asset_path.h"

// The console outlives the program, and atexit() passes its function no data.
static UINT original_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(original_code_page);
}

static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool is_open(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

// feelkit.exe has no console of its own, so it starts with only the streams that were redirected.
static void prepare_stream(FILE *stream) {
    // cppcheck-suppress leakReturnValNotUsed ; it returns the same stream
    if (!is_open(stream) && original_code_page && !freopen("CONOUT$", "w+", stream)) {
        return;
    }
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } else if (is_open(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

// The game/ folder beside a packed play.exe, or NULL.
static char *packed_folder(void) {
    g_autofree char *base = platform_base_path();
    g_autofree char *path = g_build_filename(base, "game", FOLDERS_PACK_ARGUMENTS, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_path_get_dirname(path) : NULL;
}

// The paths in the packed arguments are relative to the current folder.
static void add_packed_arguments(GStrvBuilder *builder) {
    json_auto_t *list = json_load_file(FOLDERS_PACK_ARGUMENTS, 0, NULL);
    for (size_t i = 0; json_is_string(json_array_get(list, i)); i++) {
        g_strv_builder_add(builder, json_string_value(json_array_get(list, i)));
    }
    // Where the folder cannot be made, results go to the user's folder.
    if (g_strcmp0(json_string_value(json_array_get(list, 0)), "playtest") == 0 &&
        g_mkdir_with_parents("..\\results", 0777) == 0) {
        g_strv_builder_add_many(builder, "--results", "..\\results", NULL);
    }
}

char **platform_start(char **arguments) {
    (void)arguments;
    AttachConsole(ATTACH_PARENT_PROCESS);
    original_code_page = GetConsoleOutputCP();
    if (original_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
    prepare_stream(stdout);
    prepare_stream(stderr);
    // The C library would buffer it when it is redirected.
    setvbuf(stderr, NULL, _IONBF, 0);
    // Otherwise Windows stretches the picture on a dense screen, which blurs it.
    SetProcessDPIAware();

    g_auto(GStrv) given = g_win32_get_command_line();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, given[0]);
    g_autofree char *packed = packed_folder();
    if (packed && g_chdir(packed) == 0) {
        add_packed_arguments(builder);
    }
    g_strv_builder_addv(builder, (const char **)given + 1);
    return g_strv_builder_end(builder);
}

char *platform_program_folder(void) {
    char *packed = packed_folder();
    return packed ? packed : platform_base_path();
}

static wchar_t *to_wide(const char *text) {
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

void platform_show_fatal_error(const char *message) {
    if (is_open(stderr)) {
        fprintf(stderr, "%s\n", message);
    } else {
        g_autofree wchar_t *text = to_wide(message);
        MessageBoxW(NULL, text, L"feelkit", MB_ICONERROR);
    }
}

void platform_hand_over_loop(bool (*frame)(void *data, double now), void *data) {
    (void)frame, (void)data;
}

void platform_set_typing(bool typing) {
    (void)typing;
}

bool platform_may_have_gpu(void) {
    return true;
}

// stat() gives only whole seconds here.
guint64 platform_file_stamp(const char *path) {
    g_autofree wchar_t *name = to_wide(path);
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!name || !GetFileAttributesExW(name, GetFileExInfoStandard, &file)) {
        return 0;
    }
    FILETIME written = file.ftLastWriteTime;
    return ((guint64)(written.dwHighDateTime ^ file.nFileSizeLow) << 32) | written.dwLowDateTime;
}

bool platform_pick_files(void) {
    enum { MAX_CHARACTERS = 1 << 16 };
    g_autofree wchar_t *names = g_new0(wchar_t, MAX_CHARACTERS);
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = GetActiveWindow(),
                            .lpstrFile = names,
                            .nMaxFile = MAX_CHARACTERS,
                            .Flags = OFN_ALLOWMULTISELECT | OFN_EXPLORER | OFN_FILEMUSTEXIST |
                                     OFN_NOCHANGEDIR};
    if (!GetOpenFileNameW(&dialog)) {
        return CommDlgExtendedError() == 0;
    }
    // One file comes as its path. Several come as their folder and then their names.
    names[dialog.nFileOffset - 1] = L'\0';
    g_autofree char *folder = g_utf16_to_utf8(names, -1, NULL, NULL, NULL);
    for (const wchar_t *wide = names + dialog.nFileOffset; *wide; wide += wcslen(wide) + 1) {
        g_autofree char *name = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        platform_push_file(path);
    }
    return true;
}

bool platform_downloads_files(void) {
    return false;
}

bool platform_show_file(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    return platform_open_file(folder);
}

bool platform_open_file(const char *path) {
    enum { LAST_ERROR_CODE = 32 };
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree wchar_t *name = to_wide(absolute);
    return name &&
           (INT_PTR)ShellExecuteW(NULL, L"open", name, NULL, NULL, SW_SHOWNORMAL) > LAST_ERROR_CODE;
}
