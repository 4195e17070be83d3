#include "convert.h"

#include "object.h"
#include "value.h"

const uint8_t plain_size[TYPE_COUNT] = {
    [TYPE(BOOL)] = 1,         [TYPE(INT)] = 8,         [TYPE(FLOAT)] = 8,        [TYPE(VECTOR2)] = 8,
    [TYPE(VECTOR2I)] = 8,     [TYPE(RECT2)] = 16,      [TYPE(RECT2I)] = 16,      [TYPE(VECTOR3)] = 12,
    [TYPE(VECTOR3I)] = 12,    [TYPE(VECTOR4)] = 16,    [TYPE(VECTOR4I)] = 16,    [TYPE(PLANE)] = 16,
    [TYPE(QUATERNION)] = 16,  [TYPE(AABB)] = 24,       [TYPE(BASIS)] = 36,       [TYPE(TRANSFORM2D)] = 24,
    [TYPE(TRANSFORM3D)] = 48, [TYPE(PROJECTION)] = 64, [TYPE(COLOR)] = 16,       [TYPE(RID)] = 8,
};

PyObject *plain_to_python(int type, const void *plain) {
    switch (type) {
    case TYPE(BOOL): return PyBool_FromLong(*(const GDExtensionBool *)plain);
    case TYPE(INT): return PyLong_FromLongLong(*(const int64_t *)plain);
    case TYPE(FLOAT): return PyFloat_FromDouble(*(const double *)plain);
    default: return value_from_plain(type, plain);
    }
}

PyObject *to_python(const Variant *value) {
    int type = gd.variant_get_type(value);
    if (plain_size[type]) return plain_to_python(type, gd.inside[type]((Variant *)value));
    switch (type) {
    case TYPE(NIL): Py_RETURN_NONE;
    case TYPE(STRING): return string_to_python(gd.inside[type]((Variant *)value));
    case TYPE(STRING_NAME): return variant_text(value);
    case TYPE(ARRAY):
    case TYPE(DICTIONARY): return container_to_python(value);
    /* By its id, since the pointer in a Variant outlives a freed object. */
    case TYPE(OBJECT): return object_to_python(gd.object_get_instance_from_id(gd.variant_get_object_instance_id(value)));
    default: {
        Variant copy;
        gd.variant_new_copy(&copy, value);
        return value_taking(type, copy);
    }
    }
}

PyObject *take_python(Variant *value) {
    PyObject *object = to_python(value);
    gd.variant_destroy(value);
    return object;
}

const void *exact_plain(PyObject *object, int type, Plain *room) {
    if (type > TYPE(FLOAT)) return Py_TYPE(object) == value_types[type] ? ((Value *)object)->plain.bytes : NULL;
    if (type == TYPE(BOOL)) {
        room->boolean = object == Py_True;
        return PyBool_Check(object) ? room : NULL;
    }
    if (type == TYPE(FLOAT) && PyFloat_CheckExact(object)) return &((PyFloatObject *)object)->ob_fval;
    if (!PyLong_CheckExact(object)) return NULL;
    int overflow;
    int64_t integer = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (type == TYPE(INT)) room->integer = integer;
    else room->real = (double)integer;
    return overflow ? NULL : room;
}

static bool integer_to_variant(PyObject *object, Variant *out) {
    int overflow;
    int64_t integer = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (overflow) PyErr_SetString(PyExc_OverflowError, "the engine's integers have 64 bits");
    if (integer == -1 && PyErr_Occurred()) return false;
    gd.pack[TYPE(INT)](out, &integer);
    return true;
}

static bool float_to_variant(PyObject *object, Variant *out) {
    double real = PyFloat_AsDouble(object);
    if (real == -1 && PyErr_Occurred()) return false;
    gd.pack[TYPE(FLOAT)](out, &real);
    return true;
}

static bool text_to_variant(PyObject *text, Variant *out) {
    String string;
    if (!string_from_python(text, &string)) return false;
    gd.pack[TYPE(STRING)](out, &string);
    gd.destroy[TYPE(STRING)](&string);
    return true;
}

/* numpy's scalars and arrays, callables, and whatever has no counterpart. */
static bool other_to_variant(PyObject *object, Variant *out) {
    if (PyCallable_Check(object) && !PyType_Check(object)) return function_to_callable(object, out);
    PyObject *simpler = HOOK("simplify", "(O)", object);
    if (!simpler) return false;
    bool done = to_variant(simpler, out);
    Py_DECREF(simpler);
    return done;
}

bool to_variant(PyObject *object, Variant *out) {
    *out = (Variant){{0}};
    if (object == Py_None) return true;
    if (PyBool_Check(object)) {
        GDExtensionBool boolean = object == Py_True;
        gd.pack[TYPE(BOOL)](out, &boolean);
        return true;
    }
    if (PyLong_Check(object)) return integer_to_variant(object, out);
    if (PyUnicode_Check(object)) return text_to_variant(object, out);
    if (is_value(object)) {
        value_to_variant((Value *)object, out);
        return true;
    }
    if (PyFloat_Check(object)) return float_to_variant(object, out);
    if (is_object(object)) {
        GDExtensionObjectPtr pointer = live_pointer(object);
        if (pointer) gd.pack[TYPE(OBJECT)](out, &pointer);
        return pointer != NULL;
    }
    if (PyList_Check(object) || PyTuple_CheckExact(object)) return sequence_to_array(object, out);
    if (PyDict_Check(object)) return dict_to_dictionary(object, out);
    if (PyBytes_Check(object) || PyByteArray_Check(object))
        return packed_from_python(object, TYPE(PACKED_BYTE_ARRAY), out) == CONVERTED;
    return other_to_variant(object, out);
}

Conversion to_variant_as(PyObject *object, int type, Variant *out) {
    if (is_packed(type) && Py_TYPE(object) != value_types[type]) return packed_from_python(object, type, out);
    if (type == TYPE(STRING_NAME) && PyUnicode_CheckExact(object) && PyUnicode_CHECK_INTERNED(object)) {
        /* Interned means written in the source, so there are only so many to remember. */
        const StringName *name = name_from_python(object);
        if (name) gd.pack[type](out, (void *)name);
        return name ? CONVERTED : FAILED;
    }
    Variant given;
    if (!to_variant(object, &given)) return FAILED;
    int given_type = gd.variant_get_type(&given);
    if (type == ANY || type == given_type || (type == TYPE(OBJECT) && object == Py_None)) {
        *out = given;
        return CONVERTED;
    }
    /* The engine would also drop a fraction, or take None for anything; Python says so instead. */
    bool lossy = given_type == TYPE(NIL) || (given_type == TYPE(FLOAT) && type < TYPE(FLOAT));
    GDExtensionCallError error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, 0, 0};
    GDExtensionConstVariantPtr arguments[] = {&given};
    if (!lossy && gd.variant_can_convert_strict(given_type, type)) gd.variant_construct(type, out, arguments, 1, &error);
    gd.variant_destroy(&given);
    return error.error == GDEXTENSION_CALL_OK ? CONVERTED : WRONG_TYPE;
}

bool assign_variant(PyObject *object, Variant *target) {
    Variant value;
    if (!to_variant(object, &value)) return false;
    gd.variant_destroy(target);
    *target = value;
    return true;
}

bool give(PyObject *value, Variant *result) {
    bool given = value && value != Py_NotImplemented && (!result || assign_variant(value, result));
    Py_XDECREF(value);
    return given;
}
