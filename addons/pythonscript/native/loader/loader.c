/* The library that Godot opens. It does not link to Python, so it can name what is missing:
 * it reads python.cfg, opens that libpython, and only then opens the core. */
#ifndef _WIN32
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <string.h>

#include "../entry.h"

#define PATH_SIZE 4096

#ifdef _WIN32
#include <windows.h>
#define CORE "libpythonscript_core.dll"

static const wchar_t *wide(const char *path) {
    static wchar_t buffer[PATH_SIZE];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, buffer, PATH_SIZE);
    return buffer;
}

static void own_path(char *path) {
    static wchar_t buffer[PATH_SIZE];
    HMODULE self;
    /* No reference is taken: the editor loads a copy of this library, and deletes it after closing it. */
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, buffer, &self);
    GetModuleFileNameW(self, buffer, PATH_SIZE);
    /* Godot opens it as \\?\C:\..., a form in which Python could use neither ".." nor "/". */
    int prefix = !wcsncmp(buffer, L"\\\\?\\", 4) && buffer[5] == L':' ? 4 : 0;
    WideCharToMultiByte(CP_UTF8, 0, buffer + prefix, -1, path, PATH_SIZE, NULL, NULL);
}

static FILE *open_file(const char *path) { return _wfopen(wide(path), L"rb"); }
static void *open_library(const char *path) {
    return LoadLibraryExW(wide(path), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}
static StartCore find_start(void *core) {
    return (StartCore)(void (*)(void))GetProcAddress(core, "pythonscript_start");
}
static const char *library_error(void) {
    static char text[64];
    snprintf(text, sizeof text, "Windows could not load it: error %lu", GetLastError());
    return text;
}
#define SEPARATOR '\\'
#else
#include <dlfcn.h>
#ifdef __APPLE__
#define CORE "libpythonscript_core.dylib"
#else
#define CORE "libpythonscript_core.so"
#endif

static void own_path(char *path) {
    Dl_info info;
    dladdr((void *)own_path, &info);
    snprintf(path, PATH_SIZE, "%s", info.dli_fname);
}

static FILE *open_file(const char *path) { return fopen(path, "rb"); }
/* Global, because extension modules such as numpy expect Python's symbols to be there already. */
static void *open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }
static StartCore find_start(void *core) { return (StartCore)dlsym(core, "pythonscript_start"); }
static const char *library_error(void) { return dlerror(); }
#define SEPARATOR '/'
#endif

static int read_setting(const char *path, const char *key, char *value) {
    char line[PATH_SIZE];
    FILE *file = open_file(path);
    value[0] = 0;
    if (!file) return 0;
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = 0;
        const char *text = strncmp(line, "\xEF\xBB\xBF", 3) ? line : line + 3;
        if (!strncmp(text, key, strlen(key))) strcpy(value, text + strlen(key));
    }
    fclose(file);
    return value[0] != 0;
}

static void do_nothing(void *userdata, GDExtensionInitializationLevel level) {}

/* Reports success, since a failure makes the engine add errors of its own that bury this one. */
static GDExtensionBool give_up(GDExtensionInterfaceGetProcAddress find, GDExtensionInitialization *init,
                               const char *path, const char *reason) {
    static char message[4 * PATH_SIZE];
    snprintf(message, sizeof message, "Python is not available: cannot use %s (%s). " REPAIR_HINT, path, reason);
    ((GDExtensionInterfacePrintError)find("print_error"))(message, "pythonscript", "loader.c", __LINE__, 1);
    init->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    init->initialize = init->deinitialize = do_nothing;
    return 1;
}

EXPORTED GDExtensionBool pythonscript_init(GDExtensionInterfaceGetProcAddress find,
                                           GDExtensionClassLibraryPtr library, GDExtensionInitialization *init) {
    static char folder[PATH_SIZE], libpython[PATH_SIZE], executable[PATH_SIZE], path[PATH_SIZE + 64];
    own_path(folder);
    char *name = strrchr(folder, SEPARATOR);
    if (name) *name = 0;

    snprintf(path, sizeof path, "%s%cpython.cfg", folder, SEPARATOR);
    if (!read_setting(path, "libpython=", libpython) || !read_setting(path, "executable=", executable))
        return give_up(find, init, path, "missing or incomplete");
    FILE *interpreter = open_file(executable);
    if (!interpreter) return give_up(find, init, executable, "it is gone");
    fclose(interpreter);
    if (!open_library(libpython)) return give_up(find, init, libpython, library_error());

    /* Never closed: objects that outlive the extension still call back into it as they are freed. */
    snprintf(path, sizeof path, "%s%c" CORE, folder, SEPARATOR);
    void *core = open_library(path);
    StartCore start = core ? find_start(core) : NULL;
    if (!start) return give_up(find, init, path, library_error());
    return start(find, library, init, folder, executable);
}
