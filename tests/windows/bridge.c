/* Stands where Godot's .exe would be. It leaves each call in a folder, for under_wine.py to run on the Linux engine. */
#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static wchar_t *file_named(const wchar_t *suffix) {
    wchar_t *path = calloc(MAX_PATH, sizeof *path);
    swprintf(path, MAX_PATH, L"C:\\bridge\\%lu.%ls", GetCurrentProcessId(), suffix);
    return path;
}

static void put(FILE *file, const wchar_t *text) { fwrite(text, sizeof *text, wcslen(text) + 1, file); }

int wmain(int count, wchar_t **arguments) {
    const wchar_t *bundle = _wgetenv(L"PYTHONSCRIPT_EXPORT_BUNDLE");
    FILE *file = _wfopen(file_named(L"draft"), L"wb");
    put(file, _wgetcwd(NULL, 0));
    put(file, bundle ? bundle : L"");
    for (int i = 1; i < count; i++) put(file, arguments[i]);
    fclose(file);
    _wrename(file_named(L"draft"), file_named(L"call"));

    const wchar_t *answer = file_named(L"answer");
    while (!(file = _wfopen(answer, L"rb"))) Sleep(50);
    int status = fgetc(file);
    _setmode(_fileno(stdout), _O_BINARY);
    for (int byte; (byte = fgetc(file)) != EOF;) putchar(byte);
    fclose(file);
    _wremove(answer);
    return status;
}
