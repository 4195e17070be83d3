/* The engine's C interface, and its strings and names. */
#pragma once
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <gdextension_interface.h>
#include <stdbool.h>

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define TYPE_COUNT TYPE(VARIANT_MAX)

/* Opaque engine values. All zeroes is a valid nil, empty string or empty name. */
typedef struct { uint64_t opaque[3]; } Variant;
typedef struct { void *opaque; } String;
typedef struct { void *opaque; } StringName;

#define ENGINE_FUNCTIONS(X) \
    X(ArrayOperatorIndex, array_operator_index) \
    X(ArrayOperatorIndexConst, array_operator_index_const) \
    X(CallableCustomCreate2, callable_custom_create2) \
    X(ClassdbConstructObject2, classdb_construct_object2) \
    X(ClassdbGetMethodBind, classdb_get_method_bind) \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
    X(DictionaryOperatorIndex, dictionary_operator_index) \
    X(DictionaryOperatorIndexConst, dictionary_operator_index_const) \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor) \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter) \
    X(GlobalGetSingleton, global_get_singleton) \
    X(ObjectGetClassName, object_get_class_name) \
    X(ObjectGetInstanceBinding, object_get_instance_binding) \
    X(ObjectGetInstanceFromId, object_get_instance_from_id) \
    X(ObjectGetInstanceId, object_get_instance_id) \
    X(ObjectMethodBindCall, object_method_bind_call) \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) \
    X(ObjectSetInstance, object_set_instance) \
    X(ObjectSetScriptInstance, object_set_script_instance) \
    X(PlaceHolderScriptInstanceCreate, placeholder_script_instance_create) \
    X(PlaceHolderScriptInstanceUpdate, placeholder_script_instance_update) \
    X(PrintError, print_error) \
    X(PrintScriptError, print_script_error) \
    X(RefSetObject, ref_set_object) \
    X(ScriptInstanceCreate3, script_instance_create3) \
    X(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len) \
    X(StringNewWithUtf32CharsAndLen, string_new_with_utf32_chars_and_len) \
    X(StringNewWithLatin1CharsAndLen, string_new_with_latin1_chars_and_len) \
    X(StringOperatorIndexConst, string_operator_index_const) \
    X(StringToUtf32Chars, string_to_utf32_chars) \
    X(VariantBooleanize, variant_booleanize) \
    X(VariantCall, variant_call) \
    X(VariantCallStatic, variant_call_static) \
    X(VariantCanConvertStrict, variant_can_convert_strict) \
    X(VariantConstruct, variant_construct) \
    X(VariantDestroy, variant_destroy) \
    X(VariantDuplicate, variant_duplicate) \
    X(VariantEvaluate, variant_evaluate) \
    X(VariantGetConstantValue, variant_get_constant_value) \
    X(VariantGetIndexed, variant_get_indexed) \
    X(VariantGetNamed, variant_get_named) \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id) \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
    X(VariantGetPtrGetter, variant_get_ptr_getter) \
    X(VariantGetPtrOperatorEvaluator, variant_get_ptr_operator_evaluator) \
    X(VariantGetPtrUtilityFunction, variant_get_ptr_utility_function) \
    X(VariantGetType, variant_get_type) \
    X(VariantGetTypeName, variant_get_type_name) \
    X(VariantHash, variant_hash) \
    X(VariantNewCopy, variant_new_copy) \
    X(VariantSetIndexed, variant_set_indexed) \
    X(VariantSetNamed, variant_set_named) \
    X(VariantStringify, variant_stringify)

typedef struct {
#define X(type, name) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(X)
#undef X
    GDExtensionInterfaceGetProcAddress find;
    GDExtensionClassLibraryPtr library;
    /* By Variant type. */
    GDExtensionVariantFromTypeConstructorFunc pack[TYPE_COUNT];
    GDExtensionTypeFromVariantConstructorFunc unpack[TYPE_COUNT];
    GDExtensionVariantGetInternalPtrFunc inside[TYPE_COUNT];
    GDExtensionPtrDestructor destroy[TYPE_COUNT];
} Engine;

extern Engine gd;

/* Fills `gd`. Returns the name of a function that this engine lacks, or NULL. */
const char *engine_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

PyObject *string_to_python(const String *string);
bool string_from_python(PyObject *text, String *out);
PyObject *variant_text(const Variant *value);
PyObject *type_name(int type);

/* Names of classes and members, cached both ways for the life of the process. Both results are borrowed. */
PyObject *name_to_python(const StringName *name);
const StringName *name_from_python(PyObject *text);
const StringName *name_from_ascii(const char *text);
void names_clear(void);

/* The result of a Variant's method that takes no arguments or one integer. */
Variant call_builtin(const Variant *self, const StringName *method, const int64_t *argument);
int64_t container_size(const Variant *container);
void container_resize(Variant *container, int64_t size);
