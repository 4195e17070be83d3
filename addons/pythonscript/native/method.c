/* The descriptors that make up an engine class in Python: methods, properties and signals. */
#include "method.h"

#include <structmember.h>

#include "object.h"
#include "value.h"

#define FINAL_TYPE (Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION)

PyTypeObject *method_type;
static PyTypeObject *property_type;

/* Methods and properties belong to classes that last as long as the process, so neither has a destructor. */
static PyObject *make_method(PyObject *module, PyObject *arguments) {
    Method m = {0};
    PyObject *types;
    if (!PyArg_ParseTuple(arguments, "iOiULiO!Oippp", &m.kind, &m.owner, &m.owner_type, &m.name, &m.hash, &m.returns,
                          &PyList_Type, &types, &m.parameters, &m.required, &m.has_self, &m.vararg, &m.keeps_gil))
        return NULL;
    m.count = (int)PyList_GET_SIZE(types);
    if (m.count > MAX_PARAMETERS) return PyErr_Format(PyExc_ValueError, "%U has too many parameters", m.name);
    m.plain = m.kind != VALUE_METHOD && !m.vararg && (m.returns == VOID_TYPE || (m.returns > 0 && plain_size[m.returns]));
    for (int i = 0; i < m.count; i++) {
        m.types[i] = (int8_t)PyLong_AsLong(PyList_GET_ITEM(types, i));
        m.plain = m.plain && m.types[i] > 0 && plain_size[m.types[i]];
    }
    Method *method = PyObject_New(Method, method_type);
    if (!method) return NULL;
    m.ob_base = method->ob_base;
    m.call = method_call;
    *method = m;
    Py_INCREF(m.owner);
    Py_INCREF(m.name);
    Py_INCREF(m.parameters);
    return (PyObject *)method;
}

/* Whether the engine is older than the one whose hashes we have. Asked once. */
static bool engine_is_older(void) {
    static int older = -1;
    if (older < 0 && hooks) {
        GDExtensionGodotVersion2 version;
        ((GDExtensionInterfaceGetGodotVersion2)(void (*)(void))gd.find("get_godot_version2"))(&version);
        PyObject *answer = HOOK("is_older_engine", "III", version.major, version.minor, version.patch);
        older = answer == Py_True;
        Py_XDECREF(answer);
    }
    return older > 0;
}

/* See runtime/other_engine.py. An older engine is not offered our hash, as it logs an error for one it lacks. */
bool bind_class_method(Method *method, const StringName *name) {
    const StringName *owner = name_from_ascii(method->owner->tp_name);
    bool finds_the_others = !PyUnicode_CompareWithASCIIString(method->name, "class_get_method_list");
    if (finds_the_others || !engine_is_older()) method->bind = gd.classdb_get_method_bind(owner, name, method->hash);
    if (finds_the_others || method->bind) return true;
    PyObject *found = HOOK("hash_by_name", "O", method);
    if (!found) return false;
    int64_t hash = PyLong_AsLongLong(found);
    Py_DECREF(found);
    if (hash != method->hash) method->plain = false; /* With Variants, the engine checks and fills in arguments. */
    method->bind = gd.classdb_get_method_bind(owner, name, hash);
    return true;
}

static PyObject *method_get(PyObject *self, PyObject *object, PyObject *cls) {
    return object && ((Method *)self)->has_self ? PyMethod_New(self, object) : Py_NewRef(self);
}

static PyObject *method_qualname(PyObject *self, void *unused) {
    Method *method = (Method *)self;
    if (method->kind == UTILITY) return Py_NewRef(method->name);
    return PyUnicode_FromFormat("%U.%U", ((PyHeapTypeObject *)method->owner)->ht_name, method->name);
}

typedef struct {
    PyObject_HEAD
    PyObject *name, *getter, *setter;
} Property;

static PyObject *make_property(PyObject *module, PyObject *arguments) {
    PyObject *name, *getter, *setter;
    if (!PyArg_ParseTuple(arguments, "UO!O", &name, method_type, &getter, &setter)) return NULL;
    Property *property = PyObject_New(Property, property_type);
    if (!property) return NULL;
    property->name = Py_NewRef(name);
    property->getter = Py_NewRef(getter);
    property->setter = Py_IS_TYPE(setter, method_type) ? Py_NewRef(setter) : NULL;
    return (PyObject *)property;
}

static PyObject *property_get(PyObject *self, PyObject *object, PyObject *cls) {
    return object ? method_call(((Property *)self)->getter, &object, 1, NULL) : Py_NewRef(self);
}

static int property_set(PyObject *self, PyObject *object, PyObject *value) {
    Property *property = (Property *)self;
    if (!value || !property->setter) {
        PyErr_Format(PyExc_AttributeError, "%s.%U cannot be %s", Py_TYPE(object)->tp_name, property->name,
                     value ? "set" : "deleted");
        return -1;
    }
    PyObject *arguments[] = {object, value};
    PyObject *done = method_call(property->setter, arguments, 2, NULL);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

/* The base of a class's signals, the engine's and a script's alike: `node.name` gives Signal(node, "name"). */
typedef struct {
    PyObject_HEAD
    const StringName *name;
} SignalSlot;

static PyObject *signal_set_name(PyObject *self, PyObject *arguments) {
    PyObject *owner, *name;
    if (!PyArg_ParseTuple(arguments, "OU", &owner, &name)) return NULL;
    return (((SignalSlot *)self)->name = name_from_python(name)) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *signal_get(PyObject *self, PyObject *object, PyObject *cls) {
    static GDExtensionPtrConstructor from_object_and_name;
    if (!from_object_and_name)
        from_object_and_name = ((GDExtensionInterfaceVariantGetPtrConstructor)(void (*)(void))gd.find(
            "variant_get_ptr_constructor"))(TYPE(SIGNAL), 2);
    if (!object) return Py_NewRef(self);
    if (!is_object(object) || !((SignalSlot *)self)->name)
        return PyErr_Format(PyExc_TypeError, "signal() belongs in the body of an @exposed class");
    GDExtensionObjectPtr pointer = live_pointer(object);
    if (!pointer) return NULL;
    GDExtensionConstTypePtr arguments[] = {&pointer, ((SignalSlot *)self)->name};
    Plain signal;
    Variant variant;
    from_object_and_name(&signal, arguments);
    gd.pack[TYPE(SIGNAL)](&variant, &signal);
    gd.destroy[TYPE(SIGNAL)](&signal);
    return value_taking(TYPE(SIGNAL), variant);
}

PyMethodDef method_functions[] = {
    {"make_method", make_method, METH_VARARGS, NULL},
    {"make_property", make_property, METH_VARARGS, NULL},
    {0},
};

bool method_setup(PyObject *module) {
    static PyMemberDef members[] = {
        {"__vectorcalloffset__", T_PYSSIZET, offsetof(Method, call), READONLY, NULL},
        {"__name__", T_OBJECT, offsetof(Method, name), READONLY, NULL},
        {"parameters", T_OBJECT, offsetof(Method, parameters), READONLY, NULL},
        {"has_self", T_INT, offsetof(Method, has_self), READONLY, NULL},
        {0},
    };
    static PyGetSetDef accessors[] = {{"qualified_name", method_qualname, NULL, NULL, NULL}, {0}};
    PyType_Slot method_slots[] = {{Py_tp_call, PyVectorcall_Call}, {Py_tp_descr_get, method_get},
                                  {Py_tp_members, members},        {Py_tp_getset, accessors}, {0, NULL}};
    PyType_Spec method = {"godot.Method", sizeof(Method), 0,
                          FINAL_TYPE | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR, method_slots};
    PyType_Slot property_slots[] = {{Py_tp_descr_get, property_get}, {Py_tp_descr_set, property_set}, {0, NULL}};
    PyType_Spec property = {"godot.Property", sizeof(Property), 0, FINAL_TYPE, property_slots};
    static PyMethodDef signal_methods[] = {{"__set_name__", signal_set_name, METH_VARARGS, NULL}, {0}};
    PyType_Slot signal_slots[] = {{Py_tp_descr_get, signal_get}, {Py_tp_methods, signal_methods}, {0, NULL}};
    PyType_Spec signal = {"godot.SignalSlot", sizeof(SignalSlot), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, signal_slots};

    PyTypeObject *signal_type;
    return (method_type = (PyTypeObject *)PyType_FromSpec(&method)) && !PyModule_AddType(module, method_type) &&
           (property_type = (PyTypeObject *)PyType_FromSpec(&property)) && !PyModule_AddType(module, property_type) &&
           (signal_type = (PyTypeObject *)PyType_FromSpec(&signal)) && !PyModule_AddType(module, signal_type);
}
