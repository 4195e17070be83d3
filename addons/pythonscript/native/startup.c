/* Starts CPython with the engine's scene level, and stops using it when that level goes. */
#include "interpreter.h" /* First: Python.h sets the C library's feature macros. */

#include "entry.h"
#include "module.h"

static const char *bin_folder, *executable;

static void report_failure(const char *reason) {
    char message[2048];
    snprintf(message, sizeof message, "Python is not available: %s. " REPAIR_HINT, reason);
    gd.print_error(message, "pythonscript", "startup.c", __LINE__, true);
}

static PyStatus start_interpreter(void) {
    PyPreConfig preconfig;
    PyPreConfig_InitPythonConfig(&preconfig);
    preconfig.utf8_mode = 1;
    preconfig.configure_locale = 0; /* The process is the engine's: its locale, signals and streams stay as they are. */
    PyStatus status = Py_PreInitialize(&preconfig);
    if (PyStatus_Exception(status)) return status;

    PyImport_AppendInittab("_godot", module_create);
    PyConfig config;
    PyConfig_InitPythonConfig(&config);
    config.install_signal_handlers = config.configure_c_stdio = config.parse_argv = 0;
    /* From this, Python finds the environment and its packages as if it had been started there. */
    status = PyConfig_SetBytesString(&config, &config.executable, executable);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

static bool start_runtime(void) {
    static const char *find_runtime =
        "import os, sys\n"
        "sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(bin_folder)), 'python'))\n"
        "import _godot\n"
        "_godot.bin_folder = os.path.abspath(bin_folder)\n";
    PyObject *names = Py_BuildValue("{ss}", "bin_folder", bin_folder);
    PyObject *done = names ? PyRun_String(find_runtime, Py_file_input, names, names) : NULL;
    Py_XDECREF(names);
    if (!done || !(hooks = PyImport_ImportModule("pythonscript.hooks"))) return false;
    python_running = true;
    Py_SETREF(done, HOOK("start", NULL));
    Py_XDECREF(done);
    return done != NULL;
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    PyStatus status = start_interpreter();
    if (PyStatus_Exception(status)) {
        report_failure(status.err_msg ? status.err_msg : "the interpreter did not start");
        return;
    }
    if (!start_runtime()) {
        PyObject *type, *value, *traceback;
        PyErr_Fetch(&type, &value, &traceback);
        PyErr_NormalizeException(&type, &value, &traceback);
        PyObject *text = PyUnicode_FromFormat("%s: %S", Py_TYPE(value)->tp_name, value);
        const char *reason = text ? PyUnicode_AsUTF8(text) : NULL;
        report_failure(reason ? reason : "the addon's Python files did not load");
        PyErr_Clear();
    }
    PyEval_SaveThread();
}

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !python_running) return;
    /* The GIL is never given back, so no Python thread can reach an engine that is being taken apart.
     * Py_Finalize would instead wait for those threads, and hang the game as it quits. */
    PyGILState_Ensure();
    PyObject *done = HOOK("stop", NULL);
    if (!done) PyErr_Print();
    python_running = false;
    names_clear();
}

EXPORTED GDExtensionBool pythonscript_start(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                            GDExtensionInitialization *init, const char *folder, const char *python) {
    if (engine_load(find, library)) return false; /* The engine has named the missing function. */
    bin_folder = folder;
    executable = python;
    *init = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return true;
}
