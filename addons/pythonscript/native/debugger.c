#include "debugger.h"

#include "object.h"
#include "stack.h"

#define GET_LINES_LEFT_HASH 3905245786

bool debugger_attached;
static bool has_breakpoints;
static THREAD_LOCAL bool starting;
static GDExtensionObjectPtr engine_debugger;

/* Asked on every call into Python, so without going through Python. */
static bool is_stepping(void) {
    static GDExtensionMethodBindPtr get_lines_left;
    if (!get_lines_left)
        get_lines_left = gd.classdb_get_method_bind(name_from_ascii("EngineDebugger"), name_from_ascii("get_lines_left"),
                                                    GET_LINES_LEFT_HASH);
    int64_t left = 0;
    gd.object_method_bind_ptrcall(get_lines_left, engine_debugger, NULL, &left);
    return left > 0;
}

void debugger_trace_if_needed(void) {
    PyThreadState *thread = PyThreadState_Get();
    if (thread->c_tracefunc || thread->tracing || starting || !(has_breakpoints || is_stepping())) return;
    starting = true; /* The hook may come back here. */
    Py_XDECREF(HOOK("trace_thread", NULL));
    starting = false;
    PyErr_Clear(); /* Only a full stack fails here, and the next call reports that. */
}

/* follow_debugger(EngineDebugger, has_breakpoints) */
static PyObject *follow_debugger(PyObject *module, PyObject *arguments) {
    Object *singleton;
    int any;
    if (!PyArg_ParseTuple(arguments, "O!p", object_type, &singleton, &any)) return NULL;
    engine_debugger = singleton->pointer;
    has_breakpoints = any;
    debugger_attached = true;
    Py_RETURN_NONE;
}

static PyObject *script_instance(PyObject *module, PyObject *object) {
    Binding *binding = is_object(object) ? ((Object *)object)->binding : NULL;
    return PyLong_FromVoidPtr(binding ? binding->script_instance : NULL);
}

/* ScriptLanguage::ProfilingInfo. The API dump leaves out the last field. */
typedef struct {
    StringName signature;
    uint64_t calls, total_time, self_time, internal_time;
} ProfilingInfo;

/* write_profile(address of the array, index, signature, calls, total microseconds, own microseconds) */
static PyObject *write_profile(PyObject *module, PyObject *arguments) {
    unsigned long long address, calls, total, own;
    Py_ssize_t index;
    PyObject *signature;
    if (!PyArg_ParseTuple(arguments, "KnUKKK", &address, &index, &signature, &calls, &total, &own)) return NULL;
    Py_ssize_t size;
    const char *text = PyUnicode_AsUTF8AndSize(signature, &size);
    if (!text) return NULL;
    ProfilingInfo *info = (ProfilingInfo *)(uintptr_t)address + index;
    gd.destroy[TYPE(STRING_NAME)](&info->signature);
    *info = (ProfilingInfo){{0}, calls, total, own, 0};
    gd.string_name_new_with_utf8_chars_and_len(&info->signature, text, size);
    Py_RETURN_NONE;
}

PyMethodDef debugger_functions[] = {
    {"follow_debugger", follow_debugger, METH_VARARGS, NULL},
    {"script_instance", script_instance, METH_O, NULL},
    {"write_profile", write_profile, METH_VARARGS, NULL},
    {0},
};
