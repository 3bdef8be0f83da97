"""Files as people save them, and the limits on what is read."""

import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpulint.lint.syntax.imports import imported_names
from gpulint.lint.syntax.text import MAX_SOURCE_BYTES
from projects import FAULTY, found, notebook, report_on, write

FORK = "GPU101 a.py:10:10"
ACCENTED = FAULTY.replace("starting", "début")


@pytest.mark.parametrize(
    "content",
    [
        ACCENTED.encode("utf-8-sig"),
        FAULTY.replace("\n", "\r\n").encode(),
        FAULTY.replace("\n", "\r").encode(),
        FAULTY.rstrip().encode(),
        FAULTY.replace("\n", "  \n").encode(),
        FAULTY.replace("\n\nif", "\n\f\nif").encode(),
        FAULTY.replace("starting", "a\u2028b\x85c").encode(),
        FAULTY.replace("work", "作業").encode(),
        ACCENTED.replace(
            "import multiprocessing\nimport torch", "# coding: latin-1\nimport multiprocessing, torch"
        ).encode("latin-1"),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(tmp_path, content):
    write(tmp_path, {"a.py": content})
    assert found(tmp_path) == [FORK]


MIXED_INDENT = (
    "def unused(a):\n    if a:\n        if a > 1:\n    \t    return 1\n    return 0\n\n\nunused(2)\n"
)


def test_tabs_among_spaces_are_read_where_python_reads_them(tmp_path):
    ast.parse(MIXED_INDENT)
    write(tmp_path, {"a.py": FAULTY + MIXED_INDENT})
    assert found(tmp_path) == [FORK]


def test_tabs_that_python_refuses_are_reported(tmp_path):
    write(tmp_path, {"a.py": FAULTY + "if True:\n\tx = 1\n        y = 2\n"})
    assert [each.split()[0] for each in found(tmp_path)] == ["GPU001"]


def test_columns_count_characters(tmp_path):
    write(tmp_path, {"a.py": FAULTY.replace("    ", "\t").replace("with ", 'with open("é😀"), ').encode()})
    assert found(tmp_path) == ["GPU101 a.py:10:19"]


@pytest.mark.parametrize(
    "code",
    [
        "type Pair[T = int] = tuple[T, T]",
        "def first[T](items: list[T], /, *, key=None) -> T:\n    return items[0]\nfirst([1])",
        "class Box[T]:\n    def get(self):\n        return 1\nBox().get()",
        'def f(d):\n    return f"{d["#"]} {d["("]}"\nf({})',
        'def f(d):\n    return f"{\n d\n}"\nf({})',
        "def f(d):\n    return f'{d['(']:{'>'}10}'\nf({})",
        'name = 1\ngreeting = t"hello {name}"',
        "try:\n    pass\nexcept ValueError, KeyError:\n    pass",
        "try:\n    pass\nexcept* ValueError:\n    pass",
        "match [1]:\n    case [x, *y] | {'a': x, **y} if x:\n        pass\n    case int():\n        pass",
        "with (open('a') as a, open('b') as b):\n    pass",
        "def f():\n    x = [\n1,\n    ]\n# note\n    return '''\ndef g():\n'''\nf()",
        "def f():\n    return 1 + \\\n2\nf()",
        "if True:\n\tdef f():\n\t\treturn 1\n\tf()",
    ],
)
def test_syntax_up_to_python_3_14(tmp_path, code):
    write(tmp_path, {"a.py": f"{code}\n{FAULTY}".encode()})
    assert found(tmp_path) == [f"GPU101 a.py:{11 + code.count(chr(10))}:10"]


@pytest.mark.parametrize(
    "code",
    [
        "x = str()" + ".strip()" * 300,
        "x = input()\nif x == 0:\n    y = 0\n"
        + "".join(f"elif x == {n}:\n    y = {n}\n" for n in range(400)),
        "x = " + " + ".join(["1"] * 500),
        "x = " + "[" * 50 + "]" * 50,
        "x = [" + "-1.5, " * 5000 + "]",
        "x = (\n" + "    'text'\n" * 500 + ")",
    ],
    ids=["calls", "elifs", "sum", "brackets", "table", "strings"],
)
def test_long_but_ordinary_code_is_analysed(tmp_path, code):
    write(tmp_path, {"a.py": f"{code}\n{FAULTY}".encode()})
    assert found(tmp_path) == [f"GPU101 a.py:{11 + code.count(chr(10))}:10"]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("x = " + "(" * 5000 + ")" * 5000, "limit of 100"),
        ("x = " + "+".join(["1"] * 20_000), "limit of 1000"),
        ("x = " + "not " * 20_000 + "1", "limit of 1000"),
        ("x = " + "lambda a, b: " * 20_000 + "1", "limit of 1000"),
        ("x = (" + "'a' " * 20_000 + ")", "limit of 1000"),
        ("x = [1 " + "for a, b in c " * 20_000 + "]", "limit of 1000"),
        ("x = f'{" + "(" * 5000 + ")" * 5000 + "}'", "limit of 100"),
        ("if x: pass\n" + "elif x: pass\n" * 10_000, "limit of 1000"),
        ("".join(" " * depth + "if x:\n" for depth in range(1500)) + " " * 1500 + "pass", "limit of 100"),
        ("#" * MAX_SOURCE_BYTES, "limit of 2 MB"),
        ("x = 1\n  y = 2", "unexpected indent"),
        ("def unused():\n    return 1 +", "cannot be parsed"),
        ("\0", "NUL"),
    ],
    ids=lambda value: value[:14],
)
def test_a_file_past_a_limit_is_one_finding_and_the_run_goes_on(tmp_path, code, reason):
    write(tmp_path, {"a.py": FAULTY, "b.py": f"{FAULTY}{code}\n".encode()})
    fork, refusal = report_on(tmp_path).findings
    assert (fork.code, refusal.code) == ("GPU101", "GPU001")
    assert reason in refusal.message


@pytest.mark.parametrize(("encoding", "reason"), [("utf-16", "UTF-16"), ("cp1252", "UTF-8")])
def test_a_file_that_python_would_refuse_names_the_cause(tmp_path, encoding, reason):
    write(tmp_path, {"a.py": ACCENTED.encode(encoding)})
    [finding] = report_on(tmp_path).findings
    assert finding.code == "GPU001"
    assert reason in finding.message


def test_a_notebook_tolerates_magics_and_names_the_cell(tmp_path):
    cells = [
        "## Title",
        "%pip install torch\nfiles = !ls\nlen?",
        "%%bash\necho (",
        "x = (1\n% 2)",
        "%%time\n" + FAULTY,
    ]
    write(tmp_path, {"a.ipynb": notebook(*cells)})
    [finding] = report_on(tmp_path).findings
    assert (finding.code, finding.location.cell, finding.location.row) == ("GPU101", 5, 11)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"cells": [', b'{"worksheets": []}', b"[" * 100_000])
def test_a_broken_notebook(tmp_path, content):
    write(tmp_path, {"a.ipynb": content})
    assert found(tmp_path) == ["GPU001 a.ipynb:1:1"]


BESIDE_KEYWORDS = [
    "assert{}",
    "return{}",
    "raise{}from{}",
    "yield{}",
    "yield from{}",
    "if{}:pass",
    "while{}:pass",
    "for a in{}:pass",
    "with{}as a:pass",
    "x = not{}",
    "x = {}or{}and{}",
    "x = {}in{}is{}",
    "x = {}if{}else{}",
    "x = [{}for a in{}if{}]",
]
OPERANDS = [
    "(a if b else c)",
    "(lambda: a)",
    "(a or b)",
    "(not a)",
    "(a := b)",
    "(a, b)",
    "(a)[b]",
    "[a]",
    "'a'",
]


@pytest.mark.parametrize("statement", BESIDE_KEYWORDS)
def test_no_space_is_needed_between_a_keyword_and_a_bracket(tmp_path, statement):
    body = "".join(f"    {statement.replace('{}', each)}\n" for each in OPERANDS)
    ast.parse(f"def unused():\n{body}")
    write(tmp_path, {"a.py": f"{FAULTY}def used():\n{body}    torch.cuda.init()\nused()\n"})
    assert found(tmp_path, "a.py") == [FORK]


NAMES = st.lists(st.sampled_from(["a", "bc", "importer", "from_", "é"]), min_size=1, max_size=3).map(".".join)
FORMS = [
    ("import {0} as x, {1}", ["{0}", "{1}"]),
    ("if x: import {0}; import {1}  # import z", ["{0}", "{1}"]),
    ("from {0} import (  # note (one)\n    x as y,\n    z,\n)", ["{0}", "{0}.x", "{0}.z"]),
    ("def f():\n\tfrom ..{0} import x, \\\n  y", ["..{0}", "..{0}.x", "..{0}.y"]),
    ("from . import x\nfrom {1} import *", [".", ".x", "{1}"]),
    ("from {0} \\\n    import x", ["{0}", "{0}.x"]),
]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(FORMS), NAMES, NAMES)
def test_imports_are_found_without_parsing(form, first, second):
    code, expected = form
    assert set(imported_names(code.format(first, second))) == {
        each.format(first, second) for each in expected
    }
