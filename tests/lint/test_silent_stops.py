"""A run that is cut short or lacks knowledge says so, unless another run makes up for it."""

from textwrap import dedent, indent

import pytest

from gpulint.lint.rules import RULES
from projects import report_on, write

WITH_GAPS = frozenset({"GPU003", *(code for code, rule in RULES.items() if rule.default)})
HEAD = """\
import argparse, multiprocessing, os
import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import BatchSampler, DataLoader, DistributedSampler, Subset, TensorDataset
import outside

rows = TensorDataset(outside.rows())

def work():
    return torch.ones(1).cuda()

def option(name, **settings):
    parser = argparse.ArgumentParser()
    parser.add_argument(name, **settings)
    return parser.parse_args()

"""
FORK = "multiprocessing.Process(target=work).start()"


def said(folder, main, helpers=""):
    write(
        folder,
        {"a.py": f'{HEAD}{dedent(helpers)}\nif __name__ == "__main__":\n{indent(dedent(main), "    ")}'},
    )
    return [f"{each.code} {each.message}" for each in report_on(folder, select=WITH_GAPS).findings]


def assert_says(messages, words):
    assert len(messages) == bool(words), messages
    assert all(words in each for each in messages)


def test_an_assertion_on_a_miscounted_list_ends_nothing(tmp_path):
    helpers = f"""\
        def build():
            skips = [outside.layer() for _ in outside.levels()]
            for _ in outside.levels():
                skips.pop()
            assert not skips
            torch.cuda.init()
            {FORK}
        """
    assert_says(said(tmp_path, "build()", helpers), "GPU101")


def test_an_error_deep_in_a_child_is_no_refusal_of_the_count_that_started_it(tmp_path):
    main = """\
        if option("--nprocs", type=int, default=1).nprocs > 1:
            multiprocessing.Process(target=train, daemon=True).start()"""
    helpers = """\
        def build(known={}):
            raise KeyError(known)

        def train():
            build()
            list(DataLoader(rows, num_workers=2))
        """
    assert_says(said(tmp_path, main, helpers), "GPU207")


@pytest.mark.parametrize(("test", "words"), [('mode == "ddp"', ""), ("False", "was taken to raise an error")])
def test_a_default_that_is_refused_is_no_gap_once_another_value_gets_through(tmp_path, test, words):
    helpers = f"""\
        def main(mode):
            if {test}:
                list(DataLoader(rows))
                return
            raise NotImplementedError
        """
    messages = said(tmp_path, 'main(mode=option("--mode", default="plain").mode)', helpers)
    assert_says([each for each in messages if "no run gets" not in each], words)


@pytest.mark.parametrize(
    ("default", "words"), [("argparse.SUPPRESS", "GPU403"), ("0", "no run gets to this change of")]
)
def test_an_option_may_leave_no_attribute(tmp_path, default, words):
    main = f"""\
        torch.cuda.init()
        if not hasattr(option("--cpu", default={default}), "cpu"):
            os.environ["CUDA_VISIBLE_DEVICES"] = "1"
        work()"""
    assert_says(said(tmp_path, main), words)


@pytest.mark.parametrize(
    "main",
    [
        'os.environ["CUDA_VISIBLE_DEVICES"] = "1"\nwork()',
        '# os.environ["CUDA_VISIBLE_DEVICES"] = "1"\nprint(os.environ["CUDA_VISIBLE_DEVICES"])',
        'if os.environ["CUDA_VISIBLE_DEVICES"] == "1":\n    work()',
    ],
)
def test_a_mask_that_is_set_in_time_or_only_read_is_no_gap(tmp_path, main):
    assert said(tmp_path, main) == []


def test_a_mask_that_is_set_to_the_value_it_has_was_reached(tmp_path):
    helpers = 'def choose():\n    os.environ["CUDA_VISIBLE_DEVICES"] = "1"\n'
    assert said(tmp_path, 'os.environ["CUDA_VISIBLE_DEVICES"] = "1"\nchoose()\nwork()', helpers) == []


def test_another_variable_does_not_stand_for_the_mask(tmp_path):
    main = """\
        os.environ["PYTORCH_CUDA_ALLOC_CONF"] = "max_split_size_mb:128"
        if option("--gpu", default=0).gpu:
            os.environ["CUDA_VISIBLE_DEVICES"] = "1"
        work()"""
    assert_says(said(tmp_path, main), "no run gets to this change of")


@pytest.mark.parametrize(
    ("main", "words"),
    [
        (f"outside.load(device='cuda')\n{FORK}", "may initialize CUDA before the fork"),
        (
            "torch.cuda.init()\nmultiprocessing.Process(target=lambda: outside.load(device=0)).start()",
            "may use CUDA, which was initialized",
        ),
        (f"outside.load(device='cpu')\n{FORK}", ""),
        (f"{FORK}\noutside.load(device='cuda')", ""),
        ("outside.load(device='cuda')\nmultiprocessing.Process(target=print).start()", ""),
        (
            "outside.load(device='cuda')\nmultiprocessing.get_context('spawn').Process(target=work).start()",
            "",
        ),
    ],
)
def test_an_undescribed_call_that_is_given_a_gpu_may_spoil_a_fork(tmp_path, main, words):
    assert_says(said(tmp_path, main), words)


@pytest.mark.parametrize(
    ("before", "value", "method", "words"),
    [
        ("torch.cuda.init()", "outside.weights()", "fork", "if what it fetches is on the GPU"),
        ("torch.cuda.init()", "torch.ones(1)", "fork", ""),
        ("torch.cuda.init()", "outside.weights()", "spawn", ""),
        ("pass", "outside.weights()", "fork", ""),
    ],
)
def test_a_forked_child_that_fetches_an_unknown_value(tmp_path, before, value, method, words):
    main = f"{before}\nmultiprocessing.get_context({method!r}).Process(target=save, args=[{value}]).start()"
    assert_says(said(tmp_path, main, "def save(weights):\n    print(weights.cpu())"), words)


SUBCLASS = """\
    class Shares(DistributedSampler):
        def __iter__(self):
            order = list(range(len(self.dataset)))
            {}
            return iter(order[self.rank : self.total_size : self.num_replicas])
    """
SHARES = "the size of the ranks' shares"


@pytest.mark.parametrize(
    ("given", "helpers", "words"),
    [
        ("rows, sampler=Shares(rows)", SUBCLASS.format(""), SHARES),
        ("(Subset(rows, outside.even), Subset(rows, outside.odd))[dist.get_rank()]", "", SHARES),
        ("rows, sampler=Shares(rows)", SUBCLASS.format("order += order[: self.total_size - len(order)]"), ""),
        ("rows, batch_sampler=BatchSampler(DistributedSampler(rows), 4, True)", "", ""),
        ("rows, sampler=DistributedSampler(rows) if outside.is_shared else None", "", ""),
    ],
)
def test_only_shares_that_are_dealt_by_hand_are_in_doubt(tmp_path, given, helpers, words):
    main = f'dist.init_process_group("gloo")\nfor batch in DataLoader({given}):\n    dist.barrier()'
    assert_says(said(tmp_path, main, helpers), words)


def test_a_second_way_to_wrap_the_model_is_no_gap(tmp_path):
    main = """\
        dist.init_process_group("gloo")
        if os.name == "posix":
            DistributedDataParallel(outside.model, find_unused_parameters=True)
        else:
            DistributedDataParallel(outside.model)"""
    assert said(tmp_path, main) == []


@pytest.mark.parametrize(
    ("device", "method", "work", "words"),
    [
        ("outside.device()", "fork", "net(torch.ones(1))", "if this unknown device is a GPU"),
        ("outside.device()", "spawn", "net(torch.ones(1))", ""),
        ("outside.device()", "fork", "print(1)", ""),
        ("'cpu'", "fork", "net(torch.ones(1))", ""),
        ("torch.float16", "fork", "net(torch.ones(1))", ""),
    ],
)
def test_a_forked_child_that_runs_a_model_on_an_unknown_device(tmp_path, device, method, work, words):
    main = f"""\
        net = torch.nn.Linear(1, 1).to({device})
        multiprocessing.get_context({method!r}).Process(target=act, args=[net]).start()"""
    assert_says(said(tmp_path, main, f"def act(net):\n    {work}"), words)


@pytest.mark.parametrize(
    ("option", "device", "words"),
    [
        ("backend:cudaMallocAsync", "outside.device()", "the device of what is sent"),
        ("backend:cudaMallocAsync", "'cpu'", ""),
        ("max_split_size_mb:128", "outside.device()", ""),
    ],
)
def test_an_allocator_that_cannot_share_and_an_unknown_device(tmp_path, option, device, words):
    main = f"""\
        os.environ["PYTORCH_CUDA_ALLOC_CONF"] = {option!r}
        torch.multiprocessing.spawn(show, [torch.ones(1).to({device})])"""
    assert_says(said(tmp_path, main, "def show(rank, values):\n    pass"), words)


ARCHIVES = """\
    import zipfile

    opened = {{}}

    def archive(path):
        key = {key}
        if key not in opened:
            opened[key] = zipfile.ZipFile(path)
        return opened[key]

    class Images(torch.utils.data.Dataset):
        def __init__(self):
            self.paths = outside.paths()
            {probe}

        def __getitem__(self, number):
            return archive(self.paths[number]).read("image")
    """


@pytest.mark.parametrize(
    ("key", "probe", "words"),
    [
        ("path", "archive(self.paths[0])", "decides whether this has GPU406"),
        ("path", "pass", ""),
        ("path, os.getpid()", "archive(self.paths[0])", ""),
        ("path, multiprocessing.current_process().name", "archive(self.paths[0])", ""),
        ("path", "archive(self.paths[0]); opened.clear()", ""),
    ],
)
def test_a_table_of_open_files_that_the_parent_has_used(tmp_path, key, probe, words):
    helpers = ARCHIVES.format(key=key, probe=probe)
    assert_says(said(tmp_path, "list(DataLoader(Images(), num_workers=2))", helpers), words)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("os.system('cp %s runs' % outside.path())", "GPU403 "),
        ("subprocess.run(['git', 'rev-parse', 'HEAD'])", "GPU403 "),
        ("os.system('cp a b && python serve.py')", "which process it is meant for"),
        ("os.system('python serve.py')", "which process it is meant for"),
    ],
)
def test_a_late_mask_is_not_meant_for_a_command_that_handles_files(tmp_path, command, words):
    main = f'torch.cuda.init()\nos.environ["CUDA_VISIBLE_DEVICES"] = "1"\n{command}\nwork()'
    assert_says(said(tmp_path, main, "import subprocess"), words)


@pytest.mark.parametrize(
    ("test", "after", "words"),
    [
        ("runner.rank != 0", "dist.barrier()", "seems to test the rank"),
        ("runner.rank != 0", "print(1)", ""),
        ("runner.is_done", "dist.barrier()", ""),
    ],
)
def test_an_early_return_on_a_rank_that_is_not_known(tmp_path, test, after, words):
    helpers = f"def hook(runner):\n    if {test}:\n        return\n    {after}"
    assert_says(said(tmp_path, 'dist.init_process_group("gloo")\nhook(outside.runner())', helpers), words)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("net.module(batch).sum().backward(); model_ema.update(net)", "GPU508 "),
        ("net.module(batch).sum().backward(); outside.probe(net)", "code that was not followed and has"),
        (
            "net.module(batch).sum().backward(); dist.all_reduce(outside.state())",
            "what the collectives after",
        ),
        ("(net.module(batch).sum().backward() if is_fast else net(batch).sum().backward())", "GPU508 "),
        ("net(batch).sum().backward(); model_ema.update(net)", ""),
    ],
)
def test_what_may_make_up_for_going_around_the_wrapper(tmp_path, step, words):
    main = f"""\
        dist.init_process_group("gloo")
        net = DistributedDataParallel(torch.nn.Linear(1, 1))
        model_ema, is_fast = outside.Average(), outside.is_fast()
        for batch, in DataLoader(rows, sampler=DistributedSampler(rows, shuffle=False)):
            {step}"""
    assert_says(said(tmp_path, main), words)


@pytest.mark.parametrize(
    ("count", "made", "words"),
    [(12, "DataLoader(rows)", "too many possible values"), (3, "DataLoader(rows)", ""), (12, "Plain()", "")],
)
def test_a_loader_that_is_lost_among_many(tmp_path, count, made, words):
    choices = "".join(f"if outside.wants({number}):\n    source = {made}\n" for number in range(count))
    helpers = "class Plain:\n    def __iter__(self):\n        return iter([1])"
    main = f"source = {made}\n{choices}for batch in source:\n    print(batch)"
    assert_says([each for each in said(tmp_path, main, helpers) if "no run gets" not in each], words)


def test_a_name_that_each_branch_imports_from_another_module(tmp_path):
    branches = """
        def method():
            if outside.is_quick():
                from quick import choose
            else:
                from slow import choose
            return choose()
    """
    # So many imports come first that the later ones wait until they are needed.
    fillers = {f"part{number}.py": "" for number in range(80)}
    chooser = "def choose():\n    return 'fork'\n"
    write(tmp_path, {**fillers, "quick.py": chooser, "slow.py": chooser})
    imports = "".join(f"import {name[:-3]}\n" for name in fillers)
    main = "work()\nmultiprocessing.get_context(method()).Process(target=work).start()"
    assert [each[:6] for each in said(tmp_path, main, imports + dedent(branches))] == ["GPU101"]


def test_a_dataset_that_retries_by_calling_itself_is_followed_in_full(tmp_path):
    retries = "".join(
        f"        if sample.has_flaw({number}):\n            return self.__getitem__(index + 1)\n"
        for number in range(6)
    )
    helpers = (
        "class Retrying(torch.utils.data.Dataset):\n    def __getitem__(self, index):\n"
        f"        sample = outside.read(index)\n{retries}        return sample.pixels.cuda()\n"
    )
    found = said(tmp_path, "list(DataLoader(Retrying(), num_workers=2))", helpers)
    assert [each[:6] for each in found] == ["GPU102"]


def test_a_configuration_that_builds_objects_is_a_gap(tmp_path):
    main = "built = hyperpyyaml.load_hyperpyyaml(open('a.yaml'))\nlist(DataLoader(built['rows']))"
    [gap] = said(tmp_path, main, "import hyperpyyaml")
    assert "that this configuration builds are not known" in gap


def test_a_function_that_ran_too_often_is_one_gap(tmp_path):
    body = "".join(f"    x{number} = name\n" for number in range(300))
    helpers = f"def register(name):\n{body}    if name is None:\n        {FORK}\n"
    calls = "".join(f"register('model{number}')\n" for number in range(20))
    found = [each for each in said(tmp_path, calls, helpers) if "too often" in each]
    assert found == ["GPU003 `register` ran too often and too long to be followed again"]
