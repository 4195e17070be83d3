/* The packed arrays: sequences that cross to and from numpy as whole buffers. */
#include "value.h"

typedef void *(*ElementAt)(void *array, GDExtensionInt index);

typedef struct {
    const char *name;
    int element;
    const char *format;  /* Of one number, as the struct module writes it. */
    const char *accepts; /* The formats that are the same when their size is. */
    Py_ssize_t number_size, width;
} Layout;

static const Layout layouts[TYPE_COUNT] = {
    [TYPE(PACKED_BYTE_ARRAY)] = {"byte", TYPE(INT), "B", "Bc", 1, 1},
    [TYPE(PACKED_INT32_ARRAY)] = {"int32", TYPE(INT), "i", "il", 4, 1},
    [TYPE(PACKED_INT64_ARRAY)] = {"int64", TYPE(INT), "q", "ql", 8, 1},
    [TYPE(PACKED_FLOAT32_ARRAY)] = {"float32", TYPE(FLOAT), "f", "f", 4, 1},
    [TYPE(PACKED_FLOAT64_ARRAY)] = {"float64", TYPE(FLOAT), "d", "d", 8, 1},
    [TYPE(PACKED_STRING_ARRAY)] = {"string", TYPE(STRING), NULL, "", 0, 1},
    [TYPE(PACKED_VECTOR2_ARRAY)] = {"vector2", TYPE(VECTOR2), "f", "f", 4, 2},
    [TYPE(PACKED_VECTOR3_ARRAY)] = {"vector3", TYPE(VECTOR3), "f", "f", 4, 3},
    [TYPE(PACKED_COLOR_ARRAY)] = {"color", TYPE(COLOR), "f", "f", 4, 4},
    [TYPE(PACKED_VECTOR4_ARRAY)] = {"vector4", TYPE(VECTOR4), "f", "f", 4, 4},
};

static void *first_element(int type, Variant *array, bool writable) {
    static ElementAt accessors[TYPE_COUNT][2];
    if (!accessors[type][writable]) {
        char name[64];
        snprintf(name, sizeof name, "packed_%s_array_operator_index%s", layouts[type].name, writable ? "" : "_const");
        accessors[type][writable] = (ElementAt)(void (*)(void))gd.find(name);
    }
    return accessors[type][writable](gd.inside[type](array), 0);
}

static bool store(int type, Variant *array, Py_ssize_t index, PyObject *item) {
    Variant element;
    Conversion conversion = to_variant_as(item, layouts[type].element, &element);
    if (conversion == WRONG_TYPE) {
        PyObject *name = type_name(type);
        if (name) PyErr_Format(PyExc_TypeError, "a %U cannot hold %s", name, Py_TYPE(item)->tp_name);
        Py_XDECREF(name);
    }
    if (conversion != CONVERTED) return false;
    GDExtensionBool valid, outside;
    gd.variant_set_indexed(array, index, &element, &valid, &outside);
    gd.variant_destroy(&element);
    if (outside) PyErr_SetString(PyExc_IndexError, "packed array index out of range");
    return !outside;
}

/* Copies a buffer of the same numbers in one go. False, with no exception, for any other object. */
static bool copy_buffer(PyObject *object, int type, Variant *array) {
    const Layout *layout = &layouts[type];
    Py_buffer view;
    if (!PyObject_CheckBuffer(object)) return false;
    if (PyObject_GetBuffer(object, &view, PyBUF_RECORDS_RO)) {
        PyErr_Clear();
        return false;
    }
    const char *format = view.format + strspn(view.format, "@=<");
    bool same = view.ndim > 0 && view.itemsize == layout->number_size && strlen(format) == 1 &&
                strchr(layout->accepts, *format) && (layout->width == 1 || view.shape[view.ndim - 1] == layout->width);
    if (same && view.len) {
        container_resize(array, view.len / view.itemsize / layout->width);
        void *target = first_element(type, array, true);
        same = target && !PyBuffer_ToContiguous(target, &view, view.len, 'C');
    }
    PyBuffer_Release(&view);
    return same;
}

Conversion packed_from_python(PyObject *object, int type, Variant *out) {
    if (PyUnicode_Check(object) || PyDict_Check(object) || (!PySequence_Check(object) && !Py_TYPE(object)->tp_iter))
        return WRONG_TYPE;
    construct_empty(type, out);
    if (copy_buffer(object, type, out)) return CONVERTED;
    PyObject *items = HOOK("packed_items", "Oi", object, layouts[type].element);
    bool done = items != NULL;
    if (done) container_resize(out, PyTuple_GET_SIZE(items));
    for (Py_ssize_t i = 0; done && i < PyTuple_GET_SIZE(items); i++) done = store(type, out, i, PyTuple_GET_ITEM(items, i));
    Py_XDECREF(items);
    if (!done) gd.variant_destroy(out);
    return done ? CONVERTED : FAILED;
}

static Py_ssize_t length(PyObject *self) { return (Py_ssize_t)container_size(&((Value *)self)->held.value); }

static PyObject *get_item(PyObject *self, Py_ssize_t index) {
    Variant item;
    GDExtensionBool valid, outside = true;
    if (index >= 0) gd.variant_get_indexed(&((Value *)self)->held.value, index, &item, &valid, &outside);
    return outside ? PyErr_Format(PyExc_IndexError, "packed array index out of range") : take_python(&item);
}

static int set_item(PyObject *self, Py_ssize_t index, PyObject *item) {
    if (!item) PyErr_SetString(PyExc_TypeError, "use remove_at() to remove an item from a packed array");
    else if (index < 0) PyErr_SetString(PyExc_IndexError, "packed array index out of range");
    else if (store(((Value *)self)->type, &((Value *)self)->held.value, index, item)) return 0;
    return -1;
}

/* A view shows a read-only snapshot, since the engine may resize the array under it. The snapshot shares the
 * array's memory until the array changes. */
typedef struct {
    Variant snapshot;
    Py_ssize_t shape[2], strides[2];
} Exported;

static int get_buffer(PyObject *self, Py_buffer *view, int flags) {
    Value *value = (Value *)self;
    const Layout *layout = &layouts[value->type];
    Py_ssize_t size = length(self), stride = layout->number_size * layout->width;
    if (PyBuffer_FillInfo(view, self, NULL, size * stride, 1, flags)) return -1;
    Exported *exported = malloc(sizeof *exported);
    if (!exported) {
        Py_CLEAR(view->obj);
        PyErr_NoMemory();
        return -1;
    }
    *exported = (Exported){{{0}}, {size, layout->width}, {stride, layout->number_size}};
    gd.variant_duplicate(&value->held.value, &exported->snapshot, false);
    view->internal = exported;
    view->buf = size ? first_element(value->type, &exported->snapshot, false) : exported;
    if (flags & PyBUF_FORMAT) {
        view->format = (char *)layout->format;
        view->itemsize = layout->number_size;
        view->ndim = layout->width > 1 ? 2 : 1;
        view->shape = exported->shape;
        view->strides = exported->strides;
    }
    return 0;
}

static void release_buffer(PyObject *self, Py_buffer *view) {
    gd.variant_destroy(&((Exported *)view->internal)->snapshot);
    free(view->internal);
}

PyType_Slot packed_slots[] = {
    {Py_sq_length, length},        {Py_sq_item, get_item},                {Py_sq_ass_item, set_item},
    {Py_bf_getbuffer, get_buffer}, {Py_bf_releasebuffer, release_buffer}, {0, NULL},
};
