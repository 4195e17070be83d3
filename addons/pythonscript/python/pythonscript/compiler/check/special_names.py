"""The special methods that compile."""

_OPERATORS = "add sub mul truediv floordiv mod pow and or xor lshift rshift matmul"
_OTHERS = """
    init post_init repr str format eq hash lt le gt ge bool len iter contains getitem setitem delitem call
    neg pos invert abs int float reversed next enter exit aenter aexit divmod copy deepcopy
"""
SPECIAL_METHODS = frozenset(
    {f"__{name}__" for name in _OTHERS.split()}
    | {f"__{prefix}{name}__" for name in _OPERATORS.split() for prefix in ("", "r", "i")}
)
