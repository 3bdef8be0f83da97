"""One source file, parsed a chunk at a time as the simulation asks."""

import warnings
from collections.abc import Callable
from functools import cached_property
from symtable import symtable
from typing import NamedTuple

from gpulint.lint.findings import Location
from gpulint.lint.syntax import ir
from gpulint.lint.syntax.definitions import Definitions
from gpulint.lint.syntax.limits import TooDeepError
from gpulint.lint.syntax.outline import TOP, Span, chunk_code, find_bodies, mask
from gpulint.lint.syntax.size import is_long
from gpulint.lint.syntax.statements import Index, index_statements
from gpulint.lint.syntax.text import Text, UnreadableError

# The whole file as one chunk, for the rare valid file that the outline cuts wrongly.
WHOLE = -2


class Unit:
    def __init__(
        self, text: Text, lowered: dict[int, ir.Body] | None = None, is_sketch: bool = False
    ) -> None:
        self.text = text
        self.path = text.path
        self.lowered = lowered or {}
        # A sketch stands in for a library, so no finding may point into it.
        self.is_sketch = is_sketch
        # Tells the cache what of the file was read, as in `reads`.
        self.note: Callable[[str, str], None] = lambda kind, name: None
        self._ranges: dict[int, list[tuple[int, int, int, int]]] = {}
        self._problems: dict[int, UnreadableError] = {}

    @cached_property
    def masked(self) -> str:
        return mask(self.text.code)

    @cached_property
    def is_long(self) -> bool:
        return is_long(self.text.code)

    @cached_property
    def spans(self) -> list[Span]:
        return find_bodies(self.masked)

    @cached_property
    def definitions(self) -> Definitions:
        return Definitions(self.masked, self.spans)

    def function_at(self, chunk: int) -> str:
        """The name of the function whose body a chunk is. That of the top level is empty."""
        return self.spans[chunk].name if chunk >= 0 else ""

    @cached_property
    def index(self) -> Index:
        return index_statements(self.top()[1].statements)

    def top(self) -> tuple[int, ir.Body]:
        """The chunk that holds the top level, and its code."""
        try:
            return TOP, self.body(TOP)
        except UnreadableError:
            return WHOLE, self.body(WHOLE)

    def body(self, chunk: int) -> ir.Body:
        if chunk in self._problems:
            raise self._problems[chunk].with_traceback(None)
        if chunk not in self.lowered:
            from gpulint.lint.syntax.parsing import lower_chunk

            try:
                self.lowered[chunk] = lower_chunk(self._code(chunk), is_body=chunk >= 0)
            except UnreadableError as problem:
                self._problems[chunk] = problem
                raise
        return self.lowered[chunk]

    def check_syntax(self) -> None:
        """Raise unless the whole file parses, the bodies that nothing calls included."""
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                # The quickest way to CPython's parser: it builds neither objects nor bytecode.
                symtable(self.text.code, "<source>", "exec")
        except TabError as error:
            raise _unparsed(error) from None
        except SyntaxError as error:
            # CPython is much quicker and says more, but libcst knows syntax newer than this Python.
            try:
                self.body(WHOLE)
            except TooDeepError:
                raise
            except UnreadableError:
                raise _unparsed(error) from None
        except (RecursionError, MemoryError, ValueError):
            self.body(WHOLE)

    def locate(self, chunk: int, node: int) -> Location:
        if chunk not in self._ranges:
            from gpulint.lint.syntax.parsing import find_ranges

            self._ranges[chunk] = find_ranges(self._code(chunk, keep_rows=True), is_body=chunk >= 0)
        return self.text.locate(*self._ranges[chunk][node])

    def locate_text(self, start: int, end: int) -> Location:
        """Of a range within one row. Unlike `locate`, it parses nothing."""
        code = self.text.code
        row, column = code.count("\n", 0, start) + 1, start - code.rfind("\n", 0, start)
        return self.text.locate(row, column, row, column + end - start)

    def _code(self, chunk: int, keep_rows: bool = False) -> str:
        return self.text.code if chunk == WHOLE else chunk_code(self.text.code, self.spans, chunk, keep_rows)


def _unparsed(error: SyntaxError) -> UnreadableError:
    return UnreadableError(f"this file cannot be parsed: {error.msg}", error.lineno or 1, error.offset or 1)


class Site(NamedTuple):
    """A node in a file."""

    unit: Unit
    chunk: int
    node: int

    def locate(self) -> Location:
        return self.unit.locate(self.chunk, self.node)
