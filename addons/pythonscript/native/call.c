/* One call into the engine: by raw pointers when every value is plain, and otherwise through Variants. */
#include "debugger.h"
#include "method.h"
#include "object.h"
#include "stack.h"
#include "value.h"

/* A call that can wait for another thread must let that thread run Python. */
#define WITHOUT_GIL(method, statement) \
    do { \
        PyThreadState *saved = (method)->keeps_gil ? NULL : PyEval_SaveThread(); \
        statement; \
        if (saved) PyEval_RestoreThread(saved); \
    } while (0)

static PyObject *refuse(Method *method, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PyObject *reason = PyUnicode_FromFormatV(format, values);
    va_end(values);
    PyObject *name = reason ? PyObject_GetAttrString((PyObject *)method, "qualified_name") : NULL;
    if (name) PyErr_Format(PyExc_TypeError, "%U() %U", name, reason);
    Py_XDECREF(name);
    Py_XDECREF(reason);
    return NULL;
}

static bool resolve(Method *method) {
    const StringName *name = name_from_python(method->name);
    if (!name) return false;
    for (int i = 0; i < method->count; i++)
        if (method->types[i] < ANY) return refuse(method, "takes a native pointer, which Python cannot give") != NULL;
    if (method->kind == UTILITY) method->utility = gd.variant_get_ptr_utility_function(name, method->hash);
    else if (method->kind == VALUE_METHOD) method->bind = name;
    else if (!bind_class_method(method, name)) return false;
    return method->bind || refuse(method, "is missing from this build of the engine");
}

static bool convert_argument(Method *method, int index, PyObject *argument, Variant *out) {
    int type = index < method->count ? method->types[index] : ANY;
    Conversion conversion = CONVERTED;
    if (type == TYPE(OBJECT) && argument != Py_None) {
        if (!method->classes[index] && !(method->classes[index] = HOOK("parameter_class", "Oi", method, index))) return false;
        if (!PyObject_TypeCheck(argument, (PyTypeObject *)method->classes[index])) conversion = WRONG_TYPE;
    }
    if (conversion == CONVERTED) conversion = to_variant_as(argument, type, out);
    if (conversion == WRONG_TYPE) Py_XDECREF(HOOK("refuse_argument", "OiO", method, index, argument));
    return conversion == CONVERTED;
}

/* Utility functions can only be called with raw pointers, so point inside the Variants. */
static void call_utility(Method *method, Variant *values, GDExtensionConstVariantPtr *pointers, int count, Variant *result) {
    for (int i = 0; i < count && i < method->count && !method->vararg; i++)
        if (method->types[i] != ANY) pointers[i] = gd.inside[method->types[i]](&values[i]);
    if (method->returns == TYPE(OBJECT)) {
        GDExtensionObjectPtr object = NULL;
        method->utility(&object, pointers, count);
        gd.pack[TYPE(OBJECT)](result, &object);
        return;
    }
    if (method->returns > ANY) construct_empty(method->returns, result);
    method->utility(method->returns > ANY ? gd.inside[method->returns](result) : result, pointers, count);
}

static void call_value_method(Method *method, PyObject *self, GDExtensionConstVariantPtr *pointers, int count,
                              Variant *result, GDExtensionCallError *error) {
    if (!self) {
        gd.variant_call_static(method->owner_type, method->bind, pointers, count, result, error);
        return;
    }
    if (!plain_size[method->owner_type]) {
        WITHOUT_GIL(method, gd.variant_call(&((Value *)self)->held.value, method->bind, pointers, count, result, error));
        return;
    }
    Variant receiver;
    value_to_variant((Value *)self, &receiver);
    gd.variant_call(&receiver, method->bind, pointers, count, result, error);
    gd.variant_destroy(&receiver);
}

static PyObject *call_with_variants(Method *method, PyObject *self, PyObject *const *arguments, int count) {
    Variant few_values[MAX_PARAMETERS], result = {{0}};
    GDExtensionConstVariantPtr few_pointers[MAX_PARAMETERS];
    bool few = count <= MAX_PARAMETERS;
    Variant *values = few ? few_values : PyMem_Malloc(count * (sizeof(Variant) + sizeof(void *)));
    if (!values) return PyErr_NoMemory();
    GDExtensionConstVariantPtr *pointers = few ? few_pointers : (GDExtensionConstVariantPtr *)(values + count);

    int filled = 0;
    for (; filled < count && convert_argument(method, filled, arguments[filled], &values[filled]); filled++)
        pointers[filled] = &values[filled];
    GDExtensionCallError error = {0};
    GDExtensionObjectPtr object = NULL;
    bool ready = filled == count && (method->kind != CLASS_METHOD || !self || (object = live_pointer(self)));
    if (ready && method->kind == CLASS_METHOD)
        WITHOUT_GIL(method, gd.object_method_bind_call(method->bind, object, pointers, count, &result, &error));
    else if (ready && method->kind == UTILITY) WITHOUT_GIL(method, call_utility(method, values, pointers, count, &result));
    else if (ready) call_value_method(method, self, pointers, count, &result, &error);

    PyObject *returned = NULL;
    if (ready && error.error == GDEXTENSION_CALL_OK) returned = to_python(&result);
    else if (ready)
        returned = HOOK("retry_or_refuse", "OONiii", method, self ? self : Py_None, tuple_of(arguments, count),
                        error.error, error.argument, error.expected);
    gd.variant_destroy(&result);
    for (int i = 0; i < filled; i++) gd.variant_destroy(&values[i]);
    if (!few) PyMem_Free(values);
    release_pending(false);
    if (returned) debugger_follow(); /* A step may have come out of GDScript. */
    return returned;
}

PyObject *method_call(PyObject *callable, PyObject *const *arguments, size_t flagged_count, PyObject *keywords) {
    Method *method = (Method *)callable;
    int count = (int)PyVectorcall_NARGS(flagged_count);
    if (keywords) return call_with_keywords("call_by_name", callable, arguments, count, keywords);
    if (!method->bind && !resolve(method)) return NULL;
    if (!stack_has_room()) return NULL;
    release_pending(false);

    PyObject *self = NULL;
    if (method->has_self) {
        if (!count || !PyObject_TypeCheck(arguments[0], method->owner))
            return refuse(method, "must be called on a %s", method->owner->tp_name);
        self = *arguments++;
        count--;
    }
    if (count < method->required)
        return refuse(method, "needs at least %d argument(s), but got %d", method->required, count);
    if (count > method->count && !method->vararg)
        return refuse(method, "takes at most %d argument(s), but got %d", method->count, count);
    if (!method->plain || count < method->count) return call_with_variants(method, self, arguments, count);

    Plain rooms[MAX_PARAMETERS], result;
    GDExtensionConstTypePtr pointers[MAX_PARAMETERS];
    for (int i = 0; i < count; i++)
        if (!(pointers[i] = exact_plain(arguments[i], method->types[i], &rooms[i])))
            return call_with_variants(method, self, arguments, count);
    GDExtensionObjectPtr object = NULL;
    if (self && !(object = live_pointer(self))) return NULL;
    if (method->kind == UTILITY) method->utility(&result, pointers, count);
    else WITHOUT_GIL(method, gd.object_method_bind_ptrcall(method->bind, object, pointers, &result));
    return method->returns == VOID_TYPE ? Py_NewRef(Py_None) : plain_to_python(method->returns, &result);
}
