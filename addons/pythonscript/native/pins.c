#include "pins.h"

typedef struct { PyObject *object, *method; } Pin;

/* Of all threads, under the GIL. */
static Pin *pins;
static size_t count, capacity;

void pin(PyObject *object, PyObject *method) {
    Py_INCREF(object);
    if (count == capacity) {
        Pin *grown = realloc(pins, (capacity * 2 + 16) * sizeof *pins);
        if (!grown) return;
        pins = grown;
        capacity = capacity * 2 + 16;
    }
    pins[count++] = (Pin){object, method};
}

void unpin(PyObject *object) {
    size_t after = count;
    while (after && pins[after - 1].object != object) after--;
    if (after) {
        for (; after < count; after++) pins[after - 1] = pins[after];
        count--;
    }
    Py_DECREF(object);
}

static PyObject *pinned(PyObject *module, PyObject *unused) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *pair = PyTuple_Pack(2, pins[i].object, pins[i].method);
        if (!pair || PyList_Append(list, pair)) Py_CLEAR(list);
        Py_XDECREF(pair);
    }
    return list;
}

static PyObject *call_pinned(PyObject *module, PyObject *arguments) {
    PyObject *object, *function;
    if (!PyArg_ParseTuple(arguments, "OO", &object, &function)) return NULL;
    pin(object, Py_None);
    PyObject *result = PyObject_CallNoArgs(function);
    unpin(object);
    return result;
}

PyMethodDef pin_functions[] = {
    {"pinned", pinned, METH_NOARGS, NULL},
    {"call_pinned", call_pinned, METH_VARARGS, NULL},
    {0},
};
