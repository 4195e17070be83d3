/* Equal StringNames share one pointer, so a name is found by address, without reading its text. */
#include "engine.h"

#define BUCKETS 4096

typedef struct Name {
    StringName engine;
    PyObject *python;
    struct Name *next;
} Name;

static Name *by_address[BUCKETS];
static PyObject *by_text; /* str -> capsule of Name */

static Name **bucket(const StringName *name) { return &by_address[((uintptr_t)name->opaque >> 4) % BUCKETS]; }

static Name *find_or_add(const StringName *name) {
    for (Name *known = *bucket(name); known; known = known->next)
        if (known->engine.opaque == name->opaque) return known;

    Variant value;
    gd.pack[TYPE(STRING_NAME)](&value, (void *)name);
    PyObject *text = variant_text(&value);
    Name *added = text ? malloc(sizeof *added) : NULL;
    if (added) {
        PyUnicode_InternInPlace(&text);
        gd.unpack[TYPE(STRING_NAME)](&added->engine, &value);
        added->python = text;
        added->next = *bucket(name);
        *bucket(name) = added;
    }
    gd.variant_destroy(&value);
    return added;
}

PyObject *name_to_python(const StringName *name) {
    Name *known = find_or_add(name);
    return known ? known->python : NULL;
}

const StringName *name_from_python(PyObject *text) {
    if (!by_text && !(by_text = PyDict_New())) return NULL;
    PyObject *capsule = PyDict_GetItem(by_text, text);
    if (capsule) return PyCapsule_GetPointer(capsule, NULL);

    Py_ssize_t length;
    const char *utf8 = PyUnicode_AsUTF8AndSize(text, &length);
    if (!utf8) return NULL;
    StringName name;
    gd.string_name_new_with_utf8_chars_and_len(&name, utf8, length);
    Name *known = find_or_add(&name);
    gd.destroy[TYPE(STRING_NAME)](&name);
    if (!known || !(capsule = PyCapsule_New(&known->engine, NULL, NULL))) return NULL;
    int failed = PyDict_SetItem(by_text, text, capsule);
    Py_DECREF(capsule);
    return failed ? NULL : &known->engine;
}

const StringName *name_from_ascii(const char *ascii) {
    PyObject *text = PyUnicode_FromString(ascii);
    const StringName *name = text ? name_from_python(text) : NULL;
    Py_XDECREF(text);
    return name;
}

void names_clear(void) {
    for (int i = 0; i < BUCKETS; i++) {
        for (Name *name = by_address[i]; name; name = name->next) gd.destroy[TYPE(STRING_NAME)](&name->engine);
        by_address[i] = NULL;
    }
}
