"""A script's top level takes GPU memory, so each spawned child takes it again for nothing.

## What it does

Reports a model or tensor that the top level of a script puts on the GPU, if the script spawns children that
never read it.

## Why it is bad

Each spawned child runs the top level again. Every one of them gets a CUDA context and its own copy, which
slows the start and can fill the GPU.

## When it is safe

- The children use it.
- The top level only probes, or makes a `torch.device`.
"""

from collections.abc import Iterator

from gpulint.lint.engine.state.events import Cuda, HeldOnGpu
from gpulint.lint.rules.story import Remark, Run, Story, remark, starts
from gpulint.lint.summaries.effects import ANYTHING, May

SEVERITY = "warning"
NEEDS = [May.LAUNCH | May.USE_CUDA, May.MAKE_LOADER | May.USE_CUDA]
ENTRIES = ("script",)
FIX = "unsafe"
FIXERS = ["main_guard.guard_the_allocation"]
FOLLOWS_FIXES = True


def check(run: Run) -> Iterator[Story]:
    children = {held.process for held in run.possible(HeldOnGpu)}
    if any(run.may_hide(child, ANYTHING & ~May.WAIT) or run.path in child.modules_lent for child in children):
        return
    read = {name for child in children for name in child.globals_read}
    work = (use for child in children for use in run.possible(Cuda, child) if not use.while_starting)
    places = (use.tensor_at for use in work if use.tensor_at and not use.at.is_launch)
    # What a child builds for its own work is another object, though the same line builds it.
    used = {at.site for at in places if at.top_level()}
    for held in run.sure(HeldOnGpu):
        if held.at.site in used:
            continue
        launch, top = held.process.launch, held.at.top_level()
        if (
            launch
            and top
            and top.unit.path == run.path
            and not launch.is_presumed
            and read.isdisjoint(held.names)
        ):
            remarks = [remark(held.at, "takes the memory")] if held.at.site != top.site else []
            yield Story(
                top,
                "each spawned child puts this on the GPU again, and never uses it",
                "runs again in each child",
                'move it under `if __name__ == "__main__":`',
                [*remarks, Remark(launch.place, f"this {launch.kind} {starts(launch)}")],
                events=(launch, held),
            )
