/* Calling a value type. */
#include "value.h"

#define MAX_ARGUMENTS 7

/* The types that are just so many floats or 32-bit integers, in the order that their constructor takes them. */
static const struct { uint8_t count; bool integers; } components[TYPE_COUNT] = {
    [TYPE(VECTOR2)] = {2, false}, [TYPE(VECTOR3)] = {3, false}, [TYPE(VECTOR4)] = {4, false},
    [TYPE(VECTOR2I)] = {2, true}, [TYPE(VECTOR3I)] = {3, true}, [TYPE(VECTOR4I)] = {4, true},
    [TYPE(RECT2)] = {4, false},   [TYPE(RECT2I)] = {4, true},   [TYPE(COLOR)] = {4, false},
};

static bool from_components(int type, PyObject *const *arguments, Py_ssize_t count, Plain *out) {
    if (!count || count != components[type].count) return false;
    for (Py_ssize_t i = 0; i < count; i++) {
        Plain room;
        const void *number = exact_plain(arguments[i], components[type].integers ? TYPE(INT) : TYPE(FLOAT), &room);
        if (!number) return false;
        if (components[type].integers) ((int32_t *)out)[i] = (int32_t)*(const int64_t *)number;
        else ((float *)out)[i] = (float)*(const double *)number;
    }
    return true;
}

static Conversion from_variants(int type, PyObject *const *arguments, Py_ssize_t count, Variant *out) {
    if (count > MAX_ARGUMENTS) return WRONG_TYPE;
    if (is_packed(type) && count == 1) return packed_from_python(arguments[0], type, out);
    Variant values[MAX_ARGUMENTS];
    GDExtensionConstVariantPtr pointers[MAX_ARGUMENTS];
    Py_ssize_t filled = 0;
    for (; filled < count; filled++) {
        /* This one constructor does not take a String for a StringName. */
        int wanted = type == TYPE(DICTIONARY) && PyUnicode_Check(arguments[filled]) ? TYPE(STRING_NAME) : ANY;
        if (to_variant_as(arguments[filled], wanted, &values[filled]) != CONVERTED) break;
        pointers[filled] = &values[filled];
    }
    GDExtensionCallError error = {0};
    if (filled == count) gd.variant_construct(type, out, pointers, (int32_t)count, &error);
    for (Py_ssize_t i = 0; i < filled; i++) gd.variant_destroy(&values[i]);
    if (filled < count) return FAILED;
    return error.error == GDEXTENSION_CALL_OK ? CONVERTED : WRONG_TYPE;
}

/* typed_container(type, *arguments): an Array or Dictionary that stays the engine's, since a list has no item type. */
PyObject *typed_container(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    long type = count ? PyLong_AsLong(arguments[0]) : 0;
    Variant result;
    Conversion conversion = WRONG_TYPE;
    if (type == TYPE(ARRAY) || type == TYPE(DICTIONARY)) conversion = from_variants(type, arguments + 1, count - 1, &result);
    if (conversion == WRONG_TYPE) PyErr_SetString(PyExc_TypeError, "not the parts of a typed container");
    return conversion == CONVERTED ? value_taking(type, result) : NULL;
}

PyObject *value_construct(PyObject *cls, PyObject *const *arguments, size_t flagged_count, PyObject *keywords) {
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    int type = TYPE(VECTOR2);
    while ((PyObject *)value_types[type] != cls) type++;
    if (!keywords) {
        Plain plain;
        if (from_components(type, arguments, count, &plain)) return value_from_plain(type, &plain);
        Variant result;
        Conversion conversion = from_variants(type, arguments, count, &result);
        if (conversion != WRONG_TYPE) return conversion == CONVERTED ? take_python(&result) : NULL;
    }
    return call_with_keywords("construct_by_name", cls, arguments, count, keywords);
}
