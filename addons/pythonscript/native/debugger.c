#include "debugger.h"

#include "object.h"
#include "stack.h"

bool debugger_attached;
static bool has_breakpoints;
static THREAD_LOCAL bool starting;
static PyObject *lines_left; /* EngineDebugger.get_lines_left */

void debugger_trace_if_needed(void) {
    PyThreadState *thread = PyThreadState_Get();
    if (thread->c_tracefunc || thread->tracing || starting) return;
    starting = true; /* Both calls below come back here. */
    PyObject *left = has_breakpoints ? NULL : PyObject_CallNoArgs(lines_left);
    if (has_breakpoints || (left && PyLong_AsLong(left) > 0)) Py_XDECREF(HOOK("trace_thread", NULL));
    starting = false;
    Py_XDECREF(left);
    PyErr_Clear(); /* Only a full stack fails here, and the next call reports that. */
}

/* follow_debugger(get_lines_left, has_breakpoints) */
static PyObject *follow_debugger(PyObject *module, PyObject *arguments) {
    PyObject *function;
    int any;
    if (!PyArg_ParseTuple(arguments, "Op", &function, &any)) return NULL;
    Py_XSETREF(lines_left, Py_NewRef(function));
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
