#include "object.h"

#include <structmember.h>

#include "convert.h"
#include "stack.h"

#define OBJECT_NOTIFICATION_HASH 4023243586

PyTypeObject *object_type;
static PyTypeObject *refcounted_type;
static PyObject *classes; /* Engine class name -> Python class. */

static void *create_binding(void *token, void *pointer) { return calloc(1, sizeof(Binding)); }

static void free_binding(void *token, void *pointer, void *data) {
    Binding *binding = data;
    if (python_running && binding->wrapper) {
        Entry entry = python_enter();
        Object *wrapper = binding->wrapper;
        if (wrapper) {
            wrapper->pointer = NULL;
            wrapper->binding = NULL;
            if (!wrapper->counted) Py_DECREF(wrapper);
        }
        python_leave(entry);
    }
    free(binding);
}

Binding *binding_of(GDExtensionObjectPtr pointer) {
    static const GDExtensionInstanceBindingCallbacks callbacks = {create_binding, free_binding, NULL};
    return gd.object_get_instance_binding(pointer, gd.library, &callbacks);
}

/* Borrowed. */
static PyTypeObject *class_named(PyObject *name) {
    PyObject *cls = PyDict_GetItem(classes, name);
    if (cls) return (PyTypeObject *)cls;
    if (!(cls = HOOK("engine_class", "(O)", name))) return NULL;
    int failed = PyDict_SetItem(classes, name, cls);
    Py_DECREF(cls);
    return failed ? NULL : (PyTypeObject *)cls;
}

static PyTypeObject *class_of(GDExtensionObjectPtr pointer) {
    if (!refcounted_type && !(refcounted_type = class_named(name_to_python(name_from_ascii("RefCounted"))))) return NULL;
    StringName engine_name;
    gd.object_get_class_name(pointer, gd.library, &engine_name);
    PyObject *name = name_to_python(&engine_name);
    gd.destroy[TYPE(STRING_NAME)](&engine_name);
    return name ? class_named(name) : NULL;
}

PyObject *object_to_python(GDExtensionObjectPtr pointer) {
    if (!pointer) Py_RETURN_NONE;
    Binding *binding = binding_of(pointer);
    if (binding->is_box) return Py_NewRef(binding->implementation);
    if (binding->wrapper) return Py_NewRef(binding->wrapper);

    PyTypeObject *cls = class_of(pointer);
    Object *wrapper = cls ? (Object *)cls->tp_alloc(cls, 0) : NULL;
    if (!wrapper) return NULL;
    if (binding->wrapper) { /* Building the class let another thread in. */
        Py_DECREF(wrapper);
        return Py_NewRef(binding->wrapper);
    }
    wrapper->counted = PyType_IsSubtype(cls, refcounted_type);
    if (wrapper->counted) {
        Variant reference;
        gd.pack[TYPE(OBJECT)](&reference, &pointer);
        held_take(&wrapper->reference, reference);
        if (!gd.variant_booleanize(&reference)) { /* Already on its way out. */
            Py_DECREF(wrapper);
            Py_RETURN_NONE;
        }
    } else {
        Py_INCREF(wrapper);
    }
    wrapper->pointer = pointer;
    wrapper->binding = binding;
    binding->wrapper = wrapper;
    return (PyObject *)wrapper;
}

static void object_dealloc(PyObject *self) {
    Object *object = (Object *)self;
    PyTypeObject *cls = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    if (object->binding) object->binding->wrapper = NULL;
    if (object->weak_references) PyObject_ClearWeakRefs(self);
    held_release(&object->reference);
    Py_CLEAR(object->dict);
    cls->tp_free(self);
    Py_DECREF(cls);
}

static int object_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(((Object *)self)->dict);
    Py_VISIT(Py_TYPE(self));
    return 0;
}

/* Members that the API dump does not know, such as a GDScript's, are looked for in the engine. */
static PyObject *object_getattr(PyObject *self, PyObject *name) {
    PyObject *found = PyObject_GenericGetAttr(self, name);
    if (found || !PyErr_ExceptionMatches(PyExc_AttributeError)) return found;
    PyErr_Clear();
    return HOOK("get_dynamic", "OO", self, name);
}

static int object_setattr(PyObject *self, PyObject *name, PyObject *value) {
    PyObject *known = _PyType_Lookup(Py_TYPE(self), name);
    if (!value || (known && Py_TYPE(known)->tp_descr_set)) return PyObject_GenericSetAttr(self, name, value);
    PyObject *done = HOOK("set_dynamic", "OOO", self, name, value);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

/* A script's class has no members but Python's, and CPython's fast paths apply only to the standard look-up. */
static PyObject *use_plain_attributes(PyObject *module, PyObject *object) {
    if (!PyType_Check(object)) return PyErr_Format(PyExc_TypeError, "expected a class");
    PyTypeObject *cls = (PyTypeObject *)object;
    if (cls->tp_getattro == object_getattr) cls->tp_getattro = PyObject_GenericGetAttr;
    if (cls->tp_setattro == object_setattr) cls->tp_setattro = PyObject_GenericSetAttr;
    PyType_Modified(cls);
    Py_RETURN_NONE;
}

void finish_construction(GDExtensionObjectPtr pointer) {
    static GDExtensionMethodBindPtr notify;
    if (!notify)
        notify = gd.classdb_get_method_bind(name_from_ascii("Object"), name_from_ascii("notification"), OBJECT_NOTIFICATION_HASH);
    int64_t postinitialize = 0;
    GDExtensionBool reversed = false;
    GDExtensionConstTypePtr arguments[] = {&postinitialize, &reversed};
    gd.object_method_bind_ptrcall(notify, pointer, arguments, NULL);
}

static PyObject *construct(PyObject *module, PyObject *text) {
    const StringName *name = name_from_python(text);
    if (!name) return NULL;
    GDExtensionObjectPtr pointer = gd.classdb_construct_object2(name);
    if (!pointer) return PyErr_Format(PyExc_TypeError, "the engine cannot create a %U here", text);
    finish_construction(pointer);
    return object_to_python(pointer);
}

static PyObject *singleton(PyObject *module, PyObject *text) {
    const StringName *name = name_from_python(text);
    return name ? object_to_python(gd.global_get_singleton(name)) : NULL;
}

static PyObject *is_alive(PyObject *module, PyObject *object) {
    return PyBool_FromLong(is_object(object) && ((Object *)object)->pointer);
}

/* Parses (object, name[, value]) and gives the object as a Variant. */
static const StringName *member_of(PyObject *arguments, Variant *owner, PyObject **value) {
    PyObject *object, *text;
    if (!PyArg_ParseTuple(arguments, "O!U|O", object_type, &object, &text, value) || !stack_has_room()) return NULL;
    const StringName *name = name_from_python(text);
    return name && to_variant(object, owner) ? name : NULL;
}

/* get_member(object, name, default): unlike Object.get, it tells a missing member from a null one. */
static PyObject *get_member(PyObject *module, PyObject *arguments) {
    Variant owner, value;
    PyObject *fallback = Py_None;
    const StringName *name = member_of(arguments, &owner, &fallback);
    if (!name) return NULL;
    GDExtensionBool valid;
    gd.variant_get_named(&owner, name, &value, &valid);
    gd.variant_destroy(&owner);
    return valid ? take_python(&value) : Py_NewRef(fallback);
}

/* A typed Array or Dictionary in GDScript takes only its like, so refill a copy of the one that is there. */
static bool set_typed_container(Variant *owner, const StringName *name, const Variant *value) {
    int type = gd.variant_get_type(value);
    if (type != TYPE(ARRAY) && type != TYPE(DICTIONARY)) return false;
    Variant current, copy = {{0}}, ignored;
    GDExtensionBool valid;
    gd.variant_get_named(owner, name, &current, &valid);
    if ((valid = (int)gd.variant_get_type(&current) == type)) {
        GDExtensionConstVariantPtr arguments[] = {value};
        GDExtensionCallError error;
        gd.variant_duplicate(&current, &copy, false);
        gd.variant_call(&copy, name_from_ascii("assign"), arguments, 1, &ignored, &error);
        gd.variant_set_named(owner, name, &copy, &valid);
    }
    gd.variant_destroy(&current);
    gd.variant_destroy(&copy);
    return valid;
}

static PyObject *set_member(PyObject *module, PyObject *arguments) {
    Variant owner, value;
    PyObject *given = Py_None;
    const StringName *name = member_of(arguments, &owner, &given);
    if (!name) return NULL;
    GDExtensionBool valid = false;
    bool converted = to_variant(given, &value);
    if (converted) {
        gd.variant_set_named(&owner, name, &value, &valid);
        valid = valid || set_typed_container(&owner, name, &value);
        gd.variant_destroy(&value);
    }
    gd.variant_destroy(&owner);
    return converted ? PyBool_FromLong(valid) : NULL;
}

PyMethodDef object_functions[] = {
    {"construct", construct, METH_O, NULL},
    {"singleton", singleton, METH_O, NULL},
    {"is_alive", is_alive, METH_O, NULL},
    {"get_member", get_member, METH_VARARGS, NULL},
    {"set_member", set_member, METH_VARARGS, NULL},
    {"use_plain_attributes", use_plain_attributes, METH_O, NULL},
    {0},
};

bool object_setup(PyObject *module) {
    static PyMemberDef members[] = {
        {"__dictoffset__", T_PYSSIZET, offsetof(Object, dict), READONLY, NULL},
        {"__weaklistoffset__", T_PYSSIZET, offsetof(Object, weak_references), READONLY, NULL},
        {0},
    };
    static PyGetSetDef accessors[] = {{"__dict__", PyObject_GenericGetDict, NULL, NULL, NULL}, {0}};
    PyType_Slot slots[] = {
        {Py_tp_dealloc, object_dealloc},  {Py_tp_traverse, object_traverse}, {Py_tp_getattro, object_getattr},
        {Py_tp_setattro, object_setattr}, {Py_tp_members, members},          {Py_tp_getset, accessors},
        {0, NULL},
    };
    PyType_Spec spec = {"godot.EngineObject", sizeof(Object), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots};
    object_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return object_type && (classes = PyDict_New()) && !PyModule_AddType(module, object_type);
}
