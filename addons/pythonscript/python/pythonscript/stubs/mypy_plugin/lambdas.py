"""Type `lambda index=index: ...`, the usual way to connect a handler inside a loop.

mypy cannot infer a lambda that has more parameters than its caller passes, so the expected type is
extended with one optional parameter for each default.
"""

from mypy.nodes import ARG_OPT, Expression, LambdaExpr
from mypy.plugin import CheckerPluginInterface, MethodSigContext
from mypy.types import CallableType, FunctionLike, Instance, Type, get_proper_type


def signature_with_defaults(ctx: MethodSigContext) -> FunctionLike:
    signature = ctx.default_signature
    expected = [
        _extended(formal, actuals[0], ctx.api) if actuals else formal
        for formal, actuals in zip(signature.arg_types, ctx.args, strict=True)
    ]
    return signature.copy_modified(arg_types=expected)


def _extended(formal: Type, actual: Expression, checker: CheckerPluginInterface) -> Type:
    expected = get_proper_type(formal)
    if not isinstance(actual, LambdaExpr) or not isinstance(expected, CallableType):
        return formal
    passed = 0 if expected.is_ellipsis_args else len(expected.arg_types)
    extra = actual.arguments[passed:]
    defaults = [argument.initializer for argument in extra if argument.initializer is not None]
    if not extra or len(defaults) < len(extra):
        return formal
    return expected.copy_modified(
        arg_types=[*expected.arg_types[:passed], *(_declared_type(value, checker) for value in defaults)],
        arg_kinds=[*expected.arg_kinds[:passed], *(ARG_OPT for _ in extra)],
        arg_names=[*expected.arg_names[:passed], *(None for _ in extra)],
        is_ellipsis_args=False,
    )


def _declared_type(default: Expression, checker: CheckerPluginInterface) -> Type:
    found = get_proper_type(checker.get_expression_type(default))
    return found.copy_modified(last_known_value=None) if isinstance(found, Instance) else found
