"""How tightly GDScript's operators bind."""

from enum import IntEnum


class Prec(IntEnum):
    """GDScript's operator precedence, loosest first."""

    LAMBDA = 0
    TERNARY = 1
    OR = 2
    AND = 3
    NOT = 4
    IN = 5
    COMPARE = 6
    BIT_OR = 7
    BIT_XOR = 8
    BIT_AND = 9
    SHIFT = 10
    SUM = 11
    PRODUCT = 12
    UNARY = 13
    ATOM = 14


BINARY = {
    **dict.fromkeys(["==", "!=", "<", "<=", ">", ">=", "is"], Prec.COMPARE),
    **dict.fromkeys(["in", "not in"], Prec.IN),
    **dict.fromkeys(["<<", ">>"], Prec.SHIFT),
    **dict.fromkeys("+-", Prec.SUM),
    **dict.fromkeys("*/%", Prec.PRODUCT),
    **{"or": Prec.OR, "and": Prec.AND, "|": Prec.BIT_OR, "^": Prec.BIT_XOR, "&": Prec.BIT_AND},
}
