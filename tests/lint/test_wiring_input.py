"""Configurations, scripts and settings as people save them, and as they get them wrong."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gpulint.cli.options import lint_options
from gpulint.cli.settings import find_project
from gpulint.kb.problems import InputError
from gpulint.lint import Options, lint
from gpulint.lint.project.commands.launchers import understand
from gpulint.lint.project.commands.makefiles import as_shell
from gpulint.lint.project.commands.shell import Script
from gpulint.lint.project.configuration.documents import parse_json, parse_yaml
from gpulint.lint.rendering import shown
from gpulint.lint.syntax.text import Text, UnreadableError

PROGRAM = """\
import multiprocessing, sys, hydra, torch, yaml
from omegaconf import OmegaConf
from fvcore.common.config import CfgNode

def work():
    torch.ones(1).cuda()

def run(method):
    work()
    multiprocessing.get_context(method).Process(target=work).start()

if __name__ == "__main__":
    {}
"""
FROM_YAML = 'run(yaml.safe_load(open("a.yaml"))["method"])'
FROM_COMMAND = "run(sys.argv[1])"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def check(folder, start, files, **options):
    for name, content in {"train.py": PROGRAM.format(start), **files}.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    select = frozenset({"GPU003", "GPU101"})
    report = lint([folder], Options(root=folder, python_version="3.12", select=select, **options))
    assert not report.errors
    return report.findings


def codes(findings):
    return [each.code for each in findings]


@pytest.mark.parametrize(
    "saved",
    [
        b"method: fork",
        b"\xef\xbb\xbfmethod: fork\r\n",
        b"%YAML 1.1\r---\rmethod: 'fork'   \r...\r",
        "# caf\u00e9\nmethod: >-\n  fork\n".encode(),
        b"method: spawn\nmethod: fork\nday: 2024-13-45\nhook: !!python/name:os.system\n",
    ],
)
def test_yaml_is_read_however_it_is_saved(saved, tmp_path):
    assert codes(check(tmp_path, FROM_YAML, {"a.yaml": saved})) == ["GPU101"]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf#!/bin/sh\r\npython train.py \\\r\n  fork\r\n",
        b"python train.py \\ \n\t'fork'",
        b"python train.py fork \\",
        "echo caf\u00e9; python3.11 ./train.py >log fork".encode(),
        b'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n'
        b'CMD="python $HERE/train.py \\\n fork"\n$CMD\n',
        b'for how in spawn fork; do srun bash -c "python $ROOT/train.py $how"; done',
    ],
)
def test_a_script_is_read_however_it_is_saved(saved, tmp_path):
    assert codes(check(tmp_path, FROM_COMMAND, {"run it.sh": saved})) == ["GPU101"]


@pytest.mark.parametrize(
    ("start", "files", "cause"),
    [
        (FROM_YAML, {}, "`a.yaml` is not in the project"),
        (FROM_YAML, {"a.yaml": "method: fork\n\tother: [\n"}, "a.yaml:2 was not read"),
        (FROM_YAML, {"a.yaml": "method: fork\n---\nmethod: fork\n"}, "not valid YAML"),
        (FROM_YAML, {"a.yaml": "method: fork\n".encode("utf-16")}, "UTF-16"),
        (FROM_YAML, {"a.yaml": "method: fork\n#" + "x" * 600_000}, "limit of 500 kB"),
        (FROM_YAML, {"a.yaml": "method: fork\n" + BOMB}, "alias"),
        (FROM_YAML, {"a.yaml": "method: fork\na: &a [*a]\n"}, "alias holds itself"),
        (FROM_YAML, {"a.yaml": "method: fork\na: " + "[" * 100_000}, "a.yaml:2 was not read"),
        (
            'run(OmegaConf.load("a.yaml").method)',
            {"a.yaml": "method: ${a}\na: ${method}\n"},
            "refers to itself",
        ),
        (
            'run(CfgNode.load_yaml_with_base("a.yaml")["method"])',
            {"a.yaml": "_BASE_: b.yaml\n", "b.yaml": "_BASE_: a.yaml\n"},
            "includes itself",
        ),
        (
            'hydra.main(".", "a")(lambda cfg: run(cfg.method))()',
            {"a.yaml": "defaults: [_self_, b]\nmethod: fork\n", "b.yaml": "defaults: [a]\n"},
            "includes itself",
        ),
        (FROM_COMMAND, {"run.sh": 'python train.py "fork\n'}, "run.sh:1"),
        (FROM_COMMAND, {"run.sh": "python train.py fork\n#" + "x" * 300_000}, "limit of 200 kB"),
        (FROM_COMMAND, {"run.sh": "( " * 5_000 + "python train.py fork" + " )" * 5_000}, "nested too deeply"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_nothing_is_guessed(start, files, cause, tmp_path):
    findings = check(tmp_path, start, files)
    assert set(codes(findings)) == {"GPU003"}
    assert any(cause in shown(each.message) for each in findings)


def test_nothing_is_run(tmp_path):
    mark = tmp_path / "mark"
    files = {
        "a.yaml": f"method: !!python/object/apply:os.mkdir [{mark}]\n",
        "run.sh": f"mkdir {mark}\npython train.py $(mkdir {mark})\n",
        "Makefile": f"X := $(shell mkdir {mark})\nall:\n\tpython train.py $(X)\n",
    }
    assert "GPU101" not in codes(check(tmp_path, FROM_YAML, files))
    assert not mark.exists()


@pytest.mark.parametrize(
    ("start", "name", "text"),
    [(FROM_YAML, "a.yaml", "method: {}\n"), (FROM_COMMAND, "a.sh", "python train.py {}\n")],
)
def test_adding_editing_and_removing_a_file_refreshes_the_cache(start, name, text, tmp_path):
    def is_found(files):
        return "GPU101" in codes(check(tmp_path, start, files, cache_dir=tmp_path / ".cache"))

    assert not is_found({})
    assert is_found({name: text.format("fork")})
    assert not is_found({name: text.format("spawn")})
    assert is_found({name: text.format("fork")})
    (tmp_path / name).unlink()
    assert not is_found({})


def test_changing_the_commands_refreshes_the_cache(tmp_path):
    for method, expected in (("fork", ["GPU101"]), ("spawn", [])):
        options = {"commands": (f"python train.py {method}",), "cache_dir": tmp_path / ".cache"}
        assert codes(check(tmp_path, FROM_COMMAND, {}, **options)) == expected


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("python trian.py", "`trian.py` is not a Python file"),
        ("torchrun --nproc-per-node 8 -m absent", "`absent` is not a Python file"),
        ("python train.py 'open", "not valid shell"),
        ("torchrun --nproc-per-node 8", "starts no Python file"),
        ("ls", "starts no Python file"),
        ("", "starts no Python file"),
    ],
)
def test_a_wrong_command_is_named(entry, cause, tmp_path):
    (tmp_path / "train.py").touch()
    (tmp_path / "pyproject.toml").write_text(
        f"[tool.gpulint]\ncommands = {json.dumps(['python train.py', entry])}"
    )
    with pytest.raises(InputError) as error:
        lint_options(find_project(tmp_path))
    assert f"commands: `{entry}`" in str(error.value)
    assert cause in str(error.value)


def test_settings_of_version_1_open_whole(tmp_path):
    shutil.copy(Path(__file__).with_name("settings-version-1.toml"), tmp_path / "pyproject.toml")
    project = find_project(tmp_path)
    options = lint_options(project)
    assert (options.platform, options.python_version, options.torch_version) == ("macos", "3.12", "2.1")
    assert "GPU104" in options.select and "GPU504" not in options.select
    assert options.per_file_ignores == {"scripts/*": {"GPU104"}}
    assert options.exclude == ("build", "third_party")
    assert [call.names for call in options.apis.calls] == [("acme.gpu.warm_up",), ("acme.jobs.fan_out",)]
    assert list(options.apis.sketches) == ["Crew"]
    assert (project.settings.fail_on, project.settings.output_format) == ("error", "concise")


@pytest.mark.parametrize(
    ("line", "program", "ranks", "has_own_gpu"),
    [
        ("python -u -m torch.distributed.launch --nproc_per_node 4 --use_env a.py -n 9", "a.py", 4, False),
        ("torchrun --standalone --nnodes=2 --nproc-per-node=$N -m a.b", "a.b", 4, False),
        ("accelerate launch --config_file c.yaml --num_processes=3 a.py", "a.py", 3, False),
        ("deepspeed --include localhost:0,1 a.py", "a.py", None, False),
        ("srun -n8 --gpus-per-task 1 python a.py", "a.py", 8, True),
        ("srun --ntasks-per-node=1 -N 2 torchrun --nproc_per_node=8 a.py", "a.py", 8, False),
        ("CUDA_VISIBLE_DEVICES=$SLURM_LOCALID timeout 5h uv run python a.py", "a.py", None, True),
        ("gunicorn -w 4 a.b:app -c gunicorn.conf.py --preload", "a.b", None, False),
        ("celery -A a.tasks worker -P solo", "a.tasks", None, False),
        ("python -c 'import a' a.py", "", None, False),
    ],
)
def test_a_command_gives_its_program_and_its_ranks(line, program, ranks, has_own_gpu):
    command = understand(Script(Text("run.sh", line)).read(line).lines[0])
    assert (command.program, command.ranks, command.has_own_gpu) == (program, ranks, has_own_gpu)


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(each) for key, each in node.value.items()}
    return list(map(plain, node.value)) if isinstance(node.value, list) else node.value


@quick
@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.text(max_size=8),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
        max_leaves=10,
    )
)
def test_data_is_read_as_it_was_written(data):
    assert plain(parse_yaml(Text("a.yaml", yaml.safe_dump(data)))) == data
    assert plain(parse_json(Text("a.json", json.dumps(data)))) == data


PIECES = [
    *"\n\t \\\"'`$(){}[]=;&|#:*-<!",
    "python a.py",
    "eval ",
    "cd ",
    "X",
    "${X:-",
    "if ",
    "fi",
    "-n",
    "srun ",
    "&a",
    "\u00e9",
]


@quick
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused(code):
    text = Text("a", code)
    for shell in (code, as_shell(code)):
        commands = list(map(understand, Script(text).read(shell).lines))
        assert all(1 <= each.location.row <= code.count("\n") + 1 for each in commands)
    try:
        assert parse_yaml(text).location.row == 1
    except UnreadableError as problem:
        assert "YAML" in str(problem) or "alias" in str(problem)
