#include "interpreter.h"

#include "convert.h"
#include "debugger.h"
#include "stack.h"

#define STACK_ARGUMENTS 8
#define REPORT_DEPTH 200

bool python_running;
PyObject *hooks;

void report_exception(void) {
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    if (traceback) PyException_SetTraceback(value, traceback);
    /* Reporting takes stack of its own, and the exception may be that there is none left. */
    Py_SetRecursionLimit(Py_GetRecursionLimit() + REPORT_DEPTH);
    stack_use_reserve(true);
    PyObject *done = HOOK("report", "(O)", value);
    stack_use_reserve(false);
    Py_SetRecursionLimit(Py_GetRecursionLimit() - REPORT_DEPTH);
    if (!done) {
        PyErr_Clear();
        gd.print_script_error(Py_TYPE(value)->tp_name, "", "(no traceback could be made)", 0, false);
    }
    Py_XDECREF(done);
    Py_XDECREF(type);
    Py_XDECREF(value);
    Py_XDECREF(traceback);
}

void call_for_engine(PyObject *function, PyObject *self, const GDExtensionConstVariantPtr *arguments,
                     GDExtensionInt count, Variant *result) {
    PyObject *few[STACK_ARGUMENTS], *returned = NULL;
    PyObject **stack = count < STACK_ARGUMENTS ? few : PyMem_Malloc((count + 1) * sizeof *stack);
    if (!stack) {
        PyErr_NoMemory();
        return;
    }
    /* The call may free the object, or reload the script, that these were borrowed from. */
    Py_ssize_t filled = 0, converted = 0;
    Py_INCREF(function);
    if (self) stack[filled++] = Py_NewRef(self);
    while (converted < count && (stack[filled] = to_python(arguments[converted]))) filled++, converted++;
    if (converted == count) {
        debugger_follow();
        returned = PyObject_Vectorcall(function, stack, filled, NULL);
    }
    if (returned && PyCoro_CheckExact(returned)) Py_SETREF(returned, HOOK("start_for_engine", "(O)", returned));
    if (returned && returned != Py_None) assign_variant(returned, result);
    Py_XDECREF(returned);
    Py_DECREF(function);
    for (Py_ssize_t i = 0; i < filled; i++) Py_DECREF(stack[i]);
    if (stack != few) PyMem_Free(stack);
}

static Held all_held = {.previous = &all_held, .next = &all_held};

void held_take(Held *held, Variant value) {
    *held = (Held){value, &all_held, all_held.next};
    held->next->previous = held;
    all_held.next = held;
}

void held_release(Held *held) {
    if (!held->next) return;
    Variant value = held->value;
    held->previous->next = held->next;
    held->next->previous = held->previous;
    memset(held, 0, sizeof *held);
    gd.variant_destroy(&value);
}

void held_release_all(void) {
    while (all_held.next != &all_held) held_release(all_held.next);
}

/* RefCounted::unreference goes on using its object after it has told us, so the last reference cannot be
 * dropped there. The thread that told us is past that point by the time it runs Python again. Other threads'
 * entries wait until a whole frame has gone by. */
typedef struct Pending {
    PyObject *object;
    unsigned long thread;
    int frames;
    struct Pending *next;
} Pending;

static Pending *pending;

void release_later(PyObject *object) {
    Pending *entry = malloc(sizeof *entry);
    if (!entry) return;
    *entry = (Pending){object, PyThread_get_thread_ident(), 0, pending};
    pending = entry;
}

void release_pending(bool new_frame) {
    if (!pending) return;
    unsigned long thread = PyThread_get_thread_ident();
    Pending *rest = pending;
    pending = NULL;
    while (rest) {
        Pending *entry = rest;
        rest = entry->next;
        entry->frames += new_frame;
        if (entry->thread == thread || entry->frames > 1) {
            Py_DECREF(entry->object);
            free(entry);
        } else {
            entry->next = pending;
            pending = entry;
        }
    }
}

PyObject *tuple_of(PyObject *const *items, Py_ssize_t count) {
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t i = 0; tuple && i < count; i++) PyTuple_SET_ITEM(tuple, i, Py_NewRef(items[i]));
    return tuple;
}

PyObject *call_with_keywords(const char *hook, PyObject *subject, PyObject *const *arguments, Py_ssize_t count,
                             PyObject *keywords) {
    PyObject *positional = tuple_of(arguments, count), *named = PyDict_New(), *result = NULL;
    bool done = positional && named;
    for (Py_ssize_t i = 0; done && keywords && i < PyTuple_GET_SIZE(keywords); i++)
        done = !PyDict_SetItem(named, PyTuple_GET_ITEM(keywords, i), arguments[count + i]);
    if (done) result = HOOK(hook, "OOO", subject, positional, named);
    Py_XDECREF(positional);
    Py_XDECREF(named);
    return result;
}
