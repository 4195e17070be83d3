"""Classes and their static members, and a module's own names, as expressions."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.types import ANY, STR, Ty, gdscript_path


def is_deferred(builder: Builder, definition: n.SymbolNode) -> bool:
    """Whether it is looked up at run time, so that GDScript takes it neither as a type nor as a constant."""
    if isinstance(definition, n.TypeInfo) and gdscript_path(definition):
        return True
    home = builder.program.module_of(definition)
    return home is not None and builder.unit.module.defers(home) and not builder.in_constant


def class_reference(builder: Builder, info: n.TypeInfo) -> Expr:
    if path := gdscript_path(info):  # Loaded when first used, as on CPython: it may need this script in turn.
        script = ir.ScriptPath(path, ty=STR, purity=ir.Purity.CONSTANT)
        return ir.Primitive("Py.module", (script,), ty=Ty("class", info=info), purity=ir.Purity.STABLE)
    return ir.type_ref(
        native_types.class_name(builder.unit, info, qualified=native_types.has_foreign_bases(builder.unit)),
        Ty("class", info=info),
    )


def static_member(
    builder: Builder, info: n.TypeInfo, name: str, ty: Ty = ANY, purity: ir.Purity = ir.Purity.READS
) -> Expr:
    """`name` is GDScript's."""
    return ir.Global(name, class_reference(builder, info), ty=ty, purity=purity)


def global_reference(
    builder: Builder, home: Module, name: str, ty: Ty = ANY, purity: ir.Purity = ir.Purity.READS
) -> Expr:
    """Of the names around it, an inner class sees only constants."""
    is_in_scope = home is builder.unit.module and name not in builder.names.builtins
    if is_in_scope and builder.cls is not None and builder.cls is not home.exposed:
        is_hidden = name in builder.names.members(builder.cls) or native_types.has_foreign_bases(builder.unit)
        is_in_scope = purity is ir.Purity.CONSTANT and not is_hidden
    return ir.Global(name, None if is_in_scope else builder.unit.script_ref(home), ty=ty, purity=purity)
