/* Engine classes implemented in Python: the script language, the script, the loader and so on.
 * A class is the tuple (name, parent, factory, {virtual: (function, parameter types, result type)}). */
#include "convert.h"
#include "instance.h"

#define PROPERTY_USAGE_NIL_IS_VARIANT 131072

static GDExtensionObjectPtr create(PyObject *cls, PyObject *implementation) {
    GDExtensionObjectPtr object = gd.classdb_construct_object2(name_from_python(PyTuple_GET_ITEM(cls, 1)));
    gd.object_set_instance(object, name_from_python(PyTuple_GET_ITEM(cls, 0)), Py_NewRef(implementation));
    binding_of(object)->implementation = implementation;
    return object;
}

static GDExtensionObjectPtr create_for_engine(void *cls, GDExtensionBool finish) {
    if (!python_running) return NULL;
    Entry entry = python_enter();
    PyObject *implementation = PyObject_CallNoArgs(PyTuple_GET_ITEM((PyObject *)cls, 2));
    GDExtensionObjectPtr object = implementation ? create(cls, implementation) : NULL;
    if (object) {
        /* By id: a Python object for the owner would keep it alive for ever. */
        PyObject *id = PyLong_FromLongLong((int64_t)gd.object_get_instance_id(object));
        if (id) PyObject_SetAttrString(implementation, "owner_id", id);
        Py_XDECREF(id);
        if (finish) finish_construction(object);
    }
    Py_XDECREF(implementation);
    python_leave(entry);
    return object;
}

static void free_implementation(void *cls, GDExtensionClassInstancePtr implementation) {
    if (!python_running) return;
    Entry entry = python_enter();
    Py_DECREF((PyObject *)implementation);
    python_leave(entry);
}

static void *find_virtual(void *cls, GDExtensionConstStringNamePtr engine_name, uint32_t hash) {
    if (!python_running) return NULL;
    Entry entry = python_enter();
    PyObject *name = name_to_python(engine_name);
    PyObject *found = name ? PyDict_GetItem(PyTuple_GET_ITEM((PyObject *)cls, 3), name) : NULL;
    python_leave(entry);
    return found;
}

static PyObject *read_argument(int type, const void *raw) {
    if (type == ANY) return to_python(raw);
    if (type == POINTER_TYPE) return PyLong_FromVoidPtr(*(void *const *)raw);
    if (type == TYPE(OBJECT)) return object_to_python(raw ? *(void *const *)raw : NULL);
    Variant value;
    gd.pack[type](&value, (void *)raw);
    return take_python(&value);
}

/* `out` holds the empty value of its type already. */
static void write_result(int type, PyObject *result, void *out) {
    if (type == VOID_TYPE || result == Py_None) return;
    if (type == ANY) {
        assign_variant(result, out);
    } else if (type == POINTER_TYPE) {
        *(void **)out = PyLong_AsVoidPtr(result);
    } else if (type == REFERENCE_TYPE || type == TYPE(OBJECT)) {
        GDExtensionObjectPtr object = is_object(result) ? live_pointer(result) : NULL;
        if (type == REFERENCE_TYPE) gd.ref_set_object(out, object);
        else *(void **)out = object;
        release_later(Py_NewRef(result)); /* The caller of a bare pointer has yet to take its reference. */
    } else {
        Variant value;
        Conversion conversion = to_variant_as(result, type, &value);
        if (conversion == WRONG_TYPE) PyErr_Format(PyExc_TypeError, "the engine cannot use the result %R", result);
        if (conversion != CONVERTED) return;
        if (gd.destroy[type]) gd.destroy[type](out);
        gd.unpack[type](out, &value);
        gd.variant_destroy(&value);
    }
}

static void call_virtual(GDExtensionClassInstancePtr implementation, GDExtensionConstStringNamePtr name, void *data,
                         const GDExtensionConstTypePtr *raw, GDExtensionTypePtr out) {
    PyObject *virtual = data;
    if (!python_running) return;
    Entry entry = python_enter();
    int returns = (int)PyLong_AsLong(PyTuple_GET_ITEM(virtual, 2));
    if (returns == POINTER_TYPE || returns == TYPE(OBJECT)) *(void **)out = NULL;
    else if (returns > ANY && plain_size[returns]) memset(out, 0, plain_size[returns]);

    PyObject *types = PyTuple_GET_ITEM(virtual, 1), *arguments = PyTuple_New(PyTuple_GET_SIZE(types) + 1);
    if (arguments) PyTuple_SET_ITEM(arguments, 0, Py_NewRef((PyObject *)implementation));
    for (Py_ssize_t i = 0; arguments && i < PyTuple_GET_SIZE(types); i++) {
        PyObject *argument = read_argument((int)PyLong_AsLong(PyTuple_GET_ITEM(types, i)), raw[i]);
        if (argument) PyTuple_SET_ITEM(arguments, i + 1, argument);
        else Py_CLEAR(arguments);
    }
    PyObject *result = arguments ? PyObject_Call(PyTuple_GET_ITEM(virtual, 0), arguments, NULL) : NULL;
    if (result) write_result(returns, result, out);
    Py_XDECREF(result);
    Py_XDECREF(arguments);
    python_leave(entry);
}

/* A class may define `_get(name)` and `_set(name, value)`. NotImplemented means that the name is not its own. */
static GDExtensionBool get_property(GDExtensionClassInstancePtr implementation, GDExtensionConstStringNamePtr name,
                                    GDExtensionVariantPtr result) {
    if (!python_running) return false;
    Entry entry = python_enter();
    bool found = give(PyObject_CallMethod(implementation, "_get", "(O)", name_to_python(name)), result);
    python_leave(entry);
    return found;
}

static GDExtensionBool set_property(GDExtensionClassInstancePtr implementation, GDExtensionConstStringNamePtr name,
                                    GDExtensionConstVariantPtr value) {
    if (!python_running) return false;
    Entry entry = python_enter();
    bool done = give(PyObject_CallMethod(implementation, "_set", "ON", name_to_python(name), to_python(value)), NULL);
    python_leave(entry);
    return done;
}

static PyObject *register_class(PyObject *module, PyObject *cls) {
    PyObject *name, *parent, *factory, *virtuals;
    if (!PyArg_ParseTuple(cls, "UUOO!", &name, &parent, &factory, &PyDict_Type, &virtuals)) return NULL;
    GDExtensionClassCreationInfo5 info = {
        .is_exposed = true, .create_instance_func = create_for_engine, .free_instance_func = free_implementation,
        .get_virtual_call_data_func = find_virtual, .call_virtual_with_data_func = call_virtual,
        .get_func = PyObject_HasAttrString(factory, "_get") ? get_property : NULL,
        .set_func = PyObject_HasAttrString(factory, "_set") ? set_property : NULL,
        .class_userdata = Py_NewRef(cls),
    };
    gd.classdb_register_extension_class5(gd.library, name_from_python(name), name_from_python(parent), &info);
    return Py_NewRef(cls);
}

static void call_method(void *function, GDExtensionClassInstancePtr implementation,
                        const GDExtensionConstVariantPtr *arguments, GDExtensionInt count, GDExtensionVariantPtr result,
                        GDExtensionCallError *error) {
    if (!python_running) return;
    Entry entry = python_enter();
    call_for_engine(function, implementation, arguments, count, result);
    python_leave(entry);
}

/* register_method(class name, name, function): it takes any arguments, and returns a Variant. */
static PyObject *register_method(PyObject *module, PyObject *arguments) {
    PyObject *class_name, *name, *function;
    if (!PyArg_ParseTuple(arguments, "UUO", &class_name, &name, &function)) return NULL;
    StringName no_name = {0};
    String no_hint = {0};
    GDExtensionPropertyInfo result = {TYPE(NIL), &no_name, &no_name, 0, &no_hint, PROPERTY_USAGE_NIL_IS_VARIANT};
    GDExtensionClassMethodInfo info = {
        .name = (void *)name_from_python(name), .method_userdata = Py_NewRef(function), .call_func = call_method,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG, .has_return_value = true,
        .return_value_info = &result,
    };
    gd.classdb_register_extension_class_method(gd.library, name_from_python(class_name), &info);
    Py_RETURN_NONE;
}

static PyObject *unregister_class(PyObject *module, PyObject *text) {
    const StringName *name = name_from_python(text);
    if (!name) return NULL;
    gd.classdb_unregister_extension_class(gd.library, name);
    Py_RETURN_NONE;
}

/* box(class, object) -> an engine object that turns back into `object` whenever it reaches Python. */
static PyObject *box(PyObject *module, PyObject *arguments) {
    PyObject *cls, *content;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyTuple_Type, &cls, &content)) return NULL;
    GDExtensionObjectPtr object = create(cls, content);
    finish_construction(object);
    PyObject *wrapper = object_to_python(object);
    binding_of(object)->is_box = true;
    return wrapper;
}

static PyObject *implementation_of(PyObject *module, PyObject *object) {
    Binding *binding = is_object(object) ? ((Object *)object)->binding : NULL;
    return Py_NewRef(binding && binding->implementation ? binding->implementation : Py_None);
}

PyMethodDef extension_class_functions[] = {
    {"register_class", register_class, METH_VARARGS, NULL},
    {"register_method", register_method, METH_VARARGS, NULL},
    {"unregister_class", unregister_class, METH_O, NULL},
    {"box", box, METH_VARARGS, NULL},
    {"implementation_of", implementation_of, METH_O, NULL},
    {0},
};
