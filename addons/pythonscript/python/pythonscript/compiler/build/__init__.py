"""mypy's typed tree to IR. `program` is the way in, and docs/compiler_internals.md a guide."""
