/* The built-in module `_godot`; python/_godot.pyi describes it. */
#include "module.h"

#include "debugger.h"
#include "instance.h"
#include "method.h"
#include "pins.h"
#include "value.h"

static PyObject *log_error(PyObject *module, PyObject *arguments) {
    const char *message, *function, *file;
    int line;
    if (!PyArg_ParseTuple(arguments, "sssi", &message, &function, &file, &line)) return NULL;
    Py_BEGIN_ALLOW_THREADS
    gd.print_script_error(message, function, file, line, false);
    Py_END_ALLOW_THREADS
    Py_RETURN_NONE;
}

static PyObject *end_frame(PyObject *module, PyObject *unused) {
    release_pending(true);
    Py_RETURN_NONE;
}

static PyObject *release_everything(PyObject *module, PyObject *unused) {
    held_release_all();
    release_pending(true);
    release_pending(true);
    Py_RETURN_NONE;
}

static PyObject *can_convert(PyObject *module, PyObject *arguments) {
    int from, to;
    if (!PyArg_ParseTuple(arguments, "ii", &from, &to)) return NULL;
    return PyBool_FromLong(from != TYPE(NIL) && gd.variant_can_convert_strict(from, to));
}

static PyObject *destroy(PyObject *module, PyObject *object) {
    if (!is_object(object) || ((Object *)object)->counted)
        return PyErr_Format(PyExc_TypeError, "a %s is freed when nothing refers to it", Py_TYPE(object)->tp_name);
    GDExtensionObjectPtr pointer = live_pointer(object);
    if (!pointer) return NULL;
    /* As GDScript does it, so that the engine refuses an object that is in the middle of a call. */
    Variant variant, result;
    GDExtensionCallError error;
    const StringName *name = name_from_ascii("free");
    gd.pack[TYPE(OBJECT)](&variant, &pointer);
    Py_BEGIN_ALLOW_THREADS
    gd.variant_call(&variant, name, NULL, 0, &result, &error);
    Py_END_ALLOW_THREADS
    if (error.error == GDEXTENSION_CALL_OK) Py_RETURN_NONE;
    return PyErr_Format(PyExc_RuntimeError, "this %s is in use and cannot be freed now; use queue_free()", Py_TYPE(object)->tp_name);
}

PyObject *module_create(void) {
    static PyMethodDef functions[] = {
        {"log_error", log_error, METH_VARARGS, NULL},
        {"end_frame", end_frame, METH_NOARGS, NULL},
        {"release_everything", release_everything, METH_NOARGS, NULL},
        {"can_convert", can_convert, METH_VARARGS, NULL},
        {"destroy", destroy, METH_O, NULL},
        {0},
    };
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_godot", .m_size = -1, .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    PyMethodDef *groups[] = {value_functions, object_functions, method_functions, instance_functions,
                             extension_class_functions, pin_functions, debugger_functions};
    bool done = module && value_setup() && object_setup(module) && method_setup(module);
    for (size_t i = 0; done && i < sizeof groups / sizeof *groups; i++) done = !PyModule_AddFunctions(module, groups[i]);
    if (!done) Py_CLEAR(module);
    return module;
}
