"""Operations on values, which expressions, calls and statements all share."""
