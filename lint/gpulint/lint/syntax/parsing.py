"""Parsing chunks with libcst, which is imported only here and only when a chunk is not in the cache."""

import re
from collections.abc import Sequence

import libcst as cst

from gpulint.lint.syntax import ir
from gpulint.lint.syntax.limits import check_depth
from gpulint.lint.syntax.lower import Lowering
from gpulint.lint.syntax.text import UnreadableError

# First row, first column, last row and the column after the last, all from 1.
Range = tuple[int, int, int, int]

_INDENT_WITH_TAB = re.compile(r"^ *\t[ \t]*", re.MULTILINE)

# libcst overlooks the brackets of these two when it checks for a space after a keyword, and so refuses
# valid code such as `return(a if b else c)`. Its tokenizer has already told the words apart.
for _kind in (cst.IfExp, cst.Lambda):
    _kind._safe_to_use_with_word_operator = lambda self, position: True  # type: ignore[method-assign]


def parse(code: str) -> cst.Module:
    check_depth(code)
    try:
        return cst.parse_module(code)
    except cst.ParserSyntaxError as error:
        problem = re.sub(r"^\w+ error: (error at \d+:\d+: )?", "", error.message.split("\n")[0])
        problem = "invalid syntax" if problem.startswith("expected one of") else problem
        raise UnreadableError(
            f"this file cannot be parsed: {problem}", error.raw_line, error.raw_column + 1
        ) from None
    except (cst.CSTValidationError, cst.CSTLogicError, SyntaxError) as error:
        raise UnreadableError(f"this file cannot be parsed: {error}") from None


def _parse_to_read(code: str) -> cst.Module:
    """libcst refuses some mixes of tabs and spaces. Python's blocks hold with one space for each tab."""
    return parse(_INDENT_WITH_TAB.sub(lambda found: " " * len(found[0]), code) if "\t" in code else code)


def lower_chunk(code: str, is_body: bool) -> ir.Body:
    return Lowering().body(_statements(_parse_to_read(code), is_body))


def find_ranges(code: str, is_body: bool) -> list[Range]:
    """The range of each node id of a chunk. Positions are slow, so this is only for findings."""
    from libcst.metadata import MetadataWrapper, PositionProvider

    module = _parse_to_read(code)
    lowering = Lowering()
    lowering.body(_statements(module, is_body))
    positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
    ranges = (positions[node] for node in lowering.nodes)
    return [(each.start.line, each.start.column + 1, each.end.line, each.end.column + 1) for each in ranges]


def _statements(module: cst.Module, is_body: bool) -> Sequence[cst.CSTNode]:
    if not is_body:
        return module.body
    if len(module.body) != 1:
        raise UnreadableError("this file cannot be parsed: inconsistent indentation")
    return cst.ensure_type(module.body[0], cst.FunctionDef).body.body
