/* A Python callable as an engine Callable. */
#include "convert.h"
#include "object.h"
#include "value.h"

typedef struct {
    PyObject *function;
    GDObjectInstanceID owner; /* The connection ends with this object; 0 for none. */
    bool is_partial;
    uintptr_t partial_hash;
} Target;

static void call(void *data, const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) return;
    Entry entry = python_enter();
    call_for_engine(((Target *)data)->function, NULL, arguments, count, result);
    python_leave(entry);
}

static GDExtensionBool is_valid(void *data) {
    Target *target = data;
    return !target->owner || gd.object_get_instance_from_id(target->owner);
}

static void release(void *data) {
    if (python_running) {
        Entry entry = python_enter();
        Py_DECREF(((Target *)data)->function);
        python_leave(entry);
    }
    free(data);
}

/* Each `thing.method` is a new Python object, and must still disconnect the one that was connected. */
static void identity(void *data, uintptr_t parts[2]) {
    PyObject *function = ((Target *)data)->function;
    parts[0] = (uintptr_t)function;
    parts[1] = 0;
    if (((Target *)data)->is_partial) {
        parts[0] = ((Target *)data)->partial_hash; /* `equal` asks Python about the rest. */
        parts[1] = (uintptr_t)((Target *)data)->owner;
    } else if (PyMethod_Check(function)) {
        parts[0] = (uintptr_t)PyMethod_GET_FUNCTION(function);
        parts[1] = (uintptr_t)PyMethod_GET_SELF(function);
    } else if (PyCFunction_Check(function)) {
        parts[0] = (uintptr_t)((PyCFunctionObject *)function)->m_ml;
        parts[1] = (uintptr_t)((PyCFunctionObject *)function)->m_self;
    }
}

static uint32_t hash(void *data) {
    uintptr_t parts[2];
    identity(data, parts);
    return (uint32_t)((parts[0] >> 4) * 31 + (parts[1] >> 4));
}

static GDExtensionBool equal(void *left, void *right) {
    uintptr_t a[2], b[2];
    identity(left, a);
    identity(right, b);
    if (a[0] != b[0] || a[1] != b[1]) return false;
    if (!((Target *)left)->is_partial) return true;
    if (left == right || !python_running) return left == right;
    Entry entry = python_enter();
    PyObject *same = HOOK("same_partial", "OO", ((Target *)left)->function, ((Target *)right)->function);
    bool is_same = same == Py_True;
    Py_XDECREF(same);
    python_leave(entry);
    return is_same;
}

static void describe(void *data, GDExtensionBool *valid, GDExtensionStringPtr out) {
    *valid = false;
    if (!python_running) return;
    Entry entry = python_enter();
    PyObject *text = PyObject_Repr(((Target *)data)->function);
    *valid = text && string_from_python(text, out);
    Py_XDECREF(text);
    python_leave(entry);
}

bool function_to_callable(PyObject *function, Variant *out) {
    /* Either the Callable of an engine object's own method, or the object that a closure belongs to, or None. */
    PyObject *found = HOOK("callable_or_owner", "(O)", function);
    if (!found) return false;
    if (is_value(found)) {
        value_to_variant((Value *)found, out);
        Py_DECREF(found);
        return true;
    }
    GDExtensionObjectPtr owner = is_object(found) ? ((Object *)found)->pointer : NULL;
    Target *target = malloc(sizeof *target);
    bool is_partial = !strcmp(Py_TYPE(function)->tp_name, "functools.partial");
    if (target) *target = (Target){Py_NewRef(function), owner ? gd.object_get_instance_id(owner) : 0, is_partial, 0};
    Py_DECREF(found);
    if (!target) return PyErr_NoMemory() != NULL;
    PyObject *digest = is_partial ? HOOK("partial_hash", "(O)", function) : NULL;
    if (digest) target->partial_hash = (uintptr_t)PyLong_AsSsize_t(digest) << 4;
    Py_XDECREF(digest);
    if (is_partial && !digest) {
        release(target);
        return false;
    }

    GDExtensionCallableCustomInfo2 info = {
        .callable_userdata = target, .token = gd.library, .object_id = target->owner, .call_func = call,
        .is_valid_func = is_valid, .free_func = release, .hash_func = hash, .equal_func = equal,
        .to_string_func = describe,
    };
    Plain callable;
    gd.callable_custom_create2(&callable, &info);
    gd.pack[TYPE(CALLABLE)](out, &callable);
    gd.destroy[TYPE(CALLABLE)](&callable);
    return true;
}
