/* Opens the extension as Godot's editor does on Windows, with an engine whose every function does nothing.
 *   host BIN_FOLDER start    starts and stops it, and then deletes its copy of the library
 *   host BIN_FOLDER hold     keeps it open until standard input ends */
#include <gdextension_interface.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Its result serves as any function that the extension asks the engine for. */
static void *nothing(void) { return nothing; }
static void print_error(const char *message) { printf("ERROR: %s\n", message); }

static GDExtensionInterfaceFunctionPtr find(const char *name) {
    return strcmp(name, "print_error") ? (void *)nothing : (void *)print_error;
}

int wmain(int count, wchar_t **arguments) {
    wchar_t library[MAX_PATH], copy[MAX_PATH];
    swprintf(library, MAX_PATH, L"%ls\\libpythonscript.dll", arguments[1]);
    swprintf(copy, MAX_PATH, L"\\\\?\\%ls\\~libpythonscript.dll", arguments[1]);
    HMODULE module = CopyFileW(library, copy, FALSE) ? LoadLibraryExW(copy, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) : NULL;
    if (!module) return printf("Cannot open the library: error %lu\n", GetLastError());
    if (wcscmp(arguments[2], L"hold")) {
        GDExtensionInitialization init;
        if (!((GDExtensionInitializationFunction)(void *)GetProcAddress(module, "pythonscript_init"))(find, NULL, &init))
            return 1;
        init.initialize(init.userdata, GDEXTENSION_INITIALIZATION_SCENE);
        init.deinitialize(init.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    } else {
        puts("Holding");
        fflush(stdout);
        getchar();
    }
    FreeLibrary(module);
    puts(DeleteFileW(copy) ? "The copy is deleted" : "The copy cannot be deleted");
    return 0;
}
