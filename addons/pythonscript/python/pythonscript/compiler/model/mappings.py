"""`defaultdict`, `Counter` and `OrderedDict`, which Python takes for dicts and the engine does not."""

from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.model.types import DICT_OBJECT, Ty

MODULE = f"{PACKAGE}.mappings"
BASE = DICT_OBJECT


def is_mapping(ty: Ty) -> bool:
    """Whether it is an object that holds a Dictionary."""
    return ty.kind == "object" and ty.info is not None and ty.info.has_base(f"{MODULE}.{BASE}")


def may_be_plain(ty: Ty) -> bool:
    """Whether it was declared a `dict`, and so may be only a plain one in a wrapper."""
    return is_mapping(ty) and ty.name == BASE
