#include "engine.h"

Engine gd;

const char *engine_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    gd.find = find;
    gd.library = library;
#define X(type, name) \
    if (!(gd.name = (GDExtensionInterface##type)(void (*)(void))find(#name))) return #name;
    ENGINE_FUNCTIONS(X)
#undef X
    for (int type = TYPE(BOOL); type < TYPE_COUNT; type++) {
        gd.pack[type] = gd.get_variant_from_type_constructor(type);
        gd.unpack[type] = gd.get_variant_to_type_constructor(type);
        gd.inside[type] = gd.variant_get_ptr_internal_getter(type);
        gd.destroy[type] = gd.variant_get_ptr_destructor(type);
    }
    return NULL;
}

PyObject *string_to_python(const String *string) {
    GDExtensionInt length = gd.string_to_utf32_chars(string, NULL, 0);
    if (!length) return PyUnicode_New(0, 0);
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, gd.string_operator_index_const(string, 0), length);
}

bool string_from_python(PyObject *text, String *out) {
    Py_ssize_t length = PyUnicode_GetLength(text);
    if (length < 0) return false;
    if (PyUnicode_FindChar(text, 0, 0, length, 1) >= 0) {
        PyErr_SetString(PyExc_ValueError, "the engine's strings cannot hold a NUL character");
        return false;
    }
    if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
        gd.string_new_with_latin1_chars_and_len(out, PyUnicode_DATA(text), length);
        return true;
    }
    /* Not through UTF-8, whose reader in the engine drops a leading byte order mark. */
    Py_UCS4 *characters = PyUnicode_AsUCS4Copy(text);
    if (!characters) return false;
    gd.string_new_with_utf32_chars_and_len(out, (const char32_t *)characters, length);
    PyMem_Free(characters);
    return true;
}

static PyObject *take_string(String *string) {
    PyObject *text = string_to_python(string);
    gd.destroy[TYPE(STRING)](string);
    return text;
}

PyObject *variant_text(const Variant *value) {
    String string = {0};
    gd.variant_stringify(value, &string);
    return take_string(&string);
}

PyObject *type_name(int type) {
    String string;
    gd.variant_get_type_name(type, &string);
    return take_string(&string);
}

Variant call_builtin(const Variant *self, const StringName *method, const int64_t *argument) {
    Variant result, number;
    GDExtensionConstVariantPtr arguments[] = {&number};
    GDExtensionCallError error;
    if (argument) gd.pack[TYPE(INT)](&number, (void *)argument);
    gd.variant_call((Variant *)self, method, arguments, argument != NULL, &result, &error);
    return result;
}

int64_t container_size(const Variant *container) {
    static const StringName *size;
    if (!size) size = name_from_ascii("size");
    Variant result = call_builtin(container, size, NULL);
    return *(int64_t *)gd.inside[TYPE(INT)](&result);
}

void container_resize(Variant *container, int64_t size) {
    static const StringName *resize;
    if (!resize) resize = name_from_ascii("resize");
    call_builtin(container, resize, &size);
}
