/* Arithmetic and comparison of value types, by the engine's own evaluators. */
#include "value.h"

#define OP(name) GDEXTENSION_VARIANT_OP_##name

/* Learnt from the first checked evaluation of each combination of plain types. */
static struct {
    GDExtensionPtrOperatorEvaluator evaluate;
    int result;
} shortcuts[OP(POWER)][TYPE(RID) + 1][TYPE(RID) + 1];

/* The plain type and raw form of an operand, or nil. */
static inline int plain_operand(PyObject *object, Plain *room, const void **raw) {
    int type = is_value(object) ? ((Value *)object)->type : PyFloat_CheckExact(object) ? TYPE(FLOAT) : TYPE(INT);
    *raw = plain_size[type] ? exact_plain(object, type, room) : NULL;
    return *raw ? type : TYPE(NIL);
}

static bool divides_integers(int op, int type) {
    return (op == OP(DIVIDE) || op == OP(MODULE)) &&
           (type == TYPE(VECTOR2I) || type == TYPE(VECTOR3I) || type == TYPE(VECTOR4I));
}

static PyObject *evaluate_checked(int op, PyObject *left, PyObject *right) {
    Variant a, b, result;
    if (!to_variant(left, &a)) return NULL;
    if (!to_variant(right, &b)) {
        gd.variant_destroy(&a);
        return NULL;
    }
    GDExtensionBool valid;
    gd.variant_evaluate(op, &a, &b, &result, &valid);
    int left_type = gd.variant_get_type(&a), right_type = gd.variant_get_type(&b);
    gd.variant_destroy(&a);
    gd.variant_destroy(&b);
    GDExtensionPtrOperatorEvaluator evaluator = gd.variant_get_ptr_operator_evaluator(op, left_type, right_type);
    if (!valid) {
        gd.variant_destroy(&result);
        if (evaluator && divides_integers(op, left_type))
            return PyErr_Format(PyExc_ZeroDivisionError, "%s division by zero", Py_TYPE(left)->tp_name);
        Py_RETURN_NOTIMPLEMENTED;
    }
    /* The unchecked evaluator kills the process when it divides an integer by zero. */
    if (plain_size[left_type] && plain_size[right_type] && !divides_integers(op, left_type)) {
        shortcuts[op][left_type][right_type].evaluate = evaluator;
        shortcuts[op][left_type][right_type].result = gd.variant_get_type(&result);
    }
    return take_python(&result);
}

static inline PyObject *evaluate(int op, PyObject *left, PyObject *right) {
    Plain left_room, right_room, result;
    const void *a, *b;
    int left_type = plain_operand(left, &left_room, &a), right_type = plain_operand(right, &right_room, &b);
    GDExtensionPtrOperatorEvaluator shortcut = shortcuts[op][left_type][right_type].evaluate;
    if (!shortcut) return evaluate_checked(op, left, right);
    shortcut(a, b, &result);
    return plain_to_python(shortcuts[op][left_type][right_type].result, &result);
}

static PyObject *add(PyObject *a, PyObject *b) { return evaluate(OP(ADD), a, b); }
static PyObject *subtract(PyObject *a, PyObject *b) { return evaluate(OP(SUBTRACT), a, b); }
static PyObject *multiply(PyObject *a, PyObject *b) { return evaluate(OP(MULTIPLY), a, b); }
static PyObject *divide(PyObject *a, PyObject *b) { return evaluate(OP(DIVIDE), a, b); }
static PyObject *modulo(PyObject *a, PyObject *b) { return evaluate(OP(MODULE), a, b); }

static PyObject *unary(int op, const char *sign, PyObject *self) {
    PyObject *result = evaluate_checked(op, self, Py_None);
    if (result != Py_NotImplemented) return result;
    Py_DECREF(result);
    return PyErr_Format(PyExc_TypeError, "bad operand type for unary %s: '%s'", sign, Py_TYPE(self)->tp_name);
}

static PyObject *negate(PyObject *self) { return unary(OP(NEGATE), "-", self); }
static PyObject *positive(PyObject *self) { return unary(OP(POSITIVE), "+", self); }

static PyObject *compare(PyObject *a, PyObject *b, int comparison) {
    static const int ops[] = {[Py_LT] = OP(LESS),      [Py_LE] = OP(LESS_EQUAL), [Py_EQ] = OP(EQUAL),
                              [Py_NE] = OP(NOT_EQUAL), [Py_GT] = OP(GREATER),    [Py_GE] = OP(GREATER_EQUAL)};
    bool function = ((Value *)a)->type == TYPE(CALLABLE) && PyCallable_Check(b);
    if (Py_TYPE(a) != Py_TYPE(b) && !function) Py_RETURN_NOTIMPLEMENTED;
    return evaluate(ops[comparison], a, b);
}

static int truth(PyObject *self) {
    Variant variant;
    value_to_variant((Value *)self, &variant);
    int result = gd.variant_booleanize(&variant);
    gd.variant_destroy(&variant);
    return result;
}

PyType_Slot operator_slots[] = {
    {Py_nb_add, add},           {Py_nb_subtract, subtract}, {Py_nb_multiply, multiply},
    {Py_nb_true_divide, divide}, {Py_nb_remainder, modulo},  {Py_nb_negative, negate},
    {Py_nb_positive, positive}, {Py_nb_bool, truth},        {Py_tp_richcompare, compare},
    {0, NULL},
};
