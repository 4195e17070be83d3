/* What the loader and the core agree on. */
#pragma once
#include <gdextension_interface.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#define RUN ".\\run"
#else
#define EXPORTED __attribute__((visibility("default")))
#define RUN "./run"
#endif

#define REPAIR_HINT "Run `" RUN " edit` in the project's folder to set it up again."

/* The paths are UTF-8 and live until the engine closes the extension. */
typedef GDExtensionBool (*StartCore)(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                     GDExtensionInitialization *init, const char *bin_folder,
                                     const char *executable);
