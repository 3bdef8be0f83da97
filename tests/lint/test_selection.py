"""Which files are simulated, and which findings are shown for the files that were named."""

import shutil
from pathlib import Path

import pytest

from projects import FAULTY, QUIET, SPREAD, TOUCHING, found, report_on, write

PROGRAMS = Path(__file__).parent / "programs"
FORK = "GPU101 train.py:6:10"
LIBRARY = {
    "lib/__init__.py": "",
    "lib/api.py": "from .inner import run\n",
    "lib/inner.py": """\
        from multiprocessing import Pool

        def run(work):
            Pool(2).map(work, [1])
        """,
}
CALLER = """\
import torch
from lib.api import run

def work(n):
    return torch.ones(n).cuda()

if __name__ == "__main__":
    torch.cuda.init()
    run(work)
"""


def simulated(folder, *names, **options):
    return {
        Path(path).relative_to(folder).as_posix() for path in report_on(folder, *names, **options).simulated
    }


@pytest.mark.parametrize("name", [".", "train.py", "model.py", "utils", "utils/device.py"])
def test_any_file_of_a_story_shows_it(tmp_path, name):
    write(tmp_path, SPREAD)
    assert found(tmp_path, name) == [FORK]


@pytest.mark.parametrize("name", ["other.py", "utils/names.py"])
def test_a_file_outside_the_story_does_not(tmp_path, name):
    write(
        tmp_path,
        SPREAD
        | {"other.py": "import model\n", "utils/names.py": "", "utils/__init__.py": "from . import names"},
    )
    assert found(tmp_path, name) == []


def test_a_module_that_only_passes_the_import_on_is_part_of_the_story(tmp_path):
    write(tmp_path, SPREAD | {"utils/device.py": "from .probe import HAS_GPU\n", "utils/probe.py": TOUCHING})
    assert found(tmp_path, "utils/device.py") == found(tmp_path, "utils/probe.py") == [FORK]


def test_a_quiet_helper_shows_nothing(tmp_path):
    write(tmp_path, SPREAD | {"utils/device.py": QUIET})
    assert found(tmp_path, "utils/device.py") == []


def test_an_excluded_script_is_not_brought_in_by_its_helper(tmp_path):
    write(tmp_path, SPREAD)
    assert found(tmp_path, "utils/device.py", exclude=("train.py",)) == []


def test_a_script_without_a_word_is_found_through_its_imports(tmp_path):
    write(tmp_path, LIBRARY | {"main.py": CALLER, "unrelated.py": "import json\n"})
    assert simulated(tmp_path) == {"main.py", "lib/inner.py"}
    assert (
        found(tmp_path) == found(tmp_path, "main.py") == found(tmp_path, "lib") == ["GPU101 lib/inner.py:4:5"]
    )


def test_a_test_is_selected_only_by_what_it_imports_directly(tmp_path):
    write(tmp_path, LIBRARY | {"test_near.py": "import lib.inner\n", "test_far.py": "import lib.api\n"})
    assert simulated(tmp_path) == {"test_near.py", "lib/inner.py"}


@pytest.mark.parametrize(
    "test",
    [
        "def test_it():\n    inner.run(work)",
        "def helper():\n    inner.run(work)\n\nclass TestIt:\n    def test_it(self):\n        helper()",
        "@pytest.fixture\ndef result():\n    inner.run(work)\n\ndef test_it(result):\n    pass",
        "@pytest.fixture(autouse=True)\ndef result():\n    inner.run(work)\n\ndef test_it():\n    pass",
        "class Test:\n    def setUp(self):\n        inner.run(work)\n\n    def test_it(self):\n        pass",
    ],
)
def test_a_test_without_a_word_runs_if_its_names_lead_to_one(tmp_path, test):
    head = "import pytest, torch\nfrom lib import inner\n\ndef work(n):\n    torch.ones(n).cuda()\n\n"
    write(tmp_path, LIBRARY | {"test_it.py": head + test})
    assert found(tmp_path) == ["GPU105 lib/inner.py:4:5"]


def test_a_long_module_gives_the_same_findings(tmp_path):
    filler = "".join(f"def unused_{number}():\n    return {number}\n" for number in range(500))
    write(tmp_path, SPREAD | {name: SPREAD[name] + filler for name in ("utils/device.py", "model.py")})
    assert found(tmp_path) == [FORK]


def test_a_file_with_no_launch_in_reach_simulates_nothing(tmp_path):
    write(tmp_path, SPREAD | {"notes.py": "import json\n"})
    assert simulated(tmp_path, "notes.py") == set()


def test_with_gpu104_every_named_file_is_simulated(tmp_path):
    write(tmp_path, {"pkg/__init__.py": "", "pkg/device.py": TOUCHING})
    assert found(tmp_path) == []
    assert found(tmp_path, select=frozenset({"GPU104"})) == ["GPU104 pkg/device.py:3:11"]


@pytest.mark.parametrize(
    "change",
    [
        'sys.path.append("third-party/lib")',
        'sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "third-party", "lib"))',
        'sys.path.append(\n    str(Path(__file__).parents[1] / "third-party" / "lib")\n)',
        "sys.path.append(f'{ROOT}/third-party/lib')  # or 'lib'",
        'lib = os.path.join(ROOT, "third-party", "lib")\nsys.path.append(lib)',
        'lib = ROOT / "third-party/lib"\nsys.path.insert(0, str(lib))',
        'def add(path):\n    sys.path.insert(0, path)\n\nadd("nowhere")\nadd("../third-party/lib")',
    ],
)
def test_additions_to_the_search_path_are_followed(tmp_path, change):
    script = f"{change}\nimport probe\n" + FAULTY.replace("torch.cuda.is_available()", "pass")
    write(tmp_path, {"tools/a.py": script, "third-party/lib/probe.py": TOUCHING})
    assert [each.split(":")[0] for each in found(tmp_path, "third-party")] == ["GPU101 tools/a.py"]
    write(tmp_path, {"tools/a.py": script.replace("sys.path", "paths")})
    assert found(tmp_path) == []


INIT_PATHS = """\
import os.path as osp
import sys

def add_path(path):
    if path not in sys.path:
        sys.path.insert(0, path)

folder = osp.join(osp.dirname(__file__), "..", "{}")
add_path(folder)
"""


@pytest.mark.parametrize(
    ("imported", "added", "files"),
    [("_init_paths", "code", ["GPU101 tools/a.py"]), ("_init_paths", "other", []), ("os", "code", [])],
)
def test_a_module_beside_a_script_may_add_to_its_search_path(tmp_path, imported, added, files):
    script = f"import {imported}\nimport probe\n" + FAULTY.replace("torch.cuda.is_available()", "pass")
    paths = INIT_PATHS.format(added)
    write(tmp_path, {"tools/a.py": script, "tools/_init_paths.py": paths, "code/probe.py": TOUCHING})
    assert [each.split(":")[0] for each in found(tmp_path, "code")] == files


@pytest.mark.parametrize(("added", "files"), [("code", ["GPU101 a.py"]), ("other", [])])
def test_a_module_of_a_package_may_add_to_the_search_path(tmp_path, added, files):
    write(
        tmp_path,
        {
            "a.py": "import app.model\n" + FAULTY.replace("torch.cuda.is_available()", "pass"),
            "app/model.py": "import app.path_to_vendor\nimport probe\n",
            "app/path_to_vendor.py": INIT_PATHS.format(added),
            "code/probe.py": TOUCHING,
        },
    )
    assert [each.split(":")[0] for each in found(tmp_path)] == files


def test_an_edit_to_such_a_module_is_seen_through_the_cache(tmp_path):
    script = "import _init_paths\nimport probe\n" + FAULTY.replace("torch.cuda.is_available()", "pass")
    write(tmp_path, {"tools/a.py": script, "code/probe.py": TOUCHING})
    for added, count in (("other", 0), ("code", 1), ("other", 0)):
        write(tmp_path, {"tools/_init_paths.py": INIT_PATHS.format(added)})
        assert len(found(tmp_path, "code", cache_dir=tmp_path / ".cache")) == count


def test_an_edit_to_a_helper_in_a_package_is_seen_through_the_cache(tmp_path):
    script = "import app.model\n" + FAULTY.replace("torch.cuda.is_available()", "pass")
    model = "import app.path_to_vendor\nimport probe\n"
    write(tmp_path, {"a.py": script, "app/__init__.py": "", "app/model.py": model, "code/probe.py": TOUCHING})
    for added, count in (("other", 0), ("code", 1), ("other", 0)):
        write(tmp_path, {"app/path_to_vendor.py": INIT_PATHS.format(added)})
        assert len(found(tmp_path, "code", cache_dir=tmp_path / ".cache")) == count


def test_import_cycles_end(tmp_path):
    write(tmp_path, {"a.py": "import b\n", "b.py": "import a, c\n", "c.py": "import b\n" + FAULTY})
    assert found(tmp_path, "c.py") == ["GPU101 c.py:11:10"]


def test_a_broken_file_is_reported_once_and_the_rest_is_checked(tmp_path):
    write(
        tmp_path,
        {"broken.py": "def f(:\n", "a.py": "import broken\n" + FAULTY, "b.py": "import broken\n" + FAULTY},
    )
    assert found(tmp_path) == ["GPU101 a.py:11:10", "GPU101 b.py:11:10", "GPU001 broken.py:1:7"]


def test_a_file_that_nothing_needs_is_parsed_only_if_it_is_named(tmp_path):
    write(tmp_path, {"old.py": "print 'hello'\n"})
    assert found(tmp_path) == []
    assert found(tmp_path, "old.py") == ["GPU001 old.py:1:1"]


def test_an_overlay_stands_in_for_the_disk(tmp_path):
    write(tmp_path, SPREAD | {"utils/device.py": QUIET})
    assert found(tmp_path, overlay={str(tmp_path / "utils/device.py"): TOUCHING.encode()}) == [FORK]


def test_the_search_the_cache_and_the_workers_never_change_the_findings(tmp_path):
    cache = tmp_path / ".cache"
    folders = ["GPU101", "GPU102", "GPU202", "GPU301"]
    for name in folders:
        shutil.copytree(PROGRAMS / name, tmp_path / name)
    plain = report_on(tmp_path).findings
    assert len(plain) > 20
    assert report_on(tmp_path, exhaustive=True).findings == plain
    assert report_on(tmp_path, cache_dir=cache, workers=2).findings == plain
    cached = report_on(tmp_path, cache_dir=cache)
    assert (cached.findings, cached.cached) == (plain, len(cached.outcomes))
    # With other settings only the lowered code is reused.
    assert report_on(tmp_path, cache_dir=cache, python_version="3.11").findings == plain
