"""The errors and warnings that the script editor shows at their lines."""

import warnings
from typing import Any

from pythonscript.editor import checks, parsing

EXPORT_WARNING = "EXPORT"


def validate(source: str, path: str, *, with_findings: bool) -> dict[str, Any]:
    """The engine also asks just for the functions, and gives up on them if the script is not valid."""
    try:
        # Compiling finds what parsing does not, such as `await` outside an `async def`. It is given no
        # path, or it would take columns from the saved file.
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
        tree = parsing.parse(source)
    except SyntaxError as error:
        return {"valid": False, "errors": [_error(path, error.lineno, error.offset, error.msg)]}
    except parsing.UNPARSABLE as error:
        return {"valid": False, "errors": [_error(path, 1, 1, f"Python cannot parse this file: {error}")]}
    findings = checks.findings_in(path, source) if with_findings else []
    errors = [_error(path, found.line, 1, found.message) for found in findings if found.is_type_error]
    return {
        "valid": not errors,
        "errors": errors,
        "warnings": [_warning(found) for found in findings if not found.is_type_error],
        "functions": [f"{function.name}:{function.lineno}" for function in parsing.functions(tree)],
    }


def _error(path: str, line: int | None, column: int | None, message: str) -> dict[str, Any]:
    return {"path": path, "line": line or 1, "column": max(column or 1, 1), "message": message}


def _warning(finding: checks.Finding) -> dict[str, Any]:
    return {
        "start_line": finding.line,
        "end_line": finding.line,
        "leftmost_column": 1,  # Older engines drop a warning that lacks these two.
        "rightmost_column": 1,
        "code": 0,
        "string_code": EXPORT_WARNING,
        "message": finding.message,
    }
