#include "instance.h"

#include "convert.h"
#include "pins.h"

#define GET_REFERENCE_COUNT_HASH 3905245786

typedef struct {
    GDExtensionObjectPtr owner, language;
    Binding *binding;
    PyObject *script;
    /* The script's methods by name, and the names that `get` and `set` may be about. A reload refills both. */
    PyObject *methods, *members;
    PyObject *promises; /* See runtime/promises.py. */
    /* A scripted RefCounted and its Python object own each other. To break that cycle, the Python object is
     * kept alive from here only while somebody else refers to the engine's. */
    bool keeps_wrapper;
    bool wants_notifications;
} Instance;

static PyObject *notification_name, *get_name, *set_name;

/* Enters Python and declares `instance` and `self`, or returns if there is nobody to answer. */
#define ENTER(nobody) \
    Instance *instance = data; \
    if (!python_running) return nobody; \
    Entry entry = python_enter(); \
    PyObject *self = (PyObject *)instance->binding->wrapper; \
    if (!self) { \
        python_leave(entry); \
        return nobody; \
    }

static PyObject *find_method(Instance *instance, const StringName *engine_name) {
    PyObject *name = name_to_python(engine_name);
    return name ? PyDict_GetItemWithError(instance->methods, name) : NULL;
}

/* Leaves in `result` the type that GDScript relies on, if it relies on one, even after an exception. */
static void keep_promise(PyObject *promises, PyObject *name, Variant *result) {
    PyObject *promise = PyDict_GET_SIZE(promises) ? PyDict_GetItem(promises, name) : NULL;
    if (!promise) return;
    int type = (int)PyLong_AsLong(PyTuple_GET_ITEM(promise, 0));
    if (type != TYPE(OBJECT) && (int)gd.variant_get_type(result) == type) return;
    if (!PyErr_Occurred() && give(HOOK("as_promised", "ON", promise, to_python(result)), result)) return;
    gd.variant_destroy(result);
    construct_empty(type, result);
}

static void call(void *data, GDExtensionConstStringNamePtr name, const GDExtensionConstVariantPtr *arguments,
                 GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD; /* Means "try the native class". */
    ENTER();
    PyObject *function = find_method(instance, name);
    if (function) {
        error->error = GDEXTENSION_CALL_OK;
        /* The call may free the instance. */
        PyObject *method = name_to_python(name), *promises = Py_NewRef(instance->promises);
        pin(self, method);
        call_for_engine(function, self, arguments, count, result);
        keep_promise(promises, method, result);
        unpin(self);
        Py_DECREF(promises);
    }
    python_leave(entry);
}

static GDExtensionBool has_method(void *data, GDExtensionConstStringNamePtr name) {
    ENTER(false);
    bool found = find_method(instance, name) != NULL;
    python_leave(entry);
    return found;
}

static void notify(void *data, int32_t what, GDExtensionBool reversed) {
    if (!((Instance *)data)->wants_notifications) return; /* There is one a frame, so spare it the GIL. */
    ENTER();
    PyObject *function = PyDict_GetItemWithError(instance->methods, notification_name);
    int64_t number = what;
    Variant argument, result = {{0}};
    GDExtensionConstVariantPtr arguments[] = {&argument};
    gd.pack[TYPE(INT)](&argument, &number);
    pin(self, Py_None);
    if (function) call_for_engine(function, self, arguments, 1, &result);
    unpin(self);
    gd.variant_destroy(&result);
    python_leave(entry);
}

/* The name, if it may be the script's. Most are the native class's, and should not cost a Python call. */
static PyObject *own_member(Instance *instance, const StringName *engine_name, PyObject *catch_all) {
    PyObject *name = name_to_python(engine_name), *fields = instance->binding->wrapper->dict;
    bool own = name && (PySet_Contains(instance->members, name) > 0 || (fields && PyDict_Contains(fields, name) > 0) ||
                        PyDict_Contains(instance->methods, catch_all) > 0);
    return own ? name : NULL;
}

static GDExtensionBool get(void *data, GDExtensionConstStringNamePtr engine_name, GDExtensionVariantPtr result) {
    ENTER(false);
    PyObject *name = own_member(instance, engine_name, get_name);
    PyObject *promises = Py_NewRef(instance->promises);
    bool is_method = name && PyDict_GetItem(instance->methods, name);
    pin(self, Py_None);
    bool found = name && give(HOOK("get_member", "OO", self, name), result);
    if (found && !is_method) keep_promise(promises, name, result);
    unpin(self);
    Py_DECREF(promises);
    python_leave(entry);
    return found;
}

static GDExtensionBool set(void *data, GDExtensionConstStringNamePtr engine_name, GDExtensionConstVariantPtr value) {
    ENTER(false);
    PyObject *name = own_member(instance, engine_name, set_name);
    pin(self, Py_None);
    bool done = name && give(HOOK("set_member", "OON", self, name, to_python(value)), NULL);
    unpin(self);
    python_leave(entry);
    return done;
}

static GDExtensionBool get_revert(void *data, GDExtensionConstStringNamePtr name, GDExtensionVariantPtr result) {
    ENTER(false);
    bool found = give(HOOK("revert_value", "OO", self, name_to_python(name)), result);
    python_leave(entry);
    return found;
}

static GDExtensionBool can_revert(void *data, GDExtensionConstStringNamePtr name) { return get_revert(data, name, NULL); }

static GDExtensionVariantType property_type(void *data, GDExtensionConstStringNamePtr name, GDExtensionBool *valid) {
    Variant value = {{0}};
    GDExtensionBool found = get(data, name, &value);
    GDExtensionVariantType type = gd.variant_get_type(&value);
    gd.variant_destroy(&value);
    if (valid) *valid = found;
    return type;
}

static const GDExtensionPropertyInfo *property_list(void *data, uint32_t *count) {
    *count = 0;
    ENTER(NULL);
    const GDExtensionPropertyInfo *list = make_property_list(HOOK("property_list", "(O)", self), count);
    python_leave(entry);
    return list;
}

static const GDExtensionMethodInfo *method_list(void *data, uint32_t *count) {
    *count = 0;
    ENTER(NULL);
    const GDExtensionMethodInfo *list = make_method_list(HOOK("method_list", "(O)", self), count);
    python_leave(entry);
    return list;
}

static void describe(void *data, GDExtensionBool *valid, GDExtensionStringPtr out) {
    *valid = false;
    ENTER();
    PyObject *text = HOOK("describe", "(O)", self);
    *valid = text && text != Py_None && string_from_python(text, out);
    Py_XDECREF(text);
    python_leave(entry);
}

static void keep_wrapper(Instance *instance, bool keep) {
    PyObject *wrapper = (PyObject *)instance->binding->wrapper;
    if (!wrapper || keep == instance->keeps_wrapper) return;
    instance->keeps_wrapper = keep;
    if (keep) Py_INCREF(wrapper);
    else release_later(wrapper);
}

static void references_changed(void *data) {
    static GDExtensionMethodBindPtr get_count;
    ENTER();
    if (!get_count)
        get_count = gd.classdb_get_method_bind(name_from_ascii("RefCounted"), name_from_ascii("get_reference_count"),
                                               GET_REFERENCE_COUNT_HASH);
    int64_t count;
    gd.object_method_bind_ptrcall(get_count, instance->owner, NULL, &count);
    keep_wrapper(instance, count > 1);
    python_leave(entry);
}

static GDExtensionBool reference_dropped(void *data) {
    references_changed(data);
    return true; /* False would forbid the engine ever to free the object. */
}

static GDExtensionObjectPtr get_owner(void *data) { return ((Instance *)data)->owner; }
static GDExtensionObjectPtr get_script(void *data) { return ((Object *)((Instance *)data)->script)->pointer; }
static GDExtensionScriptLanguagePtr get_language(void *data) { return ((Instance *)data)->language; }

static void free_instance(void *data) {
    Instance *instance = data;
    if (python_running) {
        Entry entry = python_enter();
        if (instance->binding->wrapper) Py_XDECREF(HOOK("detach", "(O)", instance->binding->wrapper));
        keep_wrapper(instance, false);
        instance->binding->script_instance = NULL;
        Py_DECREF(instance->script);
        Py_DECREF(instance->methods);
        Py_DECREF(instance->members);
        Py_DECREF(instance->promises);
        python_leave(entry);
    }
    free(instance);
}

static const GDExtensionScriptInstanceInfo3 callbacks = {
    .set_func = set, .get_func = get, .call_func = call, .has_method_func = has_method,
    .get_property_list_func = property_list, .free_property_list_func = free_property_list,
    .get_method_list_func = method_list, .free_method_list_func = free_method_list,
    .property_can_revert_func = can_revert, .property_get_revert_func = get_revert,
    .get_property_type_func = property_type, .notification_func = notify, .to_string_func = describe,
    .refcount_incremented_func = references_changed, .refcount_decremented_func = reference_dropped,
    .get_owner_func = get_owner, .get_script_func = get_script, .get_language_func = get_language,
    .free_func = free_instance,
};

/* attach(object, script, language, methods, members, promises) -> the address of the engine's instance.
 * Attached at once, rather than when `_instance_create` returns, so that `__init__` can use the script's signals. */
static PyObject *attach(PyObject *module, PyObject *arguments) {
    Object *object, *script, *language;
    PyObject *methods, *members, *promises;
    if (!PyArg_ParseTuple(arguments, "O!O!O!O!O!O!", object_type, &object, object_type, &script, object_type, &language,
                          &PyDict_Type, &methods, &PySet_Type, &members, &PyDict_Type, &promises) ||
        !live_pointer((PyObject *)object))
        return NULL;
    if (!notification_name) {
        notification_name = PyUnicode_InternFromString("_notification");
        get_name = PyUnicode_InternFromString("_get");
        set_name = PyUnicode_InternFromString("_set");
    }
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = (Instance){object->pointer, language->pointer, object->binding, Py_NewRef(script), Py_NewRef(methods),
                           Py_NewRef(members), Py_NewRef(promises), false, PyDict_Contains(methods, notification_name) > 0};
    GDExtensionScriptInstancePtr created = gd.script_instance_create3(&callbacks, instance);
    gd.object_set_script_instance(object->pointer, created);
    object->binding->script_instance = created;
    if (object->counted) references_changed(instance);
    release_pending(false); /* A GDScript loop may create any number within one frame. */
    return PyLong_FromVoidPtr(created);
}

static PyObject *make_placeholder(PyObject *module, PyObject *arguments) {
    Object *language, *script, *owner;
    if (!PyArg_ParseTuple(arguments, "O!O!O!", object_type, &language, object_type, &script, object_type, &owner)) return NULL;
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(language->pointer, script->pointer, owner->pointer));
}

static PyObject *update_placeholder(PyObject *module, PyObject *arguments) {
    PyObject *address, *list, *dict;
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &PyLong_Type, &address, &PyList_Type, &list, &PyDict_Type, &dict)) return NULL;
    Variant properties, values;
    if (!to_variant(list, &properties)) return NULL;
    bool converted = to_variant(dict, &values);
    if (converted) {
        gd.placeholder_script_instance_update(PyLong_AsVoidPtr(address), gd.inside[TYPE(ARRAY)](&properties),
                                              gd.inside[TYPE(DICTIONARY)](&values));
        gd.variant_destroy(&values);
    }
    gd.variant_destroy(&properties);
    return converted ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef instance_functions[] = {
    {"attach", attach, METH_VARARGS, NULL},
    {"make_placeholder", make_placeholder, METH_VARARGS, NULL},
    {"update_placeholder", update_placeholder, METH_VARARGS, NULL},
    {0},
};
