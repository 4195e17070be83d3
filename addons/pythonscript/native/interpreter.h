/* Entering Python from the engine, and what Python holds of the engine's. */
#pragma once
#include "engine.h"

/* False before start-up and after shut-down, when callbacks must leave Python alone. */
extern bool python_running;

typedef struct {
    PyGILState_STATE gil;
    PyObject *type, *value, *traceback;
} Entry;

/* Takes the GIL on any thread. An exception in flight is set aside: freeing an object can call back here. */
static inline Entry python_enter(void) {
    Entry entry = {PyGILState_Ensure(), NULL, NULL, NULL};
    if (PyErr_Occurred()) PyErr_Fetch(&entry.type, &entry.value, &entry.traceback);
    return entry;
}

/* Logs the current exception through the engine, and clears it. */
void report_exception(void);

static inline void python_leave(Entry entry) {
    if (PyErr_Occurred()) report_exception();
    if (entry.type) PyErr_Restore(entry.type, entry.value, entry.traceback);
    PyGILState_Release(entry.gil);
}

/* The module pythonscript.hooks: all that is off the hot path is Python. */
extern PyObject *hooks;
#define HOOK(name, ...) PyObject_CallMethod(hooks, name, __VA_ARGS__)

/* Calls `function` for the engine, with `self` first unless it is NULL. A coroutine is started. */
void call_for_engine(PyObject *function, PyObject *self, const GDExtensionConstVariantPtr *arguments,
                     GDExtensionInt count, Variant *result);

/* A Variant owned by a Python object. All are listed, so that shut-down can let go of them in time. */
typedef struct Held {
    Variant value;
    struct Held *previous, *next;
} Held;

void held_take(Held *held, Variant value);
void held_release(Held *held);
void held_release_all(void);

/* Drops a reference at the next point where an object may safely be destroyed. */
void release_later(PyObject *object);
void release_pending(bool new_frame);

PyObject *tuple_of(PyObject *const *items, Py_ssize_t count);

/* Calls a hook as hook(subject, positional arguments, keyword arguments), given a vectorcall's arguments. */
PyObject *call_with_keywords(const char *hook, PyObject *subject, PyObject *const *arguments, Py_ssize_t count,
                             PyObject *keywords);
