/* Script instances: what the engine calls for an object that has a Python script. */
#pragma once
#include "object.h"

extern PyMethodDef instance_functions[], extension_class_functions[];

/* member_lists.c. Each takes a hook's result, which may be NULL, and releases it. */
const GDExtensionPropertyInfo *make_property_list(PyObject *properties, uint32_t *count);
const GDExtensionMethodInfo *make_method_list(PyObject *methods, uint32_t *count);
void free_property_list(void *instance, const GDExtensionPropertyInfo *list, uint32_t count);
void free_method_list(void *instance, const GDExtensionMethodInfo *list, uint32_t count);
