#include "value.h"

#include <stddef.h>

#define MAX_SLOTS 40

PyTypeObject *value_types[TYPE_COUNT];

static Value *allocate(int type) {
    if (!value_types[type]) {
        PyObject *made = HOOK("value_type", "i", type);
        if (!made) return NULL;
        Py_DECREF(made);
    }
    Value *value = PyObject_New(Value, value_types[type]);
    if (value) value->type = type;
    return value;
}

PyObject *value_from_plain(int type, const void *plain) {
    Value *value = allocate(type);
    if (!value) return NULL;
    if (plain_size[type] == 8) memcpy(value->plain.bytes, plain, 8); /* Inlined, for Vector2. */
    else memcpy(value->plain.bytes, plain, plain_size[type]);
    return (PyObject *)value;
}

PyObject *value_taking(int type, Variant variant) {
    Value *value = allocate(type);
    if (value) held_take(&value->held, variant);
    else gd.variant_destroy(&variant);
    return (PyObject *)value;
}

void value_to_variant(const Value *value, Variant *out) {
    if (plain_size[value->type]) gd.pack[value->type](out, (void *)value->plain.bytes);
    else gd.variant_new_copy(out, &value->held.value);
}

void value_dealloc(PyObject *self) {
    PyTypeObject *cls = Py_TYPE(self);
    if (!plain_size[((Value *)self)->type]) held_release(&((Value *)self)->held);
    PyObject_Free(self);
    Py_DECREF(cls);
}

static PyObject *value_str(PyObject *self) {
    Variant variant;
    value_to_variant((Value *)self, &variant);
    PyObject *text = variant_text(&variant);
    gd.variant_destroy(&variant);
    return text;
}

static Py_hash_t value_hash(PyObject *self) {
    Variant variant;
    value_to_variant((Value *)self, &variant);
    Py_hash_t hash = (Py_hash_t)(gd.variant_hash(&variant) & 0x7FFFFFFF);
    gd.variant_destroy(&variant);
    return hash;
}

static PyObject *value_item(PyObject *self, Py_ssize_t index) {
    Variant variant, item;
    GDExtensionBool valid, outside;
    value_to_variant((Value *)self, &variant);
    gd.variant_get_indexed(&variant, index, &item, &valid, &outside);
    gd.variant_destroy(&variant);
    if (outside) return PyErr_Format(PyExc_IndexError, "%s index out of range", Py_TYPE(self)->tp_name);
    if (!valid) return PyErr_Format(PyExc_TypeError, "%s has no items", Py_TYPE(self)->tp_name);
    return take_python(&item);
}

static int value_setattr(PyObject *self, PyObject *name, PyObject *value) {
    Py_XDECREF(HOOK("refuse_assignment", "OO", self, name));
    return -1;
}

static PyObject *value_new(PyTypeObject *cls, PyObject *arguments, PyObject *keywords) {
    return PyVectorcall_Call((PyObject *)cls, arguments, keywords);
}

static PyObject *make_value_type(PyObject *module, PyObject *arguments) {
    int type;
    const char *name;
    if (!PyArg_ParseTuple(arguments, "is", &type, &name)) return NULL;
    PyType_Slot slots[MAX_SLOTS] = {
        {Py_tp_dealloc, value_dealloc}, {Py_tp_new, value_new}, {Py_tp_str, value_str},
        {Py_tp_setattro, value_setattr},
    };
    PyType_Slot *next = slots + 4;
    for (PyType_Slot *slot = operator_slots; slot->slot; slot++) *next++ = *slot;
    if (is_packed(type)) {
        for (PyType_Slot *slot = packed_slots; slot->slot; slot++)
            if (slot->slot != Py_bf_getbuffer || type != TYPE(PACKED_STRING_ARRAY)) *next++ = *slot;
    } else {
        *next++ = (PyType_Slot){Py_tp_hash, value_hash};
        if (plain_size[type]) *next++ = (PyType_Slot){Py_sq_item, value_item};
    }
    int size = (int)(offsetof(Value, plain) + (plain_size[type] ? plain_size[type] : sizeof(Held)));
    PyType_Spec spec = {name, size, 0, Py_TPFLAGS_DEFAULT, slots};
    PyTypeObject *cls = (PyTypeObject *)PyType_FromSpec(&spec);
    if (!cls) return NULL;
    cls->tp_vectorcall = value_construct;
    value_types[type] = cls;
    return Py_NewRef(cls);
}

/* A field such as Vector2.x or Color.h. */
typedef struct {
    PyObject_HEAD
    GDExtensionPtrGetter get;
    int owner, type;
} Field;

static PyTypeObject *field_type;

static PyObject *field_get(PyObject *self, PyObject *value, PyObject *cls) {
    Field *field = (Field *)self;
    if (!value || Py_TYPE(value) != value_types[field->owner]) return Py_NewRef(self);
    Plain result;
    field->get(((Value *)value)->plain.bytes, &result);
    return plain_to_python(field->type, &result);
}

static PyObject *make_field(PyObject *module, PyObject *arguments) {
    int owner, type;
    PyObject *text;
    if (!PyArg_ParseTuple(arguments, "iUi", &owner, &text, &type)) return NULL;
    const StringName *name = name_from_python(text);
    Field *field = name ? PyObject_New(Field, field_type) : NULL;
    if (!field) return NULL;
    field->get = gd.variant_get_ptr_getter(owner, name);
    field->owner = owner;
    field->type = type;
    return (PyObject *)field;
}

static PyObject *value_constant(PyObject *module, PyObject *arguments) {
    int type;
    PyObject *text;
    if (!PyArg_ParseTuple(arguments, "iU", &type, &text)) return NULL;
    const StringName *name = name_from_python(text);
    if (!name) return NULL;
    Variant constant;
    gd.variant_get_constant_value(type, name, &constant);
    return take_python(&constant);
}

static PyObject *with_field(PyObject *module, PyObject *arguments) {
    PyObject *original, *text, *replacement;
    if (!PyArg_ParseTuple(arguments, "OUO", &original, &text, &replacement)) return NULL;
    const StringName *name = name_from_python(text);
    Variant copy, part;
    if (!name || !to_variant(replacement, &part)) return NULL;
    GDExtensionBool valid = false;
    bool copied = to_variant(original, &copy);
    if (copied) gd.variant_set_named(&copy, name, &part, &valid);
    gd.variant_destroy(&part);
    if (!copied) return NULL;
    if (valid) return take_python(&copy);
    gd.variant_destroy(&copy);
    return PyErr_Format(PyExc_TypeError, "%s.replace() cannot set %U to %R", Py_TYPE(original)->tp_name, text, replacement);
}

PyMethodDef value_functions[] = {
    {"make_value_type", make_value_type, METH_VARARGS, NULL},
    {"make_field", make_field, METH_VARARGS, NULL},
    {"value_constant", value_constant, METH_VARARGS, NULL},
    {"typed_container", (PyCFunction)(void (*)(void))typed_container, METH_FASTCALL, NULL},
    {"with_field", with_field, METH_VARARGS, NULL},
    {0},
};

bool value_setup(void) {
    PyType_Slot slots[] = {{Py_tp_descr_get, field_get}, {0, NULL}};
    PyType_Spec spec = {"godot.Field", sizeof(Field), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    return (field_type = (PyTypeObject *)PyType_FromSpec(&spec)) != NULL;
}
