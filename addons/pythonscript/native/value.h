/* Vector2, Color, Callable, the packed arrays and the like: one C layout, and a Python type for each. */
#pragma once
#include "convert.h"

typedef struct {
    PyObject_HEAD
    int type;
    union { /* Only as much as the type needs is allocated. */
        Plain plain;
        Held held;
    };
} Value;

extern PyTypeObject *value_types[TYPE_COUNT]; /* Each is NULL until first needed. */
extern PyMethodDef value_functions[];

void value_dealloc(PyObject *self);
static inline bool is_value(PyObject *object) { return Py_TYPE(object)->tp_dealloc == value_dealloc; }
static inline bool is_packed(int type) { return type >= TYPE(PACKED_BYTE_ARRAY); }

PyObject *value_from_plain(int type, const void *plain);
PyObject *value_taking(int type, Variant variant); /* The value owns the Variant from here on. */
void value_to_variant(const Value *value, Variant *out);
bool value_setup(void);

/* constructors.c */
PyObject *typed_container(PyObject *module, PyObject *const *arguments, Py_ssize_t count);
PyObject *value_construct(PyObject *cls, PyObject *const *arguments, size_t count, PyObject *keywords);

/* operators.c and packed.c; both lists end with a zero slot. */
extern PyType_Slot operator_slots[], packed_slots[];
Conversion packed_from_python(PyObject *object, int type, Variant *out);
