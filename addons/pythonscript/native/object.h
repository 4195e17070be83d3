/* Engine objects. Each has at most one Python object, found through its instance binding. */
#pragma once
#include "interpreter.h"

typedef struct Object Object;

typedef struct {
    /* Owned, but for a RefCounted: there the Python object owns the engine's. */
    Object *wrapper;
    /* For classes that we register: the Python object that answers for this one. Borrowed. */
    PyObject *implementation;
    GDExtensionScriptInstancePtr script_instance; /* While it has a Python script. */
    bool is_box; /* The implementation is a Python object in transit, and comes back as itself. */
} Binding;

struct Object {
    PyObject_HEAD
    GDExtensionObjectPtr pointer; /* NULL once freed. */
    Binding *binding;
    bool counted;
    Held reference; /* Only when counted. */
    PyObject *dict, *weak_references;
};

extern PyTypeObject *object_type;
extern PyMethodDef object_functions[];

static inline bool is_object(PyObject *object) { return PyObject_TypeCheck(object, object_type); }

/* Raises ReferenceError for a freed object. */
static inline GDExtensionObjectPtr live_pointer(PyObject *object) {
    GDExtensionObjectPtr pointer = ((Object *)object)->pointer;
    if (!pointer) PyErr_Format(PyExc_ReferenceError, "this %s has been freed", Py_TYPE(object)->tp_name);
    return pointer;
}

Binding *binding_of(GDExtensionObjectPtr pointer);
PyObject *object_to_python(GDExtensionObjectPtr pointer);
void finish_construction(GDExtensionObjectPtr pointer);
bool object_setup(PyObject *module);
