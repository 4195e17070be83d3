"""What the stubs cannot say alone. Enable with `plugins = ["pythonscript.stubs.mypy_plugin"]`.

The Godot project is the first of these to hold a project.godot: a `mypy_path` entry, the folder of
mypy's configuration file, the working folder. Its GDScript classes are typed if a `mypy_path` entry is named
`gdscript_stubs`: the plugin writes their stubs there.
"""

from collections.abc import Callable
from functools import partial

from mypy.nodes import CallExpr, Import, MypyFile, TypeInfo
from mypy.options import Options
from mypy.plugin import (
    AttributeContext,
    ClassDefContext,
    DynamicClassDefContext,
    FunctionContext,
    FunctionSigContext,
    MethodContext,
    MethodSigContext,
    Plugin,
    ReportConfigContext,
)
from mypy.types import FunctionLike, Type

from pythonscript.stubs.mypy_plugin import autoloads, declarations, lambdas
from pythonscript.stubs.mypy_plugin.nullable import NullableObjects

_GLOBALS = "godot.globals"
_IMPORT_PRIORITY = 10


class GodotPlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._globals = autoloads.find(options)
        self._export_decorators: set[CallExpr] = set()
        self._nullable = NullableObjects()

    def report_config_data(self, ctx: ReportConfigContext) -> object:
        return self._globals._asdict() if ctx.id == _GLOBALS else None

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        modules: list[str] = []
        if file.fullname == _GLOBALS:
            classes = (self._globals.classes | self._globals.autoloads).values()
            modules = [name.rpartition(".")[0] for name in classes if name]
        elif any(isinstance(node, Import) and "godot" in dict(node.ids) for node in file.imports):
            # Were `godot` to import this itself, editing an autoload would recheck all of the stubs.
            modules = [_GLOBALS]
        return [(_IMPORT_PRIORITY, module, -1) for module in modules]

    def get_dynamic_class_hook(self, fullname: str) -> Callable[[DynamicClassDefContext], None] | None:
        if fullname == f"{_GLOBALS}._declare_autoloads":
            return partial(autoloads.declare, self._globals)
        return None

    def get_customize_class_mro_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        # The only hook that runs before a class's body is analysed.
        return partial(declarations.make_exports_properties, self._export_decorators)

    def get_function_signature_hook(
        self, fullname: str
    ) -> Callable[[FunctionSigContext], FunctionLike] | None:
        if fullname == "godot.export":
            return partial(declarations.export_signature, self._export_decorators)
        return None

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        if fullname == "godot.signal":
            return declarations.signal_type
        return self._nullable.call_type if fullname == "godot.instance_from_id" else None

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        takes_callables = fullname.startswith("godot.Signal.") or self._is_of_engine_object(fullname)
        return lambdas.signature_with_defaults if takes_callables else None

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._nullable.call_type if self._is_of_engine_object(fullname) else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._nullable.attribute_type if self._is_of_engine_object(fullname) else None

    def _is_of_engine_object(self, member: str) -> bool:
        is_possible = "." in member and not member.startswith(("builtins.", "typing."))
        owner = self.lookup_fully_qualified(member.rpartition(".")[0]) if is_possible else None
        return owner is not None and isinstance(owner.node, TypeInfo) and owner.node.has_base("godot.Object")


def plugin(version: str) -> type[Plugin]:
    return GodotPlugin
