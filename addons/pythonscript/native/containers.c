/* Lists and dicts are copied as they cross. */
#include "convert.h"
#include "stack.h"

#define MAX_DEPTH 100 /* The engine's own limit for comparing, printing and saving containers. */

static THREAD_LOCAL int depth;

static bool descend(void) {
    if (depth >= MAX_DEPTH) {
        PyErr_Format(PyExc_RecursionError,
                     "a container that holds itself, or is nested over %d deep, cannot cross to or from the engine",
                     MAX_DEPTH);
        return false;
    }
    depth++;
    return true;
}

static bool finish_variant(bool done, Variant *out) {
    depth--;
    if (!done) gd.variant_destroy(out);
    return done;
}

bool sequence_to_array(PyObject *sequence, Variant *out) {
    if (!descend()) return false;
    construct_empty(TYPE(ARRAY), out);
    PyObject *items = PySequence_Tuple(sequence); /* Converting an item may run code that changes a list. */
    bool done = items != NULL;
    if (done) container_resize(out, PyTuple_GET_SIZE(items));
    void *array = gd.inside[TYPE(ARRAY)](out);
    for (Py_ssize_t i = 0; done && i < PyTuple_GET_SIZE(items); i++)
        done = assign_variant(PyTuple_GET_ITEM(items, i), gd.array_operator_index(array, i));
    Py_XDECREF(items);
    return finish_variant(done, out);
}

bool dict_to_dictionary(PyObject *dict, Variant *out) {
    if (!descend()) return false;
    construct_empty(TYPE(DICTIONARY), out);
    PyObject *items = PyMapping_Items(dict);
    bool done = items != NULL;
    void *dictionary = gd.inside[TYPE(DICTIONARY)](out);
    for (Py_ssize_t i = 0; done && i < PyList_GET_SIZE(items); i++) {
        PyObject *pair = PyList_GET_ITEM(items, i);
        Variant key;
        if (!(done = to_variant(PyTuple_GET_ITEM(pair, 0), &key))) break;
        done = assign_variant(PyTuple_GET_ITEM(pair, 1), gd.dictionary_operator_index(dictionary, &key));
        gd.variant_destroy(&key);
    }
    Py_XDECREF(items);
    return finish_variant(done, out);
}

PyObject *array_to_list(const Variant *value) {
    if (!descend()) return NULL;
    int64_t size = container_size(value);
    const void *array = gd.inside[TYPE(ARRAY)]((Variant *)value);
    PyObject *list = PyList_New(0);
    for (int64_t i = 0; list && i < size; i++) {
        const Variant *element = gd.array_operator_index_const(array, i);
        PyObject *item = element ? to_python(element) : PyErr_Format(PyExc_RuntimeError, "the Array shrank");
        if (!item || PyList_Append(list, item)) Py_CLEAR(list);
        Py_XDECREF(item);
    }
    depth--;
    return list;
}

PyObject *dictionary_to_dict(const Variant *value) {
    static const StringName *keys_name;
    if (!keys_name) keys_name = name_from_ascii("keys");
    if (!descend()) return NULL;
    Variant keys = call_builtin(value, keys_name, NULL);
    int64_t size = container_size(&keys);
    const void *dictionary = gd.inside[TYPE(DICTIONARY)]((Variant *)value);
    PyObject *dict = PyDict_New();
    for (int64_t i = 0; dict && i < size; i++) {
        const Variant *engine_key = gd.array_operator_index_const(gd.inside[TYPE(ARRAY)](&keys), i);
        PyObject *key = to_python(engine_key);
        if (key && PyList_Check(key)) Py_SETREF(key, HOOK("hashable", "(O)", key));
        PyObject *item = key ? to_python(gd.dictionary_operator_index_const(dictionary, engine_key)) : NULL;
        if (!item || PyDict_SetItem(dict, key, item)) Py_CLEAR(dict);
        Py_XDECREF(key);
        Py_XDECREF(item);
    }
    gd.variant_destroy(&keys);
    depth--;
    return dict;
}
