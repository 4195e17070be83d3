/* What the loader and the core agree on. */
#pragma once
#include <gdextension_interface.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#define REPAIR_HINT "Run `./run edit` in the project, or `nyuron init` on its folder, to set it up again."

/* The paths are UTF-8 and live as long as the process. */
typedef GDExtensionBool (*StartCore)(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                     GDExtensionInitialization *init, const char *bin_folder,
                                     const char *executable);
