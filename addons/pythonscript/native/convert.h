/* Python objects to and from Variants and the engine's raw values. */
#pragma once
#include "interpreter.h"

/* In a signature, besides the Variant types. Nil stands for any Variant. */
enum { ANY = TYPE(NIL), VOID_TYPE = -1, POINTER_TYPE = -2, REFERENCE_TYPE = -3 };

typedef enum { FAILED = -1, CONVERTED, WRONG_TYPE } Conversion; /* Only FAILED sets an exception. */

/* Room for any plain value; Projection is the largest. */
typedef union {
    GDExtensionBool boolean;
    int64_t integer;
    double real;
    char bytes[64];
} Plain;

/* The size of each type that is plain bytes with nothing to destroy; 0 for the others. */
extern const uint8_t plain_size[TYPE_COUNT];

PyObject *to_python(const Variant *value);
PyObject *take_python(Variant *value); /* Also destroys the Variant. */
PyObject *plain_to_python(int type, const void *plain);

/* `out` is uninitialised, and needs destroying only after success. */
bool to_variant(PyObject *object, Variant *out);
Conversion to_variant_as(PyObject *object, int type, Variant *out);
/* `target` holds a value already. */
bool assign_variant(PyObject *object, Variant *target);
/* Releases a hook's result, where NotImplemented means that there is none. `result` may be NULL. */
bool give(PyObject *value, Variant *result);
/* The raw form of an object that is exactly of a plain type, or NULL with no exception. */
const void *exact_plain(PyObject *object, int type, Plain *room);

/* containers.c */
bool sequence_to_array(PyObject *sequence, Variant *out);
bool dict_to_dictionary(PyObject *dict, Variant *out);
PyObject *container_to_python(const Variant *container);

/* callable.c */
bool function_to_callable(PyObject *function, Variant *out);

static inline void construct_empty(int type, Variant *out) {
    GDExtensionCallError error;
    gd.variant_construct(type, out, NULL, 0, &error);
}
