/* Property and method lists, which the engine reads until it calls their free function. */
#include "instance.h"

/* From (type, name, class name, hint, hint string, usage). */
static bool fill_property(PyObject *description, GDExtensionPropertyInfo *info) {
    PyObject *name, *class_name, *hint_string;
    return PyArg_ParseTuple(description, "iUUIUI", &info->type, &name, &class_name, &info->hint, &hint_string, &info->usage) &&
           (info->name = (void *)name_from_python(name)) && (info->class_name = (void *)name_from_python(class_name)) &&
           (info->hint_string = calloc(1, sizeof(String))) && string_from_python(hint_string, info->hint_string);
}

static void clear_property(const GDExtensionPropertyInfo *info) {
    if (info->hint_string) gd.destroy[TYPE(STRING)](info->hint_string);
    free(info->hint_string);
}

const GDExtensionPropertyInfo *make_property_list(PyObject *properties, uint32_t *count) {
    Py_ssize_t size = properties ? PyList_Size(properties) : 0;
    GDExtensionPropertyInfo *list = size > 0 ? calloc(size, sizeof *list) : NULL;
    *count = 0;
    while (list && *count < size && fill_property(PyList_GET_ITEM(properties, *count), &list[*count])) ++*count;
    Py_XDECREF(properties);
    return list;
}

void free_property_list(void *instance, const GDExtensionPropertyInfo *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) clear_property(&list[i]);
    free((void *)list);
}

/* From (name, result, [parameters], how many are optional, flags). */
static bool fill_method(PyObject *description, GDExtensionMethodInfo *info) {
    PyObject *name, *result, *parameters;
    int optional;
    if (!PyArg_ParseTuple(description, "UOOiI", &name, &result, &parameters, &optional, &info->flags) ||
        !(info->name = (void *)name_from_python(name)) || !fill_property(result, &info->return_value))
        return false;
    info->arguments = (GDExtensionPropertyInfo *)make_property_list(Py_NewRef(parameters), &info->argument_count);
    return true;
}

const GDExtensionMethodInfo *make_method_list(PyObject *methods, uint32_t *count) {
    Py_ssize_t size = methods ? PyList_Size(methods) : 0;
    GDExtensionMethodInfo *list = size > 0 ? calloc(size, sizeof *list) : NULL;
    *count = 0;
    while (list && *count < size && fill_method(PyList_GET_ITEM(methods, *count), &list[*count])) ++*count;
    Py_XDECREF(methods);
    return list;
}

void free_method_list(void *instance, const GDExtensionMethodInfo *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        clear_property(&list[i].return_value);
        free_property_list(instance, list[i].arguments, list[i].argument_count);
    }
    free((void *)list);
}
