/* Calls from Python into the engine: methods of classes and of value types, and utility functions. */
#pragma once
#include "convert.h"

#define MAX_PARAMETERS 20

typedef enum { CLASS_METHOD, VALUE_METHOD, UTILITY } MethodKind;

typedef struct {
    PyObject_HEAD
    vectorcallfunc call;
    MethodKind kind;
    int has_self, vararg, keeps_gil;
    bool plain; /* Takes and gives only plain values, so it needs no Variants. */
    int owner_type, returns, count, required;
    int8_t types[MAX_PARAMETERS];
    int64_t hash;
    union { /* Looked up at the first call. */
        GDExtensionMethodBindPtr bind;
        GDExtensionPtrUtilityFunction utility;
    };
    PyTypeObject *owner;
    PyObject *name;
    PyObject *parameters; /* (name, type name, default) for each, as in the API dump. */
    PyObject *classes[MAX_PARAMETERS]; /* What an object argument must be; filled as needed. */
} Method;

extern PyTypeObject *method_type;
extern PyMethodDef method_functions[];

bool method_setup(PyObject *module);
/* Sets `bind`, to NULL if the engine refuses. False if an exception was raised. */
bool bind_class_method(Method *method, const StringName *name);

/* call.c */
PyObject *method_call(PyObject *self, PyObject *const *arguments, size_t flagged_count, PyObject *keywords);
