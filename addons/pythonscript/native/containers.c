/* Lists and dicts are copied as they cross. */
#include "convert.h"
#include "stack.h"

#define MAX_DEPTH 100 /* The engine's own limit for comparing, printing and saving containers. */

static THREAD_LOCAL int depth;

static bool descend(void) {
    if (depth >= MAX_DEPTH) {
        PyErr_Format(PyExc_RecursionError,
                     "the engine takes no container that holds itself, and none nested over %d deep can cross",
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

/* One that holds itself gets a copy that does too. Python can collect that; the engine could not, so none is made
   for it. support/engine.gd copies in the same way for compiled code. */
typedef struct {
    PyObject *copies; /* By identity, of the containers that are being copied. */
    bool is_cyclic;   /* Then finished ones are kept too, since countless paths may lead to each. */
} Memo;

static PyObject *copied(const Variant *value, Memo *memo);

static bool fill_list(PyObject *list, const Variant *value, Memo *memo) {
    int64_t size = container_size(value);
    const void *array = gd.inside[TYPE(ARRAY)]((Variant *)value);
    bool done = true;
    for (int64_t i = 0; done && i < size; i++) {
        const Variant *element = gd.array_operator_index_const(array, i);
        PyObject *item = element ? copied(element, memo) : PyErr_Format(PyExc_RuntimeError, "the Array shrank");
        done = item && !PyList_Append(list, item);
        Py_XDECREF(item);
    }
    return done;
}

static bool fill_dict(PyObject *dict, const Variant *value, Memo *memo) {
    static const StringName *keys_name;
    if (!keys_name) keys_name = name_from_ascii("keys");
    Variant keys = call_builtin(value, keys_name, NULL);
    int64_t size = container_size(&keys);
    const void *dictionary = gd.inside[TYPE(DICTIONARY)]((Variant *)value);
    bool done = true;
    for (int64_t i = 0; done && i < size; i++) {
        const Variant *engine_key = gd.array_operator_index_const(gd.inside[TYPE(ARRAY)](&keys), i);
        PyObject *key = to_python(engine_key);
        if (key && PyList_Check(key)) Py_SETREF(key, HOOK("hashable", "(O)", key));
        PyObject *item = key ? copied(gd.dictionary_operator_index_const(dictionary, engine_key), memo) : NULL;
        done = item && !PyDict_SetItem(dict, key, item);
        Py_XDECREF(key);
        Py_XDECREF(item);
    }
    gd.variant_destroy(&keys);
    return done;
}

static PyObject *copied(const Variant *value, Memo *memo) {
    int type = gd.variant_get_type(value);
    if (type != TYPE(ARRAY) && type != TYPE(DICTIONARY)) return to_python(value);
    /* An Array or a Dictionary is one pointer, to what its references share. */
    PyObject *identity = PyLong_FromVoidPtr(*(void **)gd.inside[type]((Variant *)value));
    if (!identity) return NULL;
    PyObject *copy = Py_XNewRef(PyDict_GetItem(memo->copies, identity));
    if (copy) {
        memo->is_cyclic = true;
    } else if (descend()) {
        copy = type == TYPE(ARRAY) ? PyList_New(0) : PyDict_New();
        bool done = copy && !PyDict_SetItem(memo->copies, identity, copy) &&
                    (type == TYPE(ARRAY) ? fill_list : fill_dict)(copy, value, memo) &&
                    (memo->is_cyclic || !PyDict_DelItem(memo->copies, identity));
        if (!done) Py_CLEAR(copy);
        depth--;
    }
    Py_DECREF(identity);
    return copy;
}

PyObject *container_to_python(const Variant *value) {
    Memo memo = {PyDict_New(), false};
    PyObject *copy = memo.copies ? copied(value, &memo) : NULL;
    Py_XDECREF(memo.copies);
    return copy;
}
