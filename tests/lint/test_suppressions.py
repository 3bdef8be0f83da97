"""`# gpulint: ignore`, and GPU002."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpulint.lint.runner.suppressions import find_directives
from gpulint.lint.syntax.text import Text
from projects import FAULTY, HEALTHY, SPREAD, TOUCHING, found, notebook, report_on, write

FORK = "GPU101 a.py:10:10"
WITH_UNUSED = frozenset({"GPU101", "GPU002"})


def commented(code, row, comment):
    lines = code.split("\n")
    lines[row - 1] += f"  {comment}"
    return "\n".join(lines)


@pytest.mark.parametrize(
    "comment",
    [
        "# gpulint: ignore",
        "# gpulint: ignore[GPU101]",
        "#gpulint:ignore [gpu202, gpu101,]",
        "# gpulint: ignore[GPU1]",
        "# gpulint: ignore[GPU101] we never run this on Linux",
        "# gpulint: ignore GPU101",
        "# type: ignore  # gpulint: ignore[GPU101]  # noqa",
        "# gpulint: ignore-file",
        "# gpulint: ignore-file[GPU101]",
    ],
)
def test_spellings(tmp_path, comment):
    write(tmp_path, {"a.py": commented(FAULTY, 10, comment)})
    assert found(tmp_path) == []


@pytest.mark.parametrize(
    ("row", "comment"),
    [
        (10, "# gpulint: ignore[GPU102]"),
        (10, "# gpulint: ignore: GPU102"),
        (10, "# gpulint: ignore[]"),
        (10, "# gpulint: ignored"),
        (10, "# noqa"),
        (9, "# gpulint: ignore"),
        (1, "# gpulint: ignore-file[GPU102]"),
        (8, '; "# gpulint: ignore"'),
        (3, '\n"""\n# gpulint: ignore-file\n"""'),
    ],
)
def test_what_suppresses_nothing(tmp_path, row, comment):
    write(tmp_path, {"a.py": commented(FAULTY, row, comment)})
    assert [each.split()[0] for each in found(tmp_path)] == ["GPU101"]


@pytest.mark.parametrize(
    ("name", "row"), [("train.py", 6), ("train.py", 2), ("utils/device.py", 3), ("model.py", 4)]
)
def test_any_place_of_the_story_will_do(tmp_path, name, row):
    write(tmp_path, SPREAD | {name: commented(SPREAD[name], row, "# gpulint: ignore[GPU101]")})
    assert found(tmp_path, select=WITH_UNUSED) == found(tmp_path, name, select=WITH_UNUSED) == []


def test_any_row_of_a_call_will_do(tmp_path):
    write(
        tmp_path,
        {
            "a.py": FAULTY.replace("Pool(2)", "Pool(\n        2,\n    )").replace(
                "as pool:", "as pool:  # gpulint: ignore"
            )
        },
    )
    assert found(tmp_path) == []


def test_ignore_file_covers_the_findings_in_that_file_alone(tmp_path):
    write(tmp_path, SPREAD | {"utils/device.py": "# gpulint: ignore-file\n" + TOUCHING})
    assert found(tmp_path) == ["GPU101 train.py:6:10"]


def test_ignore_file_covers_a_file_that_does_not_parse(tmp_path):
    write(tmp_path, {"a.py": "# gpulint: ignore-file\nimport multiprocessing\n{% if template %}\n"})
    assert found(tmp_path) == []


def test_in_a_notebook_a_comment_keeps_to_its_cell(tmp_path):
    elsewhere = commented("pass\n" * 11, 10, "# gpulint: ignore")
    write(tmp_path, {"a.ipynb": notebook(elsewhere, FAULTY)})
    write(tmp_path, {"b.ipynb": notebook("pass", commented(FAULTY, 10, "# gpulint: ignore"))})
    assert found(tmp_path) == ["GPU101 a.ipynb:10:10"]


def test_an_unused_comment_is_reported_only_on_request(tmp_path):
    write(
        tmp_path,
        {"a.py": commented(HEALTHY, 9, "# gpulint: ignore[GPU101]"), "b.py": "x = 1  # gpulint: ignore\n"},
    )
    assert found(tmp_path) == []
    assert found(tmp_path, select=WITH_UNUSED) == ["GPU002 a.py:9:24", "GPU002 b.py:1:8"]


def test_the_unused_code_of_several_is_named(tmp_path):
    write(tmp_path, {"a.py": commented(FAULTY, 10, "# gpulint: ignore[GPU101, GPU301]")})
    [finding] = report_on(tmp_path, select=WITH_UNUSED).findings
    assert finding.message == "this comment suppresses no GPU301"


def test_a_comment_for_a_rule_that_is_off_is_not_unused(tmp_path):
    write(tmp_path, {"a.py": commented(FAULTY, 10, "# gpulint: ignore[GPU101]")})
    write(tmp_path, {"b.py": commented(TOUCHING, 3, "# gpulint: ignore[GPU104]")})
    assert found(tmp_path, select=frozenset({"GPU002"})) == []


PIECES = [
    "#",
    " ",
    "gpulint:",
    "ignore",
    "-file",
    "[",
    "]",
    ",",
    "GPU101",
    "\n",
    '"',
    "'''",
    "\\",
    "é",
    "\t",
    ":",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "# gpulint: ignore"]), max_size=25).map("".join))
def test_every_directive_is_placed_on_its_own_text(code):
    for directive in find_directives(Text("a.py", code)):
        at = directive.location
        assert at.line == code.split("\n")[at.row - 1]
        assert at.line[at.column - 1 : at.end_column - 1].lstrip("# \t").startswith("gpulint:")


def test_a_rule_that_is_not_selected_hides_no_other_at_its_place(tmp_path):
    code = """\
import torch
from torch.utils.data import DataLoader, Dataset


class Rows(Dataset):
    def __getitem__(self, index):
        return torch.ones(1).cuda()


if __name__ == "__main__":
    torch.set_default_device("cuda")
    torch.ones(1)
    print(list(DataLoader(Rows(), num_workers=2, shuffle=True)))
"""
    write(tmp_path, {"a.py": code})
    assert found(tmp_path) == ["GPU401 a.py:13:16"]
    assert found(tmp_path, select=frozenset({"GPU102"})) == ["GPU102 a.py:13:16"]
